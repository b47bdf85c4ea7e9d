#include "cli/interrupt.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>

static sigset_t deferred_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGPIPE);
    return signals;
}

void interrupt_defer(void)
{
    sigset_t signals = deferred_signals();
    sigprocmask(SIG_BLOCK, &signals, NULL);
}

int interrupt_wait(int milliseconds)
{
    sigset_t signals = deferred_signals();
    struct timespec limit = {.tv_nsec = milliseconds * 1000000L};
    int signal_number = sigtimedwait(&signals, NULL, &limit);
    return signal_number > 0 ? signal_number : 0;
}

void interrupt_resume(int signal_number)
{
    fflush(stdout);
    sigset_t signals = deferred_signals();
    sigprocmask(SIG_UNBLOCK, &signals, NULL);
    raise(signal_number);
}
