#include "world/region.h"

#include "world/terrain.h"

enum { LONGEST_SIDE = 4096, XZ_BITS = 24 };

/// How far below its feet a mob must be sure of the ground, in cells.
#define FOOTING 1e-3

bool mw_region_layout_is_valid(const mw_chunk_layout *layout)
{
    double cells = 1;
    for (int axis = 0; axis < 3; axis++) {
        if (layout->size[axis] < 1 || layout->size[axis] > LONGEST_SIDE ||
            fabs((double)layout->origin[axis]) > (axis == 1 ? MW_MAX_CELL_Y : MW_MAX_COORDINATE))
            return false;
        cells *= layout->size[axis];
    }
    return cells <= MW_MAX_CHUNK_CELLS;
}

bool mw_region_cells(const mw_loaded_region *region, const mw_rules *rules, const int chunk[3],
                     mw_cell_box *cells)
{
    const mw_chunk_layout *layout = &region->layout;
    for (int axis = 0; axis < 3; axis++) {
        double low = layout->origin[axis] + (double)chunk[axis] * layout->size[axis];
        double high = low + layout->size[axis] - 1;
        if (mw_max(-low, high) > mw_min(mw_farthest_cell(rules, axis), MW_MAX_COORDINATE))
            return false;
        cells->min[axis] = (int)low;
        cells->max[axis] = (int)high;
    }
    return !layout->columns || chunk[1] == 0;
}

// Unique over any stretch as long as the world, wherever the layout's origin puts that.
static uint64_t key_of(int x, int y, int z)
{
    uint64_t mask = MW_BIT(XZ_BITS) - 1;
    return ((uint64_t)y << XZ_BITS | ((uint64_t)z & mask)) << XZ_BITS | ((uint64_t)x & mask);
}

// Says whether a key is there. `*place` is where it is, or would go.
static bool find(const mw_loaded_region *region, uint64_t key, size_t *place)
{
    size_t low = 0, high = region->chunks.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (region->chunks.items[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    *place = low;
    return low < region->chunks.count && region->chunks.items[low] == key;
}

void mw_region_add(mw_loaded_region *region, const int chunk[3])
{
    uint64_t key = key_of(chunk[0], chunk[1], chunk[2]), *keys = region->chunks.items;
    size_t place;
    if (find(region, key, &place))
        return;
    memmove(keys + place + 1, keys + place, (region->chunks.count++ - place) * sizeof key);
    keys[place] = key;
}

bool mw_region_remove(mw_loaded_region *region, const int chunk[3])
{
    uint64_t *keys = region->chunks.items;
    size_t place;
    if (!find(region, key_of(chunk[0], chunk[1], chunk[2]), &place))
        return false;
    memmove(keys + place, keys + place + 1, (--region->chunks.count - place) * sizeof *keys);
    return true;
}

static int chunk_at(const mw_chunk_layout *layout, const mw_rules *rules, int axis, double at)
{
    if (axis == 1 && layout->columns)
        return 0;
    // A step beyond the world's edge is as good as any farther, and its key is still unique.
    double edge = (axis == 1 ? MW_MAX_CELL_Y : MW_MAX_COORDINATE) + 1;
    double cell = mw_clamp(at / rules->cell_size, -edge, edge);
    return mw_floor((cell - layout->origin[axis]) / layout->size[axis]);
}

bool mw_region_holds_path(const mw_loaded_region *region, const mw_rules *rules,
                          const mw_kind *kind, mw_box path)
{
    // In a side view a body is thicker than the one slice of cells that there is.
    mw_vec3 half = {kind->locked_axes & MW_AXIS_X ? 0 : kind->half_width, 0,
                    kind->locked_axes & MW_AXIS_Z ? 0 : kind->half_width};
    mw_vec3 low = mw_subtract(path.min, half), high = mw_add(path.max, half);
    const double lows[] = {low.x, low.y - FOOTING * rules->cell_size, low.z};
    const double highs[] = {high.x, high.y + kind->height, high.z};
    mw_cell_box chunks;
    for (int axis = 0; axis < 3; axis++) {
        chunks.min[axis] = chunk_at(&region->layout, rules, axis, lows[axis]);
        chunks.max[axis] = chunk_at(&region->layout, rules, axis, highs[axis]);
    }
    size_t place;
    for (int y = chunks.min[1]; y <= chunks.max[1]; y++)
        for (int z = chunks.min[2]; z <= chunks.max[2]; z++)
            for (int x = chunks.min[0]; x <= chunks.max[0]; x++)
                if (!find(region, key_of(x, y, z), &place))
                    return false;
    return true;
}

bool mw_region_holds(const mw_loaded_region *region, const mw_rules *rules, const mw_body *mob,
                     mw_vec3 delta)
{
    return mw_region_holds_path(region, rules, mob->kind,
                                mw_box_between(mob->position, mw_add(mob->position, delta)));
}

unsigned mw_region_confine(const mw_loaded_region *region, const mw_rules *rules,
                           const mw_body *mob, mw_vec3 *delta)
{
    if (mw_region_holds(region, rules, mob, *delta))
        return 0;
    unsigned cut = 0;
    if (!mw_region_holds(region, rules, mob, (mw_vec3){0, delta->y, 0})) {
        delta->y = 0;
        cut |= MW_AXIS_Y;
    }
    if (!mw_region_holds(region, rules, mob, (mw_vec3){delta->x, delta->y, 0})) {
        delta->x = 0;
        cut |= MW_AXIS_X;
    }
    if (!mw_region_holds(region, rules, mob, *delta)) {
        delta->z = 0;
        cut |= MW_AXIS_Z;
    }
    return cut;
}
