// The plan: a former future, whose input is given again to code that may have changed.
//
// New code may make more or fewer entities, and then those that the host spawns get other handles.
// `successors` leads from the handles in the plan to those in the journal.
#include "history/history.h"

static mw_entity successor(const mw_history *history, mw_entity entity)
{
    return mw_integer_map_get(&history->successors, entity, entity);
}

static mw_status get_command(mw_history *history, const mw_entry *entry, mw_command *command)
{
    mw_status status = mw_command_decode(entry->data, history->memory, &history->room, command);
    command->entity = successor(history, command->entity);
    command->other = successor(history, command->other);
    command->value.entity = successor(history, command->value.entity);
    for (int i = 0; command->call && i < command->call->argument_count; i++) {
        mw_datum *argument = &command->call->arguments[i];
        argument->entity = successor(history, argument->entity);
    }
    return status;
}

// Points an entry at a copy of its answers, which lasts until the next call.
static bool translate_answers(mw_history *history, mw_entry *entry)
{
    if (history->successors.count == 0 || entry->answers.size == 0)
        return true;
    history->translated.count = 0;
    mw_archive io = mw_tape_writer(history->memory, &history->translated);
    mw_answers_translate(&io, entry->answers, &history->successors);
    entry->answers = mw_tape_from(&history->translated, 0);
    return io.status == MW_OK;
}

// Notes that the entity which an entry made, if any, is now `made`. False if memory ran out.
static bool note_successor(mw_history *history, const mw_entry *entry, mw_entity made)
{
    if (entry->type == MW_ENTRY_LOAD || entry->type == MW_ENTRY_RESTORE)
        mw_integer_map_free(&history->successors, history->memory);
    return entry->type != MW_ENTRY_COMMAND || !entry->number ||
           made == successor(history, entry->number) ||
           mw_integer_map_set(&history->successors, history->memory, entry->number, made);
}

// Appends what is left of the plan, with the journal's handles.
static void put_rest(mw_history *history, mw_archive *io)
{
    mw_buffer operands = {0};
    for (mw_entry entry; mw_entry_get(&history->plan, &history->plan_offset, &entry);) {
        mw_command command;
        if (entry.type == MW_ENTRY_COMMAND && history->successors.count > 0)
            mw_archive_allocated(
                io, get_command(history, &entry, &command) == MW_OK &&
                        mw_command_encode(&command, history->memory, &operands, &entry.data));
        mw_archive_allocated(io, translate_answers(history, &entry) &&
                                     note_successor(history, &entry, entry.number));
        mw_entry_put(io, entry);
    }
    MW_RELEASE(history->memory, operands);
}

void mw_plan_drop(mw_history *history)
{
    MW_RELEASE(history->memory, history->plan);
    mw_integer_map_free(&history->successors, history->memory);
    history->plan_offset = 0;
    history->planned = 0;
}

bool mw_plan_take_future(mw_history *history)
{
    mw_bytes future = mw_tape_from(&history->journal, history->now.offset);
    if (future.size == 0)
        return true;
    mw_buffer plan = {0};
    mw_archive io = mw_tape_writer(history->memory, &plan);
    mw_tape_raw(&io, future);
    put_rest(history, &io);
    int64_t planned = history->planned + history->played - history->now.position;
    mw_history_take_over(history);
    if (io.status != MW_OK) {
        MW_RELEASE(history->memory, plan);
        return false;
    }
    history->plan = plan;
    history->planned = planned;
    return true;
}

// One that fails now is kept, as it may work in the next try.
static mw_status follow_command(mw_history *history, mw_entry entry)
{
    mw_command command;
    mw_status status = get_command(history, &entry, &command);
    if (status != MW_OK)
        return status;
    if (!mw_command_encode(&command, history->memory, &history->operands, &entry.data))
        return MW_ERR_MEMORY;
    status = mw_history_do(history, entry, &(mw_deed){.command = &command, .is_planned = true});
    bool noted = note_successor(history, &entry, command.made ? command.made : entry.number);
    return status == MW_ERR_MEMORY || !noted ? MW_ERR_MEMORY : MW_OK;
}

mw_status mw_plan_follow(mw_history *history)
{
    mw_entry entry;
    mw_entry_get(&history->plan, &history->plan_offset, &entry);
    history->planned -= entry.type == MW_ENTRY_STEP;
    mw_entry_apply_input(history->world, &entry);
    // The reloads of a future that is being tried again brought in code that is now out of date.
    if (entry.type == MW_ENTRY_CHECK || (entry.type == MW_ENTRY_RELOAD && !history->plan_scene))
        return MW_OK;
    if (!translate_answers(history, &entry))
        return MW_ERR_MEMORY;
    if (entry.type == MW_ENTRY_COMMAND)
        return follow_command(history, entry);
    if (history->plan_scene && mw_entry_names_scene(&entry))
        entry.text = history->plan_scene;
    note_successor(history, &entry, 0);
    return mw_history_do(history, entry, &(mw_deed){.is_planned = true});
}
