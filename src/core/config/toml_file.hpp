#pragma once

#include <toml++/toml.h>

#include <functional>

#include "core/base/diagnostic.hpp"
#include "core/base/files.hpp"
#include "core/config/toml_edit.hpp"

namespace cub {

/// A file in the platform's folder for this user's settings.
fs::path configFile(std::string_view name);

/// A TOML file that is the user's: only the values that are set change, and a damaged one is never
/// replaced.
class TomlFile {
 public:
  struct Kind {
    std::string_view code;      ///< Of its faults.
    std::string_view contents;  ///< Completes "... not saved".
  };

  /// A missing file is an empty one.
  TomlFile(fs::path file, Kind kind);

  /// Reads the file as it is now, has `change` check it and set values, and writes it whole or not
  /// at all. No other run of the game edits it meanwhile. Throws Failure, as it does for any fault.
  static void edit(const fs::path& file, Kind kind, const std::function<void(TomlFile&)>& change);

  /// As it was read.
  const toml::table& table() const { return table_; }
  /// A table within another, or an empty one if it is missing.
  const toml::table& section(const toml::table& parent, std::string_view name);
  std::optional<double> number(const toml::table& parent, std::string_view name, double least,
                               double most);

  void refuse(const toml::source_region& where, std::string message);
  const std::vector<Diagnostic>& faults() const { return faults_; }

  void set(const KeyPath& path, const TomlValue& value);

 private:
  fs::path file_;
  Kind kind_;
  std::string text_;
  toml::table table_;
  std::vector<Diagnostic> faults_;
};

}  // namespace cub
