#pragma once

#include <functional>

namespace cub {

/// Calls `job` once for each index below `count`, on all cores, and waits for them.
void parallelFor(int count, const std::function<void(int)>& job);

}  // namespace cub
