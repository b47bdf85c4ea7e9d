#include "os/thread.h"

#include <process.h>
#include <stdlib.h>

#include "os/windows/wide.h"

struct thread {
    HANDLE handle;
    void (*run)(void *);
    void *argument;
};

// All zeros is a free lock with nobody waiting.
struct monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE news;
};

static unsigned __stdcall enter(void *argument)
{
    const thread *self = argument;
    self->run(self->argument);
    return 0;
}

thread *thread_start(void (*run)(void *argument), void *argument)
{
    thread *self = malloc(sizeof *self);
    if (!self)
        return NULL;
    *self = (thread){.run = run, .argument = argument};
    self->handle = (HANDLE)_beginthreadex(NULL, THREAD_STACK_SIZE, enter, self,
                                          STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (self->handle)
        return self;
    free(self);
    return NULL;
}

void thread_join(thread *self)
{
    WaitForSingleObject(self->handle, INFINITE);
    CloseHandle(self->handle);
    free(self);
}

monitor *monitor_new(void)
{
    return calloc(1, sizeof(monitor));
}

void monitor_free(monitor *self)
{
    free(self);
}

void monitor_lock(monitor *self)
{
    AcquireSRWLockExclusive(&self->lock);
}

void monitor_unlock(monitor *self)
{
    ReleaseSRWLockExclusive(&self->lock);
}

void monitor_wait(monitor *self)
{
    SleepConditionVariableSRW(&self->news, &self->lock, INFINITE, 0);
}

void monitor_wake(monitor *self)
{
    WakeAllConditionVariable(&self->news);
}
