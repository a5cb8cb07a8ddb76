#include "core/image/codec.hpp"
#include "play.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using cub::Rules;
  // The seeds name these images, which are quick to decode. The second is an enemy's sheet.
  static const cub::fs::path kFolder = [] {
    cub::fs::path folder = cub::fs::temp_directory_path() / "cub3D-fuzz";
    cub::makeFolder(folder);
    cub::writeFile(folder / "a", R"("2 2 2 1" "a c #123" "b c None" "ab" "ba")");
    cub::writeFile(folder / "b", cub::encodePng(cub::Image({8, 8}, {1, 2, 3, 255})));
    return folder;
  }();
  for (const Rules rules : {Rules::Strict, Rules::Default, Rules::Lenient}) {
    cub::loadAndPlay((kFolder / "fuzz.cub").string(), {data, size}, rules);
  }
  return 0;
}
