// Normal maps and gloss. Vectors here are across a surface's image, down it, and out of it.
// Its twin is src/verify/reference/relief.cpp.

#include "../common/ray.glsl"
#include "../shading/surfaces.glsl"

struct Relief {
  vec3 normal;
  float gloss;
};

Relief reliefAt(Hit hit, vec2 span) {
  if (RELIEF == 0) return Relief(vec3(0.0, 0.0, 1.0), 0.0);
  Region map = regionAt(surfaceTexel(hit.surface, kTexelOfRelief));
  vec4 texel = smoothColour(map, hit.uv, span * map.size);
  vec3 normal = texel.rgb * 255.0 - vec3(128.0, 128.0, 127.0);
  return Relief(normalize(vec3(normal.x, -normal.y, max(normal.z, 16.0))), texel.a);
}

vec3 onSurface(vec3 way, vec3 normal) {
  return vec3(
      normal.z != 0.0 ? vec2(way.x, way.y * normal.z) : vec2(cross2(way.xy, normal.xy), -way.z),
      dot(way, normal));
}

// Blinn's highlight, with a power of 32, for four lights. Their directions need not be of length 1.
vec4 highlights(vec4 x, vec4 y, vec4 z, vec3 normal, vec3 toEye) {
  vec4 size = sqrt(x * x + y * y + z * z);
  vec4 toNormal = x * normal.x + y * normal.y + z * normal.z + size * dot(normal, toEye);
  vec4 halfway = 2.0 * size * (size + x * toEye.x + y * toEye.y + z * toEye.z);
  vec4 lobe = min(toNormal * toNormal / max(halfway, 1e-8), 1.0);
  lobe *= lobe;
  lobe *= lobe;
  lobe *= lobe;
  return lobe * lobe;
}
