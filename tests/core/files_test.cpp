#include "core/base/files.hpp"

#include <doctest/doctest.h>

#include "core/platform/platform.hpp"
#include "support/maps.hpp"

namespace cub::test {

TEST_CASE("a new file never replaces another") {
  const Scratch scratch;
  CHECK(writeNewFile("file", "first"));
  CHECK_FALSE(writeNewFile("file", "second"));
  CHECK(readFile("file") == "first");
  save("draft", "third");
  CHECK(platform::renameToNew("draft", "file") == std::errc::file_exists);
  CHECK(readFile("file") == "first");
  CHECK_FALSE(platform::renameToNew("draft", "other"));
  CHECK(readFile("other") == "third");
  CHECK(std::distance(fs::directory_iterator("."), {}) == 2);
}

TEST_CASE_FIXTURE(Scratch, "a name in any script is written, replaced, watched and listed") {
  const std::string name = "caf\u00E9 \u043A\u0430\u0440\u0442\u0430 \u5730\u56F3 \U0001F5FA.cub";
  CHECK(writeNewFile(name, "one\r\n\x1A"));
  CHECK(readFile(name) == "one\r\n\x1A");
  const platform::FileStamp before = platform::stampOf(name);
  writeFile(name, "two\n");
  CHECK(platform::stampOf(name) != before);
  GrowingFile(name).replaceEnd("\n", "three\n");
  CHECK(readFile(name) == "twothree\n");
  CHECK(fs::directory_iterator(".")->path().filename().string() == name);
}

TEST_CASE("a path written in a file may hold any bytes, and names no other computer") {
  CHECK_FALSE(isRegularFile(pathWritten("caf\xE9.png")));
  CHECK(pathWritten("//server/share/a.png").lexically_normal().generic_string() ==
        "/server/share/a.png");
}

}  // namespace cub::test
