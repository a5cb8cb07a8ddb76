#include "gallery.hpp"
#include "surfaces/materials.hpp"

namespace cub::art {
namespace {

/// Clears an image to a colour wherever `tintAt` gives one.
Image withClearParts(const Painting& frame,
                     const std::function<std::optional<vec3>(vec2 uv)>& tintAt) {
  const Image tints = cutOut(kSide, tintAt);
  return filled(tints.size(), [&](glm::ivec2 at) {
    return tints[at].a > 0 ? Rgba(tints[at] * Rgba(1, 1, 1, 0)) : frame.image[at];
  });
}

Image mirror() {
  const auto frame = [](vec2 uv) {
    return Relief{
        kBrass * (0.85F + 0.1F * noise(uv, {16, 16}, 3)),
        3 * slab(uv, vec2(0), vec2(1), 0.02F) * (1 - slab(uv, vec2(0.015F), vec2(0.985F), 0.025F))};
  };
  return withClearParts(emboss(frame), [](vec2 uv) {
    return slab(uv, vec2(0.032F), vec2(0.968F), 0.001F) > 0 ? std::optional(vec3(0.87, 0.92, 0.93))
                                                            : std::nullopt;
  });
}

Image grate() {
  const auto toBar = [](vec2 uv) {
    return min(abs(glm::fract(uv.x * 6) - 0.5F) / 6, abs(glm::fract(uv.y * 2) - 0.5F) / 2);
  };
  return withClearParts(
      emboss([&](vec2 uv) {
        return Relief{iron(uv).colour * 1.3F, 3 * smoothstep(0.03F, 0.0F, toBar(uv))};
      }),
      [&](vec2 uv) { return toBar(uv) > 0.022F ? std::optional(kIron) : std::nullopt; });
}

Image stainedGlass() {
  return withClearParts(emboss(iron), [](vec2 uv) -> std::optional<vec3> {
    constexpr std::array kPanes{rgb(0xf0c860), rgb(0x70a0f0), rgb(0xe87078), rgb(0x88d8a0)};
    const vec2 diamond = vec2(uv.x + uv.y, uv.x - uv.y + 1) * 2.0F;
    const vec2 toLead = 0.5F - abs(glm::fract(diamond) - 0.5F);
    if (min(toLead.x, toLead.y) < 0.03F || slab(uv, vec2(0.03F), vec2(0.97F), 0.001F) == 0)
      return std::nullopt;
    return kPanes[(static_cast<int>(diamond.x) + 2 * static_cast<int>(diamond.y)) % 4] *
           (1 + 0.06F * noise(uv, {8, 8}, 2));
  });
}

}  // namespace

Gallery paintPanes() {
  return {{"mirror", mirror()}, {"grate", grate()}, {"stained", stainedGlass()}};
}

}  // namespace cub::art
