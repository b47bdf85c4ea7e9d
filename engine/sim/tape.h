/// Writing and reading the bytes of a history. Errors stick, so a caller checks once, at the end.
#ifndef MW_SIM_TAPE_H
#define MW_SIM_TAPE_H

#include "base/array.h"
#include "mobwright/snapshot.h"

/// Set `memory` and zero the rest.
typedef struct mw_tape {
    mw_memory *memory;
    MW_ARRAY(uint8_t) bytes;
    bool failed; ///< Memory ran out, and nothing has been written since.
} mw_tape;

void mw_tape_free(mw_tape *tape);

/// Drops all but the first `size` bytes, and any failure.
void mw_tape_cut(mw_tape *tape, size_t size);

/// The bytes from an offset on. Valid until the next write.
mw_bytes mw_tape_from(const mw_tape *tape, size_t offset);

void mw_tape_put_raw(mw_tape *tape, const void *data, size_t size);

/// The low `size` bytes of a value, the least first.
void mw_tape_put_fixed(mw_tape *tape, uint64_t value, int size);

/// Seven bits to a byte.
void mw_tape_put_count(mw_tape *tape, uint64_t value);

void mw_tape_put_number(mw_tape *tape, double value);

/// With its final zero.
void mw_tape_put_text(mw_tape *tape, const char *text);

/// After its size.
void mw_tape_put_block(mw_tape *tape, mw_bytes block);

/// After a failure every read gives zero or nothing.
typedef struct mw_playhead {
    mw_bytes rest;
    bool failed;
} mw_playhead;

mw_bytes mw_tape_get_raw(mw_playhead *head, uint64_t size);
uint64_t mw_tape_get_fixed(mw_playhead *head, int size);
uint64_t mw_tape_get_count(mw_playhead *head);
double mw_tape_get_number(mw_playhead *head);
const char *mw_tape_get_text(mw_playhead *head);
mw_bytes mw_tape_get_block(mw_playhead *head);

#endif
