#include "benchmarks.hpp"
#include "core/base/stopwatch.hpp"
#include "render/gl/canvas.hpp"
#include "render/gl/headless_context.hpp"
#include "render/gl/program.hpp"

namespace cub::benchmark {
namespace {

constexpr const char* kWholeScreen = R"(#version 330 core
void main() {
  vec2 corner = vec2(gl_VertexID == 1, gl_VertexID == 2);
  gl_Position = vec4(4.0 * corner - 1.0, 0.0, 1.0);
})";

constexpr const char* kOneLookup = R"(#version 330 core
uniform sampler2DArray uImages;
uniform vec2 uSize;
out vec4 colour;
void main() {
  colour = textureLod(uImages, vec3(gl_FragCoord.xy / uSize * 3.0, 0.0), 0.0);
})";

}  // namespace

double timeFill(int width, int height) {
  const gl::HeadlessContext context;
  const gl::Canvas canvas({width, height}, gl::kRgba8);
  gl::Texture images({"the images", gl::kRgba8, {64, 64}, 1});
  images.write(Image({64, 64}, Rgba(128)));
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_REPEAT);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_REPEAT);
  const gl::Program program({kWholeScreen}, {kOneLookup});
  const gl::Object<gl::Kind::VertexArray> noVertices;
  program.use();
  program.set("uSize", glm::vec2(width, height));
  glBindVertexArray(noVertices.name());
  glViewport(0, 0, width, height);
  std::vector<double> times(49);
  for (double& time : times) {
    const Stopwatch frame;
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glFinish();
    time = frame.milliseconds();
  }
  return median(times);
}

}  // namespace cub::benchmark
