#include "verify/sweep/random_maps.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include "core/image/codec.hpp"
#include "support/maps.hpp"
#include "world/generate/writers.hpp"

namespace cub::test {
namespace {

enum class Richness { Plain, Flat, Terrain, Lit };

class CubWriter {
 public:
  CubWriter(Random& random, Richness richness) : random_(random), richness_(richness) {}

  std::string write() && {
    for (const char* wall : {"NO", "SO", "WE", "EA"}) line("{} {}", wall, image());
    for (const char* plane : {"F", "C"})
      line("{} {}", plane, richness_ == Richness::Plain ? colour() : image());
    if (richness_ >= Richness::Flat) addFlatKinds();
    if (richness_ >= Richness::Terrain) addTerrainKinds();
    if (richness_ == Richness::Lit) addLights();
    if (richness_ >= Richness::Flat && (richness_ == Richness::Lit || random_.chance(0.5)))
      line("level fog={} fog-distance={}{}", colour(), one({"2", "9", "40"}), light_);
    return text_ + rows();
  }

 private:
  // Arguments are evaluated in no fixed order, so a seed means one map only with one compiler.
  template <typename... Parts>
  void line(fmt::format_string<Parts...> format, Parts&&... parts) {
    text_ += fmt::format(format, std::forward<Parts>(parts)...) + '\n';
  }

  void cell(char symbol, const std::string& meaning, int weight = 1) {
    line("cell {} {}", symbol, meaning);
    things_.append(weight, symbol);
  }

  std::string one(const std::vector<std::string>& choices) { return random_.pick(choices); }
  std::string sometimes(const std::string& text) { return random_.chance(0.5) ? " " + text : ""; }
  std::string colour() {
    return fmt::format("{},{},{}", random_.below(256), random_.below(256), random_.below(256));
  }
  std::string image() {
    return one({"builtin:brick", "builtin:marble", "builtin:lava", "noise.png", "odd.png"});
  }
  std::string cutOut() { return one({"builtin:grate", "builtin:brazier", "holes.png"}); }

  std::string finish() {
    return sometimes("normal=" + image()) + sometimes("bump=3") + sometimes("gloss=1");
  }

  /// Round numbers, since those make ties.
  std::string heights() {
    if (richness_ < Richness::Terrain) return "";
    const double floor = random_.pick(std::array{0.0, 0.0625, 0.25, 0.5, -0.125, -0.5, -1.0, -4.0});
    const double room = random_.pick(std::array{0.375, 0.625, 1.0, 1.0, 2.0, 3.0, 9.5});
    return fmt::format(" height={} roof={} side={}{}", floor, floor + room, image(),
                       sometimes("polish=" + one({"0.2", "0.5", "1"})));
  }

  void addFlatKinds() {
    cell('B', fmt::format("wall image={} south={} glow=1{}", image(), colour(), finish()));
    cell('a',
         fmt::format("floor floor={} ceiling={}{}{}{}", image(), image(), heights(), finish(),
                     sometimes("ripple=1")),
         3);
    cell('b', fmt::format("floor sky={}{}", one({"builtin:sky", "noise.png"}), heights()), 4);
    cell('c', "floor harm=1" + heights(), 2);
    cell('+', "door" + sometimes("image=" + cutOut()) + finish(), 2);
    cell('%', "secret image=" + image());
    cell('s', fmt::format("sprite image={} size={} lift={}", cutOut(), one({"0.05", "0.5", "1"}),
                          one({"0", "0.25"})));
    cell('g', "grate image=" + cutOut());
    cell('i', "item");
    cell('t', "trap");
    cell('x', "exit");
    cell('k', fmt::format("enemy image=builtin:scarab size={} facing={}", one({"0.5", "1", "2"}),
                          one({"north", "east"})));
  }

