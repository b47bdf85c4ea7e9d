#include "player/draw/figure.h"

#include <math.h>

#include "player/draw/pose.h"

/// Pixels beyond its box that an entity's art, shadow and label may reach.
enum { OVERHANG = 80 };

static const double FLASH_SECONDS = 0.18;

static double screen_rotation(const moment *now, const actor *who)
{
    double turned = remainder(who->view.rotation - who->last_rotation, 360);
    double degrees = who->last_rotation + turned * now->blend;
    if (who->view.projectile) {
        point heading = project(now->eye->view, who->view.velocity);
        degrees += atan2(heading.y, heading.x) * 180 / PI;
    }
    return remainder(degrees, 360);
}

/// A body stands on a slope by the edge of its box, but is drawn with its feet on the slope.
static double height_on_slope(const moment *now, const mw_entity_view *view, mw_vec3 feet)
{
    double size = now->eye->view.cell_size;
    mw_vec3 at = {feet.x / size, feet.y / size, feet.z / size};
    int x = nearest_int(floor(at.x)), z = nearest_int(floor(at.z)), top = nearest_int(floor(at.y));
    for (int y = top; y >= top - 1; y--) {
        const mw_block_view *block = mw_world_block(now->world, x, y, z);
        const mw_block_part *last = block ? &block->shape.parts[block->shape.part_count - 1] : NULL;
        if (!last || !block->shape.solid || last->normal[1] <= 0)
            continue;
        double surface = shape_surface(block, (mw_vec3){at.x - x, at.y - y + 0.01, at.z - z});
        if (surface >= 0 && (at.y - y - surface) * size <= view->width)
            return (y + surface) * size;
    }
    return feet.y;
}

bool figure_pose(figure *self, const moment *now, const actor *who)
{
    const mw_entity_view *view = &who->view;
    mw_vec3 position = actor_position(who, now->blend);
    pixel anchor = camera_figure_pixel(now->eye, position);
    double size = (view->width + view->height) * projection_scale(now->eye->view);
    double opacity = mix(who->last_opacity, view->opacity, now->blend);
    if (opacity <= 0 || !camera_sees(now->eye, anchor, OVERHANG + nearest_int(fmin(size, 4096))))
        return false;

    if (view->on_ground) {
        position.y = height_on_slope(now, view, position);
        anchor = camera_pixel(now->eye, position);
    }
    sheet *source = art_for_entity(now->sheets, now->eye->view, view);
    const mw_frame *frame = pose_frame(now, who, source);
    picture placed = view->projectile ? picture_centred(frame, anchor)
                                      : picture_standing(frame, anchor, who->faces_left);
    placed.degrees = screen_rotation(now, who);
    // A stand-in has no way to fall over.
    if (!view->alive && !source->layout)
        opacity *= 0.4;
    *self = (figure){who, source, position, anchor, placed, opacity};
    return true;
}

/// Draws some of the tongues of flame that stand around a figure: the even ones are behind it.
static void draw_flames(const figure *self, const moment *now, band rows, int first)
{
    static const point places[] = {{-0.9, 0.45}, {-0.7, 0}, {0.9, 0.55}, {0.8, 0.05}, {0, 0.9}};
    sheet *flame = self->who->view.flaming ? art_find(now->sheets, "sprites/", "flame") : NULL;
    if (!flame || self->who->view.projectile)
        return;
    double half_width = projection_circle(now->eye->view, self->who->view.width / 2).x;
    for (int i = first; i < (int)SDL_arraysize(places); i += 2) {
        const mw_frame *frame =
            sheet_frame(flame, sheet_clip(flame, "play"), now->seconds + 0.13 * i, true);
        pixel centre = {self->anchor.x + nearest_int(places[i].x * half_width),
                        self->anchor.y - nearest_int(places[i].y * self->source->stature) - 6};
        picture placed = picture_centred(frame, centre);
        paint_picture(now->renderer, sheet_texture(flame, LOOK_PLAIN), &placed, rows,
                      faded(WHITE, 0.9 * self->opacity));
    }
}

static void draw_layers(const figure *self, const moment *now, band rows, double opacity)
{
    paint_picture(now->renderer, sheet_texture(self->source, LOOK_PLAIN), &self->placed, rows,
                  faded(WHITE, opacity));
    double flash = 1 - (now->seconds - self->who->hurt_at) / FLASH_SECONDS;
    if (flash > 0)
        paint_picture(now->renderer, sheet_texture(self->source, LOOK_WHITE), &self->placed, rows,
                      faded(WHITE, flash * opacity));
}

void figure_draw(const figure *self, const moment *now, band rows, double opacity)
{
    draw_flames(self, now, rows, 0);
    draw_layers(self, now, rows, self->opacity * opacity);
    draw_flames(self, now, rows, 1);
}

void figure_draw_ghost(const figure *self, const moment *now)
{
    if (self->opacity >= 1)
        draw_layers(self, now, ALL_ROWS, 0.45);
}

void figure_draw_shadow(const figure *self, const moment *now, double ground)
{
    projection view = now->eye->view;
    double lift = (self->position.y - ground) * projection_scale(view);
    double shrink = 1 / (1 + lift / 120);
    point radius = projection_circle(view, self->who->view.width / 2 * shrink);
    if (view.kind == MW_CAMERA_LANE || view.kind == MW_CAMERA_TOP)
        radius.y = radius.x / 3;
    mw_vec3 below = {self->position.x, ground, self->position.z};
    paint_disc(now->renderer, camera_pixel(now->eye, below), (point){radius.x + 2, radius.y + 0.5},
               faded(INK, 0.34 * shrink * self->opacity));
}

SDL_Color team_colour(const moment *now, const mw_entity_view *entity)
{
    mw_relation relation = mw_world_relation(
        now->world, *now->actors->allies ? now->actors->allies : NULL, entity->team);
    if (relation == MW_ALLY || entity->entity == now->scene.hero)
        return GREEN;
    return relation == MW_ENEMY ? RED : GOLD;
}

void figure_draw_status(const figure *self, const moment *now, bool always)
{
    const mw_entity_view *view = &self->who->view;
    if (view->projectile || (view->alive && self->opacity < 0.5))
        return;
    pixel at = {self->anchor.x, self->anchor.y - self->source->stature - 3};
    bool hurt = view->health < view->max_health;
    if (view->alive && view->entity != now->scene.hero && (hurt || always)) {
        int width = nearest_int(fmin(12 + 2.5 * sqrt(view->max_health), 60));
        at.y -= 5;
        paint_bar(now->renderer, (SDL_Rect){at.x - width / 2, at.y, width, 4},
                  view->health / view->max_health, self->who->recent_health / view->max_health,
                  team_colour(now, view));
    }

    const char *text = self->source->layout ? NULL : view->name;
    mw_entity_view fresh;
    if (view->label && mw_entity_describe(now->world, view->entity, &fresh) == MW_OK && fresh.label)
        text = fresh.label;
    if (!text)
        return;
    const int widest = 30 * GLYPH_WIDTH;
    pixel size = font_measure(text, widest);
    font_draw_wrapped(now->letters, (SDL_Rect){at.x - size.x / 2, at.y - size.y, widest, size.y},
                      faded(WHITE, self->opacity), text);
}
