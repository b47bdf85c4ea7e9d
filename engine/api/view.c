// Reading a world: mobwright/view.h.
#include "physics/ray.h"
#include "sim/world.h"
#include "world/cone.h"

mw_scene_view mw_world_scene(const mw_world *world)
{
    static const mw_scene none = {.title = ""};
    const mw_state *state = &world->state;
    const mw_scene *scene = mw_script_scene(world->script);
    if (!scene)
        scene = &none;
    return (mw_scene_view){
        .title = scene->title,
        .background = scene->background,
        .caption = state->caption,
        .camera = scene->camera,
        .hero = mw_entities_find(&state->entities, state->hero) ? state->hero : 0,
        .tick_rate = state->rules.tick_rate,
        .cell_size = state->rules.cell_size,
        .bounded = state->bounded,
        .bounds_min = state->bounds.min,
        .bounds_max = state->bounds.max,
    };
}

static bool shows_cone(const mw_body *body)
{
    return mw_extras_of(body)->cone.range > 0 && body->flags & MW_ALIVE;
}

static mw_entity_view view_of(const mw_state *state, const mw_body *body)
{
    const mw_kind *kind = body->kind;
    const mw_body *target = mw_body_target(&state->entities, body);
    const mw_extras *extras = mw_extras_of(body);
    mw_vec2 facing = mw_body_heading(body);
    return (mw_entity_view){
        .entity = body->handle,
        .id = mw_handle_id(body->handle),
        .name = kind->name,
        .sprite = mw_body_sprite(body),
        .label = extras->label,
        .team = body->team == MW_NO_TEAM ? NULL : state->teams.roster.names[body->team],
        .clip = extras->clip,
        .clip_tick = extras->clip_tick,
        .clip_loops = body->flags & MW_CLIP_LOOPS,
        .position = body->position,
        .velocity = body->velocity,
        .width = 2 * kind->half_width,
        .height = kind->height,
        .yaw = mw_yaw_of_heading(facing),
        .head_yaw = mw_yaw_of_heading(kind->projectile ? facing : body->head),
        .health = body->health,
        .max_health = body->attributes[MW_MAX_HEALTH],
        .opacity = body->flags & MW_HIDDEN ? 0 : extras->opacity,
        .rotation = extras->rotation,
        .death_tick = extras->death_tick,
        .target = target ? target->handle : 0,
        .projectile = kind->projectile,
        .alive = body->flags & MW_ALIVE,
        .on_ground = body->flags & MW_ON_GROUND,
        .in_fluid = body->flags & MW_IN_FLUID,
        .walking = body->flags & MW_WALKING,
        .flaming = body->flags & (MW_BURNING | MW_LIT),
        .shows_cone = shows_cone(body),
    };
}

size_t mw_world_entities(const mw_world *world, mw_entity_view *views, size_t capacity)
{
    size_t count = 0;
    MW_EACH_ENTITY (body, &world->state.entities) {
        if (count < capacity)
            views[count] = view_of(&world->state, body);
        count++;
    }
    return count;
}

mw_status mw_entity_describe(const mw_world *world, mw_entity entity, mw_entity_view *view)
{
    const mw_body *body = mw_entities_find(&world->state.entities, entity);
    if (!body)
        return MW_ERR_STALE;
    *view = view_of(&world->state, body);
    return MW_OK;
}

bool mw_entity_cone(const mw_world *world, mw_entity mob, mw_cone_view *cone)
{
    const mw_body *body = mw_entities_find(&world->state.entities, mob);
    if (!body || !shows_cone(body))
        return false;
    const mw_shown_cone *shown = &body->extras->cone;
    *cone = (mw_cone_view){mw_body_eyes(body), mw_body_gaze(&world->state.rules, body),
                           shown->degrees, shown->range, shown->colour};
    return true;
}

double mw_world_sight(const mw_world *world, mw_vec3 from, mw_vec3 direction, double range)
{
    double farthest = mw_max(mw_max(fabs(from.x), fabs(from.y)), fabs(from.z));
    if (!isfinite(mw_length_squared(from) + mw_length_squared(direction)) ||
        farthest > MW_MAX_COORDINATE || !(range > 0))
        return 0;
    return mw_ray_sight(&world->state, from, mw_normalize(direction), range);
}

size_t mw_entity_running_goals(const mw_world *world, mw_entity entity, const char **ids,
                               size_t capacity)
{
    const mw_body *mob = mw_entities_find(&world->state.entities, entity);
    size_t count = 0;
    MW_EACH_BIT (number, mob ? mw_running_goals(&world->ai, mob) : 0) {
        if (count < capacity)
            ids[count] = mw_goals_of(&world->ai, mob)->slots[number].listing->id;
        count++;
    }
    return count;
}

const mw_block_view *mw_world_block(const mw_world *world, int x, int y, int z)
{
    if (fabs((double)y) > MW_MAX_CELL_Y ||
        mw_max(fabs((double)x), fabs((double)z)) > MW_MAX_COORDINATE)
        return NULL;
    int type = mw_terrain_get(&world->state.terrain, x, y, z);
    return type == MW_AIR ? NULL : &world->state.rules.blocks[type].view;
}

bool mw_world_terrain_bounds(const mw_world *world, mw_cell_box *bounds)
{
    *bounds = world->state.terrain.bounds;
    return bounds->min[0] <= bounds->max[0];
}

uint64_t mw_world_terrain_version(const mw_world *world)
{
    return world->state.terrain.version;
}

const mw_event *mw_world_events(const mw_world *world, size_t *count)
{
    *count = world->state.events.count;
    return world->state.events.items;
}

const mw_sample *mw_world_samples(const mw_world *world, size_t *count)
{
    *count = world->state.samples.count;
    return world->state.samples.items;
}

mw_relation mw_world_relation(const mw_world *world, const char *team, const char *other)
{
    const mw_teams *teams = &world->state.teams;
    int first = team ? mw_roster_find(&teams->roster, team) : -1;
    int second = other ? mw_roster_find(&teams->roster, other) : -1;
    return first < 0 || second < 0 ? MW_NEUTRAL : mw_teams_relation(teams, first, second);
}

size_t mw_world_turns(const mw_world *world, mw_turn_view *turns, size_t capacity)
{
    return mw_timeline_peek(&world->timeline, &world->state.entities, turns, capacity);
}

int64_t mw_world_timeline_now(const mw_world *world)
{
    return world->timeline.now;
}

size_t mw_world_markers(const mw_world *world, mw_marker_view *markers, size_t capacity)
{
    for (size_t i = 0; i < world->ai.markers.count && i < capacity; i++)
        markers[i] = world->ai.markers.items[i].view;
    return world->ai.markers.count;
}
