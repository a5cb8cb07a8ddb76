#include "render/gpu/renderer.hpp"

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include "core/image/codec.hpp"
#include "game/replay/script.hpp"
#include "game/simulation/billboards.hpp"
#include "game/simulation/game.hpp"
#include "render/gl/headless_context.hpp"
#include "support/goldens.hpp"
#include "support/maps.hpp"
#include "verify/compare/judge.hpp"
#include "verify/compare/sweep.hpp"
#include "world/generate/writers.hpp"

namespace cub::test {
namespace {

struct Gpu : Walls {
  gl::HeadlessContext context;
  gpu::Shaders shaders;

  /// Holds the GPU against the reference, and against itself without acceleration.
  void checkSweep(const Level& level, const View& first, int poses) {
    gpu::Renderer renderer(level, shaders, first.look);
    Sweep sweep(level, {first}, level.cells.width());
    while (poses-- > 0) {
      const View view = viewOf(level, renderer.field(), sweep.next().frame);
      CAPTURE(poseArgument(view.pose));
      renderer.accelerate(true);
      const Drawing drawing = renderer.drawingOf(view);
      const Verdict verdict = judge(level, view, drawing).verdict;
      INFO((verdict.examples.empty() ? ""
                                     : describe(verdict.examples[0].gpu) + " against " +
                                           describe(verdict.examples[0].reference)));
      CHECK(verdict.unexplained == 0);
      renderer.accelerate(false);
      CHECK(renderer.drawingOf(view) == drawing);
    }
  }

