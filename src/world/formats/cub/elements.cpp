#include "world/formats/cub/elements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/base/text.hpp"

namespace cub {
namespace {

constexpr std::string_view kFloorNames = "F FT FLOOR FL FLR FO GROUND";
constexpr std::string_view kCeilingNames = "C CT CEILING CEIL CELLING CE CL ST ROOF";

constexpr auto kElements = std::to_array<ElementFacts>({
    {Element::North, "north wall's image", "./north.xpm", "stone", "NO NORTH N WALL WL 1"},
    {Element::South, "south wall's image", "./south.xpm", "stone", "SO SOUTH WALL WL 1"},
    {Element::West, "west wall's image", "./west.xpm", "stone", "WE WEST W WALL WL 1"},
    {Element::East, "east wall's image", "./east.xpm", "stone", "EA EAST E WALL WL 1"},
    {Element::Floor, "floor's colour", "110,90,70", "flagstones", kFloorNames},
    {Element::Ceiling, "ceiling's colour", "140,180,220", "beams", kCeilingNames},
    {Element::FloorImage, "floor's image", "./floor.xpm", "flagstones", kFloorNames},
    {Element::CeilingImage, "ceiling's image", "./ceiling.xpm", "beams", kCeilingNames},
    {Element::Sky, "sky's image", "./sky.xpm", "sky", "SKY SKYBOX SK"},
    {Element::Door, "door's image", "./door.xpm", "door",
     "DO D DR DOOR DOORS DT DC CD DOORCLOSED CLOSEDDOOR"},
    {Element::Sprite, "sprite's image", "./sprite.xpm", "barrel",
     "S 2 SPRITE SPRITES SPRIT SPR SP"},
    {Element::Size, "window's size", "1280 720", "", "R RES RESOLUTION"},
});

constexpr auto kIdentifiers = std::to_array<Identifier>({
    {"NO", Element::North, Origin::Subject},
    {"SO", Element::South, Origin::Subject},
    {"WE", Element::West, Origin::Subject},
    {"EA", Element::East, Origin::Subject},
    {"F", Element::Floor, Origin::Subject},
    {"C", Element::Ceiling, Origin::Subject},
    {"R", Element::Size, Origin::Edition2020},
    {"S", Element::Sprite, Origin::Edition2020},
    {"2", Element::Sprite, Origin::Bonus},
    {"DO", Element::Door, Origin::Bonus},
    {"D", Element::Door, Origin::Bonus},
    {"DR", Element::Door, Origin::Bonus},
    {"FT", Element::FloorImage, Origin::Bonus},
    {"CT", Element::CeilingImage, Origin::Bonus},
});

}  // namespace

std::span<const ElementFacts> allElements() {
  return kElements;
}

const ElementFacts& factsOf(Element element) {
  return kElements[static_cast<size_t>(element)];
}

ImageUse imageUseOf(Element element) {
  return {.cutOut = element == Element::Door || element == Element::Sprite,
          .blackIsClear = element == Element::Sprite,
          .standIn = factsOf(element).standIn};
}

std::string Identifier::example() const {
  return fmt::format("'{} {}'", name, factsOf(element).example);
}

std::span<const Identifier> allIdentifiers() {
  return kIdentifiers;
}

const Identifier* findIdentifier(std::string_view word) {
  if (word.size() > 2) return nullptr;
  const auto found = std::ranges::find(kIdentifiers, upperCase(word), &Identifier::name);
  return found == kIdentifiers.end() ? nullptr : &*found;
}

}  // namespace cub
