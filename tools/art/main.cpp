// Paints the built-in images: make_art FOLDER

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "image/codec.hpp"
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
    for (const auto& [name, image] : images) {
      writeFile(fs::path(argv[1]) / (name + ".png"), encodePng(image));
    }
  } catch (const Failure& failure) {
    printRefusal(failure.faults());
    return 1;
  }
}
