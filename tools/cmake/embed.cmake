# Writes OUTPUT, a C++ source that defines builtinFiles() from FILES, a list of NAME=PATH.
set(entries "")
foreach(file IN LISTS FILES)
  string(REGEX MATCH "^([^=]*)=(.*)$" _ "${file}")
  set(name "${CMAKE_MATCH_1}")
  file(READ "${CMAKE_MATCH_2}" hex HEX)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "  {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"builtin/builtin.hpp\"
namespace cub {
static constexpr BuiltinFile kFiles[] = {
${entries}};
std::span<const BuiltinFile> builtinFiles() { return kFiles; }
}
")
