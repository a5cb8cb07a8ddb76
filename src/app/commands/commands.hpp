#pragma once

#include "app/options/options.hpp"

// Each command returns the exit status or throws Failure.
namespace cub {

int runCheck(const Options& options);
int runRender(const Options& options);
int runSave(const Options& options);
int runCompare(const Options& given);
int runShaders(const Options& options);
int runReplay(const Options& options);
int runGenerate(const Options& options);
int runBench(const Options& options);

}  // namespace cub
