/// What Lua's own files get in place of the C library's functions that depend on the locale or the
/// processor. Only they include it.
#ifndef MW_SCRIPT_LUA_PORTABLE_H
#define MW_SCRIPT_LUA_PORTABLE_H

#include "base/ascii.h"
#include "base/decimal.h"
#include "base/maths.h"

#include <math.h>

#define isalnum(c) mw_is_alphanumeric(c)
#define isalpha(c) mw_is_letter(c)
#define iscntrl(c) ((c) < ' ' || (c) == 127)
#define isdigit(c) mw_is_digit(c)
#define isgraph(c) ((c) > ' ' && (c) < 127)
#define islower(c) mw_is_lower(c)
#define ispunct(c) (isgraph(c) && !isalnum(c))
#define isspace(c) mw_is_space(c)
#define isupper(c) mw_is_upper(c)
#define isxdigit(c) (isdigit(c) || (tolower(c) >= 'a' && tolower(c) <= 'f'))
#define tolower(c) mw_to_lower(c)
#define toupper(c) mw_to_upper(c)

#undef lua_getlocaledecpoint
#define lua_getlocaledecpoint() '.'

#undef lua_str2number
#define lua_str2number(text, end) mw_decimal_read(text, (const char **)(end))
#undef lua_strx2number // Lua then uses its own.

#undef lua_number2str
#define lua_number2str(text, size, number) \
    mw_decimal_write(text, size, LUA_NUMBER_FMT, mw_plain_nan(number))
#undef lua_number2strx
#define lua_number2strx(L, text, size, format, number) \
    mw_decimal_write(text, size, format, mw_plain_nan(number))

#undef luai_numpow
#define luai_numpow(L, x, y) ((y) == 2 ? (x) * (x) : mw_pow(x, y))

#endif
