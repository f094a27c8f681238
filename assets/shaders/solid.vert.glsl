layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;

uniform vec2 toClip; // 2 / the size in pixels

out vec3 point;
out vec3 normal;
out float cover;

vec2 pixel(vec4 p) { return vec2(dot(TO_X, p), dot(TO_Y, p)) / dot(TO_W, p); }

void main() {
    vec4 p = vec4(position, 1.0);
    vec3 view = normalize(EYE.xyz - EYE.w * position);
    vec2 at = pixel(p);

    // A vertex that faces away turns clear and steps a pixel outwards. The
    // triangles that cross the outline so become a feather, and edges are smooth
    // without multisampling.
    cover = step(0.0, dot(direction, view));
    vec2 outwards = pixel(p + vec4(direction * 0.01, 0.0)) - at;
    at += (1.0 - cover) * 1.3 * outwards / max(length(outwards), 1e-4);

    point = position;
    normal = direction;
    float w = dot(TO_W, p);
    vec2 clip = at * toClip - 1.0;
    gl_Position = vec4(clip.x * w, -clip.y * w, dot(TO_Z, p), w);
}
