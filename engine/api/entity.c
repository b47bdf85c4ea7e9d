// The host's hand on entities: mobwright/entity.h.
#include "mobwright/entity.h"

#include "ai/controls.h"
#include "combat/damage.h"

#include "sim/world.h"

_Static_assert(sizeof(mw_transform) == 32, "the header promises this size");

// NaN is not.
static bool is_within(mw_vec3 v, double most)
{
    return fabs(v.x) <= most && fabs(v.y) <= most && fabs(v.z) <= most;
}

static bool is_sound(const mw_pose *pose)
{
    return pose && is_within(pose->position, MW_MAX_COORDINATE) &&
           is_within(pose->velocity, MW_LARGEST_NUMBER) && fabs(pose->yaw) <= MW_LARGEST_NUMBER;
}

static bool is_amount(double amount)
{
    return amount >= 0 && amount <= MW_LARGEST_NUMBER;
}

// Finds a mob for a call whose other arguments are `sound` or not.
static mw_status find_mob(mw_world *world, mw_entity entity, bool sound, mw_body **mob)
{
    if (!sound || !mw_world_may_change(world))
        return MW_ERR_ARG;
    *mob = mw_entities_find(&world->state.entities, entity);
    if (!*mob)
        return MW_ERR_STALE;
    return (*mob)->kind->projectile ? MW_ERR_ARG : MW_OK;
}

mw_status mw_world_spawn(mw_world *world, const char *module, const mw_pose *pose, mw_entity *out)
{
    mw_body *mob = NULL;
    mw_status status = module && is_sound(pose) ? mw_world_enter(world, true) : MW_ERR_ARG;
    if (status == MW_OK) {
        const mw_kind *kind = mw_script_find_mob(world->script, module);
        status = kind ? mw_script_spawn(world->script, kind, pose->position, &mob) : MW_ERR_SCRIPT;
        mw_world_leave(world, status);
    }
    if (status == MW_OK)
        mw_controls_set_pose(&world->state, mob, pose);
    if (out)
        *out = status == MW_OK ? mob->handle : 0;
    return status;
}

mw_status mw_entity_set_driven(mw_world *world, mw_entity mob, bool driven)
{
    mw_body *body;
    mw_status status = find_mob(world, mob, true, &body);
    return status == MW_OK ? mw_controls_set_driven(&world->ai, body, driven) : status;
}

mw_status mw_entity_set_pose(mw_world *world, mw_entity mob, const mw_pose *pose)
{
    mw_body *body;
    mw_status status = find_mob(world, mob, is_sound(pose), &body);
    if (status == MW_OK)
        mw_controls_set_pose(&world->state, body, pose);
    return status;
}

mw_status mw_entity_get_pose(const mw_world *world, mw_entity entity, mw_pose *pose)
{
    mw_entity_view view;
    mw_status status = world && pose ? mw_entity_describe(world, entity, &view) : MW_ERR_ARG;
    if (status == MW_OK)
        *pose = (mw_pose){view.position, view.velocity, view.yaw, view.on_ground};
    return status;
}

mw_status mw_entity_hurt(mw_world *world, mw_entity mob, double amount, mw_entity attacker)
{
    mw_body *victim;
    mw_status status = find_mob(world, mob, is_amount(amount), &victim);
    if (status != MW_OK)
        return status;
    mw_state *state = &world->state;
    const mw_body *source = mw_entities_find(&state->entities, attacker);
    if (attacker && !source)
        return MW_ERR_STALE;
    return mw_state_queue_hit(state, mw_hit_make(state, victim, source, amount));
}

mw_status mw_entity_set_health(mw_world *world, mw_entity mob, double health)
{
    mw_body *body;
    mw_status status = find_mob(world, mob, is_amount(health), &body);
    mw_effect effect = {.type = MW_EFFECT_SET_HEALTH, .entity = mob, .amount = health};
    return status == MW_OK ? mw_state_queue(&world->state, effect) : status;
}

mw_status mw_entity_remove(mw_world *world, mw_entity entity)
{
    if (!mw_world_may_change(world))
        return MW_ERR_ARG;
    mw_body *body = mw_entities_find(&world->state.entities, entity);
    return body ? mw_state_dismiss(&world->state, body) : MW_ERR_STALE;
}

static uint16_t transform_flags(const mw_body *body)
{
    return (uint16_t)((body->flags & MW_ALIVE ? MW_TRANSFORM_ALIVE : 0) |
                      (body->kind->projectile ? MW_TRANSFORM_PROJECTILE : 0) |
                      (body->flags & MW_ON_GROUND ? MW_TRANSFORM_ON_GROUND : 0) |
                      (body->flags & MW_WALKING ? MW_TRANSFORM_WALKING : 0) |
                      (body->flags & (MW_BURNING | MW_LIT) ? MW_TRANSFORM_FLAMING : 0) |
                      (body->flags & MW_DRIVEN ? MW_TRANSFORM_DRIVEN : 0) |
                      (body->flags & MW_FROZEN ? MW_TRANSFORM_FROZEN : 0));
}

static mw_transform transform_of(const mw_body *body, mw_vec3 origin)
{
    mw_vec3 at = mw_subtract(body->position, origin);
    mw_vec2 facing = mw_body_heading(body);
    return (mw_transform){
        .entity = body->handle,
        .x = (float)at.x,
        .y = (float)at.y,
        .z = (float)at.z,
        .facing_x = (float)facing.x,
        .facing_z = (float)facing.z,
        .kind = (uint16_t)mw_handle_kind(body->handle),
        .flags = transform_flags(body),
    };
}

size_t mw_world_transforms(const mw_world *world, const mw_vec3 *origin, mw_transform *transforms,
                           size_t capacity)
{
    const mw_entities *entities = &world->state.entities;
    size_t count = 0;
    MW_EACH_ENTITY (body, entities)
        if (count < capacity)
            transforms[count++] = transform_of(body, origin ? *origin : (mw_vec3){0, 0, 0});
    return entities->mob_count + entities->projectile_count;
}

const char *mw_world_kind_name(const mw_world *world, int kind)
{
    return kind >= 0 && kind < world->state.kind_count ? world->state.kind_names[kind] : NULL;
}
