#include <doctest/doctest.h>

#include "render/shader/driver_log.hpp"
#include "support/maps.hpp"

namespace cub::test {
namespace {

ShaderSource flattened(std::string_view main, std::string_view a = "", std::string_view b = "") {
  ShaderFolder folder("dir");
  folder.provide("main.frag", main);
  folder.provide("a.glsl", a);
  folder.provide("sub/b.glsl", b);
  return flattenShader(folder, "main.frag", {{"X", 2}});
}

std::string whereOf(const Diagnostic& fault) {
  const std::string text = describe(fault);
  return text.substr(0, text.find(": "));
}

}  // namespace

TEST_CASE("includes are written out once, after the defines") {
  const std::string text =
      flattened(
          "\xEF\xBB\xBF#version 330\r\n#include \"sub/b.glsl\"\r\n#include \"a.glsl\"\r\nmain",
          "first", "#include \"../a.glsl\"\nsecond")
          .text;
  CHECK(text.starts_with("#version 330\n#define X 2\n"));
  CHECK(text.find("first") == text.rfind("first"));
  CHECK(text.find("first") < text.find("second"));
  CHECK(text.ends_with("\nmain\n"));
}

TEST_CASE("an include in a comment is none, and one under #if may not be the last") {
  CHECK_NOTHROW(flattened("#version 330\n/*\n#include \"no\"\n*/\n// #include \"no\""));
  const std::string text =
      flattened("#version 330\n#if 0\n#include \"a.glsl\"\n#endif\n#include \"a.glsl\"", "body")
          .text;
  CHECK(text.rfind("body") > text.find("#endif"));
}

TEST_CASE("a missing or circular include is a located error") {
  const char* main = "#version 330\n#include \"a.glsl\"";
  CHECK(whereOf(faultFrom([&] { flattened(main, "\n\n#include \"gone.glsl\""); })) ==
        "dir/a.glsl:3:11");
  const Diagnostic circle =
      faultFrom([&] { flattened(main, "#include \"sub/b.glsl\"", "\n#include \"../a.glsl\""); });
  CHECK(whereOf(circle) == "dir/sub/b.glsl:2:11");
  CHECK(contains(circle.message, "a.glsl -> sub/b.glsl -> a.glsl"));
  CHECK(faultFrom([] { flattened(""); }).code == "shader-version");
}

TEST_CASE("each driver's log leads to the true file and line") {
  const ShaderSource source = flattened("#version 330\n#include \"a.glsl\"", "// one\n  x = oops;");
  for (const char* log : {"0:6(7): error: `oops' undeclared\n",
                          "0:2(1): warning: hm\n0:6(1): preprocessor error: 'oops'\n",
                          "0(6) : error C1503: undefined variable \"oops\"\n",
                          "ERROR: 0:6: Use of undeclared identifier 'oops'\n"}) {
    const auto errors = readDriverLog(log, source);
    REQUIRE(errors.size() == 1);
    CHECK(whereOf(errors[0]) == "dir/a.glsl:2:7");
    CHECK(errors[0].place.excerpt.at(0).text == "  x = oops;");
  }
  CHECK(contains(readDriverLog("out of registers", source).at(0).message, "out of registers"));
}

}  // namespace cub::test
