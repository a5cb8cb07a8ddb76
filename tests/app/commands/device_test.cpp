#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "support/maps.hpp"
#include "support/process.hpp"

namespace cub::test {
namespace {

struct WithGpu : Walls {
  WithGpu() { save("map.cub", roomMap()); }

  static Finished cub3D(const std::string& software, Arguments arguments) {
    const char* loaded = std::getenv("LD_PRELOAD");
    const std::string preload =
        "LD_PRELOAD=" PRETEND_GPU " " + std::string(loaded == nullptr ? "" : loaded);
    arguments.insert(arguments.begin(),
                     {"env", preload, "LIBGL_ALWAYS_SOFTWARE=" + software, program()});
    return run(arguments);
  }

  static std::string rendererOf(const std::string& software, const Arguments& more = {}) {
    Arguments arguments{"compare", "map.cub", "--size", "8x8", "--poses", "1", "--json"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return nlohmann::json::parse(cub3D(software, arguments).out)["renderer"];
  }
};

}  // namespace

TEST_CASE_FIXTURE(WithGpu, "--device lists the GPUs, and chooses one by number or name" *
                               doctest::test_suite("linux")) {
  const Finished listed = cub3D("0", {"--device", "list"});
  CHECK(listed.status == 0);
  CHECK(contains(listed.out, ": Pretend GPU 4090\n"));
  CHECK(cub3D("0", {"render", "--device"}).out == listed.out);
  for (const std::string_view line : split(trimmedEnd(listed.out, "\n"), '\n')) {
    const std::string number(line.substr(0, line.find(':')));
    CHECK(rendererOf("0", {"--device", number}) == line.substr(number.size() + 2));
  }
  CHECK(rendererOf("0", {"--device", "pretend"}) == "Pretend GPU 4090");
  CHECK(rendererOf("1", {"--device", "4090"}) == "Pretend GPU 4090");

  const Finished none = cub3D("0", {"render", "map.cub", "-o", "a.png", "--device", "77"});
  CHECK(none.status == 1);
  CHECK(contains(none.err, "Pretend GPU 4090"));
  CHECK(cub3D("0", {"map.cub", "--device", "0"}).status == 2);
}

TEST_CASE_FIXTURE(WithGpu, "hardware is the default, unless LIBGL_ALWAYS_SOFTWARE is set" *
                               doctest::test_suite("linux")) {
  CHECK_FALSE(contains(rendererOf("0"), "llvmpipe"));
  CHECK(contains(rendererOf("1"), "llvmpipe"));
  CHECK(contains(rendererOf("true"), "llvmpipe"));
}

}  // namespace cub::test
