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

// Plain vectors, as few as every driver has room for: some cannot pass a struct between stages.
const int kFrameVectors = 14;

#ifdef VERTEX_SHADER
flat out vec4 packedFrame[kFrameVectors];

void sendFrame(Frame f) {
  packedFrame =
      vec4[](vec4(f.eye, f.walkScale), vec4(f.forward, f.centre.x), vec4(f.right, f.centre.y),
             vec4(f.up, f.eyeCell.x), vec4(f.ambient, f.eyeCell.y), vec4(f.cellSize, f.texelSize),
             f.northWall, f.eastWall, f.southWall, f.westWall, vec4(f.floorColour, 0.0),
             vec4(f.ceilingColour, 0.0), f.lamp, f.fog);
}
#else
flat in vec4 packedFrame[kFrameVectors];

Frame frame;

// The first thing that main() does.
void receiveFrame() {
  vec4 v[kFrameVectors] = packedFrame;
  frame = Frame(ivec2(v[3].w, v[4].w), v[0].xyz, vec2(v[1].w, v[2].w), v[1].xyz, v[2].xyz, v[3].xyz,
                v[0].w, v[5].xy, v[5].zw, v[6], v[7], v[8], v[9], v[10].rgb, v[11].rgb, v[4].rgb,
                v[12], v[13]);
}
#endif
