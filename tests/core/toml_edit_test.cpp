#include "core/config/toml_edit.hpp"

#include <doctest/doctest.h>

#include <array>

namespace cub::test {
namespace {

/// Each case is a text before and after.
void checkEdits(const KeyPath& path, const TomlValue& value,
                const std::vector<std::array<std::string, 2>>& cases) {
  for (const auto& edit : cases) {
    CAPTURE(edit[0]);
    CHECK(withValue(edit[0], path, value).value_or("(refused)") == edit[1]);
  }
}

}  // namespace

TEST_CASE("a TOML value is replaced where it stands") {
  checkEdits({"fov"}, 70.0,
             {{"# mine\nfov   = 6_6  # wide\nx = 0.123456789012345678\n",
               "# mine\nfov   = 70  # wide\nx = 0.123456789012345678\n"},
              {"\uFEFFfov = 66.5\r\nx = nan\r\n", "\uFEFFfov = 70\r\nx = nan\r\n"},
              {"'fov'=+9e1", "'fov'=70"},
              {"x = '''\nfov = 1\n'''\n\"fov\" = 0x42#", "x = '''\nfov = 1\n'''\n\"fov\" = 70#"},
              {"fov = 1\n[later]\nfov = 1\n", "fov = 70\n[later]\nfov = 1\n"}});
  checkEdits(
      {"keys", "jump"}, std::vector<std::string>{"\\", "'"},
      {{"[keys]\njump = [\n  'F',\n] # up\nrun = []",
        "[keys]\njump = [\"\\\\\", \"'\"] # up\nrun = []"},
       {"keys . jump = []", R"(keys . jump = ["\\", "'"])"},
       {R"(keys = { "é€😀" = 1, jump = ['F'] })", R"(keys = { "é€😀" = 1, jump = ["\\", "'"] })"}});
}

TEST_CASE("a missing TOML key joins the others at the top level") {
  checkEdits({"vsync"}, false,
             {{"", "vsync = false\n"},
              {"\uFEFF", "\uFEFFvsync = false\n"},
              {"# mine", "# mine\nvsync = false\n"},
              {"a = 1 # one", "a = 1 # one\nvsync = false\n"},
              {"z = 1\r\na = [\r\n]\r\n\r\n[keys]\r\n",
               "z = 1\r\na = [\r\n]\r\nvsync = false\r\n\r\n[keys]\r\n"},
              {"a.b.c = 1\n[[d]]\ne = 1\n", "a.b.c = 1\nvsync = false\n[[d]]\ne = 1\n"},
              {"\uFEFF[a.b]\nc = 1", "\uFEFFvsync = false\n[a.b]\nc = 1"}});
}

TEST_CASE("a missing TOML key joins its table, however that is spelt") {
  checkEdits({"keys", "k"}, true,
             {{"", "[keys]\nk = true\n"},
              {"a = 1", "a = 1\n\n[keys]\nk = true\n"},
              {"[keys] # mine", "[keys] # mine\nk = true\n"},
              {"[ 'keys' ]\nz = 1\n\n[b]\nc = 1\n", "[ 'keys' ]\nz = 1\nk = true\n\n[b]\nc = 1\n"},
              {"[keys.pad]\na = 1\n[keys]\n", "[keys.pad]\na = 1\n[keys]\nk = true\n"},
              {"[keys.pad]\na = 1\n", "keys.k = true\n[keys.pad]\na = 1\n"},
              {"keys.a = 1\n[b]\n", "keys.a = 1\nkeys.k = true\n[b]\n"},
              {"keys = {}", "keys = {k = true}"},
              {"keys = { a.b = 'é' } # }", "keys = { a.b = 'é', k = true } # }"}});
  checkEdits({"won", "a:b.cub", "n"}, 1.5,
             {{"[won.x]\n", "[won.x]\n\n[won.\"a:b.cub\"]\nn = 1.5\n"},
              {"[won]\n'a:b.cub'.m = 1\n", "[won]\n'a:b.cub'.m = 1\n\"a:b.cub\".n = 1.5\n"},
              {"won = { x = {} }", "won = { x = {}, \"a:b.cub\".n = 1.5 }"},
              {"won = { 'a:b.cub'.m = 1 }", "won = { 'a:b.cub'.m = 1, \"a:b.cub\".n = 1.5 }"},
              {"won = 3", "(refused)"}});
}

}  // namespace cub::test
