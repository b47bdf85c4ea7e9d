/// Numbers as text, always with a point. The C library follows the host's locale, which may have a
/// comma.
#ifndef MW_BASE_DECIMAL_H
#define MW_BASE_DECIMAL_H

#include "base/compiler.h"

/// As strtod in the C locale, but with no hexadecimal, "inf" or "nan".
double mw_decimal_read(const char *text, const char **end);

/// As snprintf in the C locale, for a format that is one conversion of a double. Returns the length
/// of what fitted.
MW_PRINTF(3, 4) int mw_decimal_write(char *text, size_t size, const char *format, ...);

typedef struct mw_decimal_text {
    char text[32];
} mw_decimal_text;

/// The same, for an argument of a message: `mw_decimal("%g", x).text`.
MW_PRINTF(1, 2) mw_decimal_text mw_decimal(const char *format, ...);

#endif
