#include "world/formats/cub/palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "world/formats/cub/finishes.hpp"

namespace cub {
namespace {

constexpr double kJambWidth = 0.3;
constexpr double kPostRadius = 0.25;  // For a sprite of full width.

/// A door, sprite, secret or start: a cell that depends on its neighbours.
struct Setting {
  std::uint8_t symbol;
  std::uint8_t ground;  ///< The symbol of the floor that it stands on.
  int slide = 0;        ///< The way that a door opens, as an index into kNeighbours.
  bool jambAhead = false;
  bool jambBehind = false;

  auto key() const { return std::tuple(symbol, ground, slide, jambAhead, jambBehind); }
  bool operator<(const Setting& other) const { return key() < other.key(); }
};

class CellBuilder {
 public:
  CellBuilder(Level& level, const Grid<std::uint8_t>& symbols,
              const std::map<char, CellSpec>& specs, const CellType& plain)
      : level_(level), symbols_(symbols), plain_(plain) {
    for (const auto& [symbol, spec] : specs) specs_[symbol] = &spec;
  }

  /// Returns the cell at which the palette ran out, if it did.
  std::optional<glm::ivec2> build() {
    level_.cells = Grid<std::uint8_t>(symbols_.size());
    std::array<int, 256> typeOfSymbol{};
    typeOfSymbol.fill(-1);
    intern(withFaces(plain_, *specs_['0']));
    for (int y = 0; y < symbols_.height(); ++y) {
      const std::uint8_t* symbols = symbols_.row(y).data();
      std::uint8_t* types = level_.cells.row(y).data();
      for (int x = 0, width = symbols_.width(); x < width; ++x) {
        int type = typeOfSymbol[symbols[x]];
        if (type < 0) {
          type = standsAlone(symbols[x]) ? typeOfSymbol[symbols[x]] = intern(loneType(symbols[x]))
                                         : typeInSetting({x, y});
          if (level_.palette.size() > kMostCellTypes) return glm::ivec2(x, y);
        }
        types[x] = static_cast<std::uint8_t>(type);
      }
    }
    return std::nullopt;
  }

 private:
  bool is(std::uint8_t symbol, Kind kind) const {
    return specs_[symbol] != nullptr && specs_[symbol]->kind == kind;
  }
  bool standsAlone(std::uint8_t symbol) const {
    return symbol == ' ' || is(symbol, Kind::Floor) || isAnyWall(symbol);
  }
  bool isAnyWall(std::uint8_t symbol) const {
    return specs_[symbol] != nullptr && isWall(specs_[symbol]->kind);
  }

  bool isHung(std::uint8_t symbol) const {
    return specs_[symbol] != nullptr && cub::isHung(specs_[symbol]->kind);
  }

  int intern(const CellType& type) {
    const auto index = std::ranges::find(level_.palette, type) - level_.palette.begin();
    if (index == std::ssize(level_.palette)) level_.palette.push_back(type);
    return static_cast<int>(index);
  }

  CellType withFaces(CellType type, const CellSpec& spec) const {
    for (int face = 0; face < kFaceCount; ++face) {
      type.faces[face] = spec.faces[face].value_or(type.faces[face]);
      const bool isOwn = isWall(spec.kind) || spec.kind == Kind::Secret
                             ? face < kFaceFloor
                             : face == kFaceFloor && !cub::isHung(spec.kind);
      if (isOwn) type.faces[face] = withFinish(level_, type.faces[face], spec.finish);
    }
    if (spec.faces[kFaceCeiling]) type.hasSky = spec.hasSky;
    type.floor = spec.floor.value_or(type.floor);
    type.ceiling =
        spec.ceiling.value_or(std::max(type.ceiling, spec.floor ? type.floor + 1 : type.ceiling));
    type.polish = spec.polish.value_or(type.polish);
    if (type.ceiling <= type.floor) {
      throw Failure({"legend-property", "this cell's roof is not above its floor",
                     "raise roof=, or lower height=", spec.place});
    }
    return type;
  }

  /// What `0` and `1` are given, the other floors and walls start from.
  CellType loneType(std::uint8_t symbol) const {
    CellType type = withFaces(withFaces(plain_, *specs_['0']), *specs_['1']);
    if (symbol != ' ') type = withFaces(type, *specs_[symbol]);
    if (symbol != ' ') {
      type.glow = specs_[symbol]->glow;
      type.effect = specs_[symbol]->effect;
    }
    if (!is(symbol, Kind::Floor)) type.shape = symbol == ' ' ? Shape::Outside : Shape::Wall;
    if (is(symbol, Kind::Mirror)) type.shape = Shape::Mirror;
    return type;
  }

  /// The commonest safe floor beside a cell, and of equals a roofed one. Amid other things, the
  /// last.
  std::uint8_t groundAround(glm::ivec2 cell) {
    std::array<std::uint8_t, 4> around{};
    std::ranges::transform(kNeighbours, around.begin(),
                           [&](glm::ivec2 way) { return symbols_[cell + way]; });
    const auto votes = [&](std::uint8_t symbol) {
      if (!is(symbol, Kind::Floor) || specs_[symbol]->effect.harm > 0) return 0;
      return 2 * static_cast<int>(std::ranges::count(around, symbol)) - specs_[symbol]->hasSky;
    };
    const std::uint8_t best = std::ranges::max(around, {}, votes);
    return lastGround_ = votes(best) > 0 ? best : lastGround_;
  }

