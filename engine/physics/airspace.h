/// Two shortcuts by which a slow projectile knows that a tick's flight meets nothing: a map of the
/// ground that mobs stand over, and a box of open air that the shot remembers.
#ifndef MW_PHYSICS_AIRSPACE_H
#define MW_PHYSICS_AIRSPACE_H

#include "physics/ray.h"

/// A byte for each cell of the ground, which is set if a shot there might hit a mob. It wraps
/// round, so a set one may stand for a mob that is far away.
typedef struct mw_occupancy {
    const uint8_t *cells;
    double cells_per_unit;
    double stride; ///< It tells of moves that are shorter than this along x and z. 0 with no map.
    uint32_t mask; ///< One less than the cells along a side.
    int side_log2;
} mw_occupancy;

/// Maps the mobs, if there are enough shots to repay it. It holds until a mob changes.
mw_occupancy mw_occupancy_make(mw_state *state);

/// The cell that a coordinate is in, before it wraps. The offset makes truncating round down.
MW_INLINE uint32_t mw_occupancy_cell(const mw_occupancy *map, double at)
{
    return (uint32_t)(int32_t)(at * map->cells_per_unit + 0x1p25);
}

/// True only if a shot that makes a move meets no mob.
MW_INLINE bool mw_occupancy_is_vacant(const mw_occupancy *map, mw_vec3 from, mw_vec3 move)
{
    if (!(mw_max(fabs(move.x), fabs(move.z)) < map->stride))
        return false;
    uint32_t x0 = mw_occupancy_cell(map, from.x) & map->mask;
    uint32_t z0 = (mw_occupancy_cell(map, from.z) & map->mask) << map->side_log2;
    uint32_t x1 = mw_occupancy_cell(map, from.x + move.x) & map->mask;
    uint32_t z1 = (mw_occupancy_cell(map, from.z + move.z) & map->mask) << map->side_log2;
    return !(map->cells[z0 + x0] | map->cells[z0 + x1] | map->cells[z1 + x0] | map->cells[z1 + x1]);
}

/// Whether a point is in the open air that a shot remembers. The shot is in it too, so it can go
/// there in one move and meet no block. Such a move passes no limit on speed or place.
MW_INLINE bool mw_airspace_holds(const mw_body *shot, mw_vec3 point)
{
    const float *min = shot->cache.air.min, *max = shot->cache.air.max;
    return point.x > min[0] && point.x < max[0] && point.z > min[2] && point.z < max[2] &&
           point.y > min[1] && point.y < max[1];
}

/// Has a shot that has left its open air forget that, and perhaps find more ahead.
void mw_airspace_survey(const mw_state *state, mw_body *shot);

#endif
