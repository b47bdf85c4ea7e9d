#include "history/tape.h"

#include "base/bytes.h"
#include "base/text.h"

mw_bytes mw_tape_from(const mw_buffer *tape, size_t offset)
{
    size_t size = tape->count - offset;
    return (mw_bytes){size ? tape->items + offset : NULL, size};
}

mw_archive mw_tape_writer(mw_memory *memory, mw_buffer *tape)
{
    return (mw_archive){.mode = MW_WRITING, .memory = memory, .out = tape};
}

mw_archive mw_tape_reader(mw_bytes bytes)
{
    const uint8_t *start = bytes.size ? bytes.data : "";
    return (mw_archive){.mode = MW_READING, .in = start, .in_end = start + bytes.size};
}

mw_bytes mw_tape_rest(const mw_archive *io)
{
    return (mw_bytes){io->in, (size_t)(io->in_end - io->in)};
}

mw_bytes mw_tape_raw(mw_archive *io, mw_bytes bytes)
{
    if (mw_is_reading(io)) {
        bytes.size = mw_archive_expect(io, bytes.size <= mw_tape_rest(io).size) ? bytes.size : 0;
        bytes.data = io->in;
        io->in += bytes.size;
    } else if (bytes.size > 0 &&
               mw_archive_allocated(
                   io, MW_RESERVE(io->memory, *io->out, io->out->count + bytes.size))) {
        memcpy(io->out->items + io->out->count, bytes.data, bytes.size);
        io->out->count += bytes.size;
    }
    return bytes;
}

mw_bytes mw_tape_block(mw_archive *io, mw_bytes bytes)
{
    bytes.data = mw_archive_bytes(io, bytes.data, &bytes.size);
    return bytes;
}

const char *mw_tape_text(mw_archive *io, const char *text)
{
    text = text ? text : "";
    size_t length = mw_is_reading(io) ? mw_text_length((const char *)io->in, mw_tape_rest(io).size)
                                      : strlen(text);
    mw_bytes bytes = mw_tape_raw(io, (mw_bytes){text, length + 1});
    return bytes.size ? bytes.data : "";
}

const char *mw_tape_optional_text(mw_archive *io, const char *text)
{
    return mw_archive_bool(io, text) ? mw_tape_text(io, text) : NULL;
}

void mw_tape_datum(mw_archive *io, mw_datum *datum)
{
    unsigned type = (unsigned)datum->type;
    type = type > MW_DATUM_ENTITY ? MW_DATUM_ENTITY + 1 : type;
    datum->type = (mw_datum_type)mw_archive_int(io, (int)type, 0, MW_DATUM_ENTITY + 1);
    if (datum->type == MW_DATUM_BOOLEAN)
        datum->boolean = mw_archive_bool(io, datum->boolean);
    else if (datum->type == MW_DATUM_NUMBER)
        datum->number = mw_archive_double(io, datum->number);
    else if (datum->type == MW_DATUM_TEXT)
        datum->text = mw_tape_optional_text(io, datum->text);
    else if (datum->type == MW_DATUM_ENTITY)
        datum->entity = mw_archive_bits(io, datum->entity);
}

uint64_t mw_tape_fixed(mw_archive *io, uint64_t value, size_t size)
{
    uint8_t written[8], result[8] = {0};
    mw_store_little(written, value);
    mw_bytes bytes = mw_tape_raw(io, (mw_bytes){written, size});
    memcpy(result, bytes.data, bytes.size);
    return mw_load_little(result);
}
