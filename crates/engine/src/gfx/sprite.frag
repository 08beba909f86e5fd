uniform sampler2D art;
in vec2 uv;
flat in vec4 tint;
out vec4 colour;

void main() {
    colour = textureLod(art, uv, 0.0) * tint;
}
