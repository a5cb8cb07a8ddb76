#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include "game/simulation/billboards.hpp"
#include "game/simulation/game.hpp"
#include "render/still/still_frame.hpp"
#include "support/maps.hpp"
#include "verify/reference/renderer.hpp"
#include "world/level/cell_walk.hpp"

// The reference's light, against physics and geometry. `compare` holds the GPU to the reference.
namespace cub::test {
namespace {

/// A level with no ambient light, whose surfaces reflect nothing unless its legend says so.
struct Studio {
  Studio(const std::string& legend, const std::string& rows, const std::string& ofLevel = "",
         const std::string& colour = "0,0,0")
      : level(levelOf("NO north.png\nSO south.png\nWE west.png\nEA east.png\nF " + colour + "\nC " +
                      colour + "\nlevel ambient=0,0,0 " + ofLevel +
                      "\ncell 1 wall image=" + colour + "\n" + legend + "\n" + rows)) {}

  static reference::Spot spotAt(glm::dvec3 point, glm::dvec3 normal) {
    return {cellOf(point + 1e-6 * normal), point, normal, 0};
  }
  /// The light on the floor, and its openness.
  glm::dvec4 onFloor(glm::dvec2 place) const {
    return reference::Luxels(level, view)
        .at(level.lighting.value(), {.face = kFaceFloor}, spotAt({place, 0}, {0, 0, 1}),
            reference::Lean::None)[0];
  }
  glm::dvec3 indirectAt(glm::dvec3 point, glm::dvec3 normal) const {
    return reference::IndirectLight(level, view.scene)
        .gatheredAt(level.lighting.value(), spotAt(point, normal), reference::Lean::None);
  }
  /// How far the light on the floor takes to go from a tenth of its most to nine tenths, along y.
  double penumbraAt(double x, double from, double to) const {
    const Source light = level.lighting.value().lights.at(0).at(0);
    double width = 0;
    for (int step = 0; step * 0.005 < to - from; ++step) {
      const double y = from + step * 0.005;
      const glm::dvec3 toLight = light.wayFrom({x, y, 0});
      const double share = onFloor({x, y}).r / (light.colour.r * falloff(toLight, light.range) *
                                                glm::normalize(toLight).z);
      width += share > 0.1 && share < 0.9 ? 0.005 : 0;
    }
    return width;
  }
  Image picture(const Pose& pose, Quality quality = Quality::High) const {
    return reference::Renderer(
               level, {.pose = pose, .size = {96, 54}, .scene = view.scene, .quality = quality})
        .render();
  }

