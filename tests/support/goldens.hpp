#pragma once

#include "formats/load.hpp"
#include "view/view.hpp"

namespace cub::test {

struct Golden {
  fs::path picture;
  Level level;
  View view;
};

std::vector<Golden> goldens();

}  // namespace cub::test
