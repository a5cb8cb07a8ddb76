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
    const auto save = [&](const std::string& name, const Image& image) {
      const fs::path path = fs::path(argv[1]) / (name + ".png");
      makeFolder(path.parent_path());
      writeFile(path, encodePng(image, Packing::Small));
    };
    for (const auto& [name, painting] : images) {
      save(name, painting.image);
      if (!painting.relief.values().empty()) save("normals/" + name, painting.relief);
    }
    writeFile(fs::path(argv[2]) / "cub3D.ico", encodeIco(images.at("gate").image));
    writeFile(fs::path(argv[2]) / "cub3D.icns", encodeIcns(images.at("gate").image));
  } catch (const Failure& failure) {
    printRefusal(failure.faults());
    return 1;
  }
}
