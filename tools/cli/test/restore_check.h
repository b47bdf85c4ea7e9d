/// `mobwright test --restore`: does a scene survive being saved and loaded at any tick?
#ifndef CLI_TEST_RESTORE_CHECK_H
#define CLI_TEST_RESTORE_CHECK_H

#include "cli/scene_choice.h"

/// Runs the scene twice with the same random presses of its controls: once unbroken, and once moved
/// into a fresh world before every tick. Says at which tick their hashes first differ, if they do.
exit_code restore_check(scene_choice *choice, uint64_t ticks);

#endif
