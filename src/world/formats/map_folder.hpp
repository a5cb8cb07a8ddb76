#pragma once

#include <string>
#include <vector>

#include "core/base/diagnostic.hpp"

namespace cub {

/// A map to load, or the fault that stands in the place of some.
struct ListedMap {
  std::string file;
  std::optional<Diagnostic> fault;
};

/// The maps that a path means: itself, or those at any depth in the folder that it names, in order.
/// Links to folders are not followed there. It is never empty.
std::vector<ListedMap> listMaps(const std::string& path);

}  // namespace cub
