# The pinned source of each library: an upstream release as Debian's archive keeps it. That is one
# home for all, even those that make no releases, with files that never change.
include(FetchContent)

function(cub_pin name file sha256)
  # A file leaves the first place when Debian replaces it, and stays in the second. The hash is what
  # makes it safe, as with apt, so a bare system needs no certificates.
  FetchContent_Declare(${name}
    URL http://deb.debian.org/debian/pool/main/${file}
        http://archive.debian.org/debian/pool/main/${file}
        http://snapshot.debian.org/archive/debian/20261031T000000Z/pool/main/${file}
    URL_HASH SHA256=${sha256}
    SOURCE_SUBDIR no-such-folder) # So that fetching does not also run the library's own CMake.
endfunction()

cub_pin(cli11 c/cli11/cli11_2.6.1+ds.orig.tar.xz
  fafd59a9fd365cbc22ae68e98d5bf51847c97229f9a7c9870f45ace2111b9dab)
cub_pin(doctest d/doctest/doctest_2.4.11.orig.tar.gz
  632ed2c05a7f53fa961381497bf8069093f0d6628c5f26286161fbd32a560186)
cub_pin(fast_float f/fast-float/fast-float_8.1.0.orig.tar.gz
  4bfabb5979716995090ce68dce83f88f99629bc17ae280eae79311c5340143e1)
cub_pin(fmt f/fmtlib/fmtlib_11.1.1+ds1.orig.tar.xz
  7d8550c9c5fdc4d03d50b55e0697176a19d3f34a3070580fb54e282da1aca555)
cub_pin(glfw g/glfw3/glfw3_3.4.orig.tar.gz
  c038d34200234d071fae9345bc455e4a8f2f544ab60150765d7704e08f3dac01)
cub_pin(glm g/glm/glm_1.0.1+ds.orig.tar.xz
  899644d5c2344cea27eb733f863ec7c8aab989c96765c05b4a015262ca649ffd)
cub_pin(imgui i/imgui/imgui_1.92.2b+ds.orig.tar.xz
  e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48)
cub_pin(json n/nlohmann-json3/nlohmann-json3_3.12.0.really.3.12.0.really.3.12.0.orig.tar.gz
  4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
cub_pin(openal o/openal-soft/openal-soft_1.24.2.orig.tar.gz
  7efd383d70508587fbc146e4c508771a2235a5fc8ae05bf6fe721c20a348bd7c)
cub_pin(png libp/libpng1.6/libpng1.6_1.6.58.orig.tar.gz
  a9d4df463d36a6e5f9c29bd6f4967312d17e996c1854f3511f833924eb1993cf)
cub_pin(stb libs/libstb/libstb_0.0~git20250907.fede005+ds.orig.tar.xz
  f6dcc67fcf215d3e59ede31fa7b9e744826642519dc628d9edde7ffec01ed3b5)
cub_pin(toml t/tomlplusplus/tomlplusplus_3.4.0+ds.orig.tar.xz
  0ae736e13a49cc8a0aa7799705cf18bd93f5f56624613e6aa554b65fe2d72768)
cub_pin(utf8 u/utfcpp/utfcpp_4.0.5.orig.tar.gz
  ffc668a310e77607d393f3c18b32715f223da1eac4c4d6e0579a11df8e6b59cf)
cub_pin(zlib z/zlib/zlib_1.3.dfsg+really1.3.2.orig.tar.gz
  7b6903eb019983987b7112eccf90f1703f1c6c0e0cede36564bf611d19ca579d)

# Sets `source` to the folder that holds the library's source.
function(cub_fetch name)
  message(STATUS "Fetching ${name}")
  FetchContent_MakeAvailable(${name})
  FetchContent_GetProperties(${name} SOURCE_DIR folder)
  set(source ${folder} PARENT_SCOPE)
  set_property(GLOBAL APPEND PROPERTY CUB3D_FETCHED ${name})
endfunction()
