#include "core/image/xpm.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "core/base/diagnostic.hpp"
#include "core/image/xpm_colour.hpp"

namespace cub {
namespace {

constexpr std::string_view kXpm42Signature = "!XPM42";
constexpr int kLongestKey = 8;
constexpr int kMostColours = 1 << 24;
constexpr size_t kLongestDefinition = 1024;

/// Yields an image's records: the quoted strings of an XPM, or the lines of an XPM42.
class Records {
 public:
  Records(std::string_view bytes, std::string name)
      : name_(std::move(name)), text_(withoutByteOrderMark(bytes)), rest_(text_), lines_(text_) {
    if (isXpm42()) lines_.next();
  }

  bool isXpm42() const { return text_.starts_with(kXpm42Signature); }

  std::string_view next(std::string_view expected) {
    if (!isXpm42()) {
      if (const auto record = nextString()) return *record;
    } else if (const auto line = lines_.next()) {
      return line->text;
    }
    fail(text_.substr(text_.size()), fmt::format("the image ends where {} should be", expected),
         "the file is cut short, or its header gives the wrong counts");
  }

  [[noreturn]] void fail(std::string_view part, std::string message, std::string hint) const {
    const Line line = lineHolding(text_, part);
    throw Failure(
        {"image-undecodable", std::move(message), std::move(hint), placeOf(name_, line, part)});
  }

 private:
  std::optional<std::string_view> nextString() {
    while (!rest_.empty() && rest_[0] != '"') {
      if (rest_.starts_with("/*")) {
        skipTo(rest_.find("*/", 2), 2);
      } else if (rest_.starts_with("//")) {
        skipTo(rest_.find('\n'), 1);
      } else {
        rest_.remove_prefix(1);
      }
    }
    if (rest_.empty()) return std::nullopt;
    // XPM has no escapes: a backslash is a key like any other.
    const std::string_view record = rest_.substr(1, rest_.find('"', 1) - 1);
    if (record.size() + 1 == rest_.size() || record.contains('\n')) {
      fail(rest_, "this string is never closed", "end it with \" on the same line");
    }
    rest_.remove_prefix(record.size() + 2);
    return record;
  }

  void skipTo(size_t found, size_t length) {
    rest_.remove_prefix(found == std::string_view::npos ? rest_.size() : found + length);
  }

  std::string name_;
  std::string_view text_;
  std::string_view rest_;
  LineReader lines_;
};

struct XpmHeader {
  glm::ivec2 size;
  int colours;
  int keyLength;
  bool monochrome;  ///< XPM42's `m` mode.
};

XpmHeader readHeader(Records& records) {
  const std::string_view record = records.next("its header");
  const auto fields = words(record.substr(0, kLongestDefinition));
  std::array<int, 4> values{};
  for (size_t i = 0; i < values.size(); ++i) {
    // MiniLibX minds nothing that follows the digits.
    if (i < fields.size())
      std::from_chars(fields[i].data(), fields[i].data() + fields[i].size(), values[i]);
    if (values[i] > 0) continue;
    records.fail(i < fields.size() ? fields[i] : record, "this is not an XPM header",
                 "it takes four numbers above 0: width, height, colours and characters a pixel");
  }
  if (values[2] > kMostColours || values[3] > kLongestKey) {
    records.fail(
        fields[values[2] > kMostColours ? 2 : 3],
        fmt::format("the limit is {} colours and {} characters a pixel", kMostColours, kLongestKey),
        "correct the header, or save the image again with fewer colours");
  }
  return {{values[0], values[1]}, values[2], values[3], fields.size() > 4 && fields[4] == "m"};
}

/// Colours by key. Most files have short keys, which index a table directly.
class ColourTable {
 public:
  explicit ColourTable(int keyLength) : direct_(keyLength <= 2 ? 1 << (8 * keyLength) : 0) {}

  std::optional<Rgba>& operator[](std::string_view key) {
    std::uint64_t packed = 0;
    for (const char byte : key) packed = packed << 8 | static_cast<std::uint8_t>(byte);
    return direct_.empty() ? hashed_[packed] : direct_[packed];
  }

 private:
  std::vector<std::optional<Rgba>> direct_;
  std::unordered_map<std::uint64_t, std::optional<Rgba>> hashed_;
};

ColourTable readColours(Records& records, const XpmHeader& header) {
  ColourTable table(header.keyLength);
  std::vector<std::string_view> keys;
  std::vector<std::string_view> values;
  for (int i = 0; i < header.colours; ++i) {
    const std::string_view record = records.next("a colour");
    const std::string_view key = record.substr(0, header.keyLength);
    const std::string_view definition = record.substr(key.size(), kLongestDefinition);
    const std::string_view value =
        records.isXpm42() ? trimmed(definition) : richestXpmColour(definition);
    if (value.empty()) {
      records.fail(record, fmt::format("colour {} of {} is missing here", i + 1, header.colours),
                   "each colour is a key and a value, and the header gives their number");
    }
    if (!records.isXpm42()) {
      keys.push_back(key);
      values.push_back(value);
    } else {
      table[key] = parseXpm42Colour(value, header.monochrome);
      if (!table[key]) records.fail(value, "unknown colour " + inQuotes(value), "write #RRGGBBAA");
    }
  }
  const std::vector<Rgba> colours = parseXpmColours(values);
  for (size_t i = 0; i < keys.size(); ++i) table[keys[i]] = colours[i];
  return table;
}

}  // namespace

bool isXpm(std::string_view bytes) {
  constexpr size_t kOpening = 4096;
  const std::string_view opening = withoutByteOrderMark(bytes).substr(0, kOpening);
  const auto holds = [&](auto part) { return opening.find(part) != std::string_view::npos; };
  return !holds('\0') && (holds("XPM") || holds('"'));  // Some lack the "/* XPM */" line.
}

glm::ivec2 measureXpm(std::string_view bytes, const std::string& name) {
  Records records(bytes, name);
  return readHeader(records).size;
}

Image decodeXpm(std::string_view bytes, const std::string& name) {
  Records records(bytes, name);
  const XpmHeader header = readHeader(records);
  ColourTable colours = readColours(records, header);
  const size_t keyLength = header.keyLength;
  Image image(header.size);
  for (int y = 0; y < image.height(); ++y) {
    std::string_view keys = records.next("a row of pixels");
    if (keys.size() < keyLength * image.width()) {
      records.fail(keys.substr(keys.size()),
                   fmt::format("this row has {} pixels, but the header promises {}",
                               keys.size() / keyLength, image.width()),
                   "complete the row, or correct the header");
    }
    for (Rgba& texel : image.row(y)) {
      const std::string_view key = keys.substr(0, keyLength);
      const std::optional<Rgba>& colour = colours[key];
      // MiniLibX draws an unknown long key black, and for a short one whatever is in memory.
      if (!colour && (keyLength <= 2 || records.isXpm42())) {
        records.fail(key, "no colour has the key " + inQuotes(key),
                     "correct the pixel, or add the colour above and count it in the header");
      }
      texel = colour.value_or(Rgba(0, 0, 0, 255));
      keys.remove_prefix(keyLength);
    }
  }
  return image;
}

}  // namespace cub
