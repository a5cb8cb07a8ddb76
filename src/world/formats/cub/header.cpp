#include "world/formats/cub/header.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/limits.hpp"
#include "core/base/typography.hpp"
#include "world/formats/cub/values.hpp"

namespace cub {

bool Header::recognises(const Line& line) {
  const std::string_view word = firstWord(line.text);
  return findIdentifier(word) != nullptr || Legend::recognises(word);
}

bool Header::allows(const Line& line) const {
  const Identifier* identifier = findIdentifier(firstWord(line.text));
  return findings_.isStrict() ? identifier != nullptr && identifier->origin != Origin::Bonus
                              : recognises(line);
}

void Header::read(const Line& line) {
  const std::string_view word = firstWord(line.text);
  if (!recognises(line))
    return findings_.isLenient() ? dialect_.add(line) : reportUnknown(line, word);
  if (trimmed(line.text).size() > kMaxHeaderLineBytes) {
    throw Failure({"limit-line-length",
                   fmt::format("this line is past the limit of {} bytes", kMaxHeaderLineBytes),
                   "shorten it", findings_.at(line, word)});
  }
  const Identifier* identifier = findIdentifier(word);
  if (identifier == nullptr) return legend_.read(line);
  if (!allows(line)) {
    entries_.emplace(identifier->element, Entry{line});  // So that it draws no second fault.
    return findings_.beyondSubject("bonus", "the bonus identifier " + inQuotes(word),
                                   "remove the line", line, word);
  }
  const std::string_view value =
      withoutComment(trimmed(line.text.substr(line.offsetOf(word) + word.size())), images_);
  if (findings_.isStrict()) checkSubjectForm(line, word, value);

  if (const auto first = entries_.find(identifier->element); first != entries_.end()) {
    const Line& earlier = first->second.line;
    findings_.faultOrGuess(
        {"duplicate-element",
         fmt::format("the {} is given twice", factsOf(identifier->element).meaning),
         "remove one of the two lines",
         findings_.at(line, word),
         {{"first given here", findings_.at(earlier, firstWord(earlier.text))}}},
        "kept the first");
  } else if (value.empty()) {
    findings_.faultOrGuess({"missing-value", fmt::format("{} has no value", identifier->name),
                            "write it like " + identifier->example(), findings_.at(line, value)},
                           "skipped the line");
    if (!findings_.isLenient()) entries_[identifier->element] = {line};
  } else {
    entries_[identifier->element] = {line, readValue(identifier->element, line, value)};
  }
}

int Header::readValue(Element element, const Line& line, std::string_view value) {
  if (element == Element::Size) {
    windowSize_ = readWindowSize(line, value, findings_);
    return 0;
  }
  const std::optional<Rgba> colour = guessColour(value);
  if (element == Element::Floor || element == Element::Ceiling) {
    if (findings_.isStrict() || looksLikeColour(value) || (colour && !images_.finds(value)))
      return images_.plain(readColour(line, value, findings_));
  } else if (colour && !images_.finds(value)) {
    findings_.faultOrGuess(
        {"image-missing", inQuotes(value) + " is a colour, where an image should be",
         fmt::format("name an image file, like {}", factsOf(element).example),
         findings_.at(line, value)},
        "painted it that colour");
    return images_.plain(*colour);
  }
  return images_.material(line, value, imageUseOf(element));
}

void Header::checkSubjectForm(const Line& line, std::string_view identifier,
                              std::string_view value) {
  const std::string_view text = line.text;
  const std::string_view rest = text.substr(line.offsetOf(value) + value.size());
  // A file's name may really hold one.
  const bool isPath = value.find_first_of("./") != std::string_view::npos;
  std::string_view fancy =
      findCharacter(isPath ? text.substr(0, line.offsetOf(value)) : text, isFancySpace);
  if (fancy.empty()) fancy = findCharacter(rest, isFancySpace);
  if (upperCase(identifier) != identifier) {
    findings_.beyondSubject("letter-case", "an identifier in lower case",
                            "write " + upperCase(identifier), line, identifier);
  } else if (!trimmed(rest).empty()) {
    findings_.beyondSubject("comment", "comments", "end the line with its value", line,
                            trimmed(rest));
  } else if (!fancy.empty()) {
    findings_.beyondSubject("spacing", "the character " + inQuotes(fancy),
                            "type a plain space where one is needed, and else remove it", line,
                            fancy);
  } else if (identifier.data() != text.data()) {
    findings_.beyondSubject("spacing", "blanks before an identifier", "remove them", line, text);
  } else if (!rest.empty() && !value.empty()) {
    findings_.beyondSubject("spacing", "blanks after a value", "remove them", line, rest);
  } else if (const size_t tab = text.find('\t'); tab != std::string_view::npos) {
    findings_.beyondSubject("spacing", "a tab", "use a space", line, text.substr(tab));
  }
}

void Header::reportUnknown(const Line& line, std::string_view identifier) {
  const ForeignLine foreign = ForeignLine::from(line);
  std::vector<std::string_view> wanted;
  const Identifier* meant = nullptr;
  for (const Identifier& known : allIdentifiers()) {
    if (has(known.element) || (findings_.isStrict() && known.origin != Origin::Subject)) continue;
    if (known.origin == Origin::Subject) wanted.push_back(known.name);
    if (meant == nullptr && foreign.names(known.element)) meant = &known;
  }
  if (const auto nearest = nearestSpelling(identifier, wanted); nearest && meant == nullptr)
    meant = findIdentifier(*nearest);

  std::string hint = "remove the line, or start it with # to make it a comment";
  if (findings_.isStrict()) {
    hint = "remove the line: the subject has only NO, SO, WE, EA, F and C";
  } else if (identifier.size() == 1 && !foreign.value.empty() && Legend::canDefine(identifier)) {
    hint = fmt::format(
        "to give a map character an image, write a line like 'cell {} wall image=brick.png'",
        identifier);
  }
  if (meant != nullptr) {
    const bool joined = foreign.name == meant->name;
    hint = joined
               ? fmt::format("put a space after {}, and nothing else before its value", meant->name)
               : fmt::format("did you mean {}? If not, {}", meant->name, hint);
    misspelt_.insert(meant->element);
  }
  findings_.faultOrGuess({"unknown-identifier", "unknown identifier " + inQuotes(identifier), hint,
                          findings_.at(line, identifier)},
                         "skipped the line");
}

void Header::reportMissing(const Identifier& identifier, const Line& end) {
  const ElementFacts& facts = factsOf(identifier.element);
  std::string guess = fmt::format("used {}", facts.example);
  if (!findings_.isLenient()) {
    guess.clear();
  } else if (identifier.element > Element::East) {
    entries_[identifier.element] = {end, images_.plain(guessColour(facts.example).value())};
  } else if (!entries_.empty() && entries_.begin()->first <= Element::East) {
    const auto [wall, entry] = *entries_.begin();
    guess = fmt::format("used the {}", factsOf(wall).meaning);
    entries_[identifier.element] = entry;
  } else {
    guess = fmt::format("used {}{}", kBuiltinPrefix, facts.standIn);
    entries_[identifier.element] = {end, images_.builtin(facts.standIn)};
  }
  findings_.faultOrGuess(
      {"missing-element", fmt::format("{} is missing: the {}", identifier.name, facts.meaning),
       fmt::format("add a line like {} above the map", identifier.example()),
       findings_.at(end, end.text)},
      guess);
}

void Header::checkComplete(const Line& end) {
  for (const ElementFacts& facts : allElements()) {
    if (has(facts.element)) continue;
    if (const auto foreign = dialect_.take(facts.element))
      entries_[facts.element] = {foreign->line,
                                 readValue(facts.element, foreign->line, foreign->value)};
  }
  const auto given = [&](Element element) { return has(element) || misspelt_.contains(element); };
  for (const Identifier& identifier : allIdentifiers()) {
    const Element element = identifier.element;
    const bool needed = identifier.origin == Origin::Subject ||
                        (identifier.name == "S" && findings_.isStrict() && has(Element::Size));
    const bool replaced =
        (element == Element::Floor && given(Element::FloorImage)) ||
        (element == Element::Ceiling && (given(Element::CeilingImage) || given(Element::Sky)));
    if (needed && !replaced && !given(element)) reportMissing(identifier, end);
  }
  if (has(Element::Sprite) && !has(Element::Size) && allows(entries_.at(Element::Sprite).line)) {
    const Line& line = entries_.at(Element::Sprite).line;
    findings_.beyondSubject("bonus", "a sprite outside its 2020 edition",
                            "add 'R WIDTH HEIGHT' or remove the line", line, line.text);
  }
}

std::optional<int> Header::material(Element element) const {
  const auto found = entries_.find(element);
  return found == entries_.end() ? std::nullopt : std::optional(found->second.material);
}

}  // namespace cub
