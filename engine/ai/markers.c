#include "ai/markers.h"

mw_status mw_marker_draw(mw_ai *ai, mw_body *mob, mw_vec3 point, double radius, int64_t ticks)
{
    const char *goal = mw_ai_commander(ai, mob);
    if (!goal || !(mw_running_goals(ai, mob) & MW_BIT(ai->slot - mw_goals_of(ai, mob)->slots)))
        return MW_ERR_ARG;
    if (ai->markers.count >= MW_MAX_MARKERS)
        return MW_ERR_LIMIT;
    mw_marker_view view = {.owner = mob->handle,
                           .position = point,
                           .radius = radius,
                           .start_tick = ai->state->tick,
                           .end_tick = ai->state->tick + ticks};
    if (!MW_PUSH(ai->state->memory, ai->markers, (mw_marker){view, goal}))
        return MW_ERR_MEMORY;
    mob->flags |= MW_HAS_MARKED;
    return MW_OK;
}

void mw_markers_erase(mw_ai *ai, const mw_body *mob, const char *goal)
{
    size_t kept = 0;
    for (size_t i = 0; i < ai->markers.count; i++) {
        const mw_marker *marker = &ai->markers.items[i];
        if (marker->view.owner != mob->handle || marker->goal != goal)
            ai->markers.items[kept++] = *marker;
    }
    ai->markers.count = kept;
}
