#include "script/program/maps.h"

#include "base/digest.h"
#include "script/program/blocks.h"
#include "script/vm/arguments.h"

#include <stdio.h>

/// Whom the reader's callbacks serve.
typedef struct client {
    lua_State *L;
    const mw_program *program;
} client;

static int read_file(lua_State *L)
{
    static const char ASSETS[] = "assets/";
    const char *path = mw_vm_context(L);
    bool found = strncmp(path, ASSETS, strlen(ASSETS)) == 0
                     ? mw_push_source(L, MW_SOURCE_ASSET, path + strlen(ASSETS))
                     : mw_push_source(L, MW_SOURCE_MODULE, path);
    return found ? 2 : 0;
}

// The text lies on the Lua stack. Protected, because the reader has memory to free.
static const char *open_file(void *user, const char *path, size_t *size, const char **cause)
{
    lua_State *L = ((const client *)user)->L;
    lua_pop(L, 1);
    lua_pushcfunction(L, read_file);
    lua_pushlightuserdata(L, (void *)path);
    bool worked = lua_pcall(L, 1, 1, 0) == LUA_OK;
    const char *text = lua_type(L, -1) == LUA_TSTRING ? lua_tolstring(L, -1, size) : NULL;
    *cause = text ? text : "there is no such file in the project or the stock folder";
    return worked ? text : NULL;
}

static const mw_block_view *look_up_block(void *user, const char *name)
{
    const client *self = user;
    const mw_block_type *block = mw_program_block(self->L, &self->program->rules, name);
    return block ? &block->view : NULL;
}

// A program's map, if it has read it. Never raises.
static mw_map *find_map(const mw_program *program, const char *path,
                        const mw_level_options *options)
{
    mw_map *map = program && path ? program->maps : NULL;
    while (map && (strcmp(map->path, path) != 0 || map->project != options->project))
        map = map->next;
    return map;
}

void mw_maps_free(mw_map *maps, mw_memory *memory)
{
    for (mw_map *next; maps; maps = next) {
        next = maps->next;
        mw_map_free(memory, maps);
    }
}

void mw_maps_first_cell(const mw_map *map, const mw_level_options *options, int cell[3])
{
    memcpy(cell, options->origin, sizeof options->origin);
    cell[1] += options->floor_plan ? 0 : map->rows - 1;
}

// The level that a map makes, with a loan of the map's cells and no stacks.
static mw_level plan_level(const mw_map *map, const mw_level_options *options)
{
    const mw_map_rectangle *grid = &map->layout.grid;
    mw_level level = {.path = (char *)map->path,
                      .options = *options,
                      .columns = grid->columns,
                      .rows = grid->rows,
                      .cells = map->layout.cells};
    mw_maps_first_cell(map, options, level.first);
    level.first[0] += grid->column;
    level.first[options->floor_plan ? 2 : 1] += options->floor_plan ? grid->row : -grid->row;
    return level;
}

static void check_level(lua_State *L, const mw_rules *rules, const mw_map *map,
                        const mw_level_options *options)
{
    mw_maps_check_blocks(L, rules, &map->layout);
    mw_level level = plan_level(map, options);
    double farthest = floor(MW_MAX_COORDINATE / mw_max(rules->cell_size, 1));
    if (!mw_level_fits(&level, farthest)) {
        lua_pushfstring(L, "%s: limit reached: at most %d cells from the origin, and %d along y",
                        map->path, (int)farthest, (int)mw_min(farthest, MW_MAX_CELL_Y));
        lua_error(L);
    }
}

static void check_request(lua_State *L, mw_status status, const mw_map_request *request)
{
    if (status != MW_OK) {
        lua_pushstring(L, request->error);
        lua_error(L);
    }
}

mw_map *mw_maps_read(lua_State *L, mw_program *program, const char *path,
                     const mw_level_options *options)
{
    mw_map *map = find_map(program, path, options);
    if (map)
        return map;
    mw_map_request request = {.path = path,
                              .project = options->project,
                              .open = open_file,
                              .user = &(client){L, program}};
    luaL_checkstack(L, 3, NULL);
    lua_pushnil(L);
    check_request(L, mw_map_read(mw_script_of(L)->state->memory, &request, &map), &request);
    lua_pop(L, 1);
    map->next = program->maps;
    return program->maps = map;
}

