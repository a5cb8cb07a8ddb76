#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "core/base/files.hpp"
#include "core/base/limits.hpp"
#include "support/maps.hpp"
#include "support/scratch.hpp"

namespace cub::test {
namespace {

/// Runs `write` in a child whose files may hold only 8 bytes, and returns its wait status. With
/// SIG_DFL it dies in the middle of the write; with SIG_IGN the disk seems full.
int withLittleRoom(void (*onLimit)(int), const std::function<void()>& write) {
  const pid_t child = fork();
  if (child == 0) {
    const rlimit none{0, 0};
    const rlimit little{8, 8};
    setrlimit(RLIMIT_CORE, &none);
    setrlimit(RLIMIT_FSIZE, &little);
    std::signal(SIGXFSZ, onLimit);
    _exit(faultFrom(write).code.empty() ? 0 : 1);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return status;
}

auto countFiles() {
  return std::distance(fs::directory_iterator("."), {});
}

}  // namespace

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

TEST_CASE_FIXTURE(Scratch,
                  "a link that leads nowhere yet stays a link, and its target is written") {
  makeFolder("dots");
  fs::create_symlink("dots/second", "first");
  fs::create_symlink("real", "dots/second");
  CHECK(writeNewFile("first", "new"));
  CHECK(readFile("dots/real") == "new");
  fs::remove("dots/real");
  writeFile("first", "again");
  CHECK(readFile("dots/real") == "again");
  CHECK(fs::is_symlink("first"));
  CHECK(fs::is_symlink("dots/second"));

  fs::create_symlink("loop", "loop");
  CHECK(faultFrom([] { writeFile("loop", ""); }).code == "write-failed");
  CHECK(faultFrom([] { writeFile("dots", ""); }).code == "write-failed");
  CHECK(countFiles() == 3);
}

TEST_CASE_FIXTURE(Scratch, "a write that is cut short leaves the old file and nothing else") {
  save("old", "old");
  const std::string bytes(100, 'x');
  for (const auto onLimit : {SIG_DFL, SIG_IGN}) {
    CHECK(withLittleRoom(onLimit, [&] { writeFile("old", bytes); }) != 0);
    CHECK(withLittleRoom(onLimit, [&] { writeFile("new", bytes); }) != 0);
    CHECK(withLittleRoom(onLimit, [&] { writeNewFile("new", bytes); }) != 0);
    CHECK(readFile("old") == "old");
    CHECK(countFiles() == 1);
  }
}

TEST_CASE_FIXTURE(Scratch, "a growing file takes a change whole or not at all") {
  save("file", "a\nb\n");
  GrowingFile("file").replaceEnd("b\n", "cc\n");
  CHECK(readFile("file") == "a\ncc\n");
  CHECK(withLittleRoom(SIG_IGN, [] { GrowingFile("file").replaceEnd("cc\n", "ddd\neee\n"); }) != 0);
  CHECK(readFile("file") == "a\ncc\n");
}

}  // namespace cub::test
