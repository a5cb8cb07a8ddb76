#include "app/hot_reload/hot_reloader.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <malloc.h>

#include <utility>

#include "core/image/codec.hpp"
#include "render/gl/headless_context.hpp"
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
  std::unique_ptr<HotReloader> owner{new HotReloader({"map.cub", {}, "shaders", Look::Classic},
                                                     loadLevel("map.cub"),
                                                     std::chrono::system_clock::now())};
  HotReloader& reloader = *owner;
  std::string original = readFile("shaders/shading/shade.glsl");

  std::string paintedRed(int red) const {
    return replaced(original, "return colour;", fmt::format("return vec3({} / 255.0, 0, 0);", red));
  }
  Image picture() {
    return reloader.renderer()->render({reloader.level().start, {16, 16}, {}, Look::Classic});
  }
  bool showsRed(int red) {
    return eventually(
        [&] { return reloader.poll().shaders && std::cmp_equal(picture()[{0, 0}].r, red); });
  }
  bool faults() {
    return eventually([&] { return reloader.poll().faultsChanged && !reloader.faults().empty(); });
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
  const fs::path file = "shaders/shading/shade.glsl";
  for (int red = 100; red < 112;) {
    save(file, paintedRed(++red));
    REQUIRE(showsRed(red));
    save("draft", paintedRed(++red));
    fs::rename("draft", file);
    REQUIRE(showsRed(red));
    fs::remove(file);
    CHECK_FALSE(reloader.poll().faultsChanged);
    save(file, paintedRed(++red));
    REQUIRE(showsRed(red));
    save(file, "");
    CHECK_FALSE(reloader.poll().faultsChanged);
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
  save("shaders/shading/shade.glsl", "#include \"extra.glsl\"\n" + paintedRed(50));
  REQUIRE(faults());
  CHECK(reloader.faults()[0].code == "shader-include-missing");
  save("shaders/shading/extra.glsl", "// one\n// two\nfloat f() { return nonsense; }\n");
  REQUIRE(faults());
  CHECK(describe(reloader.faults()[0]).starts_with("shaders/shading/extra.glsl:3:20: "));
  CHECK(picture() == before);
  save("shaders/shading/extra.glsl", "// mended\n");
  CHECK(showsRed(50));
  CHECK(reloader.faults().empty());
}

TEST_CASE_FIXTURE(Live, "the map and its images are watched, even one that is not there yet") {
  const auto reloads = [&] { return eventually([&] { return reloader.poll().level; }); };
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
  const int compilations = reloader.shaders().compilations();
  CHECK_FALSE(reloader.reload(false, true).level);
  edit("map.cub", "10001", "11001");
  CHECK(reloader.reload(false, true).level);
  CHECK(reloader.shaders().compilations() == compilations);
  save("shaders/shading/shade.glsl", original);
  CHECK(reloader.reload(true, false).shaders);
  CHECK(reloader.shaders().compilations() == 0);
}

TEST_CASE_FIXTURE(Live,
                  "an added uniform becomes a tweak, which outlives a reload but not a new value") {
  save("shaders/shading/shade.glsl",
       "uniform float uGlow = 0.2;  // 0..3\n" +
           replaced(original, "return colour;", "return vec3(uGlow);"));
  REQUIRE(showsRed(51));
  REQUIRE(reloader.shaders().tweaks().size() == 1);
  CHECK(reloader.shaders().tweaks().at("uGlow").range == glm::vec2(0, 3));
  reloader.shaders().tweaks().at("uGlow").value.x = 0.4F;
  edit("shaders/shading/shade.glsl", "vec3(uGlow)", "vec3(uGlow, 0, 0)");
  CHECK(showsRed(102));
  edit("shaders/shading/shade.glsl", "0.2;", "0.6;");
  CHECK(showsRed(153));
}

TEST_CASE("a thousand reloads leak no memory and no GL objects") {
  // A driver may keep a little for each object that it has ever named, until its context goes. So
  // the heap is weighed for what the reloader holds, and for what outlasts the context.
  struct Use {
    int objects;
    std::int64_t held;
    std::int64_t lost;
  };
  const auto heap = [] { return static_cast<std::int64_t>(mallinfo2().uordblks); };
  const auto useAfter = [&](int times) {
    Use use{};
    {
      Live live;
      for (int i = 0; i < times; ++i) {
        save("shaders/shading/shade.glsl", i % 10 == 3 ? "broken" : live.paintedRed(i / 5 % 2));
        save("map.cub", replaced(roomMap(), "10001", i % 2 == 0 ? "11001" : "10011"));
        REQUIRE(live.reloader.reload(true, true).level);
        if (i % 10 == 9) live.picture();
      }
      use.objects = countGlObjects();
      use.held = heap();
      live.owner.reset();
      use.held -= heap();
    }
    use.lost = heap();
    return use;
  };
  useAfter(50);  // The driver's first context leaves more behind.
  const Use few = useAfter(50);
  const Use many = useAfter(1000);
  CHECK(many.objects == few.objects);
  CHECK(many.held < few.held + 200'000);
  CHECK(many.lost < few.lost + 200'000);
}

}  // namespace cub::test
