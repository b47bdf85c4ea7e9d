#include "cli/sweep/pool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "os/thread.h"
#include "session/heap.h"
#include "session/message.h"

/// How far each thread may get ahead of a slow run. It bounds the memory, and what a kill can lose.
enum { LEAD_PER_JOB = 512 };

struct pool {
    const trial_setup *setup;
    thread **threads;
    size_t thread_count;
    atomic_bool stop;

    monitor *lock;               ///< Guards the rest. Threads wait under it for room in the ring.
    uint64_t taken, begun, size; ///< Places in the shard's list of runs.
    cJSON **ring; ///< The records from `taken` to `begun`, NULL until they are ready.
    size_t ring_size;
};

static void work(void *argument)
{
    pool *self = argument;
    const plan *grid = self->setup->plan;
    mw_world *world = NULL;
    monitor_lock(self->lock);
    while (!self->stop && self->begun < self->size) {
        if (self->begun - self->taken == self->ring_size) {
            monitor_wait(self->lock);
            continue;
        }
        uint64_t place = self->begun++;
        monitor_unlock(self->lock);
        cJSON *record =
            trial_run(self->setup, place * grid->shard_count + grid->shard, &world, &self->stop);
        monitor_lock(self->lock);
        self->ring[place % self->ring_size] = record;
    }
    monitor_unlock(self->lock);
    mw_world_destroy(world);
}

pool *pool_start(const trial_setup *setup, uint64_t done, size_t jobs)
{
    pool *self = heap_new(1, sizeof *self);
    self->setup = setup;
    self->threads = heap_new(jobs, sizeof(thread *));
    self->taken = self->begun = done;
    self->size = plan_shard_size(setup->plan, setup->plan->shard);
    self->ring_size = jobs * LEAD_PER_JOB;
    self->ring = heap_new(self->ring_size, sizeof(cJSON *));
    self->lock = heap_check(monitor_new());
    for (; self->thread_count < jobs; self->thread_count++) {
        self->threads[self->thread_count] = thread_start(work, self);
        if (!self->threads[self->thread_count]) {
            message("cannot start %zu threads: %s; ask for fewer --jobs", jobs, strerror(errno));
            pool_stop(self);
            return NULL;
        }
    }
    return self;
}

cJSON *pool_take(pool *self)
{
    monitor_lock(self->lock);
    cJSON **slot = &self->ring[self->taken % self->ring_size], *record = *slot;
    if (record) {
        *slot = NULL;
        self->taken++;
        monitor_wake(self->lock);
    }
    monitor_unlock(self->lock);
    return record;
}

void pool_stop(pool *self)
{
    monitor_lock(self->lock);
    self->stop = true;
    monitor_wake(self->lock);
    monitor_unlock(self->lock);
    for (size_t i = 0; i < self->thread_count; i++)
        thread_join(self->threads[i]);
    for (size_t i = 0; i < self->ring_size; i++)
        cJSON_Delete(self->ring[i]);
    monitor_free(self->lock);
    free(self->ring);
    free(self->threads);
    free(self);
}
