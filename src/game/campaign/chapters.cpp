#include "game/campaign/chapters.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "world/formats/map_files.hpp"

namespace cub {

std::vector<Chapter> chapters() {
  std::vector<Chapter> found;
  for (const std::string& name : bundledMaps()) {
    if (name[0] < '1' || name[0] > '9') continue;
    std::string label = name.substr(0, name.rfind('.'));
    std::ranges::replace(label, '-', ' ');
    label.replace(2, 1, " " + upperCase(label.substr(2, 1)));
    found.push_back({std::string(kBuiltinPrefix) + name, label});
  }
  return found;
}

}  // namespace cub
