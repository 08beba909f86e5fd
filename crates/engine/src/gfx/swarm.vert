layout(location = 0) in uint bullet;
uniform vec4 area;
uniform float diameter;
uniform vec3 colours[16];
flat out vec3 ring;

void main() {
    gl_Position = vec4(area.xy + vec2(bullet & 16383u, (bullet >> 14) & 16383u) * area.zw, 0.0, 1.0);
    gl_PointSize = diameter;
    ring = colours[bullet >> 28];
}
