/// The words that choose what to run: SCENE, --seed, --set, --load and --record.
#ifndef CLI_SCENE_CHOICE_H
#define CLI_SCENE_CHOICE_H

#include "cli/options.h"
#include "session/session.h"

#define SCENE_HELP                                                                 \
    "SCENE is a .lua file, or a name: scenes/NAME.lua of the project around the\n" \
    "current folder, else a stock scene."

typedef struct scene_choice {
    const char *scene, *default_scene;
    const char *load, *record;
    bool rewinds; ///< Whether the session is to keep a history.
    uint64_t seed;
    mw_param *params;
    size_t param_count, param_capacity;
    session *game; ///< Set by `scene_choice_start`.
} scene_choice;

/// A choice with the default seed and no parameters. `scene` may be NULL.
scene_choice scene_choice_default(const char *scene);

/// Closes the session, if there is one, and frees the parameters.
void scene_choice_free(scene_choice *self);

option scene_choice_seed_option(scene_choice *self);
option scene_choice_set_option(scene_choice *self);
option scene_choice_load_option(scene_choice *self);
option scene_choice_record_option(scene_choice *self);

/// Sets a parameter from "name=value", in place of any earlier value.
void scene_choice_set(scene_choice *self, const char *assignment);

/// The value given to a parameter, or NULL.
const char *scene_choice_get(const scene_choice *self, const char *name);

/// Opens the session and starts its scene. A caller that is `watching` the files gets EXIT_OK even
/// if a script fails, since a save can mend that.
exit_code scene_choice_start(scene_choice *self, bool watching);

#endif
