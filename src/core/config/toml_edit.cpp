#include "core/config/toml_edit.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <span>
#include <sstream>

#include "core/base/text.hpp"

namespace cub {
namespace {

using Keys = std::span<const std::string_view>;

std::string stringLiteral(std::string_view text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value(std::string(text)),
                              toml::format_flags::allow_unicode_strings);
  return out.str();
}

std::string literalOf(const TomlValue& value) {
  if (const bool* on = std::get_if<bool>(&value)) return *on ? "true" : "false";
  if (const double* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
  auto items = std::get<std::vector<std::string>>(value);
  std::ranges::transform(items, items.begin(), stringLiteral);
  return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string dottedKey(Keys keys) {
  constexpr std::string_view kBare = "abcdefghijklmnopqrstuvwxyz0123456789_-";
  std::vector<std::string> parts;
  for (const std::string_view key : keys) {
    const bool isBare = !key.empty() && key.find_first_not_of(kBare) == std::string_view::npos;
    parts.push_back(isBare ? std::string(key) : stringLiteral(key));
  }
  return fmt::format("{}", fmt::join(parts, "."));
}

/// Makes changed copies of a text, at the places that its parser gave.
class Source {
 public:
  explicit Source(const std::string& text)
      : text_(text),
        start_(text.size() - withoutByteOrderMark(text).size()),
        newline_(!text.contains("\r\n") ? "\n" : "\r\n") {}

  std::string replacing(const toml::node& node, const std::string& literal) const {
    const size_t begin = offsetOf(node.source().begin);
    return std::string(text_).replace(begin, offsetOf(node.source().end) - begin, literal);
  }

  /// Puts `entry` after the last of a table's own.
  std::string adding(const toml::table& table, bool isRoot, const std::string& entry) const {
    const size_t begin = offsetOf(table.source().begin);
    const std::optional<size_t> last = endOfEntries(table);
    if (table.is_inline())
      return std::string(text_).insert(last.value_or(begin + 1), (last ? ", " : "") + entry);
    if (!isRoot || last) return withLineAt(endOfLine(last.value_or(begin)), entry);
    return withLineAt(table.empty() ? text_.size() : start_, entry);
  }

  std::string addingTable(Keys name, const std::string& entry) const {
    return withLineAt(text_.size(), fmt::format("{}[{}]{}{}", text_.size() > start_ ? newline_ : "",
                                                dottedKey(name), newline_, entry));
  }

 private:
  /// toml++ counts columns in characters, after any byte-order mark.
  size_t offsetOf(toml::source_position position) const {
    size_t line = start_;
    for (toml::source_index number = 1; number < position.line; ++number) line = endOfLine(line);
    const std::string_view rest = std::string_view(text_).substr(line);
    return characterAt(rest, std::max<size_t>(position.column, 1) - 1).data() - text_.data();
  }

  size_t endOfLine(size_t from) const {
    const size_t feed = text_.find('\n', from);
    return feed == std::string::npos ? text_.size() : feed + 1;
  }

  /// Of those written as `key = value` or `dotted.key = value`, not under a header of their own.
  std::optional<size_t> endOfEntries(const toml::table& table) const {
    std::optional<toml::source_position> last;
    for (std::vector<const toml::table*> open{&table}; !open.empty();) {
      const toml::table& next = *open.back();
      open.pop_back();
      for (const auto& [key, node] : next) {
        // A header starts before the key that it holds, as no value does.
        if (node.source().begin < key.source().begin) continue;
        if (node.source().begin == key.source().begin && node.is_table()) {
          open.push_back(node.as_table());
        } else if (!last || *last < node.source().end) {
          last = node.source().end;
        }
      }
    }
    return last ? std::optional(offsetOf(*last)) : std::nullopt;
  }

  std::string withLineAt(size_t offset, const std::string& line) const {
    const bool startsLine = offset == start_ || text_[offset - 1] == '\n';
    return std::string(text_).insert(offset, (startsLine ? "" : newline_) + line + newline_);
  }

  const std::string& text_;
  size_t start_;
  std::string newline_;
};

/// The ways to write the value, the neatest first. Which of them TOML allows depends on how each
/// table on the path was spelt: with a header, with dotted keys, inline, or only implied.
std::vector<std::string> candidates(const Source& source, const toml::table& root, Keys path,
                                    const std::string& literal) {
  std::vector<const toml::table*> tables{&root};
  for (const std::string_view key : path.first(path.size() - 1)) {
    const toml::table* inner = tables.back()->get_as<toml::table>(key);
    if (inner == nullptr) break;
    tables.push_back(inner);
  }
  const bool hasTable = tables.size() == path.size();
  if (const toml::node* old = hasTable ? tables.back()->get(path.back()) : nullptr)
    return {source.replacing(*old, literal)};

  const auto entry = [&](size_t depth) { return dottedKey(path.subspan(depth)) + " = " + literal; };
  std::vector<std::string> texts;
  for (size_t depth = tables.size(); depth-- > 0;)
    texts.push_back(source.adding(*tables[depth], depth == 0, entry(depth)));
  if (path.size() > 1) {
    texts.insert(hasTable ? texts.end() : texts.begin(),
                 source.addingTable(path.first(path.size() - 1), entry(path.size() - 1)));
  }
  return texts;
}

bool parsesAs(const std::string& text, const toml::table& expected) {
  try {
    return toml::parse(text) == expected;
  } catch (const toml::parse_error&) {
    return false;
  }
}

}  // namespace

std::optional<std::string> withValue(const std::string& text, const KeyPath& path,
                                     const TomlValue& value) {
  const std::string literal = literalOf(value);
  toml::table root = toml::parse(text);
  const std::vector<std::string> texts = candidates(Source(text), root, path, literal);

  toml::table* table = &root;
  for (const std::string_view key : Keys(path).first(path.size() - 1)) {
    table = table->emplace<toml::table>(key).first->second.as_table();
    if (table == nullptr) return std::nullopt;
  }
  table->insert_or_assign(path.back(), *toml::parse("value = " + literal).get("value"));
  const auto right =
      std::ranges::find_if(texts, [&](const std::string& each) { return parsesAs(each, root); });
  return right == texts.end() ? std::nullopt : std::optional(*right);
}

}  // namespace cub
