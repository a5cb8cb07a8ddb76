#include <doctest/doctest.h>

#include "support/maps.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Walls, "a wall's faces come from their own names, then image, then the header") {
  const Level level = levelOf(
      kHeader +
      std::string(
          "cell . wall image=west.png south=1,2,3\nCELL C Wall EAST=\"4, 5, 6\"\n...\nCNC\nCCC\n"));
  CHECK(firstTexel(level, level.typeAt({1, 0}).faces[kFaceNorth]).b == kFaceWest);
  CHECK(firstTexel(level, level.typeAt({1, 0}).faces[kFaceSouth]) == Rgba(1, 2, 3, 255));
  CHECK(firstTexel(level, level.typeAt({0, 1}).faces[kFaceEast]) == Rgba(4, 5, 6, 255));
  CHECK(firstTexel(level, level.typeAt({0, 1}).faces[kFaceNorth]).b == kFaceNorth);
}

TEST_CASE_FIXTURE(Walls, "a sheet is cut into frames by rows, which play at their rate") {
  const Level level =
      levelOf(kHeader + std::string("cell 1 wall image=north.png frames=4x2 fps=10\n") + kRoom);
  const int material = level.typeAt({0, 0}).faces[kFaceEast];
  CHECK(level.images[level.imageOf(material, 0)].size() == glm::ivec2(16, 32));
  CHECK(firstTexel(level, material, 0.55) == Rgba(16, 32, kFaceNorth, 255));
  CHECK(firstTexel(level, material, 0.85) == Rgba(0, 0, kFaceNorth, 255));
}

TEST_CASE_FIXTURE(Walls, "a built-in animation knows its own frames") {
  const Level level = levelOf(
      kHeader + std::string("cell 0 floor floor=builtin:water sky=builtin:sky # a lake\n") + kRoom);
  CHECK(level.materials[level.palette[0].faces[kFaceFloor]].frames.size() == 8);
  CHECK(level.materials[level.palette[0].faces[kFaceCeiling]].frames.size() == 1);
}

TEST_CASE_FIXTURE(Walls, "things stand on the floor around them") {
  const Level level = levelOf(
      kHeader +
      std::string("cell g floor floor=0,99,0 sky=west.png\ncell t sprite image=south.png size=0.5\n"
                  "1111111\n1gtg0t1\n1gNg001\n1111111"));
  for (const glm::ivec2 cell : {glm::ivec2(2, 1), {2, 2}}) {
    CHECK(firstTexel(level, level.typeAt(cell).faces[kFaceFloor]).g == 99);
    CHECK(level.typeAt(cell).hasSky);
  }
  CHECK(firstTexel(level, level.typeAt({5, 1}).faces[kFaceFloor]) == kFloor);
  const Panel& sprite = level.typeAt({5, 1}).panels.at(0);
  CHECK(sprite.width == 0.5);
  CHECK(sprite.top == doctest::Approx(0.5 * 3 / 200));
}

TEST_CASE_FIXTURE(Walls, "doors take their direction from their walls, and a pair opens apart") {
  const Level level = levelOf(kHeader + std::string("111111\n1N0D01\n1DD111\n100001\n111111"));
  CHECK(level.typeAt({3, 1}).panels.at(0).along.x == 0);
  CHECK(level.typeAt({3, 1}).panels.size() == 3);
  CHECK(level.typeAt({1, 2}).panels.at(0).along == glm::dvec2(-1, 0));
  CHECK(level.typeAt({2, 2}).panels.at(0).along == glm::dvec2(1, 0));
  CHECK(level.typeAt({2, 2}).panels.size() == 2);
}

TEST_CASE_FIXTURE(Walls, "faults in a legend are located") {
  for (const auto& fault : std::vector<std::pair<std::string, std::string>>{
           {"cell", "legend-character 1:5"},
           {"cell N wall", "legend-character 1:6"},
           {"cell 0 wall", "legend-character 1:6"},
           {"cell B wal", "legend-kind 1:8"},
           {"cell B wall imgae=north.png", "legend-property 1:13"},
           {"cell B wall image", "legend-property 1:13"},
           {"cell B wall image=\"north.png", "legend-property 1:19"},
           {"cell B wall fps=1 fps=2", "legend-property 1:19"},
           {"cell B wall frames=0", "legend-property 1:20"},
           {"cell B wall image=east.png frames=2", "image-sheet 1:19"},
           {"cell B wall image=absent.png", "image-missing 1:19"},
           {"cell t sprite", "sprite-without-image 1:14"},
           {"cell t sprite image=west.png size=nan", "legend-property 1:35"},
           {"cell t sprite image=west.png solid=maybe", "legend-property 1:36"},
           {"cell B wall\ncell B door", "duplicate-element 2:6"},
           {"level fog=1,2", "colour-syntax 1:11"},
       }) {
    CAPTURE(fault.first);
    CHECK(faultsOf(fault.first + "\n" + roomMap()) == fault.second);
  }
  CHECK(faultsOf("cell B wall\n" + roomMap(), Rules::Strict) == "strict-bonus 1:1");
  CHECK(contains(parse(replaced(roomMap(), "10N01", "1XN01")).faults.at(0).hint, "cell X wall"));
}

}  // namespace cub::test
