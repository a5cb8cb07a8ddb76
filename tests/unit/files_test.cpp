#include "base/files.hpp"

#include <doctest/doctest.h>
#include <sys/stat.h>

#include "base/limits.hpp"
#include "support/maps.hpp"
#include "support/scratch.hpp"

namespace cub::test {

TEST_CASE("only regular files within the limit are read") {
  const Scratch scratch;
  REQUIRE(mkfifo("pipe", 0600) == 0);
  for (const char* name : {"pipe", ".", "/dev/zero"}) {
    CHECK(faultFrom([&] { readFile(name); }).code == "not-a-file");
  }
  CHECK(faultFrom([] { readFile("absent"); }).code == "file-unreadable");
  save("huge", "");
  fs::resize_file("huge", kMaxFileBytes + 1);
  CHECK(faultFrom([] { readFile("huge"); }).code == "limit-file-size");
}

TEST_CASE("writing through a link keeps the link and the permissions") {
  const Scratch scratch;
  save("real", "old");
  fs::permissions("real", fs::perms::owner_all);
  fs::create_symlink("real", "link");
  writeFile("link", "new");
  CHECK(fs::is_symlink("link"));
  CHECK(readFile("real") == "new");
  CHECK(fs::status("real").permissions() == fs::perms::owner_all);
}

TEST_CASE("a new file never replaces another") {
  const Scratch scratch;
  CHECK(writeNewFile("file", "first"));
  CHECK_FALSE(writeNewFile("file", "second"));
  CHECK(readFile("file") == "first");
}

}  // namespace cub::test
