#pragma once

#include <toml++/toml.h>

#include "base/diagnostic.hpp"
#include "base/files.hpp"

namespace cub {

/// A file in the platform's folder for this user's settings.
fs::path storedFile(std::string_view name);

/// A TOML file that is the user's: whatever it holds is kept, and a damaged one is never replaced.
class TomlFile {
 public:
  /// A missing file is an empty one. `code` is for its faults, and `contents` completes "... not
  /// saved".
  TomlFile(fs::path file, std::string code, std::string contents);

  toml::table& table() { return table_; }
  /// A table within another, made if it is missing.
  toml::table& section(toml::table& parent, std::string_view name);
  std::optional<double> number(const toml::table& parent, std::string_view name, double least,
                               double most);

  void refuse(const toml::source_region& where, std::string message);
  const std::vector<Diagnostic>& faults() const { return faults_; }

  /// Whole or not at all. Throws Failure, as it does if there are faults.
  void save() const;

 private:
  fs::path file_;
  std::string code_;
  std::string contents_;
  std::string text_;
  toml::table table_;
  std::vector<Diagnostic> faults_;
};

}  // namespace cub
