/// Solid mobs as things that are in the way. physics/shove.h moves them.
#ifndef MW_PHYSICS_SOLID_H
#define MW_PHYSICS_SOLID_H

#include "physics/obstacle.h"
#include "world/state.h"

/// Loops over the solid mobs that overlap a box.
#define MW_EACH_SOLID(solid, state, box)                                                  \
    for (mw_solid_search solid##_search =                                                 \
             mw_solids_search(&(state)->solids, &(state)->entities, box, (state)->plain); \
         solid##_search.entities; solid##_search.entities = NULL)                         \
        for (mw_body * (solid); ((solid) = mw_solids_next(&solid##_search));)

/// How far a box can go along an axis, the way of `distance`, before it meets another. Infinite if
/// it would pass by, or is already inside. All is in cells.
double mw_gap_between(const mw_extent *box, const mw_extent *other, int axis, double distance);

/// Whether anything but the mob itself can move it along an axis.
bool mw_can_be_moved(const mw_body *mob, int axis);

/// Whether `mob` gives way to a solid one that moves into it along an axis.
bool mw_gives_way(const mw_body *mob, int axis, double distance);

/// Finds the first solid mob that stops `mob` as it moves its `box` along an axis, and describes it
/// in `met`; or NULL. Those that would give way to it do not count. All is in cells.
mw_body *mw_solid_in_way(const mw_state *state, const mw_body *mob, const mw_extent *box, int axis,
                         double distance, mw_obstacle *met);

/// Whether a box, in world units, is inside a solid mob other than `except`.
bool mw_is_inside_solid(const mw_state *state, mw_box box, const mw_body *except);

/// The solid mob that a mob stands on, or NULL. Of several, it is the one under most of its feet.
mw_body *mw_solid_under(const mw_state *state, const mw_body *mob);

/// Whether a solid mob lies across a line. One that holds either end does not count, so none hides
/// itself or blocks its own sight.
bool mw_solid_is_between(const mw_state *state, mw_vec3 from, mw_vec3 to);

#endif