  void checkSweep(const std::string& text, int poses = 14, Look look = Look::Classic) {
    const Level level = levelOf(text);
    checkSweep(level, {level.start, {240, 136}, {}, look}, poses);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Gpu, "the GPU draws each golden picture") {
  for (const Golden& golden : goldens()) {
    CAPTURE(golden.picture.string());
    gpu::Renderer renderer(golden.level, shaders, golden.view.look);
    const Comparison comparison = judge(golden.level, golden.view, renderer.drawingOf(golden.view));
    CHECK(comparison.reference == loadImage(golden.picture));
    CHECK(comparison.verdict.passed());
  }
}

TEST_CASE_FIXTURE(Gpu, "a fight matches: every side and pose, missiles, sparks and the flash") {
  const Level level = levelOrFailure(loadLevel("builtin:2-hall-of-mirrors.cub"));
  gpu::Renderer renderer(level, shaders, Look::Full);
  Game game = startGame(level);
  int shots = 0;
  for (const Held& held :
       parseScript("", readFile(SOURCE_FOLDER "/maps/2-hall-of-mirrors.replay"))) {
    runScript(game, level, {held});
    if (!held.input.fire || ++shots % 3 != 0) continue;
    View view{game.player.pose,         {160, 90}, {}, Look::Full, game.secondsSince(0),
              sceneOf(game, level, 0.5)};
    view.flash = flashOf(game, 0.5);
    REQUIRE(view.flash > 0.5);
    CHECK(judge(level, view, renderer.drawingOf(view)).verdict.passed());
  }
  CHECK(shots > 12);
}

TEST_CASE_FIXTURE(Gpu, "random maps match from hard poses") {
  Random random(1);
  for (const double clutter : {0.0, 0.003, 0.03, 0.15, 0.3, 0.5}) {
    checkSweep(kHeader + randomRows(random, {3 + random.below(80), 3 + random.below(80)}, clutter),
               21);
  }
}

TEST_CASE_FIXTURE(Gpu, "the far ends of the longest maps match") {
  Random random(2);
  checkSweep(kHeader + randomRows(random, {96, 10'097}, 0.01));
  checkSweep(kHeader + emptyRows({16'384, 3}));
}

TEST_CASE_FIXTURE(Gpu, "4K matches on a large map") {
  Random random(4);
  const Level level = levelOf(kHeader + randomRows(random, {1000, 1000}, 0.02));
  checkSweep(level, {level.start, {3839, 2161}, {}, Look::Classic}, 1);
}

TEST_CASE_FIXTURE(Gpu, "images from one texel to very large, animated and on the floor, match") {
  save("dot.png", encodePng(labelledImage({1, 1}, 77)));
  save("large.png", encodePng(labelledImage({1600, 1203}, 99)));
  checkSweep(
      "NO dot.png\nSO large.png\nWE north.png east.png south.png\nEA west.png\nF east.png\nC "
      "west.png\n" +
          emptyRows({7, 6}),
      21);
}

TEST_CASE_FIXTURE(Gpu, "long thin images match, and take little more room than their texels") {
  save("wide.png", encodePng(labelledImage({4096, 1}, 1)));
  save("strip.png", encodePng(labelledImage({201, 5}, 2)));
  save("tall.png", encodePng(labelledImage({3, 4096}, 3)));
  const std::string map =
      "NO wide.png\nSO strip.png\nWE tall.png\nEA west.png\nF strip.png\nC wide.png\n" +
      emptyRows({9, 8});
  for (const Look look : {Look::Classic, Look::Full}) {
    checkSweep(map, 8, look);
    const glm::ivec2 layer = gpu::Atlas(levelOf(map), look).texture().size();
    CHECK(layer.x * layer.y < 40 * 4096);
  }
}

TEST_CASE_FIXTURE(Gpu, "doors, secrets, sprites, skies and fog match in both looks") {
  Random random(6);
  const std::string legend =
      "S builtin:shrub\nlevel fog=90,100,110 fog-distance=9\ncell g floor floor=builtin:water "
      "frames=8 sky=builtin:sky\n"
      "cell B wall image=\"north.png east.png\" south=9,99,199\ncell ? secret image=south.png\n"
      "cell + door image=builtin:column\ncell t sprite image=builtin:brazier frames=6 size=0.7 "
      "lift=0.2\n";
  for (const Look look : {Look::Classic, Look::Full}) {
    checkSweep(kHeader + legend + randomRows(random, {14, 12}, 0.6, "1Bggg?D+2t"), 53, look);
    checkSweep(kHeader + legend + randomRows(random, {60, 50}, 0.05, "1BD?2t"), 27, look);
    checkSweep(kHeader + randomRows(random, {12, 12}, 0.3, "11D"), 27, look);
    checkSweep(kHeader + randomRows(random, {30, 30}, 0.1), 14, look);
  }
}

TEST_CASE_FIXTURE(Gpu, "heights, lights, glass, mirrors and portals match in any mixture") {
  Random random(7);
  const std::string terrain =
      "cell a floor height=0.25 polish=0.4\ncell h floor roof=2.5 sky=builtin:sky\ncell p floor "
      "height=-0.5 roof=0.75\n"
      "cell w floor height=0.375 roof=0.75\ncell M mirror\ncell G glass\ncell = grate\ncell ? "
      "secret\ncell P portal\ncell Q portal\n";
  const std::string lights =
      "level sun=255,240,200 sun-heading=100 lamp=90,90,60 fog=20,20,30\ncell o light "
      "light=90,120,255 orbit=0.8 range=4\n"
      "cell t sprite image=builtin:brazier frames=6 size=0.6 glow=1 light=255,150,80 flicker=0.4\n";
  const std::string litHeader = kHeader + terrain + lights;
  const auto withPortals = [&](std::string rows, int width) {
    const auto put = [&](int x, int y, char symbol) { rows[y * (width + 1) + x] = symbol; };
    for (const auto& [wall, way, symbol] : {std::tuple{glm::ivec2(2, 0), 2, 'P'},
                                            {{0, 3}, 1, 'P'},
                                            {{6, 0}, 2, 'Q'},
                                            {{9, 0}, 2, 'Q'}}) {
      put(wall.x, wall.y, symbol);
      put(wall.x + kNeighbours[way].x, wall.y + kNeighbours[way].y, '0');
    }
    return rows;
  };
  for (const Look look : {Look::Classic, Look::Full}) {
    checkSweep(
        kHeader + terrain + withPortals(randomRows(random, {12, 10}, 0.5, "1aahhpwMG=D?"), 12), 40,
        look);
    checkSweep(litHeader + withPortals(randomRows(random, {13, 12}, 0.5, "11aahhhhpwMG=D?ot"), 13),
               40, look);
    checkSweep(litHeader + randomRows(random, {40, 40}, 0.04, "1hMD?ot"), 14, look);
  }
}

TEST_CASE_FIXTURE(Gpu,
                  "light kept along a walkthrough gives the picture that a new renderer draws") {
  for (const char* name : {"3-the-ramparts", "5-the-forge"}) {
    const Level level = levelOrFailure(loadLevel(std::string("builtin:") + name + ".cub"));
    gpu::Renderer kept(level, shaders, Look::Full);
    Game game = startGame(level);
    int inMotion = 0;
    for (const Held& held :
         parseScript("", readFile(SOURCE_FOLDER "/maps/" + std::string(name) + ".replay"))) {
      for (int i = 0; i < held.steps; ++i) {
        step(game, level, held.input);
        if (game.steps % 12 != 0) continue;
        const View view = viewOf(level, kept.field(), {{.size = {96, 54}}}, game);
        const Image picture = kept.render(view);
        const bool moves =
            std::ranges::any_of(game.doors,
                                [](const auto& door) { return door.second.open.now < 1; }) ||
            std::ranges::any_of(game.pushWalls,
                                [](const auto& wall) { return !wall.second.hasArrived(); });
        if (moves ? inMotion++ % 4 != 0 : game.steps % 600 != 0) continue;
        CAPTURE(game.steps);
        CHECK(gpu::Renderer(level, shaders, Look::Full).render(view) == picture);
        CHECK(judge(level, view, kept.drawingOf(view)).verdict.passed());
      }
    }
    CHECK(inMotion > 10);
  }
}

TEST_CASE_FIXTURE(Gpu, "many changing lights match, as do mirrors of several kinds") {
  Random random(9);
  const std::string legend =
      "level ambient=0,0,0\ncell M mirror\ncell m mirror tint=255,200,160\ncell f light "
      "light=255,150,80 power=0.2 "
      "flicker=0.6 range=9\ncell o light light=60,90,255 orbit=0.7\ncell h floor roof=3\n";
  const Level level = levelOf(kHeader + legend + randomRows(random, {20, 20}, 0.3, "1MmDfffffohh"));
  checkSweep(level, {level.start, {120, 68}}, 8);
  checkSweep(level,
             {.pose = level.start, .size = {120, 68}, .quality = Quality::Low, .brightness = 1.5},
             4);
}

TEST_CASE_FIXTURE(Gpu, "relief, ripples, bloom and shafts match, as does a missile's light") {
  Random random(11);
  const std::string legend =
      "level ambient=10,10,10 sun=255,240,200 dust=0.6 bump=2 lamp=90,90,90\n"
      "cell w floor floor=builtin:water polish=0.6 sky=builtin:sky\ncell 0 floor "
      "floor=builtin:marble\n"
      "cell L floor floor=builtin:lava glow=3\ncell B wall normal=builtin:normals/brick gloss=0.8\n"
      "cell G glass\ncell = grate\ncell k enemy\ncell M mirror\n";
  const Level level = levelOf(kHeader + legend + randomRows(random, {16, 16}, 0.6, "wwwwwLBG=kMD"));
  checkSweep(level, {level.start, {200, 140}}, 8);

  gpu::Renderer renderer(level, shaders, Look::Full);
  View view{level.start, {160, 90}};
  const Image unlit = renderer.render(view);
  view.scene.addLight({{level.start.position, 0.25}, {0, 2, 0}, 3});
  CHECK(renderer.render(view) != unlit);
  CHECK(judge(level, view, renderer.drawingOf(view)).verdict.passed());
}

TEST_CASE_FIXTURE(Gpu, "light matches beyond the luxels' reach, and after their pages run out") {
  Random random(10);
  const std::string legend =
      "level sun=255,240,200 sun-pitch=30\ncell 0 floor roof=2.5 sky=builtin:sky\n"
      "cell t sprite image=builtin:brazier size=0.6 light=255,150,80 flicker=0.4\n";
  const Level level = levelOf(kHeader + legend + randomRows(random, {300, 300}, 0.01, "11t"));
  checkSweep(level, {level.start, {160, 90}}, 20);
}

TEST_CASE_FIXTURE(Gpu, "kept light follows an edit to the shaders, and their sliders") {
  const Level level =
      levelOf(kHeader + std::string("cell l light light=255,255,255\n111\n1l1\n1N1\n111"));
  gpu::Renderer renderer(level, shaders, Look::Full);
  const View view{level.start, {32, 18}};
  const Image bright = renderer.render(view);
  copyShaders();
  const fs::path file = "shaders/lighting/spot.glsl";
  save(file, "uniform float uGain = 0.25;\n" +
                 replaced(readFile(file), "return window *", "return uGain * window *"));
  shaders = gpu::Shaders(ShaderFolder("shaders"), shaders);
  CHECK(renderer.render(view) != bright);
  shaders.tweaks().at("uGain").value.x = 1;
  CHECK(renderer.render(view) == bright);
}

TEST_CASE_FIXTURE(Gpu, "after a rehearsal, no view of a level compiles anything") {
  const Level level = levelOrFailure(loadLevel("builtin:gallery.cub"));
  gpu::Renderer renderer(level, shaders, Look::Full);
  renderer.rehearseOnce();
  for (int frame = 0; frame < 2; ++frame)
    renderer.render({standOnFloor(level, level.start), {64, 36}});
  const int compiled = shaders.compilations();
  Sweep sweep(level, {{level.start, {320, 180}}}, 1);
  for (int pose = 0; pose < 40; ++pose)
    renderer.render(viewOf(level, renderer.field(), sweep.next().frame));
  CHECK(shaders.compilations() == compiled);
}

TEST_CASE_FIXTURE(Gpu, "shaders from another version are refused, with the remedy") {
  copyShaders();
  const fs::path file = "shaders/common/layout.glsl";
  save(file, replaced(readFile(file), "kLayoutVersion", "kOlder"));
  const Level level = levelOf(roomMap());
  gpu::Shaders older{ShaderFolder("shaders")};
  CHECK_THROWS_WITH_AS(gpu::Renderer(level, older, Look::Full).render({level.start}),
                       doctest::Contains("another version"), Failure);
}

TEST_CASE_FIXTURE(Gpu, "the map matches at round scales") {
  const Level level = levelOf(replaced(kHeader, "10,20,30", "north.png") + emptyRows({31, 30}));
  gpu::Renderer renderer(level, shaders, Look::Classic);
  for (const double zoom : {3.0, 5.0, 12.0}) {
    const View view = viewOf(level, renderer.field(),
                             {{level.start, {200, 120}, {}, Look::Classic}, 0, true, zoom});
    CHECK(judge(level, view, renderer.drawingOf(view)).verdict.passed());
  }
}

TEST_CASE_FIXTURE(Gpu, "smoothed edges match") {
  const Level level = levelOrFailure(loadLevel("builtin:keep.cub"));
  checkSweep(level, {.pose = level.start, .size = {160, 90}, .antialias = true}, 14);
}

TEST_CASE_FIXTURE(Gpu, "smoothed edges match among heights, mirrors, portals and lights") {
  const Level level = levelOrFailure(loadLevel("builtin:gallery.cub"));
  REQUIRE(level.isTerrain());
  for (const Look look : {Look::Classic, Look::Full})
    checkSweep(level, {.pose = level.start, .size = {96, 54}, .look = look, .antialias = true}, 14);

  gpu::Renderer renderer(level, shaders, Look::Classic);
  View view{standOnFloor(level, level.start), {96, 54}, {}, Look::Classic};
  const Image sharp = renderer.render(view);
  view.antialias = true;
  CHECK(renderer.render(view) != sharp);
}

TEST_CASE_FIXTURE(Gpu, "the view of tiles marks floor and ceiling blue, and walls green") {
  const Level level = levelOf(kHeader + emptyRows({9, 9}));
  gpu::Renderer renderer(level, shaders, Look::Classic);
  const View view{{{4.5, 3.5}, 0}, {640, 360}, {}, Look::Classic};
  const Image plain = renderer.render(view);
  const gl::Canvas canvas(view.size, gl::kRgba8);
  renderer.draw(view, gpu::Output::Tiles);
  const Image marked = canvas.read<Rgba>();
  const auto isTinted = [&](glm::ivec2 pixel, glm::dvec3 tint) {
    const glm::dvec3 expected = glm::mix(glm::dvec3(plain[pixel]), 255.0 * tint, 0.3);
    return glm::distance(glm::dvec3(marked[pixel]), expected) < 2;
  };
  CHECK(isTinted({321, 357}, {0.3, 0.55, 1}));
  CHECK(isTinted({321, 181}, {0.3, 0.9, 0.35}));
  CHECK(marked[{0, 359}].b > 229);  // An outline.
}

TEST_CASE_FIXTURE(Gpu, "mazes with uneven cells match in both looks") {
  const std::string uneven = replacedAll(kTwoRooms, '@', "7.5");
  for (const Look look : {Look::Classic, Look::Full}) {
    for (const std::string& text :
         {uneven, generateMaze({{30, 20}, 3, glm::dvec2(1, 7)}, MazeFormat::Maze)}) {
      const Level level = levelOrFailure(parseLevel("maze", text));
      checkSweep(level, {level.start, {240, 136}, {}, look}, 27);
    }
  }
}

TEST_CASE_FIXTURE(Gpu, "inspecting a pixel gives what the whole frame has there") {
  const Level level = levelOf(roomMap());
  gpu::Renderer renderer(level, shaders, Look::Full);
  const View view{{{1.7, 3.1}, 40}, {64, 48}};
  const auto [hit, colour] = renderer.inspect(view, {9, 20});
  CHECK(hit == renderer.drawingOf(view).hits[{9, 20}]);
  CHECK(colour == renderer.render(view)[{9, 20}]);
}

}  // namespace cub::test
