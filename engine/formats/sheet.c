// Reads the JSON of Aseprite's "Export Sprite Sheet", and finds the frame that a clip shows.
#include "mobwright/sheet.h"

#include "base/compiler.h"
#include "formats/json.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Going there and back through the most frames, each at its longest, still fits in an int.
enum {
    MAX_FILE_MEBIBYTES = 8,
    MAX_FILE_BYTES = MAX_FILE_MEBIBYTES << 20,
    MAX_FRAMES = 16384,
    MAX_CLIPS = 1024,
    MAX_MILLISECONDS = 65535,
    MAX_PIXELS = 65535,
};

#define DIGITS "0123456789"

typedef struct reader {
    const char *path;
    char place[96]; ///< The frame or tag being read, as a prefix for its fields' names.
    char *error;
    size_t error_size;
    mw_status status;
} reader;

typedef struct rectangle {
    int x, y, width, height;
} rectangle;

/// Records why reading stops, and returns false.
MW_PRINTF(3, 4) static bool fail(reader *in, mw_status status, const char *format, ...)
{
    char what[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    if (in->error)
        snprintf(in->error, in->error_size, "%s: %s%s", in->path, in->place, what);
    in->status = status;
    return false;
}

static void *allocate(reader *in, size_t count, size_t item_size)
{
    void *block = calloc(count > 0 ? count : 1, item_size);
    if (!block)
        fail(in, MW_ERR_MEMORY, "out of memory");
    return block;
}

/// Reads `object[group][name]`, or `object[name]` if `group` is NULL.
static bool read_int(reader *in, const cJSON *object, const char *group, const char *name, int min,
                     int max, int *out)
{
    // What is missing or no number reads as NaN, which fails every comparison.
    double value =
        cJSON_GetNumberValue(mw_json_member(group ? mw_json_member(object, group) : object, name));
    if (value >= min && value <= max && value == floor(value)) {
        *out = (int)value;
        return true;
    }
    return fail(in, MW_ERR_FILE, "%s%s%s: expected a whole number from %d to %d",
                group ? group : "", group ? "." : "", name, min, max);
}

/// A copy of `object[name]`, or NULL on failure.
static char *read_text(reader *in, const cJSON *object, const char *name)
{
    const char *text = cJSON_GetStringValue(mw_json_member(object, name));
    if (!text || !*text) {
        fail(in, MW_ERR_FILE, "%s: expected text", name);
        return NULL;
    }
    size_t size = strlen(text) + 1;
    char *copy = allocate(in, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

static bool read_size(reader *in, const cJSON *object, const char *group, int *width, int *height)
{
    return read_int(in, object, group, "w", 0, MAX_PIXELS, width) &&
           read_int(in, object, group, "h", 0, MAX_PIXELS, height);
}

static bool read_rectangle(reader *in, const cJSON *object, const char *group, rectangle *out)
{
    return read_int(in, object, group, "x", 0, MAX_PIXELS, &out->x) &&
           read_int(in, object, group, "y", 0, MAX_PIXELS, &out->y) &&
           read_size(in, object, group, &out->width, &out->height);
}

static bool read_frame(reader *in, const cJSON *json, mw_frame *frame)
{
    const cJSON *rotated = mw_json_member(json, "rotated");
    if (rotated && !cJSON_IsFalse(rotated))
        return fail(in, MW_ERR_FILE,
                    "rotated: expected false; export the sheet without rotated frames");

    rectangle packed = {0}, trimmed = {0};
    if (!read_rectangle(in, json, "frame", &packed) ||
        !read_rectangle(in, json, "spriteSourceSize", &trimmed) ||
        !read_size(in, json, "sourceSize", &frame->source_width, &frame->source_height) ||
        !read_int(in, json, NULL, "duration", 1, MAX_MILLISECONDS, &frame->milliseconds))
        return false;

    // "Inner padding" shows only as a frame that is larger than its picture on every side.
    int padding = (packed.width - trimmed.width) / 2;
    if (padding < 0 || packed.width != trimmed.width + 2 * padding ||
        packed.height != trimmed.height + 2 * padding)
        return fail(in, MW_ERR_FILE, "frame: expected the size of spriteSourceSize, %d by %d",
                    trimmed.width, trimmed.height);
    frame->x = packed.x + padding;
    frame->y = packed.y + padding;
    frame->width = trimmed.width;
    frame->height = trimmed.height;
    frame->offset_x = trimmed.x;
    frame->offset_y = trimmed.y;
    return true;
}

/// Whether two names differ first in a number that has more digits in the first, as 19 and 2 do.
static bool counts_down(const char *first, const char *second)
{
    size_t same = 0;
    while (first[same] && first[same] == second[same])
        same++;
    bool in_number = (same > 0 && strchr(DIGITS, first[same - 1])) || strspn(second + same, DIGITS);
    return in_number && strspn(first + same, DIGITS) > strspn(second + same, DIGITS);
}

/// Tags count frames in file order, which a tool that sorts a hash's keys destroys.
static bool check_order(reader *in, const cJSON *list)
{
    const cJSON *early = NULL;
    for (const cJSON *json = list->child; json->string && json->next; json = json->next) {
        if (strcmp(json->string, json->next->string) > 0)
            return true;
        if (!early && counts_down(json->string, json->next->string))
            early = json;
    }
    return !early || fail(in, MW_ERR_FILE,
                          "frames: \"%.60s\" comes before \"%.60s\", as if the names had been "
                          "sorted; export the sheet again",
                          early->string, early->next->string);
}

/// cJSON keeps an object's members in file order, so one loop reads the hash and the array form.
static bool read_frames(reader *in, const cJSON *list, mw_sheet *sheet)
{
    int count = cJSON_GetArraySize(list);
    if (count == 0)
        return fail(in, MW_ERR_FILE, "frames: expected an array or a hash of at least one frame");
    if (count > MAX_FRAMES)
        return fail(in, MW_ERR_LIMIT, "frames: expected at most %d, found %d", MAX_FRAMES, count);
    if (!check_order(in, list))
        return false;
    mw_frame *frames = allocate(in, count, sizeof *frames);
    sheet->frames = frames;
    if (!frames)
        return false;

    for (const cJSON *json = list->child; json; json = json->next) {
        const char *name =
            json->string ? json->string : cJSON_GetStringValue(mw_json_member(json, "filename"));
        if (name)
            snprintf(in->place, sizeof in->place, "frames[\"%.80s\"].", name);
        else
            snprintf(in->place, sizeof in->place, "frames[%zu].", sheet->frame_count);
        if (!read_frame(in, json, &frames[sheet->frame_count++]))
            return false;
    }
    return true;
}

static bool is_pingpong(const mw_clip *clip)
{
    return clip->direction == MW_CLIP_PINGPONG || clip->direction == MW_CLIP_PINGPONG_REVERSE;
}

/// How many frames one play shows. Ping-pong goes there and back, showing each end once.
static int step_count(const mw_clip *clip)
{
    int span = clip->last - clip->first;
    return is_pingpong(clip) && span > 0 ? 2 * span : span + 1;
}

static const mw_frame *frame_at_step(const mw_sheet *sheet, const mw_clip *clip, int step)
{
    int span = clip->last - clip->first;
    int along = step <= span ? step : 2 * span - step;
    bool backward =
        clip->direction == MW_CLIP_REVERSE || clip->direction == MW_CLIP_PINGPONG_REVERSE;
    return &sheet->frames[backward ? clip->last - along : clip->first + along];
}

static bool read_direction(reader *in, const cJSON *tag, mw_clip_direction *out)
{
    static const char *const NAMES[] = {
        [MW_CLIP_FORWARD] = "forward",
        [MW_CLIP_REVERSE] = "reverse",
        [MW_CLIP_PINGPONG] = "pingpong",
        [MW_CLIP_PINGPONG_REVERSE] = "pingpong_reverse",
    };
    const cJSON *json = mw_json_member(tag, "direction");
    const char *name = json ? cJSON_GetStringValue(json) : NAMES[MW_CLIP_FORWARD];
    for (size_t i = 0; name && i < sizeof NAMES / sizeof *NAMES; i++) {
        if (strcmp(name, NAMES[i]) == 0) {
            *out = (mw_clip_direction)i;
            return true;
        }
    }
    return fail(in, MW_ERR_FILE,
                "direction: expected forward, reverse, pingpong or pingpong_reverse");
}

static bool read_clip(reader *in, const cJSON *tag, const mw_sheet *sheet, mw_clip *clip)
{
    int last_frame = (int)sheet->frame_count - 1;
    clip->name = read_text(in, tag, "name");
    if (!clip->name || !read_int(in, tag, NULL, "from", 0, last_frame, &clip->first) ||
        !read_int(in, tag, NULL, "to", clip->first, last_frame, &clip->last) ||
        !read_direction(in, tag, &clip->direction))
        return false;
    for (int step = 0; step < step_count(clip); step++)
        clip->milliseconds += frame_at_step(sheet, clip, step)->milliseconds;
    return true;
}

static bool read_clips(reader *in, const cJSON *tags, mw_sheet *sheet)
{
    if (!tags)
        return true;
    if (!cJSON_IsArray(tags))
        return fail(in, MW_ERR_FILE, "frameTags: expected an array");
    int count = cJSON_GetArraySize(tags);
    if (count > MAX_CLIPS)
        return fail(in, MW_ERR_LIMIT, "frameTags: expected at most %d, found %d", MAX_CLIPS, count);
    mw_clip *clips = allocate(in, count, sizeof *clips);
    sheet->clips = clips;
    if (!clips)
        return false;

    for (const cJSON *tag = tags->child; tag; tag = tag->next) {
        snprintf(in->place, sizeof in->place, "meta.frameTags[%zu].", sheet->clip_count);
        if (!read_clip(in, tag, sheet, &clips[sheet->clip_count++]))
            return false;
    }
    return true;
}

/// Aseprite may write the image's whole path on the artist's machine, of which only the file's name
/// means anything here.
static void make_portable(char *path)
{
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    if (path[0] == '/' || strncmp(path + 1, ":/", 2) == 0) {
        const char *name = strrchr(path, '/') + 1;
        memmove(path, name, strlen(name) + 1);
    }
}

static bool read_meta(reader *in, const cJSON *meta, mw_sheet *sheet)
{
    snprintf(in->place, sizeof in->place, "meta.");
    char *image = read_text(in, meta, "image");
    if (!image)
        return false;
    make_portable(image);
    sheet->image = image;
    return read_clips(in, mw_json_member(meta, "frameTags"), sheet);
}

/// Reads a file into `text`, which has room for one byte more than the largest.
static bool read_file(reader *in, char *text, size_t *length)
{
    FILE *file = fopen(in->path, "rb");
    if (!file)
        return fail(in, MW_ERR_FILE, "%s", strerror(errno));
    *length = fread(text, 1, MAX_FILE_BYTES + 1, file);
    if (ferror(file))
        fail(in, MW_ERR_FILE, "%s", strerror(errno));
    fclose(file);
    return in->status == MW_OK;
}

static cJSON *parse_json(reader *in, const char *source, size_t length)
{
    if (length > MAX_FILE_BYTES) {
        fail(in, MW_ERR_LIMIT, "expected a file of at most %d MiB", MAX_FILE_MEBIBYTES);
        return NULL;
    }
    int line;
    cJSON *json = mw_json_parse(source, length, &line);
    if (!json)
        fail(in, MW_ERR_FILE, "line %d: expected JSON in UTF-8", line);
    return json;
}

mw_status mw_sheet_load(const char *path, mw_sheet **out, char *error, size_t error_size)
{
    reader in = {.path = path, .error = error, .error_size = error_size};
    char *text = allocate(&in, MAX_FILE_BYTES + 1, 1);
    size_t length = 0;
    *out = NULL;
    if (text && read_file(&in, text, &length))
        in.status = mw_sheet_parse(text, length, path, out, error, error_size);
    free(text);
    return in.status;
}

// NOLINTBEGIN(readability-non-const-parameter): the reader writes through `error`.
mw_status mw_sheet_parse(const char *text, size_t size, const char *name, mw_sheet **out,
                         char *error, size_t error_size)
// NOLINTEND(readability-non-const-parameter)
{
    reader in = {.path = name, .error = error, .error_size = error_size};
    cJSON *json = parse_json(&in, text, size);
    mw_sheet *sheet = json ? allocate(&in, 1, sizeof *sheet) : NULL;
    if (sheet && !(read_frames(&in, mw_json_member(json, "frames"), sheet) &&
                   read_meta(&in, mw_json_member(json, "meta"), sheet))) {
        mw_sheet_free(sheet);
        sheet = NULL;
    }
    cJSON_Delete(json);
    *out = sheet;
    return in.status;
}

void mw_sheet_free(mw_sheet *sheet)
{
    if (!sheet)
        return;
    for (size_t i = 0; i < sheet->clip_count; i++)
        free((void *)sheet->clips[i].name);
    free((void *)sheet->clips);
    free((void *)sheet->frames);
    free((void *)sheet->image);
    free(sheet);
}

const mw_clip *mw_sheet_clip(const mw_sheet *sheet, const char *name)
{
    for (size_t i = 0; i < sheet->clip_count; i++) {
        if (strcmp(sheet->clips[i].name, name) == 0)
            return &sheet->clips[i];
    }
    return NULL;
}

const mw_frame *mw_sheet_frame(const mw_sheet *sheet, const mw_clip *clip, double milliseconds,
                               bool loop)
{
    if (loop) {
        milliseconds = fmod(milliseconds, clip->milliseconds);
    } else if (milliseconds >= clip->milliseconds) {
        // Ping-pong comes to rest where it began.
        return frame_at_step(sheet, clip, is_pingpong(clip) ? 0 : step_count(clip) - 1);
    }
    const mw_frame *frame = frame_at_step(sheet, clip, 0);
    for (int step = 1; milliseconds >= frame->milliseconds; step++) {
        milliseconds -= frame->milliseconds;
        frame = frame_at_step(sheet, clip, step);
    }
    return frame;
}
