#include "app/commands/json.hpp"

#include <cstdio>

namespace cub {
namespace {

Json located(Json entry, const Place& place) {
  if (!place.file.empty()) entry["file"] = place.file;
  if (place.line > 0) entry.update({{"line", place.line}, {"column", place.column}});
  for (const ExcerptLine& line : place.excerpt) {
    entry["excerpt"].push_back({{"line", line.number}, {"text", line.text}});
  }
  return entry;
}

}  // namespace

Json toJson(std::span<const Diagnostic> diagnostics) {
  Json list = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) {
    Json entry =
        located({{"code", diagnostic.code}, {"message", diagnostic.message}}, diagnostic.place);
    if (!diagnostic.hint.empty()) entry["hint"] = diagnostic.hint;
    for (const Note& note : diagnostic.notes) {
      entry["notes"].push_back(located({{"message", note.message}}, note.place));
    }
    list.push_back(std::move(entry));
  }
  return list;
}

void printJson(const Json& value) {
  // Escaping all but ASCII keeps a file's control characters from the terminal.
  std::puts(value.dump(2, ' ', true, Json::error_handler_t::replace).c_str());
}

}  // namespace cub
