/// A command as the bytes of an entry: its type, and the operands that its row names.
#ifndef MW_HISTORY_OPERANDS_H
#define MW_HISTORY_OPERANDS_H

#include "history/tape.h"
#include "sim/host_commands.h"

/// What a command that has been read points to, apart from the bytes that it came from.
typedef struct mw_operand_room {
    mw_block_shape shape;
    mw_block_part parts[MW_MAX_BLOCK_PARTS];
    mw_chunk_layout layout;
    mw_chunk_data chunk;
    const char *palette[MW_MAX_PALETTE];
    mw_buffer cells;
    mw_call call;
} mw_operand_room;

/// Fills `scratch` with a command, whose shape must be valid and whose chunk and arguments must
/// fit, and points `bytes` at that. False if memory ran out.
bool mw_command_encode(const mw_command *command, mw_memory *memory, mw_buffer *scratch,
                       mw_bytes *bytes);

/// Gives MW_ERR_FILE if the bytes make no sense, or MW_ERR_MEMORY.
mw_status mw_command_decode(mw_bytes bytes, mw_memory *memory, mw_operand_room *room,
                            mw_command *command);

#endif
