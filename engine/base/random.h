/// Seeded random streams (SplitMix64).
#ifndef MW_BASE_RANDOM_H
#define MW_BASE_RANDOM_H

#include "base/vector.h"

typedef struct mw_random {
    uint64_t state;
} mw_random;

/// Scrambles a number so that near inputs give unrelated outputs.
MW_INLINE uint64_t mw_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/// One of a seed's many independent streams.
static inline mw_random mw_random_stream(uint64_t seed, uint64_t stream)
{
    return (mw_random){mw_mix(mw_mix(seed + 1) + stream)};
}

MW_INLINE uint64_t mw_random_bits(mw_random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return mw_mix(random->state);
}

/// Uniform in [0, 1).
MW_INLINE double mw_random_unit(mw_random *random)
{
    return (double)(int64_t)(mw_random_bits(random) >> 11) * 0x1p-53;
}

/// Uniform among the whole numbers from `low` to `high`, both included.
static inline int64_t mw_random_between(mw_random *random, int64_t low, int64_t high)
{
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    uint64_t bits = mw_random_bits(random);
    // The last multiple of `span` is cut short, and would favour the low numbers.
    while (span && bits - bits % span > 0 - span)
        bits = mw_random_bits(random);
    return (int64_t)((uint64_t)low + (span ? bits % span : bits));
}

/// Triangular about `middle`, reaching `half_width` to each side.
static inline double mw_random_triangle(mw_random *random, double middle, double half_width)
{
    double first = mw_random_unit(random);
    return middle + half_width * (first - mw_random_unit(random));
}

static inline mw_vec2 mw_random_heading(mw_random *random)
{
    double x = mw_random_triangle(random, 0, 1);
    return mw_heading(x, mw_random_triangle(random, 0, 1), (mw_vec2){1, 0});
}

#endif
