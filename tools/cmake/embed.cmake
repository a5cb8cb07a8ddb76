# Writes OUTPUT, a C++ source that defines builtinFiles() from FILES, a list of NAME=PATH.
set(arrays "")
set(entries "")
foreach(file IN LISTS FILES)
  string(REGEX MATCH "^([^=]*)=(.*)$" _ "${file}")
  set(name "${CMAKE_MATCH_1}")
  set(path "${CMAKE_MATCH_2}")
  # With the hash in its name, a ccache that does not know #embed still sees each change.
  file(SHA1 "${path}" hash)
  string(MAKE_C_IDENTIFIER "k${name}_${hash}" array)
  string(APPEND arrays "static const unsigned char ${array}[] = {\n#embed \"${path}\"\n};\n")
  string(APPEND entries "    {\"${name}\", {reinterpret_cast<const char*>(${array}), sizeof ${array}}},\n")
endforeach()
# Renamed once it is whole, so that a build that is stopped leaves no part of it.
file(WRITE "${OUTPUT}.draft" "#include \"core/builtin/builtin.hpp\"
namespace cub {
${arrays}std::span<const BuiltinFile> builtinFiles() {
  static const BuiltinFile kFiles[] = {
${entries}  };
  return kFiles;
}
}
")
file(RENAME "${OUTPUT}.draft" "${OUTPUT}")
