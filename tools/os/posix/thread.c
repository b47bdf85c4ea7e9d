#include "os/thread.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

struct thread {
    pthread_t handle;
    void (*run)(void *);
    void *argument;
};

struct monitor {
    pthread_mutex_t lock;
    pthread_cond_t news;
};

static void *enter(void *argument)
{
    const thread *self = argument;
    self->run(self->argument);
    return NULL;
}

thread *thread_start(void (*run)(void *argument), void *argument)
{
    thread *self = malloc(sizeof *self);
    if (!self)
        return NULL;
    *self = (thread){.run = run, .argument = argument};
    pthread_attr_t settings;
    pthread_attr_init(&settings);
    pthread_attr_setstacksize(&settings, THREAD_STACK_SIZE);
    int error = pthread_create(&self->handle, &settings, enter, self);
    pthread_attr_destroy(&settings);
    if (error == 0)
        return self;
    free(self);
    errno = error;
    return NULL;
}

void thread_join(thread *self)
{
    pthread_join(self->handle, NULL);
    free(self);
}

monitor *monitor_new(void)
{
    monitor *self = malloc(sizeof *self);
    if (self) {
        pthread_mutex_init(&self->lock, NULL);
        pthread_cond_init(&self->news, NULL);
    }
    return self;
}

void monitor_free(monitor *self)
{
    pthread_cond_destroy(&self->news);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

void monitor_lock(monitor *self)
{
    pthread_mutex_lock(&self->lock);
}

void monitor_unlock(monitor *self)
{
    pthread_mutex_unlock(&self->lock);
}

void monitor_wait(monitor *self)
{
    pthread_cond_wait(&self->news, &self->lock);
}

void monitor_wake(monitor *self)
{
    pthread_cond_broadcast(&self->news);
}
