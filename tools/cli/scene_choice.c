#include "cli/scene_choice.h"

#include <stdlib.h>
#include <string.h>

#include "session/heap.h"
#include "session/message.h"

scene_choice scene_choice_default(const char *scene)
{
    return (scene_choice){
        .scene = scene, .default_scene = scene, .seed = mw_world_def_default().seed};
}

void scene_choice_free(scene_choice *self)
{
    session_close(self->game);
    for (size_t i = 0; i < self->param_count; i++)
        free((void *)self->params[i].name);
    free(self->params);
}

static mw_param *find_param(const scene_choice *self, const char *name)
{
    for (size_t i = 0; i < self->param_count; i++) {
        if (strcmp(self->params[i].name, name) == 0)
            return &self->params[i];
    }
    return NULL;
}

void scene_choice_set(scene_choice *self, const char *assignment)
{
    // One block holds the name and then the value.
    char *name = heap_format("%s", assignment);
    char *equals = name + strcspn(name, "=");
    *equals = '\0';

    mw_param *param = find_param(self, name);
    if (param) {
        free((void *)param->name);
    } else {
        self->params = heap_reserve(self->params, &self->param_capacity, self->param_count + 1,
                                    sizeof *self->params);
        param = &self->params[self->param_count++];
    }
    *param = (mw_param){name, equals + 1};
}

const char *scene_choice_get(const scene_choice *self, const char *name)
{
    const mw_param *param = find_param(self, name);
    return param ? param->value : NULL;
}

static bool read_assignment(const option *self, const char *value)
{
    if (value[0] == '=' || !strchr(value, '=')) {
        message("%s expects %s, not '%s'", self->name, self->value_name, value);
        return false;
    }
    scene_choice_set(self->target, value);
    return true;
}

option scene_choice_seed_option(scene_choice *self)
{
    return option_number("--seed", "seed the random streams (default 1)", &self->seed, 0,
                         UINT64_MAX);
}

option scene_choice_set_option(scene_choice *self)
{
    return (option){.name = "--set",
                    .value_name = "NAME=VALUE",
                    .help = "set one of the scene's params; may be repeated",
                    .read = read_assignment,
                    .target = self};
}

option scene_choice_load_option(scene_choice *self)
{
    return option_text("--load", "FILE", "go on from a save, which knows its SCENE", &self->load);
}

option scene_choice_record_option(scene_choice *self)
{
    return option_output("--record", "write a recording, for 'mobwright replay'", &self->record);
}

exit_code scene_choice_start(scene_choice *self, bool watching)
{
    if (self->load && (self->param_count > 0 || self->seed != mw_world_def_default().seed)) {
        message("a save has its own seed and params, so --load goes with neither --seed nor --set");
        return EXIT_WRONG_CALL;
    }
    session_def def = {
        .scene = self->load && self->scene == self->default_scene ? NULL : self->scene,
        .seed = self->seed,
        .params = self->params,
        .param_count = self->param_count,
        .load = self->load,
        .record = self->record,
        .rewinds = self->rewinds,
    };
    mw_status status = session_open(&def, &self->game);
    if (status == MW_OK)
        status = session_start(self->game);

    if (status == MW_ERR_ARG || (status == MW_ERR_FILE && !self->load))
        return EXIT_WRONG_CALL;
    if (status == MW_ERR_SCRIPT && watching) {
        message("the scene will start once a save mends it");
        return EXIT_OK;
    }
    return status == MW_OK ? EXIT_OK : EXIT_FAILED;
}
