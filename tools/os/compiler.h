/// All that the tools use of a compiler beyond C11. Without it they only lose some warnings.
#ifndef OS_COMPILER_H
#define OS_COMPILER_H

#if !defined __GNUC__ || defined MW_PLAIN_C
#define LIKE_PRINTF(text, first)
#define NEVER_NULL
#elif defined __MINGW32__ && !defined __clang__
#define LIKE_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#define NEVER_NULL __attribute__((returns_nonnull))
#else
#define LIKE_PRINTF(text, first) __attribute__((format(printf, text, first)))
#define NEVER_NULL __attribute__((returns_nonnull))
#endif

#endif
