// The map is an unfiltered rectangle texture of bytes: llvmpipe reads that through texture() much
// faster than it reads integers, or anything through texelFetch().

#include "../common/layout.glsl"

uniform sampler2DRect uMap;

struct Cell {
  int type;
  int flags;
  int firstPanel;
  bool isBlock;
};

// A walk needs no bounds check: the map's outermost cells are all blocks.
Cell cellAt(ivec2 place) {
  const float kBlock = (float(kCellIsBlock) - 0.5) / 255.0;
  vec4 texel = texture(uMap, vec2(place) + 0.5);
  ivec4 bytes = ivec4(texel * 255.0 + 0.5);
  return Cell(bytes.r, bytes.g, bytes.b + (bytes.a << 8), texel.g > kBlock);
}

// Whether a ray that enters the cell sees a thin wall as this face.
bool hasThinWall(Cell cell, int face) {
  return (cell.flags & kCellThinWall << face) != 0;
}
