#include "world/facing_box.h"

/// A heading this near an axis is meant to lie along it: the cosine of 90 degrees is not quite 0.
#define ASKEW 1e-9

mw_vec2 mw_box_heading(const mw_rules *rules, const mw_body *body)
{
    mw_vec2 way = mw_body_heading(body);
    if (!rules->damage.snap_boxes && mw_min(fabs(way.x), fabs(way.z)) > ASKEW)
        return way;
    return fabs(way.x) >= fabs(way.z) ? (mw_vec2){copysign(1, way.x), 0}
                                      : (mw_vec2){0, copysign(1, way.z)};
}

// The least box along the world's axes that holds a turned one.
static mw_box bounds_of(const mw_body *mob, const mw_facing_box *box, mw_vec2 way)
{
    mw_box spine =
        mw_box_between((mw_vec3){-box->behind * way.x, box->bottom, -box->behind * way.z},
                       (mw_vec3){box->ahead * way.x, box->top, box->ahead * way.z});
    mw_vec3 flank = {box->side * fabs(way.z), 0, box->side * fabs(way.x)};
    return (mw_box){mw_add(mob->position, mw_subtract(spine.min, flank)),
                    mw_add(mob->position, mw_add(spine.max, flank))};
}

// Two boxes overlap unless an axis of one of them parts them. This tries those of the turned one.
static bool is_parted(const mw_body *mob, const mw_facing_box *box, mw_vec2 way,
                      const mw_body *other)
{
    if (way.x == 0 || way.z == 0)
        return false;
    mw_vec3 gap = mw_subtract(other->position, mob->position);
    double along = gap.x * way.x + gap.z * way.z, across = gap.x * way.z - gap.z * way.x;
    double reach = other->kind->half_width * (fabs(way.x) + fabs(way.z));
    return fabs(across) >= box->side + reach || along - reach >= mw_max(box->ahead, -box->behind) ||
           along + reach <= mw_min(box->ahead, -box->behind);
}

bool mw_facing_box_touches(const mw_rules *rules, const mw_body *mob, const mw_facing_box *box,
                           const mw_body *other)
{
    mw_vec2 way = mw_box_heading(rules, mob);
    return mw_box_overlaps(bounds_of(mob, box, way), mw_entity_box(other)) &&
           !is_parted(mob, box, way, other);
}

void mw_query_facing_box(mw_state *state, const mw_body *mob, const mw_facing_box *box,
                         const mw_filter *filter)
{
    mw_vec2 way = mw_box_heading(&state->rules, mob);
    mw_query_box(state, bounds_of(mob, box, way), filter);
    mw_keyed_array *found = &state->found;
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++)
        if (!is_parted(mob, box, way, mw_entities_find(&state->entities, found->items[i].value)))
            found->items[kept++] = found->items[i];
    found->count = kept;
}