static const mw_map *lay_out(lua_State *L, mw_program *program, const char *path,
                             const mw_level_options *options)
{
    mw_map *map = mw_maps_read(L, program, path, options);
    mw_map_request request = {
        .path = path, .find_block = look_up_block, .user = &(client){L, program}};
    check_request(L, mw_map_lay_out(mw_script_of(L)->state->memory, &request, map, options),
                  &request);
    check_level(L, &program->rules, map, options);
    return map;
}

static void warn(mw_script *script, const mw_map *map)
{
    const mw_map_warnings *lists[] = {&map->warnings, &map->layout.warnings};
    for (size_t list = 0; list < MW_COUNT(lists); list++)
        for (int i = 0; i < lists[list]->count; i++)
            mw_warn(script, (mw_warning){.text = lists[list]->items[i]});
    char text[MW_MAP_PATH_SIZE + 64];
    snprintf(text, sizeof text, "%s: there are more warnings than these", map->path);
    if (lists[0]->more || lists[1]->more)
        mw_warn(script, (mw_warning){.text = text});
}

void mw_maps_check(lua_State *L, mw_program *program)
{
    mw_script *script = mw_script_of(L);
    const mw_level *level = &script->state->level;
    if (!level->path)
        return;
    const mw_map *old = find_map(script->program, level->path, &level->options);
    const mw_map *map = lay_out(L, program, level->path, &level->options);
    if (!old || old->digest != map->digest)
        warn(script, map);
}

typedef struct mason {
    mw_state *state;
    bool at_once, clearing;
} mason;

static mw_status set_run(void *context, mw_cell_box run, const char *block)
{
    const mason *self = context;
    int type = self->clearing ? MW_AIR : mw_blocks_find(&self->state->rules, block);
    if (self->at_once)
        return mw_state_fill(self->state, run, type);
    return mw_state_queue(self->state,
                          (mw_effect){.type = MW_EFFECT_FILL, .block = type, .cells = run});
}

// When following, cells in which the two levels agree are left as scripts have made them.
static void change_level(lua_State *L, const char *path, const mw_level_options *options,
                         bool following)
{
    mw_script *script = mw_script_of(L);
    mw_state *state = script->state;
    const mw_map *map = lay_out(L, script->program, path, options);
    mw_level next = plan_level(map, options);
    next.stacks = mw_maps_push_stacks(L, &map->layout, options->wall_height);
    next.stack_count = (int)map->layout.blocks.count;
    mw_check_status(L, mw_level_own(&next, state->memory) ? MW_OK : MW_ERR_MEMORY, NULL);
    lua_pop(L, 1);
    if (!following)
        warn(script, map);

    bool at_once = following || script->state->immediate;
    mw_level *old = &state->level;
    mw_status status = mw_level_each_run(old, &next, set_run, &(mason){state, at_once, true});
    if (status == MW_OK)
        status = mw_level_each_run(&next, following ? old : NULL, set_run,
                                   &(mason){state, at_once, false});
    mw_level_free(old, state->memory);
    *old = next;
    mw_check_status(L, status, at_once ? MW_TERRAIN_LIMIT : MW_QUEUE_LIMIT);
}

void mw_maps_lay(lua_State *L, const char *path, const mw_level_options *options)
{
    change_level(L, path, options, false);
}

static int follow(lua_State *L)
{
    const mw_level *level = &mw_script_of(L)->state->level;
    change_level(L, level->path, &level->options, true);
    return 0;
}

void mw_maps_follow(mw_script *script)
{
    if (script->state->level.path && !mw_vm_run(script, follow, NULL, MW_SETUP_BUDGET))
        mw_fault_report(script, (mw_site){0});
}

bool mw_script_map(const mw_script *script, mw_map_view *view)
{
    const mw_level *level = &script->state->level;
    const mw_map *map = find_map(script->program, level->path, &level->options);
    if (!map)
        return false;
    *view = (mw_map_view){
        .path = map->path,
        .digest = mw_digest_integer(map->digest, map->layout.digest),
        .floor_plan = level->options.floor_plan,
        .tile_width = map->tile_width,
        .tile_height = map->tile_height,
        .images = map->images.items,
        .tiles = map->tiles.items,
        .layers = map->layers.items,
        .image_count = map->images.count,
        .tile_count = map->tiles.count,
        .layer_count = map->layers.count,
        .mob_layer = map->layout.mob_layer,
    };
    mw_maps_first_cell(map, &level->options, view->first_cell);
    return true;
}
