#include "script/vm/watchdog.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

// Signals belong to the process and timers to a thread, so this is the one file whose state does
// not hang off a world.
static int signal_number;
static pthread_key_t timer_owner;

static _Thread_local struct {
    timer_t timer;
    bool has_timer;
    volatile sig_atomic_t armed;
    mw_watch *volatile watch;
} thread __attribute__((tls_model("initial-exec")));

// The timer fires once for each arming, so at most one signal comes after the engine has returned.
static void arm(double seconds)
{
    struct itimerspec delay = {.it_value.tv_sec = (time_t)seconds};
    delay.it_value.tv_nsec = (long)((seconds - (double)delay.it_value.tv_sec) * 1e9);
    thread.armed = true;
    timer_settime(thread.timer, 0, &delay, NULL);
}

static void on_signal(int number)
{
    (void)number;
    int saved_errno = errno;
    mw_watch *watch = thread.watch;
    thread.armed = false;
    if (watch) {
        arm(watch->period);
        watch->sample(watch);
    }
    errno = saved_errno;
}

static void on_thread_exit(void *unused)
{
    (void)unused;
    if (thread.has_timer)
        timer_delete(thread.timer);
}

// A child process inherits no timers.
static void on_fork(void)
{
    thread.has_timer = false;
    thread.armed = false;
}

// The handler and the timers outlive every world, so the library that holds this code, be it ours
// or a host's plug-in, must stay mapped after dlclose.
static void stay_loaded(void)
{
    Dl_info self;
    void *library = dladdr(&signal_number, &self)
                        ? dlopen(self.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE)
                        : NULL;
    if (library)
        dlclose(library);
    else
        dlerror(); // It is in the program itself. The host should not find that message.
}

// Does nothing if there is one already.
static void take_signal(const sigset_t *avoided)
{
    // Hosts count up from SIGRTMIN, and debugging tools take SIGRTMAX.
    for (int number = SIGRTMAX - 2; number >= SIGRTMIN && !signal_number; number--) {
        struct sigaction present,
            action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_NODEFER};
        if (!sigismember(avoided, number) && sigaction(number, NULL, &present) == 0 &&
            present.sa_handler == SIG_DFL && sigaction(number, &action, NULL) == 0)
            signal_number = number;
    }
}

static void claim_signal(void)
{
    stay_loaded();
    if (pthread_key_create(&timer_owner, on_thread_exit) != 0 ||
        pthread_atfork(NULL, NULL, on_fork) != 0)
        return;
    // A signal that is blocked may be one that the host waits for, unless it blocks them all.
    sigset_t avoided;
    pthread_sigmask(SIG_BLOCK, NULL, &avoided);
    take_signal(&avoided);
    sigemptyset(&avoided);
    take_signal(&avoided);
}

static bool make_timer(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, claim_signal);
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = signal_number};
    event._sigev_un._tid = gettid();
    if (!signal_number || timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &thread.timer) != 0)
        return false;
    sigset_t ours;
    sigemptyset(&ours);
    sigaddset(&ours, signal_number);
    pthread_sigmask(SIG_UNBLOCK, &ours, NULL);
    pthread_setspecific(timer_owner, &thread);
    return thread.has_timer = true;
}

bool mw_watchdog_enter(mw_watch *watch, mw_watch **outer)
{
    if (!thread.has_timer && !make_timer())
        return false;
    *outer = thread.watch;
    thread.watch = watch;
    if (!thread.armed)
        arm(watch->period);
    return true;
}

void mw_watchdog_leave(mw_watch *outer)
{
    thread.watch = outer;
}
