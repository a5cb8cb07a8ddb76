#include <doctest/doctest.h>

#include "support/maps.hpp"
#include "support/process.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Walls, "a long script needs little more memory than its text") {
  const auto peakKilobytes = [](const char* script) {
    Process replay({program(), "replay", "map.cub", script});
    REQUIRE(replay.wait().status == 0);
    return replay.peakKilobytes();
  };
  constexpr long kKilobytes = 14'000;
  save("map.cub", roomMap());
  save("short", "use\n");
  save("long", replacedAll(std::string(2'000'000, ';'), ';', "wait 0\n") + "use\n");
  const long least = peakKilobytes("short");
  CHECK(peakKilobytes("long") < least + 2 * kKilobytes);
}

}  // namespace cub::test
