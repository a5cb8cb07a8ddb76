#include "core/image/colour_names.hpp"

#include <fmt/format.h>
#include <glm/vec3.hpp>

#include <array>
#include <string>
#include <unordered_map>

#include "core/base/text.hpp"

namespace cub {
namespace {

struct NamedColour {
  std::string_view name;
  std::uint32_t rgb;
};

// clang-format off
constexpr auto kNamedColours = std::to_array<NamedColour>({
    {"ALICEBLUE", 0xF0F8FF}, {"ANTIQUEWHITE", 0xFAEBD7}, {"ANTIQUEWHITE1", 0xFFEFDB},
    {"AQUAMARINE", 0x7FFFD4}, {"AQUAMARINE1", 0x7FFFD4}, {"AZURE", 0xF0FFFF}, {"AZURE1", 0xF0FFFF},
    {"BEIGE", 0xF5F5DC}, {"BISQUE", 0xFFE4C4}, {"BISQUE1", 0xFFE4C4}, {"BLACK", 0x000000},
    {"BLANCHEDALMOND", 0xFFEBCD}, {"BLUE", 0x0000FF}, {"BLUE1", 0x0000FF}, {"BLUEVIOLET", 0x8A2BE2},
    {"BROWN", 0xA52A2A}, {"BROWN1", 0xFF4040}, {"BURLYWOOD", 0xDEB887}, {"BURLYWOOD1", 0xFFD39B},
    {"CADETBLUE", 0x5F9EA0}, {"CADETBLUE1", 0x98F5FF}, {"CHARTREUSE", 0x7FFF00},
    {"CHARTREUSE1", 0x7FFF00}, {"CHOCOLATE", 0xD2691E}, {"CHOCOLATE1", 0xFF7F24},
    {"CORAL", 0xFF7F50}, {"CORAL1", 0xFF7256}, {"CORNFLOWERBLUE", 0x6495ED}, {"CORNSILK", 0xFFF8DC},
    {"CORNSILK1", 0xFFF8DC}, {"CYAN", 0x00FFFF}, {"CYAN1", 0x00FFFF}, {"DARKBLUE", 0x00008B},
    {"DARKCYAN", 0x008B8B}, {"DARKGOLDENROD", 0xB8860B}, {"DARKGOLDENROD1", 0xFFB90F},
    {"DARKGRAY", 0xA9A9A9}, {"DARKGREEN", 0x006400}, {"DARKKHAKI", 0xBDB76B},
    {"DARKMAGENTA", 0x8B008B}, {"DARKOLIVEGREEN", 0x556B2F}, {"DARKOLIVEGREEN1", 0xCAFF70},
    {"DARKORANGE", 0xFF8C00}, {"DARKORANGE1", 0xFF7F00}, {"DARKORCHID", 0x9932CC},
    {"DARKORCHID1", 0xBF3EFF}, {"DARKRED", 0x8B0000}, {"DARKSALMON", 0xE9967A},
    {"DARKSEAGREEN", 0x8FBC8F}, {"DARKSEAGREEN1", 0xC1FFC1}, {"DARKSLATEBLUE", 0x483D8B},
    {"DARKSLATEGRAY", 0x2F4F4F}, {"DARKSLATEGRAY1", 0x97FFFF}, {"DARKTURQUOISE", 0x00CED1},
    {"DARKVIOLET", 0x9400D3}, {"DEBIANRED", 0xD70751}, {"DEEPPINK", 0xFF1493},
    {"DEEPPINK1", 0xFF1493}, {"DEEPSKYBLUE", 0x00BFFF}, {"DEEPSKYBLUE1", 0x00BFFF},
    {"DIMGRAY", 0x696969}, {"DODGERBLUE", 0x1E90FF}, {"DODGERBLUE1", 0x1E90FF},
    {"FIREBRICK", 0xB22222}, {"FIREBRICK1", 0xFF3030}, {"FLORALWHITE", 0xFFFAF0},
    {"FORESTGREEN", 0x228B22}, {"GAINSBORO", 0xDCDCDC}, {"GHOSTWHITE", 0xF8F8FF},
    {"GOLD", 0xFFD700}, {"GOLD1", 0xFFD700}, {"GOLDENROD", 0xDAA520}, {"GOLDENROD1", 0xFFC125},
    {"GRAY", 0xBEBEBE}, {"GREEN", 0x00FF00}, {"GREEN1", 0x00FF00}, {"GREENYELLOW", 0xADFF2F},
    {"HONEYDEW", 0xF0FFF0}, {"HONEYDEW1", 0xF0FFF0}, {"HOTPINK", 0xFF69B4}, {"HOTPINK1", 0xFF6EB4},
    {"HOTPINK2", 0xEE6AA7}, {"HOTPINK3", 0xCD6090}, {"HOTPINK4", 0x8B3A62}, {"INDIANRED", 0xCD5C5C},
    {"INDIANRED1", 0xFF6A6A}, {"IVORY", 0xFFFFF0}, {"IVORY1", 0xFFFFF0}, {"KHAKI", 0xF0E68C},
    {"KHAKI1", 0xFFF68F}, {"LAVENDER", 0xE6E6FA}, {"LAVENDERBLUSH", 0xFFF0F5},
    {"LAVENDERBLUSH1", 0xFFF0F5}, {"LAWNGREEN", 0x7CFC00}, {"LEMONCHIFFON", 0xFFFACD},
    {"LEMONCHIFFON1", 0xFFFACD}, {"LIGHTBLUE", 0xADD8E6}, {"LIGHTBLUE1", 0xBFEFFF},
    {"LIGHTCORAL", 0xF08080}, {"LIGHTCYAN", 0xE0FFFF}, {"LIGHTCYAN1", 0xE0FFFF},
    {"LIGHTGOLDENROD", 0xEEDD82}, {"LIGHTGOLDENROD1", 0xFFEC8B}, {"LIGHTGOLDENRODYELLOW", 0xFAFAD2},
    {"LIGHTGRAY", 0xD3D3D3}, {"LIGHTGREEN", 0x90EE90}, {"LIGHTPINK", 0xFFB6C1},
    {"LIGHTPINK1", 0xFFAEB9}, {"LIGHTSALMON", 0xFFA07A}, {"LIGHTSALMON1", 0xFFA07A},
    {"LIGHTSEAGREEN", 0x20B2AA}, {"LIGHTSKYBLUE", 0x87CEFA}, {"LIGHTSKYBLUE1", 0xB0E2FF},
    {"LIGHTSLATEBLUE", 0x8470FF}, {"LIGHTSLATEGRAY", 0x778899}, {"LIGHTSTEELBLUE", 0xB0C4DE},
    {"LIGHTSTEELBLUE1", 0xCAE1FF}, {"LIGHTYELLOW", 0xFFFFE0}, {"LIGHTYELLOW1", 0xFFFFE0},
    {"LIMEGREEN", 0x32CD32}, {"LINEN", 0xFAF0E6}, {"MAGENTA", 0xFF00FF}, {"MAGENTA1", 0xFF00FF},
    {"MAROON", 0xB03060}, {"MAROON1", 0xFF34B3}, {"MEDIUMAQUAMARINE", 0x66CDAA},
    {"MEDIUMBLUE", 0x0000CD}, {"MEDIUMORCHID", 0xBA55D3}, {"MEDIUMORCHID1", 0xE066FF},
    {"MEDIUMPURPLE", 0x9370DB}, {"MEDIUMPURPLE1", 0xAB82FF}, {"MEDIUMSEAGREEN", 0x3CB371},
    {"MEDIUMSLATEBLUE", 0x7B68EE}, {"MEDIUMSPRINGGREEN", 0x00FA9A}, {"MEDIUMTURQUOISE", 0x48D1CC},
    {"MEDIUMVIOLETRED", 0xC71585}, {"MIDNIGHTBLUE", 0x191970}, {"MINTCREAM", 0xF5FFFA},
    {"MISTYROSE", 0xFFE4E1}, {"MISTYROSE1", 0xFFE4E1}, {"MOCCASIN", 0xFFE4B5},
    {"NAVAJOWHITE", 0xFFDEAD}, {"NAVAJOWHITE1", 0xFFDEAD}, {"NAVY", 0x000080},
    {"NAVYBLUE", 0x000080}, {"OLDLACE", 0xFDF5E6}, {"OLIVEDRAB", 0x6B8E23},
    {"OLIVEDRAB1", 0xC0FF3E}, {"ORANGE", 0xFFA500}, {"ORANGE1", 0xFFA500}, {"ORANGERED", 0xFF4500},
    {"ORANGERED1", 0xFF4500}, {"ORCHID", 0xDA70D6}, {"ORCHID1", 0xFF83FA},
    {"PALEGOLDENROD", 0xEEE8AA}, {"PALEGREEN", 0x98FB98}, {"PALEGREEN1", 0x9AFF9A},
    {"PALETURQUOISE", 0xAFEEEE}, {"PALETURQUOISE1", 0xBBFFFF}, {"PALEVIOLETRED", 0xDB7093},
    {"PALEVIOLETRED1", 0xFF82AB}, {"PAPAYAWHIP", 0xFFEFD5}, {"PEACHPUFF", 0xFFDAB9},
    {"PEACHPUFF1", 0xFFDAB9}, {"PERU", 0xCD853F}, {"PINK", 0xFFC0CB}, {"PINK1", 0xFFB5C5},
    {"PLUM", 0xDDA0DD}, {"PLUM1", 0xFFBBFF}, {"POWDERBLUE", 0xB0E0E6}, {"PURPLE", 0xA020F0},
    {"PURPLE1", 0x9B30FF}, {"RED", 0xFF0000}, {"RED1", 0xFF0000}, {"ROSYBROWN", 0xBC8F8F},
    {"ROSYBROWN1", 0xFFC1C1}, {"ROYALBLUE", 0x4169E1}, {"ROYALBLUE1", 0x4876FF},
    {"SADDLEBROWN", 0x8B4513}, {"SALMON", 0xFA8072}, {"SALMON1", 0xFF8C69},
    {"SANDYBROWN", 0xF4A460}, {"SEAGREEN", 0x2E8B57}, {"SEAGREEN1", 0x54FF9F},
    {"SEASHELL", 0xFFF5EE}, {"SEASHELL1", 0xFFF5EE}, {"SIENNA", 0xA0522D}, {"SIENNA1", 0xFF8247},
    {"SKYBLUE", 0x87CEEB}, {"SKYBLUE1", 0x87CEFF}, {"SLATEBLUE", 0x6A5ACD},
    {"SLATEBLUE1", 0x836FFF}, {"SLATEGRAY", 0x708090}, {"SLATEGRAY1", 0xC6E2FF}, {"SNOW", 0xFFFAFA},
    {"SNOW1", 0xFFFAFA}, {"SPRINGGREEN", 0x00FF7F}, {"SPRINGGREEN1", 0x00FF7F},
    {"STEELBLUE", 0x4682B4}, {"STEELBLUE1", 0x63B8FF}, {"TAN", 0xD2B48C}, {"TAN1", 0xFFA54F},
    {"THISTLE", 0xD8BFD8}, {"THISTLE1", 0xFFE1FF}, {"TOMATO", 0xFF6347}, {"TOMATO1", 0xFF6347},
    {"TURQUOISE", 0x40E0D0}, {"TURQUOISE1", 0x00F5FF}, {"VIOLET", 0xEE82EE},
    {"VIOLETRED", 0xD02090}, {"VIOLETRED1", 0xFF3E96}, {"WHEAT", 0xF5DEB3}, {"WHEAT1", 0xFFE7BA},
    {"WHITE", 0xFFFFFF}, {"WHITESMOKE", 0xF5F5F5}, {"YELLOW", 0xFFFF00}, {"YELLOW1", 0xFFFF00},
    {"YELLOWGREEN", 0x9ACD32},
});
// clang-format on

std::unordered_map<std::string, Rgba> allColourNames() {
  std::unordered_map<std::string, Rgba> colours;
  for (const auto& [name, rgb] : kNamedColours) {
    const glm::ivec3 colour(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);
    colours.insert_or_assign(std::string(name), Rgba(colour, 255));
    if (!name.ends_with('1')) continue;
    // Each first shade has three darker ones.
    for (const auto& [shade, share] : {std::pair{2, 29}, {3, 25}, {4, 17}}) {
      colours.emplace(fmt::format("{}{}", name.substr(0, name.size() - 1), shade),
                      Rgba(colour * share / 31, 255));
    }
  }
  for (int percent = 0; percent <= 100; ++percent) {
    // X11 rounds two of the five ties down.
    const int level = (percent * 255 + (percent == 50 || percent == 90 ? 49 : 50)) / 100;
    colours.emplace(fmt::format("GRAY{}", percent), Rgba(level, level, level, 255));
  }
  return colours;
}

}  // namespace

std::optional<Rgba> colourNamed(std::string_view name) {
  static const auto kColours = allColourNames();
  std::string key = upperCase(name);
  std::erase_if(key, [](char c) { return c == ' ' || c == '\t'; });
  if (const size_t grey = key.find("GREY"); grey != std::string::npos) key[grey + 2] = 'A';
  const auto found = kColours.find(key);
  return found == kColours.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace cub
