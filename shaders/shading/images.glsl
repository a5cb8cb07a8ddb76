// All of a level's images lie, at their own sizes, in the layers of one array texture.
// Its twin is src/verify/reference/images.cpp.

#include "../common/frame.glsl"
#include "../common/layout.glsl"

uniform sampler2DArray uImages;

// A product with a power of two is exact, as a division by one need not be.
const float kLayersInTexel = 1.0 / float(kLayerStride);

struct Region {
  vec2 corner;
  vec2 size;
  float layer;
  bool isStrip;
};

Region regionAt(vec4 place) {
  float layer = floor(place.x * kLayersInTexel);
  return Region(vec2(place.x - layer * float(kLayerStride), place.y), place.zw, layer,
                STRIPS == 1 && place.z > place.w * float(kStripAspect));
}

vec4 colourAt(Region region, vec2 point) {
  if (region.isStrip) point = point.yx;
  return textureLod(uImages, vec3((region.corner + point) * frame.texelSize, region.layer), 0.0);
}

vec2 texelOf(vec2 uv, vec2 size) {
  return clamp(floor(uv * size), vec2(0.0), size - 1.0);
}

vec4 nearestColour(Region region, vec2 uv) {
  vec2 texel = texelOf(uv, region.size);
  if (FULL_LOOK == 0) return colourAt(region, texel + 0.5);
  // Here the texture is filtered, which would cost three times as much.
  return texelFetch(uImages,
                    ivec3(region.corner + (region.isStrip ? texel.yx : texel), region.layer), 0);
}

Region mipmapOf(Region region, int level) {
  ivec2 size = ivec2(region.size);
  ivec2 stored = region.isStrip ? size.yx : size;
  vec2 offset = vec2(stored.x + 2 * kBorder, mipmapRow(stored.y, max(level, 1)));
  return Region(region.corner + (level > 0 ? offset : vec2(0.0)), vec2(max(size >> level, 1)),
                region.layer, region.isStrip);
}

// Where `span` is below 1, texels stay square and only their edges blend.
vec3 mipmapColour(Region region, int level, vec2 uv, vec2 span) {
  Region mipmap = mipmapOf(region, level);
  vec2 point = clamp(uv, 0.0, 1.0) * mipmap.size;
  vec2 edge = floor(point + 0.5);
  vec2 crisp = edge + clamp((point - edge) / clamp(span, 1e-6, 1.0), -0.5, 0.5);
  return colourAt(mipmap, level == 0 ? crisp : point).rgb;
}

// `span` is how many texels one pixel covers. Two mipmaps blend only midway between their sizes,
// so that most pixels read one.
vec3 filteredColour(Region region, vec2 uv, vec2 span) {
  float widest = clamp(max(span.x, span.y), 1.0, max(region.size.x, region.size.y));
  // A float's exponent is the level, and its mantissa the way to the next.
  int bits = floatBitsToInt(widest);
  float way = float(bits & 0x7FFFFF) / float(0x800000);
  float wanted = float((bits >> 23) - 127) + clamp(3.0 * way - 0.75, 0.0, 1.0);

  // A loop, because llvmpipe skips a turn that no pixel needs, but never a branch.
  vec3 colour = vec3(0.0);
  float level = floor(wanted);
  do {
    colour += mipmapColour(region, int(level), uv, span) * (1.0 - abs(wanted - level));
    level += 1.0;
  } while (level < wanted + 1.0);
  return colour;
}
