#include "fixture.h"

#include <fnmatch.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TEXT_SIZE = 16384, TEXTS = 16 };

#define CHECK(condition, ...) \
    ck_assert_msg(condition, "%s:%d: %.1500s", strrchr(file, '/') + 1, line, text(__VA_ARGS__))

mw_world *world;
mw_world_def world_def;

static char project[64], printed[TEXT_SIZE], first_error[TEXT_SIZE];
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
    else if (error_count++ == 0)
        snprintf(first_error, TEXT_SIZE, "%s", message);
}

void fixture_set_up(void)
{
    // Every test also shows that accents and spaces in a path do no harm.
    snprintf(project, sizeof project, "/tmp/mobwright tést XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(project));
    ck_assert_int_eq(symlink(SOURCE_DIR "/tests/engine/kit.lua", text("%s/kit.lua", project)), 0);
    world_def = mw_world_def_default();
    world_def.project_dir = project;
    world_def.stock_dir = SOURCE_DIR;
    world_def.log = take_log;
    printed[0] = '\0';
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *place)
{
    (void)info, (void)type, (void)place;
    return remove(path);
}

void fixture_tear_down(void)
{
    mw_world_destroy(world);
    world = NULL;
    nftw(project, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    ck_assert_msg(take_errors() == 0, "an error was logged: %.1500s", first_error);
}

const char *write_file(const char *name, const char *content)
{
    for (const char *slash = name; (slash = strchr(slash + 1, '/'));)
        mkdir(text("%s/%.*s", project, (int)(slash - name), name), 0700);
    const char *path = text("%s/%s", project, name);
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    fputs(content, file);
    ck_assert_int_eq(fclose(file), 0);
    return path;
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

static bool holds(const char *message, const char *pattern)
{
    return fnmatch(text("*%s*", pattern), message, 0) == 0;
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
