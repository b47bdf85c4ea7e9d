#include "player/draw/cone.h"

#include <math.h>

enum { RAYS = 96 };

static const double OPACITY_AT_EYES = 0.5, OPACITY_AT_RANGE = 0.2;

bool cone_is_in_view(const moment *now, const actor *who)
{
    mw_cone_view cone;
    if (!who->view.shows_cone || !mw_entity_cone(now->world, who->view.entity, &cone))
        return false;
    double reach = projection_circle(now->eye->view, cone.range).x;
    return camera_sees(now->eye, camera_pixel(now->eye, cone.eyes), nearest_int(reach));
}

static SDL_Vertex corner(const moment *now, const mw_cone_view *cone, mw_vec3 at, double distance)
{
    SDL_Color colour = {cone->colour >> 16 & 255, cone->colour >> 8 & 255, cone->colour & 255, 255};
    pixel shown = camera_pixel(now->eye, at);
    return (SDL_Vertex){
        .position = {(float)shown.x, (float)shown.y},
        .color = faded(colour, mix(OPACITY_AT_EYES, OPACITY_AT_RANGE, distance / cone->range)),
    };
}

static mw_vec3 moved(mw_vec3 from, mw_vec3 way, double distance)
{
    return (mw_vec3){from.x + way.x * distance, from.y + way.y * distance,
                     from.z + way.z * distance};
}

void cone_draw(const moment *now, const actor *who)
{
    mw_cone_view cone;
    if (!mw_entity_cone(now->world, who->view.entity, &cone))
        return;
    bool upright = now->scene.camera == MW_CAMERA_SIDE;
    mw_vec3 apex = actor_position(who, now->blend), eyes = apex;
    eyes.y += cone.eyes.y - who->view.position.y;
    apex.y = upright ? eyes.y : apex.y;
    double middle = atan2(upright ? cone.gaze.y : cone.gaze.z, cone.gaze.x);

    SDL_Vertex corners[RAYS + 1] = {corner(now, &cone, apex, 0)};
    int triangles[3 * (RAYS - 1)] = {0};
    for (int i = 1; i <= RAYS; i++) {
        double angle = middle + cone.degrees * PI / 180 * ((i - 1.0) / (RAYS - 1) - 0.5);
        mw_vec3 way = {cos(angle), upright ? sin(angle) : 0, upright ? 0 : sin(angle)};
        double distance = mw_world_sight(now->world, eyes, way, cone.range);
        corners[i] = corner(now, &cone, moved(apex, way, distance), distance);
        if (i < RAYS) {
            triangles[3 * i - 2] = i;
            triangles[3 * i - 1] = i + 1;
        }
    }
    SDL_SetRenderDrawBlendMode(now->renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(now->renderer, NULL, corners, RAYS + 1, triangles, SDL_arraysize(triangles));
}
