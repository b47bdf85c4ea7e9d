#include "player/ui/menus.h"

#include "player/input/commands.h"
#include "player/ui/hud.h"

enum {
    PADDING = 10,
    HEADING = 2 * LINE_HEIGHT,
    COLUMN_GAP = 2 * GLYPH_WIDTH,
    PICKER_WIDTH = 220,
    PICKER_ROW = 15,
    MOST_HELP_ROWS = 2 * MW_MAX_CONTROLS,
};

/// The inside of a panel in the middle of the screen, below its heading.
static SDL_Rect centred_box(const window *self, pixel size)
{
    pixel screen = self->view->screen;
    return (SDL_Rect){SDL_max((screen.x - size.x) / 2, PADDING), (screen.y - size.y + HEADING) / 2,
                      size.x, size.y};
}

static void draw_frame(const window *self, SDL_Rect box, const char *heading, const char *note)
{
    pixel screen = self->view->screen;
    paint_rect(self->renderer, (SDL_Rect){0, 0, screen.x + 1, screen.y + 1}, faded(INK, 0.5));
    SDL_Rect panel = {box.x - PADDING, box.y - HEADING - PADDING, box.w + 2 * PADDING,
                      box.h + HEADING + 2 * PADDING};
    paint_panel(self->renderer, panel, faded(INK, 0.95), SLATE);
    const font *letters = &self->view->letters;
    font_draw(letters, (pixel){box.x, box.y - HEADING}, GOLD, heading);
    font_draw(letters, (pixel){box.x + box.w - font_width(note), box.y - HEADING}, MIST, note);
    paint_rect(self->renderer, (SDL_Rect){box.x, box.y - 8, box.w, 1}, SLATE);
}

/// How many rows of that height a panel has room for.
static size_t row_room(const window *self, int row_height)
{
    int room = self->view->screen.y - HEADING - 2 * (PADDING + HUD_MARGIN);
    return (size_t)SDL_max(room / row_height, 1);
}

/// The page of the picker that holds the highlighted scene.
typedef struct page {
    size_t first, count;
    SDL_Rect box;
} page;

static page picker_page(const window *self)
{
    size_t total = session_scene_count(self->game);
    size_t rows = SDL_min(total, row_room(self, PICKER_ROW));
    size_t first = self->highlighted / rows * rows;
    SDL_Rect box = centred_box(self, (pixel){PICKER_WIDTH, (int)rows * PICKER_ROW});
    return (page){first, SDL_min(rows, total - first), box};
}

bool menus_scene_under_mouse(const window *self, size_t *index)
{
    page shown = picker_page(self);
    int zoom = self->view->text_zoom;
    SDL_Point at = {(int)self->mouse.x / zoom, (int)self->mouse.y / zoom};
    shown.box.h = (int)shown.count * PICKER_ROW;
    if (!SDL_PointInRect(&at, &shown.box))
        return false;
    *index = shown.first + (size_t)((at.y - shown.box.y) / PICKER_ROW);
    return true;
}

static void draw_picker(const window *self)
{
    page shown = picker_page(self);
    draw_frame(self, shown.box, "Scenes", "Enter starts, Tab closes");
    const font *letters = &self->view->letters;
    SDL_Rect row = {shown.box.x, shown.box.y, shown.box.w, PICKER_ROW};
    for (size_t i = shown.first; i < shown.first + shown.count; i++, row.y += PICKER_ROW) {
        if (i == self->highlighted)
            paint_panel(self->renderer, row, SLATE, SLATE);
        font_draw(letters, (pixel){row.x + HUD_PADDING, row.y + 3},
                  i == self->highlighted ? GOLD : WHITE, session_scene_name(self->game, i));
        const char *note = i == session_scene_index(self->game) ? "playing" : "";
        font_draw(letters, (pixel){row.x + row.w - HUD_PADDING - font_width(note), row.y + 3}, MIST,
                  note);
    }
}

typedef struct help_row {
    char keys[96];
    const char *help;
} help_row;

static void add_key(help_row *row, const char *name)
{
    if (*name && *row->keys)
        SDL_strlcat(row->keys, " or ", sizeof row->keys);
    SDL_strlcat(row->keys, name, sizeof row->keys);
}

/// Lists the scene's controls, then the window's keys. A controller's bindings show if one is
/// there.
static size_t list_keys(const window *self, help_row *rows)
{
    size_t count = 0;
    const mw_control *named = mw_world_controls(session_world(self->game), &count);
    for (size_t i = 0; i < count; i++) {
        rows[i].help = named[i].help;
        for (size_t j = 0; j < MW_MAX_BINDINGS; j++) {
            input binding = self->bound.bindings[i][j];
            char name[32];
            input_describe(binding, name, sizeof name);
            if (binding.kind == INPUT_KEY || binding.kind == INPUT_MOUSE || SDL_NumJoysticks() > 0)
                add_key(&rows[i], name);
        }
    }
    if (count > 0)
        rows[count++].help = "";

    size_t command_count = 0;
    const command *own = commands_list(&command_count);
    for (size_t i = 0; i < command_count; i++, count++) {
        rows[count].help = own[i].help;
        for (size_t j = 0; j < 2; j++)
            if (own[i].keys[j] && !controls_use_key(&self->bound, own[i].keys[j]))
                add_key(&rows[count], SDL_GetKeyName(own[i].keys[j]));
    }
    return count;
}

/// Lays the rows out in as many columns as they need, and returns their width. Draws them from
/// `at`, unless that is NULL.
static int lay_out_keys(const window *self, const help_row *rows, size_t count, size_t per_column,
                        const SDL_Rect *at)
{
    int left = 0;
    for (size_t first = 0; first < count; first += per_column) {
        size_t end = SDL_min(first + per_column, count);
        int keys_width = 0, help_width = 0;
        for (size_t i = first; i < end; i++) {
            keys_width = SDL_max(keys_width, font_width(rows[i].keys) + COLUMN_GAP);
            help_width = SDL_max(help_width, font_width(rows[i].help) + COLUMN_GAP);
        }
        for (size_t i = first; at && i < end; i++) {
            pixel start = {at->x + left, at->y + (int)(i - first) * LINE_HEIGHT};
            font_draw(&self->view->letters, start, GOLD, rows[i].keys);
            start.x += keys_width;
            font_draw(&self->view->letters, start, WHITE, rows[i].help);
        }
        left += keys_width + help_width;
    }
    return left - COLUMN_GAP;
}

static void draw_help(const window *self)
{
    help_row rows[MOST_HELP_ROWS] = {0};
    size_t count = list_keys(self, rows);
    size_t per_column = SDL_min(count, row_room(self, LINE_HEIGHT));
    int width = lay_out_keys(self, rows, count, per_column, NULL);
    SDL_Rect box = centred_box(self, (pixel){width, (int)per_column * LINE_HEIGHT});
    draw_frame(self, box, "Keys", "Saved scripts apply at once");
    lay_out_keys(self, rows, count, per_column, &box);
}

void menus_draw(const window *self)
{
    if (self->open_menu == MENU_HELP)
        draw_help(self);
    else if (self->open_menu == MENU_SCENES)
        draw_picker(self);
}
