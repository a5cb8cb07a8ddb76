// What is the same for every pixel of a frame. It arrives through the vertex shader because
// llvmpipe reads a uniform afresh for each pixel, at many times the cost of a flat input.

struct Frame {
  ivec2 eyeCell;
  vec3 eye;     // From the corner of its cell.
  vec2 centre;  // Of the picture, in the window's pixels.
  vec3 forward;
  vec3 right;  // One pixel on a screen 1 away, as is `up`.
  vec3 up;
  float walkScale;  // A power of two that takes no ray's direction past 2^28.
  vec2 cellSize;    // In wall heights.
  vec2 texelSize;   // Of the array of images.
  vec4 northWall, eastWall, southWall, westWall;  // The places of their images.
  vec3 floorColour;
  vec3 ceilingColour;
  vec3 ambient;
  vec4 lamp;  // Its colour and range.
  vec4 fog;   // Its colour, and the number of times that it halves what shows in one cell.
};

#ifdef VERTEX_SHADER
flat out Frame frame;
#else
flat in Frame frame;
#endif
