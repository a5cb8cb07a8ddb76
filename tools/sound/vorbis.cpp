#include "vorbis.hpp"

#include <vorbis/vorbisenc.h>

#include <algorithm>
#include <array>
#include <span>

#include "core/base/diagnostic.hpp"

namespace cub::sound {
namespace {

constexpr float kQuality = 0.3F;
constexpr int kStreamSerial = 1;  // Fixed, so that the same sound makes the same file.

class Encoder {
 public:
  Encoder() {
    vorbis_info_init(&info_);
    if (vorbis_encode_init_vbr(&info_, 1, kRate, kQuality) != 0) {
      throw Failure(Diagnostic{"vorbis", "libvorbis cannot encode at this quality"});
    }
    vorbis_analysis_init(&state_, &info_);
    vorbis_block_init(&state_, &block_);
    ogg_stream_init(&stream_, kStreamSerial);

    vorbis_comment comment{};
    std::array<ogg_packet, 3> headers{};
    auto& [identity, comments, codebooks] = headers;
    vorbis_analysis_headerout(&state_, &comment, &identity, &comments, &codebooks);
    for (ogg_packet& header : headers) ogg_stream_packetin(&stream_, &header);
    flushPages();  // The sound must start on a page of its own.
  }
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder() {
    ogg_stream_clear(&stream_);
    vorbis_block_clear(&block_);
    vorbis_dsp_clear(&state_);
    vorbis_info_clear(&info_);
  }

  /// An empty span ends the sound.
  void write(std::span<const double> samples) {
    const int count = static_cast<int>(samples.size());
    std::ranges::transform(samples, *vorbis_analysis_buffer(&state_, count),
                           [](double sample) { return static_cast<float>(sample); });
    vorbis_analysis_wrote(&state_, count);
    while (vorbis_analysis_blockout(&state_, &block_) == 1) {
      vorbis_analysis(&block_, nullptr);
      vorbis_bitrate_addblock(&block_);
      ogg_packet packet{};
      while (vorbis_bitrate_flushpacket(&state_, &packet) == 1) {
        ogg_stream_packetin(&stream_, &packet);
      }
    }
  }

  std::string finish() {
    write({});
    flushPages();
    return bytes_;
  }

 private:
  void flushPages() {
    ogg_page page{};
    while (ogg_stream_flush(&stream_, &page) != 0) {
      bytes_.append(page.header, page.header + page.header_len);
      bytes_.append(page.body, page.body + page.body_len);
    }
  }

  vorbis_info info_{};
  vorbis_dsp_state state_{};
  vorbis_block block_{};
  ogg_stream_state stream_{};
  std::string bytes_;
};

}  // namespace

std::string encodeVorbis(const Signal& signal) {
  Encoder encoder;
  encoder.write(signal);
  return encoder.finish();
}

}  // namespace cub::sound
