#include "render/gl/driver.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "render/gl/headless_context.hpp"
#include "render/gpu/renderer.hpp"
#include "render/still/still_frame.hpp"
#include "support/maps.hpp"
#include "support/process.hpp"
#include "verify/compare/judge.hpp"

namespace cub::test {
namespace {

constexpr int kLeastSide = 1024;

/// A driver that owns to no more than OpenGL 3.3 promises.
struct LeastDriver : Walls {
  LeastDriver() {
    glad_glGetIntegerv = [](GLenum name, GLint* value) {
      if (name == GL_MAX_TEXTURE_SIZE || name == GL_MAX_RECTANGLE_TEXTURE_SIZE) {
        *value = kLeastSide;
      } else if (name == GL_DRAW_FRAMEBUFFER_BINDING) {
        GLfloat bound = 0;
        glGetFloatv(name, &bound);
        *value = static_cast<GLint>(bound);
      } else {
        FAIL("a limit that this driver does not stand in for: ", name);
      }
    };
  }

  gl::HeadlessContext context;
  gpu::Shaders shaders;
};

}  // namespace

TEST_CASE_FIXTURE(LeastDriver,
                  "with the least limits, each bundled map is drawn, unless a sky's mipmaps are "
                  "refused by name") {
  for (const std::string& name : bundledMaps()) {
    CAPTURE(name);
    const Level level = levelOrFailure(loadLevel("builtin:" + name));
    const bool hasSky = std::ranges::any_of(level.palette, &CellType::hasSky);
    if (hasSky) {
      const Diagnostic fault = faultFrom([&] { gpu::Renderer(level, shaders, Look::Full); });
      CHECK(fault.code == "limit-driver");
      CHECK(contains(fault.message, "1024 a side"));
    }
    const Look look = hasSky ? Look::Classic : Look::Full;
    gpu::Renderer renderer(level, shaders, look);
    const View view = viewOf(level, renderer.field(), {{level.start, {96, 54}, {}, look}});
    CHECK(judge(level, view, renderer.drawingOf(view)).verdict.passed());
  }
}

TEST_CASE_FIXTURE(LeastDriver,
                  "with the least limits, a larger map or picture is refused by name") {
  const Level wide = levelOf(kHeader + emptyRows({kLeastSide + 1, 3}));
  CHECK(faultFrom([&] { gpu::Renderer(wide, shaders, Look::Classic); }).code == "limit-driver");
  const Level level = levelOf(kHeader + emptyRows({kLeastSide, 3}));
  gpu::Renderer renderer(level, shaders, Look::Classic);
  CHECK(faultFrom([&] { renderer.render({level.start, {kLeastSide + 1, 8}}); }).code ==
        "limit-driver");
}

TEST_CASE_FIXTURE(Walls, "debug output is silent, until the driver has something to say") {
  for (const char* map : {"builtin:subject.cub", "builtin:5-the-forge.cub", "builtin:slimes.ber",
                          "builtin:maze-8x6"}) {
    const Finished finished = run(
        {"env", "CUB3D_GL_DEBUG=1", program(), "compare", map, "--size", "64x36", "--poses", "14"});
    CHECK(finished.status == 0);
    CHECK_MESSAGE(finished.err.empty(), finished.err);
  }
  copyShaders();
  edit("shaders/top.frag", "void main() {",
       "uniform int uTime;\nvoid main() { if (uTime < 0) discard;");
  const Finished wrong = run({"env", "CUB3D_GL_DEBUG=1", program(), "render", "builtin:garden.ber",
                              "-o", "a.png", "--shaders", "shaders"});
  CHECK(contains(wrong.err, "OpenGL: GL_INVALID_OPERATION"));
}

}  // namespace cub::test
