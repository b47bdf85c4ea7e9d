#include "player/draw/camera.h"

#include <math.h>
#include <stdlib.h>

/// The subject moves this far from the centre before the camera does. Beyond that the two move as
/// one, since any easing between them would make the subject jitter by a pixel.
enum { SLACK_X = 14, SLACK_Y = 8 };

enum {
    EYE_HEIGHT = 20, ///< Pixels from the subject's feet up to the centre of an isometric view.
    HEADROOM = 90,   ///< Pixels that are kept in view above its feet.
    BORDER = 32,     ///< Pixels that an isometric view shows beyond the bounds.
    MOST_LAG = 16,   ///< Pixels that a 2D view trails a jump by; any more would cut off the head.
};

/// Rates, each a second, at which a gap in height and a gap too wide for TOP_SPEED close.
static const double CLIMB_RATE = 3, GLIDE_RATE = 7;

/// Pixels a second.
static const double TOP_SPEED = 720;

/// The middle of the mobs, or `otherwise` if there is none.
static mw_vec3 middle_of(const cast *actors, double blend, mw_vec3 otherwise)
{
    mw_vec3 sum = {0};
    double count = 0;
    for (size_t i = 0; i < actors->count; i++) {
        if (actors->actors[i].view.projectile)
            continue;
        mw_vec3 at = actor_position(&actors->actors[i], blend);
        sum = (mw_vec3){sum.x + at.x, sum.y + at.y, sum.z + at.z};
        count++;
    }
    return count > 0 ? (mw_vec3){sum.x / count, sum.y / count, sum.z / count} : otherwise;
}

static void move_focus(camera *self, const mw_scene_view *scene, const cast *actors, double blend,
                       double seconds)
{
    const actor *hero = cast_find(actors, scene->hero);
    // It waits where the hero fell.
    if (!hero && actors->had_hero && self->placed)
        return;
    mw_vec3 goal = hero ? actor_position(hero, blend) : middle_of(actors, blend, self->focus);
    double ease = self->placed ? 1 - exp(-CLIMB_RATE * seconds) : 1;
    double chase = hero ? 1 : ease;
    self->focus = (mw_vec3){
        mix(self->focus.x, goal.x, chase),
        mix(self->focus.y, goal.y, ease),
        mix(self->focus.z, goal.z, chase),
    };
    if (hero && scene->camera != MW_CAMERA_ISOMETRIC)
        self->focus.y = fmax(self->focus.y, goal.y - MOST_LAG);
}

static int trail(int centre, int goal, int slack, double seconds)
{
    int excess = abs(goal - centre) - slack;
    if (excess <= 0)
        return centre;
    double reach = fmax(TOP_SPEED * seconds, excess * (1 - exp(-GLIDE_RATE * seconds)));
    int step = nearest_int(fmin(excess, ceil(reach)));
    return goal > centre ? centre + step : centre - step;
}

/// Moves a span to lie between two ends, or centres it on them if it is too long.
static int confine(int start, int length, double low, double high)
{
    high -= length;
    return nearest_int(low < high ? fmax(low, fmin(start, high)) : (low + high) / 2);
}

/// Keeps an isometric view near the diamond that the bounds make at the height of its focus.
static void frame_isometric_view(camera *self, const mw_scene_view *scene)
{
    if (!scene->bounded)
        return;
    mw_vec3 min = scene->bounds_min, max = scene->bounds_max;
    double y = self->focus.y;
    double left = project(self->view, (mw_vec3){min.x, y, max.z}).x;
    double right = project(self->view, (mw_vec3){max.x, y, min.z}).x;
    double top = project(self->view, (mw_vec3){min.x, y, min.z}).y;
    double bottom = project(self->view, (mw_vec3){max.x, y, max.z}).y;
    self->left = confine(self->left, self->width, left - BORDER, right + BORDER);
    self->top = confine(self->top, self->height, top - HEADROOM, bottom + BORDER);
}

/// Keeps a 2D view inside the bounds, and on the foot of its backdrop while the subject allows.
static void frame_flat_view(camera *self, const mw_scene_view *scene)
{
    if (scene->bounded)
        self->left = confine(self->left, self->width, scene->bounds_min.x, scene->bounds_max.x);
    int resting_top = camera_backdrop_top(self) + BACKDROP_HEIGHT - self->height;
    double headroom = fmin(HEADROOM, self->height * 0.6);
    // One who climbs through a tall level has to see what is above.
    if (scene->camera == MW_CAMERA_SIDE)
        headroom = fmax(headroom, self->height * 0.5);
    double lowest = self->centre.y - headroom;
    double highest = self->centre.y - self->height;
    self->top = nearest_int(fmax(highest, fmin(resting_top, lowest)));
}

/// Keeps a view from above inside the bounds, with room for the heads of those at the far edge.
static void frame_top_view(camera *self, const mw_scene_view *scene)
{
    if (!scene->bounded)
        return;
    mw_vec3 min = scene->bounds_min, max = scene->bounds_max;
    self->left = confine(self->left, self->width, min.x, max.x);
    self->top = confine(self->top, self->height, min.z - BORDER, max.z);
}

void camera_follow(camera *self, const mw_scene_view *scene, const cast *actors, double blend,
                   double seconds)
{
    self->view = (projection){scene->camera, scene->cell_size};
    move_focus(self, scene, actors, blend, seconds);
    pixel goal = nearest_pixel(project(self->view, self->focus));
    if (!self->placed)
        self->centre = goal;
    self->placed = true;
    self->centre.x = trail(self->centre.x, goal.x, SLACK_X, seconds);
    self->centre.y = trail(self->centre.y, goal.y, SLACK_Y, seconds);

    self->left = self->centre.x - self->width / 2;
    self->top = self->centre.y - self->height / 2 - EYE_HEIGHT;
    if (scene->camera == MW_CAMERA_ISOMETRIC)
        frame_isometric_view(self, scene);
    else if (scene->camera == MW_CAMERA_TOP)
        frame_top_view(self, scene);
    else
        frame_flat_view(self, scene);
}

pixel camera_pixel(const camera *self, mw_vec3 position)
{
    pixel at = nearest_pixel(project(self->view, position));
    return (pixel){at.x - self->left, at.y - self->top};
}

pixel camera_figure_pixel(const camera *self, mw_vec3 position)
{
    pixel at = nearest_pixel(project_figure(self->view, position));
    return (pixel){at.x - self->left, at.y - self->top};
}

bool camera_sees(const camera *self, pixel at, int margin)
{
    return at.x >= -margin && at.x < self->width + margin && at.y >= -margin &&
           at.y < self->height + margin;
}

int camera_backdrop_top(const camera *self)
{
    return self->view.kind == MW_CAMERA_LANE ? -LANE_ORIGIN_ROW : -SIDE_ORIGIN_ROW;
}
