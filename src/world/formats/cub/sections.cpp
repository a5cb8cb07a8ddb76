#include "world/formats/cub/sections.hpp"

#include <algorithm>

#include "core/base/typography.hpp"

namespace cub {
namespace {

constexpr size_t kOpening = 256;

/// Tells a row, even a faulty one, from a header line, even an unknown one, by how it opens.
bool looksLikeRow(std::string_view text) {
  text = trimmed(text).substr(0, kOpening);
  const std::string_view word = firstWord(text);
  const size_t plainCells =
      std::ranges::count_if(word, [](char c) { return c == '0' || c == '1'; });
  if (plainCells == word.size() && word.size() > 1) return true;
  if (text.find_first_of("./\\,:") != std::string_view::npos) return word.starts_with("11");
  const bool oneWall = word.size() > 2 && word.find_first_not_of(word[0]) == std::string_view::npos;
  return word[0] == '0' || word[0] == '1' || 2 * plainCells >= word.size() || oneWall;
}

/// Whether a word is followed by a path or a colour, as no row's is.
bool hasValue(std::string_view text) {
  text = trimmed(text).substr(0, kOpening);
  return text.find_first_of("./,:", firstWord(text).size()) != std::string_view::npos;
}

/// `2 0 0 3` opens with an identifier, but is a row with a space between its cells.
bool isSpacedRow(std::string_view text) {
  const auto cells = words(text.substr(0, kOpening));
  return cells.size() >= 4 &&
         std::ranges::all_of(cells, [](auto cell) { return cell.size() == 1; });
}

class SectionReader {
 public:
  SectionReader(Header& header, MapRows& rows, Findings& findings)
      : header_(header), rows_(rows), findings_(findings) {}

  /// Returns false when there is no point in reading on.
  bool read(const Line& line) {
    if (trimmed(line.text).empty()) {
      if (!gap_) gap_ = line;
      if (!spacesOnly_ && !line.text.empty()) spacesOnly_ = line;
      return true;
    }
    if (rows_.empty()) {
      if (!readAboveMap(line)) return false;
    } else if (isStray(line)) {
      readBelowMap(line);
    } else {
      if (gap_) reportGap(*gap_);
      if (!addRow(line)) return false;
    }
    gap_.reset();
    return !findings_.isFull();
  }

  bool finish(const Line& last) {
    if (spacesOnly_) {
      findings_.beyondSubject("spacing", "a line of only spaces", "make the line empty",
                              *spacesOnly_, spacesOnly_->text);
    }
    header_.checkComplete(rows_.empty() ? last : rows_.lines().front());
    if (rows_.empty()) {
      findings_.fault({"no-map", "the file ends with no map",
                       "end it with rows of 1 for wall and 0 for floor, with one of N, S, E or W",
                       findings_.at(last, last.text.substr(last.text.size()))});
    }
    return !rows_.empty() && (mapIsWhole_ || findings_.isLenient());
  }

 private:
  bool readAboveMap(const Line& line) {
    if (trimmed(line.text).starts_with('#')) {
      findings_.beyondSubject("comment", "comments", "remove the line", line, trimmed(line.text));
    } else if (Header::recognises(line) || !(isAllCells(line) || looksLikeRow(line.text))) {
      header_.read(line);
    } else {
      return addRow(line);
    }
    return true;
  }

  bool isStray(const Line& line) const {
    if (Header::recognises(line)) return !isAllCells(line) && !isSpacedRow(line.text);
    return (gap_ || afterStray_ || trimmed(line.text)[0] == '#' || hasValue(line.text)) &&
           !looksLikeRow(line.text) && !isAllCells(line);
  }

  bool isAllCells(const Line& line) const {
    return std::ranges::all_of(plainlyTyped(line.text.substr(0, kOpening)), [&](char symbol) {
      return std::string_view("012NSEWDd \t").contains(symbol) ||
             header_.legend().specs().contains(symbol);
    });
  }

  void readBelowMap(const Line& line) {
    const bool isComment = trimmed(line.text).starts_with('#');
    const bool belongsAbove = header_.allows(line) || (isComment && !findings_.isStrict());
    // The lenient rules list what they make of each unknown line in any case.
    if (findings_.isLenient() ? belongsAbove : !stray_) {
      const Line& top = rows_.lines().front();
      findings_.faultOrGuess(
          {"map-not-last",
           "this line comes after the map has begun",
           belongsAbove ? "the map must be last: move the line above it, or remove it"
                        : "the map must be last: remove the line",
           findings_.at(line, trimmed(line.text)),
           {{"the map begins here", findings_.at(top, trimmed(top.text))}}},
          isComment ? "skipped it" : "read it as part of the header");
    }
    stray_ = afterStray_ = true;
    if (Header::recognises(line) || (findings_.isLenient() && !isComment)) header_.read(line);
  }

  void reportGap(const Line& gap) {
    mapIsWhole_ = false;
    if (!stray_ || findings_.isLenient()) rows_.reportGap(gap);
  }

  bool addRow(const Line& line) {
    if (stray_) mapIsWhole_ = false;
    afterStray_ = false;
    // A tab at the end moves no cell, so only the subject minds it.
    return rows_.add(
        {findings_.isStrict() ? trimmedEnd(line.text, " ") : trimmedEnd(line.text), line.number});
  }

  Header& header_;
  MapRows& rows_;
  Findings& findings_;
  std::optional<Line> gap_;  ///< The first of the blank lines just read.
  std::optional<Line> spacesOnly_;
  bool stray_ = false;  ///< Some line that is no row has come after the first row.
  bool afterStray_ = false;
  bool mapIsWhole_ = true;
};

}  // namespace

bool readSections(std::string_view text, Header& header, MapRows& rows, Findings& findings) {
  SectionReader reader(header, rows, findings);
  LineReader lines(text);
  Line last;
  while (const auto line = lines.next()) {
    last = *line;
    if (!reader.read(last)) return false;
  }
  return reader.finish(last);
}

}  // namespace cub
