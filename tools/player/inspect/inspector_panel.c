#include "player/inspect/inspector_panel.h"

#include <math.h>

#include "player/inspect/flag_strip.h"
#include "player/ui/hud.h"

enum { PADDING = 7, INDENT = 12, GAP = 4, CHIP_HEIGHT = LINE_HEIGHT + 2 };

static const SDL_Color PANEL_FILL = {27, 23, 42, 255}, SKY = {150, 208, 255, 255};

typedef struct panel {
    inspector *state;
    SDL_Renderer *renderer;
    mw_world *world;
    pixel mouse;
    column text;
    mw_entity_view mob;
    mw_inspection facts;
} panel;

static bool holds(SDL_Rect area, pixel at)
{
    return SDL_PointInRect(&(SDL_Point){at.x, at.y}, &area);
}

static bool was_clicked(const panel *self, SDL_Rect area)
{
    return self->state->clicked && holds(area, self->state->click);
}

static void draw_layer_chips(panel *self, SDL_Rect row)
{
    static const char *const NAMES[LAYER_COUNT] = {"box",    "sight", "range", "path",
                                                   "shapes", "all",   "follow"};
    for (layer which = 0; which < LAYER_COUNT; which++) {
        SDL_Rect chip = {row.x, row.y, font_width(NAMES[which]) + 7, row.h};
        if (was_clicked(self, chip))
            self->state->toggled ^= 1U << which;
        bool on = inspector_shows(self->state, which);
        paint_panel(self->renderer, chip, on ? SLATE : INK,
                    holds(chip, self->mouse) ? GOLD : SLATE);
        font_draw(self->text.letters, (pixel){chip.x + 4, chip.y + 2}, on ? WHITE : DUSK,
                  NAMES[which]);
        row.x += chip.w + (which == LAYER_SHAPES ? 7 : 2);
    }
}

static void write_header(panel *self)
{
    column *text = &self->text;
    const mw_entity_view *mob = &self->mob;
    int end = column_put(text, 0, WHITE, "%s", mob->name);
    column_put(text, end, MIST, " #%llu", (unsigned long long)mob->id);
    int start = column_put_right(text, WHITE, "%.4g / %g", fmax(mob->health, 0), mob->max_health);
    double share = mob->health / mob->max_health;
    paint_bar(self->renderer, (SDL_Rect){text->box.x + start - 54, text->y + 1, 50, 7}, share,
              share, share > 0.25 ? GREEN : RED);
    text->y += LINE_HEIGHT;
    column_put(text, 0, DUSK, "%s", mob->team ? mob->team : "no team");
    column_put_right(text, DUSK, "%.1f, %.1f, %.1f", mob->position.x, mob->position.y,
                     mob->position.z);
    text->y += LINE_HEIGHT + GAP;
}

static void write_fact(column *text, const char *name, SDL_Color colour, const char *value)
{
    if (value)
        column_write(text, column_put(text, 0, MIST, "%-8s", name), colour, value);
}

static SDL_Color note_colour(const panel *self, mw_note note)
{
    bool fresh = (double)(mw_world_tick(self->world) - note.tick) <
                 mw_world_scene(self->world).tick_rate / 2;
    return faded(GOLD, fresh ? 1 : 0.55);
}

/// Writes fields one after another, as many to a line as fit.
static void write_fields(column *text, int indent, mw_fields fields, SDL_Color name_colour,
                         SDL_Color value_colour)
{
    int x = indent;
    for (size_t i = 0; i < fields.count; i++) {
        const mw_field *field = &fields.items[i];
        int width = font_width(field->name) + GLYPH_WIDTH + font_width(field->value);
        if (x > indent && x + width > text->box.w) {
            x = indent;
            text->y += LINE_HEIGHT;
        }
        x = column_put(text, x, name_colour, "%.24s ", field->name);
        column_write(text, x, value_colour, field->value);
        text->y -= LINE_HEIGHT;
        x += font_width(field->value) + 2 * GLYPH_WIDTH;
    }
    text->y += fields.count ? LINE_HEIGHT : 0;
    if (fields.left_out) {
        column_put(text, indent, DUSK, "and %zu more", fields.left_out);
        text->y += LINE_HEIGHT;
    }
}

static SDL_Color reason_colour(mw_reason reason)
{
    if (reason == MW_REASON_RUNNING)
        return GREEN;
    return reason == MW_REASON_BENCHED ? RED : MIST;
}

static void write_goal_title(panel *self, const mw_goal_report *goal)
{
    column *text = &self->text;
    if (!column_shows_line(text))
        return;
    SDL_Rect row = {text->box.x - 2, text->y - 1, text->box.w + 4, LINE_HEIGHT + 1};
    if (was_clicked(self, row))
        inspector_toggle_breakpoint(self->state, goal->id);
    bool running = goal->reason == MW_REASON_RUNNING;
    SDL_Color colour = inspector_goal_colour(&self->facts, goal->id);
    if (running || holds(row, self->mouse))
        paint_rect(self->renderer, row, faded(colour, holds(row, self->mouse) ? 0.3 : 0.16));
    paint_panel(self->renderer, (SDL_Rect){text->box.x, text->y + 1, 7, 7},
                running ? colour : PANEL_FILL, colour);
    int end = column_put(text, INDENT, running ? WHITE : colour, "%s", goal->id);
    end = column_put(text, end, MIST, " (%g)", goal->priority);
    if (inspector_breaks_on(self->state, goal->id))
        end = column_put(text, end, RED, " pause");

    char flags[128] = "";
    for (int flag = 0; flag < 64; flag++) {
        if (goal->flags >> flag & 1) {
            SDL_strlcat(flags, " ", sizeof flags);
            SDL_strlcat(flags, self->facts.flag_names[flag], sizeof flags);
        }
    }
    column_put(text, SDL_max(end, text->box.w - font_width(flags)), DUSK, "%s", flags);
}

