#version 330 core
// Covers a page of light or a picture, and passes on what is to be done with it.

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 first;
layout(location = 2) in vec4 second;
layout(location = 3) in vec4 third;
layout(location = 4) in vec4 fourth;

flat out vec4 job[4];

void main() {
  job = vec4[](first, second, third, fourth);
  gl_Position = vec4(corner, 0.0, 1.0);
}
