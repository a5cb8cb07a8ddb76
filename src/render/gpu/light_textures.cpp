#include "render/gpu/light_textures.hpp"

#include <algorithm>
#include <utility>

#include "render/acceleration/light_reach.hpp"
#include "render/gpu/units.hpp"

namespace cub::gpu {
namespace {

// Light 0 is dark, for cells that no other reaches. The level's own follow the sun.
constexpr int kSun = 1;
constexpr int kFirstLight = 2;

Rgba entryFor(int light, bool shadowed, bool last = false) {
  return {light & 0xFF, light >> 8, shadowed, last};
}

glm::ivec2 sizeToHold(size_t texels) {
  return {kLightRow, texels / kLightRow + 1};
}

}  // namespace

struct LightTextures::Lists {
  Image map;
  Image entries;
};

LightTextures::Lists LightTextures::listsOf(const Level& level, const Lighting& lighting,
                                            std::span<const LightLists::Entry> reached) {
  const Grid<Sunshine> sunny =
      lighting.sun ? reachOf(level, *lighting.sun) : Grid<Sunshine>(level.cells.size());

  // The first lists, of no light and of the sun alone, are shared. They are in the order of
  // Sunshine.
  std::vector<Rgba> entries{entryFor(0, false, true), entryFor(kSun, true, true),
                            entryFor(kSun, false, true)};
  Image map(level.cells.size());
  auto next = reached.begin();
  for (glm::ivec2 cell(1); cell.y + 1 < map.height(); ++cell.y) {
    for (cell.x = 1; cell.x + 1 < map.width(); ++cell.x) {
      size_t first = std::to_underlying(sunny[cell]);
      if (next != reached.end() && next->cell == cell) {
        first = entries.size();
        for (; next != reached.end() && next->cell == cell; ++next)
          entries.push_back(
              entryFor(kFirstLight + static_cast<int>(next->light - lighting.lights.data()),
                       !next->unobstructed));
        // A list ends with a steady light, so that their sum has a first term.
        if (sunny[cell] != Sunshine::None) {
          entries.push_back(entryFor(kSun, sunny[cell] == Sunshine::Some));
        } else if (!next[-1].light->isSteady()) {
          entries.push_back(entryFor(0, false));
        }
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
    : LightTextures(lighting, listsOf(level, lighting, lists.all())) {}

LightTextures::LightTextures(const Lighting& lighting, const Lists& lists)
    : lighting_(&lighting),
      map_({"the map", gl::kRgba8, lists.map.size()}),
      lists_({"the lists of lights", gl::kRgba8, lists.entries.size()}),
      lights_({"the lights", gl::kRgba32Float,
               sizeToHold(2 * (kFirstLight + lighting.lights.size()))}) {
  map_.write(lists.map);
  lists_.write(lists.entries);
}

void LightTextures::update(double seconds) {
  Grid<glm::vec4> texels(lights_.size(), glm::vec4(0));
  auto next = texels.values().begin();
  const auto add = [&](glm::dvec3 place, double range, glm::dvec3 colour) {
    *next++ = {place, range == 0 ? 0 : 1 / (range * range)};
    *next++ = {colour, 0};
  };
  add({0, 0, 1}, 0, glm::dvec3(0));
  const Sun sun = lighting_->sun.value_or(Sun{{0, 0, 1}, glm::dvec3(0)});
  add(sun.towards, 0, sun.colour);
  for (const Light& light : lighting_->lights)
    add(light.placeAt(seconds), light.range, light.colourAt(seconds));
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
