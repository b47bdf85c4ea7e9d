#include "sim/host_commands.h"

static mw_status set_seed(mw_world *world, mw_command *command)
{
    mw_state_set_seed(&world->state, command->integer);
    return MW_OK;
}

// The first of a call's results that is an entity younger than `last_id`, or 0.
static mw_entity find_newcomer(const mw_call *call, uint64_t last_id)
{
    for (int i = 0; i < call->result_count; i++)
        if (mw_handle_id(call->results[i].entity) > last_id)
            return call->results[i].entity;
    return 0;
}

static mw_status call_script(mw_world *world, mw_command *command)
{
    mw_call *call = command->call;
    bool sound = command->name && command->other_name;
    for (int i = 0; i < call->argument_count; i++)
        sound &= mw_datum_is_sound(&call->arguments[i]);
    mw_status status = sound ? mw_world_enter(world, true) : MW_ERR_ARG;
    if (status != MW_OK)
        return status;
    uint64_t last_id = world->state.entities.last_id;
    mw_state_swap_events(&world->state);
    status = mw_script_call(world->script, command->name, command->other_name, call);
    mw_state_swap_events(&world->state);
    if (status == MW_OK)
        command->made = find_newcomer(call, last_id);
    return mw_world_leave_done(world, status);
}

const mw_command_kind mw_command_kinds[MW_COMMAND_TYPES] = {
    [MW_COMMAND_SET_SEED] = {set_seed, .uses = MW_USES_INTEGER},
    [MW_COMMAND_SPAWN] = {mw_obey_spawn, MW_USES_NAME | MW_USES_POSE, .runs_scripts = true},
    [MW_COMMAND_SET_DRIVEN] = {mw_obey_set_driven, .uses = MW_USES_ENTITY | MW_USES_FLAG},
    [MW_COMMAND_SET_POSE] = {mw_obey_set_pose, MW_USES_ENTITY | MW_USES_POSE, .is_input = true},
    [MW_COMMAND_HURT] = {mw_obey_hurt, .uses = MW_USES_ENTITY | MW_USES_OTHER | MW_USES_NAME |
                                               MW_USES_AMOUNT | MW_USES_STRENGTH},
    [MW_COMMAND_SET_HEALTH] = {mw_obey_set_health, .uses = MW_USES_ENTITY | MW_USES_AMOUNT},
    [MW_COMMAND_REMOVE] = {mw_obey_remove, .uses = MW_USES_ENTITY},
    [MW_COMMAND_RESTORE_ENTITY] = {mw_obey_restore_entity, MW_USES_BYTES, .runs_scripts = true},
    [MW_COMMAND_FILL] = {mw_obey_fill, .uses = MW_USES_NAME | MW_USES_BOX},
    [MW_COMMAND_DEFINE_BLOCK] = {mw_obey_define_block,
                                 .uses = MW_USES_NAME | MW_USES_OTHER_NAME | MW_USES_SHAPE},
    [MW_COMMAND_SET_DOOR] = {mw_obey_set_door, .uses = MW_USES_FLAG | MW_USES_CELL},
    [MW_COMMAND_USE_CHUNKS] = {mw_obey_use_chunks, .uses = MW_USES_LAYOUT},
    [MW_COMMAND_SET_CHUNK] = {mw_obey_set_chunk, .uses = MW_USES_CELL | MW_USES_CHUNK},
    [MW_COMMAND_DROP_CHUNK] = {mw_obey_drop_chunk, .uses = MW_USES_CELL},
    [MW_COMMAND_SET_KEY] = {mw_obey_set_key, .uses = MW_USES_ENTITY | MW_USES_INTEGER},
    [MW_COMMAND_SIGNAL] = {mw_obey_signal,
                           .uses = MW_USES_ENTITY | MW_USES_OTHER | MW_USES_NAME | MW_USES_VALUE},
    [MW_COMMAND_SET_TARGET] = {mw_obey_set_target, .uses = MW_USES_ENTITY | MW_USES_OTHER},
    [MW_COMMAND_SET_TEAM] = {mw_obey_set_team, .uses = MW_USES_ENTITY | MW_USES_NAME},
    [MW_COMMAND_SET_ATTRIBUTE] = {mw_obey_set_attribute,
                                  .uses = MW_USES_ENTITY | MW_USES_NAME | MW_USES_AMOUNT},
    [MW_COMMAND_SET_MEMORY] = {mw_obey_set_memory,
                               .uses = MW_USES_ENTITY | MW_USES_NAME | MW_USES_VALUE},
    [MW_COMMAND_SET_USER_DATA] = {mw_obey_set_user_data, .uses = MW_USES_ENTITY | MW_USES_INTEGER},
    [MW_COMMAND_CALL] = {call_script, MW_USES_NAME | MW_USES_OTHER_NAME | MW_USES_CALL,
                         .runs_scripts = true},
};

mw_status mw_sim_obey(mw_world *world, mw_command *command)
{
    return mw_world_may_change(world) ? mw_command_kinds[command->type].obey(world, command)
                                      : MW_ERR_ARG;
}
