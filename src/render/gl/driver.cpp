#include "render/gl/driver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/base/tell.hpp"

namespace cub::gl {

namespace {

void GLAD_API_PTR printMessage(GLenum source, GLenum type, GLuint /*id*/, GLenum severity,
                               GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
  // A shader's errors are reported with their places, from its log.
  if (source == GL_DEBUG_SOURCE_SHADER_COMPILER && type == GL_DEBUG_TYPE_ERROR) return;
  if (severity != GL_DEBUG_SEVERITY_NOTIFICATION) tell(stderr, "OpenGL: " + printable(message));
}

void startDebugOutput() {
  if (!GLAD_GL_KHR_debug) return tell(stderr, "OpenGL: this driver has no debug output");
  glEnable(GL_DEBUG_OUTPUT);
  glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
  glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_TRUE);
  glDebugMessageCallback(printMessage, nullptr);
}

}  // namespace

bool wantsDebugOutput() {
  return std::getenv("CUB3D_GL_DEBUG") != nullptr;
}

bool startDriver(GLADloadfunc load) {
  if (gladLoadGL(load) < GLAD_MAKE_VERSION(3, 3)) return false;
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glDisable(GL_DITHER);
  if (wantsDebugOutput()) startDebugOutput();
  return true;
}

Failure noDriver(std::string_view cause) {
  return Failure({"no-opengl", fmt::format("OpenGL 3.3 is not available: {}", cause),
                  "install or update the graphics driver (on Debian: libgl1-mesa-dri, libglx-mesa0 "
                  "and libegl-mesa0), or try LIBGL_ALWAYS_SOFTWARE=1; 'check' and "
                  "'render --backend cpu' need none"});
}

std::string driverName() {
  return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

std::vector<std::pair<std::string, std::string>> driverFacts() {
  const auto text = [](GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); };
  const auto limit = [](GLenum name) { return std::to_string(driverLimit(name)); };
  return {{"renderer", text(GL_RENDERER)},
          {"vendor", text(GL_VENDOR)},
          {"version", text(GL_VERSION)},
          {"glsl_version", text(GL_SHADING_LANGUAGE_VERSION)},
          {"max_texture_size", limit(GL_MAX_TEXTURE_SIZE)},
          {"max_rectangle_texture_size", limit(GL_MAX_RECTANGLE_TEXTURE_SIZE)},
          {"max_array_texture_layers", limit(GL_MAX_ARRAY_TEXTURE_LAYERS)},
          {"max_texture_image_units", limit(GL_MAX_TEXTURE_IMAGE_UNITS)},
          {"max_fragment_input_components", limit(GL_MAX_FRAGMENT_INPUT_COMPONENTS)},
          {"max_fragment_uniform_components", limit(GL_MAX_FRAGMENT_UNIFORM_COMPONENTS)}};
}

int driverLimit(GLenum limit) {
  GLint value = 0;
  glGetIntegerv(limit, &value);
  return value;
}

void checkFitsTexture(std::string_view what, glm::ivec2 size) {
  const int limit =
      std::min(driverLimit(GL_MAX_TEXTURE_SIZE), driverLimit(GL_MAX_RECTANGLE_TEXTURE_SIZE));
  if (std::max(size.x, size.y) <= limit) return;
  throw Failure({"limit-driver",
                 fmt::format("{} is {}x{}, but the limit of this driver ({}) is {} a side", what,
                             size.x, size.y, driverName(), limit),
                 "make it smaller, or use --look classic, which needs no mipmaps, or 'render "
                 "--backend cpu'"});
}

void checkErrors(std::string_view doing) {
  const GLenum error = glGetError();
  if (error == GL_NO_ERROR) return;
  if (error == GL_OUT_OF_MEMORY) {
    throw Failure(
        {"limit-driver",
         fmt::format("the driver ({}) reached the limit of its memory {}", driverName(), doing),
         "use a smaller map, smaller images or a smaller picture"});
  }
  throw Failure({"opengl-error",
                 fmt::format("the driver ({}) gave error {:#x} {}", driverName(), error, doing),
                 "with --shaders, check that each uniform keeps its type; else update the driver"});
}

}  // namespace cub::gl
