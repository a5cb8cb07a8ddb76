#include "render/acceleration/beam_sweep.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <bit>

namespace cub {
namespace {

constexpr double kSlack = 2e-4;    // In cells: wider than the shader's rounding.
constexpr double kCrawl = 1e-12;   // Stands in for a speed of zero.
constexpr double kTooNear = 0.02;  // Rounding could swing a nearer billboard any way.
constexpr int kLastStart = 3;
constexpr int kWideOpen = 12;  // In cells to the nearest thing.

/// Cuts a straight stretch down to where a measure, given at its two ends, is not negative.
/// Returns whether any is left.
bool trim(Sector& ends, double atLow, double atHigh) {
  if (atLow < 0 && atHigh < 0) return false;
  if (atLow < 0 || atHigh < 0)
    (atLow < 0 ? ends.low : ends.high) = glm::mix(ends.low, ends.high, atLow / (atLow - atHigh));
  return true;
}

/// Keeps the part that is clockwise of a way.
bool keepAfter(Sector& ends, glm::dvec2 way, double slack = 0) {
  return trim(ends, cross2(way, ends.low) + slack, cross2(way, ends.high) + slack);
}

bool keepBefore(Sector& ends, glm::dvec2 way, double slack = 0) {
  return keepAfter(ends, -way, slack);
}

bool keepWithin(Sector& ends, glm::dvec2 low, glm::dvec2 high) {
  return trim(ends, ends.low.x - low.x, ends.high.x - low.x) &&
         trim(ends, ends.low.y - low.y, ends.high.y - low.y) &&
         trim(ends, high.x - ends.low.x, high.x - ends.high.x) &&
         trim(ends, high.y - ends.low.y, high.y - ends.high.y);
}

template <typename Visit>
void forBands(Prospects& prospects, Bands bands, Visit visit) {
  for (; bands != 0; bands &= bands - 1) visit(prospects[std::countr_zero(bands)]);
}

}  // namespace

BeamSweep::BeamSweep(const Level& level, const DistanceField& field, const View& view)
    : level_(level),
      field_(field),
      eye_(view.pose),
      seconds_(view.time),
      reflects_(view.look == Look::Full),
      ripples_(view.isHighGrade()),
      seesAir_(view.hasShafts(level)),
      trustsField_(view.look != Look::Full || !level.lighting),
      log_(level, view.scene),
      wedges_(field, view.pose.position) {
  for (const auto& [cell, change] : view.scene.changes()) {
    const bool isEmpty = change.panels.empty() && level.palette[change.type].isEmpty();
    if (isEmpty || field.distanceAt(cell) == 0) continue;
    const glm::ivec2 apart = glm::abs(cell - cellOf(eye_.position));
    if (std::max(apart.x, apart.y) > kLuxelReach) {
      newcomers_.push_back(cell);
    } else {
      trustsField_ = false;
    }
  }
}

void BeamSweep::sweep(Sector sector, glm::dvec2 ahead, Bands bands, const BandFinder& finder,
                      Prospects& prospects) {
  finder_ = &finder;
  prospects_ = &prospects;
  for (const glm::dvec2 signs : {glm::dvec2(1, 1), {-1, 1}, {1, -1}, {-1, -1}}) {
    Sector own{sector.low * signs, sector.high * signs};
    if (signs.x != signs.y) std::swap(own.low, own.high);
    if (!trim(own, own.low.x, own.high.x) || !trim(own, own.low.y, own.high.y)) continue;
    ahead_ = ahead * signs;
    toCorner_ = 0.5 + (0.5 - glm::fract(eye_.position)) * signs;
    const glm::ivec2 sides(signs.x > 0 ? kFaceEast : kFaceWest,
                           signs.y > 0 ? kFaceSouth : kFaceNorth);
    beams_ = {{cellOf(eye_.position), sides, {0, 0}, own, bands, 0, eye_.eyeHeight}};
    for (; !beams_.empty(); beams_.swap(nextBeams_)) {
      nextBeams_.clear();
      // A copy, since a reflection adds to the list.
      for (size_t index = 0; index < beams_.size(); ++index) cross(Beam(beams_[index]), index + 1);
    }
  }
}

/// Beams that come to one cell by different ways go on as one.
void BeamSweep::join(std::vector<Beam>& beams, size_t first, const Beam& beam) {
  for (Beam& other : std::span(beams).subspan(first)) {
    if (other.steps.x != beam.steps.x || other.turns != beam.turns || other.cell != beam.cell ||
        other.sides != beam.sides || other.isUpturned != beam.isUpturned ||
        other.eyeHeight != beam.eyeHeight || other.toWater != beam.toWater)
      continue;
    if (cross2(beam.sector.low, other.sector.low) > 0) other.sector.low = beam.sector.low;
    if (cross2(other.sector.high, beam.sector.high) > 0) other.sector.high = beam.sector.high;
    other.bands |= beam.bands;
    other.swell = std::max(other.swell, beam.swell);
    other.entered = std::min(other.entered, beam.entered);
    return;
  }
  beams.push_back(beam);
}

Parting BeamSweep::partingOf(const Beam& beam, double height, Depths depths) const {
  const double rise = height - beam.eyeHeight;
  if (!beam.isUpturned) return finder_->partingAt(rise, depths);
  const double sway = std::abs(rise - beam.toWater) * beam.swell / (1 - beam.swell);
  return {finder_->partingAt(sway - rise, depths).over,
          finder_->partingAt(-sway - rise, depths).under};
}

void BeamSweep::noteWall(const Beam& beam, Bands bands, Needs needs, double depth, int side) {
  if (bands == 0) return;
  log_.see(beam.cell, 1 << side);
  const int turns = std::min(beam.turns, kLastStart);
  forBands(*prospects_, bands, [&](Prospect& prospect) {
    prospect.needs |= needs;
    prospect.starts[turns] = std::min(prospect.starts[turns], static_cast<float>(depth));
  });
}

void BeamSweep::cross(const Beam& beam, size_t nextInTurn) {
  const RoomLog::Entry room = log_.at(beam.cell);
  const CellType& here = *room.type;
  if (std::max(beam.steps.x, beam.steps.y) > kLuxelReach) return giveUp(beam, here);
  if (trustsField_ && beam.turns == 0 && field_.distanceAt(beam.cell) >= kWideOpen)
    return giveUp(beam, here);

  if (seesAir_ && beam.turns == 0) log_.see(beam.cell, kSeesAir);
  std::optional<Screen> screen;
  bool isFirst = true;
  for (const std::span<const Panel> panels : {room.added, std::span(here.panels)}) {
    for (const Panel& panel : panels) {
      if (const auto met = meetPanel(beam, here, panel, isFirst); met && !screen) screen = met;
      isFirst = false;
    }
  }
  Landings landings;
  const auto goOn = [&](const Beam& part) {
    leave(part, here, 0, landings);
    leave(part, here, 1, landings);
  };
  if (screen) {
    stayAloft(beam, here, {beam.entered, screen->far}, landings);
    if (Beam part = beam; keepBefore(part.sector, screen->ends.low)) goOn(part);
    if (Beam part = beam; keepAfter(part.sector, screen->ends.high)) goOn(part);
  } else {
    goOn(beam);
  }
  land(beam, here, landings, nextInTurn);
}

std::optional<BeamSweep::Screen> BeamSweep::meetPanel(const Beam& beam, const CellType& here,
                                                      const Panel& panel, bool isFirst) {
  const auto inOwnFrame = [&](glm::dvec2 way) {
    return glm::dvec2(glm::dot(way, glm::dvec2(kNeighbours[beam.sides.x])),
                      glm::dot(way, glm::dvec2(kNeighbours[beam.sides.y])));
  };
  const glm::dvec2 corner = toCorner_ + glm::dvec2(beam.steps);
  const glm::dvec2 centre = corner - 0.5 + inOwnFrame(panel.centre - 0.5);
  const auto notePanel = [&](Bands bands, Depths depths) {
    if (bands != 0) log_.see(beam.cell, panel.isBillboard() ? kSeesAir : kSeesFlatPanels);
    const Prospect met{.needs = kNeedsPanels,
                       .panelRange = {depths.near, depths.far},
                       .panels = 1 << beam.turns | (isFirst ? 0 : kTileReadsLists)};
    forBands(*prospects_, bands, [&](Prospect& prospect) { prospect |= met; });
  };
  const double distance = glm::length(centre);
  if (panel.isBillboard() && distance < kTooNear) {
    const bool isAtEye = beam.steps == glm::ivec2(0) &&
                         glm::vec2(panel.centre) == glm::vec2(glm::fract(eye_.position));
    if (!isAtEye) notePanel(beam.bands, {0, Prospect::kEndless});
    return std::nullopt;
  }

  const Silhouette shown = level_.silhouetteOf(panel, seconds_);
  if (shown.height == 0) return std::nullopt;
  glm::dvec2 along =
      panel.isBillboard() ? glm::dvec2(-centre.y, centre.x) / distance : inOwnFrame(panel.along);
  if (cross2(centre, along) < 0) along = -along;
  const glm::dvec2 half = along * (panel.width * shown.width / 2 + kSlack);
  Sector met{centre - half, centre + half};
  const auto [low, high] = beam.sector;
  if (!keepAfter(met, low, kSlack * (low.x + low.y)) ||
      !keepBefore(met, high, kSlack * (high.x + high.y)))
    return std::nullopt;
  // A ray that skims the panel is the least sure of where it meets it.
  const double squareness = cross2(centre, along);
  const auto [near, far] = std::minmax({glm::dot(met.low, ahead_), glm::dot(met.high, ahead_)});
  const double doubt = kSlack * (1 + distance / std::max(squareness, kCrawl));
  if (far < -doubt) return std::nullopt;
  const Depths depths{std::max(near - doubt, 0.0), far + doubt};
  const double top = glm::mix(panel.bottom, panel.top, shown.height);
  notePanel(beam.bands & ~partingOf(beam, panel.bottom, depths).under &
                ~partingOf(beam, top, depths).over,
            {std::max(depths.near, beam.entered), depths.far});

  // A level ray at the very height of the floor or the ceiling might slip past.
  const bool slips = std::min(std::abs(beam.eyeHeight - here.floor),
                              std::abs(beam.eyeHeight - here.ceiling)) < kSlack;
  if (!shown.isSolid || panel.isBillboard() || panel.width < 1 || slips || squareness < 0.01 ||
      panel.bottom > here.floor || panel.top < here.ceiling)
    return std::nullopt;
  Sector ends{centre - along * (panel.width / 2 - doubt),
              centre + along * (panel.width / 2 - doubt)};
  if (doubt > 0.1 || !keepWithin(ends, corner - 1.0 + kSlack, corner - kSlack)) return std::nullopt;
  return Screen{ends, depths.far};
}

/// The bands that may get through a stretch without meeting the floor or the ceiling.
Bands BeamSweep::stayAloft(const Beam& beam, const CellType& here, Depths depths,
                           Landings& landings) const {
  const Parting floor = partingOf(beam, here.floor, depths);
  const Parting ceiling = partingOf(beam, here.ceiling, depths);
  if (here.floor < beam.eyeHeight + kSlack) landings.floor |= beam.bands & ~floor.over;
  if (here.ceiling > beam.eyeHeight - kSlack) landings.ceiling |= beam.bands & ~ceiling.under;
  return beam.bands & ~floor.under & ~ceiling.over;
}

/// Takes the part of a beam that leaves its cell along one axis.
void BeamSweep::leave(Beam beam, const CellType& here, int axis, Landings& landings) {
  const glm::dvec2 corner = toCorner_ + glm::dvec2(beam.steps);
  const glm::dvec2 slack(kSlack, -kSlack);
  if (!(axis == 0 ? keepBefore(beam.sector, corner - slack)
                  : keepAfter(beam.sector, corner + slack)))
    return;
  const glm::dvec2 slowest = glm::max(glm::min(beam.sector.low, beam.sector.high), kCrawl);
  const double fastest = std::max({beam.sector.low[axis], beam.sector.high[axis], kCrawl});
  const double last = (corner[1 - axis] + 1) / slowest[1 - axis];
  const Depths depths{std::min(std::max(corner[axis] - kSlack, 0.0) / fastest, last),
                      std::min((corner[axis] + kSlack) / slowest[axis], last)};
  beam.bands = stayAloft(beam, here, depths, landings);
  if (beam.bands == 0) return;

  const int side = beam.sides[axis];
  const glm::ivec2 next = beam.cell + kNeighbours[side];
  const CellType& beyond = *log_.at(next).type;
  const Needs wall = kNeedsWalls | (beyond.glow > 0 ? kNeedsGlow : 0);
  if (beyond.isBlock() || here.hasThinWall(side)) {
    const bool passes = (beyond.shape == Shape::Mirror || beyond.shape == Shape::Portal) &&
                        beam.turns - int{beam.isUpturned} < kMostBounces;
    noteWall(beam, beam.bands, wall | (passes ? kNeedsPassages : 0), depths.near, side);
    if (!passes) return;
    ++beam.turns;
    if (beyond.shape == Shape::Mirror) {
      beam.sides[axis] ^= 2;
    } else {
      beam.cell = beyond.portal.exit;
      beam.sides = (beam.sides + beyond.portal.turns) & 3;
      beam.eyeHeight += beyond.portal.rise;
    }
  } else {
    const Parting step =
        beyond.floor > here.floor ? partingOf(beam, beyond.floor, depths) : Parting{0, beam.bands};
    const Parting lintel = beyond.ceiling < here.ceiling ? partingOf(beam, beyond.ceiling, depths)
                                                         : Parting{beam.bands, 0};
    noteWall(beam, beam.bands & ~(step.over & lintel.under), wall, depths.near, side);
    beam.bands &= ~step.under & ~lintel.over;
    if (beam.bands == 0 || beyond.floor > here.ceiling || beyond.ceiling < here.floor) return;
    beam.cell = next;
  }
  ++beam.steps[axis];
  beam.entered = depths.near;
  join(nextBeams_, 0, beam);
}

void BeamSweep::noteLandings(const CellType& here, Landings landings, Needs ofFloor,
                             Needs ofCeiling) {
  const Prospect floor{.needs = kNeedsPlanes | ofFloor, .planes = {here.floor, Prospect::kNothing}};
  const Prospect ceiling{.needs = here.hasSky ? kNeedsSky : kNeedsPlanes | ofCeiling,
                         .planes = {-Prospect::kNothing, here.ceiling}};
  forBands(*prospects_, landings.floor, [&](Prospect& prospect) { prospect |= floor; });
  forBands(*prospects_, landings.ceiling, [&](Prospect& prospect) { prospect |= ceiling; });
}

void BeamSweep::land(const Beam& beam, const CellType& here, Landings landings, size_t nextInTurn) {
  const bool reflects = reflects_ && here.polish > 0 && !beam.isUpturned;
  if (landings.floor != 0) log_.see(beam.cell, 1 << kFaceFloor);
  if (landings.ceiling != 0 && !here.hasSky) log_.see(beam.cell, 1 << kFaceCeiling);
  noteLandings(here, landings, (reflects ? kNeedsPolish : 0) | (here.glow > 0 ? kNeedsGlow : 0), 0);
  if (!reflects || landings.floor == 0) return;
  Beam reflected = beam;
  reflected.bands = landings.floor;
  reflected.eyeHeight = 2 * here.floor - beam.eyeHeight;
  reflected.isUpturned = true;
  reflected.toWater = beam.eyeHeight - here.floor;
  if (ripples_)
    reflected.swell = 1.01 * kMostRipple * level_.materials[here.faces[kFaceFloor]].ripple();
  ++reflected.turns;
  join(beams_, nextInTurn, reflected);
}

/// So far away, a band has few pixels for all the cells that it crosses. Past where the ground is
/// level and empty, they may meet anything.
void BeamSweep::giveUp(Beam beam, const CellType& here) {
  const double clear = beam.turns == int{beam.isUpturned} ? clearDepth(beam) : beam.entered;
  if (here.polish == 0 && clear > beam.entered) {
    Landings landings;
    beam.bands = stayAloft(beam, here, {clear * (1 - 1e-5) - kSlack, clear}, landings);
    noteLandings(here, landings, kNeedsFarLight | kNeedsGlow, kNeedsFarLight);
  }
  const int turns = std::min(beam.turns, kLastStart);
  Prospect anything{.needs = kNeedsAll,
                    .planes = {here.floor, here.ceiling},
                    .panelRange = {clear, Prospect::kEndless},
                    .panels = Prospect::kAnyPanel >> beam.turns << beam.turns};
  for (int later = turns; later <= kLastStart; ++later)
    anything.starts[later] = static_cast<float>(later == turns ? clear : beam.entered);
  forBands(*prospects_, beam.bands, [&](Prospect& prospect) { prospect |= anything; });
}

/// How far the ground stays level and empty before a beam that no wall has turned.
double BeamSweep::clearDepth(const Beam& beam) {
  const auto [low, high] = beam.sector;
  const int axis = low.x + high.x > low.y + high.y ? 0 : 1;
  const auto [slowest, fastest] = std::minmax(low[axis], high[axis]);
  if (field_.distanceAt(beam.cell) < 3 || 2 * slowest <= std::max(low[1 - axis], high[1 - axis]))
    return beam.entered;
  const glm::ivec2 signs = kNeighbours[beam.sides.x] + kNeighbours[beam.sides.y];
  const auto slopeOf = [&](glm::dvec2 way) { return signs[1 - axis] * way[1 - axis] / way[axis]; };
  const auto [lowSlope, highSlope] = std::minmax({slopeOf(low), slopeOf(high)});
  const Wedge wedge{axis, signs[axis], lowSlope, highSlope};
  double clear = wedges_.clearance(wedge, beam.entered * slowest);
  for (const glm::ivec2 cell : newcomers_)
    clear = std::min(clear, wedges_.distanceToCell(wedge, cell));
  return std::max(beam.entered, clear / fastest);
}

}  // namespace cub
