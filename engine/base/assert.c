#include "base/assert.h"

#include <stdio.h>
#include <stdlib.h>

int mw_assert_fail(const char *file, int line, const char *what)
{
#ifdef MW_CHECKS
    (void)fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
    abort();
#else
    return (void)file, (void)line, (void)what, 0;
#endif
}
