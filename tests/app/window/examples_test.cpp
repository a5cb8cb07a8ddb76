#include <doctest/doctest.h>

#include <algorithm>
#include <regex>

#include "desktop.hpp"

// Runs the example commands of the README, the docs and --help, as they are written.
namespace cub::test {
namespace {

std::vector<std::string> matchesIn(const std::string& text, const std::regex& pattern) {
  return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), {}};
}

/// Lines of a block, and code within a sentence. One with a word like FILE is a form, not an
/// example.
std::vector<std::string> examplesIn(const std::string& page) {
  const std::regex command(R"((?:\n|\n\$ |`)((?:build/cub3D|cub3D|tools/run) [^`\n]+)(?=[`\n]))");
  const std::regex placeholder(R"([ \[][A-Z]{3,}\b|^cub3D bench$)");
  std::vector<std::string> examples = matchesIn(page, command);
  std::erase_if(examples, [&](const std::string& example) {
    return std::regex_search(example.substr(0, example.find('#')), placeholder);
  });
  return examples;
}

/// A checkout that has been built, with cub3D on the PATH.
struct Checkout : Desktop {
  Checkout() {
    for (const char* folder : {"maps", "textures"})
      fs::copy(fs::path(SOURCE_FOLDER) / folder, folder, fs::copy_options::recursive);
    for (const char* name : {"build/cub3D", "tools/run"}) {
      makeFolder(fs::path(name).parent_path());
      fs::create_symlink(program(), name);
    }
  }

  /// One that opens a window is played for a moment, and then closed.
  void checkRuns(const std::string& example) const {
    CAPTURE(example);
    Process process(onScreen({"ALSOFT_DRIVERS=null", "bash", "-c",
                              "PATH=$PWD/build:$PATH\nset -o pipefail\n" + example}));
    const auto hasWindow = [&] { return contains(run(onScreen({"wmctrl", "-l"})).out, "cub3D"); };
    while (process.isRunning()) {
      pause(0.2);
      if (!hasWindow()) continue;
      pause(1.5);
      run(onScreen({"wmctrl", "-c", "cub3D"}));
      eventually([&] { return !hasWindow(); });
    }
    const Finished finished = process.finish();
    CAPTURE(finished.err);
    CHECK(finished.status == 0);
  }
};

}  // namespace

// They run at full size, and reach no code that other tests do not.
TEST_SUITE("examples" * doctest::skip(SANITIZED != 0)) {
  TEST_CASE_FIXTURE(Checkout, "each example in the README and the docs succeeds") {
    const std::string guide = readFile(SOURCE_FOLDER "/docs/making-a-level.md");
    save("mine.cub", matchesIn(guide, std::regex("```cub\n([^`]*)```")).at(0));
    std::vector<std::string> examples = examplesIn(readFile(SOURCE_FOLDER "/README.md"));
    for (const auto& page : fs::directory_iterator(SOURCE_FOLDER "/docs")) {
      if (page.path().extension() != ".md") continue;
      for (const std::string& example : examplesIn(readFile(page))) {
        if (std::ranges::count(examples, example) == 0) examples.push_back(example);
      }
    }
    CHECK(examples.size() >= 15);
    for (const std::string& example : examples) checkRuns(example);
  }

  TEST_CASE_FIXTURE(Checkout, "each example in --help succeeds") {
    fs::remove_all("maps");
    save("level.cub", roomMap());
    save("maps/level.cub", roomMap());
    int count = 0;
    for (const char* command :
         {"", "check", "render", "shaders", "compare", "replay", "generate", "bench"}) {
      const std::string help =
          cub3D(*command == '\0' ? Arguments{"-h"} : Arguments{command, "-h"}).out;
      // Two spaces begin a remark.
      for (const std::string& example : matchesIn(help, std::regex(R"(\n  (cub3D( \S+)*))"))) {
        checkRuns(example);
        ++count;
      }
    }
    CHECK(count >= 15);
  }
}

}  // namespace cub::test
