/// Threads, and monitors: locks under which a thread can wait for news from another.
#ifndef OS_THREAD_H
#define OS_THREAD_H

typedef struct thread thread;
typedef struct monitor monitor;

/// What Linux gives a thread by default, and so what scripts are tested with.
enum { THREAD_STACK_SIZE = 8 << 20 };

/// On failure returns NULL, and `errno` says why.
thread *thread_start(void (*run)(void *argument), void *argument);

/// Waits for a thread to end, and frees it.
void thread_join(thread *self);

/// NULL if memory ran out.
monitor *monitor_new(void);
void monitor_free(monitor *self);

void monitor_lock(monitor *self);
void monitor_unlock(monitor *self);

/// Lets go of the lock until `monitor_wake` is called, or now and then for no reason.
void monitor_wait(monitor *self);

/// Wakes every thread that waits.
void monitor_wake(monitor *self);

#endif
