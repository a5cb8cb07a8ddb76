#include "world/formats/map_folder.hpp"

#include <algorithm>
#include <fstream>

#include "core/base/files.hpp"
#include "core/platform/platform.hpp"
#include "world/formats/map_files.hpp"
#include "world/formats/maze/maze.hpp"

namespace cub {
namespace {

/// Many files open with numbers, so one must be a whole maze, or be called one.
bool isMaze(const fs::path& file) {
  if (!isRegularFile(file)) return false;
  std::string opening(4096, '\0');
  opening.resize(
      std::ifstream(file, std::ios::binary).read(opening.data(), std::ssize(opening)).gcount());
  if (!beginsLikeMaze(opening)) return false;
  if (upperCase(file.filename().string()).contains("MAZE")) return true;
  try {
    return isWholeMaze(readFile(file));
  } catch (const Failure&) {
    return false;
  }
}

void listFolder(const fs::path& folder, std::vector<fs::path>& inner,
                std::vector<ListedMap>& maps) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().generic_string();
    if (std::error_code ignored; entry->is_directory(ignored) && !platform::isLink(entry->path())) {
      inner.push_back(entry->path());
    } else if (mapExtensionOf(name) || isMaze(entry->path())) {
      maps.push_back({name});
    }
  }
  if (!error) return;
  maps.push_back({folder.string(), Diagnostic{"file-unreadable",
                                              "cannot read this folder: " + error.message(),
                                              "check its permissions",
                                              {folder.string()}}});
}

}  // namespace

std::vector<ListedMap> listMaps(const std::string& path) {
  // Testers hand a folder called x.cub to a program to see it refused.
  if (std::error_code ignored; mapExtensionOf(path) || !fs::is_directory(path, ignored))
    return {{path}};
  std::vector<ListedMap> maps;
  for (std::vector<fs::path> folders{path}; !folders.empty();) {
    const fs::path folder = std::move(folders.back());
    folders.pop_back();
    listFolder(folder, folders, maps);
  }
  std::ranges::sort(maps, {}, &ListedMap::file);
  if (!maps.empty()) return maps;
  return {{path, Diagnostic{"no-map",
                            "this folder holds no .cub, .ber or maze file",
                            "check that this is the folder you meant",
                            {path}}}};
}

}  // namespace cub
