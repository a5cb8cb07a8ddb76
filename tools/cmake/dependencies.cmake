# Each library comes from the system if it is there and suitable, and is otherwise fetched. The least
# versions are those of Debian 12.
include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
set(CMAKE_UNITY_BUILD OFF)
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # A library's options then obey the variables set here.
set(CMAKE_FIND_FRAMEWORK LAST)
set(generated ${PROJECT_BINARY_DIR}/libraries)

find_package(Threads REQUIRED)
find_package(OpenGL QUIET COMPONENTS EGL)
include(CMakeDependentOption)
cmake_dependent_option(CUB3D_EGL "Draw with EGL, not in a hidden window, when nothing is shown"
  ON "TARGET OpenGL::EGL" OFF)

cub_library(glm HEADER glm/ext/vector_uint4_sized.hpp)
if(source)
  cub_headers(glm ${source})
endif()

cub_library(cli11 PACKAGE CLI11 2.1 TARGET CLI11::CLI11)
if(source)
  cub_headers(cli11 ${source}/include)
endif()

cub_library(json PACKAGE nlohmann_json 3.11 TARGET nlohmann_json::nlohmann_json)
if(source)
  cub_headers(json ${source}/include)
endif()

cub_library(fast_float HEADER fast_float/fast_float.h)
if(source)
  cub_headers(fast_float ${source}/include)
endif()

cub_library(utf8 HEADER utf8/cpp17.h FOLDERS utf8cpp)
if(source)
  cub_headers(utf8 ${source}/source)
endif()

cub_library(fmt PACKAGE fmt 9 TARGET fmt::fmt PROBE [[
  #include <fmt/format.h>
  int main() { return fmt::format("{}", 1).empty(); }]])
if(source)
  cub_headers(fmt ${source}/include)
  cub_compile(fmt ${source}/src/format.cc)
endif()

cub_library(toml PACKAGE tomlplusplus 3.3 TARGET tomlplusplus::tomlplusplus PROBE [[
  #include <toml++/toml.h>
  int main() { return toml::parse("a = 1").empty(); }]])
if(source)
  cub_headers(toml ${source}/include)
  target_compile_definitions(lib_toml INTERFACE TOML_HEADER_ONLY=0)
  cub_compile(toml ${source}/src/toml.cpp)
endif()

cub_library(stb HEADER stb_perlin.h FOLDERS stb)
if(source)
  cub_headers(stb ${source})
endif()
# One file for each, so that a program links only those that it calls.
foreach(module image image_write perlin rect_pack)
  string(TOUPPER ${module} upper)
  file(CONFIGURE OUTPUT ${generated}/stb_${module}.c
    CONTENT "#define STB_${upper}_IMPLEMENTATION\n#include <stb_${module}.h>\n")
  list(APPEND stb_sources ${generated}/stb_${module}.c)
endforeach()
# Debian names this one .h, and its author .c.
file(CONFIGURE OUTPUT ${generated}/include/stb/vorbis.h CONTENT [[
#if __has_include(<stb_vorbis.c>)
#include <stb_vorbis.c>
#else
#include <stb_vorbis.h>
#endif
]])
file(CONFIGURE OUTPUT ${generated}/vorbis.c CONTENT "#include <stb/vorbis.h>\n")
cub_headers(stb ${generated}/include)
cub_compile(stb ${stb_sources} ${generated}/vorbis.c)

cub_library(png PACKAGE PNG 1.6.29 TARGET PNG::PNG)
if(source)
  configure_file(${source}/scripts/pnglibconf.h.prebuilt ${generated}/png/pnglibconf.h COPYONLY)
  cub_headers(png ${source} ${generated}/png)
  file(GLOB sources ${source}/png*.c)
  list(FILTER sources EXCLUDE REGEX "pngtest.c$")
  cub_library(zlib PACKAGE ZLIB TARGET ZLIB::ZLIB)
  target_link_libraries(lib_png INTERFACE lib::zlib)
  cub_compile(png ${sources})
  # The assembly speeds up reading, which stb_image does for us.
  target_compile_definitions(png_code PRIVATE
    PNG_ARM_NEON_OPT=0 PNG_POWERPC_VSX_OPT=0 PNG_LOONGARCH_LSX_OPT=0)
  if(source)
    cub_headers(zlib ${source})
    file(GLOB sources ${source}/*.c)
    list(FILTER sources EXCLUDE REGEX "/gz[a-z]*.c$")
    cub_compile(zlib ${sources})
  endif()
endif()

# The probe keeps out Apple's and Creative's OpenAL, which lack OpenAL Soft's extensions.
if(APPLE)
  list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/openal-soft /usr/local/opt/openal-soft)
endif()
cub_library(openal PKG_CONFIG "openal >= 1.19" PROBE [[
  #define AL_ALEXT_PROTOTYPES
  #include <alext.h>
  int main() { return alcLoopbackOpenDeviceSOFT(nullptr) == nullptr; }]])
if(source)
  set(LIBTYPE STATIC)
  foreach(option UTILS EXAMPLES EAX INSTALL INSTALL_CONFIG INSTALL_HRTF_DATA INSTALL_AMBDEC_PRESETS
                 INSTALL_EXAMPLES INSTALL_UTILS UPDATE_BUILD_VERSION)
    set(ALSOFT_${option} OFF)
  endforeach()
  cub_subproject(openal OpenAL)
  cub_headers(openal ${source}/include ${source}/include/AL)
endif()

cub_library(glfw PACKAGE glfw3 3.3 TARGET glfw)
if(source)
  include(${CMAKE_CURRENT_LIST_DIR}/glfw_options.cmake)
  cub_subproject(glfw glfw)
  cub_headers(glfw ${source}/include)
  list(APPEND CUB3D_FETCH imgui) # The system's would bring the system's GLFW.
endif()

cub_library(imgui PACKAGE imgui CONFIG TARGET imgui::imgui PKG_CONFIG imgui FOLDERS backends
  WITH glfw ${CMAKE_DL_LIBS} PROBE [[
  #include <imgui.h>
  #include <imgui_impl_glfw.h>
  #include <imgui_impl_opengl3.h>
  #include <imgui_internal.h>
  static_assert(IMGUI_VERSION_NUM >= 18600 && IMGUI_VERSION_NUM < 19300);
  int main() { return ImGui_ImplGlfw_InitForOpenGL(nullptr, true) && ImGui_ImplOpenGL3_Init(); }]])
if(source)
  cub_headers(imgui ${source} ${source}/backends)
  target_compile_definitions(lib_imgui INTERFACE GLFW_INCLUDE_NONE)
  cub_compile(imgui ${source}/imgui.cpp ${source}/imgui_draw.cpp ${source}/imgui_tables.cpp
    ${source}/imgui_widgets.cpp ${source}/backends/imgui_impl_glfw.cpp
    ${source}/backends/imgui_impl_opengl3.cpp)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/glad.cmake)

if(CUB3D_TESTS)
  cub_library(doctest PACKAGE doctest 2.4.9 TARGET doctest::doctest)
  if(source)
    cub_headers(doctest ${source})
    list(APPEND CMAKE_MODULE_PATH ${source}/scripts/cmake)
  else()
    list(APPEND CMAKE_MODULE_PATH ${doctest_DIR})
  endif()
endif()

# Only for the tool that makes the sounds, which are committed.
if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(vorbisenc QUIET IMPORTED_TARGET vorbisenc vorbis ogg)
endif()
unset(CMAKE_UNITY_BUILD)
