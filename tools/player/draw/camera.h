/// Which rectangle of the plane is on the screen, and how it follows the action.
#ifndef PLAYER_DRAW_CAMERA_H
#define PLAYER_DRAW_CAMERA_H

#include "player/draw/cast.h"

/// A 2D view's backdrop is this high, with the world's origin on one of these rows.
enum { BACKDROP_HEIGHT = 270, LANE_ORIGIN_ROW = 160, SIDE_ORIGIN_ROW = 238 };

/// All zeros is a camera that will jump to its subject.
typedef struct camera {
    projection view;
    int left, top, width, height; ///< In whole pixels, so that the art does not shimmer.
    mw_vec3 focus;                ///< What it follows, with jumps smoothed out.
    pixel centre;
    bool placed;
} camera;

/// Moves toward the hero, or without one toward the middle of the mobs, over `seconds` of real
/// time. Set `width` and `height` first. The view keeps to the scene's bounds.
void camera_follow(camera *self, const mw_scene_view *scene, const cast *actors, double blend,
                   double seconds);

/// Where a position is drawn, counted from the view's top left.
pixel camera_pixel(const camera *self, mw_vec3 position);

/// The same for a point of a figure.
pixel camera_figure_pixel(const camera *self, mw_vec3 position);

/// Whether a pixel is in the view, or within `margin` of it.
bool camera_sees(const camera *self, pixel at, int margin);

/// The row of the plane on which a 2D view's backdrop starts.
int camera_backdrop_top(const camera *self);

#endif
