#include "script/vm/sources.h"

#include "base/digest.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "script/vm/embedded.h"
#include "script/vm/listing.h"
#include "script/vm/vm.h"

#include <errno.h>
#include <stdio.h>

enum { LARGEST_SCRIPT = 16 << 20, LONGEST_FOLDER = 4096, NO_FILE = 1 };

uint64_t mw_source_file_digest(const char *path)
{
    mw_listing_text listing;
    if (mw_list_projects(path, &listing))
        return *listing.text ? mw_digest_text(0, listing.text) : NO_FILE;
    uint64_t digest;
    FILE *file = mw_file_find(path, &digest) ? mw_file_open(path) : NULL;
    if (!file)
        return NO_FILE;
    char block[8192];
    size_t size;
    for (size_t total = 0; total <= LARGEST_SCRIPT && !feof(file) && !ferror(file); total += size) {
        size = fread(block, 1, sizeof block, file);
        digest = mw_digest_bytes(digest, block, size);
    }
    (void)fclose(file);
    return digest;
}

static uint64_t digest_source(const mw_sources *sources, mw_source_kind kind, const char *path)
{
    if (!sources->provider)
        return mw_source_file_digest(path);
    mw_source_contents file = {0};
    bool found = sources->provider(sources->provider_user, kind, path, &file);
    return found ? mw_digest_bytes(file.size, file.data, file.size) : NO_FILE;
}

// The digest is taken before the file is read, so a save in between shows as a change.
static void watch(lua_State *L, mw_source_kind kind, const char *path)
{
    mw_script *script = mw_script_of(L);
    mw_sources *sources = &script->sources;
    for (size_t i = 0; i < sources->files.count; i++) {
        mw_source *known = &sources->files.items[i];
        if (strcmp(known->path, path) == 0 && (known->kind == kind || !sources->provider)) {
            known->current = true;
            return;
        }
    }
    mw_source source = {.kind = kind, .current = true};
    source.digest = digest_source(sources, kind, path);
    if (!MW_RESERVE(script->state->memory, sources->files, sources->files.count + 1) ||
        !mw_text_set(script->state->memory, &source.path, path))
        luaL_error(L, "not enough memory");
    sources->files.items[sources->files.count++] = source;
}

// Messages name a file from its project's folder, so that they read the same on any machine.
static const char *within(const char *path, const char *folder)
{
    size_t length = folder ? strlen(folder) : 0;
    return length && strncmp(path, folder, length) == 0 && mw_path_is_separator(path[length])
               ? path + length + 1
               : path;
}

static void check_size(lua_State *L, const char *name, uint64_t size)
{
    if (size > LARGEST_SCRIPT)
        luaL_error(L, "%s:1: the file is larger than %d MiB", name, LARGEST_SCRIPT >> 20);
}

// What this and the next two give lies on the stack.
static bool read_path(lua_State *L, mw_source_kind kind, const char *path, const char *name,
                      mw_source_contents *file)
{
    uint64_t size;
    watch(L, kind, path);
    mw_listing_text listing;
    if (mw_list_projects(path, &listing)) {
        *file = (mw_source_contents){lua_pushstring(L, listing.text), strlen(listing.text), name};
        return file->size > 0;
    }
    if (!mw_file_find(path, &size))
        return false;
    check_size(L, name, size);
    char *text = lua_newuserdatauv(L, (size_t)size + 1, 0);
    FILE *stream = mw_file_open(path);
    if (!stream)
        return luaL_error(L, "%s:1: cannot read the file: %s", name, strerror(errno));
    *file = (mw_source_contents){text, fread(text, 1, (size_t)size, stream), name};
    (void)fclose(stream);
    return true;
}

static bool read_in(lua_State *L, mw_source_kind kind, const char *folder, const char *subfolder,
                    const char *wanted, mw_source_contents *file)
{
    if (!folder)
        return false;
    const char *path = lua_pushfstring(L, "%s/%s%s", folder, subfolder, wanted);
    return read_path(L, kind, path, within(path, folder), file);
}

