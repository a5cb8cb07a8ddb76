// Synthesises the built-in sounds: make_sounds FOLDER

#include "core/base/diagnostic.hpp"
#include "core/base/files.hpp"
#include "sounds.hpp"
#include "vorbis.hpp"

int main(int argc, char** argv) {
  using namespace cub;
  if (argc != 2) {
    std::fputs("usage: make_sounds FOLDER\n", stderr);
    return 2;
  }
  try {
    auto sounds = sound::makeDungeonSounds();
    sounds.merge(sound::makeFightSounds());
    for (const auto& [name, signal] : sounds) {
      writeFile(fs::path(argv[1]) / (name + ".ogg"), sound::encodeVorbis(signal));
    }
  } catch (const Failure& failure) {
    printRefusal(failure.faults());
    return 1;
  }
}
