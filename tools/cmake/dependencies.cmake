find_package(Threads REQUIRED)
find_package(OpenGL QUIET COMPONENTS EGL)
include(CMakeDependentOption)
cmake_dependent_option(CUB3D_EGL "Draw with EGL, not in a hidden window, when nothing is shown"
  ON "TARGET OpenGL::EGL" OFF)
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(PNG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(base64 REQUIRED IMPORTED_TARGET stringencoders)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(vorbisenc QUIET IMPORTED_TARGET vorbisenc vorbis ogg)

find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(utf8cpp INTERFACE)
target_include_directories(utf8cpp SYSTEM INTERFACE ${UTF8CPP_INCLUDE_DIR})

# XPM files name their colours after this table.
find_file(X11_COLOUR_TABLE rgb.txt PATHS /usr /etc /opt/X11
  PATH_SUFFIXES share/X11 X11 share/netpbm REQUIRED)

find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug
          --out-path ${glad_dir} c
  VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
