if(WIN32)
  cub_part(platform WITHOUT posix.cpp posix_files.cpp posix_signals.cpp)
else()
  cub_part(platform WITHOUT windows.cpp PRIVATE ${CMAKE_DL_LIBS} Threads::Threads)
endif()
cub_part(builtin)
cub_part(base USES platform PUBLIC fmt::fmt glm::glm PRIVATE utf8cpp Threads::Threads)
cub_part(image USES base builtin PRIVATE PNG::PNG PkgConfig::exif PkgConfig::stb)
cub_part(audio USES base builtin PRIVATE PkgConfig::openal PkgConfig::stb Threads::Threads)
cub_part(level USES image)
cub_part(formats USES level)
cub_part(game USES level)
cub_part(generate USES base)
cub_part(view USES level)
cub_part(reference USES view)
cub_part(shader USES base builtin)
if(CUB3D_EGL)
  cub_part(gl USES image shader WITHOUT headless_context_glfw.cpp PUBLIC glad glfw PRIVATE OpenGL::EGL)
else()
  message(STATUS "Without EGL, render, compare and bench will need a display")
  cub_part(gl USES image shader WITHOUT headless_context_egl.cpp PUBLIC glad glfw)
endif()
cub_part(plan USES view)
cub_part(gpu USES gl plan PRIVATE PkgConfig::stb)
cub_part(compare USES game plan reference PRIVATE nlohmann_json::nlohmann_json PkgConfig::base64)
cub_part(live USES formats gpu)
cub_part(stored USES base PUBLIC tomlplusplus::tomlplusplus)
cub_part(controls USES game stored PUBLIC glfw)
cub_part(campaign USES formats game stored)
cub_part(overlay USES campaign controls gl reference PRIVATE PkgConfig::imgui)
cub_part(window USES audio compare generate live overlay PRIVATE PkgConfig::imgui)
cub_part(cli USES window PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

target_compile_definitions(cub_cli PRIVATE CUB3D_VERSION="${PROJECT_VERSION}")
# A replay must not depend on whether the processor fuses multiplying and adding.
if(NOT MSVC)
  target_compile_options(cub_level PUBLIC -ffp-contract=off)
endif()
target_compile_definitions(cub_controls PUBLIC GLFW_INCLUDE_NONE)
target_include_directories(cub_level PUBLIC ${PROJECT_SOURCE_DIR}/shaders) # for layout.glsl

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/shaders/*.glsl ${PROJECT_SOURCE_DIR}/shaders/*.frag
  ${PROJECT_SOURCE_DIR}/shaders/*.vert ${PROJECT_SOURCE_DIR}/textures/*.png
  ${PROJECT_SOURCE_DIR}/textures/sounds/*.ogg
  ${PROJECT_SOURCE_DIR}/maps/* ${PROJECT_SOURCE_DIR}/src/*.html)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
list(TRANSFORM embedded REPLACE "^(.+)$" "\\1=${PROJECT_SOURCE_DIR}/\\1")
add_custom_command(
  OUTPUT builtin_files.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=builtin_files.cpp
          "-DFILES=${embedded};rgb.txt=${X11_COLOUR_TABLE}"
          -P ${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake
  DEPENDS ${embedded_paths} ${X11_COLOUR_TABLE} ${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake
  COMMENT "Embedding shaders, textures, sounds and maps"
  VERBATIM)
target_sources(cub_builtin PRIVATE builtin_files.cpp)
set_source_files_properties(builtin_files.cpp PROPERTIES COMPILE_OPTIONS -w)

add_executable(cub3D main.cpp)
target_link_libraries(cub3D PRIVATE cub_cli cub_warnings)
if(MSVC)
  target_sources(cub3D PRIVATE platform/windows.manifest)
elseif(WIN32)
  target_sources(cub3D PRIVATE platform/windows.rc)
endif()
