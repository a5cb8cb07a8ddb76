#include "formats/image_search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "builtin/builtin.hpp"

namespace cub {
namespace {

constexpr std::string_view kBuiltinFolder = "textures/";
constexpr size_t kLongestPath = 4096;

std::optional<std::string_view> builtinImage(std::string_view written) {
  if (!written.starts_with(kBuiltinPrefix)) return std::nullopt;
  return findBuiltin(
      fmt::format("{}{}.png", kBuiltinFolder, written.substr(kBuiltinPrefix.size())));
}

std::string builtinImageHint(std::string_view name) {
  std::vector<std::string_view> names;
  for (const BuiltinFile& file : builtinFiles()) {
    if (!file.name.starts_with(kBuiltinFolder)) continue;
    const std::string_view fileName = file.name.substr(kBuiltinFolder.size());
    if (fileName.find('/') == std::string_view::npos)
      names.push_back(fileName.substr(0, fileName.rfind('.')));
  }
  if (const auto nearest = nearestSpelling(name, names)) {
    return fmt::format("did you mean {}{}?", kBuiltinPrefix, *nearest);
  }
  return fmt::format("the built-in images are {}", fmt::join(names, ", "));
}

std::optional<fs::path> entryInAnyCase(const fs::path& folder, const fs::path& name) {
  std::error_code error;
  if (fs::exists(folder / name, error)) return folder / name;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end;
       !error && entry != end; entry.increment(error)) {
    const fs::path found = entry->path().filename();
    if (upperCase(found.string()) == upperCase(name.string())) return folder / found;
  }
  return std::nullopt;
}

std::optional<fs::path> fileInAnyCase(const fs::path& path) {
  std::optional<fs::path> found = fs::path();
  for (const fs::path& name : path) {
    if (!(found = entryInAnyCase(*found, name))) return std::nullopt;
  }
  return isRegularFile(*found) ? found : std::nullopt;
}

std::string shown(const fs::path& path) {
  return inQuotes(path.lexically_normal().string());
}

}  // namespace

ImageSearch::ImageSearch(Findings& findings) : findings_(findings) {
  std::error_code ignored;
  const fs::path working = fs::current_path(ignored);
  fs::path folder = fs::weakly_canonical((working / findings.file()).parent_path(), ignored);
  // The working directory is the empty path, which keeps messages short.
  const auto add = [&](const fs::path& path) {
    const fs::path relative = path.lexically_relative(working);
    const bool inside = !relative.empty() && *relative.begin() != "..";
    folders_.push_back(path == working ? fs::path() : (inside ? relative : path));
  };
  for (add(folder); folder.has_relative_path(); add(folder)) folder = folder.parent_path();
  if (std::ranges::count(folders_, fs::path()) == 0) add(working);
}

std::vector<fs::path> ImageSearch::candidates(std::string_view written, Rules rules) const {
  std::string path(written.substr(0, kLongestPath));
  if (rules == Rules::Strict) return {path};
  std::ranges::replace(path, '\\', '/');
  if (fs::path(path).is_absolute()) return {path};
  std::vector<fs::path> found;
  for (const fs::path& folder : folders_) found.push_back(folder / path);
  return found;
}

std::optional<std::string> ImageSearch::find(std::string_view written) {
  if (findings_.rules() != Rules::Strict && builtinImage(written)) return std::string(written);
  // A bundled map's paths lead into the bundle.
  if (const fs::path path(written); findings_.file().starts_with(kBuiltinPrefix) &&
                                    findBuiltin(path.lexically_normal().generic_string()))
    return std::string(kBuiltinPrefix) + path.stem().string();
  for (const fs::path& candidate : candidates(written, findings_.rules())) {
    findings_.dependOn(candidate);
    if (isRegularFile(candidate)) return candidate.string();
  }
  return std::nullopt;
}

Diagnostic ImageSearch::explainMissing(std::string_view written, Place place) const {
  const bool strict = findings_.rules() == Rules::Strict;
  Diagnostic fault{"image-missing", "cannot find the image " + inQuotes(written),
                   "correct the path, or put the image in one of those places", std::move(place)};
  if (written.starts_with(kBuiltinPrefix)) {
    fault.hint = strict ? "the subject has no built-in images: name a file, or leave out --strict"
                        : builtinImageHint(written.substr(kBuiltinPrefix.size()));
    return fault;
  }
  for (const fs::path& candidate : candidates(written, findings_.rules())) {
    if (std::error_code ignored; fs::exists(candidate, ignored)) {
      return {"not-a-file", shown(candidate) + " is a folder, pipe or device, not an image file",
              "name a regular file", fault.place};
    }
    fault.notes.push_back({"looked for " + shown(candidate)});
  }
  if (builtinImage(fmt::format("{}{}", kBuiltinPrefix, written)))
    fault.hint = fmt::format("did you mean {}{}?", kBuiltinPrefix, written);
  if (strict) fault.hint = "under --strict a path starts from the working directory";
  for (const fs::path& candidate : candidates(written, Rules::Default)) {
    if (const auto match = fileInAnyCase(candidate)) {
      fault.hint = *match == candidate ? fault.hint + "; the image is at " + shown(*match)
                                       : shown(*match) + " differs only in letter case";
      break;
    }
  }
  return fault;
}

std::string readImageFile(const std::string& found) {
  const auto builtin = builtinImage(found);
  return builtin ? std::string(*builtin) : readFile(found);
}

}  // namespace cub
