#include "game/simulation/line_trace.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "world/level/cell_walk.hpp"

namespace cub {
namespace {

constexpr double kSeam = 1e-9;  // Obstacles grow by this, so that no line slips between two.

Mover moverOf(TraceKind kind) {
  if (kind == TraceKind::Hand) return Mover::Hand;
  return kind == TraceKind::Sight ? Mover::Sight : Mover::Shot;
}

/// The distances between which a line is within something.
struct Span {
  double in = -kNever;
  double out = kNever;

  void narrow(double from, double speed, double low, double high) {
    if (speed == 0) {
      if (from < low || from > high) out = -kNever;
      return;
    }
    in = std::max(in, ((speed > 0 ? low : high) - from) / speed);
    out = std::min(out, ((speed > 0 ? high : low) - from) / speed);
  }
};

double distanceTo(const Obstacle& obstacle, const Segment& segment, TraceKind kind) {
  const auto& [from, way] = segment.trajectory;
  Span span{segment.start};
  if (obstacle.sprite == nullptr) {
    for (const int axis : {0, 1})
      span.narrow(from[axis], way[axis], obstacle.low[axis] - kSeam, obstacle.high[axis] + kSeam);
  } else {
    const glm::dvec2 toPost = obstacle.low - glm::dvec2(from);
    const double miss = cross2(toPost, way);
    if (kind == TraceKind::Aim || std::abs(miss) >= obstacle.radius) return kNever;
    const double halfChord = std::sqrt(obstacle.radius * obstacle.radius - miss * miss);
    span.narrow(-glm::dot(toPost, glm::dvec2(way)), 1, -halfChord, halfChord);
    span.narrow(from.z, way.z, obstacle.sprite->bottom, obstacle.sprite->top);
  }
  return span.in <= span.out ? span.in : kNever;
}

/// To the first thing in a segment's open cell that is in the way.
double distanceToStop(const Game& game, const Level& level, const Segment& segment,
                      TraceKind kind) {
  double stop = kNever;
  const auto meet = [&](const Obstacle& obstacle) {
    stop = std::min(stop, distanceTo(obstacle, segment, kind));
  };
  forEachObstacle(game, level, segment.cell, moverOf(kind), std::ref(meet));
  const Trajectory& trajectory = segment.trajectory;
  if (kind == TraceKind::Aim || trajectory.way.z == 0) return stop;
  const CellType& type = level.typeAt(segment.cell);
  const double plane = trajectory.way.z < 0 ? type.floor : type.ceiling;
  return std::min(stop, std::max((plane - trajectory.from.z) / trajectory.way.z, segment.start));
}

Trajectory mirrored(Trajectory trajectory, const Crossing& crossing) {
  trajectory.from[crossing.axis] += 2 * trajectory.way[crossing.axis] * crossing.distance;
  trajectory.way[crossing.axis] *= -1;
  return trajectory;
}

Trajectory carried(const Trajectory& trajectory, const Portal& portal, glm::ivec2 cell) {
  return {{portal.carried(cell, trajectory.from), trajectory.from.z + portal.rise},
          {portal.turned(trajectory.way), trajectory.way.z}};
}

}  // namespace

Trajectory trajectoryBetween(glm::dvec3 from, glm::dvec3 to) {
  const double distance = glm::length(glm::dvec2(to - from));
  return {from, distance > 1e-9 ? (to - from) / distance : glm::dvec3(1, 0, 0)};
}

std::vector<Segment> traceLine(const Game& game, const Level& level, const Trajectory& trajectory,
                               double range, TraceKind kind) {
  std::vector<Segment> segments{{trajectory, 0, 0, cellOf(trajectory.from)}};
  while (!game.types.typeAt(level, segments.back().cell).isBlock()) {
    Segment& segment = segments.back();
    const glm::ivec2 cell = segment.cell;
    if (kind == TraceKind::Hand && segment.way != glm::ivec2(0) &&
        level.typeAt(cell).shape == Shape::Door)
      break;
    const Crossing crossing = leave(cell, segment.trajectory.from, segment.trajectory.way);
    const double stop = std::min(range, distanceToStop(game, level, segment, kind));
    segment.end = std::min(crossing.distance, stop);
    if (stop <= crossing.distance) break;
    segment.cell = crossing.next;
    segment.way = crossing.next - cell;
    const CellType& beyond = level.typeAt(crossing.next);
    const bool turns = kind != TraceKind::Sight && std::ssize(segments) <= kMostBounces;
    const double z = segment.trajectory.at(segment.end).z;
    if (beyond.shape == Shape::Mirror && turns && kind != TraceKind::Hand) {
      segments.push_back(
          {mirrored(segment.trajectory, crossing), segment.end, segment.end, cell, -segment.way});
    } else if (beyond.shape == Shape::Portal && turns) {
      const Portal& portal = beyond.portal;
      segments.push_back({carried(segment.trajectory, portal, crossing.next), segment.end,
                          segment.end, portal.exit, portal.turned(segment.way)});
    } else if (kind != TraceKind::Aim && (z < beyond.floor || z > beyond.ceiling)) {
      break;
    }
  }
  return segments;
}

bool isClearBetween(const Game& game, const Level& level, glm::dvec3 from, glm::dvec3 to,
                    TraceKind kind) {
  const double distance = glm::length(glm::dvec2(to - from));
  return traceLine(game, level, trajectoryBetween(from, to), distance, kind).front().end ==
         distance;
}

std::optional<double> passes(const Segment& segment, glm::dvec2 post, double radius) {
  const double along =
      glm::dot(post - glm::dvec2(segment.trajectory.from), glm::dvec2(segment.trajectory.way));
  const double nearest = std::clamp(along, segment.start, segment.end);
  const glm::dvec2 miss = post - glm::dvec2(segment.trajectory.at(nearest));
  return glm::dot(miss, miss) < radius * radius ? std::optional(nearest) : std::nullopt;
}

}  // namespace cub