  /// A leaf spans the two sides that hold it best, and slides into a wall if it has one.
  void hangDoor(glm::ivec2 cell, Setting& setting) const {
    const auto support = [&](int side) {
      const std::uint8_t symbol = symbols_[cell + kNeighbours[side % 4]];
      if (isAnyWall(symbol)) return 3;
      return isHung(symbol) || is(symbol, Kind::Secret) ? 1 : 0;
    };
    const auto held = [&](int side) {
      return support(side) + support(side + 2) + 4 * (support(side) * support(side + 2) > 0);
    };
    const int span = held(1) >= held(0) ? 1 : 0;
    setting.slide = support(span) >= support(span + 2) ? span : span + 2;
    setting.jambAhead = support(setting.slide) == 3;
    setting.jambBehind = support(setting.slide + 2) == 3;
  }

  int typeInSetting(glm::ivec2 cell) {
    Setting setting{symbols_[cell], groundAround(cell)};
    if (isHung(setting.symbol)) hangDoor(cell, setting);
    const auto [known, isNew] = typeOfSetting_.try_emplace(setting);
    if (isNew) known->second = intern(typeOf(setting));
    return known->second;
  }

  CellType typeOf(const Setting& setting) {
    CellType type = loneType(setting.ground);
    const CellSpec* spec = specs_[setting.symbol];
    if (spec == nullptr) return type;  // The start.
    type = withFaces(type, *spec);
    if (isSprite(spec->kind)) return withRole(type, *spec);
    if (spec->kind == Kind::Secret) {
      type.vacated = static_cast<std::uint8_t>(intern(type));
      type.shape = Shape::PushWall;
      type.glow = spec->glow;
      return type;
    }
    if (spec->kind == Kind::Light) type.glow = spec->glow;
    return isHung(setting.symbol) ? withLeaf(type, *spec, setting) : type;
  }

  /// A door, glass or a grate. In a tall wall it has a lintel, unless it is given a roof.
  CellType withLeaf(CellType type, const CellSpec& spec, const Setting& setting) {
    if (!spec.ceiling && type.ceiling > type.floor + 1) type.ceiling = type.floor + 1;
    if (type.hasSky && type.ceiling < loneType(setting.ground).ceiling) {
      type.hasSky = false;
      type.faces[kFaceCeiling] = type.faces[kFaceNorth];
    }
    const glm::dvec2 slide = kNeighbours[setting.slide];
    const Panel leaf{.along = slide,
                     .bottom = type.floor,
                     .top = type.ceiling,
                     .material = withFinish(level_, spec.image, spec.finish),
                     .glow = spec.glow,
                     .isGlass = spec.kind == Kind::Glass,
                     .isLeaf = spec.kind == Kind::Door};
    const auto addJamb = [&](double side) {
      type.panels.push_back({0.5 + slide * side * (0.5 - kPanelInset),
                             {slide.y, slide.x},
                             kJambWidth,
                             type.floor,
                             type.ceiling,
                             spec.jamb});
    };
    if (leaf.isLeaf) {
      if (setting.jambAhead) addJamb(1);
      if (setting.jambBehind) addJamb(-1);
      type.vacated = static_cast<std::uint8_t>(intern(type));
    }
    type.panels.insert(type.panels.begin(), leaf);
    type.shape = leaf.isLeaf ? Shape::Door : Shape::Pane;
    type.shutsAfter = spec.shutsAfter;
    type.effect = spec.effect;
    return type;
  }

  /// A prop, item, trap or exit. An exit is shut for now, and opened if no enemy guards it.
  CellType withRole(const CellType& ground, const CellSpec& spec) {
    CellType type = withSprite(ground, spec, spec.image);
    if (spec.kind == Kind::Sprite) return type;
    type.effect = spec.effect;
    if (spec.kind == Kind::Item) {
      type.shape = Shape::Collectible;

      type.vacated = static_cast<std::uint8_t>(intern(ground));
    } else if (spec.kind == Kind::Exit) {
      type.shape = Shape::Exit;
      const auto open = static_cast<std::uint8_t>(intern(type));
      type.panels = withSprite(ground, spec, spec.shutImage).panels;
      type.panels[0].glow = 0;
      type.shape = Shape::ShutExit;
      type.vacated = open;
    } else {
      type.shape = Shape::Trap;
    }
    return type;
  }

  CellType withSprite(CellType type, const CellSpec& spec, int image) const {
    const glm::dvec2 pixels = level_.images[level_.imageOf(image, 0)].size();
    const glm::dvec2 extent =
        spec.size ? pixels / std::max(pixels.x, pixels.y) * *spec.size : glm::dvec2(1);
    type.panels.push_back({.width = extent.x,
                           .bottom = type.floor + spec.lift,
                           .top = type.floor + spec.lift + extent.y,
                           .material = image,
                           .glow = spec.glow,
                           .isFlame = spec.kind == Kind::Trap});
    if (spec.solid) type.solidRadius = std::min(extent.x / 2, kPostRadius);
    return type;
  }

  Level& level_;
  const Grid<std::uint8_t>& symbols_;
  const CellType& plain_;
  std::array<const CellSpec*, 256> specs_{};
  std::map<Setting, int> typeOfSetting_;
  std::uint8_t lastGround_ = '0';
};

}  // namespace

void buildCells(Level& level, const Grid<std::uint8_t>& symbols,
                const std::map<char, CellSpec>& specs, const CellType& plain, const MapRows& rows) {
  const std::optional<glm::ivec2> overflow = CellBuilder(level, symbols, specs, plain).build();
  if (!overflow) return;
  throw Failure(
      {"limit-cell-types",
       fmt::format("this cell takes the map past the limit of {} types of cell", kMostCellTypes),
       "each door, sprite and secret counts once for each floor and direction that it has: use "
       "fewer pairings",
       rows.placeOf(*overflow)});
}

}  // namespace cub
