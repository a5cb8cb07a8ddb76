#include "verify/compare/sweep.hpp"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace cub {
namespace {

enum class Kind {
  Axis,
  Diagonal,
  GridLine,
  TouchingWall,
  Corner,
  FarEnd,
  OddSize,
  ExtremeFov,
  Pitched,
  HighOrLow,
  NearPanels,
  OtherView,
  Anywhere
};
constexpr std::array kKindNames{"along an axis",
                                "on a diagonal",
                                "on a grid line",
                                "touching a wall",
                                "in a corner",
                                "at a far end",
                                "odd size",
                                "extreme field of view",
                                "pitched",
                                "jumping or crouching",
                                "by a door or sprite",
                                "other view",
                                "anywhere"};

/// Keeps the command that reproduces a pose short.
double rounded(double value) {
  return std::round(value * 1000) / 1000;
}

}  // namespace

glm::ivec2 Sweep::openCellFrom(size_t index, bool backward) const {
  const auto cells = level_.cells.values();
  while (level_.palette[cells[index]].isBlock()) {
    index = (index + (backward ? cells.size() - 1 : 1)) % cells.size();
  }
  return {index % level_.cells.width(), index / level_.cells.width()};
}

glm::ivec2 Sweep::anyOpenCell() {
  return openCellFrom(random_.below(static_cast<int>(level_.cells.values().size())), false);
}

Pose Sweep::anyPose() {
  const glm::ivec2 cell = anyOpenCell();
  return {{rounded(cell.x + random_.between(0.05, 0.95)),
           rounded(cell.y + random_.between(0.05, 0.95))},
          rounded(random_.between(0, 359))};
}

Pose Sweep::besideWall(bool inCorner) {
  const int side = random_.below(4);
  const double gap = random_.pick(std::array{0.2, 0.0625, 0.015625, 0.001});
  glm::ivec2 cell = anyOpenCell();
  glm::dvec2 offset(0);
  for (int turn = 0; turn <= (inCorner ? 1 : 0); ++turn) {
    const glm::ivec2 way = kNeighbours[(side + turn) % 4];
    while (!level_.typeAt(cell + way).isBlock() &&
           !level_.typeAt(cell).hasThinWall((side + turn) % 4))
      cell += way;
    offset += glm::dvec2(way) * (0.5 - gap);
  }
  // Facing the wall, or looking along it.
  const double turned =
      random_.pick(std::array{0.0, 45.0, 90.0, rounded(random_.between(-90, 90))});
  return {centreOf(cell) + offset, wrapHeading(90 * side + turned)};
}

Pose Sweep::onGridLine() {
  const glm::ivec2 cell = anyOpenCell();
  // This may put the eye on the very face of a wall, a ledge or a lintel.
  const bool west = random_.chance(0.7);
  const bool north = !west || random_.chance(0.6);
  return {centreOf(cell) - glm::dvec2(west, north) / 2.0, 45.0 * random_.below(8)};
}

Pose Sweep::atFarEnd() {
  const bool last = random_.chance(0.5);
  const glm::ivec2 cell = openCellFrom(last ? level_.cells.values().size() - 1 : 0, last);
  const glm::dvec2 across = glm::dvec2(level_.cells.size()) - 2.0 * centreOf(cell);
  return {centreOf(cell), rounded(wrapHeading(glm::degrees(std::atan2(across.x, -across.y))))};
}

Pose Sweep::nearPanels() {
  constexpr int kTries = 2000;
  Pose pose = anyPose();
  for (int tries = 0; tries < kTries; ++tries, pose = anyPose()) {
    const glm::dvec2 ahead = pose.position + forwardOf(pose.heading) * random_.between(0, 2);
    if (!level_.contains(ahead)) continue;
    const CellType& type = level_.typeAt(cellOf(ahead));
    if (!type.panels.empty() || type.shape == Shape::PushWall) break;
  }
  return pose;
}

Trial Sweep::next() {
  StillFrame frame = base_;
  View& view = frame.eyes;
  if (count_++ == 0) return {frame, "the first pose"};
  if (frame.fromAbove && bothViews_) frame.fromAbove = random_.chance(0.3);
  if (level_.hasPanels() && random_.chance(0.7)) frame.doors = rounded(random_.between(0, 1));
  if (frame.fromAbove && !frame.zoom && random_.chance(0.7))
    frame.zoom = rounded(random_.between(2, 80));
  const size_t kind = (count_ - 2) % kKindNames.size();
  view.pose = anyPose();
  view.time += rounded(random_.between(0, 10));
  const glm::dvec2 centre = centreOf(cellOf(view.pose.position));
  switch (static_cast<Kind>(kind)) {
    case Kind::Axis: view.pose = {centre, 90.0 * random_.below(4)}; break;
    case Kind::Diagonal: view.pose = {centre, 45 + 90.0 * random_.below(4)}; break;
    case Kind::GridLine: view.pose = onGridLine(); break;
    case Kind::TouchingWall: view.pose = besideWall(false); break;
    case Kind::Corner: view.pose = besideWall(true); break;
    case Kind::FarEnd: view.pose = atFarEnd(); break;
    case Kind::OddSize:
      // The middle column then runs exactly along the heading, and the middle row is level.
      view.size = (view.size - 1) | 1;
      view.pose = random_.chance(0.5) ? onGridLine() : Pose{centre, 45.0 * random_.below(8)};
      if (!view.fov) view.fov = 90;
      break;
    case Kind::ExtremeFov:
      if (!view.fov) view.fov = random_.pick(std::array{1, 10, 150, 179});
      break;
    case Kind::Pitched:
      view.pose.pitch = random_.pick(
          std::array{90.0, 45.0, rounded(random_.between(0, 40)), rounded(random_.between(0, 90))});
      if (random_.chance(0.5)) view.pose.pitch *= -1;
      if (random_.chance(0.3)) {
        const Pose round = onGridLine();
        view.pose = {round.position, round.heading, view.pose.pitch};
        view.size = (view.size - 1) | 1;
      }
      break;
    case Kind::HighOrLow:
      view.pose.eyeHeight =
          random_.chance(0.5) ? random_.below(9) / 8.0 : rounded(random_.between(0, 1));
      break;
    case Kind::NearPanels: view.pose = nearPanels(); break;
    case Kind::OtherView:
      frame.fromAbove = frame.fromAbove != bothViews_;
      if (frame.fromAbove && !frame.zoom && random_.chance(0.7))
        frame.zoom = rounded(random_.between(2, 80));
      break;
    case Kind::Anywhere: break;
  }
  return {frame, kKindNames[kind]};
}

}  // namespace cub
