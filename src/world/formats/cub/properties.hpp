#pragma once

#include "world/formats/image_library.hpp"

namespace cub {

/// The `name=value` words of a legend line. A value with spaces is in double quotes. Asking for a
/// name is what makes it known, so there is no second list of names to keep.
class Properties {
 public:
  /// `text` is a view into `line`.
  Properties(const Line& line, std::string_view text, Findings& findings, ImageLibrary& images);

  std::optional<double> number(std::string_view name, double least, double most);
  std::optional<int> count(std::string_view name, int least, int most);
  std::optional<bool> yesOrNo(std::string_view name);
  /// An index into `choices`.
  std::optional<int> choice(std::string_view name, std::span<const std::string_view> choices);
  /// Safe to show, and empty if not given.
  std::string text(std::string_view name);
  /// Another map, from this one's folder. Empty if not given.
  std::string map(std::string_view name);
  std::optional<Rgba> colour(std::string_view name);
  /// A colour, an image or the frames of an animation.
  std::optional<int> material(std::string_view name, const ImageUse& use = {});
  /// As `material`, with a built-in image for when it is not given.
  int materialOr(std::string_view builtin, std::string_view name, const ImageUse& use);
  /// What `frames` and `fps` say.
  ImageUse animation(double framesPerSecond);

  /// If `name` is given, that is a fault. This does not make it known.
  void refuseIfGiven(std::string_view name, std::string message, std::string hint);
  void reportMissing(const char* code, std::string_view name);
  /// Reports the names that no one asked for, or that ran into the text before them. `owner`
  /// completes "is no property of".
  void reportUnknown(std::string_view owner);

 private:
  struct Property {
    std::string_view name;
    std::string_view value;
    bool asked = false;
    bool quoted = false;
    bool isText = false;
  };

  Property* find(std::string_view name);
  void checkSwallowsNone(const Property& text);
  std::optional<std::string_view> take(std::string_view name);
  void refuse(std::string_view part, std::string message, std::string hint);

  Line line_;
  Findings& findings_;
  ImageLibrary& images_;
  std::vector<Property> given_;
  std::vector<std::string_view> known_;
};

}  // namespace cub
