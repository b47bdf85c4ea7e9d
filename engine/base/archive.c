#include "base/archive.h"

#include "base/bytes.h"
#include "base/text.h"

enum { LONGEST_NUMBER = 10, LONGEST_TEXT = 4096 };

void mw_archive_fail(mw_archive *io, mw_status status)
{
    if (io->status == MW_OK)
        io->status = status;
    io->in = io->in_end;
}

// Where the next bytes go, or NULL.
MW_INLINE uint8_t *room_for(mw_archive *io, size_t size)
{
    if (MW_LIKELY(MW_RESERVE(io->memory, *io->out, io->out->count + size)))
        return io->out->items + io->out->count;
    mw_archive_fail(io, MW_ERR_MEMORY);
    return NULL;
}

// Seven bits a byte, lowest first, with the top bit set if more follow.
uint64_t mw_archive_long_bits(mw_archive *io, uint64_t value)
{
    if (mw_is_reading(io)) {
        value = 0;
        for (int shift = 0; shift < 64 && io->in < io->in_end; shift += 7) {
            uint8_t byte = *io->in++;
            value |= (uint64_t)(byte & 0x7f) << shift;
            if (byte < 0x80)
                return value;
        }
        mw_archive_fail(io, MW_ERR_FILE);
        return 0;
    }
    uint8_t *start = room_for(io, LONGEST_NUMBER), *next = start;
    if (!start)
        return value;
    uint64_t rest = value;
    for (; rest >= 0x80; rest >>= 7)
        *next++ = (uint8_t)(rest | 0x80);
    *next++ = (uint8_t)rest;
    io->out->count += (size_t)(next - start);
    return value;
}

// A count, and then that many of its bytes from the top. Round numbers end in zeros, which go
// unsaid.
double mw_archive_double(mw_archive *io, double value)
{
    uint64_t bits = 0;
    if (mw_is_reading(io)) {
        size_t size = mw_archive_count(io, 0, sizeof bits);
        uint8_t last[8] = {0};
        const uint8_t *bytes = io->in_end - io->in >= 8 ? io->in : memcpy(last, io->in, size);
        bits = size ? mw_load_big(bytes) & UINT64_MAX << (64 - 8 * size) : 0;
        io->in += size;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    uint8_t *next = room_for(io, 1 + sizeof bits);
    if (!next)
        return value;
    memcpy(&bits, &value, sizeof bits);
    uint8_t size = (uint8_t)(bits ? 8 - mw_lowest_bit(bits) / 8 : 0);
    next[0] = size;
    mw_store_big(next + 1, bits);
    io->out->count += 1 + (size_t)size;
    return value;
}

double mw_archive_number(mw_archive *io, double value, double limit)
{
    value = mw_archive_double(io, value);
    return !mw_is_reading(io) || mw_archive_expect(io, fabs(value) <= limit) ? value : 0;
}

mw_vec3 mw_archive_vec3(mw_archive *io, mw_vec3 value, double limit)
{
    value.x = mw_archive_number(io, value.x, limit);
    value.y = mw_archive_number(io, value.y, limit);
    value.z = mw_archive_number(io, value.z, limit);
    return value;
}

const char *mw_archive_bytes(mw_archive *io, const char *bytes, size_t *size)
{
    *size = mw_archive_count(io, *size, SIZE_MAX);
    if (mw_is_reading(io)) {
        io->in += *size;
        return (const char *)io->in - *size;
    }
    uint8_t *next = bytes && *size ? room_for(io, *size) : NULL;
    if (next) {
        memcpy(next, bytes, *size);
        io->out->count += *size;
    }
    return bytes;
}

static void write_text(mw_archive *io, const char *text)
{
    size_t length = text ? strlen(text) : 0;
    mw_archive_bytes(io, text, &length);
}

void mw_archive_chars(mw_archive *io, char *text, size_t size)
{
    if (!mw_is_reading(io)) {
        write_text(io, text);
        return;
    }
    size_t length = 0;
    const char *bytes = mw_archive_bytes(io, NULL, &length);
    if (!mw_archive_expect(io, length < size && !memchr(bytes, '\0', length)))
        length = 0;
    memcpy(text, bytes, length);
    text[length] = '\0';
}

static void remember(mw_recent_name *recent, const char *name)
{
    size_t length = strlen(name);
    if (length >= sizeof recent->bytes)
        return;
    *recent = (mw_recent_name){name, {(uint8_t)length}};
    memcpy(recent->bytes + 1, name, length);
}

// The same few names come again and again, so those seen lately are tried first.
static void write_name(mw_archive *io, const char *name)
{
    uint64_t spread = (uintptr_t)name * UINT64_C(0x9e3779b97f4a7c15) >> 40;
    mw_recent_name *recent = &io->recent[spread % MW_COUNT(io->recent)];
    if (recent->name != name) {
        if (io->marks_names)
            mw_names_mark(io->names, name);
        remember(recent, name);
        write_text(io, name);
        return;
    }
    uint8_t *next = room_for(io, sizeof recent->bytes);
    if (next) {
        memcpy(next, recent->bytes, sizeof recent->bytes);
        io->out->count += 1 + (size_t)recent->bytes[0];
    }
}

static const char *read_name(mw_archive *io)
{
    size_t length = io->in < io->in_end ? *io->in : 0;
    mw_recent_name *recent = io->recent;
    if (length < sizeof recent->bytes && length < (size_t)(io->in_end - io->in)) {
        if (length == 0) {
            io->in++;
            return NULL;
        }
        recent += (7 * length + 3 * (size_t)io->in[1] + io->in[length]) % MW_COUNT(io->recent);
        if (memcmp(recent->bytes, io->in, 1 + length) == 0) {
            io->in += 1 + length;
            return recent->name;
        }
    }
    char text[MW_MAX_NAME_LENGTH + 1];
    mw_archive_chars(io, text, sizeof text);
    if (!text[0])
        return NULL;
    const char *name = mw_names_intern(io->memory, io->names, text);
    if (mw_archive_allocated(io, name))
        remember(recent, name);
    return name;
}

const char *mw_archive_name(mw_archive *io, const char *name)
{
    if (mw_is_reading(io))
        return read_name(io);
    if (name)
        write_name(io, name);
    else
        mw_archive_bits(io, 0);
    return name;
}

const char *mw_archive_required_name(mw_archive *io, const char *name)
{
    name = mw_archive_name(io, name);
    return mw_archive_expect(io, name) ? name : "?";
}

void mw_archive_text(mw_archive *io, char **text)
{
    if (!mw_archive_bool(io, *text))
        return;
    if (!mw_is_reading(io)) {
        write_text(io, *text);
        return;
    }
    char copy[LONGEST_TEXT + 1];
    mw_archive_chars(io, copy, sizeof copy);
    mw_archive_allocated(io, mw_text_set(io->memory, text, copy));
}

size_t mw_archive_length(mw_archive *io, void *items, size_t *capacity, size_t count, size_t most,
                         size_t size)
{
    count = mw_archive_count(io, count, most);
    if (!mw_is_reading(io) || count == 0)
        return count;
    if (!mw_archive_allocated(io, count <= *capacity ||
                                      mw_array_grow(io->memory, items, capacity, count, size)))
        return 0;
    void *block;
    memcpy(&block, items, sizeof block);
    memset(block, 0, count * size);
    return count;
}
