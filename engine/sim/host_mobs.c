// The host's commands to a mob's mind and make-up.
#include "ai/task.h"
#include "sim/host_commands.h"
#include "world/expiry.h"
#include "world/rosters.h"

bool mw_is_name(const char *text)
{
    return text && text[0] && strlen(text) <= MW_MAX_NAME_LENGTH;
}

bool mw_datum_is_sound(const mw_datum *value)
{
    if (value->type == MW_DATUM_NUMBER)
        return isfinite(value->number);
    if (value->type == MW_DATUM_TEXT)
        return value->text;
    return (unsigned)value->type <= MW_DATUM_ENTITY;
}

static mw_status intern(mw_state *state, const char *text, const char **name)
{
    *name = mw_names_intern(state->memory, state->names, text);
    if (*name)
        return MW_OK;
    return state->names->count < MW_MAX_NAMES ? MW_ERR_MEMORY : MW_ERR_LIMIT;
}

mw_status mw_enrol_for_host(mw_world *world, mw_roster *roster, const char *text, int *number)
{
    const char *name;
    mw_status status = intern(&world->state, text, &name);
    if (status != MW_OK)
        return status;
    mw_state_age_rosters(&world->state);
    *number = mw_state_enrol(&world->state, roster, name);
    return *number >= 0 ? MW_OK : MW_ERR_LIMIT;
}

// Finds the mob of a command that may name another entity.
static mw_status find_both(mw_world *world, const mw_command *command, bool sound, mw_body **mob)
{
    mw_status status = mw_find_mob(world, command->entity, sound, mob);
    bool is_gone = command->other && !mw_entities_find(&world->state.entities, command->other);
    return status == MW_OK && is_gone ? MW_ERR_STALE : status;
}

mw_status mw_obey_signal(mw_world *world, mw_command *command)
{
    mw_body *mob;
    bool sound = mw_is_name(command->name) && mw_datum_is_sound(&command->value);
    mw_status status = find_both(world, command, sound, &mob);
    if (status != MW_OK || !(mob->flags & MW_ALIVE) ||
        !(mob->kind->hooks[MW_ON_SIGNAL] || mw_has_tasks(&world->ai, mob)))
        return status;
    mw_effect signal = {.type = MW_EFFECT_SIGNAL, .entity = mob->handle, .other = command->other};
    status = intern(&world->state, command->name, &signal.name);
    if (status == MW_OK)
        status = mw_script_keep_value(world->script, &command->value, &signal.value);
    if (status == MW_OK)
        status = mw_state_queue(&world->state, signal);
    if (status != MW_OK)
        mw_script_drop_effect(world->script, &signal);
    return status;
}

mw_status mw_obey_set_target(mw_world *world, mw_command *command)
{
    mw_body *mob;
    mw_status status = find_both(world, command, true, &mob);
    if (status == MW_OK)
        mw_body_set_target(mob, command->other);
    return status;
}

mw_status mw_obey_set_team(mw_world *world, mw_command *command)
{
    mw_body *mob;
    const char *name = command->name;
    int team = MW_NO_TEAM;
    mw_status status = mw_find_mob(world, command->entity, !name || mw_is_name(name), &mob);
    if (status == MW_OK && name)
        status = mw_enrol_for_host(world, &world->state.teams.roster, name, &team);
    if (status == MW_OK)
        mw_body_set_team(&world->state, mob, team);
    return status;
}

mw_status mw_obey_set_attribute(mw_world *world, mw_command *command)
{
    mw_state *state = &world->state;
    mw_body *mob;
    int attribute = mw_attribute_find(&state->attributes, command->name);
    bool sound = attribute >= 0 && fabs(command->amount) <= MW_LARGEST_NUMBER;
    mw_status status = mw_find_mob(world, command->entity, sound, &mob);
    if (status != MW_OK)
        return status;
    return mw_attribute_set_base(&state->attributes, state->memory, mob, attribute,
                                 command->amount);
}

mw_status mw_obey_set_memory(mw_world *world, mw_command *command)
{
    mw_body *mob;
    mw_expiry expiry = {0};
    bool sound = mw_is_name(command->name) && mw_datum_is_sound(&command->value);
    mw_status status = mw_find_mob(world, command->entity, sound, &mob);
    if (status == MW_OK)
        status = intern(&world->state, command->name, &expiry.name);
    if (status == MW_OK)
        status = mw_script_set_memory(world->script, mob, command->name, &command->value);
    if (status == MW_OK)
        mw_expiry_cancel(&world->memory, mob, expiry);
    return status;
}
