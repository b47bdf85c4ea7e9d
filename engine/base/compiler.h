/// Hints to the compiler, and loops over bit sets.
#ifndef MW_BASE_COMPILER_H
#define MW_BASE_COMPILER_H

#include <stddef.h>
#include <stdint.h>

#define MW_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define MW_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define MW_INLINE static inline __attribute__((always_inline))
#define MW_APART __attribute__((noinline)) // So that a caller which seldom needs it stays light.
#define MW_COLD __attribute__((cold, noinline))
#define MW_PRINTF(text, first) __attribute__((format(printf, text, first)))
#define MW_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define MW_BIT(index) (UINT64_C(1) << (index))

/// Starts fetching the memory some bytes past an address. Any address will do, even NULL.
MW_INLINE void mw_prefetch(const void *address, size_t offset)
{
    __builtin_prefetch((const void *)((uintptr_t)address + offset)); // NOLINT(*-no-int-to-ptr)
}

/// Visits the index of each bit that is set in `bits` as the loop begins, lowest first.
#define MW_EACH_BIT(index, bits)                                                 \
    for (uint64_t index##_rest = (bits), index;                                  \
         index##_rest && ((index) = (uint64_t)__builtin_ctzll(index##_rest), 1); \
         index##_rest &= index##_rest - 1)

#endif
