#include "instruments.hpp"
#include "sounds.hpp"
#include "studio.hpp"

namespace cub::sound {
namespace {

/// A roar that darkens as it dies.
Signal blast(double decay, int seed) {
  const Curve brightness{{0, 7000}, {0.3 * decay, 2200}, {1.5 * decay, 600}, {6 * decay, 160}};
  return struck(lowPass(noise(8 * decay, seed), brightness), 0.001, decay);
}

Signal embers(double decay, int seed) {
  return struck(bandPass(crackle(6 * decay, 160, seed), 2400, 1.5), 0.02, decay);
}

Signal shot() {
  constexpr double kIgnition = 0.012;  // The flint falls just before the charge takes.
  const Signal crack = struck(highPass(noise(0.1, 50), 900), 0.0002, 0.009);
  const Signal boom = mix(
      {{crack, 1.2}, {blast(0.12, 51), 1.3}, {puff(260, 0.06, 52), 0.9}, {thump(60, 0.1), 0.8}});
  const Signal rumble = struck(lowPass(noise(2, 53), {{0, 800}, {0.9, 140}}), 0.04, 0.28);
  return mix({{clink(1900, 0.004, 54), 0.2},
              {lowPass(overdriven(boom, 4), 11000), 1, kIgnition},
              {rumble, 0.4, kIgnition},
              {blast(0.05, 55), 0.14, 0.13},
              {embers(0.08, 56), 0.08, 0.06},
              {clink(1700, 0.008, 57), 0.22, 0.385},
              {clink(1250, 0.012, 58), 0.36, 0.455},
              {knock(340, 59), 0.16, 0.455}});
}

Signal empty() {
  return mix({{clink(2100, 0.003, 60), 0.4},
              {clink(1400, 0.01, 61), 1, 0.025},
              {knock(380, 62), 0.4, 0.025}});
}

Signal blow(int seed) {
  return overdriven(
      mix({{thump(85, 0.035)}, {puff(380, 0.03, seed)}, {puff(1500, 0.012, seed + 1), 0.6}}), 2);
}

Signal fall(int seed) {
  return mix({{thump(58, 0.06)},
              {puff(260, 0.05, seed)},
              {puff(340, 0.03, seed + 1), 0.5, 0.13},
              {clink(640, 0.04, seed + 2), 0.35, 0.02},
              {clink(910, 0.03, seed + 3), 0.2, 0.15}});
}

Signal hurt() {
  const Cry grunt{.pitch = {{0, 150}, {0.04, 175}, {0.26, 100}},
                  .jaw = {{0, 680}, {0.26, 470}},
                  .tongue = {{0, 1250}, {0.26, 950}},
                  .gain = {{0, 0}, {0.02, 1}, {0.11, 0.8}, {0.26, 0}},
                  .roughness = 0.05};
  return mix({{blow(63), 0.9}, {voice(grunt, 65), 1, 0.025}});
}

Signal death() {
  const Cry groan{.pitch = {{0, 170}, {0.12, 215}, {0.5, 150}, {1, 65}},
                  .jaw = {{0, 760}, {0.5, 680}, {1, 400}},
                  .tongue = {{0, 1300}, {1, 800}},
                  .gain = {{0, 0}, {0.04, 1}, {0.45, 0.8}, {1, 0}},
                  .roughness = 0.06};
  return mix({{blow(66), 0.9},
              {fluttered(voice(groan, 68), 9, 0.25), 1, 0.03},
              {fall(69), 1, 0.85},
              {bell(note(-24), 0.3), 0.35, 0.85}});
}

Signal notice() {
  const Cry growl{.pitch = {{0, 58}, {0.25, 96}, {0.7, 62}},
                  .jaw = {{0, 320}, {0.25, 620}, {0.7, 400}},
                  .tongue = {{0, 750}, {0.25, 1150}, {0.7, 800}},
                  .gain = {{0, 0}, {0.08, 0.7}, {0.25, 1}, {0.5, 0.7}, {0.7, 0}},
                  .roughness = 0.25};
  return mix({{fluttered(voice(growl, 73), {{0, 24}, {0.7, 33}}, 0.6)},
              {rush(1800, growl.gain, 74), 0.12}});
}

Signal swing() {
  const Curve speed{{0, 0}, {0.07, 0.2}, {0.13, 1}, {0.19, 0.25}, {0.3, 0}};
  return mix({{rush({{0, 300}, {0.13, 1300}, {0.3, 350}}, speed, 75)},
              {rush({{0, 120}, {0.13, 320}, {0.3, 130}}, speed, 76), 0.6}});
}

Signal launch() {
  const Curve flare{{0, 0}, {0.06, 1}, {0.22, 0.55}, {0.55, 0}};
  return mix({{thump(75, 0.05), 0.4},
              {fluttered(rush({{0, 180}, {0.1, 520}, {0.55, 200}}, flare, 77), 27, 0.5)},
              {rush({{0, 700}, {0.12, 2600}, {0.55, 900}}, flare, 78), 0.45},
              {embers(0.12, 79), 0.35}});
}

Signal burst() {
  return mix({{overdriven(mix({{blast(0.09, 80)}, {thump(70, 0.06), 0.6}}), 1.8)},
              {rush({{0, 3500}, {0.5, 1500}}, {{0, 0}, {0.04, 1}, {0.5, 0}}, 81), 0.15},
              {embers(0.15, 82), 0.35, 0.04}});
}

Signal pain() {
  return mix({{blow(83)}, {clink(430, 0.055, 85), 1.1}, {clink(1130, 0.03, 86), 0.5, 0.006}});
}

Signal slain() {
  const Cry howl{.pitch = {{0, 105}, {0.1, 135}, {0.75, 42}},
                 .jaw = {{0, 640}, {0.75, 290}},
                 .tongue = {{0, 1350}, {0.75, 650}},
                 .gain = {{0, 0}, {0.04, 1}, {0.35, 0.7}, {0.75, 0}},
                 .roughness = 0.18};
  return mix({{pain()},
              {fluttered(voice(howl, 87), {{0, 34}, {0.75, 14}}, 0.5), 0.9, 0.03},
              {fall(88), 0.9, 0.55}});
}

}  // namespace

Sounds makeFightSounds() {
  return {{"shot", master(shot(), {0.16, 1.1}, -6)},   {"empty", master(empty(), kClose, -25)},
          {"hurt", master(hurt(), kClose, -14)},       {"death", master(death(), kHall, -15)},
          {"notice", master(notice(), kChamber, -15)}, {"swing", master(swing(), kClose, -19)},
          {"throw", master(launch(), kChamber, -17)},  {"burst", master(burst(), kChamber, -13)},
          {"pain", master(pain(), kChamber, -14)},     {"slain", master(slain(), kChamber, -14)}};
}

}  // namespace cub::sound
