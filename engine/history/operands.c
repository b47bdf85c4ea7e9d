#include "history/operands.h"

// No range is checked here that the command checks as it is obeyed.

static void archive_ints(mw_archive *io, int values[3])
{
    for (int axis = 0; axis < 3; axis++)
        values[axis] = mw_archive_int(io, values[axis], INT32_MIN, INT32_MAX);
}

static void archive_doubles(mw_archive *io, double values[3])
{
    for (int axis = 0; axis < 3; axis++)
        values[axis] = mw_archive_double(io, values[axis]);
}

static void archive_vector(mw_archive *io, mw_vec3 *vector)
{
    vector->x = mw_archive_double(io, vector->x);
    vector->y = mw_archive_double(io, vector->y);
    vector->z = mw_archive_double(io, vector->z);
}

static void archive_pose(mw_archive *io, mw_pose *pose)
{
    archive_vector(io, &pose->position);
    archive_vector(io, &pose->velocity);
    pose->yaw = mw_archive_double(io, pose->yaw);
    pose->on_ground = mw_archive_bool(io, pose->on_ground);
}

// In these four, `room` is NULL when writing.
static const mw_block_shape *archive_shape(mw_archive *io, const mw_block_shape *given,
                                           mw_operand_room *room)
{
    mw_block_shape shape = room ? (mw_block_shape){.parts = room->parts} : *given;
    shape.solid = mw_archive_bool(io, shape.solid);
    shape.opaque = mw_archive_bool(io, shape.opaque);
    shape.one_way = mw_archive_bool(io, shape.one_way);
    shape.climbable = mw_archive_bool(io, shape.climbable);
    shape.part_count = mw_archive_count(io, shape.part_count, MW_MAX_BLOCK_PARTS);
    for (size_t i = 0; i < shape.part_count; i++) {
        mw_block_part part = shape.parts[i];
        archive_doubles(io, part.min);
        archive_doubles(io, part.max);
        archive_doubles(io, part.normal);
        part.offset = mw_archive_double(io, part.offset);
        if (room)
            room->parts[i] = part;
    }
    if (room)
        room->shape = shape;
    return room ? &room->shape : given;
}

static const mw_chunk_layout *archive_layout(mw_archive *io, const mw_chunk_layout *given,
                                             mw_operand_room *room)
{
    mw_chunk_layout layout = room ? (mw_chunk_layout){0} : *given;
    archive_ints(io, layout.size);
    archive_ints(io, layout.origin);
    layout.columns = mw_archive_bool(io, layout.columns);
    if (room)
        room->layout = layout;
    return room ? &room->layout : given;
}

// Cells are runs of one block, which end with a length of zero.
static void put_cells(mw_archive *io, const uint8_t *cells, size_t count)
{
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && cells[end] == cells[start])
            end++;
        mw_archive_bits(io, end - start);
        mw_archive_bits(io, cells[start]);
    }
    mw_archive_bits(io, 0);
}

static void get_cells(mw_archive *io, mw_buffer *cells)
{
    cells->count = 0;
    for (uint64_t length; (length = mw_archive_bits(io, 0)) > 0; cells->count += (size_t)length) {
        uint64_t block = mw_archive_bits(io, 0);
        if (!mw_archive_expect(io, length <= MW_MAX_CHUNK_CELLS - cells->count &&
                                       block < MW_MAX_PALETTE) ||
            !mw_archive_allocated(io,
                                  MW_RESERVE(io->memory, *cells, cells->count + (size_t)length)))
            return;
        memset(cells->items + cells->count, (int)block, (size_t)length);
    }
}

static const mw_chunk_data *archive_chunk(mw_archive *io, const mw_chunk_data *given,
                                          mw_operand_room *room)
{
    if (!mw_archive_bool(io, given))
        return NULL;
    size_t count = mw_archive_count(io, given ? given->palette_count : 0, MW_MAX_PALETTE);
    for (size_t i = 0; i < count; i++) {
        const char *name = mw_tape_optional_text(io, given ? given->palette[i] : NULL);
        if (room)
            room->palette[i] = name;
    }
    if (given)
        put_cells(io, given->cells, given->cell_count);
    if (!room)
        return given;
    get_cells(io, &room->cells);
    room->chunk = (mw_chunk_data){room->palette, count, room->cells.items, room->cells.count};
    return &room->chunk;
}

static mw_call *archive_call(mw_archive *io, mw_call *given, mw_operand_room *room)
{
    if (room)
        room->call = (mw_call){0};
    mw_call *call = room ? &room->call : given;
    call->argument_count =
        (int)mw_archive_count(io, (size_t)call->argument_count, MW_MAX_CALL_VALUES);
    for (int i = 0; i < call->argument_count; i++)
        mw_tape_datum(io, &call->arguments[i]);
    return call;
}

static void archive_command(mw_archive *io, mw_command *command, mw_operand_room *room)
{
    uint64_t type = mw_archive_bits(io, command->type);
    if (!mw_archive_expect(io, type < MW_COMMAND_TYPES))
        return;
    command->type = (mw_command_type)type;
    unsigned uses = mw_command_kinds[type].uses;
    if (uses & MW_USES_ENTITY)
        command->entity = mw_archive_bits(io, command->entity);
    if (uses & MW_USES_OTHER)
        command->other = mw_archive_bits(io, command->other);
    if (uses & MW_USES_NAME)
        command->name = mw_tape_optional_text(io, command->name);
    if (uses & MW_USES_OTHER_NAME)
        command->other_name = mw_tape_optional_text(io, command->other_name);
    if (uses & MW_USES_FLAG)
        command->flag = mw_archive_bool(io, command->flag);
    if (uses & MW_USES_INTEGER)
        command->integer = mw_archive_bits(io, command->integer);
    if (uses & MW_USES_AMOUNT)
        command->amount = mw_archive_double(io, command->amount);
    if (uses & MW_USES_POSE)
        archive_pose(io, &command->pose);
    if (uses & MW_USES_CELL)
        archive_ints(io, command->cell);
    if (uses & MW_USES_BOX) {
        archive_ints(io, command->box.min);
        archive_ints(io, command->box.max);
    }
    if (uses & MW_USES_BYTES)
        command->bytes = mw_tape_block(io, command->bytes);
    if (uses & MW_USES_SHAPE)
        command->shape = archive_shape(io, command->shape, room);
    if (uses & MW_USES_LAYOUT)
        command->layout = archive_layout(io, command->layout, room);
    if (uses & MW_USES_CHUNK)
        command->chunk = archive_chunk(io, command->chunk, room);
    if (uses & MW_USES_STRENGTH)
        command->strength = mw_archive_double(io, command->strength);
    if (uses & MW_USES_VALUE)
        mw_tape_datum(io, &command->value);
    if (uses & MW_USES_CALL)
        command->call = archive_call(io, command->call, room);
}

bool mw_command_encode(const mw_command *command, mw_memory *memory, mw_buffer *scratch,
                       mw_bytes *bytes)
{
    scratch->count = 0;
    mw_archive io = mw_tape_writer(memory, scratch);
    mw_command copy = *command;
    archive_command(&io, &copy, NULL);
    *bytes = mw_tape_from(scratch, 0);
    return io.status == MW_OK;
}

mw_status mw_command_decode(mw_bytes bytes, mw_memory *memory, mw_operand_room *room,
                            mw_command *command)
{
    mw_archive io = mw_tape_reader(bytes);
    io.memory = memory;
    *command = (mw_command){0};
    archive_command(&io, command, room);
    mw_archive_expect(&io, mw_tape_rest(&io).size == 0);
    return io.status;
}
