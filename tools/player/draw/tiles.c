#include "player/draw/tiles.h"

#include <stdlib.h>

#include "player/draw/survey.h"

/// Pixels that the view can move before the list is gathered again.
enum { MARGIN = 96 };

enum { TOP_WIDTH = 2 * ISO_HALF_WIDTH, TOP_HEIGHT = 2 * ISO_HALF_DEPTH };

void tiles_clear(tiles *self)
{
    free(self->items);
    if (self->marks)
        SDL_DestroyTexture(self->marks);
    *self = (tiles){0};
}

static SDL_Color mark_colour(int marks, mw_vec3 at)
{
    const double line = 1.0 / ISO_RISE;
    bool rim_x = marks & MARK_RIM_X, rim_z = marks & MARK_RIM_Z;
    if ((rim_x && at.x < line) || (rim_z && at.z < line))
        return faded(INK, 0.55);
    if ((rim_x && at.x < 2 * line) || (rim_z && at.z < 2 * line))
        return faded(WHITE, 0.25);
    // The sun is toward -x, so a neighbour on that side casts the longer shadow.
    bool shade_x = marks & MARK_SHADE_X, shade_z = marks & MARK_SHADE_Z;
    if ((shade_x && at.x < 3 * line) || (shade_z && at.z < 2 * line))
        return faded(INK, 0.38);
    bool shaded = (shade_x && at.x < 12 * line) || (shade_z && at.z < 4 * line);
    if (shaded)
        return faded(INK, 0.24);
    return faded(GOLD, marks & MARK_PALE ? 0.1 : 0);
}

/// One top face for each combination of marks, side by side.
static SDL_Texture *make_marks(SDL_Renderer *renderer)
{
    SDL_Surface *image = image_new(MARK_COMBINATIONS * TOP_WIDTH, TOP_HEIGHT);
    for (int y = 0; y < image->h; y++)
        for (int x = 0; x < image->w; x++)
            if (on_top_face(x % TOP_WIDTH, y))
                *image_pixel(image, x, y) =
                    mark_colour(x / TOP_WIDTH, top_face_position(x % TOP_WIDTH, y));
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, image);
    SDL_FreeSurface(image);
    return texture;
}

static int compare_tiles(const void *first, const void *second)
{
    const tile *a = first, *b = second;
    int order = compare_order(a->order, b->order);
    return order != 0 ? order : (a->anchor.x > b->anchor.x) - (a->anchor.x < b->anchor.x);
}

void tiles_update(tiles *self, const moment *now, bool map_drawn)
{
    const camera *eye = now->eye;
    SDL_Rect seen = {eye->left, eye->top, eye->width, eye->height}, both;
    SDL_UnionRect(&seen, &self->area, &both);
    uint64_t version = mw_world_terrain_version(now->world);
    if (SDL_RectEquals(&both, &self->area) && version == self->terrain_version &&
        map_drawn == self->map_drawn && eye->view.kind == self->view.kind &&
        eye->view.cell_size == self->view.cell_size)
        return;

    if (!self->marks)
        self->marks = make_marks(now->renderer);
    self->area =
        (SDL_Rect){seen.x - MARGIN, seen.y - MARGIN, seen.w + 2 * MARGIN, seen.h + 2 * MARGIN};
    self->terrain_version = version;
    self->view = eye->view;
    self->map_drawn = map_drawn;
    self->count = 0;
    survey_terrain(self, now);
    if (self->count > 0)
        qsort(self->items, self->count, sizeof *self->items, compare_tiles);
}

/// Draws the chosen faces of a block that can be seen through, so that none overlap inside a pool.
static void draw_faces(const moment *now, const tile *item, picture placed, pixel anchor)
{
    if (item->faces & FACE_TOP)
        paint_picture(now->renderer, sheet_texture(item->source, LOOK_TOP), &placed, ALL_ROWS,
                      WHITE);
    int left_width = SDL_clamp(anchor.x - placed.target.x, 0, placed.target.w);
    int first = item->faces & FACE_LEFT ? 0 : left_width;
    int last = item->faces & FACE_RIGHT ? placed.target.w : left_width;
    placed.source.x += first;
    placed.target.x += first;
    placed.source.w = placed.target.w = last - first;
    if (last > first)
        paint_picture(now->renderer, sheet_texture(item->source, LOOK_SIDES), &placed, ALL_ROWS,
                      WHITE);
}

