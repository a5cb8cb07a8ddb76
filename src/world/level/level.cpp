#include "world/level/level.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

#include "core/base/diagnostic.hpp"

namespace cub {

size_t Material::frameAt(double seconds) const {
  if (frames.size() == 1) return 0;
  return static_cast<size_t>(
      std::fmod(seconds * framesPerSecond, static_cast<double>(frames.size())));
}

int Level::imageOf(int material, double seconds) const {
  return materials[material].frames[materials[material].frameAt(seconds)];
}

Radiosity Level::radiosityOf(const CellType& type, int face) const {
  constexpr double kSkyLight = 0.6;
  constexpr double kMostAlbedo = 0.5;
  const Tone& tone = tones[imageOf(type.faces[face], 0)];
  if (face == kFaceCeiling && type.hasSky) {
    // The ambient light stands in for some of the sky's.
    const glm::dvec3 ambient = lighting ? lighting->ambient : glm::dvec3(0);
    return {{}, glm::max(kSkyLight * tone.mean - ambient, 0.0)};
  }
  // This is the sum of all its bounces, in a room that is alike all over.
  const glm::dvec3 albedo = glm::min(tone.mean, kMostAlbedo);
  return {albedo / (1.0 - albedo), tone.bright * (face == kFaceCeiling ? 0 : type.glow)};
}

double Level::haze() const {
  return lighting ? 0.1 * lighting->dust + (fog ? std::min(0.14 / fog->distance, 0.1) : 0) : 0;
}

bool Level::hasFlatPanels() const {
  return has(Shape::PushWall) || std::ranges::any_of(palette, &CellType::hasFlatPanel);
}

Silhouette Level::silhouetteOf(const Panel& panel, double seconds) const {
  if (panel.isGlass) return {};
  Silhouette all = silhouettes[imageOf(panel.material, seconds)];
  for (int side = 1; panel.hasSides() && side < kSides; ++side)
    all = all | silhouettes[imageOf(panel.material + side, seconds)];
  return all;
}

bool Level::contains(glm::dvec2 position) const {
  return position.x >= 0 && position.y >= 0 && position.x < cells.width() &&
         position.y < cells.height();
}

bool Level::isOpen(glm::dvec2 position) const {
  return contains(position) && !typeAt(cellOf(position)).isBlock();
}

bool Level::isAnimated() const {
  if (lighting && !std::ranges::all_of(lighting->lights, &Light::isSteady)) return true;
  return std::ranges::any_of(materials,
                             [](const Material& material) { return material.frames.size() > 1; });
}

bool Level::hasPanels() const {
  return hasEnemies() || std::ranges::any_of(palette, [](const CellType& type) {
           return !type.panels.empty() || type.shape == Shape::PushWall;
         });
}

bool Level::hasHeights() const {
  return std::ranges::any_of(palette, [](const CellType& type) {
    return !type.isBlock() && (type.floor != 0 || type.ceiling != 1);
  });
}

bool Level::hasGlass() const {
  return std::ranges::any_of(palette, [](const CellType& type) {
    return std::ranges::any_of(type.panels, &Panel::isGlass);
  });
}

bool Level::hasPolish() const {
  return std::ranges::any_of(palette, [](const CellType& type) { return type.polish > 0; });
}

bool Level::has(Shape shape) const {
  return std::ranges::contains(palette, shape, &CellType::shape);
}

bool Level::isTerrain() const {
  return lighting || hasHeights() || hasGlass() || hasPolish() || hasPassages();
}

bool Level::isLedge(glm::ivec2 cell) const {
  const CellType& here = typeAt(cell);
  return !here.isBlock() && std::ranges::any_of(kNeighbours, [&](glm::ivec2 way) {
    const CellType& beside = typeAt(cell + way);
    return (!beside.isBlock() || beside.shape == Shape::PushWall) &&
           (beside.floor != here.floor || beside.ceiling != here.ceiling ||
            beside.hasSky != here.hasSky || beside.polish != here.polish);
  });
}

int Level::wallsAround(glm::ivec2 cell) const {
  const auto isWall = [&](glm::ivec2 way) { return typeAt(cell + way).shape == Shape::Wall; };
  int walls = 0;
  for (int side = 0; side < 4; ++side) {
    const glm::ivec2 way = kNeighbours[side];
    const glm::ivec2 next = kNeighbours[(side + 1) % 4];
    if (isWall(way)) walls |= 1 << side;
    if (isWall(way + next) && !isWall(way) && !isWall(next)) walls |= 16 << side;
  }
  return walls;
}

glm::dvec2 Portal::turned(glm::dvec2 way) const {
  for (int turn = 0; turn < turns; ++turn) way = {-way.y, way.x};
  return way;
}

glm::dvec2 Portal::carried(glm::ivec2 cell, glm::dvec2 point) const {
  return centreOf(exit) + turned(point - centreOf(cell));
}

glm::dvec2 Portal::landing(glm::ivec2 cell, glm::dvec2 point) const {
  // A point on the cell's very edge may turn onto the edge of the next.
  return glm::clamp(carried(cell, point), glm::dvec2(exit), glm::dvec2(exit) + (1 - 1e-9));
}

Pose standOnFloor(const Level& level, Pose pose) {
  const CellType& type = level.typeAt(cellOf(pose.position));
  pose.eyeHeight = type.floor + pose.eyeHeight * std::min(1.0, type.ceiling - type.floor);
  return pose;
}

Rgba Level::edgeColour(glm::ivec2 cell, int side) const {
  return edgeColours[side % 2 == 0 ? 1 : 0][cell + glm::max(kNeighbours[side], 0)];
}

Pose poseForUser(const Level& level, Pose pose) {
  pose.position -= level.margin;
  if (!level.fileFrame) return pose;
  pose.position = level.fileFrame->origin +
                  pose.position * level.cellSize * glm::dvec2(1, -1) * level.fileFrame->wallHeight;
  pose.heading = wrapHeading(90 - pose.heading);
  return pose;
}

Pose poseFromUser(const Level& level, Pose pose) {
  pose.position += level.margin;
  if (!level.fileFrame) return pose;
  pose.position = (pose.position - level.fileFrame->origin) /
                  (level.cellSize * glm::dvec2(1, -1) * level.fileFrame->wallHeight);
  pose.heading = wrapHeading(90 - pose.heading);
  return pose;
}

Pose startingPose(const Level& level, const std::optional<Pose>& asked) {
  if (!asked) return level.start;
  Pose pose = poseFromUser(level, *asked);
  pose.eyeHeight = level.start.eyeHeight;
  if (level.isOpen(pose.position)) return pose;
  throw Failure({"pose-blocked",
                 fmt::format("the pose {} is in a wall or outside the map", poseArgument(*asked)),
                 fmt::format("{}; the start is {}",
                             level.fileFrame ? "give it in the file's own units"
                                             : "x counts columns and y rows, from 0",
                             poseArgument(poseForUser(level, level.start)))});
}

}  // namespace cub
