#include "core/base/random.hpp"
#include "instruments.hpp"
#include "sounds.hpp"
#include "studio.hpp"

namespace cub::sound {
namespace {

constexpr double kDoorTravel = 0.55;

Signal grit(double decay, int seed) {
  return struck(bandPass(crackle(7 * decay, 1500, seed), 2600, 1.2), 0.004, decay);
}

Signal step() {
  return mix({{thump(95, 0.016), 0.7},
              {puff(420, 0.014, 1)},
              {puff(1700, 0.005, 2), 0.45},
              {puff(800, 0.014, 3), 0.35, 0.055},
              {grit(0.025, 4), 0.2, 0.045}});
}

Signal land() {
  return mix({{thump(66, 0.05)},
              {puff(300, 0.035, 5)},
              {step(), 0.7, 0.03},
              {grit(0.05, 6), 0.25, 0.02},
              {clink(2300, 0.025, 7), 0.1, 0.07}});
}

Signal slide(const Curve& pitch, int seed) {
  const Curve speed{{0, 0}, {0.08, 0.8}, {0.4, 1}, {kDoorTravel - 0.04, 0.7}, {kDoorTravel, 0}};
  return mix({{scrape(230, speed, seed)}, {fluttered(rush(pitch, speed, seed), 17, 0.5), 0.7}});
}

Signal doorOpen() {
  return mix({{clink(900, 0.014, 8), 0.5},
              {knock(190, 9), 0.5, 0.01},
              {slide({{0, 140}, {kDoorTravel, 300}}, 10), 0.9},
              {knock(135, 11), 0.6, kDoorTravel - 0.02}});
}

Signal doorShut() {
  return mix({{slide({{0, 280}, {kDoorTravel, 150}}, 12), 0.65},
              {knock(105, 13), 1, kDoorTravel - 0.02},
              {thump(62, 0.05), 0.6, kDoorTravel - 0.02},
              {clink(1050, 0.014, 14), 0.3, kDoorTravel + 0.04}});
}

/// Pieces of metal that strike one another at each of `times`, dying away.
Signal jingle(double pitch, double decay, std::initializer_list<double> times, int seed) {
  Random random(seed);
  std::vector<Layer> strokes;
  for (const double time : times) {
    const double strokePitch = pitch * random.between(0.8, 1.25);
    const double peak = random.between(0.6, 1) / (1 + 3 * time);
    strokes.push_back({clink(strokePitch, decay, ++seed), peak, time});
  }
  return mix(strokes);
}

Signal locked() {
  return mix({{jingle(780, 0.018, {0, 0.045, 0.13, 0.17, 0.27, 0.305, 0.35}, 15)},
              {knock(150, 16), 0.7},
              {knock(165, 17), 0.6, 0.13},
              {knock(145, 18), 0.5, 0.27}});
}

Signal secret() {
  const Curve effort{{0, 0}, {0.15, 1}, {0.6, 0.7}, {1, 1}, {1.4, 0.75}, {1.85, 1}, {2, 0}};
  return mix({{puff(240, 0.04, 19), 0.7},
              {scrape(125, effort, 20)},
              {scrape(410, effort, 21), 0.5},
              {shaped(lowPass(noise(2, 22), 90, 1.5), effort), 0.7},
              {thump(52, 0.07), 0.8, 1.93},
              {grit(0.08, 23), 0.25, 1.94}});
}

Signal arpeggio(std::initializer_list<int> notes, double gap, double decay) {
  std::vector<Layer> bells;
  double start = 0;
  for (const int semitones : notes) {
    bells.push_back({bell(note(semitones), decay), 1, start});
    start += gap;
  }
  return mix(bells);
}

Signal potion() {
  return mix({{clink(2100, 0.03, 24), 0.35},
              {bubble(210), 1, 0.04},
              {bubble(520), 0.3, 0.09},
              {bubble(250), 0.9, 0.16},
              {bubble(640), 0.3, 0.21},
              {bubble(310), 0.8, 0.28},
              {rush(900, {{0, 0}, {0.1, 1}, {0.4, 0}}, 25), 0.12},
              {arpeggio({12, 16, 19}, 0.05, 0.1), 0.4, 0.36}});
}

Signal ammo() {
  return mix({{rush(1300, {{0, 0}, {0.03, 1}, {0.16, 0}}, 26), 0.35},
              {jingle(1500, 0.008, {0, 0.03, 0.048, 0.085, 0.11}, 27), 0.8, 0.02},
              {knock(260, 28), 0.8, 0.17},
              {clink(1150, 0.018, 29), 0.9, 0.17}});
}

Signal key() {
  return mix({{jingle(2300, 0.05, {0, 0.05, 0.085, 0.15}, 30)},
              {arpeggio({19, 26}, 0.11, 0.17), 0.8, 0.1}});
}

Signal treasure() {
  return mix({{jingle(3300, 0.045, {0, 0.035, 0.06, 0.11, 0.135, 0.2, 0.27}, 31)},
              {arpeggio({24, 28, 31}, 0.06, 0.11), 0.6, 0.04}});
}

Signal win() {
  std::vector<Layer> band{{horn(note(-5), 0.09), 0.7},      {horn(note(0), 0.09), 0.7, 0.14},
                          {horn(note(4), 0.09), 0.7, 0.28}, {horn(note(7), 0.22), 0.8, 0.42},
                          {horn(note(0), 0.22), 0.4, 0.42}, {thump(note(-17), 0.08), 0.5, 0.42},
                          {horn(note(4), 0.09), 0.7, 0.7},  {thump(note(-24), 0.18), 0.8, 0.84},
                          {puff(6000, 0.2, 32), 0.15, 0.84}};
  for (const int semitones : {-12, 0, 4, 7, 12}) {
    band.push_back({horn(note(semitones), 0.8), semitones == 12 ? 0.6 : 0.35, 0.84});
  }
  return mix(band);
}

Signal portal() {
  const Curve swell{{0, 0}, {0.12, 1}, {0.35, 0.5}, {0.8, 0}};
  const Signal glints = arpeggio({14, 21, 26, 28, 33, 30, 35, 38}, 0.04, 0.1);
  return mix({{fluttered(glints, {{0, 24}, {1, 11}}, 0.6), 0.8},
              {rush({{0, 400}, {0.6, 5000}}, swell, 33), 0.6},
              {shaped(sine(0.8, {{0, 110}, {0.8, 330}}), swell), 0.25},
              {shaped(sine(0.8, {{0, 116}, {0.8, 341}}), swell), 0.2}});
}

Signal gate() {
  const Curve lift{{0, 0}, {0.1, 1}, {0.75, 0.9}, {0.85, 0}};
  std::vector<Layer> layers{{clink(260, 0.09, 34)},
                            {thump(64, 0.06), 0.7},
                            {scrape(340, lift, 35), 0.45, 0.15},
                            {clink(170, 0.18, 36), 1, 1},
                            {thump(54, 0.09), 0.8, 1}};
  for (int link = 0; link < 10; ++link) {
    layers.push_back({clink(620 + 18 * link, 0.02, 37 + link), 0.4, 0.2 + 0.075 * link});
  }
  return mix(layers);
}

Signal click() {
  return mix({{ring({{720, 0.009, 1}, {1650, 0.006, 0.6}, {2900, 0.003, 0.4}})},
              {puff(3000, 0.002, 47), 0.4}});
}

}  // namespace

Sounds makeDungeonSounds() {
  return {{"step", master(step(), kClose, -29)},
          {"land", master(land(), kClose, -20)},
          {"door_open", master(doorOpen(), kChamber, -20)},
          {"door_shut", master(doorShut(), kChamber, -17)},
          {"locked", master(locked(), kClose, -20)},
          {"secret", master(secret(), kChamber, -16)},
          {"potion", master(potion(), kChamber, -18)},
          {"ammo", master(ammo(), kClose, -21)},
          {"key", master(key(), kChamber, -20)},
          {"treasure", master(treasure(), kChamber, -21)},
          {"win", master(win(), kHall, -15)},
          {"portal", master(portal(), kHall, -19)},
          {"gate", master(gate(), kHall, -15)},
          {"click", master(click(), kClose, -28)}};
}

}  // namespace cub::sound
