#include "fixture.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 16384, TEXTS = 16 };

#define CHECK(condition, ...) \
    ck_assert_msg(condition, "%s:%d: %.1500s", strrchr(file, '/') + 1, line, text(__VA_ARGS__))

mw_world *world;
mw_world_def world_def;

static char printed[TEXT_SIZE], first_error[TEXT_SIZE], warnings[TEXT_SIZE];
static int error_count;
static long long log_tick;

const char *text(const char *format, ...)
{
    static char texts[TEXTS][TEXT_SIZE];
    static int next;
    char *result = texts[next++ % TEXTS];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(result, TEXT_SIZE, format, arguments);
    va_end(arguments);
    if (length >= TEXT_SIZE)
        ck_abort_msg("the text is too long");
    return result;
}

static char *without_tabs(char *line)
{
    for (char *tab = line; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    return line;
}

static void take_log(void *user, mw_log_level level, const char *message)
{
    (void)user;
    size_t length = strlen(printed);
    if (level == MW_LOG_PRINT)
        snprintf(printed + length, TEXT_SIZE - length, "%s%lld:%s", length ? " " : "", log_tick,
                 message);
    else if (level == MW_LOG_WARNING)
        snprintf(warnings + strlen(warnings), TEXT_SIZE - strlen(warnings), "%s\n", message);
    else if (error_count++ == 0)
        snprintf(first_error, TEXT_SIZE, "%s", message);
}

void fixture_set_up(void)
{
    world_def = mw_world_def_default();
    // Every test also shows that spaces, accents and Japanese in a path do no harm.
    world_def.project_dir = scratch_begin("tést 試験");
    scratch_copy(SOURCE_DIR "/tests/engine/kit.lua", "kit.lua");
    world_def.stock_dir = SOURCE_DIR;
    world_def.log = take_log;
    printed[0] = warnings[0] = '\0';
}

const char *take_warnings(void)
{
    const char *taken = text("%s", warnings);
    warnings[0] = '\0';
    return taken;
}

void fixture_tear_down(void)
{
    mw_world_destroy(world);
    world = NULL;
    scratch_end();
    ck_assert_msg(take_errors() == 0, "an error was logged: %.1500s", first_error);
}

const char *write_file(const char *name, const char *content)
{
    return text("%s", scratch_write(name, content));
}

void write_scene(const char *definitions)
{
    // The definitions begin on line 1, so that messages count lines as the test does.
    write_file("scene.lua",
               text("local kit = require 'kit'; local mw, act, scene, mob, projectile, goal, say = "
                    "kit.mw, kit.act, kit.scene, kit.mob, kit.projectile, kit.goal, kit.say; %s\n"
                    "return mw.scene(scene)\n",
                    definitions));
}

mw_status try_scene(const char *scene)
{
    if (!world)
        ck_assert_int_eq(mw_world_create(&world_def, &world), MW_OK);
    log_tick = 0;
    return mw_world_load(world, scene, NULL, 0);
}

void move_house(void)
{
    mw_world *old = world;
    mw_bytes saved;
    ck_load(mw_world_snapshot(old, &saved));
    ck_load(mw_world_create(&world_def, &world));
    ck_load(mw_world_restore(world, saved));
    mw_world_destroy(old);
}

void step(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        log_tick = mw_world_tick(world) + 1;
        mw_status status = mw_world_step(world);
        if (status != MW_OK && status != MW_ERR_SCRIPT)
            ck_abort_msg("tick %lld: %s", log_tick, mw_status_text(status));
    }
}

const char *evaluate(const char *source, mw_status *status)
{
    static char copy[TEXT_SIZE];
    const char *result;
    *status =
        mw_world_eval(world, text("local _ENV = require('kit').scope(world); %s", source), &result);
    snprintf(copy, sizeof copy, "%s", result);
    return without_tabs(copy);
}

double number(const char *expression)
{
    mw_status status;
    const char *result = evaluate(text("return ('%%.17g'):format((%s))", expression), &status);
    ck_assert_msg(status == MW_OK, "%s: %s", expression, result);
    return strtod(result, NULL);
}

const char *take_printed(void)
{
    const char *taken = text("%s", without_tabs(printed));
    printed[0] = '\0';
    return taken;
}

int take_errors(void)
{
    int count = error_count;
    error_count = 0;
    return count;
}

int count_events(mw_event_type type)
{
    size_t count;
    const mw_event *events = mw_world_events(world, &count);
    int found = 0;
    for (size_t i = 0; i < count; i++)
        found += events[i].type == type;
    return found;
}

mw_entity_view view_of(uint64_t id)
{
    mw_entity_view views[64] = {0};
    mw_world_entities(world, views, COUNT(views));
    for (int i = 0; i < COUNT(views); i++)
        if (views[i].id == id)
            return views[i];
    ck_abort_msg("there is no entity #%d", (int)id);
}

static const char *logged(void)
{
    return error_count ? first_error : "";
}

/// Whether a pattern matches somewhere. In it, * is any text and ? is any byte.
static bool holds(const char *message, const char *pattern)
{
    // Each piece between stars is matched as early as it can be.
    size_t length = strcspn(pattern, "*");
    for (;; message++) {
        size_t same = 0;
        while (same < length && message[same] &&
               (pattern[same] == '?' || pattern[same] == message[same]))
            same++;
        if (same == length)
            return !pattern[length] || holds(message + length, pattern + length + 1);
        if (!*message)
            return false;
    }
}

void check_status(mw_status status, const char *file, int line)
{
    CHECK(status == MW_OK, "%s: %s", mw_status_text(status), logged());
}

void check_text(const char *got, const char *wanted, const char *file, int line)
{
    CHECK(strcmp(got, wanted) == 0, "expected \"%s\", got \"%s\" %s", wanted, got, logged());
}

void check_result(const char *source, const char *wanted, const char *file, int line)
{
    mw_status status;
    const char *result = evaluate(source, &status);
    CHECK(status == MW_OK, "%s %s", result, logged());
    if (wanted)
        check_text(result, wanted, file, line);
}

void check_refusal(const char *source, const char *pattern, const char *file, int line)
{
    mw_status status;
    const char *result = evaluate(source, &status);
    CHECK(status == MW_ERR_SCRIPT && holds(result, pattern), "%s: expected \"%s\", got \"%s\"",
          source, pattern, result);
}

void check_error(const char *pattern, const char *file, int line)
{
    CHECK(error_count == 1 && holds(first_error, pattern),
          "expected one error with \"%s\", got %d: %s", pattern, error_count, logged());
    take_errors();
}
