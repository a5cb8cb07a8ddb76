#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

struct GLFWwindow;

// What the standard library cannot do. A port supplies this header's functions.
namespace cub::platform {

enum class System { Linux, MacOs, Windows };  ///< Any other Unix counts as Linux.
#ifdef _WIN32
constexpr System kSystem = System::Windows;
#elifdef __APPLE__
constexpr System kSystem = System::MacOs;
#else
constexpr System kSystem = System::Linux;
#endif

bool isTerminal(std::FILE* stream);
/// Closes a console that the system opened only for this process, as Windows does on a double
/// click, and says whether there was one. Nothing that is printed can then be seen.
bool leaveOwnConsole();
/// Shows a message to someone who has no console, and waits for them to close it.
void alert(const std::string& message);

/// Whether this process has been told of a Wayland display, and that exists.
bool hasWaylandDisplay();
struct WaylandSurface;
/// Null unless the window is on Wayland.
WaylandSurface* waylandSurfaceOf(GLFWwindow* window);
/// Sets `isAwaited` until the compositor has shown the next frame, and GLFW has taken in the event.
void awaitFrameCallback(WaylandSurface* surface, bool& isAwaited);

/// Makes a write past the file size limit fail instead of ending the process.
void surviveFailedWrites();
/// From now on, writing to a standard stream that is closed, or has lost its reader, does no harm.
void surviveClosedOutput();

/// From now on Ctrl-C, a request to terminate and the loss of the terminal only make
/// `isAskedToQuit` true. Ctrl-C again, a second or more later, ends a process that is stuck.
void catchQuitSignals();
bool isAskedToQuit();
/// Any signal that can wait does, until `work` is done.
void withSignalsHeld(const std::function<void()>& work);

/// The X keysym that the user's layout gives a key of the game's window. Nothing where keys are
/// remapped before a program sees them, or where the layout cannot be read.
std::optional<std::uint32_t> keysymOf(int scancode);

/// Turns off the logs of OpenAL and the sound servers, unless the user has set their levels.
/// It changes the environment, so call it before starting the thread that opens the device.
void hushAudioLogs();
/// Stops the system's sound library from writing to standard error. It may load that library.
void hushAudioDriver();

/// Where this user's programs keep their settings. Empty if the user has no home.
std::filesystem::path configFolder();
/// The same, for their pictures.
std::filesystem::path picturesFolder();

/// A symbolic link, or one of Windows' junctions, neither of which MinGW's library can tell.
bool isLink(const std::filesystem::path& path);

/// Opens a file for writing only if it can create it. Null, with errno set, if not.
std::FILE* createFile(const std::filesystem::path& file);
/// Returns false, with errno set, if the stream's bytes did not reach the disk.
bool flushToDisk(std::FILE* stream);

/// Opens for writing a file with no name, of which nothing is left however the process ends. Null
/// if the system or the folder has no such files.
std::FILE* openUnnamedFile(const std::filesystem::path& folder,
                           std::optional<std::filesystem::perms> permissions);
/// These two replace nothing: they fail with `file_exists` if the name is taken.
std::error_code nameFile(std::FILE* unnamed, const std::filesystem::path& name);
std::error_code renameToNew(const std::filesystem::path& from, const std::filesystem::path& to);

/// Takes turns at `work` with other runs of the game. It goes ahead after `kLockPatience`, since
/// the one whose turn it is may have been stopped.
void withFolderLocked(const std::filesystem::path& folder, const std::function<void()>& work);
constexpr std::chrono::milliseconds kLockPatience{3000};

/// Differs after any write to a file or replacement of it. All zero for a missing file.
struct FileStamp {
  std::uint64_t identity = 0;
  std::int64_t size = 0;
  std::int64_t changedAt = 0;  ///< Nanoseconds since 1970.
  bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const std::filesystem::path& file);

}  // namespace cub::platform
