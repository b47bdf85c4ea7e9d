/// Turns Ctrl-C, a request to terminate and a closed pipe into something that a loop asks about,
/// so that it can finish its files first.
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

/// From now on, those signals wait for `interrupt_wait`.
void interrupt_defer(void);

/// Waits up to a number of milliseconds, under 1,000. Returns the signal that came, or 0.
int interrupt_wait(int milliseconds);

/// Stops deferring. A signal that came, if not 0, ends the process after all, as the shell expects.
void interrupt_resume(int signal_number);

#endif
