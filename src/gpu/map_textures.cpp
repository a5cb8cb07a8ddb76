#include "gpu/map_textures.hpp"

#include <algorithm>

#include "gpu/units.hpp"

namespace cub::gpu {
namespace {

constexpr int kRowTexels = kPanelsInRow * kTexelsInPanel;
constexpr int kMostPanels = 1 << 16;

/// Adds a list of panels that leads on to the list `rest`.
void append(std::vector<glm::vec4>& texels, std::span<const Panel> panels, int rest,
            const MaterialTextures& materials) {
  for (const Panel& panel : panels) {
    const size_t following = texels.size() / kTexelsInPanel + 1;
    texels.emplace_back(panel.centre, panel.along);
    texels.emplace_back(panel.width, panel.bottom, panel.top,
                        &panel == &panels.back() ? rest : following);
    texels.push_back(materials.placeOf(panel.material));
    texels.emplace_back(panel.glow, panel.isGlass, 0, 0);
  }
}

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

MapTextures::MapTextures(const Level& level)
    : level_(&level),
      map_({"the map", gl::kRgba8, level.cells.size()}),
      panels_({"the panels", gl::kRgba32Float, {kRowTexels, 1}}) {
  if (level.hasThinWalls()) {
    edges_.emplace(gl::TextureSpec{"the walls' colours", gl::kRgba8, level.cells.size(), 2});
    for (int layer = 0; layer < 2; ++layer) edges_->write(level.edgeColours[layer], {0, 0, layer});
  }
  std::array<Rgba, kMostCellTypes> mapTexels{};
  std::array<Rgba, kMostCellTypes> groundTexels{};
  int panels = 1;
  for (const CellType& type : level.palette) {
    const auto index = static_cast<std::uint8_t>(firstPanelOfType_.size());
    std::tie(mapTexels[index], groundTexels[index]) =
        texelsOf(index, firstPanelOfType_.emplace_back(type.panels.empty() ? 0 : panels));
    panels += static_cast<int>(type.panels.size());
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
  // Panel 0 stands for none. Shaders may still read it, so it is a harmless one.
  std::vector<glm::vec4> texels;
  append(texels, std::array{Panel{}}, 0, materials);
  for (const CellType& type : level_->palette) append(texels, type.panels, 0, materials);

  CellMap<Texels> changed;
  for (const auto& [cell, change] : scene.changes()) {
    const int added = static_cast<int>(texels.size()) / kTexelsInPanel;
    const int ofType = firstPanelOfType_[change.type];
    append(texels, change.panels, ofType, materials);
    changed.emplace_hint(
        changed.end(), cell,
        texelsOf(change.type, change.panels.empty() ? ofType : added, change.panels));
  }
  if (texels.size() > size_t{kMostPanels} * kTexelsInPanel) {
    throw Failure({"limit-moving-things",
                   "more things are in motion than the limit of 65536 panels", "use fewer"});
  }
  sendCells(std::move(changed));

  const int rows = static_cast<int>(texels.size() + kRowTexels - 1) / kRowTexels;
  texels.resize(static_cast<size_t>(rows) * kRowTexels);
  if (texels == sentPanels_) return;
  if (rows > panels_.size().y)
    panels_ = gl::Texture({"the panels", gl::kRgba32Float, {kRowTexels, 2 * rows}});
  panels_.write(texels.data(), {kRowTexels, rows}, {0, 0, 0});
  sentPanels_ = std::move(texels);
}

void MapTextures::sendCells(CellMap<Texels> changed) {
  const auto send = [&](glm::ivec2 cell, const Texels& texels) {
    map_.write(&texels.first, {1, 1}, {cell, 0});
    if (ground_) ground_->write(&texels.second, {1, 1}, {cell, 0});
  };
  for (const auto& [cell, texel] : sentCells_) {
    const std::uint8_t type = level_->cells[cell];
    if (!changed.contains(cell)) send(cell, texelsOf(type, firstPanelOfType_[type]));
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
  if (edges_) bindTo(program, "uEdges", Unit::Edges, *edges_);
}

}  // namespace cub::gpu
