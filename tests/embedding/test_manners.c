// The library as a guest in someone else's process. Each test runs with both kinds of library.
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../run_suite.h"
#include "plugin.h"

static const char *const plugins[] = {SHARED_PLUGIN, STATIC_PLUGIN};
static const char endless_loop[] = "while true do end";
static volatile sig_atomic_t signals_caught;

// Loads a plug-in, uses it and unloads it.
static mw_status visit(int plugin, const char *source)
{
    void *library = dlopen(plugins[plugin], RTLD_NOW);
    ck_assert_msg(library != NULL, "%s", dlerror());
    plugin_fn *evaluate;
    *(void **)&evaluate = dlsym(library, "plugin_evaluate");
    mw_status status = evaluate(source);
    ck_assert_int_eq(dlclose(library), 0);
    return status;
}

static void count_signal(int number)
{
    (void)number;
    signals_caught++;
}

// Takes every signal that can be taken, and says which those are.
static sigset_t take_signals(void)
{
    sigset_t taken;
    sigemptyset(&taken);
    for (int number = 1; number <= SIGRTMAX; number++)
        if (number != SIGSEGV && signal(number, count_signal) != SIG_ERR)
            sigaddset(&taken, number);
    return taken;
}

static void check_signals(const sigset_t *taken)
{
    for (int number = 1; number <= SIGRTMAX; number++)
        if (sigismember(taken, number))
            ck_assert_msg(signal(number, SIG_DFL) == count_signal, "signal %d", number);
    ck_assert_int_eq(signals_caught, 0);
}

START_TEST(stopping_a_loop_leaves_the_hosts_handlers_and_mask_alone)
{
    sigset_t taken = take_signals(), mask;
    sigemptyset(&mask);
    sigaddset(&mask, SIGUSR1);
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    ck_assert_int_eq(visit(_i, endless_loop), MW_ERR_SCRIPT);
    check_signals(&taken);
    pthread_sigmask(SIG_SETMASK, NULL, &mask);
    for (int number = 1; number <= SIGRTMAX; number++)
        ck_assert_int_eq(sigismember(&mask, number), number == SIGUSR1);
}
END_TEST

START_TEST(it_may_be_closed_and_opened_again)
{
    ck_assert_int_eq(visit(_i, "1"), MW_OK);
    ck_assert_ptr_null(dlopen(plugins[_i], RTLD_NOW | RTLD_NOLOAD));
    ck_assert_int_eq(visit(_i, endless_loop), MW_ERR_SCRIPT);
}
END_TEST

START_TEST(a_forked_child_can_stop_a_loop_too)
{
    ck_assert_int_eq(visit(_i, "1"), MW_OK);
    pid_t child = fork();
    if (child == 0)
        _exit(visit(_i, endless_loop));
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == MW_ERR_SCRIPT);
}
END_TEST

START_TEST(whatever_scripts_do_nothing_is_printed)
{
    FILE *output = tmpfile();
    fflush(NULL);
    dup2(fileno(output), STDOUT_FILENO);
    dup2(fileno(output), STDERR_FILENO);
    ck_assert_int_eq(visit(_i, "print 'hello'"), MW_OK);
    const char *const failures[] = {
        "error {}",
        "warn '@on'",
        "os.exit(1)",
        "io.write 'x'",
        "(((",
        "local function f() return 1 + f() end f()",
        "return ('x'):rep(1e12)",
    };
    for (size_t i = 0; i < sizeof failures / sizeof *failures; i++)
        ck_assert_int_eq(visit(_i, failures[i]), MW_ERR_SCRIPT);
    fflush(NULL);
    ck_assert_int_eq(lseek(STDOUT_FILENO, 0, SEEK_END), 0);
    fclose(output);
}
END_TEST

int main(void)
{
    const TTest *const tests[] = {
        stopping_a_loop_leaves_the_hosts_handlers_and_mask_alone,
        it_may_be_closed_and_opened_again,
        a_forked_child_can_stop_a_loop_too,
        whatever_scripts_do_nothing_is_printed,
    };
    TCase *all = tcase_create("plug-ins");
    tcase_set_timeout(all, 120);
    for (size_t i = 0; i < sizeof tests / sizeof(const TTest *); i++)
        tcase_add_loop_test(all, tests[i], 0, 2);
    return run_case("manners", all);
}
