#pragma once

#include <map>

#include "world/formats/findings.hpp"

namespace cub {

/// Finds the file that a map means by an image path.
class ImageSearch {
 public:
  explicit ImageSearch(Findings& findings);

  /// A regular file's path, or the `builtin:NAME` that was asked for.
  std::optional<std::string> find(std::string_view written);

  /// As `find`, or else a file that differs in letter case or lacks the path's first folders.
  std::optional<std::string> guess(std::string_view written);

  /// Says why `find` failed: where it looked, and what it nearly found.
  Diagnostic explainMissing(std::string_view written, Place place);

 private:
  std::vector<fs::path> candidates(std::string_view written, Rules rules) const;
  std::optional<fs::path> entryAlike(const fs::path& folder, const fs::path& name);
  std::optional<fs::path> fileAlike(const fs::path& path);

  Findings& findings_;
  std::vector<fs::path> folders_;
  std::map<fs::path, std::map<std::string, fs::path>> listings_;  ///< By folded name.
};

/// The bytes of what ImageSearch::find gave. Throws Failure.
std::string readImageFile(const std::string& found);

}  // namespace cub
