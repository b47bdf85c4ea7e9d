/// Estimates with 95% confidence intervals. They use only arithmetic and square roots, so every
/// machine gives the same digits.
#ifndef CLI_SWEEP_STATISTICS_H
#define CLI_SWEEP_STATISTICS_H

#include <stdint.h>

/// A running mean and variance. Starts zeroed.
typedef struct moments {
    uint64_t count;
    double mean, squares; ///< `squares` sums the squared distances from the mean.
} moments;

/// What too few runs cannot give is NAN.
typedef struct estimate {
    double value, low, high;
} estimate;

void moments_add(moments *self, double value);

/// The mean, with Student's t interval.
estimate estimate_mean(const moments *sample);

/// The share of trials that were hits, with Wilson's score interval.
estimate estimate_share(uint64_t hits, uint64_t trials);

#endif
