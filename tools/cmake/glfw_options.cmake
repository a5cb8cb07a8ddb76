# How a fetched GLFW is built.
set(GLFW_BUILD_DOCS OFF)
set(GLFW_INSTALL OFF)
set(GLFW_USE_HYBRID_HPG ON) # On a Windows laptop with two GPUs, the faster.
if(WIN32 OR APPLE)
  return()
endif()

# It stops unless it finds the headers of each window system that it is asked for.
find_package(X11 QUIET)
set(GLFW_BUILD_X11 ON)
foreach(extension Xrandr Xinerama Xkb Xcursor Xi Xshape)
  if(NOT X11_${extension}_INCLUDE_PATH)
    set(GLFW_BUILD_X11 OFF)
  endif()
endforeach()

find_program(WAYLAND_SCANNER_EXECUTABLE wayland-scanner)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(wayland QUIET wayland-client wayland-cursor wayland-egl xkbcommon)
endif()
set(GLFW_BUILD_WAYLAND OFF)
if(wayland_FOUND AND WAYLAND_SCANNER_EXECUTABLE)
  set(GLFW_BUILD_WAYLAND ON)
endif()

if(NOT GLFW_BUILD_X11 AND NOT GLFW_BUILD_WAYLAND)
  message(WARNING "This system has the headers of neither X11 nor Wayland, so this build cannot open "
    "a window. Install GLFW's development package, or see docs/installing.md.")
endif()
