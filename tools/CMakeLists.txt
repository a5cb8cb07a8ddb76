file(GLOB_RECURSE art_sources CONFIGURE_DEPENDS art/*.cpp)
add_executable(make_art ${art_sources})
target_include_directories(make_art PRIVATE art)
target_link_libraries(make_art PRIVATE cub_image cub_warnings lib::stb)

# The sounds are committed, so a build without the encoder lacks only this tool.
if(TARGET PkgConfig::vorbisenc)
  file(GLOB sound_sources CONFIGURE_DEPENDS sound/*.cpp)
  add_executable(make_sounds ${sound_sources})
  target_link_libraries(make_sounds PRIVATE cub_base cub_warnings PkgConfig::vorbisenc)
endif()

file(GLOB walkthrough_sources CONFIGURE_DEPENDS walkthrough/*.cpp)
add_executable(make_walkthrough ${walkthrough_sources})
target_link_libraries(make_walkthrough PRIVATE cub_formats cub_replay cub_warnings)