// The command takes a file's own folder for its project if it finds no marked one. A folder of
// scenes or tests is only a part of a project, whose other files lie beside it.
static bool is_part_of_project(const char *folder)
{
    const char *name = folder ? folder + strlen(folder) : "";
    while (folder && name > folder && !mw_path_is_separator(name[-1]))
        name--;
    return strcmp(name, "scenes") == 0 || strcmp(name, "tests") == 0;
}

static bool read_disk(lua_State *L, mw_source_kind kind, const char *path, mw_source_contents *file)
{
    const mw_sources *sources = &mw_script_of(L)->sources;
    const char *project = sources->project_dir, *stock = sources->stock_dir;
    if (kind == MW_SOURCE_SCENE)
        return read_path(L, kind, path, within(within(path, project), stock), file);
    bool asset = kind == MW_SOURCE_ASSET;
    return read_in(L, kind, project, asset ? "assets/" : "", path, file) ||
           (is_part_of_project(project) &&
            read_in(L, kind, project, asset ? "../assets/" : "../", path, file)) ||
           read_in(L, kind, stock, asset ? "assets/" : "scripts/", path, file);
}

static bool ask_provider(lua_State *L, mw_source_kind kind, const char *path,
                         mw_source_contents *file)
{
    const mw_sources *sources = &mw_script_of(L)->sources;
    double since = mw_clock_now();
    watch(L, kind, path);
    *file = (mw_source_contents){0};
    bool found = sources->provider(sources->provider_user, kind, path, file);
    mw_guard_excuse(&mw_script_of(L)->guard, since);
    if (!found)
        return false;
    file->name = file->name ? file->name : path;
    check_size(L, file->name, file->size);
    return true;
}

static bool read_built_in(lua_State *L, mw_source_kind kind, const char *path,
                          mw_source_contents *file)
{
    const mw_sources *sources = &mw_script_of(L)->sources;
    if (kind == MW_SOURCE_SCENE || (sources->stock_dir && !sources->provider))
        return false;
    const char *folder = kind == MW_SOURCE_ASSET ? "assets" : "scripts";
    const mw_embedded_file *found =
        mw_embedded_find(mw_stock_files, lua_pushfstring(L, "%s/%s", folder, path));
    if (found)
        *file = (mw_source_contents){found->text, found->size, found->path};
    return found;
}

static bool find_source(lua_State *L, mw_source_kind kind, const char *path,
                        mw_source_contents *file)
{
    const mw_sources *sources = &mw_script_of(L)->sources;
    const mw_source_tap *tap = sources->tap;
    mw_recall recall = tap ? tap->recall(tap->user, (int)kind, path, file) : MW_RECALL_UNKNOWN;
    if (recall != MW_RECALL_UNKNOWN)
        return recall == MW_RECALL_FOUND;
    bool found =
        sources->provider ? ask_provider(L, kind, path, file) : read_disk(L, kind, path, file);
    found = found || read_built_in(L, kind, path, file);
    if (tap && !tap->note(tap->user, (int)kind, path, found ? file : NULL))
        luaL_error(L, "not enough memory");
    return found;
}

bool mw_push_source(lua_State *L, mw_source_kind kind, const char *path)
{
    int top = lua_gettop(L);
    mw_source_contents file = {0};
    bool found = find_source(L, kind, path, &file);
    if (found) {
        lua_pushlstring(L, file.data, file.size);
        lua_pushstring(L, file.name);
        lua_rotate(L, top + 1, 2);
    }
    lua_settop(L, top + (found ? 2 : 0));
    return found;
}

