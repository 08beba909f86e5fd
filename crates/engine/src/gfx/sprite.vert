uniform usampler2D quads;
uniform vec2 screen;
out vec2 uv;
flat out vec4 tint;

void main() {
    int quad = gl_VertexID >> 2;
    ivec2 texel = ivec2((quad & 511) * 3, quad >> 9);
    vec4 cornerAcross = uintBitsToFloat(texelFetch(quads, texel, 0));
    uvec4 downTint = texelFetch(quads, texel + ivec2(1, 0), 0);
    vec4 region = uintBitsToFloat(texelFetch(quads, texel + ivec2(2, 0), 0));

    uvec2 corner = uvec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 side = vec2((uvec2(downTint.w) >> (uvec2(0, 8) + corner * 16u)) & 255u) / 255.0;
    vec2 point = cornerAcross.xy + side.x * cornerAcross.zw + side.y * uintBitsToFloat(downTint.xy);
    gl_Position = vec4((point / screen - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    uv = mix(region.xy, region.zw, side);
    tint = vec4((uvec4(downTint.z) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}
