/// What a history's formats add to base/archive.h. What is read points into the input.
#ifndef MW_HISTORY_TAPE_H
#define MW_HISTORY_TAPE_H

#include "base/archive.h"
#include "mobwright/function.h"
#include "mobwright/snapshot.h"

/// The bytes from an offset on. Valid until the buffer next grows.
mw_bytes mw_tape_from(const mw_buffer *tape, size_t offset);

/// Appends to a buffer.
mw_archive mw_tape_writer(mw_memory *memory, mw_buffer *tape);

mw_archive mw_tape_reader(mw_bytes bytes);

/// What is yet to be read.
mw_bytes mw_tape_rest(const mw_archive *io);

/// Bytes of a size that both sides know. If there are too few to read, gives none.
mw_bytes mw_tape_raw(mw_archive *io, mw_bytes bytes);

/// Bytes after their count.
mw_bytes mw_tape_block(mw_archive *io, mw_bytes bytes);

/// Text with its final zero. Never gives NULL.
const char *mw_tape_text(mw_archive *io, const char *text);

/// The same, after a flag that says whether there is any: NULL stays NULL.
const char *mw_tape_optional_text(mw_archive *io, const char *text);

/// Its type and its value. An unknown type stays unknown.
void mw_tape_datum(mw_archive *io, mw_datum *datum);

/// The low `size` bytes of a value, the least first.
uint64_t mw_tape_fixed(mw_archive *io, uint64_t value, size_t size);

#endif
