#include "base/decimal.h"

#include "base/ascii.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/// Past this many digits, all that matters to rounding is whether any is not zero.
enum { MOST_DIGITS = 800, LARGEST_EXPONENT = 1 << 30 };

/// A number as whole digits and a power of ten, which strtod reads alike in every locale.
typedef struct numeral {
    char digits[MOST_DIGITS + 32];
    size_t count;
    long long exponent;
} numeral;

static const char *read_digits(numeral *number, const char *text, bool is_fraction)
{
    for (; mw_is_digit(*text); text++) {
        number->exponent -= is_fraction;
        if (number->count == MOST_DIGITS) {
            number->exponent++;
            if (*text != '0')
                number->digits[MOST_DIGITS - 1] = '1';
        } else if (number->count > 0 || *text != '0') {
            number->digits[number->count++] = *text;
        }
    }
    return text;
}

static const char *read_exponent(numeral *number, const char *text)
{
    if (mw_to_lower(*text) != 'e')
        return text;
    const char *digit = text + 1 + (text[1] == '-' || text[1] == '+');
    if (!mw_is_digit(*digit))
        return text;
    long long size = 0;
    for (; mw_is_digit(*digit); digit++)
        size = size < LARGEST_EXPONENT ? size * 10 + (*digit - '0') : size;
    number->exponent += text[1] == '-' ? -size : size;
    return digit;
}

static double value_of(numeral *number)
{
    char *end = number->digits + number->count;
    long long size = llabs(number->exponent) < 9999 ? llabs(number->exponent) : 9999;
    *end++ = 'e';
    *end++ = number->exponent < 0 ? '-' : '+';
    for (int unit = 1000; unit > 0; unit /= 10)
        *end++ = (char)('0' + size / unit % 10);
    *end = '\0';
    return number->count > 0 ? strtod(number->digits, NULL) : 0;
}

double mw_decimal_read(const char *text, const char **end)
{
    *end = text;
    while (mw_is_space(*text))
        text++;
    bool is_negative = *text == '-';
    text += *text == '-' || *text == '+';
    if (!mw_is_digit(text[*text == '.']))
        return 0;
    numeral number;
    number.count = 0;
    number.exponent = 0;
    text = read_digits(&number, text, false);
    if (*text == '.')
        text = read_digits(&number, text + 1, true);
    *end = read_exponent(&number, text);
    return is_negative ? -value_of(&number) : value_of(&number);
}

static bool is_point(char c)
{
    return c && !mw_is_alphanumeric(c) && c != ' ' && c != '+' && c != '-';
}

MW_PRINTF(3, 0) static int write_list(char *text, size_t size, const char *format, va_list number)
{
    (void)vsnprintf(text, size, format, number);
    // Some locales' points take several bytes.
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (!is_point(*from))
            *to++ = *from;
        else if (!is_point(from[1]))
            *to++ = '.';
    }
    *to = '\0';
    return (int)(to - text);
}

int mw_decimal_write(char *text, size_t size, const char *format, ...)
{
    va_list number;
    va_start(number, format);
    int length = write_list(text, size, format, number);
    va_end(number);
    return length;
}

mw_decimal_text mw_decimal(const char *format, ...)
{
    mw_decimal_text result;
    va_list number;
    va_start(number, format);
    write_list(result.text, sizeof result.text, format, number);
    va_end(number);
    return result;
}
