/// Real time, for pacing and measuring. The simulation never sees it.
#ifndef SESSION_CLOCK_H
#define SESSION_CLOCK_H

/// Seconds since some fixed moment. Never goes back.
double clock_now(void);

/// Seconds of processor time that this thread has used, which a busy machine disturbs far less.
double clock_worked(void);

#endif
