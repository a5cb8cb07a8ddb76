#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>

// What the standard library cannot do. A port supplies this header's functions.
namespace cub::platform {

bool isTerminal(std::FILE* stream);

/// Returns false, with errno set, if the stream's bytes did not reach the disk.
bool flushToDisk(std::FILE* stream);

/// Makes a write past the file size limit fail instead of ending the process.
void surviveFailedWrites();

/// Turns off the logs of OpenAL and the sound servers, unless the user has set their levels.
/// It changes the environment, so call it before starting the thread that opens the device.
void hushAudioLogs();
/// Stops the system's sound library from writing to standard error. It may load that library.
void hushAudioDriver();

/// Where this user's programs keep their settings. Empty if the user has no home.
std::filesystem::path configFolder();

/// Differs after any write to a file or replacement of it. All zero for a missing file.
struct FileStamp {
  std::uint64_t identity = 0;
  std::int64_t size = 0;
  std::int64_t changedAt = 0;  ///< Nanoseconds since 1970.
  bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const std::filesystem::path& file);

}  // namespace cub::platform