int mw_lua_read_script(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    if (!mw_push_source(L, lua_toboolean(L, 2) ? MW_SOURCE_SCENE : MW_SOURCE_MODULE, path))
        return 0;
    size_t size;
    const char *text = lua_tolstring(L, -2, &size);
    if (size >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0 ||
                      !text[0] || !text[1])) {
        lua_pushliteral(L, ":1: the file is UTF-16 or binary; save it as UTF-8");
        lua_concat(L, 2);
        return lua_error(L);
    }
    // As in Lua's own loader, a byte order mark is skipped, and so is a first line such as "#!".
    size_t skipped = size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    if (text[skipped] == '#')
        skipped += strcspn(text + skipped, "\r\n");
    if (skipped > 0) {
        lua_pushlstring(L, text + skipped, size - skipped);
        lua_replace(L, -3);
    }
    return 2;
}

void mw_sources_visit(const mw_sources *sources, mw_source_kind kind, const char *folder,
                      mw_name_visitor *visit, void *context)
{
    bool asset = kind == MW_SOURCE_ASSET;
    const char *project = sources->project_dir;
    const char *roots[][2] = {
        {project, asset ? "assets/" : ""},
        {is_part_of_project(project) ? project : NULL, asset ? "../assets/" : "../"},
        {sources->stock_dir, asset ? "assets/" : "scripts/"},
    };
    for (size_t i = 0; !sources->provider && i < MW_COUNT(roots); i++) {
        char path[LONGEST_FOLDER];
        if (roots[i][0] && snprintf(path, sizeof path, "%s/%s%s", roots[i][0], roots[i][1],
                                    folder) < (int)sizeof path)
            mw_folder_visit(path, visit, context);
    }
}

int mw_lua_host_functions(lua_State *L)
{
    const mw_source_tap *tap = mw_script_of(L)->sources.tap;
    mw_source_contents list = {0};
    mw_recall recall =
        tap ? tap->recall(tap->user, MW_SOURCE_FUNCTIONS, "", &list) : MW_RECALL_ABSENT;
    if (recall != MW_RECALL_FOUND)
        list.data = luaL_checklstring(L, 1, &list.size);
    if (recall == MW_RECALL_UNKNOWN && !tap->note(tap->user, MW_SOURCE_FUNCTIONS, "", &list))
        return luaL_error(L, "not enough memory");
    lua_pushlstring(L, list.data, list.size);
    return 1;
}

typedef struct stems {
    char text[16384]; ///< Each ends in a zero.
    size_t size;
    bool is_cut;
} stems;

// No Lua is called while a folder is open, as an error would leave it so.
static void add_stem(void *context, const char *name)
{
    stems *found = context;
    const char *dot = strrchr(name, '.');
    size_t length = dot ? (size_t)(dot - name) : 0;
    found->is_cut |= found->size + length >= sizeof found->text;
    if (length == 0 || found->is_cut)
        return;
    memcpy(found->text + found->size, name, length);
    found->size += length;
    found->text[found->size++] = '\0';
}

int mw_lua_list_assets(lua_State *L)
{
    const char *folder = luaL_checkstring(L, 1);
    stems *found = memset(lua_newuserdatauv(L, sizeof *found, 0), 0, sizeof *found);
    mw_sources_visit(&mw_script_of(L)->sources, MW_SOURCE_ASSET, folder, add_stem, found);
    lua_newtable(L);
    for (size_t at = 0; !found->is_cut && at < found->size; at += strlen(found->text + at) + 1) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, found->text + at);
    }
    return 1;
}

static bool is_in_the_past(const mw_sources *sources)
{
    return sources->tap && sources->tap->in_the_past;
}

void mw_sources_begin(mw_sources *sources)
{
    if (is_in_the_past(sources))
        return;
    for (size_t i = 0; i < sources->files.count; i++) {
        mw_source *source = &sources->files.items[i];
        source->digest = digest_source(sources, source->kind, source->path);
        source->current = false;
    }
}

void mw_sources_prune(mw_sources *sources, mw_memory *memory)
{
    sources->versions++;
    if (is_in_the_past(sources))
        return;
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
        uint64_t digest = digest_source(&script->sources, source->kind, source->path);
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
