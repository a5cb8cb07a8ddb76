// What is the same for every pixel of a frame. It arrives through the vertex shader because
// llvmpipe reads a uniform afresh for each pixel, at many times the cost of a flat input.

struct Top {
  ivec2 cell;   // At the picture's centre.
  vec2 within;  // The centre, from the corner of that cell.
  ivec2 mapSize;
  vec2 ahead;    // Of the player.
  float spread;  // The tangent of half the player's field of view.
  float pixel;   // In wall heights.
};

struct Frame {
  ivec2 eyeCell;
  vec3 eye;     // From the corner of its cell.
  vec2 centre;  // Of the picture, in the window's pixels.
  vec3 forward;
  vec3 right;  // One pixel on a screen 1 away, as is `up`.
  vec3 up;
  float walkScale;  // A power of two that takes no ray's direction past 2^28.
  float brightness;
  vec2 cellSize;   // In wall heights.
  vec2 texelSize;  // Of the array of images.
  vec3 floorColour;
  vec3 ceilingColour;
  vec4 fog;  // Its colour, and the number of times that it halves what shows in one cell.
  // Only over flat ground: the places of the walls' images.
  vec4 northWall, eastWall, southWall, westWall;
  // Only on terrain.
  vec3 ambient;
  vec4 lamp;          // Its colour, and 1 over the square of its range.
  vec4 mirrorWindow;  // With ONE_MIRROR: the least and greatest uv of its clear part.
  vec3 mirrorTint;
  float haze;       // The share of the light in the air that one cell of it scatters.
  float wavePhase;  // Of ripples, from 0 to 1.
  // Only from above.
  Top top;
};

// Plain vectors, as few as every driver has room for: some cannot pass a struct between stages.
const int kFrameVectors = 12;

#ifdef VERTEX_SHADER
flat out vec4 packedFrame[kFrameVectors];

void sendFrame(Frame f) {
#if TOP_VIEW
  vec4 own[4] = vec4[](vec4(f.top.cell, f.top.within), vec4(f.top.mapSize, f.top.ahead),
                       vec4(f.top.spread, f.top.pixel, 0.0, 0.0), vec4(0.0));
#elif TERRAIN
  vec4 own[4] =
      vec4[](vec4(f.ambient, f.haze), f.lamp, f.mirrorWindow, vec4(f.mirrorTint, f.wavePhase));
#else
  vec4 own[4] = vec4[](f.northWall, f.eastWall, f.southWall, f.westWall);
#endif
  packedFrame = vec4[](vec4(f.eye, f.walkScale), vec4(f.forward, f.centre.x),
                       vec4(f.right, f.centre.y), vec4(f.up, f.brightness),
                       vec4(f.floorColour, f.eyeCell.x), vec4(f.ceilingColour, f.eyeCell.y),
                       vec4(f.cellSize, f.texelSize), f.fog, own[0], own[1], own[2], own[3]);
}
#elif defined(NO_CAMERA)
Frame frame;  // Only `texelSize` is set.
#else
flat in vec4 packedFrame[kFrameVectors];

Frame frame;

// The first thing that main() does.
void receiveFrame() {
  vec4 v[kFrameVectors] = packedFrame;
  frame = Frame(ivec2(v[4].w, v[5].w), v[0].xyz, vec2(v[1].w, v[2].w), v[1].xyz, vec3(v[2].xy, 0.0),
                v[3].xyz, v[0].w, v[3].w, v[6].xy, v[6].zw, v[4].rgb, v[5].rgb, v[7], v[8], v[9],
                v[10], v[11], v[8].rgb, v[9], v[10], v[11].rgb, v[8].w, v[11].w,
                Top(ivec2(v[8].xy), v[8].zw, ivec2(v[9].xy), v[9].zw, v[10].x, v[10].y));
}
#endif
