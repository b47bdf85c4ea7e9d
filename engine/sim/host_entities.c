// The host's commands to entities.
#include "ai/controls.h"
#include "combat/damage.h"
#include "sim/host_commands.h"
#include "world/keys.h"

// NaN is not.
static bool is_within(mw_vec3 v, double most)
{
    return fabs(v.x) <= most && fabs(v.y) <= most && fabs(v.z) <= most;
}

static bool is_sound(const mw_pose *pose)
{
    return is_within(pose->position, MW_MAX_COORDINATE) &&
           is_within(pose->velocity, MW_LARGEST_NUMBER) && fabs(pose->yaw) <= MW_LARGEST_NUMBER;
}

static bool is_amount(double amount)
{
    return amount >= 0 && amount <= MW_LARGEST_NUMBER;
}

mw_status mw_find_mob(const mw_world *world, mw_entity entity, bool sound, mw_body **mob)
{
    if (!sound)
        return MW_ERR_ARG;
    *mob = mw_entities_find(&world->state.entities, entity);
    if (!*mob)
        return MW_ERR_STALE;
    return (*mob)->kind->projectile ? MW_ERR_ARG : MW_OK;
}

mw_status mw_obey_spawn(mw_world *world, mw_command *command)
{
    const mw_pose *pose = &command->pose;
    mw_status status = command->name && is_sound(pose) ? mw_world_enter(world, true) : MW_ERR_ARG;
    if (status != MW_OK)
        return status;
    mw_body *mob = NULL;
    const mw_kind *kind = mw_script_find_mob(world->script, command->name);
    status = kind ? mw_script_spawn(world->script, kind, pose->position, &mob) : MW_ERR_SCRIPT;
    mw_world_leave(world, status);
    if (status == MW_OK) {
        mw_controls_set_pose(&world->state, mob, pose);
        command->made = mob->handle;
    }
    return status;
}

mw_status mw_obey_set_driven(mw_world *world, mw_command *command)
{
    mw_body *mob;
    mw_status status = mw_find_mob(world, command->entity, true, &mob);
    return status == MW_OK ? mw_controls_set_driven(&world->ai, mob, command->flag) : status;
}

mw_status mw_obey_set_pose(mw_world *world, mw_command *command)
{
    mw_body *mob;
    mw_status status = mw_find_mob(world, command->entity, is_sound(&command->pose), &mob);
    if (status == MW_OK)
        mw_controls_set_pose(&world->state, mob, &command->pose);
    return status;
}

mw_status mw_obey_hurt(mw_world *world, mw_command *command)
{
    mw_body *victim;
    bool is_usual = command->strength == MW_USUAL_KNOCKBACK;
    bool sound = is_amount(command->amount) && (is_usual || is_amount(command->strength)) &&
                 (!command->name || mw_is_name(command->name));
    mw_status status = mw_find_mob(world, command->entity, sound, &victim);
    if (status != MW_OK)
        return status;
    mw_state *state = &world->state;
    const mw_body *attacker = mw_entities_find(&state->entities, command->other);
    if (command->other && !attacker)
        return MW_ERR_STALE;
    mw_hit hit = mw_hit_make(state, victim, attacker, command->amount);
    hit.knockback = is_usual ? hit.knockback : command->strength;
    if (command->name)
        status = mw_enrol_for_host(world, &state->damage_types, command->name, &hit.type);
    return status == MW_OK ? mw_state_queue_hit(state, hit) : status;
}

mw_status mw_obey_set_health(mw_world *world, mw_command *command)
{
    mw_body *mob;
    mw_status status = mw_find_mob(world, command->entity, is_amount(command->amount), &mob);
    mw_effect effect = {
        .type = MW_EFFECT_SET_HEALTH, .entity = command->entity, .amount = command->amount};
    return status == MW_OK ? mw_state_queue(&world->state, effect) : status;
}

mw_status mw_obey_remove(mw_world *world, mw_command *command)
{
    mw_body *body = mw_entities_find(&world->state.entities, command->entity);
    return body ? mw_state_dismiss(&world->state, body) : MW_ERR_STALE;
}

mw_status mw_obey_set_key(mw_world *world, mw_command *command)
{
    mw_body *body = mw_entities_find(&world->state.entities, command->entity);
    return body ? mw_body_set_key(&world->state, body, command->integer) : MW_ERR_STALE;
}

mw_status mw_obey_set_user_data(mw_world *world, mw_command *command)
{
    mw_body *body = mw_entities_find(&world->state.entities, command->entity);
    return body ? mw_body_set_user_data(&world->state, body, command->integer) : MW_ERR_STALE;
}
