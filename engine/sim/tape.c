#include "sim/tape.h"

#include <string.h>

void mw_tape_free(mw_tape *tape)
{
    MW_RELEASE(tape->memory, tape->bytes);
    tape->failed = false;
}

void mw_tape_cut(mw_tape *tape, size_t size)
{
    tape->bytes.count = size;
    tape->failed = false;
}

mw_bytes mw_tape_from(const mw_tape *tape, size_t offset)
{
    size_t size = tape->bytes.count - offset;
    return (mw_bytes){size ? tape->bytes.items + offset : NULL, size};
}

void mw_tape_put_raw(mw_tape *tape, const void *data, size_t size)
{
    if (tape->failed || size == 0)
        return;
    tape->failed = !MW_RESERVE(tape->memory, tape->bytes, tape->bytes.count + size);
    if (tape->failed)
        return;
    memcpy(tape->bytes.items + tape->bytes.count, data, size);
    tape->bytes.count += size;
}

void mw_tape_put_fixed(mw_tape *tape, uint64_t value, int size)
{
    uint8_t bytes[sizeof value];
    for (int i = 0; i < size; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
    mw_tape_put_raw(tape, bytes, (size_t)size);
}

void mw_tape_put_count(mw_tape *tape, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        mw_tape_put_fixed(tape, value | 0x80, 1);
    mw_tape_put_fixed(tape, value, 1);
}

void mw_tape_put_number(mw_tape *tape, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    mw_tape_put_fixed(tape, bits, sizeof bits);
}

void mw_tape_put_text(mw_tape *tape, const char *text)
{
    mw_tape_put_raw(tape, text, strlen(text) + 1);
}

void mw_tape_put_block(mw_tape *tape, mw_bytes block)
{
    mw_tape_put_count(tape, block.size);
    mw_tape_put_raw(tape, block.data, block.size);
}

mw_bytes mw_tape_get_raw(mw_playhead *head, uint64_t size)
{
    if (size > head->rest.size)
        *head = (mw_playhead){.failed = true};
    if (head->failed || size == 0)
        return (mw_bytes){0};
    mw_bytes taken = {head->rest.data, size};
    head->rest = (mw_bytes){(const uint8_t *)taken.data + size, head->rest.size - size};
    return taken;
}

uint64_t mw_tape_get_fixed(mw_playhead *head, int size)
{
    mw_bytes bytes = mw_tape_get_raw(head, (uint64_t)size);
    uint64_t value = 0;
    for (size_t i = 0; i < bytes.size; i++)
        value |= (uint64_t)((const uint8_t *)bytes.data)[i] << 8 * i;
    return value;
}

uint64_t mw_tape_get_count(mw_playhead *head)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint64_t byte = mw_tape_get_fixed(head, 1);
        value |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
    *head = (mw_playhead){.failed = true};
    return 0;
}

double mw_tape_get_number(mw_playhead *head)
{
    uint64_t bits = mw_tape_get_fixed(head, sizeof bits);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

const char *mw_tape_get_text(mw_playhead *head)
{
    size_t length = head->rest.size ? strnlen(head->rest.data, head->rest.size) : 0;
    const char *text = mw_tape_get_raw(head, length + 1).data;
    return text ? text : "";
}

mw_bytes mw_tape_get_block(mw_playhead *head)
{
    return mw_tape_get_raw(head, mw_tape_get_count(head));
}
