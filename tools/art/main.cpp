// Paints the built-in images: make_art FOLDER

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "creatures.hpp"
#include "crypt.hpp"
#include "forge.hpp"
#include "gun.hpp"
#include "image/codec.hpp"
#include "items.hpp"
#include "locks.hpp"
#include "logo.hpp"
#include "palace.hpp"
#include "props.hpp"
#include "scenery.hpp"
#include "sprites.hpp"
#include "surfaces.hpp"

int main(int argc, char** argv) {
  using namespace cub;
  if (argc != 2) {
    std::fputs("usage: make_art FOLDER\n", stderr);
    return 2;
  }
  try {
    auto images = art::paintSurfaces();
    images.merge(art::paintSprites());
    images.merge(art::paintScenery());
    images.merge(art::paintCrypt());
    images.merge(art::paintPalace());
    images.merge(art::paintForge());
    images.merge(art::paintLockedDoors());
    images.merge(art::paintItems());
    images.merge(art::paintProps());
    images.merge(art::paintGun());
    images.merge(art::paintLogo());
    images.merge(art::paintCreatures());
    for (const auto& [name, image] : images) {
      const fs::path path = fs::path(argv[1]) / (name + ".png");
      makeFolder(path.parent_path());
      writeFile(path, encodePng(image));
    }
  } catch (const Failure& failure) {
    printRefusal(failure.faults());
    return 1;
  }
}
