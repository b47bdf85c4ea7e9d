#include "script/sources.h"

#include "base/digest.h"
#include "base/text.h"
#include "mobwright/sheet.h"
#include "script/vm.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

enum { LARGEST_SCRIPT = 16 << 20, NO_FILE = 1 };

// Only a regular file counts: opening a pipe could wait for ever.
static bool find_file(const char *path, size_t *size)
{
    struct stat info;
    if (stat(path, &info) != 0 || !S_ISREG(info.st_mode))
        return false;
    *size = (size_t)info.st_size;
    return true;
}

uint64_t mw_source_file_digest(const char *path)
{
    size_t size;
    FILE *file = find_file(path, &size) ? fopen(path, "rb") : NULL;
    if (!file)
        return NO_FILE;
    char block[8192];
    uint64_t digest = size;
    for (size_t total = 0; total <= LARGEST_SCRIPT && !feof(file) && !ferror(file); total += size) {
        size = fread(block, 1, sizeof block, file);
        digest = mw_digest_bytes(digest, block, size);
    }
    (void)fclose(file);
    return digest;
}

// The digest is taken before the file is read, so a save in between shows as a change.
static void watch(lua_State *L, const char *path)
{
    mw_script *script = mw_script_of(L);
    mw_sources *sources = &script->sources;
    for (size_t i = 0; i < sources->files.count; i++) {
        if (strcmp(sources->files.items[i].path, path) == 0) {
            sources->files.items[i].current = true;
            return;
        }
    }
    mw_source source = {.digest = mw_source_file_digest(path), .current = true};
    if (!MW_RESERVE(script->state->memory, sources->files, sources->files.count + 1) ||
        !mw_text_set(script->state->memory, &source.path, path))
        luaL_error(L, "not enough memory");
    sources->files.items[sources->files.count++] = source;
}

// Pushes `folder`/`subfolder``name` and returns it, if a file is there.
static const char *look_in(lua_State *L, const char *folder, const char *subfolder,
                           const char *name)
{
    if (!folder)
        return NULL;
    const char *path = lua_pushfstring(L, "%s/%s%s", folder, subfolder, name);
    size_t size;
    watch(L, path);
    return find_file(path, &size) ? path : NULL;
}

static void push_text(lua_State *L, const char *path, const char *name)
{
    size_t size = 0;
    if (find_file(path, &size) && size > LARGEST_SCRIPT)
        luaL_error(L, "%s:1: the file is larger than %d MiB", name, LARGEST_SCRIPT >> 20);
    char *text = lua_newuserdatauv(L, size + 1, 0);
    FILE *file = fopen(path, "rb");
    if (!file) {
        luaL_error(L, "%s:1: cannot read the file: %s", name, strerror(errno));
        return;
    }
    size = fread(text, 1, size, file);
    (void)fclose(file);
    if (size >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0 ||
                      !text[0] || !text[1])) {
        lua_pushfstring(L, "%s:1: the file is UTF-16 or binary; save it as UTF-8", name);
        lua_error(L);
    }
    size_t mark = size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    lua_pushlstring(L, text + mark, size - mark);
}

// Messages name a file from its project's folder, so that they read the same on any machine.
static const char *within(const char *path, const char *folder)
{
    size_t length = folder ? strlen(folder) : 0;
    return length && strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1
                                                                               : path;
}

int mw_lua_read_script(lua_State *L)
{
    const mw_sources *sources = &mw_script_of(L)->sources;
    const char *wanted = luaL_checkstring(L, 1), *path = wanted;
    const char *name = within(within(wanted, sources->project_dir), sources->stock_dir);
    size_t size;
    if (lua_toboolean(L, 2)) {
        watch(L, path);
        if (!find_file(path, &size))
            return 0;
    } else if (!(path = look_in(L, sources->project_dir, "", wanted))) {
        path = look_in(L, sources->stock_dir, "scripts/", wanted);
        if (!path)
            return 0;
        name = within(path, sources->stock_dir);
    }
    push_text(L, path, name);
    lua_pushstring(L, name);
    return 2;
}

static int push_clip_lengths(lua_State *L)
{
    const mw_sheet *sheet = mw_vm_context(L);
    lua_newtable(L);
    for (size_t i = sheet->clip_count; i-- > 0;) {
        lua_pushinteger(L, sheet->clips[i].milliseconds);
        lua_setfield(L, -2, sheet->clips[i].name);
    }
    return 1;
}

int mw_lua_read_clips(lua_State *L)
{
    const mw_sources *sources = &mw_script_of(L)->sources;
    const char *name = lua_pushfstring(L, "%s.json", luaL_checkstring(L, 1));
    if (strstr(name, ".."))
        return 0;
    const char *path = look_in(L, sources->project_dir, "assets/sprites/", name);
    if (!path && !(path = look_in(L, sources->stock_dir, "assets/sprites/", name)))
        return 0;
    mw_sheet *sheet;
    char error[512];
    if (mw_sheet_load(path, &sheet, error, sizeof error) != MW_OK)
        return luaL_error(L, "%s", error);
    // Protected, so that the sheet is freed whatever happens.
    lua_pushcfunction(L, push_clip_lengths);
    lua_pushlightuserdata(L, sheet);
    int status = lua_pcall(L, 1, 1, 0);
    mw_sheet_free(sheet);
    return status == LUA_OK ? 1 : lua_error(L);
}

void mw_sources_begin(mw_sources *sources)
{
    for (size_t i = 0; i < sources->files.count; i++) {
        mw_source *source = &sources->files.items[i];
        source->digest = mw_source_file_digest(source->path);
        source->current = false;
    }
}

void mw_sources_prune(mw_sources *sources, mw_memory *memory)
{
    size_t kept = 0;
    for (size_t i = 0; i < sources->files.count; i++) {
        mw_source *source = &sources->files.items[i];
        if (source->current)
            sources->files.items[kept++] = *source;
        else
            mw_text_set(memory, &source->path, NULL);
    }
    sources->files.count = kept;
}

void mw_sources_free(mw_sources *sources, mw_memory *memory)
{
    for (size_t i = 0; i < sources->files.count; i++)
        mw_text_set(memory, &sources->files.items[i].path, NULL);
    MW_RELEASE(memory, sources->files);
    mw_text_set(memory, &sources->project_dir, NULL);
    mw_text_set(memory, &sources->stock_dir, NULL);
}

uint64_t mw_script_source_changes(const mw_script *script)
{
    uint64_t changes = 0;
    for (size_t i = 0; i < script->sources.files.count; i++) {
        const mw_source *source = &script->sources.files.items[i];
        uint64_t digest = mw_source_file_digest(source->path);
        if (digest != source->digest)
            changes = mw_digest_integer(changes + i, digest) | 1;
    }
    return changes;
}

size_t mw_script_source_files(const mw_script *script, mw_source_file *out, size_t capacity)
{
    size_t count = 0;
    for (size_t i = 0; i < script->sources.files.count; i++) {
        const mw_source *source = &script->sources.files.items[i];
        if (source->current && count++ < capacity)
            out[count - 1] = (mw_source_file){source->path, source->digest};
    }
    return count;
}
