# The pinned source of each library. They are the upstream releases as Debian 13 keeps them: one
# lasting home for all, even those that make no releases, and files that never change.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

function(cub_pin name file sha256)
  # A release moves from the first place to the second when Debian stops supporting it. The hash
  # is what makes it safe, as with apt, so a bare system needs no certificates.
  FetchContent_Declare(${name}
    URL http://deb.debian.org/debian/pool/main/${file}
        http://archive.debian.org/debian/pool/main/${file}
    URL_HASH SHA256=${sha256}
    SOURCE_SUBDIR no-such-folder) # So that fetching does not also run the library's own CMake.
endfunction()

cub_pin(cli11 c/cli11/cli11_2.4.1+ds.orig.tar.xz
  0b8fbf2398875f15f30a675c7f412123a2aaa38df2863e991de72004fd5f1292)
cub_pin(doctest d/doctest/doctest_2.4.11.orig.tar.gz
  632ed2c05a7f53fa961381497bf8069093f0d6628c5f26286161fbd32a560186)
cub_pin(fast_float f/fast-float/fast-float_8.0.0.orig.tar.gz
  f312f2dc34c61e665f4b132c0307d6f70ad9420185fa831911bc24408acf625d)
cub_pin(fmt f/fmtlib/fmtlib_10.1.1+ds1.orig.tar.gz
  7000f214d2628f04174822f8048c573f1608194408d7931121595a03f1c18a17)
cub_pin(glfw g/glfw3/glfw3_3.4.orig.tar.gz
  c038d34200234d071fae9345bc455e4a8f2f544ab60150765d7704e08f3dac01)
cub_pin(glm g/glm/glm_0.9.9.8+ds.orig.tar.xz
  0e678af38374a9d49dbd19f206bbc31564ddcd91449fe48ea8967a51ab3ccd69)
cub_pin(imgui i/imgui/imgui_1.90.1+ds.orig.tar.xz
  ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c)
cub_pin(json n/nlohmann-json3/nlohmann-json3_3.11.3.orig.tar.gz
  0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406)
cub_pin(openal o/openal-soft/openal-soft_1.24.2.orig.tar.gz
  7efd383d70508587fbc146e4c508771a2235a5fc8ae05bf6fe721c20a348bd7c)
cub_pin(png libp/libpng1.6/libpng1.6_1.6.48.orig.tar.gz
  b17e99026055727e8cba99160c3a9a7f9af788e9f786daeadded5a42243f1dd0)
cub_pin(stb libs/libstb/libstb_0.0~git20241109.5c20573+ds.orig.tar.xz
  a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74)
cub_pin(toml t/tomlplusplus/tomlplusplus_3.4.0+ds.orig.tar.xz
  0ae736e13a49cc8a0aa7799705cf18bd93f5f56624613e6aa554b65fe2d72768)
cub_pin(utf8 u/utfcpp/utfcpp_4.0.5.orig.tar.gz
  ffc668a310e77607d393f3c18b32715f223da1eac4c4d6e0579a11df8e6b59cf)
cub_pin(zlib z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
  60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb)

# Sets `source` to the folder that holds the library's source.
function(cub_fetch name)
  message(STATUS "Fetching ${name}")
  FetchContent_MakeAvailable(${name})
  FetchContent_GetProperties(${name} SOURCE_DIR folder)
  set(source ${folder} PARENT_SCOPE)
  set_property(GLOBAL APPEND PROPERTY CUB3D_FETCHED ${name})
endfunction()
