// A billboard turns to each light, and shades by its image, blurred with distance. It also darkens
// what it stands on. Its twin is src/verify/reference/billboard_shadows.cpp.

#include "page.glsl"

// The share of a light that gets past the billboard which is listed at `index`.
float shareMissing(int index, vec3 point, vec3 toLight) {
  vec4 place = listed(index), shape = listed(index + 1);
  vec2 way = shape.xy, extent = vec2(shape.z, place.w - place.z);
  float behind = dot(place.xy - point.xy, way);
  float along = max(behind, 0.0) / max(dot(toLight.xy, way), 0.01);
  vec3 met = point + toLight * along;
  vec2 uv =
      vec2(dot(met.xy - place.xy, vec2(way.y, -way.x)), place.w - met.z) / extent + vec2(0.5, 0.0);

  Region image = regionAt(listed(index + 2));
  vec2 blur = (0.05 + 1.2 * shape.w * along) / extent;
  vec2 margin = min(0.8 * blur, 0.5);  // So that the image does not wrap round.
  float cover = filteredColour(image, clamp(uv, margin, 1.0 - margin), blur * image.size).a;
  vec4 inside = vec4(uv, 1.0 - uv) * 2.0 / blur.xyxy + vec4(0.0, 0.0, 0.0, 1.0);
  float fade = min(min(min(inside.x, inside.y), min(inside.z, inside.w)),
                   min(16.0 * behind, kLongestShadow - along));
  return 1.0 - cover * clamp(fade, 0.0, 1.0);
}

// `foot` is a billboard's, with the radius of what it darkens.
float opennessBy(vec4 foot, vec3 point) {
  vec3 apart = (point - foot.xyz) / foot.w;
  float near = max(1.0 - dot(apart, apart), 0.0);
  return 1.0 - 0.7 * near * near;
}
