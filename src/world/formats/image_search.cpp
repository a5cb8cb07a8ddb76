#include "world/formats/image_search.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/typography.hpp"
#include "core/builtin/builtin.hpp"

namespace cub {
namespace {

constexpr std::string_view kBuiltinFolder = "textures/";
constexpr size_t kLongestPath = 4096;
constexpr size_t kLongestListing = 1000;
constexpr int kMostFoldersDropped = 16;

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
    if (!fileName.contains('/')) names.push_back(fileName.substr(0, fileName.rfind('.')));
  }
  if (const auto nearest = nearestSpelling(name, names)) {
    return fmt::format("did you mean {}{}?", kBuiltinPrefix, *nearest);
  }
  return fmt::format("the built-in images are {}", fmt::join(names, ", "));
}

/// What is left of a name without the differences that are hard to see.
std::string folded(const fs::path& name) {
  return upperCase(plainlyTyped(name.string()));
}

/// As written, for a file may really be called so; then as it would be typed plainly; then without
/// quotes around it.
std::vector<std::string> spellingsOf(std::string_view written) {
  std::vector<std::string> spellings{std::string(written)};
  const std::string plain = plainlyTyped(written);
  if (plain != written) spellings.push_back(plain);
  if (plain.size() > 2 && plain.front() == '"' && plain.back() == '"')
    spellings.push_back(plain.substr(1, plain.size() - 2));
  return spellings;
}

std::string shown(const fs::path& path) {
  return inQuotes(path.lexically_normal().generic_string());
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
  if (!std::ranges::contains(folders_, fs::path())) add(working);
}

std::vector<fs::path> ImageSearch::candidates(std::string_view written, Rules rules) const {
  written = written.substr(0, kLongestPath);
  if (rules == Rules::Strict) return {pathWritten(written)};
  std::vector<fs::path> found;
  for (std::string& spelling : spellingsOf(written)) {
    std::ranges::replace(spelling, '\\', '/');
    const fs::path path = pathWritten(spelling);
    if (path.has_root_directory()) {
      found.push_back(path);
    } else {
      for (const fs::path& folder : folders_) found.push_back(folder / path);
    }
  }
  return found;
}

std::optional<fs::path> ImageSearch::entryAlike(const fs::path& folder, const fs::path& name) {
  std::error_code error;
  if (fs::exists(folder / name, error)) return folder / name;
  const auto [listing, isNew] = listings_.try_emplace(folder);
  if (isNew) {
    // Each map in a huge folder would otherwise list all the others.
    size_t left = kLongestListing;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end;
         !error && entry != end && left-- > 0; entry.increment(error)) {
      const fs::path found = entry->path().filename();
      if (!mapExtensionOf(found.string())) listing->second.emplace(folded(found), found);
    }
  }
  const auto alike = listing->second.find(folded(name));
  return alike == listing->second.end() ? std::nullopt : std::optional(folder / alike->second);
}

std::optional<fs::path> ImageSearch::fileAlike(const fs::path& path) {
  std::optional<fs::path> found = fs::path();
  for (const fs::path& name : path) {
    found = entryAlike(*found, name);
    if (!found) return std::nullopt;
  }
  return isRegularFile(*found) ? found : std::nullopt;
}

std::optional<std::string> ImageSearch::find(std::string_view written) {
  if (!findings_.isStrict() && builtinImage(written)) return std::string(written);
  // A bundled map's paths lead into the bundle.
  if (const fs::path path = pathWritten(written);
      findings_.file().starts_with(kBuiltinPrefix) &&
      findBuiltin(path.lexically_normal().generic_string()))
    return std::string(kBuiltinPrefix) + path.stem().string();
  for (const fs::path& candidate : candidates(written, findings_.rules())) {
    findings_.dependOn(candidate);
    if (isRegularFile(candidate)) return candidate.generic_string();
  }
  return std::nullopt;
}

std::optional<std::string> ImageSearch::guess(std::string_view written) {
  if (auto file = find(written)) return file;
  for (int dropped = 0; dropped <= kMostFoldersDropped; ++dropped) {
    for (const fs::path& candidate : candidates(written, Rules::Lenient)) {
      const auto file = fileAlike(candidate);
      if (!file) continue;
      findings_.dependOn(*file);
      return file->generic_string();
    }
    const size_t slash = written.find_first_of("/\\");
    if (slash == std::string_view::npos) break;
    written.remove_prefix(slash + 1);
  }
  return std::nullopt;
}

Diagnostic ImageSearch::explainMissing(std::string_view written, Place place) {
  const bool strict = findings_.isStrict();
  Diagnostic fault{"image-missing", "cannot find the image " + inQuotes(written),
                   "correct the path, or put the image in one of those places", std::move(place)};
  if (written.starts_with(kBuiltinPrefix)) {
    fault.hint = strict ? "the subject has no built-in images: name a file"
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
    const auto match = fileAlike(candidate);
    if (!match) continue;
    if (*match == candidate) {
      fault.hint += "; the image is at " + shown(*match);
    } else {
      const bool caseAlone = upperCase(match->string()) == upperCase(candidate.string());
      fault.hint = fmt::format("{} differs only in {}", shown(*match),
                               caseAlone ? "letter case" : "its spaces or quotes");
    }
    break;
  }
  return fault;
}

std::string readImageFile(const std::string& found) {
  const auto builtin = builtinImage(found);
  return builtin ? std::string(*builtin) : readFile(found);
}

}  // namespace cub
