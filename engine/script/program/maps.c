#include "script/program/maps.h"

#include "base/text.h"
#include "script/program/blocks.h"
#include "script/vm/arguments.h"

_Static_assert((int)MW_LEVEL_BLOCKS == (int)MW_MAP_BLOCK_NAMES, "a level copies its map's grid");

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
    lua_State *L = user;
    lua_pop(L, 1);
    lua_pushcfunction(L, read_file);
    lua_pushlightuserdata(L, (void *)path);
    bool worked = lua_pcall(L, 1, 1, 0) == LUA_OK;
    const char *text = lua_type(L, -1) == LUA_TSTRING ? lua_tolstring(L, -1, size) : NULL;
    *cause = text ? text : "there is no such file in the project or the stock folder";
    return worked ? text : NULL;
}

// A program's map of that path, if it has read it. Never raises.
static const mw_map *find_map(const mw_program *program, const char *path)
{
    const mw_map *map = program && path ? program->maps : NULL;
    while (map && strcmp(map->path, path) != 0)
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

// The block with a name, or else an error about `place`.
static const mw_block_view *find_block(lua_State *L, const mw_rules *rules, const char *name,
                                       const char *place)
{
    const mw_block_type *block = mw_program_block(L, rules, name);
    if (block)
        return &block->view;
    rules = rules->block_count > 0 ? rules : &mw_script_of(L)->state->rules;
    const char *guess = mw_suggest(name, mw_push_block_names(L, rules), (size_t)rules->block_count);
    lua_pushfstring(L, "%s: the rules have no block '%s'%s%s%s", place, name,
                    guess ? "; did you mean '" : "", guess ? guess : "", guess ? "'?" : "");
    lua_error(L);
    return NULL;
}

// The level that a map makes, with a loan of the map's cells and no path.
static mw_level plan_level(lua_State *L, const mw_rules *rules, const mw_map *map,
                           const mw_level_options *options)
{
    const mw_map_grid *grid = &map->grid;
    mw_level level = {
        .options = *options, .columns = grid->columns, .rows = grid->rows, .cells = grid->cells};
    mw_maps_first_cell(map, options, level.first);
    level.first[0] += grid->column;
    level.first[options->floor_plan ? 2 : 1] += options->floor_plan ? grid->row : -grid->row;

    for (int i = MW_MAP_SOLID; i < map->block_count; i++) {
        const char *chosen = i == MW_MAP_SOLID ? options->solid : options->floor;
        mw_map_block named = i < MW_MAP_NAMED ? (mw_map_block){chosen, map->path} : map->blocks[i];
        const mw_block_view *block =
            find_block(L, rules, named.name ? named.name : "air", named.place);
        level.blocks[i] = strcmp(block->name, "air") == 0 ? NULL : block->name;
        level.heights[i] = (uint8_t)(block->height == 1 ? options->wall_height : 1);
    }
    if (!options->solid && grid->cells &&
        memchr(grid->cells, MW_MAP_SOLID, mw_level_size(&level))) {
        lua_pushfstring(L, "%s: it has solid tiles, but the rules have no full block", map->path);
        lua_error(L);
    }
    double farthest = floor(MW_MAX_COORDINATE / mw_max(rules->cell_size, 1));
    if (!mw_level_fits(&level, farthest)) {
        lua_pushfstring(L, "%s: limit reached: at most %d cells from the origin, and %d along y",
                        map->path, (int)farthest, (int)mw_min(farthest, MW_MAX_CELL_Y));
        lua_error(L);
    }
    return level;
}

const mw_map *mw_maps_get(lua_State *L, mw_program *program, const char *path,
                          const mw_level_options *options)
{
    if (!find_map(program, path)) {
        mw_map_request request = {.path = path, .open = open_file, .user = L};
        mw_map *map;
        luaL_checkstack(L, 3, NULL);
        lua_pushnil(L);
        mw_status status = mw_map_read(mw_script_of(L)->state->memory, &request, &map);
        lua_pop(L, 1);
        if (status != MW_OK) {
            lua_pushstring(L, request.error);
            lua_error(L);
        }
        map->next = program->maps;
        program->maps = map;
    }
    const mw_map *map = find_map(program, path);
    plan_level(L, &program->rules, map, options);
    return map;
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
    const mw_map *map = mw_maps_get(L, script->program, path, options);
    mw_level next = plan_level(L, &state->rules, map, options);
    size_t size = mw_level_size(&next);
    next.cells = size ? mw_allocate(state->memory, size) : NULL;
    if ((size && !next.cells) || !mw_text_set(state->memory, &next.path, path)) {
        mw_level_free(&next, state->memory);
        mw_check_status(L, MW_ERR_MEMORY, NULL);
    }
    if (next.cells)
        memcpy(next.cells, map->grid.cells, size);

    bool at_once = following || script->immediate;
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
    const mw_map *map = find_map(script->program, level->path);
    if (!map)
        return false;
    *view = (mw_map_view){
        .path = map->path,
        .digest = map->digest,
        .floor_plan = level->options.floor_plan,
        .tile_width = map->tile_width,
        .tile_height = map->tile_height,
        .images = map->images.items,
        .tiles = map->tiles.items,
        .layers = map->layers.items,
        .image_count = map->images.count,
        .tile_count = map->tiles.count,
        .layer_count = map->layers.count,
    };
    mw_maps_first_cell(map, &level->options, view->first_cell);
    return true;
}
