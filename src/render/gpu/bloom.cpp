#include "render/gpu/bloom.hpp"

#include "render/gpu/units.hpp"
#include "render/gpu/variant.hpp"

namespace cub::gpu {
namespace {

constexpr int kLastPass = 3;

gl::Canvas canvasOfBlocks(const View& view, GLint filter) {
  gl::Canvas canvas({"the bloom", gl::kRgba16Float, view.blocks(), 0, filter});
  canvas.clear();
  return canvas;
}

}  // namespace

Bloom::Bloom(const View& view)
    : side_(view.blockSide()),
      picture_(view.size, gl::kRgba8),
      shafts_(canvasOfBlocks(view, GL_LINEAR)),
      glows_{canvasOfBlocks(view, GL_NEAREST), canvasOfBlocks(view, GL_NEAREST),
             canvasOfBlocks(view, GL_LINEAR)} {}

std::vector<Defines> Bloom::variants(const Defines& levelDefines) {
  std::vector<Defines> variants(kLastPass + 1, variantOf(levelDefines, Pass::Bloom));
  for (int pass = 0; pass <= kLastPass; ++pass) variants[pass]["BLOOM_PASS"] = pass;
  return variants;
}

void Bloom::draw(Shaders& shaders, std::span<const Defines> variants, glm::ivec2 corner) {
  const auto begin = [&](int pass, glm::ivec2 size) {
    const gl::Program& program = shaders.use(variants[pass]);
    bindTo(program, "uPicture", Unit::Picture, picture_.texture());
    bindTo(program, "uShafts", Unit::Shafts, shafts_.texture());
    if (pass > 0) bindTo(program, "uGlow", Unit::Glow, glows_[pass - 1].texture());
    return std::array{Quad{{0, 0}, size, {{{side_, corner, 0}}}}};
  };
  for (int pass = 0; pass < kLastPass; ++pass) {
    const gl::FramebufferKeeper keeper;
    mesh_.draw(begin(pass, shafts_.size()), glows_[pass]);
  }
  glViewport(corner.x, corner.y, picture_.size().x, picture_.size().y);
  mesh_.draw(begin(kLastPass, picture_.size()), picture_.size());
}

}  // namespace cub::gpu
