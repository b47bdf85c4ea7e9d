#include "player/inspect/sketch.h"

#include <math.h>

enum { CIRCLE_SIDES = 72, GAZE_CELLS = 2, MOST_DRAWN = 200 };

/// Art pixels over a mob's head that clear what the stage draws there.
enum { ABOVE_HEALTH = 16, ABOVE_LABEL = 26 };

static const SDL_Color PATH_COLOUR = {96, 220, 255, 255}, RANGE_COLOUR = {200, 160, 255, 255};

typedef struct pen {
    const stage *view;
    SDL_Color colour;
} pen;

/// Where a point of the plane is, in the pixels that text is drawn in.
static point from_plane(const stage *view, point at)
{
    double scale = (double)view->zoom / view->text_zoom;
    return (point){(at.x - view->eye.left) * scale, (at.y - view->eye.top) * scale};
}

static point on_screen(const stage *view, mw_vec3 position)
{
    return from_plane(view, project(view->eye.view, position));
}

/// Narrows `shares` to the part of a segment that lies between 0 and `size` on one axis.
static void clip_axis(double from, double to, double size, double shares[2])
{
    double a = -from / (to - from), b = (size - from) / (to - from);
    shares[0] = fmax(shares[0], fmin(a, b));
    shares[1] = fmin(shares[1], fmax(a, b));
}

/// A script's line may be millions of pixels long, which SDL would visit one by one.
static void draw_line(pen ink, mw_vec3 from, mw_vec3 to)
{
    point a = on_screen(ink.view, from), b = on_screen(ink.view, to);
    double shares[2] = {0, 1};
    clip_axis(a.x, b.x, ink.view->screen.x, shares);
    clip_axis(a.y, b.y, ink.view->screen.y, shares);
    if (shares[0] > shares[1])
        return;
    pixel start = nearest_pixel((point){mix(a.x, b.x, shares[0]), mix(a.y, b.y, shares[0])});
    pixel end = nearest_pixel((point){mix(a.x, b.x, shares[1]), mix(a.y, b.y, shares[1])});
    paint_line(ink.view->renderer, start, end, ink.colour);
}

static void draw_dot(pen ink, mw_vec3 position)
{
    pixel at = nearest_pixel(on_screen(ink.view, position));
    paint_panel(ink.view->renderer, (SDL_Rect){at.x - 2, at.y - 2, 5, 5}, ink.colour, INK);
}

static void draw_box(pen ink, mw_vec3 a, mw_vec3 b)
{
    const mw_vec3 corners[] = {{a.x, a.y, a.z}, {b.x, a.y, a.z}, {b.x, a.y, b.z}, {a.x, a.y, b.z}};
    for (size_t i = 0; i < 4; i++) {
        mw_vec3 from = corners[i], to = corners[(i + 1) % 4], above = {from.x, b.y, from.z};
        draw_line(ink, from, to);
        draw_line(ink, from, above);
        draw_line(ink, above, (mw_vec3){to.x, b.y, to.z});
    }
}

/// A level circle would be a mere line in the side view, so there it stands up.
static void draw_circle(pen ink, mw_vec3 centre, double radius)
{
    bool upright = ink.view->eye.view.kind == MW_CAMERA_SIDE;
    mw_vec3 last = {centre.x + radius, centre.y, centre.z};
    for (int i = 1; i <= CIRCLE_SIDES; i++) {
        double angle = 2 * PI * i / CIRCLE_SIDES, across = radius * sin(angle);
        mw_vec3 next = {centre.x + radius * cos(angle), centre.y + (upright ? across : 0),
                        centre.z + (upright ? 0 : across)};
        draw_line(ink, last, next);
        last = next;
    }
}

