// Reads the JSON of Aseprite's "Export Sprite Sheet": the file, and its frames.
#include "formats/sheet_reader.h"

#include "os/file.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILE_MEBIBYTES = 8,
    MAX_FILE_BYTES = MAX_FILE_MEBIBYTES << 20,
    MAX_MILLISECONDS = 65535
};

#define DIGITS "0123456789"

typedef struct rectangle {
    int x, y, width, height;
} rectangle;

bool mw_sheet_fail(mw_sheet_reader *in, mw_status status, const char *format, ...)
{
    char what[384];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    if (in->error)
        snprintf(in->error, in->error_size, "%s: %s%s", in->path, in->place, what);
    in->status = status;
    return false;
}

void *mw_sheet_allocate(mw_sheet_reader *in, size_t count, size_t item_size)
{
    void *block = calloc(count > 0 ? count : 1, item_size);
    if (!block)
        mw_sheet_fail(in, MW_ERR_MEMORY, "out of memory");
    return block;
}

void *mw_sheet_allocate_for(mw_sheet_reader *in, const cJSON *object, const char *name, int most,
                            size_t item_size)
{
    const cJSON *list = mw_json_member(object, name);
    int count = cJSON_GetArraySize(list);
    if (list && !cJSON_IsArray(list))
        mw_sheet_fail(in, MW_ERR_FILE, "%s: expected an array", name);
    else if (count > most)
        mw_sheet_fail(in, MW_ERR_LIMIT, "%s: expected at most %d, found %d", name, most, count);
    return in->status == MW_OK ? mw_sheet_allocate(in, (size_t)count, item_size) : NULL;
}

bool mw_sheet_read_int(mw_sheet_reader *in, const cJSON *object, const char *group,
                       const char *name, int min, int max, int *out)
{
    // What is missing or no number reads as NaN, which fails every comparison.
    double value =
        cJSON_GetNumberValue(mw_json_member(group ? mw_json_member(object, group) : object, name));
    if (value >= min && value <= max && value == floor(value)) {
        *out = (int)value;
        return true;
    }
    return mw_sheet_fail(in, MW_ERR_FILE, "%s%s%s: expected a whole number from %d to %d",
                         group ? group : "", group ? "." : "", name, min, max);
}