  void addTerrainKinds() {
    if (random_.chance(0.5))
      line("cell 0 floor sky=builtin:sky roof={}{}", one({"1", "3"}),
           sometimes("polish=0.5" + sometimes("ripple=0.5")));
    cell('G', "glass " + one({"tint=" + colour(), "image=builtin:stained", "image=holes.png"}));
    cell('m', "mirror" + sometimes(one({"tint=" + colour(), "image=holes.png"})), 2);
    line("cell p portal\ncell q portal");
    portals_ = "ppqq";
  }

  void addLights() {
    const auto shine = [&] {
      return fmt::format("light={} power={} range={} light-height={}{}", colour(),
                         one({"1", "1", "20"}), one({"3", "6", "16"}),
                         one({"0", "0.5", "0.7", "3"}),
                         sometimes("flicker=0.4 orbit=" + one({"0.5", "2"})));
    };
    cell('l', "light " + shine());
    cell('f', "sprite image=builtin:brazier glow=2 " + shine());
    cell('L', "door " + shine());
    light_ = " ambient=" + one({"0,0,0", "40,40,50"}) + sometimes("lamp=" + colour()) +
             sometimes("dust=0.5");
    if (random_.chance(0.7)) {
      light_ += fmt::format(" sun={} sun-heading={} sun-pitch={}", colour(),
                            one({"0", "45", "90", "215"}), one({"10", "45", "48", "90"}));
    }
  }

  std::string rows() {
    const glm::ivec2 size(7 + random_.below(10), 7 + random_.below(8));
    std::string rows = randomRows(random_, size, random_.between(0.1, 0.6), things_);
    const auto at = [&](glm::ivec2 cell) -> char& { return rows[cell.y * (size.x + 1) + cell.x]; };
    const auto inOuterWall = [&](int side) {
      const glm::ivec2 along(1 + random_.below(size.x - 2), 1 + random_.below(size.y - 2));
      return glm::clamp(along + kNeighbours[side] * 100, glm::ivec2(0), size - 1);
    };
    for (int mirrors = portals_.empty() ? 0 : 6; mirrors > 0; --mirrors)
      at(inOuterWall(random_.below(4))) = 'm';
    for (const char portal : portals_) {
      const int side = random_.below(4);
      const glm::ivec2 cell = inOuterWall(side);
      at(cell) = portal;
      if (random_.chance(0.8)) at(cell - kNeighbours[side]) = '0';
    }
    return rows;
  }

  Random& random_;
  Richness richness_;
  std::string text_;
  std::string things_ = "1111";
  std::string portals_;
  std::string light_;
};

RandomMap unchecked(Random& random, int kind) {
  MazeSpec maze{{2 + random.below(9), 2 + random.below(9)},
                static_cast<std::uint64_t>(random.below(1000))};
  if (kind == 0) return {"map.ber", generateMaze(maze, MazeFormat::Ber)};
  maze.cellSize = glm::dvec2{1 + random.below(7), 1 + random.below(7)};
  if (kind == 1) return {"maze", generateMaze(maze, MazeFormat::Maze)};
  Richness richness = kind < 9 ? Richness::Terrain : Richness::Lit;
  if (kind < 6) richness = kind == 2 ? Richness::Plain : Richness::Flat;
  return {"map.cub", CubWriter(random, richness).write()};
}

}  // namespace

void saveRandomImages() {
  Random random(1);
  for (const auto& [name, size] : {std::pair{"noise.png", glm::ivec2(64, 64)},
                                   {"odd.png", {37, 21}},
                                   {"holes.png", {16, 24}}}) {
    Image image(size);
    for (Rgba& texel : image.values()) {
      for (int channel = 0; channel < 4; ++channel) texel[channel] = random.chance(0.5) ? 255 : 0;
    }
    save(name, encodePng(image));
  }
}

RandomMap randomMap(Random& random) {
  // Portals may fall where they cannot be, and then another map of the same kind is drawn.
  for (const int kind = random.below(20);;) {
    RandomMap map = unchecked(random, kind);
    if (LoadResult loaded = parseLevel(map.name, map.text); loaded.level) {
      map.level = std::move(*loaded.level);
      return map;
    }
  }
}

}  // namespace cub::test
