#include "history/journal.h"

#include "sim/host_commands.h"
#include "world/input.h"

// Most entries are steps with no operand, so a byte says which fields follow.
enum {
    HAS_INPUT = 1,
    HAS_TEXT = 2,
    HAS_DATA = 4,
    HAS_NUMBER = 8,
    HAS_OUTCOME = 16,
    HAS_ANSWERS = 32,
    HAS_ALL = 63,
};

static void archive_entry(mw_archive *io, mw_entry *entry)
{
    uint64_t fields = (entry->input.size ? HAS_INPUT : 0) | (entry->text ? HAS_TEXT : 0) |
                      (entry->data.size ? HAS_DATA : 0) | (entry->number ? HAS_NUMBER : 0) |
                      (entry->outcome.size ? HAS_OUTCOME : 0) |
                      (entry->answers.size ? HAS_ANSWERS : 0);
    uint64_t type = mw_archive_bits(io, entry->type);
    fields = mw_archive_bits(io, fields);
    if (!mw_archive_expect(io, type < MW_ENTRY_TYPES && fields <= HAS_ALL))
        return;
    entry->type = (mw_entry_type)type;
    entry->code = mw_archive_bits(io, entry->code);
    if (fields & HAS_INPUT)
        entry->input = mw_tape_block(io, entry->input);
    if (fields & HAS_TEXT)
        entry->text = mw_tape_text(io, entry->text);
    if (fields & HAS_DATA)
        entry->data = mw_tape_block(io, entry->data);
    if (fields & HAS_NUMBER)
        entry->number = mw_archive_bits(io, entry->number);
    if (fields & HAS_OUTCOME) {
        entry->outcome = mw_tape_block(io, entry->outcome);
        entry->error = mw_tape_text(io, entry->error);
    }
    if (fields & HAS_ANSWERS)
        entry->answers = mw_tape_block(io, entry->answers);
}

void mw_entry_put(mw_archive *io, mw_entry entry)
{
    archive_entry(io, &entry);
}

bool mw_entry_get(const mw_buffer *tape, size_t *offset, mw_entry *entry)
{
    mw_archive io = mw_tape_reader(mw_tape_from(tape, *offset));
    *entry = (mw_entry){0};
    archive_entry(&io, entry);
    if (io.status == MW_OK)
        *offset = tape->count - mw_tape_rest(&io).size;
    return io.status == MW_OK;
}

static void archive_control(mw_archive *io, mw_input *control)
{
    control->held = fabs(mw_archive_number(io, control->held, 1));
    control->peak = fabs(mw_archive_number(io, control->peak, 1));
    control->tapped = mw_archive_bool(io, control->tapped);
}

void mw_input_put(mw_archive *io, const mw_state *state)
{
    size_t start = io->out->count;
    if (mw_archive_bool(io, state->aiming))
        mw_archive_vec3(io, state->aim, MW_MAX_COORDINATE);
    for (size_t i = 0; i < state->input_count; i++) {
        mw_input control = state->inputs[i];
        if (control.held > 0 || control.peak > 0 || control.tapped) {
            mw_tape_text(io, control.name);
            archive_control(io, &control);
        }
    }
    if (io->out->count == start + 1)
        io->out->count = start;
}

bool mw_entry_has_input(const mw_entry *entry)
{
    _Static_assert(MW_COMMAND_TYPES <= 0x80, "a command's type is its first byte");
    if (entry->type != MW_ENTRY_COMMAND)
        return true;
    const uint8_t *type = entry->data.data;
    return entry->data.size > 0 && *type < MW_COMMAND_TYPES && mw_command_kinds[*type].runs_scripts;
}

bool mw_entry_names_scene(const mw_entry *entry)
{
    return (entry->type == MW_ENTRY_LOAD || entry->type == MW_ENTRY_RESTORE) && entry->text;
}

void mw_entry_apply_input(mw_world *world, const mw_entry *entry)
{
    if (!mw_entry_has_input(entry))
        return;
    mw_state *state = &world->state;
    mw_archive io = mw_tape_reader(entry->input);
    mw_input_aim(state, NULL);
    if (mw_archive_bool(&io, false)) {
        mw_vec3 aim = mw_archive_vec3(&io, state->aim, MW_MAX_COORDINATE);
        mw_input_aim(state, &aim);
    }
    for (size_t i = 0; i < state->input_count; i++) {
        state->inputs[i].held = state->inputs[i].peak = 0;
        state->inputs[i].tapped = false;
    }
    while (mw_tape_rest(&io).size > 0) {
        const char *name = mw_tape_text(&io, NULL);
        mw_input ignored = {0}, *control = &ignored;
        for (size_t i = 0; i < state->input_count; i++)
            if (strcmp(state->inputs[i].name, name) == 0)
                control = &state->inputs[i];
        archive_control(&io, control);
    }
}

void mw_params_put(mw_archive *io, const mw_param *params, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        mw_tape_text(io, params[i].name);
        mw_tape_text(io, params[i].value);
    }
}

static mw_status load(mw_world *world, const mw_entry *entry)
{
    if (!entry->text)
        return MW_ERR_ARG;
    MW_ARRAY(mw_param) params = {0};
    mw_status status = MW_OK;
    for (mw_archive io = mw_tape_reader(entry->data); io.in < io.in_end && status == MW_OK;) {
        const char *name = mw_tape_text(&io, NULL);
        if (!MW_PUSH(&world->memory, params, (mw_param){name, mw_tape_text(&io, NULL)}))
            status = MW_ERR_MEMORY;
    }
    world->state.seed = entry->number;
    if (status == MW_OK)
        status = mw_sim_load(world, entry->text, params.items, params.count);
    MW_RELEASE(&world->memory, params);
    return status;
}

mw_status mw_entry_perform(mw_world *world, const mw_entry *entry, const char **result)
{
    switch (entry->type) {
    case MW_ENTRY_LOAD:
        return load(world, entry);
    case MW_ENTRY_RELOAD:
        return mw_sim_reload(world);
    case MW_ENTRY_EVAL:
        return mw_sim_eval(world, entry->text, result);
    case MW_ENTRY_RESTORE:
        return mw_sim_restore(world, entry->data, entry->text);
    case MW_ENTRY_STEP:
        return mw_sim_step(world);
    default:
        return MW_OK;
    }
}
