#include "stored/toml_file.hpp"

#include <fmt/core.h>

#include <sstream>

#include "platform/platform.hpp"

namespace cub {

fs::path storedFile(std::string_view name) {
  return platform::configFolder() / "cub3D" / name;
}

TomlFile::TomlFile(fs::path file, std::string code, std::string contents)
    : file_(std::move(file)), code_(std::move(code)), contents_(std::move(contents)) {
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

toml::table& TomlFile::section(toml::table& parent, std::string_view name) {
  const toml::node* node = parent.get(name);
  if (node != nullptr && !node->is_table())
    refuse(node->source(), inQuotes(name) + " must be a table");
  if (node == nullptr || !node->is_table()) parent.insert_or_assign(name, toml::table());
  return *parent.get(name)->as_table();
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
      {code_, std::move(message),
       fmt::format("mend or delete this file; until then it is left as it is, and {} not saved",
                   contents_),
       placeOfColumn(file_.string(), line, std::max<size_t>(where.begin.column, 1) - 1)});
}

void TomlFile::save() const {
  if (!faults_.empty()) throw Failure(faults_);
  std::ostringstream text;
  text << toml::toml_formatter(table_, toml::format_flags::relaxed_float_precision) << '\n';
  makeFolder(fs::absolute(file_).parent_path());
  writeFile(file_, text.str());
}

}  // namespace cub
