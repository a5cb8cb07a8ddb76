#include "render/shader/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace cub {
namespace {

constexpr size_t kMostLines = 100'000;

struct Directive {
  std::string_view name;
  std::string_view argument;
};

Directive directiveOf(std::string_view text) {
  text = trimmed(text);
  if (!text.starts_with('#')) return {};
  text = trimmed(text.substr(1));
  const std::string_view name = text.substr(0, text.find_first_of(" \t\"<("));
  return {name, trimmed(text.substr(name.size()))};
}

bool endsInComment(std::string_view text, bool inComment) {
  for (; text.size() > 1; text.remove_prefix(1)) {
    if (!inComment && text.starts_with("//")) break;
    if (!text.starts_with(inComment ? "*/" : "/*")) continue;
    inComment = !inComment;
    text.remove_prefix(1);
  }
  return inComment;
}

class Flattener {
 public:
  Flattener(ShaderFolder& folder, const Defines& defines) : folder_(folder), defines_(defines) {}

  ShaderSource flatten(const std::string& entry) && {
    open(entry);
    while (!open_.empty()) {
      if (const auto line = open_.back().lines.next()) {
        take(*line);
      } else {
        if (open_.size() > 1) emit("#endif");
        open_.pop_back();
      }
    }
    if (!sawVersion_) {
      throw Failure({"shader-version",
                     "this shader has no #version line",
                     "begin it with '#version 330 core'",
                     {folder_.displayName(entry), 1, 1}});
    }
    return std::move(source_);
  }

 private:
  struct OpenFile {
    std::string name;
    std::string displayName;
    LineReader lines;
    int lineNumber = 1;
    bool inComment = false;
  };

  void open(const std::string& name) {
    const std::string& text = folder_.read(name);
    std::string shown = folder_.displayName(name);
    checkIsText(shown, text);
    open_.push_back({name, std::move(shown), LineReader(text)});
  }

  void emit(std::string_view text) {
    source_.text.append(text).push_back('\n');
    source_.origins.push_back({open_.back().displayName, open_.back().lineNumber});
  }

  Failure failureAt(const Line& line, std::string_view part, Diagnostic fault) const {
    fault.place = placeOf(open_.back().displayName, line, part);
    return Failure(std::move(fault));
  }

  void take(const Line& line) {
    OpenFile& file = open_.back();
    file.lineNumber = line.number;
    if (source_.origins.size() > kMostLines) {
      throw failureAt(line, line.text,
                      {"limit-shader-size", fmt::format("the limit is {} lines", kMostLines),
                       "shorten the shader"});
    }
    const Directive directive = file.inComment ? Directive{} : directiveOf(line.text);
    file.inComment = endsInComment(line.text, file.inComment);
    if (directive.name == "include") return include(line, directive.argument);
    emit(directive.name == "line" ? "" : line.text);
    if (directive.name.starts_with("if")) ++openConditions_;
    if (directive.name == "endif") --openConditions_;
    if (directive.name == "version") {
      sawVersion_ = true;
      for (const auto& [name, value] : defines_) emit(fmt::format("#define {} {}", name, value));
    }
  }

  void include(const Line& line, std::string_view argument) {
    const size_t close = argument.find('"', 1);
    if (!argument.starts_with('"') || close == std::string_view::npos || open_.back().inComment) {
      throw failureAt(line, argument,
                      {"shader-include", "#include takes a file name in quotes",
                       "write it like: #include \"ray.glsl\""});
    }
    const std::string_view written = argument.substr(1, close - 1);
    const std::string name = (fs::path(open_.back().name).parent_path() / pathWritten(written))
                                 .lexically_normal()
                                 .generic_string();
    if (auto file = std::ranges::find(open_, name, &OpenFile::name); file != open_.end()) {
      std::string circle;
      for (; file != open_.end(); ++file) circle += file->name + " -> ";
      throw failureAt(line, written,
                      {"shader-include-circular", "these includes go round: " + circle + name,
                       "move what the files share into a file of its own"});
    }
    if (certainlyIncluded_.contains(name)) return;
    if (openConditions_ == 0) certainlyIncluded_.insert(name);

    // Only the driver knows whether an include under an #if took effect, so it gets a guard.
    const size_t guard = guards_.emplace(name, guards_.size()).first->second;
    emit(fmt::format("#ifndef INCLUDED_{}", guard));
    emit(fmt::format("#define INCLUDED_{}", guard));
    try {
      open(name);
    } catch (const Failure& failure) {
      throw failureAt(line, written,
                      {"shader-include-missing",
                       fmt::format("cannot include {}: {}", inQuotes(written), failure.what()),
                       "an include is found from the folder of the file that names it"});
    }
  }

  ShaderFolder& folder_;
  const Defines& defines_;
  ShaderSource source_;
  std::vector<OpenFile> open_;
  std::set<std::string> certainlyIncluded_;
  std::map<std::string, size_t> guards_;
  int openConditions_ = 0;
  bool sawVersion_ = false;
};

}  // namespace

ShaderSource flattenShader(ShaderFolder& folder, const std::string& entry, const Defines& defines) {
  return Flattener(folder, defines).flatten(entry);
}

}  // namespace cub
