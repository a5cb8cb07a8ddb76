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
    edit("shaders/tracing/panel_hit.glsl", "vec2(across,", "vec2(-across,");
  }
  SUBCASE("sprites with no clear texels") {
    edit("shaders/tracing/panel_hit.glsl", ".a > 0.5", ".a > -1.0");
  }
  SUBCASE("a sky that runs backward") {
    edit("shaders/tracing/sky.glsl", "way.x < 0.0", "way.x > 0.0");
  }
  SUBCASE("thicker fog") {
    edit("shaders/shading/shade.glsl", "-frame.fog.a", "-2.0 * frame.fog.a");
  }
  SUBCASE("blurrier mipmaps") {
    edit("shaders/shading/material.glsl", "spanOf(footprint) * region.size",
         "1.2 * spanOf(footprint) * region.size");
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
    edit("shaders/lighting/shadow.glsl", "state == kLit ? passed.share : vec3(0.0)", "vec3(1.0)");
    pose = "15.5,13.5,330";
  }
  SUBCASE("a wrong falloff") {
    edit("shaders/lighting/spot.glsl", "0.5 * squared", "0.7 * squared");
  }
  SUBCASE("no occlusion") {
    edit("shaders/lighting/openness.glsl", "0.5 * near * near", "0.0 * near");
  }
  SUBCASE("a mirror out of place") {
    edit("shaders/tracing/fold.glsl", "- vec2(fold.reverses)", "- 1.01 * vec2(fold.reverses)");
  }
  SUBCASE("a floor that reflects from too low") {
    edit("shaders/tracing/path.glsl", "= hit.heights.x + (", "= hit.heights.x - 0.01 + (");
  }
  SUBCASE("a portal that turns the wrong way") {
    edit("shaders/tracing/fold.glsl", "ivec2(turns + 1, turns)", "ivec2(turns, turns + 1) + 1");
    pose = "27.5,12.5,180";
  }
  checkFails(compare("builtin:gallery.cub", {"--pose", pose}));
}

TEST_CASE_FIXTURE(Shaders, "a planted fault in each effect of the light fails") {
  save("map.cub",
       "NO builtin:stone\nSO builtin:stone\nWE builtin:brick\nEA builtin:brick\n"
       "F builtin:marble\nC builtin:beams\nlevel ambient=20,20,20 dust=0.3\n"
       "cell l sprite image=builtin:brazier size=0.6 glow=3 light=255,220,180 range=8\n"
       "cell b sprite image=builtin:barrel size=0.5\ncell G glass\n"
       "cell w floor floor=builtin:water polish=0.6\ncell F wall image=255,230,200 glow=2\n"
       "111F111\n100l001\n10G0101\n100b001\n100ww01\n1000001\n100N001\n1111111");
  const Arguments pose{"--pose", "3.4,5.7,3,-10"};
  REQUIRE(compare("map.cub", pose).status == 0);
  for (const auto& [file, right, wrong] : std::to_array<std::array<const char*, 3>>(
           {{"lighting/shadow.glsl", "light.radius *", "0.5 * light.radius *"},
            {"lighting/shadow.glsl", "texel.rgb * texel.rgb", "texel.rgb"},
            {"lighting/billboard_shadows.glsl", "1.0 - cover", "1.0 - 0.9 * cover"},
            {"lighting/billboard_shadows.glsl", "0.7 * near", "0.6 * near"},
            {"patches.frag", "0.25 *", "0.22 *"},
            {"gather.frag", "return light +", "return 0.9 * light +"},
            {"lighting/relief.glsl", "-normal.y", "normal.y"},
            {"lighting/relief.glsl", "return lobe * lobe", "return lobe"},
            {"shading/footprint.glsl", "kMostTaps = 4.0", "kMostTaps = 3.0"},
            {"tracing/path.glsl", "swell * waves", "0.9 * swell * waves"},
            {"shading/tone.glsl", "- 1.3)", "- 1.4)"},
            {"bloom.frag", "5 + i * i", "8 + i * i"},
            {"shafts.frag", "size * frame.haze", "0.9 * size * frame.haze"}})) {
    CAPTURE(std::string(wrong));
    const fs::path path = fs::path("shaders") / file;
    const std::string original = readFile(path);
    edit(path, right, wrong);
    checkFails(compare("map.cub", pose));
    save(path, original);
  }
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
    edit("shaders/tracing/panel_hit.glsl", "vec2 extent = vec2(panel.width,",
         "vec2 extent = vec2(panel.width * (panel.isBillboard ? 1.004 : 1.0),");
  }
  SUBCASE("one missing shadow") {
    edit("shaders/lighting/shadow.glsl", "Ground ground = groundAt(dda.cell);",
         "Ground ground = groundAt(dda.cell == ivec2(4, 2) ? ivec2(3, 2) : dda.cell);");
  }
  SUBCASE("light misplaced by a third of a luxel") {
    edit("shaders/lighting/luxels.glsl", "1.0) * float(kPageSide - 1);",
         "1.0) * (float(kPageSide - 1) - 0.33);");
  }
  SUBCASE("a tile told to start too far") {
    edit("shaders/tile.vert", "tileStarts = starts;",
         "tileStarts = starts + (gl_VertexID < 4 ? 2.5 : 0.0);");
  }
  checkFails(compare("map.cub", pose));
}

TEST_CASE("with no file it compares each bundled map, and reports the driver and frame times") {
  const Scratch scratch;
  const Finished finished =
      cub3D({"compare", "--size", "160x90", "--poses", "2", "--report", "out", "--json"});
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