static void draw_shape(const stage *view, const mw_shape *shape)
{
    uint32_t rgb = shape->colour;
    pen ink = {view, {(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255}};
    if (shape->type == MW_SHAPE_LINE)
        draw_line(ink, shape->from, shape->to);
    else if (shape->type == MW_SHAPE_BOX)
        draw_box(ink, shape->from, shape->to);
    else if (shape->type == MW_SHAPE_CIRCLE)
        draw_circle(ink, shape->from, shape->radius);
    else
        font_draw_centred(&view->letters, nearest_pixel(on_screen(view, shape->from)), ink.colour,
                          shape->text);
}

static void draw_path(pen ink, mw_vec3 feet, const mw_inspection *facts)
{
    for (size_t i = 0; i < facts->path_count; i++)
        draw_line(ink, i ? facts->path[i - 1] : feet, facts->path[i]);
    for (size_t i = 0; i < facts->path_count; i++)
        draw_dot(ink, facts->path[i]);
}

/// Where a point of an actor is drawn, given where it is at the end of the tick.
static mw_vec3 blended(const actor *who, mw_vec3 position, double blend)
{
    if (!who)
        return position;
    mw_vec3 drawn = actor_position(who, blend), now = who->view.position;
    return (mw_vec3){position.x + drawn.x - now.x, position.y + drawn.y - now.y,
                     position.z + drawn.z - now.z};
}

static void draw_mob(const inspector *lens, const stage *view, mw_world *world, const actor *who,
                     double blend)
{
    mw_inspection facts;
    if (mw_entity_inspect(world, who->view.entity, &facts) != MW_OK)
        return;
    bool selected = who->view.entity == lens->selected;
    double opacity = selected ? 1 : 0.6, half = who->view.width / 2;
    mw_vec3 feet = actor_position(who, blend);
    if (inspector_shows(lens, LAYER_RANGE))
        draw_circle((pen){view, faded(RANGE_COLOUR, opacity)}, feet, facts.follow_range);
    if (inspector_shows(lens, LAYER_PATH))
        draw_path((pen){view, faded(PATH_COLOUR, opacity)}, feet, &facts);
    if (inspector_shows(lens, LAYER_BOX))
        draw_box((pen){view, faded(selected ? GOLD : WHITE, 0.8 * opacity)},
                 (mw_vec3){feet.x - half, feet.y, feet.z - half},
                 (mw_vec3){feet.x + half, feet.y + who->view.height, feet.z + half});
    if (inspector_shows(lens, LAYER_SIGHT)) {
        mw_vec3 eyes = blended(who, facts.eyes, blend), way = facts.gaze;
        double length = GAZE_CELLS * view->eye.view.cell_size;
        draw_line(
            (pen){view, faded(WHITE, opacity)}, eyes,
            (mw_vec3){eyes.x + way.x * length, eyes.y + way.y * length, eyes.z + way.z * length});
    }
    if (inspector_shows(lens, LAYER_SIGHT) && facts.target) {
        pen ink = {view, faded(facts.sees_target ? GREEN : RED, opacity)};
        mw_vec3 end = blended(cast_find(&view->actors, facts.target), facts.target_eyes, blend);
        draw_line(ink, blended(who, facts.eyes, blend), end);
        draw_dot(ink, end);
    }
    for (size_t i = 0; i < facts.shape_count && inspector_shows(lens, LAYER_SHAPES); i++)
        draw_shape(view, &facts.shapes[i]);
}

static void draw_shot(const inspector *lens, const stage *view, const actor *shot, double blend)
{
    mw_vec3 at = actor_position(shot, blend);
    double half = shot->view.width / 2;
    if (inspector_shows(lens, LAYER_BOX))
        draw_box((pen){view, faded(WHITE, 0.5)}, (mw_vec3){at.x - half, at.y - half, at.z - half},
                 (mw_vec3){at.x + half, at.y + half, at.z + half});
    const actor *target = cast_find(&view->actors, shot->view.target);
    if (inspector_shows(lens, LAYER_SIGHT) && target) {
        mw_vec3 end = actor_position(target, blend);
        end.y += target->view.projectile ? 0 : target->view.height / 2;
        draw_line((pen){view, faded(GOLD, 0.6)}, at, end);
    }
}

/// A wedge over the selected mob, which shows whatever layers are off.
static void draw_pointer(const stage *view, const actor *who, double blend)
{
    mw_vec3 head = actor_position(who, blend);
    head.y += who->view.height;
    pixel tip = nearest_pixel(from_plane(view, project_figure(view->eye.view, head)));
    tip.y -= (who->view.label ? ABOVE_LABEL : ABOVE_HEALTH) * view->zoom / view->text_zoom;
    for (int i = 0; i < 5; i++) {
        paint_rect(view->renderer, (SDL_Rect){tip.x - i - 1, tip.y - i - 1, 2 * i + 3, 2}, INK);
        paint_rect(view->renderer, (SDL_Rect){tip.x - i, tip.y - i, 2 * i + 1, 1}, GOLD);
    }
}

void sketch_draw(const inspector *lens, const stage *view, mw_world *world, double blend)
{
    size_t count = inspector_shows(lens, LAYER_EVERYONE) ? view->actors.count : 0;
    size_t drawn[2] = {0}; // Mobs, and shots.
    for (size_t i = 0; i < count; i++) {
        const actor *who = &view->actors.actors[i];
        if (who->view.entity != lens->selected && drawn[who->view.projectile] < MOST_DRAWN &&
            camera_sees(&view->eye, camera_pixel(&view->eye, who->view.position), 0)) {
            if (who->view.projectile)
                draw_shot(lens, view, who, blend);
            else
                draw_mob(lens, view, world, who, blend);
            drawn[who->view.projectile]++;
        }
    }
    const actor *selected = cast_find(&view->actors, lens->selected);
    if (selected) {
        draw_mob(lens, view, world, selected, blend);
        draw_pointer(view, selected, blend);
    }
}
