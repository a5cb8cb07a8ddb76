#include "world/generate/writers.hpp"

#include <fmt/format.h>
#include <glm/vec3.hpp>

#include <algorithm>
#include <bit>

#include "core/base/diagnostic.hpp"
#include "core/base/limits.hpp"
#include "world/generate/carve.hpp"

namespace cub {
namespace {

constexpr std::int64_t kMostMazeCells = 1'500'000;  // Their text then fits the limit on a file.
constexpr int kMostGems = 12;

/// Rooms on the odd rows and columns, with walls between.
class Blocks {
 public:
  explicit Blocks(const Passages& passages)
      : symbols_({2 * passages.width() + 2, 2 * passages.height() + 1}, '1') {
    for (int y = 0; y < symbols_.height(); ++y) symbols_.row(y).back() = '\n';
    for (glm::ivec2 room(0); room.y < passages.height(); ++room.y) {
      for (room.x = 0; room.x < passages.width(); ++room.x) {
        at(room) = '0';
        for (const int side : {1, 2}) {
          if ((passages[room] >> side & 1) != 0) at(room, kNeighbours[side]) = '0';
        }
      }
    }
  }

  char& at(glm::ivec2 room, glm::ivec2 offset = {0, 0}) { return symbols_[2 * room + 1 + offset]; }
  std::string text() const { return {symbols_.values().begin(), symbols_.values().end()}; }

 private:
  Grid<char> symbols_;
};

std::string cubText(const Passages& passages) {
  Blocks blocks(passages);
  blocks.at({0, 0}) = (passages[{0, 0}] & 2) != 0 ? 'E' : 'S';
  return "NO builtin:stone\nSO builtin:moss\nWE builtin:brick\nEA builtin:sandstone\nF 74,66,58\nC "
         "132,170,208\n\n" +
         blocks.text();
}

std::string berText(const Passages& passages, Random& random) {
  Blocks blocks(passages);
  blocks.at({0, 0}) = 'P';
  // The exit is solid, so it goes in a dead end: the last one.
  std::vector<glm::ivec2> deadEnds;
  for (int index = 1; index < std::ssize(passages.values()); ++index) {
    if (std::has_single_bit(passages.values()[index]))
      deadEnds.emplace_back(index % passages.width(), index / passages.width());
  }
  const glm::ivec2 exit = deadEnds.back();
  for (int gems = std::min(kMostGems, static_cast<int>(deadEnds.size()) - 1); gems > 0; --gems)
    blocks.at(random.pick(deadEnds)) = 'C';
  blocks.at(exit) = 'E';
  blocks.at(exit, kNeighbours[std::countr_zero(passages[exit])]) = 'C';
  return blocks.text();
}

/// Inside the outline, and off the lines where walls may be.
double viewerCoordinate(double wanted, double cellSize, int cells) {
  constexpr double kMargin = 0.1;
  const double cell = std::clamp<double>(std::floor(wanted / cellSize), 0, cells - 1);
  return std::clamp(wanted, cell * cellSize + kMargin, (cell + 1) * cellSize - kMargin);
}

/// Records are numbered as the format's own generator numbers them. Here north is -y.
std::string mazeText(const Passages& passages, const MazeSpec& spec, Random& random) {
  const int nx = passages.width();
  const int ny = passages.height();
  const glm::dvec2 size = spec.cellSize.value_or(glm::dvec2(5));
  std::string text = fmt::format("{}\n", (nx + 1) * (ny + 1));
  const auto out = std::back_inserter(text);
  for (int j = 0; j <= ny; ++j) {
    for (int i = 0; i <= nx; ++i) fmt::format_to(out, "{:.9g} {:.9g}\n", i * size.x, j * size.y);
  }

  const auto cell = [&](int i, int j) { return passages.contains({i, j}) ? j * nx + i : -1; };
  const auto edge = [&](int from, int to, int left, int right, bool open) {
    const glm::ivec3 colour{250 + random.below(501), 250 + random.below(501),
                            250 + random.below(501)};
    fmt::format_to(out, "{} {} {} {} {} 0.{} 0.{} 0.{}\n", from, to, left, right, open ? 0 : 1,
                   colour.r, colour.g, colour.b);
  };
  const auto isOpen = [&](int i, int j, int side) {
    return passages.contains({i, j}) && (passages[{i, j}] >> side & 1) != 0;
  };
  const int alongX = nx * (ny + 1);
  fmt::format_to(out, "{}\n", alongX + ny * (nx + 1));
  for (int j = 0; j <= ny; ++j) {
    for (int i = 0; i < nx; ++i)
      edge(j * (nx + 1) + i, j * (nx + 1) + i + 1, cell(i, j), cell(i, j - 1), isOpen(i, j, 0));
  }
  for (int j = 0; j < ny; ++j) {
    for (int i = 0; i <= nx; ++i)
      edge(j * (nx + 1) + i, (j + 1) * (nx + 1) + i, cell(i - 1, j), cell(i, j), isOpen(i, j, 3));
  }

  fmt::format_to(out, "{}\n", nx * ny);
  for (int index = 0; index < nx * ny; ++index) {
    const int west = alongX + index + index / nx;
    fmt::format_to(out, "{} {} {} {}\n", west + 1, index + nx, west, index);
  }
  const glm::dvec4 viewer =
      spec.viewer.value_or(glm::dvec4(size / 2.0, 0, isOpen(0, 0, 1) ? 0 : 90));
  fmt::format_to(out, "{:.9g} {:.9g} {:g} {:g} {:g}\n", viewerCoordinate(viewer.x, size.x, nx),
                 viewerCoordinate(viewer.y, size.y, ny), viewer.z, viewer.w, spec.fov.value_or(80));
  return text;
}

void checkSpec(const MazeSpec& spec, MazeFormat format) {
  const std::int64_t rooms = std::int64_t{spec.cells.x} * spec.cells.y;
  const glm::ivec2 blocks = 2 * spec.cells + 1;
  if (format == MazeFormat::Maze) {
    if (rooms <= kMostMazeCells) return;
    throw Failure({"limit-map-cells",
                   fmt::format("the limit for this format is {} cells", kMostMazeCells),
                   "ask for fewer"});
  }
  if (spec.cellSize || spec.viewer || spec.fov) {
    throw Failure({"usage", "--cell-size, --viewer and --fov are for the maze format",
                   "leave them out, or add --format maze"});
  }
  if (std::max(blocks.x, blocks.y) > kMaxMapSide ||
      std::int64_t{blocks.x} * blocks.y > kMaxMapCells) {
    throw Failure({"limit-map-cells",
                   fmt::format("with its walls the map would be {}x{}; the limit is {} cells a "
                               "side and {} million in all",
                               blocks.x, blocks.y, kMaxMapSide, kMaxMapCells / 1'000'000),
                   "ask for fewer"});
  }
  if (format == MazeFormat::Ber && rooms == 1) {
    throw Failure({"usage", "one cell cannot hold a start, a collectible and an exit",
                   "ask for at least 2x1"});
  }
}

}  // namespace

std::string generateMaze(const MazeSpec& spec, MazeFormat format) {
  checkSpec(spec, format);
  Random random(spec.seed);
  const Passages passages = carveMaze(spec.cells, random);
  if (format == MazeFormat::Cub) return cubText(passages);
  return format == MazeFormat::Ber ? berText(passages, random) : mazeText(passages, spec, random);
}

}  // namespace cub
