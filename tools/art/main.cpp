// Paints the built-in images: make_art FOLDER

#include "core/base/diagnostic.hpp"
#include "core/base/files.hpp"
#include "core/image/codec.hpp"
#include "gallery.hpp"

int main(int argc, char** argv) {
  using namespace cub;
  using namespace cub::art;
  if (argc != 2) {
    std::fputs("usage: make_art FOLDER\n", stderr);
    return 2;
  }
  try {
    Gallery images;
    for (const auto paint :
         {paintCastle, paintCrypt, paintPalace, paintForge, paintDoors, paintPanes, paintScenery,
          paintFurniture, paintProps, paintItems, paintEffects, paintCartoons,
          creature::paintKnight, creature::paintMage, creature::paintScarab, creature::paintWarden,
          paintGun, paintLogo})
      images.merge(paint());
    for (const auto& [name, image] : images) {
      const fs::path path = fs::path(argv[1]) / (name + ".png");
      makeFolder(path.parent_path());
      writeFile(path, encodePng(image, Packing::Small));
    }
  } catch (const Failure& failure) {
    printRefusal(failure.faults());
    return 1;
  }
}
