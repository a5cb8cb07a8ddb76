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
  program.set("uTime", static_cast<float>(view.time));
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
  if (level.lighting) lights_.emplace(level, *level.lighting);
}

void Renderer::compile(Shaders& shaders, Look look) const {
  for (const Pass pass : {Pass::Panels, Pass::Blocks, Pass::Walls, Pass::Open, Pass::Top}) {
    shaders.use(variantOf(defines_, {.look = look}, Output::Picture, pass));
  }
}

void Renderer::draw(const View& view, Output output, glm::ivec2 corner) {
  TilePlan plan = accelerated_ && !view.top ? planTiles(*level_, field_, view)
                                            : TilePlan{{{{0, 0}, view.size}}};
  if (std::exchange(wantsGeneralVariant_, false)) {
    for (std::vector<Tile>* tiles : {&plan.blocksOnly, &plan.wallsOnly, &plan.open}) {
      std::ranges::copy(std::exchange(*tiles, {}), std::back_inserter(plan.walked));
    }
  }
  drawTiles(plan, view, output, corner);
}

void Renderer::drawTiles(const TilePlan& plan, const View& view, Output output, glm::ivec2 corner) {
  materials_.update(view);
  map_.update(view.scene, materials_);
  if (lights_) lights_->update(view.time);
  glViewport(corner.x, corner.y, view.size.x, view.size.y);
  for (const auto& [pass, tiles] : {std::pair{Pass::Open, &plan.open},
                                    {Pass::Walls, &plan.wallsOnly},
                                    {Pass::Blocks, &plan.blocksOnly},
                                    {view.top ? Pass::Top : Pass::Panels, &plan.walked}}) {
    if (tiles->empty()) continue;
    const gl::Program& program = shaders_->use(variantOf(defines_, view, output, pass));
    if (view.top) setTop(program, view, *view.top);
    map_.bind(program);
    materials_.bind(program);
    if (lights_) lights_->bind(program, view.flash);
    setCamera(program, *level_, view, corner);
    mesh_.draw(*tiles, view.size);
  }
}

void Renderer::setTop(const gl::Program& program, const View& view, const TopView& top) {
  program.set("uTop.cell", cellOf(top.centre));
  program.set("uTop.within", glm::vec2(glm::fract(top.centre)));
  program.set("uTop.pixel", static_cast<float>(1 / top.scale));
  program.set("uSight.ahead", glm::vec2(forwardOf(view.pose.heading)));
  program.set("uSight.spread", static_cast<float>(top.sightSpread));
  sight_.write(top.sight.data(), {kSightRays, 1}, {0, 0, 0});
  bindTo(program, "uSightDepths", Unit::Sight, sight_);
}

const gl::Canvas& Renderer::drawOffScreen(const View& view, Output output,
                                          std::optional<glm::ivec2> onlyPixel) {
  if (canvases_.contains(output) && canvases_.at(output).size() != view.size)
    canvases_.erase(output);
  const gl::Format format = output == Output::HitRecords ? gl::kRgba32Signed : gl::kRgba8;
  const gl::Canvas& canvas = canvases_.try_emplace(output, view.size, format).first->second;
  canvas.clear();
  if (onlyPixel) {
    const glm::ivec2 low(onlyPixel->x, view.size.y - 1 - onlyPixel->y);
    drawTiles({{{low, low + 1}}}, view, output, {0, 0});
  } else {
    draw(view, output);
  }
  return canvas;
}

Image Renderer::render(const View& view) {
  return drawOffScreen(view, Output::Picture).read<Rgba>();
}

Grid<HitRecord> Renderer::recordHits(const View& view) {
  const auto packed = drawOffScreen(view, Output::HitRecords).read<glm::ivec4>();
  Grid<HitRecord> records(view.size);
  std::ranges::transform(packed.values(), records.values().begin(), unpack);
  return records;
}

std::pair<HitRecord, Rgba> Renderer::inspect(const View& view, glm::ivec2 pixel) {
  return {
      unpack(
          drawOffScreen(view, Output::HitRecords, pixel).read<glm::ivec4>(pixel, {1, 1})[{0, 0}]),
      drawOffScreen(view, Output::Picture, pixel).read<Rgba>(pixel, {1, 1})[{0, 0}]};
}

}  // namespace cub::gpu