/// Stretches a 2D view's tile to the scene's cell size.
static void fit_to_cell(picture *placed, const mw_frame *frame, pixel anchor, double cell_size)
{
    double scale = cell_size / frame->source_width;
    SDL_Rect *to = &placed->target;
    *to = (SDL_Rect){anchor.x + nearest_int((to->x - anchor.x) * scale),
                     anchor.y + nearest_int((to->y - anchor.y) * scale), nearest_int(to->w * scale),
                     nearest_int(to->h * scale)};
}

/// Sets a wall off from the floor: a shaded near face, and a line round each group.
static void draw_wall_edges(SDL_Renderer *renderer, SDL_Rect cell, int marks)
{
    int face = cell.h / 3, bottom = cell.y + cell.h;
    if (marks & MARK_NEAR) {
        paint_rect(renderer, (SDL_Rect){cell.x, bottom - face - 1, cell.w, 1}, faded(WHITE, 0.3));
        paint_rect(renderer, (SDL_Rect){cell.x, bottom - face, cell.w, face}, faded(INK, 0.45));
        paint_rect(renderer, (SDL_Rect){cell.x, bottom - 1, cell.w, 1}, INK);
    }
    if (marks & MARK_FAR)
        paint_rect(renderer, (SDL_Rect){cell.x, cell.y, cell.w, 1}, INK);
    if (marks & MARK_LEFT)
        paint_rect(renderer, (SDL_Rect){cell.x, cell.y, 1, cell.h}, INK);
    if (marks & MARK_RIGHT)
        paint_rect(renderer, (SDL_Rect){cell.x + cell.w - 1, cell.y, 1, cell.h}, INK);
}

static void draw_from_above(const moment *now, const tile *item, picture placed, pixel anchor)
{
    SDL_Rect part = item->footprint;
    part.x += anchor.x;
    part.y += anchor.y;
    placed.target.h = nearest_int(now->eye->view.cell_size);
    placed.target.y = anchor.y - placed.target.h;
    SDL_RenderSetClipRect(now->renderer, &part);
    paint_picture(now->renderer, sheet_texture(item->source, LOOK_PLAIN), &placed, ALL_ROWS,
                  item->sheltered ? (SDL_Color){150, 150, 170, 255} : WHITE);
    SDL_RenderSetClipRect(now->renderer, NULL);
    draw_wall_edges(now->renderer, part, item->marks);
}

void tiles_draw(const tiles *self, const moment *now, const tile *item)
{
    const camera *eye = now->eye;
    pixel anchor = {item->anchor.x - eye->left, item->anchor.y - eye->top};
    const mw_frame *frame =
        item->flow ? sheet_frame(item->source, item->flow, now->seconds, true) : item->frame;
    picture placed = picture_standing(frame, anchor, false);
    if (eye->view.kind != MW_CAMERA_ISOMETRIC)
        fit_to_cell(&placed, frame, anchor, eye->view.cell_size);
    if (!SDL_HasIntersection(&placed.target, &(SDL_Rect){0, 0, eye->width, eye->height}))
        return;
    if (eye->view.kind == MW_CAMERA_TOP) {
        draw_from_above(now, item, placed, anchor);
        return;
    }
    if (item->faces != FACE_ALL && !item->source->fills_cube) {
        draw_faces(now, item, placed, anchor);
        return;
    }

    band rows = {anchor.y + item->rows.top, anchor.y + item->rows.bottom};
    if (item->faces == FACE_TOP)
        rows.bottom = anchor.y - ISO_RISE;
    SDL_Color light = item->sheltered ? (SDL_Color){196, 198, 216, 255} : WHITE;
    paint_picture(now->renderer, sheet_texture(item->source, LOOK_PLAIN), &placed, rows, light);
    if (item->marks) {
        picture marks = {
            .source = {item->marks * TOP_WIDTH, 0, TOP_WIDTH, TOP_HEIGHT},
            .target = {anchor.x - ISO_HALF_WIDTH, anchor.y - ISO_RISE - TOP_HEIGHT, TOP_WIDTH,
                       TOP_HEIGHT},
        };
        paint_picture(now->renderer, self->marks, &marks, ALL_ROWS, WHITE);
    }
}
