#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include "app/audio/speaker.hpp"
#include "core/builtin/builtin.hpp"

using namespace cub;

namespace {

constexpr std::array kNames{"step",   "land",  "door_open", "door_shut", "locked", "secret",
                            "potion", "ammo",  "key",       "treasure",  "shot",   "empty",
                            "hurt",   "death", "win",       "notice",    "swing",  "throw",
                            "burst",  "pain",  "slain",     "portal",    "gate",   "click"};
constexpr glm::dvec3 kHere{100, 200, 0.5};
constexpr glm::dvec3 kNorth{0, -1, 0};
constexpr glm::dvec3 kEast{1, 0, 0};
constexpr double kSilent = 1e-9;

/// The energy that reached each ear.
struct Heard {
  double left = 0;
  double right = 0;
  double peak = 0;
  double both() const { return left + right; }
};

struct Listener {
  Listener() { speaker.setListener(kHere, kNorth); }

  Heard hear(double seconds = 4) {
    std::vector<float> samples(2 * std::lround(seconds * Speaker::Loopback::kRate));
    speaker.render(samples);
    speaker.update();
    Heard heard;
    for (size_t i = 0; i < samples.size(); ++i) {
      const double sample = samples[i];
      (i % 2 == 0 ? heard.left : heard.right) += sample * sample;
      heard.peak = std::max(heard.peak, std::abs(sample));
    }
    return heard;
  }

  Heard hearAt(glm::dvec3 offset) {
    speaker.play("notice", kHere + offset);
    return hear(2);
  }

  Speaker speaker{Speaker::Loopback{}};
};

auto about(double value) {
  return doctest::Approx(value).epsilon(0.03).scale(0);
}

}  // namespace

TEST_CASE_FIXTURE(Listener, "every sound is audible, ends, and is quieter than the shot") {
  speaker.play("shot");
  const Heard shot = hear();
  CHECK(shot.peak < 1);
  for (const std::string name : kNames) {
    CAPTURE(name);
    speaker.play(name);
    const Heard heard = hear();
    CHECK(heard.peak > 0.03);
    CHECK(heard.peak <= 1.001 * shot.peak);
    CHECK(hear(0.1).both() < kSilent);
  }
  const auto files = builtinFiles();
  CHECK(std::count_if(files.begin(), files.end(), [](const BuiltinFile& file) {
          return file.name.ends_with(".ogg");
        }) == kNames.size());
}

TEST_CASE_FIXTURE(Listener, "left and right follow the place and the heading") {
  for (const glm::dvec3 ahead : {kNorth, kEast, -kNorth, -kEast}) {
    const glm::dvec3 rightwards{-ahead.y, ahead.x, 0};
    speaker.setListener(kHere, ahead);
    const Heard right = hearAt(3.0 * rightwards);
    CHECK(right.right > 4 * right.left);
    const Heard left = hearAt(-3.0 * rightwards);
    CHECK(left.left > 4 * left.right);
    const Heard front = hearAt(3.0 * ahead);
    CHECK(front.left == about(front.right));
  }
}

TEST_CASE_FIXTURE(Listener, "a sound stays in its place, but the listener's own go along") {
  speaker.play("secret", kHere + 3.0 * kEast);
  const Heard before = hear(0.5);
  CHECK(before.right > 4 * before.left);
  speaker.setListener(kHere + 6.0 * kEast, kNorth);
  const Heard after = hear(0.5);
  CHECK(after.left > 4 * after.right);
  speaker.setListener(kHere + 40.0 * kEast, kNorth);
  hear(0.1);
  CHECK(hear().both() < kSilent);

  speaker.play("secret");
  const Heard still = hear();
  speaker.play("secret");
  speaker.setListener(kHere, kEast);
  const Heard moved = hear();
  CHECK(moved.left == about(still.left));
  CHECK(moved.right == about(still.left));
}

