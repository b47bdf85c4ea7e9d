/// What the code takes for granted. A build with MOBWRIGHT_CHECKS tests it, and aborts if it is
/// false. That is for our own bugs: bad input is never met with an assert.
#ifndef MW_BASE_ASSERT_H
#define MW_BASE_ASSERT_H

#ifdef MW_CHECKS
enum { MW_CHECKING = 1 };
#else
enum { MW_CHECKING = 0 };
#endif

#define MW_ASSERT(condition) \
    ((void)(!MW_CHECKING || (condition) || mw_assert_fail(__FILE__, __LINE__, #condition)))

/// Says what is wrong on the standard error stream, and aborts.
int mw_assert_fail(const char *file, int line, const char *what);

#endif
