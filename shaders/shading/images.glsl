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
  float shrink = intBitsToFloat(127 - level << 23);  // 2 to the power of -level, exactly.
  vec2 stored = region.isStrip ? region.size.yx : region.size;
  vec2 offset = vec2(stored.x + float(2 * kBorder), mipmapRow(int(stored.y), max(level, 1)));
  return Region(region.corner + (level > 0 ? offset : vec2(0.0)),
                max(floor(region.size * shrink), 1.0), region.layer, region.isStrip);
}

// Where `sharpness` is above 1, texels stay square and only their edges blend.
vec4 mipmapColour(Region region, int level, vec2 uv, vec2 sharpness) {
  Region mipmap = mipmapOf(region, level);
  vec2 point = uv * mipmap.size;
  vec2 edge = roundEven(point);
  vec2 past = (point - edge) * (level == 0 ? sharpness : vec2(1.0));
  return colourAt(mipmap, edge + clamp(past, -0.5, 0.5));
}

// `span` is how many texels one pixel covers, or with more than one of `taps`, each piece of it.
// The pieces are `stride` apart, and the last may be only part of one.
vec4 filteredColour(Region region, vec2 uv, vec2 span, float taps, vec2 stride) {
  // Positive floats are in the order of their bits. The exponent is the level, and the mantissa the
  // way to the next. That is blended in only from 1/4 to 7/12 of the way, so most pixels read one.
  const int kOne = 127 << 23, kFiveTwelfths = 0x355555;
  ivec2 spans = floatBitsToInt(span), sizes = floatBitsToInt(region.size);
  int widest = clamp(max(spans.x, spans.y), kOne, max(sizes.x, sizes.y)) - kOne;
  const float kInThirds = 3.0 / float(0x800000);
  float wanted = float(widest >> 23) + clamp(float(widest & 0x7FFFFF) * kInThirds - 0.75, 0.0, 1.0);
  vec2 sharpness = 1.0 / clamp(span, 1e-6, 1.0);
  uv = clamp(uv, 0.0, 1.0);

  // A loop, because llvmpipe skips a turn that no pixel needs, but never a branch.
  vec4 colour = vec4(0.0);
  int first = widest + kFiveTwelfths >> 23, level = first;
  float tap = 0.0;
  do {
    float piece = min(taps - tap, 1.0);
    vec2 at = taps == 1.0 ? uv : fract(uv + stride * (tap + 0.5 * (piece - taps)));
    colour += mipmapColour(region, level, at, sharpness) *
              ((1.0 - abs(wanted - float(level))) * (taps == 1.0 ? 1.0 : piece / taps));
    bool blends = float(level) < wanted;
    level = blends ? level + 1 : first;
    if (!blends) tap += 1.0;
  } while (tap < taps);
  return colour;
}

vec4 filteredColour(Region region, vec2 uv, vec2 span) {
  return filteredColour(region, uv, span, 1.0, vec2(0.0));
}

// From the one mipmap whose texels are nearest a pixel's size.
vec4 smoothColour(Region region, vec2 uv, vec2 span) {
  ivec2 spans = floatBitsToInt(span), sizes = floatBitsToInt(region.size);
  int widest = min(max(spans.x, spans.y) + 0x400000, max(sizes.x, sizes.y));
  Region mipmap = mipmapOf(region, max((widest >> 23) - 127, 0));
  return colourAt(mipmap, clamp(uv, 0.0, 1.0) * mipmap.size);
}
