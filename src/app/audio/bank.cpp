#include "app/audio/bank.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb/vorbis.h>

#include <cassert>
#include <cstdlib>

#include "core/builtin/builtin.hpp"

namespace cub {
namespace {

al::Buffer decode(std::string_view bytes) {
  int channels = 0;
  int rate = 0;
  short* samples = nullptr;
  const int count =
      stb_vorbis_decode_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                               static_cast<int>(bytes.size()), &channels, &rate, &samples);
  assert(count > 0 && channels == 1);  // OpenAL gives a place only to mono sounds.
  al::Buffer buffer;
  alBufferData(buffer.name(), AL_FORMAT_MONO16, samples, count * ALsizei{sizeof(short)}, rate);
  std::free(samples);
  return buffer;
}

}  // namespace

SoundBank loadSounds() {
  constexpr std::string_view kFolder = "textures/sounds/";
  SoundBank bank;
  for (const BuiltinFile& file : builtinFiles()) {
    if (!file.name.starts_with(kFolder)) continue;
    const std::string_view fileName = file.name.substr(kFolder.size());
    bank.emplace(fileName.substr(0, fileName.rfind('.')), decode(file.bytes));
  }
  return bank;
}

}  // namespace cub
