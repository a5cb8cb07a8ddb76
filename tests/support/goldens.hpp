#pragma once

#include "render/view/view.hpp"
#include "world/formats/load.hpp"

namespace cub::test {

struct Golden {
  fs::path picture;
  Level level;
  View view;
};

std::vector<Golden> goldens();

}  // namespace cub::test
