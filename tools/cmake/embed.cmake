# Writes OUTPUT, a C++ source that defines builtinFiles() from FILES, a list of NAME=PATH.
# The bytes are arrays because MSVC limits the length of a string literal.
string(REPEAT "." 128 row)
set(entries "")
set(index 0)
file(WRITE "${OUTPUT}.draft" "#include \"core/builtin/builtin.hpp\"\nnamespace cub {\n")
foreach(file IN LISTS FILES)
  string(REGEX MATCH "^([^=]*)=(.*)$" _ "${file}")
  set(name "${CMAKE_MATCH_1}")
  file(READ "${CMAKE_MATCH_2}" hex HEX)
  string(REGEX REPLACE "(${row})" "\\1\n" rows "${hex}")
  string(REGEX REPLACE "([^\n].)" "0x\\1," bytes "${rows}")
  math(EXPR index "${index} + 1")
  set(array kBytes${index})
  file(APPEND "${OUTPUT}.draft" "static const unsigned char ${array}[] = {\n${bytes}0};\n")
  string(APPEND entries
    "    {\"${name}\", {reinterpret_cast<const char*>(${array}), sizeof ${array} - 1}},\n")
endforeach()
file(APPEND "${OUTPUT}.draft" "std::span<const BuiltinFile> builtinFiles() {
  static const BuiltinFile kFiles[] = {
${entries}  };
  return kFiles;
}
}
")
file(RENAME "${OUTPUT}.draft" "${OUTPUT}") # An interrupted build leaves no half of a source.
