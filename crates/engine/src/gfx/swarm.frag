uniform sampler2D art;
flat in vec4 region;
out vec4 colour;

void main() {
    colour = textureLod(art, region.xy + gl_PointCoord * region.zw, 0.0);
}
