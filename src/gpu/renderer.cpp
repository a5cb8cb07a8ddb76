#include "gpu/renderer.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace cub::gpu {
namespace {

void setCamera(const gl::Program& program, const View& view) {
  const Camera camera(view);
  const glm::ivec2 cell = cellOf(camera.eye);
  program.set("uFrame.eyeCell", cell);
  program.set("uFrame.eye", glm::vec3(camera.eye - glm::dvec3(cell, 0)));
  program.set("uFrame.centre", glm::vec2(camera.centre));
  program.set("uFrame.forward", glm::vec3(camera.forward));
  program.set("uFrame.right", glm::vec3(camera.right));
  program.set("uFrame.up", glm::vec3(camera.up));
  const double longestRay = glm::length(camera.rayThrough({0, 0}));
  program.set("uFrame.walkScale", std::ldexp(1.0F, 27 - std::ilogb(longestRay)));
  program.set("uTime", static_cast<float>(view.time));
}

HitRecord unpack(glm::ivec4 record) {
  const glm::ivec2 texel(record.w & ((1 << kRecordTexelBits) - 1), record.w >> kRecordTexelBits);
  return {record, std::max(record.z, 0) - 1, texel};
}

}  // namespace

Renderer::Renderer(const Level& level, Shaders& shaders)
    : shaders_(&shaders), textures_(level), field_(level), defines_(definesOf(level)) {}

void Renderer::compile(Shaders& shaders, Look look) const {
  for (const bool open : {false, true})
    shaders.use(variantOf(defines_, look, Output::Picture, open));
}

void Renderer::draw(const View& view, Output output) {
  drawTiles(accelerated_ ? planTiles(field_, view) : TilePlan{{{{0, 0}, view.size}}}, view, output);
}

void Renderer::drawTiles(const TilePlan& plan, const View& view, Output output) {
  textures_.animate(view.time);
  glViewport(0, 0, view.size.x, view.size.y);
  for (const bool open : {true, false}) {
    const gl::Program& program = shaders_->use(variantOf(defines_, view.look, output, open));
    textures_.bind(program);
    setCamera(program, view);
    mesh_.draw(open ? plan.open : plan.walked, view.size);
  }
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
    drawTiles({{{low, low + 1}}}, view, output);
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
