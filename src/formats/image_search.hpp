#pragma once

#include "formats/findings.hpp"

namespace cub {

/// Finds the file that a map means by an image path.
class ImageSearch {
 public:
  explicit ImageSearch(Findings& findings);

  /// A regular file's path, or the `builtin:NAME` that was asked for.
  std::optional<std::string> find(std::string_view written);

  /// Says why `find` failed: where it looked, and what it nearly found.
  Diagnostic explainMissing(std::string_view written, Place place) const;

 private:
  std::vector<fs::path> candidates(std::string_view written, Rules rules) const;

  Findings& findings_;
  std::vector<fs::path> folders_;
};

/// The bytes of what ImageSearch::find gave. Throws Failure.
std::string readImageFile(const std::string& found);

}  // namespace cub
