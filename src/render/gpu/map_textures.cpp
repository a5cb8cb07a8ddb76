#include "render/gpu/map_textures.hpp"

#include <algorithm>
#include <bit>
#include <ranges>

#include "render/gpu/cell_writer.hpp"
#include "render/gpu/units.hpp"

namespace cub::gpu {
namespace {

constexpr int kRowTexels = PanelTable::kRowTexels;

std::uint32_t groundTexelOf(std::uint8_t number, const CellType& type,
                            std::span<const Panel> added) {
  const auto height = [](double z) { return static_cast<int>((z - kLowestHeight) * kHeightSteps); };
  const bool hasFlatPanel = type.hasFlatPanel() || !std::ranges::all_of(added, &Panel::isBillboard);
  const int flags = (type.hasSky ? kGroundHasSky : 0) | (hasFlatPanel ? kGroundHasFlatPanel : 0) |
                    (type.shape == Shape::Mirror ? kGroundIsMirror : 0) |
                    (type.shape == Shape::Portal ? kGroundIsPortal : 0);
  return (type.isBlock() ? 255 : height(type.floor) | height(type.ceiling) << 8) | number << 16 |
         flags << 24;
}

/// In bands, so that no second copy of a large map is ever held.
template <typename TexelOfType>
void writeMap(gl::Texture& texture, const Grid<std::uint8_t>& cells, TexelOfType texelOfType) {
  const int band = 1 + (1 << 16) / cells.width();
  std::vector<decltype(texelOfType(0))> texels(static_cast<size_t>(band) * cells.width());
  for (int y = 0; y < cells.height(); y += band) {
    const int rows = std::min(band, cells.height() - y);
    std::ranges::transform(
        std::span(cells.row(y).data(), static_cast<size_t>(rows) * cells.width()), texels.begin(),
        texelOfType);
    texture.write(texels.data(), {cells.width(), rows}, {0, y, 0});
  }
}

}  // namespace

MapTextures::MapTextures(const Level& level, MaterialTextures& materials)
    : level_(&level),
      map_({"the map", gl::kRgba8, level.cells.size()}),
      panels_({"the panels", gl::kRgba32Float, {kRowTexels, 1}}) {
  if (level.hasThinWalls()) {
    edges_.emplace(gl::TextureSpec{"the walls' colours", gl::kRgba8, level.cells.size(), 2});
    for (int layer = 0; layer < 2; ++layer) edges_->write(level.edgeColours[layer], {0, 0, layer});
  }
  const PanelTable table(level, materials);
  for (size_t index = 0; index < level.palette.size(); ++index) {
    const auto type = static_cast<std::uint8_t>(index);
    ofType_.push_back(texelsOf(type, table.firstOfType(type)));
  }
  const std::span<const Texels> ofType = ofType_;
  writeMap(map_, level.cells, [ofType](std::uint8_t type) { return ofType[type].first; });
  if (!level.isTerrain()) return;
  writeMap(ground_.emplace(gl::TextureSpec{"the map", gl::kR32Unsigned, level.cells.size()}),
           level.cells, [ofType](std::uint8_t type) { return ofType[type].second; });
}

MapTextures::Texels MapTextures::texelsOf(std::uint8_t type, int firstPanel,
                                          std::span<const Panel> added) const {
  const CellType& cell = level_->palette[type];
  int flags = (cell.isBlock() ? kCellIsBlock : 0) | (cell.hasSky ? kCellHasSky : 0) |
              (cell.shape == Shape::Outside ? kCellIsOutside : 0);
  for (int side = 0; side < 4; ++side)
    flags |= cell.hasThinWall(side) ? kCellThinWall << (side ^ 2) : 0;
  return {{type, flags, firstPanel & 0xFF, firstPanel >> 8}, groundTexelOf(type, cell, added)};
}

void MapTextures::update(const View& view, MaterialTextures& materials) {
  PanelTable table(*level_, materials);
  CellMap<Texels> changed;
  for (const auto& [cell, change] : view.scene.changes()) {
    const int first = table.add(change, view.pose.position - glm::dvec2(cell));
    changed.emplace_hint(changed.end(), cell, texelsOf(change.type, first, change.panels));
  }
  std::vector<glm::vec4> texels = table.finish();
  sendCells(std::move(changed));

  const int rows = static_cast<int>(texels.size()) / kRowTexels;
  if (texels == sentPanels_) return;
  if (rows > panels_.size().y)
    panels_ =
        gl::Texture({"the panels", gl::kRgba32Float, {kRowTexels, std::bit_ceil<unsigned>(rows)}});
  panels_.write(texels.data(), {kRowTexels, rows}, {0, 0, 0});
  sentPanels_ = std::move(texels);
}

void MapTextures::sendCells(CellMap<Texels> changed) {
  std::vector<std::pair<glm::ivec2, Texels>> differences;
  std::ranges::set_symmetric_difference(
      sentCells_, changed, std::back_inserter(differences), [](const auto& a, const auto& b) {
        const auto key = [](const auto& entry) {
          return std::tuple(entry.first.y, entry.first.x,
                            std::bit_cast<std::uint32_t>(entry.second.first), entry.second.second);
        };
        return key(a) < key(b);
      });
  sentCells_ = std::move(changed);
  const auto cells = differences | std::views::keys | std::ranges::to<std::vector>();
  const auto texelsAt = [&](glm::ivec2 cell) {
    const auto change = sentCells_.find(cell);
    return change == sentCells_.end() ? ofType_[level_->cells[cell]] : change->second;
  };
  writeCells(map_, cells, [&](glm::ivec2 cell) { return texelsAt(cell).first; });
  if (ground_) writeCells(*ground_, cells, [&](glm::ivec2 cell) { return texelsAt(cell).second; });
}

void MapTextures::bind(const gl::Program& program) const {
  bindTo(program, "uMap", Unit::Map, map_);
  bindTo(program, "uPanels", Unit::Panels, panels_);
  if (ground_) bindTo(program, "uGround", Unit::Ground, *ground_);
  // Even unused, it may not share unit 0 with a sampler of another type.
  program.set("uEdges", static_cast<int>(Unit::Edges));
  if (edges_) edges_->bind(static_cast<int>(Unit::Edges));
}

}  // namespace cub::gpu
