/// The classes of <ctype.h> as the C locale has them, whatever the host's locale is.
#ifndef MW_BASE_ASCII_H
#define MW_BASE_ASCII_H

#include <stdbool.h>

static inline bool mw_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool mw_is_lower(int c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool mw_is_upper(int c)
{
    return c >= 'A' && c <= 'Z';
}

static inline int mw_to_lower(int c)
{
    return mw_is_upper(c) ? c - 'A' + 'a' : c;
}

static inline int mw_to_upper(int c)
{
    return mw_is_lower(c) ? c - 'a' + 'A' : c;
}

static inline bool mw_is_letter(int c)
{
    return mw_is_lower(c) || mw_is_upper(c);
}

static inline bool mw_is_alphanumeric(int c)
{
    return mw_is_letter(c) || mw_is_digit(c);
}

static inline bool mw_is_space(int c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

#endif
