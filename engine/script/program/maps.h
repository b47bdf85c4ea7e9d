/// Maps in a world. A map is code: it belongs to a program, and a reload reads it again. What it
/// has put in the terrain is state, the world's level.
#ifndef MW_SCRIPT_PROGRAM_MAPS_H
#define MW_SCRIPT_PROGRAM_MAPS_H

#include "formats/map.h"
#include "script/program/program.h"

/// A program's map, which is read if it has not been.
mw_map *mw_maps_read(lua_State *L, mw_program *program, const char *path,
                     const mw_level_options *options);

/// Raises unless a new program can lay the world's level, if there is one.
void mw_maps_check(lua_State *L, mw_program *program);

/// Raises if a layout has a block that some rules do not.
void mw_maps_check_blocks(lua_State *L, const mw_rules *rules, const mw_map_layout *layout);

/// Gives the world the types that a layout needs, and pushes a userdata with a stack for each.
mw_level_stack *mw_maps_push_stacks(lua_State *L, const mw_map_layout *layout, int wall_height);

/// Takes the world's level out of the terrain, and puts a map there.
void mw_maps_lay(lua_State *L, const char *path, const mw_level_options *options);

/// Changes those cells in which the running program's map differs from the world's level.
/// Never raises: a failure is logged, and the terrain stays.
void mw_maps_follow(mw_script *script);

/// Frees a list of maps. Never raises.
void mw_maps_free(mw_map *maps, mw_memory *memory);

/// The world's cell at a map's column 0 and row 0.
void mw_maps_first_cell(const mw_map *map, const mw_level_options *options, int cell[3]);

/// The prelude's `describe_map` and `lay_map`.
int mw_lua_describe_map(lua_State *L);
int mw_lua_lay_map(lua_State *L);

#endif
