#include "render/gpu/map_textures.hpp"

#include <algorithm>
#include <bit>

#include "render/gpu/units.hpp"

namespace cub::gpu {
namespace {

constexpr int kRowTexels = PanelTable::kRowTexels;

Rgba groundTexelOf(const CellType& type, std::span<const Panel> added) {
  const auto height = [](double z) { return (z - kLowestHeight) * kHeightSteps; };
  int flags = (type.hasSky ? kGroundHasSky : 0) |
              (type.panels.empty() && added.empty() ? 0 : kGroundHasPanels);
  double open = 0;
  for (const std::span<const Panel> panels : {added, std::span(type.panels)}) {
    const auto leaf = std::ranges::find_if(panels, &Panel::isLeaf);
    if (leaf == panels.end()) continue;
    flags |= kGroundHasLeaf | (leaf->along.x != 0 ? kGroundLeafAlongX : 0) |
             (leaf->along.x + leaf->along.y < 0 ? kGroundLeafBackward : 0);
    open = std::abs(leaf->centre.x + leaf->centre.y - 1);
  }
  return {type.isBlock() ? 255 : height(type.floor), height(type.ceiling), open * kLeafSteps,
          flags};
}

/// In bands, so that no second copy of a large map is ever held.
void writeCells(gl::Texture& texture, const Grid<std::uint8_t>& cells,
                std::span<const Rgba> texelOfType) {
  const int band = 1 + (1 << 16) / cells.width();
  std::vector<Rgba> texels(static_cast<size_t>(band) * cells.width());
  for (int y = 0; y < cells.height(); y += band) {
    const int rows = std::min(band, cells.height() - y);
    std::ranges::transform(
        std::span(cells.row(y).data(), static_cast<size_t>(rows) * cells.width()), texels.begin(),
        [&](std::uint8_t type) { return texelOfType[type]; });
    texture.write(texels.data(), {cells.width(), rows}, {0, y, 0});
  }
}

}  // namespace

MapTextures::MapTextures(const Level& level, const MaterialTextures& materials)
    : level_(&level),
      map_({"the map", gl::kRgba8, level.cells.size()}),
      panels_({"the panels", gl::kRgba32Float, {kRowTexels, 1}}) {
  if (level.hasThinWalls()) {
    edges_.emplace(gl::TextureSpec{"the walls' colours", gl::kRgba8, level.cells.size(), 2});
    for (int layer = 0; layer < 2; ++layer) edges_->write(level.edgeColours[layer], {0, 0, layer});
  }
  std::array<Rgba, kMostCellTypes> mapTexels{};
  std::array<Rgba, kMostCellTypes> groundTexels{};
  const PanelTable table(level, materials);
  for (size_t index = 0; index < level.palette.size(); ++index) {
    const auto type = static_cast<std::uint8_t>(index);
    std::tie(mapTexels[type], groundTexels[type]) = texelsOf(type, table.firstOfType(type));
  }
  writeCells(map_, level.cells, mapTexels);
  if (level.isTerrain())
    writeCells(ground_.emplace(gl::TextureSpec{"the map", gl::kRgba8, level.cells.size()}),
               level.cells, groundTexels);
}

MapTextures::Texels MapTextures::texelsOf(std::uint8_t type, int firstPanel,
                                          std::span<const Panel> added) const {
  const CellType& cell = level_->palette[type];
  int flags = (cell.isBlock() ? kCellIsBlock : 0) | (firstPanel != 0 ? kCellHasPanels : 0) |
              (cell.hasSky ? kCellHasSky : 0) | (cell.shape == Shape::Outside ? kCellIsOutside : 0);
  for (int side = 0; side < 4; ++side)
    flags |= cell.hasThinWall(side) ? kCellThinWall << (side ^ 2) : 0;
  return {{type, flags, firstPanel & 0xFF, firstPanel >> 8}, groundTexelOf(cell, added)};
}

void MapTextures::update(const Scene& scene, const MaterialTextures& materials) {
  PanelTable table(*level_, materials);
  CellMap<Texels> changed;
  for (const auto& [cell, change] : scene.changes()) {
    const int first = table.add(change.panels, table.firstOfType(change.type));
    changed.emplace_hint(changed.end(), cell, texelsOf(change.type, first, change.panels));
  }
  std::vector<glm::vec4> texels = table.finish();
  sendCells(std::move(changed), table);

  const int rows = static_cast<int>(texels.size()) / kRowTexels;
  if (texels == sentPanels_) return;
  if (rows > panels_.size().y)
    panels_ =
        gl::Texture({"the panels", gl::kRgba32Float, {kRowTexels, std::bit_ceil<unsigned>(rows)}});
  panels_.write(texels.data(), {kRowTexels, rows}, {0, 0, 0});
  sentPanels_ = std::move(texels);
}

void MapTextures::sendCells(CellMap<Texels> changed, const PanelTable& table) {
  const auto send = [&](glm::ivec2 cell, const Texels& texels) {
    map_.write(&texels.first, {1, 1}, {cell, 0});
    if (ground_) ground_->write(&texels.second, {1, 1}, {cell, 0});
  };
  for (const auto& [cell, texel] : sentCells_) {
    const std::uint8_t type = level_->cells[cell];
    if (!changed.contains(cell)) send(cell, texelsOf(type, table.firstOfType(type)));
  }
  for (const auto& [cell, texel] : changed) {
    const auto sent = sentCells_.find(cell);
    if (sent == sentCells_.end() || sent->second != texel) send(cell, texel);
  }
  sentCells_ = std::move(changed);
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
