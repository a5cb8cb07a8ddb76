#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "support/maps.hpp"
#include "support/process.hpp"

namespace cub::test {
namespace {

using nlohmann::json;

struct Shaders : Walls {
  Shaders() {
    copyShaders();
    save("map.cub", roomMap());
  }

  static Finished compare(const std::string& map = "map.cub",
                          const Arguments& more = {"--look", "classic", "--poses", "6"}) {
    Arguments arguments{"compare", map, "--shaders", "shaders", "--size", "160x90", "--json"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return cub3D(arguments);
  }

  static void checkFails(const Finished& finished) {
    CAPTURE(finished.err);
    CHECK(finished.status == 1);
    CHECK(json::parse(finished.out)["unexplained"] > 0);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Shaders, "the shaders as they are pass") {
  const Finished finished = compare();
  CHECK(finished.status == 0);
  CHECK(json::parse(finished.out)["poses"] == 6);
}

TEST_CASE_FIXTURE(Shaders, "planted faults fail") {
  SUBCASE("a mirrored face") {
    edit("shaders/tracing/trace.glsl", "face == kFaceEast || face == kFaceNorth",
         "face == kFaceEast");
  }
  SUBCASE("swapped walls") {
    edit("shaders/shading/material.glsl", "frame.northWall : frame.eastWall",
         "frame.eastWall : frame.northWall");
  }
  SUBCASE("a half-pixel shift") {
    edit("shaders/common/camera.glsl", "pixel - frame.centre",
         "pixel - frame.centre + vec2(0.5, 0.0)");
  }
  SUBCASE("fisheye") {
    edit("shaders/common/camera.glsl", "frame.up * offset.y",
         "frame.up * offset.y * length(frame.forward + frame.right * offset.x)");
  }
  SUBCASE("one dropped pixel") {
    edit("shaders/raycast.frag", "void main() {",
         "void main() { if (gl_FragCoord.xy == vec2(7.5, 3.5)) discard;");
  }
  SUBCASE("a slight tint") {
    edit("shaders/shading/shade.glsl", "return colour;", "return colour + 2.0 / 255.0;");
  }
  checkFails(compare());
}

TEST_CASE_FIXTURE(Shaders, "an enemy that turns the wrong way fails") {
  save("map.cub", kHeader + std::string("cell k enemy facing=east\n111\n1k1\n101\n1N1\n111"));
  const Arguments more{"--look", "classic", "--poses", "1"};
  CHECK(compare("map.cub", more).status == 0);
  edit("shaders/tracing/panels.glsl", "turn.x < 0.0", "turn.x > 0.0");
  checkFails(compare("map.cub", more));
}

TEST_CASE_FIXTURE(Shaders, "planted faults in the bonus and the full look fail") {
  Arguments more{"--pose", "11.6,10.4,5", "--doors", "0.4"};
  SUBCASE("mirrored doors and sprites") {
    edit("shaders/tracing/panels.glsl", "vec2(across,", "vec2(-across,");
  }
  SUBCASE("sprites with no clear texels") {
    edit("shaders/tracing/panels.glsl", ".a > 0.5", ".a > -1.0");
  }
  SUBCASE("a sky that runs backward") {
    edit("shaders/tracing/sky.glsl", "way.x < 0.0", "way.x > 0.0");
  }
  SUBCASE("thicker fog") {
    edit("shaders/shading/shade.glsl", "-frame.fog.a", "-2.0 * frame.fog.a");
  }
  SUBCASE("blurrier mipmaps") {
    edit("shaders/shading/material.glsl", "span * region.size", "1.2 * span * region.size");
  }
  SUBCASE("sight through walls") {
    edit("shaders/shading/player_mark.glsl", " && seen.y < depth", "");
    more.insert(more.end(), {"--view", "top"});
  }
  checkFails(compare("builtin:keep.cub", more));
}

TEST_CASE_FIXTURE(Shaders, "planted faults in lighting, reflection and portals fail") {
  std::string pose = "24.5,12.5,100";
  SUBCASE("no shadows") {
    edit("shaders/lighting/shadow.glsl", "return state == kLit;", "return true;");
    pose = "15.5,13.5,330";
  }
  SUBCASE("a wrong falloff") {
    edit("shaders/lighting/spot.glsl", "fade * squared", "1.4 * fade * squared");
  }
  SUBCASE("no occlusion") {
    edit("shaders/lighting/openness.glsl", "0.5 * near * near", "0.0 * near");
  }
  SUBCASE("a mirror out of place") {
    edit("shaders/tracing/fold.glsl", "- vec2(fold.reverses)", "- 1.01 * vec2(fold.reverses)");
  }
  SUBCASE("a floor that reflects from too low") {
    edit("shaders/tracing/path.glsl", "2.0 * height -", "2.0 * height - 0.01 -");
  }
  SUBCASE("a portal that shifts the eye") {
    edit("shaders/tracing/fold.glsl", "fold.exchanges != odd", "odd && false");
    pose = "27.5,12.5,180";
  }
  checkFails(compare("builtin:gallery.cub", {"--pose", pose}));
}

TEST_CASE_FIXTURE(Shaders,
                  "the finest faults fail on a lit map, at a pose that passes without them") {
  save("map.cub",
       "NO builtin:stone\nSO builtin:stone\nWE builtin:brick\nEA builtin:brick\n"
       "F builtin:flagstones\nC builtin:beams\ncell l light light=255,220,180 range=8\n"
       "cell b sprite image=builtin:barrel size=0.6\n"
       "1111111\n10l0001\n1010101\n1000001\n100b001\n1000001\n100N001\n1111111");
  const Arguments pose{"--pose", "3.4,5.7,3"};
  REQUIRE(compare("map.cub", pose).status == 0);
  SUBCASE("one dropped pixel") {
    edit("shaders/raycast.frag", "void main() {",
         "void main() { if (gl_FragCoord.xy == vec2(70.5, 33.5)) discard;");
  }
  SUBCASE("a shift of an eighth of a pixel") {
    edit("shaders/common/camera.glsl", "pixel - frame.centre",
         "pixel - frame.centre + vec2(0.125, 0.0)");
  }
  SUBCASE("a picture 5% dimmer") {
    edit("shaders/shading/shade.glsl", "  return colour;", "  return 0.95 * colour;");
  }
  SUBCASE("a sprite stretched 0.4%") {
    edit("shaders/tracing/panels.glsl", "vec2 extent = vec2(panel.width,",
         "vec2 extent = vec2(panel.width * (panel.isBillboard ? 1.004 : 1.0),");
  }
  SUBCASE("one missing shadow") {
    edit("shaders/lighting/shadow.glsl", "Ground ground = groundAt(dda.cell);",
         "Ground ground = groundAt(dda.cell == ivec2(4, 2) ? ivec2(3, 2) : dda.cell);");
  }
  SUBCASE("light misplaced by a third of a luxel") {
    edit("shaders/lighting/luxels.glsl", "float(kPageSide - 1);", "(float(kPageSide - 1) - 0.33);");
  }
  SUBCASE("a tile told to start too far") {
    edit("shaders/tile.vert", "tileStarts = starts;",
         "tileStarts = starts + (gl_VertexID < 4 ? 2.5 : 0.0);");
  }
  checkFails(compare("map.cub", pose));
}

TEST_CASE("with no file it compares each bundled map, and reports the driver and frame times") {
  const Scratch scratch;
  const Finished finished = cub3D({"compare", "--size", "160x90", "--report", "out", "--json"});
  CAPTURE(finished.err);
  CHECK(finished.status == 0);
  const json result = json::parse(finished.out);
  CHECK(result["files"].size() == bundledMaps().size());
  const std::string page = readFile("out/index.html");
  CHECK(contains(page, result["driver"]["version"].get<std::string>()));
  CHECK(contains(page, R"(["max_texture_size",")"));
  for (const std::string& name : bundledMaps())
    CHECK(contains(page, R"([")" + ("builtin:" + name) + R"(","160x90",")"));
}

TEST_CASE_FIXTURE(
    Shaders, "the command that it prints reproduces the worst frame, whatever the file's name" *
                 doctest::test_suite("linux")) {
  const std::string name = "it's $(a) \x1b.cub";
  save(name, roomMap());
  edit("shaders/common/camera.glsl", "pixel - frame.centre", "pixel - frame.centre + 0.1");
  const Finished first = compare(name);
  const json worst = json::parse(first.out)["worst"];
  const std::string command = worst["command"];
  CHECK(first.err.ends_with("\n" + command + "\n"));
  const json again = json::parse(run({"bash", "-c", command + " --json"}).out);
  CHECK(again["poses"] == 1);
  CHECK(again["unexplained"] == worst["unexplained"]);
}

TEST_CASE_FIXTURE(Shaders, "the report holds its pictures, and file names only as text" *
                               doctest::test_suite("linux")) {
  const std::string name = "x</script><img src=a onerror=b>.cub";
  save(name, roomMap());
  edit("shaders/shading/shade.glsl", "return colour;", "return colour.bgr;");
  checkFails(compare(name, {"--report", "out", "--poses", "3"}));
  const std::string page = readFile("out/index.html");
  CHECK(contains(page, "data:image/png;base64,iVBOR"));
  CHECK(contains(page, "x\\u003c/script>\\u003cimg"));
  CHECK_FALSE(contains(page, "<img src=a"));
}

}  // namespace cub::test
