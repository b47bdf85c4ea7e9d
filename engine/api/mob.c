// Telling a mob things: mobwright/mob.h.
#include "mobwright/mob.h"

#include "history/history.h"

mw_status mw_entity_signal(mw_world *world, mw_entity mob, const char *name, const mw_datum *value,
                           mw_entity sender)
{
    mw_command signal = {MW_COMMAND_SIGNAL, mob, sender, .name = name};
    if (value)
        signal.value = *value;
    return mw_world_command(world, &signal);
}

mw_status mw_entity_set_target(mw_world *world, mw_entity mob, mw_entity target)
{
    return mw_world_command(world, &(mw_command){MW_COMMAND_SET_TARGET, mob, .other = target});
}

mw_status mw_entity_set_team(mw_world *world, mw_entity mob, const char *team)
{
    return mw_world_command(world, &(mw_command){MW_COMMAND_SET_TEAM, mob, .name = team});
}

mw_status mw_entity_set_attribute(mw_world *world, mw_entity mob, const char *name, double base)
{
    return mw_world_command(
        world, &(mw_command){MW_COMMAND_SET_ATTRIBUTE, mob, .name = name, .amount = base});
}

mw_status mw_entity_get_attribute(const mw_world *world, mw_entity mob, const char *name,
                                  double *value)
{
    mw_body *body;
    int attribute = world ? mw_attribute_find(&world->state.attributes, name) : -1;
    mw_status status = mw_find_mob(world, mob, attribute >= 0, &body);
    if (status == MW_OK)
        *value = body->attributes[attribute];
    return status;
}

mw_status mw_entity_set_memory(mw_world *world, mw_entity mob, const char *name,
                               const mw_datum *value)
{
    mw_command set = {MW_COMMAND_SET_MEMORY, mob, .name = name};
    if (value)
        set.value = *value;
    return mw_world_command(world, &set);
}

mw_status mw_entity_get_memory(mw_world *world, mw_entity mob, const char *name, mw_datum *value)
{
    mw_body *body;
    *value = (mw_datum){.type = MW_DATUM_NIL};
    mw_status status = mw_find_mob(world, mob, mw_world_is_idle(world) && mw_is_name(name), &body);
    return status == MW_OK ? mw_script_get_memory(world->script, body, name, value) : status;
}