char *mw_sheet_read_text(mw_sheet_reader *in, const cJSON *object, const char *name)
{
    const char *text = cJSON_GetStringValue(mw_json_member(object, name));
    if (!text || !*text) {
        mw_sheet_fail(in, MW_ERR_FILE, "%s: expected text", name);
        return NULL;
    }
    size_t size = strlen(text) + 1;
    char *copy = mw_sheet_allocate(in, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

const char *mw_sheet_frame_name(const cJSON *frame)
{
    const char *name =
        frame->string ? frame->string : cJSON_GetStringValue(mw_json_member(frame, "filename"));
    return name ? name : "";
}

static bool read_size(mw_sheet_reader *in, const cJSON *object, const char *group, int *width,
                      int *height)
{
    return mw_sheet_read_int(in, object, group, "w", 0, MW_SHEET_PIXELS, width) &&
           mw_sheet_read_int(in, object, group, "h", 0, MW_SHEET_PIXELS, height);
}

static bool read_rectangle(mw_sheet_reader *in, const cJSON *object, const char *group,
                           rectangle *out)
{
    return mw_sheet_read_int(in, object, group, "x", 0, MW_SHEET_PIXELS, &out->x) &&
           mw_sheet_read_int(in, object, group, "y", 0, MW_SHEET_PIXELS, &out->y) &&
           read_size(in, object, group, &out->width, &out->height);
}

static bool read_frame(mw_sheet_reader *in, const cJSON *json, mw_frame *frame)
{
    const cJSON *rotated = mw_json_member(json, "rotated");
    if (rotated && !cJSON_IsFalse(rotated))
        return mw_sheet_fail(in, MW_ERR_FILE,
                             "rotated: expected false; export the sheet without rotated frames");

    rectangle packed = {0}, trimmed = {0};
    if (!read_rectangle(in, json, "frame", &packed) ||
        !read_rectangle(in, json, "spriteSourceSize", &trimmed) ||
        !read_size(in, json, "sourceSize", &frame->source_width, &frame->source_height) ||
        !mw_sheet_read_int(in, json, NULL, "duration", 1, MAX_MILLISECONDS, &frame->milliseconds))
        return false;

    // "Inner padding" shows only as a frame that is larger than its picture on every side.
    int padding = (packed.width - trimmed.width) / 2;
    if (padding < 0 || packed.width != trimmed.width + 2 * padding ||
        packed.height != trimmed.height + 2 * padding)
        return mw_sheet_fail(in, MW_ERR_FILE,
                             "frame: expected the size of spriteSourceSize, %d by %d",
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
static bool check_order(mw_sheet_reader *in, const cJSON *list)
{
    const cJSON *early = NULL;
    for (const cJSON *json = list->child; json->string && json->next; json = json->next) {
        if (strcmp(json->string, json->next->string) > 0)
            return true;
        if (!early && counts_down(json->string, json->next->string))
            early = json;
    }
    return !early ||
           mw_sheet_fail(in, MW_ERR_FILE,
                         "frames: \"%.60s\" comes before \"%.60s\", as if the names had been "
                         "sorted; export the sheet again",
                         early->string, early->next->string);
}

/// cJSON keeps an object's members in file order, so one loop reads the hash and the array form.
static bool read_frames(mw_sheet_reader *in, const cJSON *list, mw_sheet *sheet)
{
    int count = cJSON_GetArraySize(list);
    if (count == 0)
        return mw_sheet_fail(in, MW_ERR_FILE,
                             "frames: expected an array or a hash of at least one frame");
    if (count > MW_SHEET_FRAMES)
        return mw_sheet_fail(in, MW_ERR_LIMIT, "frames: expected at most %d, found %d",
                             MW_SHEET_FRAMES, count);
    if (!check_order(in, list))
        return false;
    mw_frame *frames = mw_sheet_allocate(in, count, sizeof *frames);
    sheet->frames = frames;
    if (!frames)
        return false;

    for (const cJSON *json = list->child; json; json = json->next) {
        const char *name = mw_sheet_frame_name(json);
        if (*name)
            snprintf(in->place, sizeof in->place, "frames[\"%.80s\"].", name);
        else
            snprintf(in->place, sizeof in->place, "frames[%zu].", sheet->frame_count);
        if (!read_frame(in, json, &frames[sheet->frame_count++]))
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

static bool read_meta(mw_sheet_reader *in, const cJSON *frames, const cJSON *meta, mw_sheet *sheet)
{
    snprintf(in->place, sizeof in->place, "meta.");
    if (!mw_json_member(meta, "image"))
        return mw_sheet_fail(in, MW_ERR_FILE, "image: expected text; export with Output File on");
    char *image = mw_sheet_read_text(in, meta, "image");
    if (!image)
        return false;
    make_portable(image);
    sheet->image = image;
    return mw_sheet_read_clips(in, frames, meta, sheet) && mw_sheet_read_slices(in, meta, sheet);
}

/// Reads a file into `text`, which has room for one byte more than the largest.
static bool read_file(mw_sheet_reader *in, char *text, size_t *length)
{
    FILE *file = mw_file_open(in->path);
    if (!file)
        return mw_sheet_fail(in, MW_ERR_FILE, "%s", strerror(errno));
    *length = fread(text, 1, MAX_FILE_BYTES + 1, file);
    if (ferror(file))
        mw_sheet_fail(in, MW_ERR_FILE, "%s", strerror(errno));
    fclose(file);
    return in->status == MW_OK;
}

static cJSON *parse_json(mw_sheet_reader *in, const char *source, size_t length)
{
    if (length > MAX_FILE_BYTES) {
        mw_sheet_fail(in, MW_ERR_LIMIT, "expected a file of at most %d MiB", MAX_FILE_MEBIBYTES);
        return NULL;
    }
    int line;
    cJSON *json = mw_json_parse(source, length, &line);
    if (!json)
        mw_sheet_fail(in, MW_ERR_FILE, "line %d: expected JSON in UTF-8", line);
    return json;
}

mw_status mw_sheet_load(const char *path, mw_sheet **out, char *error, size_t error_size)
{
    mw_sheet_reader in = {.path = path, .error = error, .error_size = error_size};
    char *text = mw_sheet_allocate(&in, MAX_FILE_BYTES + 1, 1);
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
    mw_sheet_reader in = {.path = name, .error = error, .error_size = error_size};
    cJSON *json = parse_json(&in, text, size);
    mw_sheet *sheet = json ? mw_sheet_allocate(&in, 1, sizeof *sheet) : NULL;
    const cJSON *frames = mw_json_member(json, "frames");
    if (sheet && !(read_frames(&in, frames, sheet) &&
                   read_meta(&in, frames, mw_json_member(json, "meta"), sheet))) {
        mw_sheet_free(sheet);
        sheet = NULL;
    }
    cJSON_Delete(json);
    *out = sheet;
    return in.status;
}
