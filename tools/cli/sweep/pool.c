#include "cli/sweep/pool.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "session/heap.h"
#include "session/message.h"

/// How far each thread may get ahead of a slow run. It bounds the memory, and what a kill can lose.
enum { LEAD_PER_JOB = 512 };

struct pool {
    const trial_setup *setup;
    pthread_t *threads;
    size_t thread_count;
    atomic_bool stop;

    pthread_mutex_t lock; ///< Guards the rest.
    pthread_cond_t has_room;
    uint64_t taken, begun, size; ///< Places in the shard's list of runs.
    cJSON **ring; ///< The records from `taken` to `begun`, NULL until they are ready.
    size_t ring_size;
};

static void *work(void *argument)
{
    pool *self = argument;
    const plan *grid = self->setup->plan;
    mw_world *world = NULL;
    pthread_mutex_lock(&self->lock);
    while (!self->stop && self->begun < self->size) {
        if (self->begun - self->taken == self->ring_size) {
            pthread_cond_wait(&self->has_room, &self->lock);
            continue;
        }
        uint64_t place = self->begun++;
        pthread_mutex_unlock(&self->lock);
        cJSON *record =
            trial_run(self->setup, place * grid->shard_count + grid->shard, &world, &self->stop);
        pthread_mutex_lock(&self->lock);
        self->ring[place % self->ring_size] = record;
    }
    pthread_mutex_unlock(&self->lock);
    mw_world_destroy(world);
    return NULL;
}

pool *pool_start(const trial_setup *setup, uint64_t done, size_t jobs)
{
    pool *self = heap_new(1, sizeof *self);
    self->setup = setup;
    self->threads = heap_new(jobs, sizeof *self->threads);
    self->taken = self->begun = done;
    self->size = plan_shard_size(setup->plan, setup->plan->shard);
    self->ring_size = jobs * LEAD_PER_JOB;
    self->ring = heap_new(self->ring_size, sizeof(cJSON *));
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->has_room, NULL);
    for (; self->thread_count < jobs; self->thread_count++) {
        int error = pthread_create(&self->threads[self->thread_count], NULL, work, self);
        if (error != 0) {
            message("cannot start %zu threads: %s; ask for fewer --jobs", jobs, strerror(error));
            pool_stop(self);
            return NULL;
        }
    }
    return self;
}

cJSON *pool_take(pool *self)
{
    pthread_mutex_lock(&self->lock);
    cJSON **slot = &self->ring[self->taken % self->ring_size], *record = *slot;
    if (record) {
        *slot = NULL;
        self->taken++;
        pthread_cond_broadcast(&self->has_room);
    }
    pthread_mutex_unlock(&self->lock);
    return record;
}

void pool_stop(pool *self)
{
    pthread_mutex_lock(&self->lock);
    self->stop = true;
    pthread_cond_broadcast(&self->has_room);
    pthread_mutex_unlock(&self->lock);
    for (size_t i = 0; i < self->thread_count; i++)
        pthread_join(self->threads[i], NULL);
    for (size_t i = 0; i < self->ring_size; i++)
        cJSON_Delete(self->ring[i]);
    pthread_cond_destroy(&self->has_room);
    pthread_mutex_destroy(&self->lock);
    free(self->ring);
    free(self->threads);
    free(self);
}
