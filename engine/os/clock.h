/// The clock that times scripts and ticks. The simulation never reads it.
#ifndef MW_OS_CLOCK_H
#define MW_OS_CLOCK_H

/// Seconds since some fixed moment. It never goes back, whatever is done to the time of day.
double mw_clock_now(void);

#endif
