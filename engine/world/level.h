/// What a map has put in the terrain, so that the terrain can follow when the map changes.
#ifndef MW_WORLD_LEVEL_H
#define MW_WORLD_LEVEL_H

#include "world/terrain.h"

enum { MW_LEVEL_BLOCKS = 16384, MW_LEVEL_CHOICES = 4096, MW_HIGHEST_WALL = 16 };

/// What a scene may say of a name in its map.
typedef enum mw_level_role {
    MW_ROLE_WALL,
    MW_ROLE_ONE_WAY,
    MW_ROLE_CLIMBABLE,
    MW_ROLE_SCENERY,
    MW_ROLE_MOB,   ///< Objects of that class are neither drawn nor walls.
    MW_ROLE_FRONT, ///< That layer is the first in front of the mobs.
} mw_level_role;

typedef struct mw_level_choice {
    mw_level_role role;
    const char *name, *block; ///< The block may be NULL.
} mw_level_choice;

static inline bool mw_choice_is_terrain(const mw_level_choice *choice)
{
    return choice->role <= MW_ROLE_SCENERY;
}

/// What the scene asked of `world:load_map`. All of the text is interned.
typedef struct mw_level_options {
    bool floor_plan, names_walls;
    int origin[3], wall_height;
    const char *solid, *floor; ///< Names of blocks, or NULL.
    const char *project;       ///< The path of Tiled's project file, or NULL.
    mw_level_choice *choices;
    int choice_count;
} mw_level_options;

typedef struct mw_level_stack {
    const char *block; ///< NULL for none.
    int height;        ///< Cells in a floor plan's wall of it.
} mw_level_stack;

/// All zeros is no level.
typedef struct mw_level {
    char *path;
    mw_level_options options;
    int first[3]; ///< The cell of the first wall. Rows go on toward +z, or else toward -y.
    int columns, rows;
    uint16_t *cells; ///< The walls row by row and then the floors, as indices into the stacks.
    mw_level_stack *stacks;
    int stack_count;
} mw_level;

static inline size_t mw_level_size(const mw_level *level)
{
    return 2 * (size_t)level->columns * (size_t)level->rows;
}

/// The cells that a level may put blocks in.
mw_cell_box mw_level_box(const mw_level *level);

/// Whether that box is no farther from the origin than some cells, and than terrain may be high.
bool mw_level_fits(const mw_level *level, double farthest);

/// The name of the block that a level puts in a cell, or NULL.
const char *mw_level_block(const mw_level *level, int x, int y, int z);

typedef mw_status mw_level_visitor(void *context, mw_cell_box run, const char *block);

/// Shows `visit` each run of a level's blocks, but for those that `other` has too. `other` may be
/// NULL. Stops at the first failure.
mw_status mw_level_each_run(const mw_level *level, const mw_level *other, mw_level_visitor *visit,
                            void *context);

/// Gives a level its own copy of all that it points to. If memory runs out, it is left as no level.
bool mw_level_own(mw_level *level, mw_memory *memory);

/// Leaves no level. The terrain stays as it is.
void mw_level_free(mw_level *level, mw_memory *memory);

#endif