  Level level;
  View view;
};

constexpr const char* kLamp = "cell l light light=255,255,255 range=16\n";

double meanOf(const Image& picture, glm::ivec2 first, glm::ivec2 last) {
  double sum = 0;
  forEachCell(first, last, [&](glm::ivec2 at) { sum += picture[at].g; });
  return sum / ((last.x - first.x + 1) * (last.y - first.y + 1));
}

}  // namespace

TEST_CASE_FIXTURE(
    Walls, "a shadow's edge is on the line from the light, and widens as the light's size says") {
  const Studio studio(
      kLamp, "11111111111\n1l000000001\n10010000001\n10000000001\n100000000N1\n11111111111");
  // From 1.5,1.5 past the corner at 4,2, the edge is at y = 2.3 where x = 5.5.
  const double full = studio.onFloor({5.5, 2.05}).r;
  CHECK(studio.onFloor({5.5, 2.27}).r > full / 2);
  CHECK(studio.onFloor({5.5, 2.33}).r < full / 2);
  CHECK(studio.onFloor({5.5, 2.55}).r == 0);
  // Four fifths of an evenly bright ball lie within 0.69 of its radius from a line through it. Ours
  // is brighter in the middle, so its penumbra is between half of that and all.
  const double ofBall = 2 * 0.69 * Light().radius * (9.5 - 4) / (4 - 1.5);
  CHECK(studio.penumbraAt(9.5, 2.4, 3.8) > ofBall / 2);
  CHECK(studio.penumbraAt(9.5, 2.4, 3.8) < ofBall);
  CHECK(studio.penumbraAt(4.2, 1.8, 2.3) < 0.12);
}

TEST_CASE_FIXTURE(Walls, "the sun falls through an open roof, aslant") {
  const Studio studio("cell o floor sky=0,0,0", "111111\n1N00o1\n111111",
                      "sun=255,255,255 sun-heading=90 sun-pitch=45");
  CHECK(studio.onFloor({2.8, 1.5}).r == 0);
  CHECK(studio.onFloor({3.2, 1.5}).r == doctest::Approx(1.6 * std::sqrt(0.5)));
  CHECK(studio.onFloor({4.2, 1.5}).r == 0);
}

TEST_CASE_FIXTURE(Walls,
                  "in a closed room that glows all over, every surface takes just that light") {
  // The sky gives 0.6 of its colour.
  const Studio studio(
      "cell 0 floor floor=255,255,255 glow=0.6 sky=255,255,255 roof=2\ncell B wall "
      "image=255,255,255 glow=0.6",
      "BBBBBBBBBBBBB\nB00000000000B\nB00BB0000N00B\nB00000000000B\nBBBBBBBBBBBBB");
  for (const auto& [point, normal] : {std::pair<glm::dvec3, glm::dvec3>{{1.1, 1.1, 0}, {0, 0, 1}},
                                      {{6.5, 2.5, 0}, {0, 0, 1}},
                                      {{5, 2.5, 1.2}, {1, 0, 0}},
                                      {{7.3, 1.5, 0.5}, {0, 0, 0}}})
    CHECK(studio.indirectAt(point, normal).g == doctest::Approx(0.6).epsilon(1e-3));
}

TEST_CASE_FIXTURE(
    Walls,
    "a glowing square lights the one opposite, and the one beside it, by their form factors") {
  const Studio studio("cell 0 floor floor=255,255,255 glow=1", "111\n1N1\n111");
  constexpr int kSide = 8;
  double opposite = 0;
  double beside = 0;
  forEachCell({0, 0}, {kSide - 1, kSide - 1}, [&](glm::ivec2 at) {
    const glm::dvec2 place = centreOf(at) / double{kSide};
    opposite += studio.indirectAt({1.0 + place, 1}, {0, 0, -1}).r / (kSide * kSide);
    beside += studio.indirectAt({1, 1 + place.x, place.y}, {1, 0, 0}).r / (kSide * kSide);
  });
  // Its points keep a little way from the walls, where the square looks smallest.
  CHECK(opposite == doctest::Approx(0.1998).epsilon(0.06).scale(0));
  CHECK(beside == doctest::Approx(0.2000).epsilon(0.05).scale(0));
}

TEST_CASE_FIXTURE(
    Walls,
    "a closed room holds the energy of all its bounces, and a white one twice its direct light") {
  for (const auto& [colour, albedo] : {std::pair{"128,128,128", 0.252}, {"255,255,255", 0.5}}) {
    const Studio studio("cell l light light=255,255,255 light-height=0.5 power=0.3",
                        "11111\n10001\n10l01\n1N001\n11111", "", colour);
    const std::array lights{studio.level.lighting.value().lights[0].at(0)};
    glm::dvec2 sums(0);
    const auto add = [&](glm::dvec3 point, glm::dvec3 normal, double area) {
      sums += area * glm::dvec2(reference::directLight(studio.level, {}, lights,
                                                       Studio::spotAt(point, normal),
                                                       reference::Lean::None)
                                    .r,
                                studio.indirectAt(point, normal).r);
    };
    // Floor and ceiling are alike, as are the four walls.
    forEachCell({0, 0}, {11, 11},
                [&](glm::ivec2 at) { add({1.0 + centreOf(at) / 4.0, 0}, {0, 0, 1}, 2); });
    forEachCell({0, 0}, {11, 3}, [&](glm::ivec2 at) {
      add({1, 1 + (at.x + 0.5) / 4, (at.y + 0.5) / 4}, {1, 0, 0}, 4);
    });
    CHECK(sums.y / sums.x == doctest::Approx(albedo / (1 - albedo)).epsilon(0.05).scale(0));
  }
}

TEST_CASE_FIXTURE(Walls, "a red floor warms the wall, and light spills round a corner") {
  const Studio studio(kLamp + std::string("cell r floor floor=255,0,0"),
                      "111111\n1rlr01\n111101\n111101\n1111N1\n111111", "", "150,150,150");
  const glm::dvec3 onWall = studio.indirectAt({1, 1.5, 0.3}, {1, 0, 0});
  CHECK(onWall.r > 1.3 * onWall.g);
  const std::array lights{studio.level.lighting.value().lights[0].at(0)};
  CHECK(reference::directLight(studio.level, {}, lights, Studio::spotAt({4.5, 3.5, 0}, {0, 0, 1}),
                               reference::Lean::None)
            .r == 0);
  CHECK(studio.onFloor({4.5, 3.5}).g > 0);
}

TEST_CASE_FIXTURE(Walls,
                  "no light leaks through a wall or a shut door, and opening one lets it in") {
  Studio studio(kLamp, "1111111\n1l0D0N1\n1001001\n1111111", "", "255,255,255");
  CHECK(studio.onFloor({2.9, 2.5}).r > 0.5);
  for (const glm::dvec2 place : {glm::dvec2(3.501, 1.5), {3.9, 1.1}, {4.01, 2.5}, {5.5, 1.5}})
    CHECK(studio.onFloor(place).r == 0);
  CHECK(meanOf(studio.picture({{5.5, 2.5}, 270}), {0, 0}, {95, 53}) == 0);
  studio.view.scene = sceneAjar(studio.level, {3, 1}, 1);
  CHECK(studio.onFloor({4.5, 1.5}).r > 0.05);
  CHECK(studio.onFloor({4.5, 2.8}).r > 0);
}

TEST_CASE_FIXTURE(Walls, "glass casts its colour, and a grate and a sliding wall their shapes") {
  const std::string legend =
      kLamp + std::string("cell G glass tint=255,128,0\ncell = grate\ncell ? secret");
  const auto corridor = [&](char middle) {
    return Studio(legend, replaced("1111111\n1l0#0N1\n1111111", "#", std::string(1, middle)));
  };
  const glm::dvec3 full = corridor('0').onFloor({4.5, 1.5});
  const glm::dvec3 tinted = glm::dvec3(corridor('G').onFloor({4.5, 1.5})) / full;
  CHECK(glm::distance(tinted, {1, 0.252, 0}) < 0.02);
  const double barred = corridor('=').onFloor({4.5, 1.5}).r / full.r;
  CHECK(barred > 0.3);
  CHECK(barred < 0.95);
  Studio sliding(legend, "11111111\n1l?000N1\n11111111");
  sliding.view.scene = sceneAjar(sliding.level, {1, 1}, 0.4);
  CHECK(sliding.onFloor({2.3, 1.5}).r > 0);
  CHECK(sliding.onFloor({5.5, 1.5}).r == 0);
}

TEST_CASE_FIXTURE(Walls,
                  "a billboard casts its shape, darkens its foot, and spares its own light") {
  const auto room = [](const std::string& thing) {
    return Studio("cell l light light=255,255,255 range=16 light-height=0.5\ncell s " + thing,
                  "11111111\n10000001\n1l0s0001\n1N000001\n11111111");
  };
  const Studio bare = room("floor");
  const Studio column = room("sprite image=builtin:column");
  CHECK(column.onFloor({4.5, 2.5}).r < 0.1 * bare.onFloor({4.5, 2.5}).r);
  // Its image is clear this far from its middle.
  CHECK(column.onFloor({4.2, 3.08}).r > 0.9 * bare.onFloor({4.2, 3.08}).r);
  CHECK(column.onFloor({2.5, 2.5}) == bare.onFloor({2.5, 2.5}));
  CHECK(column.onFloor({3.4, 2.5}).a < 0.5);
  Studio enemy = room("enemy");
  addBillboards(enemy.view.scene, startGame(enemy.level), enemy.level, 1);
  CHECK(enemy.onFloor({4.5, 2.5}).r < 0.7 * bare.onFloor({4.5, 2.5}).r);
  CHECK(room("sprite image=builtin:column light=255,0,0").onFloor({4.5, 2.5}).r > 0.1);
}

TEST_CASE_FIXTURE(Walls, "a missile carries light of its own colour, which walls stop") {
  Studio studio("cell m enemy image=builtin:mage speed=0 facing=west throws=255,64,0",
                "11111111\n1E0000m1\n11111111\n10000001\n11111111");
  Game game = startGame(studio.level);
  while (game.missiles.empty() && game.steps < 1000) step(game, studio.level, {});
  addBillboards(studio.view.scene, game, studio.level, 1);
  const glm::dvec2 under = studio.view.scene.lights().at(0).place;
  CHECK(studio.onFloor(under).r > 0.5);
  CHECK(studio.onFloor(under).b == 0);
  CHECK(studio.onFloor(under + glm::dvec2(0, 1.6)).r == 0);
}

TEST_CASE_FIXTURE(Walls, "relief answers each light from its own side, and only in high quality") {
  // Its normals lean to the right, which is east.
  const Studio studio(
      "cell B wall image=200,200,200 normal=218,128,218\ncell r light light=255,0,0\ncell b light "
      "light=0,0,255",
      "1BBBBB1\n1r000b1\n100N001\n1111111");
  const Rgba high = studio.picture(studio.level.start)[{48, 27}];
  const Rgba low = studio.picture(studio.level.start, Quality::Low)[{48, 27}];
  CHECK(std::abs(low.r - low.b) < 5);
  CHECK(high.r < 10);
  CHECK(high.b > 1.5 * low.b);
}

TEST_CASE_FIXTURE(Walls,
                  "bump takes what is bright to stand out, and gloss shines where a mirror would") {
  const Studio bumpy("cell B wall image=north.png bump=2", "1B1\n1N1\n111");
  const Material& wall = bumpy.level.materials[bumpy.level.typeAt({1, 0}).faces[kFaceNorth]];
  const Image& colours = bumpy.level.images[wall.frames[0]];
  const Image& relief = bumpy.level.images[wall.reliefs[0]];
  REQUIRE(colours[{3, 2}].r > colours[{1, 2}].r);
  CHECK(relief[{2, 2}].r < 128);
  CHECK(relief[{2, 2}].g > 128);

  const Studio glossy(kLamp + std::string("cell 0 floor gloss=1"),
                      "1111111\n1000001\n1E0l001\n1000001\n1111111");
  const Image picture = glossy.picture({{1.5, 2.5}, 90, -31});
  CHECK(picture[{48, 27}].g > 150);
  CHECK(picture[{4, 27}].g < 100);
  CHECK(glossy.picture({{1.5, 2.5}, 90, -31}, Quality::Low)[{48, 27}].g < 2);
}

TEST_CASE_FIXTURE(Walls, "what is brighter than white blooms, and dust shows a shaft of light") {
  const Studio glowing("cell B wall image=255,255,255 glow=3",
                       "111B111\n1110111\n1000001\n1000001\n1000001\n100N001\n1111111");
  CHECK(meanOf(glowing.picture(glowing.level.start), {57, 24}, {59, 30}) > 20);
  CHECK(meanOf(glowing.picture(glowing.level.start, Quality::Low), {57, 24}, {59, 30}) < 1);

  // The sun comes in on the right, and crosses the view above the eye.
  const Studio dusty("cell o floor sky=0,0,0",
                     "1111111\n1000001\n1000oo1\n1000001\n1000001\n100N001\n1111111",
                     "sun=255,255,255 sun-heading=90 sun-pitch=20 dust=1");
  const Image picture = dusty.picture(dusty.level.start);
  CHECK(meanOf(picture, {47, 22}, {48, 24}) > 40);
  CHECK(meanOf(picture, {40, 48}, {56, 53}) < 1);
}

TEST_CASE_FIXTURE(Walls,
                  "in high quality a floor keeps its pattern further off, and water ripples") {
  const auto contrast = [](Quality quality) {
    const Level level =
        levelOf(replaced(kHeader, "10,20,30", "builtin:paving") + emptyRows({41, 41}));
    const Image picture =
        reference::Renderer(level, {.pose = level.start, .size = {320, 180}, .quality = quality})
            .render();
    double sum = 0;
    forEachCell({1, 105}, {319, 115}, [&](glm::ivec2 at) {
      sum += std::abs(picture[at].g - picture[at - glm::ivec2(1, 0)].g);
    });
    return sum;
  };
  CHECK(contrast(Quality::High) > 2 * contrast(Quality::Low));

  const auto pool = [](const std::string& ripple, double seconds) {
    const Level level =
        levelOf(kHeader + ("cell 0 floor floor=builtin:water fps=0 polish=1 " + ripple + "\n") +
                emptyRows({7, 7}));
    return reference::Renderer(level, {.pose = level.start, .size = {96, 54}, .time = seconds})
        .render();
  };
  CHECK(pool("", 0) != pool("", 0.4));
  CHECK(pool("ripple=0", 0) == pool("ripple=0", 0.4));
}

TEST_CASE_FIXTURE(
    Walls, "brightness scales the full look, and neither it nor quality touches the classic") {
  const Level level = levelOf(kHeader + std::string(kLamp) + "111\n1l1\n1N1\n111");
  const auto picture = [&](Look look, Quality quality, double brightness) {
    return reference::Renderer(level, {.pose = level.start,
                                       .size = {16, 9},
                                       .look = look,
                                       .quality = quality,
                                       .brightness = brightness})
        .render();
  };
  CHECK(picture(Look::Classic, Quality::High, 2) == picture(Look::Classic, Quality::Low, 1));
  CHECK(meanOf(picture(Look::Full, Quality::Low, 0.5), {6, 3}, {9, 5}) ==
        doctest::Approx(meanOf(picture(Look::Full, Quality::Low, 1), {6, 3}, {9, 5}) / 2)
            .epsilon(0.1));
}

}  // namespace cub::test
