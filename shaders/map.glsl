// The map is an unfiltered rectangle texture of bytes: llvmpipe reads that through texture() much
// faster than it reads integers, or anything through texelFetch().

uniform sampler2DRect uMap;

struct Cell {
  int type;
  bool isBlock;
};

// A walk needs no bounds check: the map's outermost cells are all blocks.
Cell cellAt(ivec2 place) {
  vec4 texel = texture(uMap, vec2(place) + 0.5);
  return Cell(int(texel.r * 255.0 + 0.5), texel.g > 0.5);
}
