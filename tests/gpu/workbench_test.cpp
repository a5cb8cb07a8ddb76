#include "live/workbench.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>
#include <malloc.h>

#include "gl/headless_context.hpp"
#include "image/codec.hpp"
#include "support/maps.hpp"
#include "support/process.hpp"

namespace cub::test {
namespace {

struct Files : Walls {
  Files() {
    copyShaders();
    save("map.cub", roomMap());
    pause(0.03);  // Or they would count as saved while being read.
  }
};

struct Live : Files {
  gl::HeadlessContext context;
  Workbench bench{{"map.cub", {}, "shaders", Look::Classic},
                  loadLevel("map.cub"),
                  std::chrono::system_clock::now()};
  std::string original = readFile("shaders/shade.glsl");

  std::string paintedRed(int red) const {
    return replaced(original, "return colour;", fmt::format("return vec3({} / 255.0, 0, 0);", red));
  }
  Image picture() {
    return bench.renderer()->render({bench.level().start, {16, 16}, {}, Look::Classic});
  }
  bool showsRed(int red) {
    return eventually([&] { return bench.poll().shaders && picture()[{0, 0}].r == red; });
  }
  bool faults() {
    return eventually([&] { return bench.poll().faultsChanged && !bench.faults().empty(); });
  }
};

int countGlObjects() {
  int count = 0;
  for (GLuint name = 1; name < 20'000; ++name) {
    count += glIsTexture(name) + glIsBuffer(name) + glIsVertexArray(name) + glIsFramebuffer(name) +
             glIsProgram(name) + glIsShader(name);
  }
  return count;
}

}  // namespace

TEST_CASE_FIXTURE(Live, "every way of saving an include works, again and again") {
  const fs::path file = "shaders/shade.glsl";
  for (int red = 100; red < 112;) {
    save(file, paintedRed(++red));
    REQUIRE(showsRed(red));
    save("draft", paintedRed(++red));
    fs::rename("draft", file);
    REQUIRE(showsRed(red));
    fs::remove(file);
    CHECK_FALSE(bench.poll().faultsChanged);
    save(file, paintedRed(++red));
    REQUIRE(showsRed(red));
    save(file, "");
    CHECK_FALSE(bench.poll().faultsChanged);
    save(file, "\xEF\xBB\xBF" + replacedAll(paintedRed(++red), '\n', "\r\n"));
    REQUIRE(showsRed(red));
    save(file, paintedRed(++red));
    const auto time = fs::last_write_time(file);
    REQUIRE(showsRed(red));
    save(file, paintedRed(++red));  // The same size, and now the same time.
    fs::last_write_time(file, time);
    REQUIRE(showsRed(red));
  }
}

TEST_CASE_FIXTURE(Live,
                  "a broken shader leaves the last good one running, and names its true line") {
  const Image before = picture();
  save("shaders/shade.glsl", "#include \"extra.glsl\"\n" + paintedRed(50));
  REQUIRE(faults());
  CHECK(bench.faults()[0].code == "shader-include-missing");
  save("shaders/extra.glsl", "// one\n// two\nfloat f() { return nonsense; }\n");
  REQUIRE(faults());
  CHECK(describe(bench.faults()[0]).starts_with("shaders/extra.glsl:3:20: "));
  CHECK(picture() == before);
  save("shaders/extra.glsl", "// mended\n");
  CHECK(showsRed(50));
  CHECK(bench.faults().empty());
}

TEST_CASE_FIXTURE(Live, "the map and its images are watched, even one that is not there yet") {
  const auto reloads = [&] { return eventually([&] { return bench.poll().level; }); };
  save("north.png", encodePng(labelledImage({2, 2}, 150)));
  REQUIRE(reloads());
  CHECK(picture()[{8, 8}].b == 150);
  edit("map.cub", "north.png", "later.png");
  REQUIRE(faults());
  CHECK(picture()[{8, 8}].b == 150);
  save("later.png", encodePng(labelledImage({2, 2}, 160)));
  REQUIRE(reloads());
  CHECK(picture()[{8, 8}].b == 160);
}

TEST_CASE_FIXTURE(Live, "only what changed is compiled again") {
  const int compilations = bench.shaders().compilations();
  CHECK_FALSE(bench.reload(false, true).level);
  edit("map.cub", "10001", "11001");
  CHECK(bench.reload(false, true).level);
  CHECK(bench.shaders().compilations() == compilations);
  save("shaders/shade.glsl", original);
  CHECK(bench.reload(true, false).shaders);
  CHECK(bench.shaders().compilations() == 0);
}

TEST_CASE_FIXTURE(Live,
                  "an added uniform becomes a tweak, which outlives a reload but not a new value") {
  save("shaders/shade.glsl", "uniform float uGlow = 0.2;  // 0..3\n" +
                                 replaced(original, "return colour;", "return vec3(uGlow);"));
  REQUIRE(showsRed(51));
  REQUIRE(bench.shaders().tweaks().size() == 1);
  CHECK(bench.shaders().tweaks().at("uGlow").range == glm::vec2(0, 3));
  bench.shaders().tweaks().at("uGlow").value.x = 0.4F;
  edit("shaders/shade.glsl", "vec3(uGlow)", "vec3(uGlow, 0, 0)");
  CHECK(showsRed(102));
  edit("shaders/shade.glsl", "0.2;", "0.6;");
  CHECK(showsRed(153));
}

TEST_CASE_FIXTURE(Live, "a thousand reloads leak no memory and no GL objects") {
  const auto reload = [&](int times) {
    for (int i = 0; i < times; ++i) {
      save("shaders/shade.glsl", i % 10 == 3 ? "broken" : paintedRed(i / 5 % 2));
      save("map.cub", replaced(roomMap(), "10001", i % 2 == 0 ? "11001" : "10011"));
      REQUIRE(bench.reload(true, true).level);
      if (i % 10 == 9) picture();
    }
    return std::pair(countGlObjects(), mallinfo2().uordblks);
  };
  const auto [objectsBefore, bytesBefore] = reload(50);
  const auto [objectsAfter, bytesAfter] = reload(1000);
  CHECK(objectsAfter == objectsBefore);
  CHECK(bytesAfter < bytesBefore + 200'000);
}

}  // namespace cub::test
