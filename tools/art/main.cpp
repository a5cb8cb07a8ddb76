// Paints the built-in images and the program's icons: make_art FOLDER ICON_FOLDER

#include "core/base/diagnostic.hpp"
#include "core/base/files.hpp"
#include "core/image/codec.hpp"
#include "gallery.hpp"
#include "ui/icons.hpp"

int main(int argc, char** argv) {
  using namespace cub;
  using namespace cub::art;
  if (argc != 3) {
    std::fputs("usage: make_art FOLDER ICON_FOLDER\n", stderr);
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
    writeFile(fs::path(argv[2]) / "cub3D.ico", encodeIco(images.at("gate")));
    writeFile(fs::path(argv[2]) / "cub3D.icns", encodeIcns(images.at("gate")));
  } catch (const Failure& failure) {
    printRefusal(failure.faults());
    return 1;
  }
}
