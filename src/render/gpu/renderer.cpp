#include "render/gpu/renderer.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/gpu/units.hpp"

namespace cub::gpu {
namespace {

void setCamera(const gl::Program& program, const Level& level, const View& view,
               glm::ivec2 corner) {
  const Camera camera(level, view);
  const glm::ivec2 cell = cellOf(camera.eye);
  program.set("uFrame.eyeCell", cell);
  program.set("uFrame.eye", glm::vec3(camera.eye - glm::dvec3(cell, 0)));
  program.set("uFrame.centre", glm::vec2(camera.centre) + glm::vec2(corner));
  program.set("uFrame.forward", glm::vec3(camera.forward));
  program.set("uFrame.right", glm::vec3(camera.right));
  program.set("uFrame.up", glm::vec3(camera.up));
  program.set("uFrame.cellSize", glm::vec2(level.cellSize));
  program.set("uFrame.walkScale", std::ldexp(1.0F, kWalkBits - std::ilogb(camera.longestRay())));
  program.set("uFrame.brightness", static_cast<float>(view.brightness));
  program.set("uFrame.haze", static_cast<float>(level.haze()));
  program.set("uFrame.wavePhase", static_cast<float>(view.wavePhase()));
  program.set("uTime", static_cast<float>(view.time));
}

Quad quadOf(const Tile& tile) {
  return {
      tile.low, tile.high, {tile.starts, {tile.planes, tile.panelRange}, {tile.panels, 0, 0, 0}}};
}

HitRecord unpack(glm::ivec4 record) {
  const glm::ivec2 texel(record.w & ((1 << kRecordTexelBits) - 1), record.w >> kRecordTexelBits);
  return {record, std::max(record.z, 0) - 1, texel};
}

}  // namespace

Renderer::Renderer(const Level& level, Shaders& shaders, Look look)
    : level_(&level),
      shaders_(&shaders),
      materials_(level, look),
      map_(level, materials_),
      sight_({"the player's sight", gl::kR32Float, {kSightRays, 1}}),
      field_(level),
      defines_(definesOf(level)) {
  if (!level.lighting) return;
  light_.emplace(level, *level.lighting, map_, materials_, defines_);
  bloomVariants_ = Bloom::variants(defines_);
}

void Renderer::compile(Shaders& shaders, Look look) const {
  for (const View& view : {View{.look = look}, View{.look = look, .top = TopView()}}) {
    for (const Needs needs : variantsOf(view))
      shaders.use(variantOf(defines_, view, Output::Picture, needs));
  }
  if (!light_ || look != Look::Full) return;
  for (const Defines& variant : light_->variants()) shaders.use(variant);
  for (const Defines& variant : bloomVariants_) shaders.use(variant);
  if (level_->haze() > 0) shaders.use(shaftsVariantOf({}));
}

std::vector<Needs> Renderer::variantsOf(const View& view) const {
  return variantsFor(*level_, view.look, view.top.has_value());
}

bool Renderer::needsLight(const View& view, Output output) const {
  return light_ && !view.top && view.look == Look::Full && output != Output::HitRecords;
}

TilePlan Renderer::planFor(const View& view, Output output, Manner manner) const {
  // Even without its tiles, a plan says which light is needed.
  TilePlan plan = manner != Manner::OneTile || needsLight(view, output)
                      ? planTiles(*level_, field_, view)
                      : TilePlan();
  if (manner == Manner::OneTile) plan.tiles = {{Prospect::unproved(kNeedsAll), {0, 0}, view.size}};
  if (manner == Manner::Quickest) return plan;
  const Needs general = variantsOf(view).back();
  for (Tile& tile : plan.tiles) tile.needs = general;
  return plan;
}

void Renderer::draw(const View& view, Output output, glm::ivec2 corner) {
  const bool isHurried = std::exchange(wantsGeneralVariant_, false);
  const Manner tiled = isHurried ? Manner::OneVariant : Manner::Quickest;
  const TilePlan plan = planFor(view, output, accelerated_ ? tiled : Manner::OneTile);
  const bool rehearses =
      std::exchange(hasDrawn_, true) && !isHurried && std::exchange(wantsRehearsal_, false);
  prepare(view, plan, output, rehearses);
  if (output == Output::Picture && view.hasBloom(*level_)) {
    drawWithBloom(plan, view, corner, rehearses);
  } else {
    drawTiles(plan.tiles, view, output, corner, rehearses);
  }
  if (!rehearses || view.top) return;
  drawTiles({}, {.size = view.size, .look = view.look, .top = TopView{.scale = 1}}, Output::Picture,
            corner, true);
}

void Renderer::prepare(const View& view, const TilePlan& plan, Output output, bool rehearses) {
  map_.update(view, materials_);
  materials_.update(view);
  if (view.top) {
    sight_.write(view.top->sight.data(), {kSightRays, 1}, {0, 0, 0});
  } else if (needsLight(view, output)) {
    light_->update(view, plan.rooms, *shaders_, rehearses);
  }
}

void Renderer::drawTiles(std::span<const Tile> tiles, const View& view, Output output,
                         glm::ivec2 corner, bool rehearses) {
  glViewport(corner.x, corner.y, view.size.x, view.size.y);
  for (const Needs needs : variantsOf(view)) {
    std::vector<Quad> quads;
    for (const Tile& tile : tiles) {
      if (tile.needs == needs) quads.push_back(quadOf(tile));
    }
    if (quads.empty() && !rehearses) continue;
    use(variantOf(defines_, view, output, needs), view, corner);
    mesh_.draw(quads, view.size);
  }
}

Defines Renderer::shaftsVariantOf(const View& view) const {
  Defines variant =
      variantOf(defines_, view, Output::HitRecords, kNeedsWalls | kNeedsPlanes | kNeedsPanels);
  variant["LIT"] = 1;
  variant["PASS"] = static_cast<int>(Pass::Shafts);
  return variant;
}

void Renderer::drawWithBloom(const TilePlan& plan, const View& view, glm::ivec2 corner,
                             bool rehearses) {
  std::optional<gl::FramebufferKeeper> keeper(std::in_place);
  if (!bloom_ || bloom_->picture().size() != view.size) bloom_.emplace(view);
  bloom_->picture().bind();
  drawTiles(plan.tiles, view, Output::Picture, {0, 0}, rehearses);
  if (view.hasShafts(*level_)) {
    use(shaftsVariantOf(view), view, {0, 0})
        .set("uBlocks", glm::vec4(view.blockSide(), view.size, 0));
    mesh_.draw(std::array{quadOf({Prospect::unproved(kNeedsAll), {0, 0}, view.blocks()})},
               bloom_->shafts());
  }
  keeper.reset();
  bloom_->draw(*shaders_, bloomVariants_, corner);
}

const gl::Program& Renderer::use(const Defines& variant, const View& view, glm::ivec2 corner) {
  const gl::Program& program = shaders_->use(variant);
  if (view.top) setTop(program, view, *view.top);
  map_.bind(program);
  materials_.bind(program);
  if (light_) light_->bind(program, view.flash);
  setCamera(program, *level_, view, corner);
  return program;
}

void Renderer::setTop(const gl::Program& program, const View& view, const TopView& top) {
  program.set("uFrame.top.cell", cellOf(top.centre));
  program.set("uFrame.top.within", glm::vec2(glm::fract(top.centre)));
  program.set("uFrame.top.pixel", static_cast<float>(1 / top.scale));
  program.set("uFrame.top.ahead", glm::vec2(forwardOf(view.pose.heading)));
  program.set("uFrame.top.spread", static_cast<float>(top.sightSpread));
  program.set("uFrame.top.mapSize", level_->cells.size());
  bindTo(program, "uSightDepths", Unit::Sight, sight_);
}

const gl::Canvas& Renderer::drawOffScreen(const View& view, Output output,
                                          std::optional<glm::ivec2> onlyPixel) {
  if (canvases_.contains(output) && canvases_.at(output).size() != view.size)
    canvases_.erase(output);
  const gl::Format format = output == Output::HitRecords ? gl::kRgba32Signed : gl::kRgba8;
  const gl::Canvas& canvas = canvases_.try_emplace(output, view.size, format).first->second;
  if (bloom_ && output == Output::Picture && !onlyPixel) bloom_->picture().clear();
  canvas.clear();
  if (onlyPixel) {
    const glm::ivec2 low(onlyPixel->x, view.size.y - 1 - onlyPixel->y);
    TilePlan plan = planFor(view, output, Manner::OneTile);
    plan.tiles.front().low = low;
    plan.tiles.front().high = low + 1;
    prepare(view, plan, output, false);
    drawTiles(plan.tiles, view, output, {0, 0}, false);
  } else {
    draw(view, output);
  }
  return canvas;
}

Image Renderer::render(const View& view) {
  return drawOffScreen(view, Output::Picture).read<Rgba>();
}

Drawing Renderer::drawingOf(const View& view) {
  Drawing drawing{render(view), {}, Grid<HitRecord>(view.size)};
  drawing.beforeBloom =
      bloom_ && view.hasBloom(*level_) ? bloom_->picture().read<Rgba>() : drawing.picture;
  const auto packed = drawOffScreen(view, Output::HitRecords).read<glm::ivec4>();
  std::ranges::transform(packed.values(), drawing.hits.values().begin(), unpack);
  return drawing;
}

std::pair<HitRecord, Rgba> Renderer::inspect(const View& view, glm::ivec2 pixel) {
  return {
      unpack(
          drawOffScreen(view, Output::HitRecords, pixel).read<glm::ivec4>(pixel, {1, 1})[{0, 0}]),
      drawOffScreen(view, Output::Picture, pixel).read<Rgba>(pixel, {1, 1})[{0, 0}]};
}

}  // namespace cub::gpu
