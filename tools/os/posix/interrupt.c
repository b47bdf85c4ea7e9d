#include "os/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

static const int SIGNALS[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                              SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU};
enum { SIGNAL_COUNT = sizeof SIGNALS / sizeof *SIGNALS };

static struct sigaction earlier[SIGNAL_COUNT];
static int deferrals;
static atomic_int first_signal;

static void note(int number)
{
    atomic_compare_exchange_strong(&first_signal, &(int){0}, number);
}

void interrupt_defer(void)
{
    if (deferrals++ > 0)
        return;
    struct sigaction noting = {.sa_handler = note, .sa_flags = SA_RESTART};
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(SIGNALS[i], NULL, &earlier[i]);
        bool under_nohup = SIGNALS[i] == SIGHUP && earlier[i].sa_handler == SIG_IGN;
        if (!under_nohup)
            sigaction(SIGNALS[i], &noting, NULL);
    }
}

bool interrupt_wait(int milliseconds)
{
    if (milliseconds > 0 && first_signal == 0)
        nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000L}, NULL);
    return first_signal != 0;
}

void interrupt_resume(void)
{
    if (--deferrals > 0)
        return;
    if (first_signal != 0)
        fflush(stdout);
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(SIGNALS[i], &earlier[i], NULL);
    int number = atomic_exchange(&first_signal, 0);
    if (number != 0)
        raise(number);
}

void interrupt_accept(void)
{
    if (first_signal != SIGINT && first_signal != SIGTERM && first_signal != SIGHUP)
        interrupt_resume();
}
