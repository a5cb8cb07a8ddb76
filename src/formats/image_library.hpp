#pragma once

#include <map>

#include "formats/image_search.hpp"

namespace cub {

/// Turns the images that a map names into materials. Each file is decoded once, and only after
/// all are known to fit the level's budget.
class ImageLibrary {
 public:
  explicit ImageLibrary(Findings& findings) : findings_(findings), search_(findings) {}

  /// `value`, a view into `line`, is one path or the paths of an animation's frames.
  Material material(const Line& line, std::string_view value);
  Material builtin(std::string_view name);
  Material plain(Rgba colour);

  /// Decodes the images that the materials index. Call it once.
  std::vector<Image> decodeAll();

 private:
  struct Entry {
    std::string file;  ///< Empty for a plain colour.
    Place namedAt;
    Image image;
    std::optional<Diagnostic> fault;
  };

  int add(const std::string& file, const Place& namedAt);
  bool fitsBudget();
  void report(const Entry& entry);

  Findings& findings_;
  ImageSearch search_;
  std::vector<Entry> entries_;
  std::map<std::string, int> indexOfFile_;
};

}  // namespace cub
