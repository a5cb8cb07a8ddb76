#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "support/maps.hpp"
#include "support/process.hpp"

namespace cub::test {
namespace {

using nlohmann::json;

struct Maps : Walls {
  Maps() {
    save("map.cub", roomMap());
    save("open.cub", replaced(roomMap(), "10N01", "10N00"));
  }
};

}  // namespace

TEST_CASE_FIXTURE(Maps, "help, version and bad usage") {
  CHECK(contains(cub3D({"--help"}).out, "Examples:"));
  CHECK(contains(cub3D({"render", "--help"}).out, "Examples:"));
  CHECK(contains(cub3D({"chek", "map.cub"}).err, "did you mean 'cub3D check'"));
  CHECK(cub3D({"--version"}).out.starts_with("cub3D 0."));
  for (const Arguments& arguments :
       std::vector<Arguments>{{"--nonsense"},
                              {"check"},
                              {"render", "map.cub"},
                              {"render", "map.cub", "-o", "notes.md"},
                              {"check", "--strict", "--lenient", "map.cub"},
                              {"--strict", "check", "map.cub"},
                              {"bench", "map.cub", "--size", "0x5"},
                              {"bench", "map.cub", "--fov", "nan"},
                              {"bench", "map.cub", "--pose", "1,2"},
                              {"bench", "map.cub", "--look", "odd"},
                              {"bench", "map.cub", "--frames", "0"}}) {
    const Finished finished = cub3D(arguments);
    CAPTURE(finished.err);
    CHECK(finished.status == 2);
    CHECK(finished.err.starts_with("Error\n"));
  }
}

TEST_CASE_FIXTURE(Maps, "check refuses with Error and a place, and sums up many files") {
  CHECK(cub3D({"check", "map.cub"}).status == 0);
  const Finished both = cub3D({"check", "map.cub", "open.cub"});
  CHECK(both.status == 1);
  CHECK(both.err.starts_with("Error\nopen.cub:10:5: "));
  CHECK(contains(both.out, "2 files: 1 ok, 1 refused"));

  const json result =
      json::parse(cub3D({"check", "--json", "map.cub", "open.cub", "absent\xFF.cub"}).out);
  CHECK(result["ok"] == false);
  CHECK(result["files"][0]["ok"] == true);
  CHECK(result["files"][1]["errors"][0]["code"] == "open-map");
  CHECK(result["files"][1]["errors"][0]["column"] == 5);
  CHECK(result["files"][2]["errors"][0]["code"] == "file-unreadable");
}

TEST_CASE_FIXTURE(Maps, "errors are coloured only on a terminal, and not with NO_COLOR" *
                            doctest::test_suite("linux")) {
  const auto onTerminal = [](const std::string& setting) {
    return run({"env", setting, "P=" + program(), "script", "-qc", "\"$P\" check open.cub",
                "/dev/null"})
        .out;
  };
  CHECK(contains(onTerminal("NO_COLOR="), "\x1b["));
  CHECK(contains(onTerminal("NO_COLOR=1"), "\nopen.cub:10:5"));
  CHECK_FALSE(contains(cub3D({"check", "open.cub"}).err, "\x1b"));
}

TEST_CASE("every bundled map passes check") {
  const Scratch scratch;
  for (const auto& entry : fs::recursive_directory_iterator(SOURCE_FOLDER "/maps")) {
    if (entry.is_regular_file() && entry.path().extension() != ".replay")
      CHECK(cub3D({"check", entry.path()}).status == 0);
  }
  fs::create_directory_symlink(SOURCE_FOLDER "/textures", "textures");
  CHECK(cub3D({"check", "--strict", SOURCE_FOLDER "/maps/subject.cub"}).status == 0);
}

TEST_CASE_FIXTURE(Maps, "both back ends render the pose asked for") {
  for (const char* backend : {"gpu", "cpu"}) {
    REQUIRE(cub3D({"render", "map.cub", "-o", "out.png", "--backend", backend, "--size", "33x21",
                   "--pose", "1.5,2.5,90", "--look", "classic"})
                .status == 0);
    const Image picture = loadImage("out.png");
    CHECK(picture.size() == glm::ivec2(33, 21));
    CHECK(picture[{16, 10}] == Rgba(18, 45, kFaceEast, 255));
    CHECK(picture[{0, 0}] == kCeiling);
  }
  CHECK(cub3D({"render", "map.cub", "-o", "out.png", "--pose", "0.5,0.5,0"}).status == 1);
}

TEST_CASE_FIXTURE(Maps, "--quality and --brightness change the picture, and high is the default") {
  const auto picture = [&](Arguments flags) {
    flags.insert(flags.begin(),
                 {"render", "builtin:title.cub", "-o", "out.png", "--size", "64x36"});
    REQUIRE(cub3D(flags).status == 0);
    return loadImage("out.png");
  };
  const Image usual = picture({});
  CHECK(picture({"--quality", "high", "--brightness", "1"}) == usual);
  CHECK(picture({"--quality", "low"}) != usual);
  CHECK(picture({"--brightness", "2"})[{32, 2}].b > usual[{32, 2}].b);
  CHECK(cub3D({"render", "map.cub", "-o", "out.png", "--brightness", "3"}).status == 2);
}

TEST_CASE_FIXTURE(Maps, "--save writes cub3D.bmp at the R size") {
  save("old.cub", "R 50 30\nS west.png\n" + roomMap());
  REQUIRE(cub3D({"old.cub", "--save", "--strict"}).status == 0);
  CHECK(readFile("cub3D.bmp").starts_with("BM"));
  CHECK(loadImage("cub3D.bmp").size() == glm::ivec2(50, 30));
  save("vast.cub", "R 192000 108000\n" + roomMap());
  CHECK(contains(cub3D({"vast.cub", "--save"}).err, "limit"));
}

TEST_CASE_FIXTURE(Maps, "a failed write is an error and loses nothing") {
  CHECK(cub3D({"render", "map.cub", "-o", "no/folder.png"}).status == 1);
  CHECK(cub3D({"render", "map.cub", "-o", "map.cub"}).status == 1);
  CHECK(cub3D({"render", "map.cub", "-o", "north.png"}).status == 1);
  CHECK(readFile("map.cub") == roomMap());
}

TEST_CASE_FIXTURE(Maps, "a picture that outgrows the disk leaves the old one" *
                            doctest::test_suite("linux")) {
  save("out/kept.png", "precious");
  const Finished cut = run({"prlimit", "--fsize=2000", program(), "render", "map.cub", "--backend",
                            "cpu", "-o", "out/kept.png"});
  CHECK(cut.status == 1);
  CHECK(readFile("out/kept.png") == "precious");
  CHECK(std::distance(fs::directory_iterator("out"), {}) == 1);
}

TEST_CASE_FIXTURE(Maps, "names may be in any script, on the command line and in a map") {
  const std::string folder = "\u041A\u0430\u0440\u0442\u044B \u5730\u56F3 \U0001F5FA/";
  save(folder + "caf\u00E9.png", readFile("north.png"));
  save(folder + "\u00E9t\u00E9.cub", roomWith("north.png", "caf\u00E9.png"));
  CHECK(cub3D({"check", "--brief", folder}).out.starts_with(folder + "\u00E9t\u00E9.cub: ok"));
  for (int again = 0; again < 2; ++again) {
    CHECK(cub3D({"render", folder + "\u00E9t\u00E9.cub", "-o", folder + "\u03C0.png", "--size",
                 "8x6"})
              .status == 0);
  }
  CHECK(loadImage(folder + "\u03C0.png").size() == glm::ivec2(8, 6));

  save("latin1.cub", roomWith("north.png", "caf\xE9.png"));
  CHECK(cub3D({"check", "latin1.cub"}).err.starts_with("Error\nlatin1.cub:1:4: cannot find"));
}

TEST_CASE_FIXTURE(Maps, "replay reports where a script ends, or where it is wrong") {
  save("walk", "turn 90\nforward 1\nleft 0.25\n");
  const json result = json::parse(cub3D({"replay", "map.cub", "walk", "--json"}).out);
  CHECK(result["x"].get<double>() == doctest::Approx(3.5));
  CHECK(result["y"].get<double>() == doctest::Approx(2.25));
  CHECK(result["heading"] == 90);
  CHECK(result["state"] == "playing");
  save("walk", "use\nfrward 1\n");
  CHECK(cub3D({"replay", "map.cub", "walk"}).err.starts_with("Error\nwalk:2:1: "));
}

TEST_CASE_FIXTURE(Maps, "generate writes what check passes, and replaces nothing unasked") {
  for (const char* name : {"a.cub", "a.ber", "a"}) {
    REQUIRE(cub3D({"generate", "-o", name, "--cells", "4x3"}).status == 0);
    CHECK(cub3D({"check", name}).status == 0);
    const std::string first = readFile(name);
    CHECK(cub3D({"generate", "-o", name, "--seed", "2"}).status == 1);
    CHECK(readFile(name) == first);
    CHECK(cub3D({"generate", "-o", name, "--seed", "2", "--force"}).status == 0);
    CHECK(readFile(name) != first);
  }
  CHECK(cub3D({"generate", "-o", "b.txt", "--format", "cub"}).status == 2);
}

TEST_CASE_FIXTURE(Maps, "in a maze, replay speaks the file's own units and angles") {
  REQUIRE(cub3D({"generate", "-o", "m", "--cells", "1x1", "--cell-size", "10x6", "--viewer",
                 "2,1,0,90"})
              .status == 0);
  save("walk", "forward 2\nturn 90\nforward 3");
  const json result = json::parse(cub3D({"replay", "m", "walk", "--json"}).out);
  CHECK(result["x"].get<double>() == doctest::Approx(5));
  CHECK(result["y"].get<double>() == doctest::Approx(3));
  CHECK(result["heading"] == 0);
}

TEST_CASE_FIXTURE(Maps, "bench reports its figures") {
  const json result =
      json::parse(cub3D({"bench", "map.cub", "--size", "64x48", "--frames", "5", "--json"}).out);
  CHECK(result["median_ms"] > 0);
  CHECK(result["p99_ms"] >= result["median_ms"]);
  CHECK(result["load_ms"] > 0);
  CHECK_FALSE(result["renderer"].get<std::string>().empty());
}

TEST_CASE_FIXTURE(Maps, "bench times each step of a script, or each so many") {
  save("walk.replay", "hold 30 forward=1\nhold 10 turn=2\n");
  const auto bench = [](Arguments more) {
    more.insert(more.begin(), {"bench", "map.cub", "--size", "64x48", "--json"});
    return cub3D(more);
  };
  const json result = json::parse(bench({"--script", "walk.replay"}).out);
  CHECK(result["frames"] == 41);
  CHECK(result["worst_ms"] >= result["p99_ms"]);
  CHECK(result["cpu_ms"] <= result["median_ms"]);
  CHECK(json::parse(bench({"--script", "walk.replay", "--every", "8"}).out)["frames"] == 6);

  save("bad.replay", "hop\n");
  CHECK(bench({"--script", "bad.replay"}).err.starts_with("Error\nbad.replay:1:1: "));
  CHECK(bench({"--script", "walk.replay", "--pose", "2,2,0"}).status == 2);
  CHECK(bench({"--every", "2"}).status == 2);
}

TEST_CASE_FIXTURE(Maps, "with no display or no OpenGL 3.3, the message says what to do" *
                            doctest::test_suite("linux")) {
  const Finished blind = cub3D({"map.cub"});
  CHECK(blind.status == 1);
  CHECK(contains(blind.err, "cub3D render"));
  const Arguments noDriver{
      "env", "__EGL_VENDOR_LIBRARY_FILENAMES=/none", program(), "render", "map.cub", "-o", "a.png"};
  CHECK(contains(run(noDriver).err, "--backend cpu"));
}

TEST_CASE_FIXTURE(Maps, "the shaders command writes a working set and replaces nothing") {
  REQUIRE(cub3D({"shaders", "mine"}).status == 0);
  edit("mine/shading/shade.glsl", "return colour;", "return vec3(1, 0, 0);");
  REQUIRE(cub3D({"shaders", "mine"}).status == 0);
  REQUIRE(
      cub3D({"render", "map.cub", "-o", "a.png", "--size", "8x8", "--shaders", "mine"}).status ==
      0);
  CHECK(loadImage("a.png") == Image({8, 8}, {255, 0, 0, 255}));
}

}  // namespace cub::test
