#include "session/session.h"

#include <stdio.h>
#include <stdlib.h>

#include "session/catalogue.h"
#include "session/clock.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/path.h"

/// Seconds between looks at the files. A save is taken up at the second look that sees it.
static const double POLL_INTERVAL = 0.02;

/// Seconds for which the error of a failed reload is held back, in case the editor is only part of
/// the way through its save.
static const double SAVE_GRACE = 0.15;

struct session {
    session_def def;
    catalogue scenes;
    size_t scene_index;
    char *project_dir;
    mw_world *world;
    bool started, failed;
    char *error;

    double next_poll;
    uint64_t last_digest;
    bool taking_save; ///< Errors are held while this is set.
    char *held_error;
    double held_until;
};

static void replace_text(char **slot, char *text)
{
    free(*slot);
    *slot = text;
}

static void report_error(session *self, const char *text)
{
    message_verbatim(text);
    self->failed = true;
    if (!self->error)
        self->error = heap_format("%s", text);
}

static void on_log(void *user, mw_log_level level, const char *text)
{
    session *self = user;
    if (level == MW_LOG_PRINT)
        puts(text);
    else if (!self->taking_save)
        report_error(self, text);
    else if (self->held_error)
        replace_text(&self->held_error, heap_format("%s\n%s", self->held_error, text));
    else
        self->held_error = heap_format("%s", text);
}

/// Makes whatever the last save logged, if anything, the error to show.
static void release_held_error(session *self)
{
    replace_text(&self->error, NULL);
    if (self->held_error)
        report_error(self, self->held_error);
    replace_text(&self->held_error, NULL);
}

/// Replaces the world with an empty one in the project of a listed scene.
static mw_status enter_scene(session *self, size_t index)
{
    char *project_dir = catalogue_project(&self->scenes.entries[index]);
    mw_world_def def = mw_world_def_default();
    def.seed = self->def.seed;
    def.project_dir = project_dir;
    def.stock_dir = session_stock_dir(self);
    def.log = on_log;
    def.log_user = self;

    mw_world *world = NULL;
    mw_status status = mw_world_create(&def, &world);
    if (status != MW_OK) {
        message("cannot make a world: %s", mw_status_text(status));
        free(project_dir);
        return status;
    }
    mw_world_destroy(self->world);
    self->world = world;
    self->scene_index = index;
    replace_text(&self->project_dir, project_dir);
    return MW_OK;
}

static mw_status load_scene(session *self)
{
    size_t param_count = self->scene_index == self->scenes.chosen ? self->def.param_count : 0;
    mw_status status = mw_world_load(self->world, self->scenes.entries[self->scene_index].path,
                                     self->def.params, param_count);
    self->started = status == MW_OK;
    return status;
}

mw_status session_open(const session_def *def, session **out)
{
    session *self = heap_new(1, sizeof *self);
    self->def = *def;
    mw_status status = MW_ERR_FILE;
    if (catalogue_find(&self->scenes, def->scene, session_stock_dir(self)))
        status = enter_scene(self, self->scenes.chosen);
    if (status != MW_OK) {
        session_close(self);
        self = NULL;
    }
    *out = self;
    return status;
}

void session_close(session *self)
{
    if (!self)
        return;
    mw_world_destroy(self->world);
    catalogue_free(&self->scenes);
    free(self->project_dir);
    free(self->error);
    free(self->held_error);
    free(self);
}

mw_status session_start(session *self)
{
    replace_text(&self->error, NULL);
    replace_text(&self->held_error, NULL);
    return load_scene(self);
}

mw_status session_switch(session *self, size_t index)
{
    mw_status status = enter_scene(self, index);
    return status == MW_OK ? session_start(self) : status;
}

static session_change take_save(session *self)
{
    session_change change = self->started ? SESSION_RELOADED : SESSION_STARTED;
    replace_text(&self->held_error, NULL);
    self->taking_save = true;
    mw_status status = self->started ? mw_world_reload(self->world) : load_scene(self);
    self->taking_save = false;
    if (status != MW_OK) {
        self->held_until = clock_now() + SAVE_GRACE;
        return SESSION_UNCHANGED;
    }
    release_held_error(self);
    if (change == SESSION_RELOADED)
        message("reloaded at tick %lld", (long long)mw_world_tick(self->world));
    else
        message("started");
    return change;
}

session_change session_poll(session *self)
{
    double now = clock_now();
    if (now < self->next_poll)
        return SESSION_UNCHANGED;
    self->next_poll = now + POLL_INTERVAL;

    uint64_t digest = mw_world_source_changes(self->world);
    bool settled = digest != 0 && digest == self->last_digest;
    self->last_digest = settled ? 0 : digest;
    if (settled)
        return take_save(self);
    if (digest == 0 && self->held_error && now >= self->held_until)
        release_held_error(self);
    return SESSION_UNCHANGED;
}

bool session_started(const session *self)
{
    return self->started;
}

mw_world *session_world(const session *self)
{
    return self->world;
}

const char *session_project_dir(const session *self)
{
    return self->project_dir;
}

const char *session_stock_dir(const session *self)
{
    (void)self;
    return path_stock();
}

const char *session_error(const session *self)
{
    return self->error;
}

bool session_failed(const session *self)
{
    return self->failed;
}

size_t session_scene_count(const session *self)
{
    return self->scenes.count;
}

const char *session_scene_name(const session *self, size_t index)
{
    return self->scenes.entries[index].name;
}

size_t session_scene_index(const session *self)
{
    return self->scene_index;
}
