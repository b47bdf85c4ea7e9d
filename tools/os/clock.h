/// Real time, for pacing and measuring. The simulation never sees it.
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

/// Seconds since some fixed moment. Never goes back.
double clock_now(void);

/// Seconds of processor time that this thread has used, which a busy machine disturbs far less.
/// Windows counts that only in steps of 16 ms, so there it is `clock_now`.
double clock_worked(void);

#endif
