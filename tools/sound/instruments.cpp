#include "instruments.hpp"

#include <cmath>

#include "core/base/random.hpp"
#include "studio.hpp"

namespace cub::sound {

Signal puff(double pitch, double decay, int seed) {
  return struck(lowPass(bandPass(noise(8 * decay, seed), pitch, 1), 3 * pitch), 0.0005, decay);
}

Signal thump(double pitch, double decay) {
  const Curve sinking{{0, 2.2 * pitch}, {0.3 * decay, 1.2 * pitch}, {3 * decay, 0.75 * pitch}};
  return struck(sine(8 * decay, sinking), 0.0015, decay);
}

Signal knock(double pitch, int seed) {
  const Signal wood = ring({{pitch, 0.035, 1},
                            {1.58 * pitch, 0.028, 0.8},
                            {2.71 * pitch, 0.018, 0.7},
                            {4.13 * pitch, 0.012, 0.5},
                            {6.4 * pitch, 0.007, 0.4}});
  return mix({{wood}, {puff(7 * pitch, 0.007, seed), 0.6}});
}

Signal clink(double pitch, double decay, int seed) {
  Random random(seed);
  std::vector<Mode> modes;
  for (const double ratio : {1.0, 1.47, 2.09, 2.76, 3.41, 4.3, 5.4}) {
    const double partial = pitch * ratio * random.between(0.97, 1.03);
    if (partial > 15000) break;
    modes.push_back({partial, decay / std::sqrt(ratio), random.between(0.5, 1) / std::sqrt(ratio)});
  }
  return mix({{ring(modes)}, {puff(4000, 0.002, seed), 0.6}});
}

Signal bell(double pitch, double decay) {
  return ring({{pitch, decay, 1},
               {1.004 * pitch, 0.8 * decay, 0.4},
               {2.01 * pitch, 0.6 * decay, 0.4},
               {2.99 * pitch, 0.35 * decay, 0.22},
               {4.21 * pitch, 0.2 * decay, 0.15},
               {5.43 * pitch, 0.1 * decay, 0.1}});
}

Signal bubble(double pitch) {
  return struck(sine(0.16, {{0, pitch}, {0.1, 2.1 * pitch}}), 0.004, 0.02);
}

Signal horn(double pitch, double length) {
  const double end = length + 0.1;
  const Signal lips = mix({{buzz(end, {{0, 0.97 * pitch}, {0.035, pitch}}, 0.003, 1)},
                           {buzz(end, 1.004 * pitch, 0.003, 2), 0.5}});
  const Curve brightness{{0, pitch}, {0.04, 7 * pitch}, {length, 4 * pitch}, {end, pitch}};
  return shaped(lowPass(lips, brightness, 1.1), {{0, 0}, {0.02, 1}, {length, 0.7}, {end, 0}});
}

Signal rush(const Curve& pitch, const Curve& gain, int seed) {
  return shaped(lowPass(bandPass(noise(gain.end(), seed), pitch, 2), 4500), gain);
}

Signal scrape(double pitch, const Curve& gain, int seed) {
  const double length = gain.end();
  const Signal judder = mix({{buzz(length, 31, 0.6, seed)}, {crackle(length, 900, seed), 0.5}});
  const Signal catches = highPass(judder, 150);
  const Signal body = mix({{bandPass(catches, pitch, 5)},
                           {bandPass(catches, 2.3 * pitch, 6), 0.7},
                           {bandPass(catches, 5.1 * pitch, 3), 0.5},
                           {bandPass(noise(length, seed), 3 * pitch, 1.2), 0.2}});
  return shaped(body, gain);
}

Signal voice(const Cry& cry, int seed) {
  const double length = cry.gain.end();
  const Signal throat = mix(
      {{buzz(length, cry.pitch, cry.roughness, seed)}, {noise(length, seed), 0.2 + cry.roughness}});
  const Signal mouth = mix({{bandPass(throat, cry.jaw, 6)},
                            {bandPass(throat, cry.tongue, 8), 0.6},
                            {bandPass(throat, 2500, 9), 0.22},
                            {lowPass(throat, 260), 0.5}});
  return shaped(lowPass(overdriven(mouth, 1 + 8 * cry.roughness), 3800), cry.gain);
}

double note(int semitones) {
  return 440 * std::exp2((semitones - 9) / 12.0);
}

}  // namespace cub::sound
