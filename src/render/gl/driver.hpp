#pragma once

#include <glad/gl.h>

#include <glm/vec2.hpp>

#include <string>
#include <string_view>

#include "core/base/diagnostic.hpp"

namespace cub::gl {

/// Whether CUB3D_GL_DEBUG asks for a debug context, whose messages go to standard error.
bool wantsDebugOutput();

/// Readies a context that has just been made current. False if it is not OpenGL 3.3.
bool startDriver(GLADloadfunc load);

/// For when no context can be had. `cause` is what the system said.
Failure noDriver(std::string_view cause);

std::string driverName();
/// Who made it, its versions and the limits that matter here, under the names that OpenGL gives
/// them.
std::vector<std::pair<std::string, std::string>> driverFacts();
int driverLimit(GLenum limit);

/// Throws a Failure that names the driver's limit if `what` is too large to be a texture.
void checkFitsTexture(std::string_view what, glm::ivec2 size);
/// Throws a Failure if the driver has refused a call since the last check.
void checkErrors(std::string_view doing);

}  // namespace cub::gl
