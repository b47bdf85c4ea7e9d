#include "player/inspect/meter.h"

#include "os/clock.h"
#include "player/ui/column.h"
#include "player/ui/hud.h"

enum { WIDTH = 216, FIGURES = 13 * GLYPH_WIDTH };

static const double INTERVAL = 0.5;

static const SDL_Color PHASE_BAR = {64, 104, 168, 255}, GOAL_BAR = {160, 92, 48, 255};

void meter_attach(meter *self, mw_world *world)
{
    *self = (meter){.open = self->open};
    mw_world_set_profiling(world, self->open);
}

static void take_figures(meter *self, mw_world *world)
{
    mw_profile profile = mw_world_profile(world);
    if (profile.ticks == 0)
        return;
    double ticks = (double)profile.ticks;
    self->read_at = clock_now();
    self->tick_seconds = profile.seconds / ticks;
    for (mw_tick_phase phase = 0; phase < MW_TICK_PHASES; phase++) {
        meter_row *row = &self->phases[phase];
        SDL_strlcpy(row->name, mw_tick_phase_name(phase), sizeof row->name);
        row->seconds = profile.phase_seconds[phase] / ticks;
    }
    self->goal_count = SDL_min(profile.goal_count, METER_GOALS);
    for (size_t i = 0; i < self->goal_count; i++) {
        const mw_goal_cost *cost = &profile.goals[i];
        SDL_snprintf(self->goals[i].name, sizeof self->goals[i].name, "%s %s", cost->mob,
                     cost->goal);
        self->goals[i].seconds = cost->seconds / ticks;
    }
    mw_world_set_profiling(world, true);
}

static void write_rows(const meter *self, column *text, const meter_row *rows, size_t count,
                       SDL_Color bar)
{
    for (size_t i = 0; i < count; i++, text->y += LINE_HEIGHT) {
        double share = rows[i].seconds / self->tick_seconds;
        SDL_Rect filled = {text->box.x - 1, text->y, nearest_int(share * text->box.w),
                           GLYPH_HEIGHT};
        paint_rect(text->letters->renderer, filled, bar);
        font_draw_cut(text->letters, (pixel){text->box.x, text->y}, text->box.w - FIGURES, WHITE,
                      rows[i].name);
        column_put_right(text, MIST, "%.1f %3.0f%%", rows[i].seconds * 1e6, share * 100);
    }
}

void meter_draw(meter *self, const stage *view, mw_world *world, pixel at)
{
    if (clock_now() >= self->read_at + INTERVAL)
        take_figures(self, world);
    bool ready = self->tick_seconds > 0;
    int rows = ready ? MW_TICK_PHASES + (int)self->goal_count + 2 : 1;
    SDL_Rect panel = {at.x, at.y, WIDTH + 2 * HUD_PADDING,
                      (rows + 1) * LINE_HEIGHT + 3 * HUD_PADDING};
    paint_panel(view->renderer, panel, faded(INK, 0.92), SLATE);
    SDL_Rect box = {at.x + HUD_PADDING, at.y + HUD_PADDING, WIDTH, panel.h};
    column text = {&view->letters, box, box.y};
    column_heading(&text, "Profiler", "\xc2\xb5s a tick");
    if (!ready) {
        column_put(&text, 0, MIST, "No tick has run yet.");
        return;
    }
    column_put(&text, 0, MIST, "mobs: %zu", mw_world_stats(world).mobs);
    column_put_right(&text, WHITE, "%.1f 100%%", self->tick_seconds * 1e6);
    text.y += LINE_HEIGHT;
    write_rows(self, &text, self->phases, MW_TICK_PHASES, PHASE_BAR);
    text.y += 2;
    column_heading(&text, "Goals", "costliest first");
    write_rows(self, &text, self->goals, self->goal_count, GOAL_BAR);
}
