/// The window's unit tests, one case for each file.
#ifndef MOBWRIGHT_TESTS_WINDOW_SUITE_H
#define MOBWRIGHT_TESTS_WINDOW_SUITE_H

#include <check.h>

#include "mobwright/mobwright.h"

TCase *projection_tests(void);
TCase *pacer_tests(void);
TCase *camera_tests(void);
TCase *pick_tests(void);
TCase *controls_tests(void);

/// A world that has loaded studio.lua: a floor below y = 0, and a hero at (0.5, 0, 0.5).
mw_world *open_studio(void);

/// Runs Lua that must succeed, and returns its results as text.
const char *run_lua(mw_world *world, const char *source);

void assert_near(mw_vec3 actual, mw_vec3 expected, double tolerance);

#endif
