#pragma once

#include <span>
#include <string>
#include <string_view>

#include "world/formats/image_library.hpp"

namespace cub {

/// What a header line can set. Some have several identifiers, and the sky has only guessed ones.
enum class Element {
  North,
  South,
  West,
  East,
  Floor,
  Ceiling,
  FloorImage,
  CeilingImage,
  Sky,
  Door,
  Sprite,
  Size
};

struct ElementFacts {
  Element element;
  std::string_view meaning;
  std::string_view example;
  std::string_view standIn;     ///< The built-in image for when the author's cannot be had.
  std::string_view otherNames;  ///< What other authors call it, with spaces between.
};

/// In the order of Element.
std::span<const ElementFacts> allElements();
const ElementFacts& factsOf(Element element);
ImageUse imageUseOf(Element element);

enum class Origin { Subject, Edition2020, Bonus };

struct Identifier {
  std::string_view name;
  Element element;
  Origin origin;

  /// A whole line, in quotes.
  std::string example() const;
};

/// For each element, its usual identifier comes first.
std::span<const Identifier> allIdentifiers();
/// In any letter case; null if there is none.
const Identifier* findIdentifier(std::string_view word);

}  // namespace cub
