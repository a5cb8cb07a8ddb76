file(GLOB art_sources CONFIGURE_DEPENDS art/*.cpp)
add_executable(make_art ${art_sources})
target_link_libraries(make_art PRIVATE cub_image cub_warnings PkgConfig::stb)
