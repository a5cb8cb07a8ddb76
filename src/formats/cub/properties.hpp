#pragma once

#include "formats/image_library.hpp"

namespace cub {

/// The `name=value` words of a legend line. A value with spaces is in double quotes. Asking for a
/// name is what makes it known, so there is no second list of names to keep.
class Properties {
 public:
  /// `text` is a view into `line`.
  Properties(const Line& line, std::string_view text, Findings& findings, ImageLibrary& images);

  std::optional<double> number(std::string_view name, double least, double most);
  std::optional<bool> yesOrNo(std::string_view name);
  std::optional<Rgba> colour(std::string_view name);
  /// A colour, an image or the frames of an animation.
  std::optional<int> material(std::string_view name, const ImageUse& use = {});
  /// What `frames` and `fps` say.
  ImageUse animation();

  void reportMissing(const char* code, std::string_view name);
  /// Reports the names that no one asked for. `owner` completes "is no property of".
  void reportUnknown(std::string_view owner);

 private:
  struct Property {
    std::string_view name;
    std::string_view value;
    bool asked = false;
  };

  std::optional<std::string_view> take(std::string_view name);
  void refuse(std::string_view part, std::string message, std::string hint);

  Line line_;
  Findings& findings_;
  ImageLibrary& images_;
  std::vector<Property> given_;
  std::vector<std::string_view> known_;
};

}  // namespace cub
