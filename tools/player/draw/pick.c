#include "player/draw/pick.h"

#include <math.h>

/// How far outside a block the aim lies, in cells: enough to name the empty cell beside it.
static const double NUDGE = 0.01;

/// Pixels by which the cursor may miss a mob's box, since sprites overflow it.
static const double LENIENCE = 4;

/// The line of sight is the points (x + h, h, z + h) for every height h, all in cells.
typedef struct sight {
    double x, z;
} sight;

/// How much of its cell a block is seen to fill. Fire and the like are looked through.
static double visible_height(const mw_block_view *block)
{
    if (!block)
        return 0;
    return block->fluid ? 1 : fmin(block->height, 1);
}

/// Follows the line of sight down from one layer to another, cell by cell.
static bool find_surface(const mw_world *world, sight line, int top, int bottom, mw_vec3 *hit)
{
    double height = top + 1.0;
    int x = nearest_int(floor(line.x + height)), y = top, z = nearest_int(floor(line.z + height));
    mw_vec3 entry_face = {0, NUDGE, 0};
    while (y >= bottom) {
        double exit_x = x - line.x, exit_z = z - line.z;
        double exit = fmax(y, fmax(exit_x, exit_z));
        double surface = y + visible_height(mw_world_block(world, x, y, z));
        if (fmin(surface, height) > exit) {
            if (surface < height) {
                height = surface;
                entry_face = (mw_vec3){0, NUDGE, 0};
            }
            *hit = (mw_vec3){line.x + height + entry_face.x, height + entry_face.y,
                             line.z + height + entry_face.z};
            return true;
        }
        height = exit;
        if (exit_x >= exit) {
            x--;
            entry_face = (mw_vec3){NUDGE, 0, 0};
        } else if (exit_z >= exit) {
            z--;
            entry_face = (mw_vec3){0, 0, NUDGE};
        } else {
            y--;
            entry_face = (mw_vec3){0, NUDGE, 0};
        }
    }
    return false;
}

static bool pick_terrain(const mw_world *world, projection view, point at, mw_vec3 focus,
                         mw_vec3 *hit)
{
    mw_cell_box bounds;
    if (!mw_world_terrain_bounds(world, &bounds))
        return false;
    int level = projection_cell(view, focus.y);
    int top = nearest_int(fmin(bounds.max[1], level + VISIBLE_LAYERS));
    int bottom = nearest_int(fmax(bounds.min[1], level - VISIBLE_LAYERS));
    double size = view.cell_size;
    mw_vec3 origin = unproject(view, at, (mw_vec3){0}), cells;
    if (!find_surface(world, (sight){origin.x / size, origin.z / size}, top, bottom, &cells))
        return false;
    *hit = (mw_vec3){cells.x * size, cells.y * size, cells.z * size};
    return true;
}

static bool covers(projection view, const mw_entity_view *mob, mw_vec3 feet, point at)
{
    point base = project_figure(view, feet);
    double half_width = projection_circle(view, mob->width / 2).x;
    double height = mob->height * projection_scale(view);
    return fabs(at.x - base.x) <= half_width + LENIENCE && at.y <= base.y + LENIENCE &&
           at.y >= base.y - height - LENIENCE;
}

mw_entity pick_mob_at(const cast *actors, const camera *eye, double blend, point at)
{
    mw_entity best = 0;
    double best_depth = -INFINITY;
    for (size_t i = 0; i < actors->count; i++) {
        const mw_entity_view *mob = &actors->actors[i].view;
        mw_vec3 feet = actor_position(&actors->actors[i], blend);
        double depth = projection_depth(eye->view, feet);
        if (!mob->projectile && depth > best_depth && covers(eye->view, mob, feet, at)) {
            best_depth = depth;
            best = mob->entity;
        }
    }
    return best;
}

pick pick_at(const mw_world *world, const cast *actors, const camera *eye, double blend, point at)
{
    mw_entity hero = mw_world_scene(world).hero;
    projection view = eye->view;
    pick best = {.position = unproject(view, at, eye->focus)};
    if (view.kind == MW_CAMERA_LANE || view.kind == MW_CAMERA_SIDE)
        return best;

    // A mob's box reaches nearer than its feet, so the ground at its toes does not hide it.
    double hidden_depth = -INFINITY, best_depth = -INFINITY;
    if (view.kind == MW_CAMERA_ISOMETRIC &&
        pick_terrain(world, view, at, eye->focus, &best.position))
        hidden_depth = projection_depth(view, best.position) - LENIENCE / ISO_HALF_DEPTH;
    for (size_t i = 0; i < actors->count; i++) {
        const mw_entity_view *mob = &actors->actors[i].view;
        if (!mob->alive || mob->projectile || mob->entity == hero)
            continue;
        mw_vec3 feet = actor_position(&actors->actors[i], blend);
        double depth = projection_depth(view, feet);
        if (depth > best_depth && depth + mob->width / view.cell_size > hidden_depth &&
            covers(view, mob, feet, at)) {
            best_depth = depth;
            best = (pick){mob->position, mob->entity};
            best.position.y += mob->height / 2;
        }
    }
    return best;
}
