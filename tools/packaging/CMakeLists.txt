include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
set(package_name cub3d) # Debian allows no capitals.
if(WIN32) # All in one folder, to be unpacked anywhere.
  set(program .)
  set(data .)
  set(docs .)
else()
  set(program ${CMAKE_INSTALL_BINDIR})
  set(data ${share}/cub3D)
  set(docs ${share}/doc/${package_name})
endif()

install(TARGETS cub3D DESTINATION ${program})
# Side by side, as a map finds ./textures in a folder above its own.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/maps ${PROJECT_SOURCE_DIR}/textures DESTINATION ${data})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${docs})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
  DESTINATION ${docs})

# A library that was fetched is inside the program, so its licence goes with that.
set(licences ${CMAKE_CURRENT_BINARY_DIR}/licences)
file(REMOVE_RECURSE ${licences})
file(MAKE_DIRECTORY ${licences})
get_property(fetched GLOBAL PROPERTY CUB3D_FETCHED)
list(REMOVE_ITEM fetched doctest)
foreach(name IN LISTS fetched)
  FetchContent_GetProperties(${name} SOURCE_DIR source)
  file(GLOB files LIST_DIRECTORIES false ${source}/LICENSE* ${source}/COPYING* ${source}/copying*)
  file(COPY ${files} DESTINATION ${licences}/${name})
endforeach()
if(fetched)
  install(DIRECTORY ${licences} DESTINATION ${docs})
endif()

if(UNIX) # Only a Mac can run it, but others can check how it is put together.
  set(app ${PROJECT_BINARY_DIR}/cub3D.app)
  configure_file(Info.plist.in Info.plist)
  add_custom_target(app
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${app}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${app}/Contents/MacOS
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:cub3D> ${app}/Contents/MacOS
    COMMAND ${CMAKE_COMMAND} -E copy Info.plist ${app}/Contents
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${licences} ${app}/Contents/Resources/licences
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/cub3D.icns ${app}/Contents/Resources
    VERBATIM)
  add_dependencies(app cub3D)
  if(APPLE) # Apple's processors run nothing unsigned. This signature names nobody.
    add_custom_command(TARGET app POST_BUILD COMMAND codesign --force --sign - ${app} VERBATIM)
  endif()
endif()

if(UNIX)
  install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME cub3D)
  install(FILES completion.zsh DESTINATION ${share}/zsh/site-functions RENAME _cub3D)
  install(FILES completion.fish DESTINATION ${share}/fish/vendor_completions.d RENAME cub3D.fish)
endif()
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  # Written while installing, so that cub3D is the only target that has to be built.
  install(CODE "
    set(program \"$<TARGET_FILE:cub3D>\")
    set(manual \"${CMAKE_CURRENT_BINARY_DIR}/cub3D.1\")
    set(destination \"${CMAKE_INSTALL_MANDIR}/man1\")
    include(\"${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake\")")
endif()
if(UNIX AND NOT APPLE)
  install(FILES cub3D.desktop DESTINATION ${share}/applications)
  install(FILES cub3D.xml DESTINATION ${share}/mime/packages)
  install(FILES ${PROJECT_SOURCE_DIR}/textures/gate.png
    DESTINATION ${share}/icons/hicolor/96x96/apps RENAME cub3D.png)
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME ${package_name})
set(CPACK_PACKAGE_CONTACT "cub3D developers <developers@cub3d.invalid>")
string(TOLOWER "${package_name}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"cub3D walks one ray for each pixel in a fragment shader. It comes with a game,
and plays, checks, draws and generates 42's cub3D (.cub) and so_long (.ber)
maps and thin-walled mazes. It needs OpenGL 3.3.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. Any vendor's driver will do.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libgl1, libglx-mesa0 | libglx-vendor, libegl-mesa0 | libegl-vendor, libopenal1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libdecor-0-plugin-1-cairo | libdecor-0-plugin-1") # A title bar on Wayland.
include(CPack)
