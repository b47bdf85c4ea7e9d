#include "session/session.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/clock.h"
#include "session/catalogue.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/path.h"
#include "session/recorder.h"
#include "session/stored.h"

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
    mw_history *history;
    stored origin; ///< The save or the recording that the chosen scene starts from.
    recorder tape;
    follower growth; ///< Of the recording that is played.
    bool started, failed;
    char *error;
    double warned_at;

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

static void report_warning(session *self, const char *text)
{
    message("warning: %s", text);
    self->warned_at = clock_now();
}

static void on_log(void *user, mw_log_level level, const char *text)
{
    session *self = user;
    if (self->def.silent)
        return;
    if (level == MW_LOG_PRINT)
        puts(text);
    else if (level == MW_LOG_WARNING)
        report_warning(self, text);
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

static mw_status keep_history(const session_def *def, mw_world *world, mw_history **history)
{
    mw_history_def wanted = mw_history_def_default();
    if (def->rewinds)
        wanted.keyframe_seconds = 1; // Dragging the bar seeks in every frame.
    else
        wanted.keyframe_seconds = def->record ? MW_RECORDED_SNAPSHOT_SECONDS : 0;
    bool needed = def->rewinds || def->record || def->replay;
    return needed ? mw_world_keep_history(world, &wanted, history) : MW_OK;
}

/// Replaces the world with an empty one in the project of a listed scene.
static mw_status enter_scene(session *self, size_t index)
{
    bool is_hosts = self->origin.project && !self->def.scene && index == self->scenes.chosen;
    char *project_dir = is_hosts ? heap_format("%s", self->origin.project)
                                 : catalogue_project(&self->scenes.entries[index]);
    mw_world_def def = mw_world_def_default();
    def.seed = self->def.seed;
    def.project_dir = project_dir;
    def.stock_dir = session_stock_dir(self);
    def.log = on_log;
    def.log_user = self;

    mw_world *world = NULL;
    mw_history *history = NULL;
    mw_status status = mw_world_create(&def, &world);
    if (status == MW_OK)
        status = keep_history(&self->def, world, &history);
    if (status != MW_OK) {
        message("cannot make a world: %s", mw_status_text(status));
        mw_world_destroy(world);
        free(project_dir);
        return status;
    }
    if (self->tape.history)
        message("'%s' ends here: a recording holds one scene", self->def.record);
    recorder_close(&self->tape);
    if (self->world)
        follower_close(&self->growth);
    mw_world_destroy(self->world);
    self->world = world;
    self->history = history;
    self->scene_index = index;
    replace_text(&self->project_dir, project_dir);
    return MW_OK;
}

/// Saves and recordings name their scene by this, so they find it from any folder.
static char *scene_path(const session *self)
{
    return path_absolute(self->scenes.entries[self->scene_index].path);
}

static mw_status start_replay(session *self, const char *scene)
{
    const char *cause = NULL;
    size_t marks = 0;
    mw_history_marks(self->history, &marks);
    if (marks == 0 && mw_history_describe(self->history).last == 0 &&
        mw_recording_open(self->history, self->origin.bytes, self->def.current ? scene : NULL,
                          &cause) != MW_OK) {
        message("cannot read '%s': %s", self->def.replay, cause);
        return MW_ERR_FILE;
    }
    return mw_history_seek(self->history, mw_history_describe(self->history).first);
}

static mw_status start_afresh(session *self, const char *scene, bool chosen)
{
    mw_status status = chosen && self->def.load
                           ? mw_world_restore_into(self->world, self->origin.bytes, scene)
                           : mw_world_load(self->world, scene, self->def.params,
                                           chosen ? self->def.param_count : 0);
    if (self->history)
        mw_history_take_over(self->history);
    return status;
}

static mw_status load_scene(session *self)
{
    bool chosen = self->scene_index == self->scenes.chosen;
    char *scene = scene_path(self);
    mw_status status =
        chosen && self->def.replay ? start_replay(self, scene) : start_afresh(self, scene, chosen);
    free(scene);
    self->started = status == MW_OK;
    return status;
}

static bool find_scene(session *self)
{
    const session_def *def = &self->def;
    if (def->replay
            ? !stored_read_recording(&self->origin, def->replay, def->follow ? &self->growth : NULL)
            : def->load && !stored_read_save(&self->origin, def->load))
        return false;
    if (def->scene && !def->replay)
        return catalogue_find(&self->scenes, def->scene, session_stock_dir(self));
    catalogue_assume(&self->scenes, self->origin.scene, session_stock_dir(self));
    if ((def->replay && !def->current) || path_exists(self->origin.scene))
        return true;
    message("'%s' is of the scene '%s', which is not there; %s",
            def->replay ? def->replay : def->load, self->origin.scene,
            def->replay ? "put the recording in its project" : "give the scene too");
    return false;
}

static mw_status start_recording(session *self)
{
    char *scene = scene_path(self);
    bool opened = recorder_open(&self->tape, self->history, self->def.record, scene);
    free(scene);
    return opened ? MW_OK : MW_ERR_LIMIT;
}

mw_status session_open(const session_def *def, session **out)
{
    session *self = heap_new(1, sizeof *self);
    self->def = *def;
    mw_status status = find_scene(self) ? enter_scene(self, self->scenes.chosen) : MW_ERR_FILE;
    if (status == MW_OK && def->record)
        status = start_recording(self);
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
    recorder_close(&self->tape);
    mw_world_destroy(self->world);
    follower_close(&self->growth);
    stored_free(&self->origin);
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

bool session_end_recording(session *self)
{
    return recorder_close(&self->tape);
}

bool session_save(session *self, const char *path)
{
    output file;
    bool saved = output_open(&file, path) && stored_write_save(&file, self->world);
    output_close(&file);
    return saved;
}

bool session_load(session *self, const char *path)
{
    stored save;
    char *scene = scene_path(self);
    bool loaded = stored_read_save(&save, path) &&
                  mw_world_restore_into(self->world, save.bytes, scene) == MW_OK;
    self->started |= loaded;
    free(scene);
    stored_free(&save);
    return loaded;
}

static mw_status reload(session *self, int64_t position)
{
    return position == SESSION_HERE ? mw_world_reload(self->world)
                                    : mw_history_retry(self->history, position);
}

session_change session_take_save(session *self, int64_t position)
{
    session_change change = self->started ? SESSION_RELOADED : SESSION_STARTED;
    replace_text(&self->held_error, NULL);
    self->taking_save = true;
    mw_status status = self->started ? reload(self, position) : load_scene(self);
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

bool session_has_save(session *self)
{
    double now = clock_now();
    if (now < self->next_poll)
        return false;
    self->next_poll = now + POLL_INTERVAL;
    recorder_poll(&self->tape);

    uint64_t digest = mw_world_source_changes(self->world);
    bool settled = digest != 0 && digest == self->last_digest;
    self->last_digest = settled ? 0 : digest;
    if (digest == 0 && self->held_error && now >= self->held_until)
        release_held_error(self);
    return settled;
}

session_change session_poll(session *self)
{
    return session_has_save(self) ? session_take_save(self, SESSION_HERE) : SESSION_UNCHANGED;
}

void session_follow(session *self)
{
    if (self->started)
        follower_poll(&self->growth, self->history);
}

bool session_is_following(const session *self)
{
    return self->growth.file;
}

mw_history *session_history(const session *self)
{
    return self->history;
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

double session_warned_at(const session *self)
{
    return self->warned_at;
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
