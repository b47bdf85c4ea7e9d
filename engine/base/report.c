#include "base/report.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void mw_report_reset(mw_report *report, mw_memory *memory)
{
    mw_arena_free(memory, &report->arena);
    *report = (mw_report){.memory = memory};
}

void *mw_report_allocate(mw_report *report, size_t count, size_t size)
{
    void *block = mw_arena_allocate(report->memory, &report->arena, count * size);
    report->failed |= !block;
    return block;
}

const char *mw_report_format(mw_report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = mw_report_allocate(report, size, 1);
    if (!text)
        return "";
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

const char *mw_report_join(mw_report *report, const char *first, const char *separator,
                           const char *second)
{
    return *first ? mw_report_format(report, "%s%s%s", first, separator, second) : second;
}

const char *mw_report_ticks(mw_report *report, int64_t ticks)
{
    return mw_report_format(report, "%" PRId64 " tick%s", ticks, ticks == 1 ? "" : "s");
}

void mw_append_cut(char *buffer, size_t size, const char *text)
{
    size_t used = strlen(buffer), length = mw_text_length(text, size - used - 1);
    while (length > 0 && ((unsigned char)text[length] & 0xc0) == 0x80)
        length--;
    for (size_t i = 0; i < length; i++)
        buffer[used + i] = (char)((unsigned char)text[i] < ' ' ? ' ' : text[i]);
    buffer[used + length] = '\0';
}
