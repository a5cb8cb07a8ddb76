#include "render/gpu/light_textures.hpp"

#include <algorithm>
#include <utility>

#include "render/gpu/units.hpp"

namespace cub::gpu {
namespace {

// Light 0 is dark, for cells that no other reaches. The level's own follow the sun.
constexpr int kSun = 1;
constexpr int kFirstLight = 2;

Rgba entryFor(int light, bool shadowed, bool last = false) {
  return {light & 0xFF, light >> 8, shadowed, last};
}

}  // namespace

glm::ivec2 sizeToHold(size_t texels) {
  return {kLightRow, texels / kLightRow + 1};
}

glm::vec4 placeTexelOf(const Source& light, glm::ivec2 corner) {
  return {light.wayFrom({corner, 0}), light.isSun() ? 0 : 1 / (light.range * light.range)};
}

struct LightTextures::Lists {
  Image map;
  Image entries;
};

LightTextures::Lists LightTextures::listsOf(const Level& level, const LightLists& reached) {
  // The first lists, of no light and of the sun alone, are shared. They are in the order of
  // Sunshine.
  std::vector<Rgba> entries{entryFor(0, false, true), entryFor(kSun, true, true),
                            entryFor(kSun, false, true)};
  Image map(level.cells.size());
  auto next = reached.all().begin();
  for (glm::ivec2 cell(1); cell.y + 1 < map.height(); ++cell.y) {
    for (cell.x = 1; cell.x + 1 < map.width(); ++cell.x) {
      const Sunshine sunshine = reached.sunshineAt(cell);
      size_t first = std::to_underlying(sunshine);
      if (next != reached.all().end() && next->cell == cell) {
        first = entries.size();
        for (; next != reached.all().end() && next->cell == cell; ++next)
          entries.push_back(entryFor(kFirstLight + next->light, !next->unobstructed));
        if (sunshine != Sunshine::None)
          entries.push_back(entryFor(kSun, sunshine == Sunshine::Some));
        entries.back().a = 1;
      }
      map[cell] = {first & 0xFF, first >> 8 & 0xFF, first >> 16, level.wallsAround(cell)};
    }
  }
  Lists lists{std::move(map), Image(sizeToHold(entries.size()))};
  std::ranges::copy(entries, lists.entries.values().begin());
  return lists;
}

LightTextures::LightTextures(const Level& level, const Lighting& lighting, const LightLists& lists)
    : LightTextures(lighting, listsOf(level, lists)) {}

LightTextures::LightTextures(const Lighting& lighting, const Lists& lists)
    : lighting_(&lighting),
      map_({"the map", gl::kRgba8, lists.map.size()}),
      lists_({"the lists of lights", gl::kRgba8, lists.entries.size()}),
      lights_({"the lights", gl::kRgba32Float,
               sizeToHold(4 * (kFirstLight + lighting.lights.size()))}) {
  map_.write(lists.map);
  lists_.write(lists.entries);
}

void LightTextures::update(std::span<const Source> lights) {
  Grid<glm::vec4> texels(lights_.size(), glm::vec4(0));
  auto next = texels.values().begin();
  const auto add = [&](const Source& now, const Source& onAverage) {
    for (const Source* light : {&now, &onAverage}) {
      *next++ = placeTexelOf(*light);
      *next++ = {light->colour, 0};
    }
  };
  const Sun dark{{0, 0, 1}, glm::dvec3(0)};
  for (const Sun& sun : {dark, lighting_->sun.value_or(dark)}) add(sun.source(), sun.source());
  for (size_t index = 0; index < lights.size(); ++index)
    add(lights[index], lighting_->lights[index].onAverage());
  if (texels != sent_) lights_.write(sent_ = std::move(texels));
}

void LightTextures::bind(const gl::Program& program, double flash) const {
  bindTo(program, "uLightMap", Unit::LightMap, map_);
  bindTo(program, "uLightLists", Unit::LightLists, lists_);
  bindTo(program, "uLights", Unit::Lights, lights_);
  program.set("uFrame.ambient", glm::vec3(lighting_->ambient));
  program.set("uFrame.lamp", glm::vec4(lighting_->lampWith(flash),
                                       1 / (lighting_->lampRange * lighting_->lampRange)));
}

}  // namespace cub::gpu
