/// Two shortcuts by which a slow projectile knows that a tick's flight meets nothing: a map of the
/// ground that mobs stand over, and a box of open air that the shot remembers.
#ifndef MW_PHYSICS_AIRSPACE_H
#define MW_PHYSICS_AIRSPACE_H

#include "physics/ray.h"

/// A byte for each cell of the ground, which is set if a shot there might hit a mob. It wraps
/// round, so a set one may stand for a mob that is far away.
typedef struct mw_occupancy {
    const uint8_t *cells; ///< NULL if there is no map.
    uint32_t mask;        ///< One less than the cells along a side.
    int side_log2;
} mw_occupancy;

/// Maps the mobs, if there are enough shots to repay it. It holds until a mob changes.
mw_occupancy mw_occupancy_make(mw_state *state);

/// True only if no mob is within a radius of a box. Both are in cells.
MW_INLINE bool mw_occupancy_is_vacant(const mw_occupancy *map, mw_box box, double radius)
{
    box = mw_box_grow(box, radius);
    if (!map->cells || box.max.x - box.min.x >= 1 || box.max.z - box.min.z >= 1)
        return false;
    uint32_t left = (uint32_t)mw_floor(box.min.x) & map->mask;
    uint32_t right = (uint32_t)mw_floor(box.max.x) & map->mask;
    const uint8_t *front =
        &map->cells[((uint32_t)mw_floor(box.min.z) & map->mask) << map->side_log2];
    const uint8_t *back =
        &map->cells[((uint32_t)mw_floor(box.max.z) & map->mask) << map->side_log2];
    return !(front[left] | front[right] | back[left] | back[right]);
}

/// Whether the open air that a shot remembers holds a box, which is in cells. Then nothing solid is
/// there.
MW_INLINE bool mw_airspace_holds(const mw_body *shot, mw_box box)
{
    const float *min = shot->cache.air.min, *max = shot->cache.air.max;
    return box.min.x >= min[0] && box.max.x < max[0] && box.min.z >= min[2] && box.max.z < max[2] &&
           box.min.y >= min[1] && box.max.y < max[1];
}

/// Has a shot remember the air ahead of it, if that is open.
void mw_airspace_survey(const mw_state *state, mw_body *shot);

#endif
