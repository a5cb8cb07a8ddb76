#include "controls/settings.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <sstream>

#include "platform/platform.hpp"

namespace cub {
namespace {

class SettingsReader {
 public:
  explicit SettingsReader(fs::path file) : file_(std::move(file)) {
    if (std::error_code ignored; !fs::exists(file_, ignored)) return;
    try {
      text_ = readFile(file_);
      checkIsText(file_.string(), text_);
      table_ = toml::parse(text_);
    } catch (const Failure& failure) {
      loaded_.faults = failure.faults();
    } catch (const toml::parse_error& error) {
      refuse(error.source(), std::string(error.description()));
    }
    for (const NumberSetting& setting : kNumberSettings) readNumber(setting);
    for (const SwitchSetting& setting : kSwitchSettings) readSwitch(setting);
    if (const toml::node* keys = table_.get("keys"); keys != nullptr && !keys->is_table()) {
      refuse(keys->source(), "keys must be a table");
    }
    for (size_t action = 0; action < kActions.size(); ++action) readKeys(action);
  }

  LoadedSettings& loaded() { return loaded_; }
  toml::table& table() { return table_; }

 private:
  void refuse(const toml::source_region& where, std::string message) {
    Line line{"", static_cast<int>(where.begin.line)};
    LineReader lines(text_);
    while (const auto next = lines.next()) {
      if (next->number == line.number) line = *next;
    }
    loaded_.faults.push_back(
        {"settings-damaged", std::move(message),
         "mend or delete this file; until then it is left as it is, and changes to settings are "
         "not saved",
         placeOfColumn(file_.string(), line, std::max<size_t>(where.begin.column, 1) - 1)});
  }

  void readNumber(const NumberSetting& setting) {
    const toml::node* node = table_.get(setting.name);
    if (node == nullptr) return;
    const double value = node->value_or(-1.0);
    if (value >= setting.least && value <= setting.most) {
      loaded_.settings.*setting.field = value;
    } else {
      refuse(node->source(), fmt::format("{} must be a number from {} to {}", setting.name,
                                         setting.least, setting.most));
    }
  }

  void readSwitch(const SwitchSetting& setting) {
    const toml::node* node = table_.get(setting.name);
    if (node == nullptr) return;
    if (!node->is_boolean())
      return refuse(node->source(), fmt::format("{} must be true or false", setting.name));
    loaded_.settings.*setting.field = node->value_or(false);
  }

  void readKeys(size_t action) {
    const toml::node* node = table_["keys"][kActions[action].name].node();
    if (node == nullptr) return;
    const toml::array* names = node->as_array();
    if (names == nullptr || names->size() > 2)
      return refuse(node->source(), R"(this takes up to two keys, like ["W", "Up"])");
    loaded_.settings.bindings[action] = {};
    for (size_t slot = 0; slot < names->size(); ++slot) {
      if (const auto key = keyNamed((*names)[slot].value_or(std::string_view()))) {
        bindKey(loaded_.settings.bindings, action, slot, *key);
      } else {
        refuse((*names)[slot].source(), "this is not a key that can be bound");
      }
    }
  }

  fs::path file_;
  std::string text_;
  toml::table table_;
  LoadedSettings loaded_;
};

}  // namespace

fs::path settingsFile() {
  return platform::configFolder() / "cub3D" / "settings.toml";
}

LoadedSettings loadSettings(const fs::path& file) {
  return SettingsReader(file).loaded();
}

void saveSettings(const fs::path& file, const Settings& settings) {
  SettingsReader reader(file);
  if (!reader.loaded().faults.empty()) throw Failure(reader.loaded().faults);
  toml::table& table = reader.table();
  for (const NumberSetting& setting : kNumberSettings)
    table.insert_or_assign(setting.name, settings.*setting.field);
  for (const SwitchSetting& setting : kSwitchSettings)
    table.insert_or_assign(setting.name, settings.*setting.field);
  toml::table& keys = *table.emplace<toml::table>("keys").first->second.as_table();
  for (size_t action = 0; action < kActions.size(); ++action) {
    toml::array names;
    for (const int key : settings.bindings[action]) {
      if (key != 0) names.push_back(keyName(key));
    }
    keys.insert_or_assign(kActions[action].name, std::move(names));
  }
  std::ostringstream text;
  text << toml::toml_formatter(table, toml::format_flags::relaxed_float_precision) << '\n';
  makeFolder(fs::absolute(file).parent_path());
  writeFile(file, text.str());
}

}  // namespace cub
