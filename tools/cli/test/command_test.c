#include <errno.h>
#include <string.h>

#include "cli/options.h"
#include "cli/test/restore_check.h"
#include "cli/test/test_run.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "session/message.h"
#include "session/path.h"

enum { RESTORED_TICKS = 600 };
enum { POLL_MILLISECONDS = 100, MOST_SEEDS = 1000000000, LONGEST_TIMEOUT = 1000000 };

/// --seed and --seeds both choose a range, so the later one wins.
static bool read_seeds(const option *self, const char *value)
{
    mw_test_def *def = self->target;
    bool is_count = self->min > 0;
    def->first_seed = def->seed_count = 1;
    option number = option_number(self->name, NULL, is_count ? &def->seed_count : &def->first_seed,
                                  self->min, self->max);
    return number.read(&number, value);
}

static bool is_runnable(const char *path)
{
    file_kind kind = file_inspect(path).kind;
    if (kind == FILE_IS_MISSING) {
        message("cannot test '%s': %s", path, strerror(errno));
        return false;
    }
    if (kind == FILE_IS_FOLDER || (kind == FILE_IS_REGULAR && path_ends_with(path, ".lua")))
        return true;
    message("cannot test '%s': expected a folder, or a file that ends in .lua", path);
    return false;
}

/// Returns true once a save has held still for one look, and false at Ctrl-C, which is how watching
/// ends. While tests run, it kills the process as usual.
static bool await_save(const test_run *run)
{
    interrupt_defer();
    message("watching for a save; Ctrl-C ends");
    for (uint64_t last = 0; !interrupt_wait(POLL_MILLISECONDS);) {
        uint64_t changes = test_run_changes(run);
        if (changes != 0 && changes == last) {
            interrupt_resume();
            return true;
        }
        last = changes;
    }
    interrupt_accept();
    return false;
}

static exit_code run_tests(const test_plan *plan)
{
    bool passed, again;
    do {
        test_run run;
        passed = test_run_start(&run, plan);
        again = plan->watch && await_save(&run);
        test_run_free(&run);
    } while (again);
    return passed ? EXIT_OK : EXIT_FAILED;
}

static exit_code choose_tests(const test_plan *plan, scene_choice *restored, uint64_t ticks)
{
    if (restored->scene && (plan->watch || plan->junit || plan->json || plan->def.seed_count > 1)) {
        message("--restore goes with --seed, --set and --ticks only");
        return EXIT_WRONG_CALL;
    }
    if (restored->scene)
        return restore_check(restored, ticks);
    if (restored->param_count > 0) {
        message("--set goes with --restore; a spec gives its own parameters to sim.scene");
        return EXIT_WRONG_CALL;
    }
    for (size_t i = 0; i < plan->paths.count; i++)
        if (!is_runnable(plan->paths.items[i]))
            return EXIT_WRONG_CALL;
    return run_tests(plan);
}

exit_code command_test(char **words)
{
    test_plan plan = {.def = mw_test_def_default()};
    const char *default_path = ".";
    word_list filters = {0}, excluded_filters = {0}, tags = {0}, excluded_tags = {0};
    uint64_t timeout = (uint64_t)plan.def.time_limit;
    scene_choice restored = scene_choice_default(NULL);
    uint64_t ticks = RESTORED_TICKS;
    const option options[] = {
        option_list("--filter", "TEXT", "run the tests whose name holds this text or pattern",
                    &filters),
        option_list("--filter-out", "TEXT", "leave those out", &excluded_filters),
        option_list("--tags", "A,...", "run the tests with one of these #tags in their name",
                    &tags),
        option_list("--exclude-tags", "A,...", "leave those out", &excluded_tags),
        {"--seed", "N", "run each test once, with this seed", read_seeds, &plan.def, 0, UINT64_MAX},
        {"--seeds", "N", "run each test with the seeds from 1 to N", read_seeds, &plan.def, 1,
         MOST_SEEDS},
        option_number("--timeout", "stop a test after N seconds for one seed (default 10)",
                      &timeout, 1, LONGEST_TIMEOUT),
        option_flag("--verbose", "name the tests that pass, too", &plan.verbose),
        option_flag("--watch", "run again on every save, until Ctrl-C", &plan.watch),
        option_file("--junit", "FILE.xml", "write the results as JUnit XML", &plan.junit),
        option_text("--restore", "SCENE", "in place of specs, save and load a scene at every tick",
                    &restored.scene),
        option_number("--ticks", "with --restore, for N ticks (default 600)", &ticks, 1, INT32_MAX),
        scene_choice_set_option(&restored),
        json_option(&plan.json),
    };
    const usage call = {
        .command = "test",
        .operand_name = "PATH...",
        .operand = &default_path,
        .operands = &plan.paths,
        .about =
            "Runs behaviour tests with no window.\n\n"
            "Each PATH is a spec file, or a folder to search for *_spec.lua files; by default\n"
            "the current one.",
        .example = "tests --filter blaze --seeds 100",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    exit_code code;
    if (options_parse(&call, words, &code)) {
        if (plan.paths.count == 0)
            word_list_add(&plan.paths, default_path, strlen(default_path));
        plan.def.filters = filters.items;
        plan.def.excluded_filters = excluded_filters.items;
        plan.def.tags = tags.items;
        plan.def.excluded_tags = excluded_tags.items;
        plan.def.time_limit = (double)timeout;
        restored.seed = plan.def.seed_count ? plan.def.first_seed : restored.seed;
        code = choose_tests(&plan, &restored, ticks);
    }
    word_list *lists[] = {&plan.paths, &filters, &excluded_filters, &tags, &excluded_tags};
    for (size_t i = 0; i < COUNT_OF(lists); i++) // NOLINT(bugprone-sizeof-expression)
        word_list_free(lists[i]);
    scene_choice_free(&restored);
    return code;
}
