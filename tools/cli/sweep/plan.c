#include "cli/sweep/plan.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/shell.h"
#include "mobwright/snapshot.h"
#include "os/process.h"
#include "session/heap.h"
#include "session/message.h"

enum { DEFAULT_SEEDS = 100, MAX_SEEDS = 1000000000, MAX_VALUES = 10000 };

plan plan_default(void)
{
    return (plan){.first_seed = 1, .seed_count = DEFAULT_SEEDS, .cell_count = 1, .shard_count = 1};
}

void plan_free(plan *self)
{
    for (size_t i = 0; i < self->axis_count; i++) {
        plan_axis *axis = &self->axes[i];
        for (size_t j = 0; j < axis->count; j++)
            free(axis->values[j]);
        free(axis->values);
        free(axis->name);
        free(axis->source);
    }
}

/// Reads digits and then `ending`. Returns what follows, or NULL if the text is not so.
static const char *scan_number(const char *text, const char *ending, uint64_t *number)
{
    if (!text || !isdigit((unsigned char)*text))
        return NULL;
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return errno == 0 && strncmp(end, ending, strlen(ending)) == 0 ? end + strlen(ending) : NULL;
}

static bool is_number(const char *text, uint64_t *number)
{
    const char *rest = scan_number(text, "", number);
    return rest && !*rest;
}

static bool read_seeds(const option *self, const char *value)
{
    uint64_t first = 1, last = 0;
    bool read = is_number(value, &last) || is_number(scan_number(value, "..", &first), &last);
    if (!read || last < first || last - first >= MAX_SEEDS) {
        message("--seeds expects a count, or a rising range such as 1..1000, of at most %d seeds, "
                "not '%s'",
                MAX_SEEDS, value);
        return false;
    }
    plan *target = self->target;
    target->first_seed = first;
    target->seed_count = last - first + 1;
    return true;
}

static bool read_shard(const option *self, const char *value)
{
    uint64_t shard = 0, count = 0;
    if (!is_number(scan_number(value, "/", &shard), &count) || shard < 1 || shard > count ||
        count > PLAN_MAX_SHARDS) {
        message("--shard expects K/N, with K from 1 to N and N up to %d, not '%s'", PLAN_MAX_SHARDS,
                value);
        return false;
    }
    plan *target = self->target;
    target->shard = shard - 1;
    target->shard_count = count;
    return true;
}

/// Takes `value` over.
static bool add_value(plan_axis *axis, char *value)
{
    axis->values = heap_reserve(axis->values, &axis->capacity, axis->count + 1, sizeof(char *));
    axis->values[axis->count++] = value;
    if (axis->count > MAX_VALUES) {
        message("--set gives '%s' more than %d values", axis->name, MAX_VALUES);
        return false;
    }
    for (size_t i = 0; i + 1 < axis->count; i++) {
        if (strcmp(axis->values[i], value) == 0) {
            message("--set gives '%s' the value '%s' twice", axis->name, value);
            return false;
        }
    }
    return true;
}

static bool is_range(const char *text, long long *first, long long *last)
{
    char *dots = NULL, *end = NULL;
    *first = strtoll(text, &dots, 10);
    if (dots == text || strncmp(dots, "..", 2) != 0)
        return false;
    *last = strtoll(dots + 2, &end, 10);
    return end != dots + 2 && !*end;
}

static bool add_item(plan_axis *axis, const char *item)
{
    long long first = 0, last = 0;
    if (!is_range(item, &first, &last))
        return add_value(axis, heap_format("%s", item));
    for (long long value = first; add_value(axis, heap_format("%lld", value));
         value += first < last ? 1 : -1) {
        if (value == last)
            return true;
    }
    return false;
}

/// Commas part the items, unless a backslash goes before them.
static bool add_items(plan_axis *axis, const char *list)
{
    char *item = heap_format("%s", list);
    bool added = true;
    do {
        size_t length = 0;
        for (; *list && *list != ','; list++) {
            list += list[0] == '\\' && list[1] == ',';
            item[length++] = *list;
        }
        item[length] = '\0';
        added = add_item(axis, item);
    } while (added && *list++);
    free(item);
    return added;
}

static bool read_axis(const option *self, const char *value)
{
    plan *target = self->target;
    int length = (int)strcspn(value, "=");
    if (length == 0 || !value[length]) {
        message("--set expects %s, not '%s'", self->value_name, value);
        return false;
    }
    if (target->axis_count == PLAN_MAX_AXES) {
        message("a sweep can set at most %d parameters", PLAN_MAX_AXES);
        return false;
    }
    plan_axis *axis = &target->axes[target->axis_count++];
    axis->source = heap_format("%s", value);
    axis->name = heap_format("%.*s", length, value);
    for (const plan_axis *other = target->axes; other < axis; other++) {
        if (strcmp(other->name, axis->name) == 0) {
            message("--set names '%s' twice; list all its values in one, with commas", axis->name);
            return false;
        }
    }
    if (!add_items(axis, value + length + 1))
        return false;
    target->cell_count *= axis->count;
    if (target->cell_count > PLAN_MAX_CELLS)
        message("--set makes more than %d combinations", PLAN_MAX_CELLS);
    return target->cell_count <= PLAN_MAX_CELLS;
}

