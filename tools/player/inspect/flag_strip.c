#include "player/inspect/flag_strip.h"

#include <math.h>

#include "player/inspect/inspector.h"

enum { SECONDS = 10, MOST_LANES = 6, LANE_HEIGHT = LINE_HEIGHT + 1, LABEL = 7 * GLYPH_WIDTH };

/// Lists the flags that the mob's goals use, and returns how many there are.
static int list_flags(const mw_inspection *facts, int flags[MOST_LANES])
{
    uint64_t used = 0;
    for (size_t i = 0; i < facts->goal_count; i++)
        used |= facts->goals[i].flags;
    int count = 0;
    for (int flag = 0; flag < 64 && count < MOST_LANES; flag++)
        if (used >> flag & 1)
            flags[count++] = flag;
    return count;
}

int flag_strip_height(const mw_inspection *facts)
{
    int flags[MOST_LANES], count = list_flags(facts, flags);
    return count ? LINE_HEIGHT + 2 + count * LANE_HEIGHT : 0;
}

/// The present is at the lane's right end.
static int column_of(const mw_world *world, SDL_Rect lane, int64_t tick)
{
    double age = (double)(mw_world_tick(world) - tick) / mw_world_scene(world).tick_rate;
    return lane.x + nearest_int(lane.w * (1 - fmin(age / SECONDS, 1)));
}

static void draw_lane(const font *letters, SDL_Rect lane, const mw_world *world,
                      const mw_inspection *facts, int flag)
{
    paint_rect(letters->renderer, lane, INK);
    for (int second = 1; second < SECONDS; second++)
        paint_rect(letters->renderer,
                   (SDL_Rect){lane.x + second * lane.w / SECONDS, lane.y, 1, lane.h},
                   faded(SLATE, 0.5));
    for (size_t i = 0; i < facts->span_count; i++) {
        const mw_goal_span *span = &facts->spans[i];
        int end = column_of(world, lane, span->end_tick);
        if (!(span->flags >> flag & 1) || end == lane.x)
            continue;
        int start = SDL_min(column_of(world, lane, span->start_tick), end - 1);
        SDL_Color colour = inspector_goal_colour(facts, span->id);
        paint_rect(letters->renderer, (SDL_Rect){start, lane.y, end - start, lane.h},
                   faded(colour, 0.6));
        paint_rect(letters->renderer, (SDL_Rect){start, lane.y, 1, lane.h}, colour);
        if (end - start > 4 * GLYPH_WIDTH)
            font_draw_cut(letters, (pixel){start + 3, lane.y + 1}, end - start - 3, WHITE,
                          span->id);
    }
}

void flag_strip_draw(column *text, const mw_world *world, const mw_inspection *facts)
{
    int flags[MOST_LANES], count = list_flags(facts, flags);
    if (count > 0)
        column_heading(text, "Flags", "the last 10 seconds");
    for (int i = 0; i < count; i++, text->y += LANE_HEIGHT) {
        font_draw_cut(text->letters, (pixel){text->box.x, text->y + 1}, LABEL - 1, MIST,
                      facts->flag_names[flags[i]]);
        SDL_Rect lane = {text->box.x + LABEL, text->y, text->box.w - LABEL, LANE_HEIGHT - 1};
        draw_lane(text->letters, lane, world, facts, flags[i]);
    }
}
