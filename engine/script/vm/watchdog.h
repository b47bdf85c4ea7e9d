/// Samples a thread as it uses processor time, from a signal handler on that thread. Nothing is
/// paid between samples, where a Lua count hook would cost a fifth of every tick.
///
/// It takes one real-time signal that the process has left at its default, and no other.
#ifndef MW_SCRIPT_VM_WATCHDOG_H
#define MW_SCRIPT_VM_WATCHDOG_H

#include <stdbool.h>

typedef struct mw_watch {
    /// Runs in the signal handler. It may leave by longjmp.
    void (*sample)(struct mw_watch *watch);
    double period; ///< Seconds of processor time between samples.
} mw_watch;

/// Samples the calling thread for `watch`, and gives the one that it displaces in `*outer`. False
/// if the system has no timer or signal to spare. It seldom needs a system call.
bool mw_watchdog_enter(mw_watch *watch, mw_watch **outer);

void mw_watchdog_leave(mw_watch *outer);

#endif
