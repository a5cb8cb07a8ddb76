#include "render/gpu/room_light.hpp"

#include "render/gpu/light_textures.hpp"
#include "world/level/stance.hpp"

namespace cub::gpu {

RoomLights::RoomLights(const Level& level, const LightLists& lists, const View& view,
                       std::span<const Source> lights, std::span<const glm::vec4> places)
    : level_(level),
      lists_(lists),
      view_(view),
      lights_(lights),
      places_(places),
      hasPanels_(level.hasPanels()),
      climb_(climbIn(level)),
      log_(level, view.scene) {
  for (const EnemyType& enemyType : level.rules.enemyTypes)
    widest_ = std::max(widest_, enemyType.size);
}

template <typename Visit>
void RoomLights::forPanels(glm::ivec2 cell, Visit visit) {
  if (!level_.cells.contains(cell)) return;
  const RoomLog::Entry entry = log_.at(cell);
  for (const Panel& panel : entry.added) visit(panel);
  for (const Panel& panel : entry.type->panels) visit(panel);
}

const RoomLight& RoomLights::of(glm::ivec2 room) {
  light_.list.assign(1, glm::vec4(0));
  light_.shadowed.clear();
  light_.hasBillboards = false;
  const Sunshine sunshine = lists_.sunshineAt(room);
  if (level_.lighting && level_.lighting->sun && sunshine != Sunshine::None)
    addLight(room, level_.lighting->sun->source(), sunshine == Sunshine::Some);
  for (const LightLists::Entry& entry : lists_.at(room))
    addLight(room, lights_[entry.light], !entry.unobstructed);
  for (const Source& light : view_.scene.lights()) {
    const glm::dvec2 place = light.place;
    if (glm::distance(place, glm::clamp(place, glm::dvec2(room), glm::dvec2(room + 1))) <
        light.range)
      addLight(room, light, true);
  }
  if (light_.list[0].x == 0) addLight(room, {{0, 0, 1}, glm::dvec3(0), 0}, false);
  if (!hasPanels_) return light_;

  forEachCell(room - 1, room + 1, [&](glm::ivec2 cell) {
    forPanels(cell, [&](const Panel& panel) {
      if (panel.isLeaf && cell == room)
        light_.list[0] += glm::vec4(0, 0, panel.along * (1 + panel.slid()));
      const glm::dvec2 foot = glm::dvec2(cell - room) + panel.centre;
      if (!panel.isCaster() ||
          glm::distance(foot, glm::clamp(foot, 0.0, 1.0)) >= panel.footRadius())
        return;
      light_.list.emplace_back(foot, panel.bottom, panel.footRadius());
      ++light_.list[0].y;
      light_.hasBillboards = true;
    });
  });
  return light_;
}

void RoomLights::addLight(glm::ivec2 room, const Source& light, bool isShadowed) {
  const auto texel = static_cast<int>(light_.list.size());
  ++light_.list[0].x;
  light_.list.push_back(placeTexelOf(light, room));
  light_.list.emplace_back(light.colour, isShadowed);
  bool passesPanels = false;
  if (hasPanels_) {
    const LightPath path(room, light, isShadowed ? climb_ : 0);
    path.forCells(widest_ / 2, [&](glm::ivec2 cell) {
      forPanels(cell, [&](const Panel& panel) {
        passesPanels = passesPanels || (!panel.isBillboard() && path.crosses(cell));
        const glm::dvec2 centre = glm::dvec2(cell) + panel.centre;
        if (panel.isCaster() && path.passes(centre, panel.width / 2) &&
            addShade(room, light, centre, panel))
          light_.list[texel + 1].w += 2;
      });
    });
  }
  if (isShadowed) light_.shadowed.push_back({light, texel, passesPanels});
}

bool RoomLights::addShade(glm::ivec2 room, const Source& light, glm::dvec2 centre,
                          const Panel& billboard) {
  const std::optional<Stance> stance = stanceOf(level_, billboard, centre, light, view_.time);
  const glm::dvec2 place = centre - glm::dvec2(room);
  // It shades only what is behind it.
  if (!stance || glm::dot(place - glm::step(stance->toLight, glm::dvec2(0)), stance->toLight) <= 0)
    return false;
  light_.list.emplace_back(place, billboard.bottom, billboard.top);
  light_.list.emplace_back(stance->toLight, billboard.width, light.radius);
  light_.list.push_back(places_[stance->image]);
  return light_.hasBillboards = true;
}

}  // namespace cub::gpu
