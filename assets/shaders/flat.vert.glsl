#version 330

layout(location = 0) in vec3 place; // pixels, and the depth for perspective
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;

uniform vec2 toClip; // 2 / the size in pixels

out vec2 uv;
out vec4 ink;

void main() {
    uv = texel;
    ink = colour;
    vec2 p = place.xy * toClip - 1.0;
    gl_Position = vec4(p.x, -p.y, 0.0, 1.0) * place.z;
}
