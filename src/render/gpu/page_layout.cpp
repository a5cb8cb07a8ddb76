#include "render/gpu/page_layout.hpp"

#include <glm/geometric.hpp>

#include "render/acceleration/tiles.hpp"

namespace cub::gpu {

RoomLayout layoutOf(const Level& level, const Scene& scene, glm::ivec2 room) {
  RoomLayout layout;
  const auto addFlat = [&](int part, glm::dvec3 corner, glm::dvec3 across, glm::dvec3 down) {
    constexpr double kSteps = kPageSide - 1;
    layout.pages.push_back(
        {part, corner, across / kSteps, down / kSteps, glm::normalize(glm::cross(across, down))});
  };
  const auto addUpright = [&](int part, glm::dvec2 centre, glm::dvec2 across, double bottom,
                              double top) {
    addFlat(part, {centre - across / 2.0, top}, {across, 0}, {0, 0, bottom - top});
  };
  // The first panel's pages are the nearest to the floor's, so all these are added backward.
  scene.forPanels(level, room, [&](const Panel& panel) {
    if (panel.isBillboard()) return;
    for (const double side : {-1, 1})
      addUpright(kSeesFlatPanels, panel.centre, panel.along * panel.width * side, panel.bottom,
                 panel.top);
  });
  std::ranges::reverse(layout.pages);
  layout.word = static_cast<std::uint32_t>(layout.pages.size()) << kRoomPageBit;

  const CellType& here = scene.typeAt(level, room);
  addFlat(1 << kFaceFloor, {0, 0, here.floor}, {1, 0, 0}, {0, 1, 0});
  addFlat(1 << kFaceCeiling, {0, 1, here.ceiling}, {1, 0, 0}, {0, -1, 0});
  constexpr float kAirStep = 1.0F / (kSliceSide - 1);
  layout.pages.push_back({kSeesAir, {0, 0, 0}, {kAirStep, 0, 0}, {0, kAirStep, 0}});

  std::vector<int> walls;
  for (int side = 0; side < 4; ++side) {
    layout.word |= static_cast<int>(walls.size()) << 2 * side;
    const CellType& beyond = scene.typeAt(level, room + kNeighbours[side]);
    if (beyond.isBlock() || beyond.floor > here.floor || beyond.ceiling < here.ceiling)
      walls.push_back(side);
  }
  for (auto storey = static_cast<int>(std::floor(here.floor)); storey < here.ceiling; ++storey) {
    for (const int side : walls)
      addUpright(1 << side, 0.5 + 0.5 * glm::dvec2(kNeighbours[side]), kNeighbours[(side + 1) % 4],
                 storey, storey + 1);
  }
  layout.word |= (std::max(static_cast<int>(walls.size()), 1) - 1) << kRoomSidesBit;
  return layout;
}

Quad quadOn(int page, const std::array<glm::vec4, 4>& facts, int side) {
  const glm::ivec2 corner = glm::ivec2(page % kPagesInRow, page / kPagesInRow) * side;
  return {corner, corner + side, facts};
}

}  // namespace cub::gpu
