if(WIN32)
  cub_part(core/platform WITHOUT posix.cpp posix_files.cpp posix_signals.cpp posix_wayland.cpp)
else()
  cub_part(core/platform WITHOUT windows.cpp PRIVATE ${CMAKE_DL_LIBS} Threads::Threads)
endif()
cub_part(core/builtin)
cub_part(core/base USES platform PUBLIC lib::fmt lib::glm PRIVATE lib::fast_float lib::utf8 Threads::Threads)
cub_part(core/image USES base PRIVATE lib::png lib::stb)
cub_part(core/config USES base platform PUBLIC lib::toml)

cub_part(world/level USES base image)
cub_part(world/formats USES base builtin image level platform)
cub_part(world/generate USES base)

cub_part(game/simulation USES level)
cub_part(game/replay USES base simulation)
cub_part(game/campaign USES base config formats simulation)

cub_part(render/view USES image level)
cub_part(render/acceleration USES level view)
cub_part(render/top_view USES acceleration level view)
cub_part(render/still USES acceleration level simulation top_view view)
cub_part(render/shader USES base builtin)
if(CUB3D_EGL)
  cub_part(render/gl USES base image platform shader WITHOUT headless_context_glfw.cpp
    PUBLIC lib::glad lib::glfw PRIVATE OpenGL::EGL)
else()
  message(STATUS "Without EGL, render, compare and bench will need a display")
  cub_part(render/gl USES base image platform shader WITHOUT headless_context_egl.cpp PUBLIC lib::glad lib::glfw)
endif()
cub_part(render/gpu USES acceleration base gl level shader top_view view PRIVATE lib::stb)

cub_part(verify/reference USES base level view)
cub_part(verify/compare USES base builtin image level reference still view
  PRIVATE lib::json)

cub_part(app/options USES formats generate still)
cub_part(app/audio USES base builtin platform
  PRIVATE lib::openal lib::stb Threads::Threads)
cub_part(app/controls USES base config platform simulation PUBLIC lib::glfw)
cub_part(app/hot_reload USES base formats gpu level platform)
cub_part(app/ui USES base builtin campaign controls gl image level simulation view
  PRIVATE lib::imgui)
# Its developer's panel compares the frame on screen with the reference.
cub_part(app/window
  USES acceleration audio base campaign compare controls generate gl gpu hot_reload image level
       options platform reference replay simulation top_view ui view
  PRIVATE lib::imgui)
cub_part(app/commands
  USES base builtin compare formats gl gpu image options platform reference replay simulation still
  PUBLIC lib::json)
cub_part(app/cli USES base campaign commands gl level options platform window PRIVATE lib::cli11)

target_compile_definitions(cub_cli PRIVATE CUB3D_VERSION="${PROJECT_VERSION}")
# A replay must not depend on whether the processor fuses multiplying and adding.
target_compile_options(cub_level PUBLIC -ffp-contract=off)
target_compile_definitions(cub_controls PUBLIC GLFW_INCLUDE_NONE)
target_include_directories(cub_level PUBLIC ${PROJECT_SOURCE_DIR}/shaders/common) # for layout.glsl

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/shaders/*.glsl ${PROJECT_SOURCE_DIR}/shaders/*.frag
  ${PROJECT_SOURCE_DIR}/shaders/*.vert ${PROJECT_SOURCE_DIR}/textures/*.png
  ${PROJECT_SOURCE_DIR}/textures/sounds/*.ogg
  ${PROJECT_SOURCE_DIR}/maps/* ${PROJECT_SOURCE_DIR}/src/*.html)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
list(TRANSFORM embedded REPLACE "^(.+)$" "\\1=${PROJECT_SOURCE_DIR}/\\1")
add_custom_command(
  OUTPUT builtin_files.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=builtin_files.cpp "-DFILES=${embedded}"
          -P ${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake
  DEPENDS ${embedded_paths} ${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake
  COMMENT "Embedding shaders, textures, sounds and maps"
  VERBATIM)
target_sources(cub_builtin PRIVATE builtin_files.cpp)
set_source_files_properties(builtin_files.cpp PROPERTIES COMPILE_OPTIONS -w SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(cub3D main.cpp)
target_link_libraries(cub3D PRIVATE cub_cli cub_warnings)
cub_windows_resources(cub3D)
if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # The compiler is often newer than the system, whose C++ library then could not run the program.
  # Ours stays hidden, since the graphics driver uses the system's.
  target_link_options(cub3D PRIVATE "$<$<CONFIG:Release>:-static-libstdc++;LINKER:--exclude-libs,ALL>")
endif()