TEST_CASE_FIXTURE(Listener, "farther is quieter, down to silence") {
  double nearer = hearAt(kNorth).both();
  for (const double distance : {3, 6, 12, 18, 23}) {
    const double heard = hearAt(distance * kNorth).both();
    CHECK(heard > kSilent);
    CHECK(heard < 0.8 * nearer);
    nearer = heard;
  }
  speaker.play("secret", kHere + 25.0 * kNorth);
  speaker.setListener(kHere + 25.0 * kNorth, kNorth);
  CHECK(hear().both() < kSilent);
}

TEST_CASE_FIXTURE(Listener, "the volume scales everything") {
  const double full = hearAt(kNorth).both();
  speaker.setVolume(0.5);
  CHECK(hearAt(kNorth).both() == about(full / 4));
  speaker.setVolume(7);
  CHECK(hearAt(kNorth).both() == about(full));
  speaker.play("secret");
  speaker.setVolume(0);
  CHECK(hearAt(kNorth).both() < kSilent);
}

TEST_CASE_FIXTURE(Listener, "a higher pitch ends sooner") {
  speaker.play("secret", {}, 2);
  CHECK(hear(1.5).both() > 1);
  CHECK(hear().both() < kSilent);
}

TEST_CASE_FIXTURE(Listener, "what a pause holds can be dropped") {
  speaker.play("secret");
  const double whole = hear().both();
  speaker.play("secret");
  speaker.setPaused(true);
  speaker.dropHeld();
  speaker.setPaused(false);
  CHECK(hear().both() < whole / 1000);
}

TEST_CASE_FIXTURE(Listener, "a pause holds the sounds in progress, but not the menu's") {
  speaker.play("secret");
  const double whole = hear().both();
  speaker.play("secret");
  const double start = hear(1).both();
  speaker.setPaused(true);
  hear(0.05);
  CHECK(hear().both() < kSilent);

  speaker.play("click");
  speaker.setPaused(true);
  CHECK(hear().peak > 0.03);
  speaker.setPaused(false);
  CHECK(start + hear().both() == about(whole));
}

TEST_CASE_FIXTURE(Listener, "a sound that ends just before a pause is not played again") {
  speaker.play("click");
  std::vector<float> samples(2UL * Speaker::Loopback::kRate);
  speaker.render(samples);
  speaker.setPaused(true);
  speaker.setPaused(false);
  CHECK(hear().both() < kSilent);
}

TEST_CASE_FIXTURE(Listener, "a distant flood does not starve a near sound") {
  const auto flood = [&] {
    for (int i = 0; i < 500; ++i) speaker.play(kNames[i % kNames.size()], kHere - 23.0 * kEast);
  };
  const Heard alone = hearAt(2.0 * kEast);
  flood();
  speaker.play("notice", kHere + 2.0 * kEast);
  flood();
  CHECK(hear().right == about(alone.right));
}

TEST_CASE_FIXTURE(Listener, "the nearest of floods does not starve the listener's own sound") {
  const auto flood = [&] {
    for (int i = 0; i < 500; ++i) speaker.play(kNames[i % kNames.size()], kHere);
  };
  speaker.setVolume(0.02);  // Too quiet to trouble the limiter.
  speaker.play("secret");
  const double alone = hear().both();
  flood();
  speaker.play("secret");
  flood();
  speaker.setListener(kHere + 40.0 * kEast, kNorth);  // Leaves only the listener's own in earshot.
  CHECK(hear().both() == about(alone));
}

TEST_CASE_FIXTURE(Listener, "a crowd is no louder than a few, and does not clip") {
  const double one = hearAt(12.0 * kNorth).both();
  for (int i = 0; i < 500; ++i) speaker.play("notice", kHere + 12.0 * kNorth);
  CHECK(hear().both() < 20 * one);
  for (int i = 0; i < 500; ++i) speaker.play("shot");
  CHECK(hear().peak < 1.01);
}

TEST_CASE_FIXTURE(Listener, "nonsense plays nothing and spoils nothing") {
  constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
  speaker.play("no such sound");
  speaker.play("shot", glm::dvec3(kNan));
  speaker.play("shot", {}, kNan);
  speaker.play("shot", {}, 0);
  CHECK(hear().both() < kSilent);
  speaker.setListener(kHere, {0, 0});
  const Heard heard = hearAt(3.0 * kEast);
  CHECK(heard.right > 4 * heard.left);
}
