#include "sim/journal.h"

// Most entries are steps with no operand, so a byte says which fields follow.
enum { HAS_INPUT = 1, HAS_TEXT = 2, HAS_DATA = 4, HAS_NUMBER = 8, HAS_OUTCOME = 16, HAS_ALL = 31 };

void mw_entry_put(mw_tape *tape, const mw_entry *entry)
{
    unsigned fields = (entry->input.size ? HAS_INPUT : 0) | (entry->text ? HAS_TEXT : 0) |
                      (entry->data.size ? HAS_DATA : 0) | (entry->number ? HAS_NUMBER : 0) |
                      (entry->outcome.size ? HAS_OUTCOME : 0);
    mw_tape_put_fixed(tape, entry->type, 1);
    mw_tape_put_fixed(tape, fields, 1);
    mw_tape_put_count(tape, entry->code);
    if (fields & HAS_INPUT)
        mw_tape_put_block(tape, entry->input);
    if (entry->text)
        mw_tape_put_text(tape, entry->text);
    if (fields & HAS_DATA)
        mw_tape_put_block(tape, entry->data);
    if (fields & HAS_NUMBER)
        mw_tape_put_fixed(tape, entry->number, sizeof entry->number);
    if (fields & HAS_OUTCOME) {
        mw_tape_put_block(tape, entry->outcome);
        mw_tape_put_text(tape, entry->error ? entry->error : "");
    }
}

bool mw_entry_get(mw_playhead *head, mw_entry *entry)
{
    if (head->rest.size == 0)
        return false;
    uint64_t type = mw_tape_get_fixed(head, 1), fields = mw_tape_get_fixed(head, 1);
    *entry = (mw_entry){.type = (mw_entry_type)type, .code = mw_tape_get_count(head)};
    if (fields & HAS_INPUT)
        entry->input = mw_tape_get_block(head);
    if (fields & HAS_TEXT)
        entry->text = mw_tape_get_text(head);
    if (fields & HAS_DATA)
        entry->data = mw_tape_get_block(head);
    if (fields & HAS_NUMBER)
        entry->number = mw_tape_get_fixed(head, sizeof entry->number);
    if (fields & HAS_OUTCOME) {
        entry->outcome = mw_tape_get_block(head);
        entry->error = mw_tape_get_text(head);
    }
    head->failed |= type >= MW_ENTRY_TYPES || fields > HAS_ALL;
    return !head->failed;
}

static void put_aim(mw_tape *tape, const mw_state *state)
{
    mw_tape_put_fixed(tape, state->aiming, 1);
    if (state->aiming) {
        mw_tape_put_number(tape, state->aim.x);
        mw_tape_put_number(tape, state->aim.y);
        mw_tape_put_number(tape, state->aim.z);
    }
}

void mw_input_put(mw_tape *tape, const mw_state *state)
{
    size_t start = tape->bytes.count;
    put_aim(tape, state);
    for (size_t i = 0; i < state->input_count; i++) {
        const mw_input *input = &state->inputs[i];
        if (input->held > 0 || input->peak > 0 || input->tapped) {
            mw_tape_put_text(tape, input->name);
            mw_tape_put_number(tape, input->held);
            mw_tape_put_number(tape, input->peak);
            mw_tape_put_fixed(tape, input->tapped, 1);
        }
    }
    if (tape->bytes.count == start + 1)
        tape->bytes.count = start;
}

static double get_share(mw_playhead *head)
{
    double value = mw_tape_get_number(head);
    return value >= 0 && value <= 1 ? value : 0;
}

void mw_input_apply(mw_world *world, mw_bytes input)
{
    mw_state *state = &world->state;
    mw_playhead head = {.rest = input};
    mw_world_set_aim(world, NULL);
    if (mw_tape_get_fixed(&head, 1)) {
        mw_vec3 aim;
        aim.x = mw_tape_get_number(&head);
        aim.y = mw_tape_get_number(&head);
        aim.z = mw_tape_get_number(&head);
        mw_world_set_aim(world, &aim);
    }
    for (size_t i = 0; i < state->input_count; i++) {
        state->inputs[i].held = state->inputs[i].peak = 0;
        state->inputs[i].tapped = false;
    }
    while (head.rest.size > 0) {
        const char *name = mw_tape_get_text(&head);
        mw_input ignored, *control = &ignored;
        for (size_t i = 0; i < state->input_count; i++)
            if (strcmp(state->inputs[i].name, name) == 0)
                control = &state->inputs[i];
        control->held = get_share(&head);
        control->peak = get_share(&head);
        control->tapped = mw_tape_get_fixed(&head, 1) != 0;
    }
}

void mw_params_put(mw_tape *tape, const mw_param *params, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        mw_tape_put_text(tape, params[i].name);
        mw_tape_put_text(tape, params[i].value);
    }
}

static mw_status load(mw_world *world, const mw_entry *entry)
{
    MW_ARRAY(mw_param) params = {0};
    mw_status status = MW_OK;
    for (mw_playhead head = {.rest = entry->data}; head.rest.size > 0 && status == MW_OK;) {
        const char *name = mw_tape_get_text(&head);
        if (!MW_PUSH(&world->memory, params, (mw_param){name, mw_tape_get_text(&head)}))
            status = MW_ERR_MEMORY;
    }
    world->state.seed = entry->number;
    if (status == MW_OK)
        status = mw_world_load(world, entry->text, params.items, params.count);
    MW_RELEASE(&world->memory, params);
    return status;
}

mw_status mw_entry_perform(mw_world *world, const mw_entry *entry, const char **result)
{
    switch (entry->type) {
    case MW_ENTRY_LOAD:
        return load(world, entry);
    case MW_ENTRY_RELOAD:
        return mw_world_reload(world);
    case MW_ENTRY_EVAL:
        return mw_world_eval(world, entry->text, result);
    case MW_ENTRY_RESTORE:
        return entry->text ? mw_world_restore_into(world, entry->data, entry->text)
                           : mw_world_restore(world, entry->data);
    case MW_ENTRY_STEP:
        return mw_world_step(world);
    default:
        return MW_OK;
    }
}
