#include "app/commands/reproduce.hpp"

#include <doctest/doctest.h>

namespace cub::test {

TEST_CASE("on Windows the command that reproduces a frame is quoted for PowerShell") {
  const auto startFor = [](const char* program, const char* file) {
    Options options;
    options.program = program;
    const std::string command = compareCommand(options, file, {}, {}, platform::System::Windows);
    return command.substr(0, command.find(" --pose"));
  };
  CHECK(startFor(R"(.\cub3D.exe)", R"(maps\a.cub)") == R"(.\cub3D.exe compare maps\a.cub)");
  CHECK(startFor(R"(C:\My Games\cub3D.exe)", "it's $(a) \u2019.cub") ==
        "& 'C:\\My Games\\cub3D.exe' compare 'it''s $(a) \u2019\u2019.cub'");
}

}  // namespace cub::test
