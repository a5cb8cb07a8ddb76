#include "core/config/toml_file.hpp"

#include <fmt/format.h>

#include "core/platform/platform.hpp"

namespace cub {

fs::path configFile(std::string_view name) {
  return platform::configFolder() / "cub3D" / name;
}

TomlFile::TomlFile(fs::path file, Kind kind) : file_(std::move(file)), kind_(kind) {
  if (std::error_code ignored; !fs::exists(file_, ignored)) return;
  try {
    text_ = readFile(file_);
    checkIsText(file_.string(), text_);
    table_ = toml::parse(text_);
  } catch (const Failure& failure) {
    faults_ = failure.faults();
  } catch (const toml::parse_error& error) {
    refuse(error.source(), std::string(error.description()));
  }
}

void TomlFile::edit(const fs::path& file, Kind kind, const std::function<void(TomlFile&)>& change) {
  const fs::path folder = fs::absolute(file).parent_path();
  makeFolder(folder);
  platform::withFolderLocked(folder, [&] {
    TomlFile stored(file, kind);
    const std::string before = stored.text_;
    change(stored);
    if (!stored.faults_.empty()) throw Failure(stored.faults_);
    if (stored.text_ != before) writeFile(file, stored.text_);
  });
}

const toml::table& TomlFile::section(const toml::table& parent, std::string_view name) {
  static const toml::table kEmpty;
  const toml::node* node = parent.get(name);
  if (node != nullptr && !node->is_table())
    refuse(node->source(), inQuotes(name) + " must be a table");
  return node != nullptr && node->is_table() ? *node->as_table() : kEmpty;
}

std::optional<double> TomlFile::number(const toml::table& parent, std::string_view name,
                                       double least, double most) {
  const toml::node* node = parent.get(name);
  if (node == nullptr) return std::nullopt;
  const double value = node->value_or(least - 1);
  if (value >= least && value <= most) return value;
  refuse(node->source(), fmt::format("{} must be a number from {} to {}", name, least, most));
  return std::nullopt;
}

void TomlFile::refuse(const toml::source_region& where, std::string message) {
  Line line{"", static_cast<int>(where.begin.line)};
  LineReader lines(text_);
  while (const auto next = lines.next()) {
    if (next->number == line.number) line = *next;
  }
  faults_.push_back(
      {std::string(kind_.code), std::move(message),
       fmt::format("mend or delete this file; until then it is left as it is, and {} not saved",
                   kind_.contents),
       placeOfColumn(file_.string(), line, std::max<size_t>(where.begin.column, 1) - 1)});
}

void TomlFile::set(const KeyPath& path, const TomlValue& value) {
  if (!faults_.empty()) return;
  std::optional<std::string> edited = withValue(text_, path, value);
  if (!edited) {
    throw Failure(
        {"write-failed",
         fmt::format("cannot set {} without changing more of this file", inQuotes(path.back())),
         "set it by hand",
         {file_.string()}});
  }
  text_ = std::move(*edited);
}

}  // namespace cub
