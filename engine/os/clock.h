/// The clock that times scripts and ticks. The simulation never reads it.
#ifndef MW_OS_CLOCK_H
#define MW_OS_CLOCK_H

/// Seconds since some fixed moment. It never goes back, whatever is done to the time of day.
double mw_clock_now(void);

/// Seconds of processor time that the calling thread has used. It is slower to read, and on Windows
/// moves in steps of some 16 ms. The web has no such clock, and gives mw_clock_now.
double mw_clock_processor(void);

#endif
