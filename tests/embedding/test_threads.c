// Many worlds on many threads. CI runs this under ThreadSanitizer too.
#include <mobwright/mobwright.h>
#include <pthread.h>

#include "../run_suite.h"

enum { JOBS = 8, ROUNDS = 3, TICKS = 40 };

static const char *const scenes[] = {"scenes.arena", "scenes.brawler", "scenes.village",
                                     "scenes.sidescroller"};

typedef struct job {
    int number, calls;
    mw_world *world;
    mw_status status;
} job;

static const char *count_call(void *user, mw_call *call)
{
    (void)call;
    ((job *)user)->calls++;
    return NULL;
}

static void note(job *self, mw_status status)
{
    self->status = self->status == MW_OK ? status : self->status;
}

static void begin(job *self)
{
    mw_world_def def = mw_world_def_default();
    def.seed = (uint64_t)self->number;
    def.time_limit = 10;
    note(self, mw_world_create(&def, &self->world));
    note(self, mw_world_register(self->world, "game", "count", count_call, self));
    note(self, mw_world_load(self->world, scenes[self->number % 4], NULL, 0));
}

static void *run_round(void *argument)
{
    job *self = argument;
    if (!self->world)
        begin(self);
    for (int tick = 0; tick < TICKS; tick++)
        note(self, mw_world_step(self->world));
    note(self, mw_world_reload(self->world));
    note(self, mw_world_eval(self->world, "require('game').count()", NULL));
    mw_bytes snapshot = {0};
    note(self, mw_world_snapshot(self->world, &snapshot));
    note(self, mw_world_restore(self->world, snapshot));
    return NULL;
}

START_TEST(worlds_that_move_between_threads_run_as_they_do_alone)
{
    job jobs[JOBS];
    for (int i = 0; i < JOBS; i++)
        jobs[i] = (job){.number = i};
    for (int round = 0; round < ROUNDS; round++) {
        pthread_t threads[JOBS];
        for (int i = 0; i < JOBS; i++)
            ck_assert_int_eq(pthread_create(&threads[i], NULL, run_round, &jobs[i]), 0);
        for (int i = 0; i < JOBS; i++)
            pthread_join(threads[i], NULL);
    }
    for (int i = 0; i < JOBS; i++) {
        job alone = {.number = i};
        for (int round = 0; round < ROUNDS; round++)
            run_round(&alone);
        ck_assert_msg(jobs[i].status == MW_OK, "%s", mw_world_error(jobs[i].world));
        ck_assert_int_eq(jobs[i].calls, ROUNDS);
        ck_assert_uint_eq(mw_world_hash(jobs[i].world), mw_world_hash(alone.world));
        mw_world_destroy(jobs[i].world);
        mw_world_destroy(alone.world);
    }
}
END_TEST

int main(void)
{
    TCase *all = tcase_create("worlds");
    tcase_set_timeout(all, 300);
    tcase_add_test(all, worlds_that_move_between_threads_run_as_they_do_alone);
    return run_case("threads", all);
}
