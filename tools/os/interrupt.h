/// Turns what would end the process, such as Ctrl-C, a closed terminal or a closed pipe, into
/// something that a loop asks about, so that it can finish its files first. For the main thread.
#ifndef OS_INTERRUPT_H
#define OS_INTERRUPT_H

#include <stdbool.h>

/// From now on an interruption is only noted. Calls nest: each needs one of the last two below.
void interrupt_defer(void);

/// Whether an interruption has come, after waiting for one up to some milliseconds, under 1,000.
bool interrupt_wait(int milliseconds);

/// Ends one deferral. After the last, an interruption that came ends the process as it would have
/// at first, so that the shell learns of it.
void interrupt_resume(void);

/// The same, for a command that runs until it is asked to stop. Ctrl-C, a request to terminate or
/// a closed terminal is then its ordinary end, and stays deferred for good.
void interrupt_accept(void);

#endif
