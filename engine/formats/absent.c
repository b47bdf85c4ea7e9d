// Stands in for the readers in a build without MOBWRIGHT_FORMATS.
#include "formats/map.h"
#include "mobwright/sheet.h"

#include <stdio.h>

static mw_status refuse(const char *path, char *error, size_t error_size)
{
    if (error)
        snprintf(error, error_size, "%s: this build reads no maps or sheets: see MOBWRIGHT_FORMATS",
                 path);
    return MW_ERR_FILE;
}

mw_status mw_map_read(mw_memory *memory, mw_map_request *request, mw_map **out)
{
    (void)memory;
    *out = NULL;
    return refuse(request->path, request->error, sizeof request->error);
}

mw_status mw_map_lay_out(mw_memory *memory, mw_map_request *request, mw_map *map,
                         const mw_level_options *options)
{
    (void)memory, (void)map, (void)options;
    return refuse(request->path, request->error, sizeof request->error);
}

mw_status mw_sheet_load(const char *path, mw_sheet **out, char *error, size_t error_size)
{
    *out = NULL;
    return refuse(path, error, error_size);
}

mw_status mw_sheet_parse(const char *text, size_t size, const char *name, mw_sheet **out,
                         char *error, size_t error_size)
{
    (void)text, (void)size;
    return mw_sheet_load(name, out, error, error_size);
}

void mw_map_free(mw_memory *memory, mw_map *map)
{
    (void)memory, (void)map;
}
