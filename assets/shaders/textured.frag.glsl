#version 330

in vec2 uv;
in vec4 ink;
uniform sampler2D picture;
out vec4 colour;

void main() { colour = ink * texture(picture, uv); }
