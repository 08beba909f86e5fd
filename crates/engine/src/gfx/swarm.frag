uniform float diameter;
flat in vec3 ring;
out vec4 colour;

const vec3 INK = vec3(0.227, 0.149, 0.149);
// The outline, the coloured ring and the white core, as shares of the diameter.
const vec3 RADII = vec3(0.5, 0.42, 0.25);

// Worked out, because sampling a texture doubles the cost of a bullet in software GL.
void main() {
    vec3 inside = clamp((RADII - length(gl_PointCoord - 0.5)) * diameter + 0.5, 0.0, 1.0);
    colour = vec4(mix(mix(INK, ring, inside.y), vec3(1.0), inside.z), 1.0) * inside.x;
}
