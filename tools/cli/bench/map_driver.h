/// Times loading a scene that is a Tiled map, which it writes with as many tiles as the size.
#ifndef CLI_BENCH_MAP_DRIVER_H
#define CLI_BENCH_MAP_DRIVER_H

#include "cli/bench/drivers.h"

bool map_driver_prepare(bench_run *run);
bool map_driver_round(bench_run *run);
void map_driver_release(void *kept);

#endif
