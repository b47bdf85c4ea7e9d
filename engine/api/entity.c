// The host's hand on entities: mobwright/entity.h.
#include "mobwright/entity.h"

#include "history/history.h"
#include "world/cone.h"
#include "world/keys.h"

_Static_assert(sizeof(mw_transform) == 32, "the header promises this size");

mw_status mw_world_spawn(mw_world *world, const char *module, const mw_pose *pose, mw_entity *out)
{
    mw_command spawn = {MW_COMMAND_SPAWN, .name = module};
    if (pose)
        spawn.pose = *pose;
    mw_status status = pose ? mw_world_command(world, &spawn) : MW_ERR_ARG;
    if (out)
        *out = spawn.made;
    return status;
}

mw_status mw_entity_restore(mw_world *world, mw_bytes snapshot, mw_entity *out)
{
    mw_command restore = {MW_COMMAND_RESTORE_ENTITY,
                          .bytes = snapshot.data ? snapshot : (mw_bytes){0}};
    mw_status status = mw_world_command(world, &restore);
    *out = restore.made;
    return status;
}

mw_status mw_entity_set_driven(mw_world *world, mw_entity mob, bool driven)
{
    return mw_world_command(world, &(mw_command){MW_COMMAND_SET_DRIVEN, mob, .flag = driven});
}

mw_status mw_entity_set_pose(mw_world *world, mw_entity mob, const mw_pose *pose)
{
    return pose ? mw_world_command(world, &(mw_command){MW_COMMAND_SET_POSE, mob, .pose = *pose})
                : MW_ERR_ARG;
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
    return mw_entity_hit(world, mob, &(mw_blow){amount, attacker, NULL, MW_USUAL_KNOCKBACK});
}

mw_status mw_entity_hit(mw_world *world, mw_entity mob, const mw_blow *blow)
{
    if (!blow)
        return MW_ERR_ARG;
    return mw_world_command(world,
                            &(mw_command){MW_COMMAND_HURT, mob, blow->attacker, blow->type,
                                          .amount = blow->amount, .strength = blow->knockback});
}

mw_status mw_entity_set_health(mw_world *world, mw_entity mob, double health)
{
    return mw_world_command(world, &(mw_command){MW_COMMAND_SET_HEALTH, mob, .amount = health});
}

mw_status mw_entity_remove(mw_world *world, mw_entity entity)
{
    return mw_world_command(world, &(mw_command){MW_COMMAND_REMOVE, .entity = entity});
}

mw_status mw_entity_set_key(mw_world *world, mw_entity entity, uint64_t key)
{
    return mw_world_command(world, &(mw_command){MW_COMMAND_SET_KEY, entity, .integer = key});
}

uint64_t mw_entity_key(const mw_world *world, mw_entity entity)
{
    return mw_identity_of(&world->state, entity).key;
}

mw_entity mw_world_find_key(const mw_world *world, uint64_t key)
{
    const mw_body *body = mw_state_find_key(&world->state, key);
    return body ? body->handle : 0;
}

mw_status mw_entity_set_user_data(mw_world *world, mw_entity entity, uint64_t value)
{
    return mw_world_command(world,
                            &(mw_command){MW_COMMAND_SET_USER_DATA, entity, .integer = value});
}

uint64_t mw_entity_user_data(const mw_world *world, mw_entity entity)
{
    const mw_body *body = mw_entities_find(&world->state.entities, entity);
    return body ? mw_extras_of(body)->user_data
                : mw_integer_map_get(&world->state.removed_user_data, entity, 0);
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

static mw_animation animation_of(const mw_rules *rules, const mw_body *body)
{
    const mw_extras *extras = mw_extras_of(body);
    mw_vec3 gaze = mw_body_gaze(rules, body);
    return (mw_animation){
        .entity = body->handle,
        .user_data = extras->user_data,
        .clip_tick = extras->clip_tick,
        .clip = extras->clip,
        .velocity_x = (float)body->velocity.x,
        .velocity_y = (float)body->velocity.y,
        .velocity_z = (float)body->velocity.z,
        .gaze_x = (float)gaze.x,
        .gaze_y = (float)gaze.y,
        .gaze_z = (float)gaze.z,
        .clip_loops = body->flags & MW_CLIP_LOOPS,
    };
}

size_t mw_world_animations(const mw_world *world, mw_animation *animations, size_t capacity)
{
    const mw_entities *entities = &world->state.entities;
    size_t count = 0;
    MW_EACH_ENTITY (body, entities)
        if (count < capacity)
            animations[count++] = animation_of(&world->state.rules, body);
    return entities->mob_count + entities->projectile_count;
}

const char *mw_world_kind_name(const mw_world *world, int kind)
{
    return kind >= 0 && kind < world->state.kind_count ? world->state.kind_names[kind] : NULL;
}