static void write_goal(panel *self, const mw_goal_report *goal)
{
    column *text = &self->text;
    write_goal_title(self, goal);
    text->y += LINE_HEIGHT + 1;
    column_write(text, INDENT, reason_colour(goal->reason), goal->why);
    column_write(text, INDENT, SKY, goal->action);
    write_fields(text, INDENT, goal->locals, DUSK, SKY);
    column_write(text, INDENT, note_colour(self, goal->note), goal->note.text);
    write_fields(text, INDENT, goal->state, DUSK, MIST);
    text->y += 2;
}

static void write_facts(panel *self)
{
    const mw_inspection *facts = &self->facts;
    char target[256] = "none";
    mw_entity_view other;
    if (mw_entity_describe(self->world, facts->target, &other) == MW_OK) {
        mw_vec3 a = self->mob.position, b = other.position;
        SDL_snprintf(target, sizeof target, "%s #%llu at %.1f, %s", other.name,
                     (unsigned long long)other.id, hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z),
                     facts->sees_target ? "in sight" : "hidden");
    }
    write_fact(&self->text, "target", facts->target ? WHITE : DUSK, target);
    // Always there, so that the goals below hold still as journeys come and go.
    write_fact(&self->text, "journey", facts->journey ? WHITE : DUSK,
               facts->journey ? facts->journey : "none");
    write_fact(&self->text, "phase", WHITE, facts->phase);
    write_fact(&self->text, "action", SKY, facts->action);
    write_fields(&self->text, INDENT, facts->locals, DUSK, SKY);
    write_fact(&self->text, "note", note_colour(self, facts->note), facts->note.text);
    for (size_t i = 0; i < facts->warning_count; i++)
        write_fact(&self->text, "warning", EMBER, facts->warnings[i].text);
    self->text.y += GAP;
}

/// Spoils the mob's facts.
static void write_scene(panel *self)
{
    mw_scene_report scene;
    if (mw_world_inspect(self->world, &scene) != MW_OK || !scene.action)
        return;
    self->text.y += GAP;
    column_heading(&self->text, "Scene", "");
    column_write(&self->text, 0, SKY, scene.action);
    write_fields(&self->text, 0, scene.locals, DUSK, SKY);
}

static void write_list(panel *self)
{
    column *text = &self->text;
    const mw_inspection *facts = &self->facts;
    write_facts(self);
    column_heading(text, "Goals", facts->goal_count ? "click one to pause on its start" : "none");
    for (size_t i = 0; i < facts->goal_count; i++)
        write_goal(self, &facts->goals[i]);
    text->y += GAP;
    column_heading(text, "Memory", facts->memory.count ? "" : "empty");
    write_fields(text, 0, facts->memory, MIST, WHITE);
    text->y += GAP;
    column_heading(text, "Attributes", "");
    write_fields(text, 0, facts->attributes, MIST, WHITE);
    write_scene(self);
}

/// Fills what is left of the column, down to a row.
static void write_scrolling_list(panel *self, int bottom)
{
    SDL_Rect *box = &self->text.box;
    int *scroll = &self->state->scroll;
    box->y = self->text.y;
    box->h = SDL_max(bottom - box->y, 1);
    *scroll = SDL_clamp(*scroll, 0, self->state->most_scroll);
    self->text.y -= *scroll;
    write_list(self);
    int height = self->text.y + *scroll - box->y;
    self->state->most_scroll = SDL_max(height - box->h, 0);
    if (height > box->h)
        paint_rect(self->renderer,
                   (SDL_Rect){box->x + box->w + 3, box->y + *scroll * box->h / height, 2,
                              box->h * box->h / height},
                   DUSK);
}

void inspector_panel_draw(inspector *self, const stage *view, mw_world *world, pixel mouse)
{
    SDL_Rect dock = {view->screen.x, 0, view->dock + 1, view->screen.y + 1};
    paint_rect(view->renderer, dock, PANEL_FILL);
    paint_rect(view->renderer, (SDL_Rect){dock.x, 0, 1, dock.h}, SLATE);
    SDL_Rect box = {dock.x + PADDING, HUD_MARGIN, view->dock - 2 * PADDING,
                    view->screen.y - 2 * HUD_MARGIN};
    panel drawn = {.state = self, .renderer = view->renderer, .world = world, .mouse = mouse};
    drawn.text = (column){&view->letters, box, box.y};
    int chips = box.y + box.h - CHIP_HEIGHT;
    draw_layer_chips(&drawn, (SDL_Rect){box.x, chips, box.w, CHIP_HEIGHT});
    if (mw_entity_describe(world, self->selected, &drawn.mob) == MW_OK &&
        mw_entity_inspect(world, self->selected, &drawn.facts) == MW_OK) {
        column strip = {&view->letters, box, chips - GAP - flag_strip_height(&drawn.facts)};
        int bottom = strip.y - GAP;
        flag_strip_draw(&strip, world, &drawn.facts);
        write_header(&drawn);
        write_scrolling_list(&drawn, bottom);
    } else {
        column_heading(&drawn.text, "Inspector", self->selected ? "that mob is gone" : "");
        column_write(&drawn.text, 0, MIST, "Ctrl-click a mob, or press N for the next one.");
        write_scene(&drawn);
    }
    self->clicked = false;
}
