#include "formats/cub/sections.hpp"

#include <algorithm>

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
    return !rows_.empty() && mapIsWhole_;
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
    return (Header::recognises(line) ||
            ((gap_ || trimmed(line.text)[0] == '#') && !looksLikeRow(line.text))) &&
           !isAllCells(line);
  }

  bool isAllCells(const Line& line) const {
    return std::ranges::all_of(line.text.substr(0, kOpening), [&](char symbol) {
      return std::string_view("012NSEWDd \t").find(symbol) != std::string_view::npos ||
             header_.legend().meanings().contains(symbol);
    });
  }

  void readBelowMap(const Line& line) {
    if (!stray_) {
      const Line& top = rows_.lines().front();
      findings_.fault({"map-not-last",
                       "this line comes after the map has begun",
                       "the map must be last: move the line above it, or remove it",
                       findings_.at(line, trimmed(line.text)),
                       {{"the map begins here", findings_.at(top, trimmed(top.text))}}});
    }
    stray_ = true;
    if (Header::recognises(line)) header_.read(line);
  }

  void reportGap(const Line& gap) {
    mapIsWhole_ = false;
    if (!stray_) rows_.reportGap(gap);
  }

  bool addRow(const Line& line) {
    if (stray_) mapIsWhole_ = false;
    // A tab at the end moves no cell, so only the subject minds it.
    const std::string_view blanks = findings_.rules() == Rules::Strict ? " " : kBlanks;
    return rows_.add({trimmedEnd(line.text, blanks), line.number});
  }

  Header& header_;
  MapRows& rows_;
  Findings& findings_;
  std::optional<Line> gap_;  ///< The first of the blank lines just read.
  std::optional<Line> spacesOnly_;
  bool stray_ = false;
  bool mapIsWhole_ = true;
};

}  // namespace

bool readSections(std::string_view text, Header& header, MapRows& rows, Findings& findings) {
  SectionReader reader(header, rows, findings);
  LineReader lines(text);
  Line last;
  while (const auto line = lines.next()) {
    if (!reader.read(last = *line)) return false;
  }
  return reader.finish(last);
}

}  // namespace cub
