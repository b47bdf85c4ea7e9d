/// All that the engine uses of a compiler beyond C11, with a plain version of each. GCC and Clang
/// get the extensions. Any other compiler gets the plain versions, as all do under MW_PLAIN_C.
#ifndef MW_BASE_COMPILER_H
#define MW_BASE_COMPILER_H

#include <stddef.h>
#include <stdint.h>

#define MW_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define MW_BIT(index) (UINT64_C(1) << (index))

#if defined __GNUC__ && !defined MW_PLAIN_C

#define MW_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define MW_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define MW_INLINE static inline __attribute__((always_inline))
#define MW_APART __attribute__((noinline)) // So that a caller which seldom needs it stays light.
#define MW_COLD __attribute__((cold, noinline))
#define MW_MAY_ALIAS __attribute__((may_alias)) // For a struct kept in memory of another type.
#if defined __MINGW32__ && !defined __clang__
#define MW_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define MW_PRINTF(text, first) __attribute__((format(printf, text, first)))
#endif

/// Starts fetching the memory some bytes past an address. Any address will do. NULL is skipped, as
/// the processor would search its page tables for it each time.
MW_INLINE void mw_prefetch(const void *address, size_t offset)
{
    if (address)
        __builtin_prefetch((const void *)((uintptr_t)address + offset)); // NOLINT(*-no-int-to-ptr)
}

/// How many bits are set.
MW_INLINE int mw_count_bits(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

/// The index of the lowest bit that is set. One must be.
MW_INLINE int mw_lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

/// The index of the highest bit that is set. One must be.
MW_INLINE int mw_highest_bit(uint64_t bits)
{
    return 63 - __builtin_clzll(bits);
}

#else

#define MW_LIKELY(condition) (!!(condition))
#define MW_UNLIKELY(condition) (!!(condition))
#define MW_INLINE static inline
#define MW_APART
#define MW_COLD
#define MW_MAY_ALIAS // The compiler must then not optimize by types: see MOBWRIGHT_PLAIN_C.
#define MW_PRINTF(text, first)

static inline void mw_prefetch(const void *address, size_t offset)
{
    (void)address;
    (void)offset;
}

// Adds neighbours up in fields of two bits, then four, then eight, and last all the bytes.
static inline int mw_count_bits(uint64_t bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(bits * UINT64_C(0x0101010101010101) >> 56);
}

static inline int mw_lowest_bit(uint64_t bits)
{
    return mw_count_bits(~bits & (bits - 1));
}

static inline int mw_highest_bit(uint64_t bits)
{
    for (int shift = 1; shift < 64; shift *= 2)
        bits |= bits >> shift;
    return mw_count_bits(bits) - 1;
}

#endif

// AddressSanitizer cannot see into pools unless it is told which blocks are free.
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#define MW_POISON(block, size) ASAN_POISON_MEMORY_REGION(block, size)
#define MW_UNPOISON(block, size) ASAN_UNPOISON_MEMORY_REGION(block, size)
#else
#define MW_POISON(block, size) ((void)0)
#define MW_UNPOISON(block, size) ((void)0)
#endif

/// Visits the index of each bit that is set in `bits` as the loop begins, lowest first.
#define MW_EACH_BIT(index, bits)                                               \
    for (uint64_t index##_rest = (bits), index;                                \
         index##_rest && ((index) = (uint64_t)mw_lowest_bit(index##_rest), 1); \
         index##_rest &= index##_rest - 1)

#endif
