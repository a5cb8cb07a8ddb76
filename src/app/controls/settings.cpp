#include "app/controls/settings.hpp"

#include <fmt/format.h>

#include "core/config/toml_file.hpp"

namespace cub {
namespace {

constexpr TomlFile::Kind kKind{"settings-damaged", "changes to settings are"};

/// The file does not say which of an action's two places a lone key is in.
std::vector<std::string> keyNames(const Settings& settings, size_t action) {
  std::vector<std::string> names;
  for (const int key : settings.bindings[action]) {
    if (key != 0) names.push_back(keyName(key));
  }
  return names;
}

/// Calls `onValue` with each number or switch that differs, and `onKeys` with each action.
void forEachChange(const Settings& before, const Settings& after, auto onValue, auto onKeys) {
  const auto compare = [&](const auto& settings) {
    for (const auto& setting : settings) {
      if (before.*setting.field != after.*setting.field) onValue(setting);
    }
  };
  compare(kNumberSettings);
  compare(kSwitchSettings);
  for (size_t action = 0; action < kActions.size(); ++action) {
    if (keyNames(before, action) != keyNames(after, action)) onKeys(action);
  }
}

void readSwitch(TomlFile& stored, const SwitchSetting& setting, Settings& settings) {
  const toml::node* node = stored.table().get(setting.name);
  if (node == nullptr) return;
  if (!node->is_boolean())
    return stored.refuse(node->source(), fmt::format("{} must be true or false", setting.name));
  settings.*setting.field = node->value_or(false);
}

void readKeys(TomlFile& stored, const toml::table& keys, size_t action, Bindings& bindings) {
  const toml::node* node = keys.get(kActions[action].name);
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
  const toml::table& keys = stored.section(stored.table(), "keys");
  for (size_t action = 0; action < kActions.size(); ++action)
    readKeys(stored, keys, action, settings.bindings);
  return settings;
}

}  // namespace

fs::path settingsFile() {
  return configFile("settings.toml");
}

LoadedSettings loadSettings(const fs::path& file) {
  TomlFile stored(file, kKind);
  return {readSettings(stored), stored.faults()};
}

void saveChanges(const fs::path& file, const Settings& before, const Settings& after) {
  TomlFile::edit(file, kKind, [&](TomlFile& stored) {
    readSettings(stored);  // For its faults.
    forEachChange(
        before, after,
        [&](const auto& setting) { stored.set({setting.name}, after.*setting.field); },
        [&](size_t action) {
          stored.set({"keys", kActions[action].name}, keyNames(after, action));
        });
  });
}

void applyChanges(Settings& settings, const Settings& before, const Settings& after) {
  forEachChange(
      before, after, [&](const auto& setting) { settings.*setting.field = after.*setting.field; },
      [&](size_t action) {
        for (const size_t slot : {0, 1})
          bindKey(settings.bindings, action, slot, after.bindings[action][slot]);
      });
}

}  // namespace cub
