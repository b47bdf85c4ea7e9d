/// One description of some data serves to write it, to read it and to hash it: each call below
/// either stores a value or fills it in.
///
/// Reading trusts nothing. After the first fault every value reads as zero, or the end of its range
/// nearest zero, so a caller may run on and look at `status` last.
#ifndef MW_BASE_ARCHIVE_H
#define MW_BASE_ARCHIVE_H

#include "base/array.h"
#include "base/names.h"
#include "base/vector.h"

typedef enum mw_archive_mode {
    MW_WRITING,
    MW_HASHING, ///< As writing, but only what tells one state from another.
    MW_READING,
} mw_archive_mode;

/// The version of the format of snapshots. docs/formats.md says what each has changed.
enum { MW_ARCHIVE_VERSION = 2 };

typedef MW_ARRAY(uint8_t) mw_buffer;

/// A short name that has been met, with its bytes as an archive has them: the length comes first.
typedef struct mw_recent_name {
    const char *name;
    uint8_t bytes[24];
} mw_recent_name;

typedef struct mw_archive {
    mw_archive_mode mode;
    /// Of the format. An old one is read, and is also hashed, to check an old recording.
    int version;
    mw_status status; ///< MW_ERR_FILE if what was read makes no sense, or MW_ERR_MEMORY.
    mw_memory *memory;
    mw_names *names;
    bool marks_names; ///< Each name that is written is spared from the next sweep.
    mw_buffer *out;
    const uint8_t *in, *in_end;
    mw_recent_name recent[64];
} mw_archive;

MW_INLINE bool mw_is_reading(const mw_archive *io)
{
    return io->mode == MW_READING;
}

/// Notes a fault, unless there has been one.
void mw_archive_fail(mw_archive *io, mw_status status);

/// Notes that the data makes no sense unless a condition holds. Returns whether all is well.
MW_INLINE bool mw_archive_expect(mw_archive *io, bool condition)
{
    if (MW_UNLIKELY(!condition))
        mw_archive_fail(io, MW_ERR_FILE);
    return io->status == MW_OK;
}

/// Notes a failed allocation. Returns whether all is well.
MW_INLINE bool mw_archive_allocated(mw_archive *io, bool worked)
{
    if (!worked)
        mw_archive_fail(io, MW_ERR_MEMORY);
    return worked && io->status == MW_OK;
}

// These take the value to write, and return it or the one that was read.

uint64_t mw_archive_long_bits(mw_archive *io, uint64_t value);

MW_INLINE uint64_t mw_archive_bits(mw_archive *io, uint64_t value)
{
    // Most values take one byte.
    if (mw_is_reading(io)) {
        if (io->in < io->in_end && *io->in < 0x80)
            return *io->in++;
    } else if (value < 0x80 && io->out->count < io->out->capacity) {
        return io->out->items[io->out->count++] = (uint8_t)value;
    }
    return mw_archive_long_bits(io, value);
}

/// The sign goes in the lowest bit, so that small numbers of either sign are short.
MW_INLINE int64_t mw_archive_integer(mw_archive *io, int64_t value, int64_t min, int64_t max)
{
    uint64_t bits = mw_archive_bits(io, (uint64_t)value << 1 ^ (value < 0 ? UINT64_MAX : 0));
    value = (int64_t)(bits >> 1 ^ (0 - (bits & 1)));
    if (!mw_is_reading(io) || mw_archive_expect(io, value >= min && value <= max))
        return value;
    return min > 0 ? min : max < 0 ? max : 0;
}

MW_INLINE int mw_archive_int(mw_archive *io, int value, int min, int max)
{
    return (int)mw_archive_integer(io, value, min, max);
}

MW_INLINE bool mw_archive_bool(mw_archive *io, bool value)
{
    uint64_t bits = mw_archive_bits(io, value ? 2 : 0); // As the integer 1 or 0.
    return bits != 0 && (bits == 2 || mw_archive_expect(io, false));
}

/// How many items follow. Each takes a byte at least, so a false count is found at once.
MW_INLINE size_t mw_archive_count(mw_archive *io, size_t count, size_t most)
{
    uint64_t stored = mw_archive_bits(io, count);
    if (!mw_is_reading(io))
        return count;
    bool fits = stored <= most && stored <= (size_t)(io->in_end - io->in);
    return mw_archive_expect(io, fits) ? (size_t)stored : 0;
}

/// Any double at all.
double mw_archive_double(mw_archive *io, double value);

/// A number no farther from zero than `limit`.
double mw_archive_number(mw_archive *io, double value, double limit);

/// The limit for a number with no tighter one: its fourth power is still finite.
#define MW_ANY_SIZE 1e30

mw_vec3 mw_archive_vec3(mw_archive *io, mw_vec3 value, double limit);

/// What is read points into the input.
const char *mw_archive_bytes(mw_archive *io, const char *bytes, size_t *size);

/// Text that fits in `size` bytes with its terminator.
void mw_archive_chars(mw_archive *io, char *text, size_t size);

/// An interned name, or NULL.
const char *mw_archive_name(mw_archive *io, const char *name);

/// The same, but never NULL.
const char *mw_archive_required_name(mw_archive *io, const char *name);

/// Text from mw_text_set, or NULL.
void mw_archive_text(mw_archive *io, char **text);

/// Reads or writes an array's count. When reading, makes room and zeroes the items.
#define MW_ARCHIVE_LENGTH(io, array, most)                                                         \
    ((array).count = mw_archive_length(io, &(array).items, &(array).capacity, (array).count, most, \
                                       MW_ITEM_SIZE(array)))

size_t mw_archive_length(mw_archive *io, void *items, size_t *capacity, size_t count, size_t most,
                         size_t size);

#endif
