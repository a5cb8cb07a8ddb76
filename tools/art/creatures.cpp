#include "creatures.hpp"

#include "bestiary.hpp"

namespace cub::art {

std::map<std::string, Image> paintCreatures() {
  using namespace creature;
  return {{"knight", paintKnight()}, {"mage", paintMage()},   {"scarab", paintScarab()},
          {"warden", paintWarden()}, {"ember", paintEmber()}, {"spark", paintSpark()}};
}

}  // namespace cub::art
