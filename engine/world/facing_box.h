/// Boxes that turn with a mob, such as the reach of a blow.
#ifndef MW_WORLD_FACING_BOX_H
#define MW_WORLD_FACING_BOX_H

#include "world/query.h"

/// How far a box reaches from a mob's feet.
typedef struct mw_facing_box {
    double ahead, behind, side, bottom, top;
} mw_facing_box;

/// The way that things which turn with a body point: as it does, or along the nearest axis if the
/// rules say so.
mw_vec2 mw_box_heading(const mw_rules *rules, const mw_body *body);

/// Whether a box that turns with `mob` overlaps that of `other`.
bool mw_facing_box_touches(const mw_rules *rules, const mw_body *mob, const mw_facing_box *box,
                           const mw_body *other);

/// As mw_query_box, for a box that turns with `mob`.
void mw_query_facing_box(mw_state *state, const mw_body *mob, const mw_facing_box *box,
                         const mw_filter *filter);

#endif
