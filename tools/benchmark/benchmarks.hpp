#pragma once

#include "support/process.hpp"

// Each prints a Markdown table. They run in a scratch folder that holds the scenes.
namespace cub::benchmark {

void timeFrames();
void timeFormats();
void timeLevels();
void timeWalkthroughs();
void timeCommands();
void timeWindow();
/// Half an hour of play.
void soak();

/// Writes the maps and scripts that the others name.
void writeScenes();

/// Median milliseconds for a shader that only looks up one texel for each pixel.
double timeFill(int width, int height);

/// Runs cub3D, and throws if it fails.
test::Finished runCub3D(test::Arguments arguments);
double median(std::vector<double> values);

}  // namespace cub::benchmark