option plan_seeds_option(plan *self)
{
    return (option){.name = "--seeds",
                    .value_name = "A..B",
                    .help = "run these seeds, or with one number 1..N (default 100)",
                    .read = read_seeds,
                    .target = self};
}

option plan_set_option(plan *self)
{
    return (option){.name = "--set",
                    .value_name = "NAME=A,B,...",
                    .help = "try these values of a param, or 1..9; may be repeated",
                    .read = read_axis,
                    .target = self};
}

option plan_ticks_option(plan *self)
{
    return option_number("--ticks", "give up a run after N ticks (default: 10 game minutes)",
                         &self->tick_limit, 1, INT64_MAX);
}

option plan_shard_option(plan *self)
{
    return (option){.name = "--shard",
                    .value_name = "K/N",
                    .help = "do part K of N, for 'mobwright merge' to join",
                    .read = read_shard,
                    .target = self};
}

uint64_t plan_run_count(const plan *self)
{
    return self->cell_count * self->seed_count;
}

uint64_t plan_shard_size(const plan *self, uint64_t shard)
{
    return (plan_run_count(self) + self->shard_count - 1 - shard) / self->shard_count;
}

size_t plan_cell_of(const plan *self, uint64_t run)
{
    return run / self->seed_count;
}

uint64_t plan_seed_of(const plan *self, uint64_t run)
{
    return self->first_seed + run % self->seed_count;
}

const char *plan_value(const plan *self, size_t cell, size_t axis)
{
    for (size_t i = self->axis_count - 1; i > axis; i--)
        cell /= self->axes[i].count;
    return self->axes[axis].values[cell % self->axes[axis].count];
}

bool plan_is_number(const char *value)
{
    static const char DIGITS[] = "0123456789";
    value += *value == '-';
    size_t whole = *value == '0' ? 1 : strspn(value, DIGITS);
    size_t fraction = value[whole] == '.' ? strspn(value + whole + 1, DIGITS) : 0;
    return whole > 0 && !value[whole + (fraction > 0) + fraction];
}

char *plan_command(const plan *self, uint64_t run, int64_t ticks)
{
    char *text = NULL;
    shell_append_word(&text, process_name());
    heap_append(&text, " run --seed %" PRIu64 " --ticks %" PRId64, plan_seed_of(self, run), ticks);
    for (size_t i = 0; i < self->axis_count; i++) {
        heap_append(&text, " --set ");
        shell_append_word(&text, self->axes[i].name);
        heap_append(&text, "=");
        shell_append_word(&text, plan_value(self, plan_cell_of(self, run), i));
    }
    heap_append(&text, self->scene[0] == '-' ? " -- " : " ");
    shell_append_word(&text, self->scene);
    return text;
}

/// Takes `text` over.
static void add_setting(cJSON *head, const char *name, char *text)
{
    cJSON_AddStringToObject(head, name, text);
    free(text);
}

// Settings are kept as their options spell them, so that the same code reads them back.
cJSON *plan_to_json(const plan *self)
{
    cJSON *head = cJSON_CreateObject();
    add_setting(head, "release", heap_format("%s/%d", mw_version(), MW_SIMULATION_VERSION));
    cJSON_AddStringToObject(head, "scene", self->scene);
    add_setting(head, "--seeds",
                heap_format("%" PRIu64 "..%" PRIu64, self->first_seed,
                            self->first_seed + (self->seed_count - 1)));
    cJSON *axes = cJSON_AddArrayToObject(head, "--set");
    for (size_t i = 0; i < self->axis_count; i++)
        cJSON_AddItemToArray(axes, cJSON_CreateString(self->axes[i].source));
    add_setting(head, "--ticks",
                self->tick_limit ? heap_format("%" PRIu64, self->tick_limit)
                                 : heap_format("%s", ""));
    add_setting(head, "--shard",
                heap_format("%" PRIu64 "/%" PRIu64, self->shard + 1, self->shard_count));
    return head;
}

static bool read_setting(option entry, const char *text)
{
    return text && entry.read(&entry, text);
}

bool plan_from_json(plan *self, const cJSON *head)
{
    self->scene = json_text(head, "scene");
    const char *ticks = json_text(head, "--ticks");
    bool read = *self->scene && read_setting(plan_seeds_option(self), json_text(head, "--seeds")) &&
                read_setting(plan_shard_option(self), json_text(head, "--shard")) &&
                (!*ticks || read_setting(plan_ticks_option(self), ticks));
    const cJSON *axes = cJSON_GetObjectItemCaseSensitive(head, "--set");
    for (const cJSON *axis = axes ? axes->child : NULL; axis; axis = axis->next)
        read = read && read_setting(plan_set_option(self), cJSON_GetStringValue(axis));
    return read;
}

char *plan_difference(const cJSON *theirs, const cJSON *ours)
{
    static const char *const SETTINGS[] = {"release", "scene", "--seeds", "--set", "--ticks"};
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        const cJSON *their = cJSON_GetObjectItemCaseSensitive(theirs, SETTINGS[i]),
                    *our = cJSON_GetObjectItemCaseSensitive(ours, SETTINGS[i]);
        if (cJSON_Compare(their, our, true))
            continue;
        char *was = cJSON_PrintUnformatted(their), *is = cJSON_PrintUnformatted(our);
        char *words =
            heap_format("%s %s, not %s", SETTINGS[i], was ? was : "missing", is ? is : "missing");
        free(was);
        free(is);
        return words;
    }
    return NULL;
}
