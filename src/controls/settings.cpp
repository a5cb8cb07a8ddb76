#include "controls/settings.hpp"

#include <fmt/core.h>

#include "stored/toml_file.hpp"

namespace cub {
namespace {

TomlFile open(const fs::path& file) {
  return TomlFile(file, "settings-damaged", "changes to settings are");
}

void readSwitch(TomlFile& stored, const SwitchSetting& setting, Settings& settings) {
  const toml::node* node = stored.table().get(setting.name);
  if (node == nullptr) return;
  if (!node->is_boolean())
    return stored.refuse(node->source(), fmt::format("{} must be true or false", setting.name));
  settings.*setting.field = node->value_or(false);
}

void readKeys(TomlFile& stored, size_t action, Bindings& bindings) {
  const toml::node* node = stored.section(stored.table(), "keys").get(kActions[action].name);
  if (node == nullptr) return;
  const toml::array* names = node->as_array();
  if (names == nullptr || names->size() > 2)
    return stored.refuse(node->source(), R"(this takes up to two keys, like ["W", "Up"])");
  bindings[action] = {};
  for (size_t slot = 0; slot < names->size(); ++slot) {
    if (const auto key = keyNamed((*names)[slot].value_or(std::string_view()))) {
      bindKey(bindings, action, slot, *key);
    } else {
      stored.refuse((*names)[slot].source(), "this is not a key that can be bound");
    }
  }
}

Settings readSettings(TomlFile& stored) {
  Settings settings;
  for (const NumberSetting& setting : kNumberSettings) {
    double& value = settings.*setting.field;
    value =
        stored.number(stored.table(), setting.name, setting.least, setting.most).value_or(value);
  }
  for (const SwitchSetting& setting : kSwitchSettings) readSwitch(stored, setting, settings);
  for (size_t action = 0; action < kActions.size(); ++action)
    readKeys(stored, action, settings.bindings);
  return settings;
}

}  // namespace

fs::path settingsFile() {
  return storedFile("settings.toml");
}

LoadedSettings loadSettings(const fs::path& file) {
  TomlFile stored = open(file);
  return {readSettings(stored), stored.faults()};
}

void saveSettings(const fs::path& file, const Settings& settings) {
  TomlFile stored = open(file);
  readSettings(stored);  // For its faults.
  toml::table& table = stored.table();
  for (const NumberSetting& setting : kNumberSettings)
    table.insert_or_assign(setting.name, settings.*setting.field);
  for (const SwitchSetting& setting : kSwitchSettings)
    table.insert_or_assign(setting.name, settings.*setting.field);
  for (size_t action = 0; action < kActions.size(); ++action) {
    toml::array names;
    for (const int key : settings.bindings[action]) {
      if (key != 0) names.push_back(keyName(key));
    }
    stored.section(table, "keys").insert_or_assign(kActions[action].name, std::move(names));
  }
  stored.save();
}

}  // namespace cub
