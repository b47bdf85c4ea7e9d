#include "cli/output/json.h"
#include "cli/run/headless.h"
#include "cli/scene_choice.h"

exit_code command_run(char **words)
{
    scene_choice choice = scene_choice_default(NULL);
    headless_plan plan = {.ticks = HEADLESS_DEFAULT_TICKS};
    const option options[] = {
        option_number("--ticks", "run exactly N ticks", &plan.ticks, 0, INT64_MAX),
        scene_choice_seed_option(&choice),
        scene_choice_set_option(&choice),
        option_flag("--watch", "keep real time and reload on save, until Ctrl-C", &plan.watch),
        option_file("--trace", "FILE.csv", "write every entity and recorded value, each tick",
                    &plan.paths[HEADLESS_TRACE]),
        option_file("--plot", "FILE.svg", "draw the values that scripts record",
                    &plan.paths[HEADLESS_PLOT]),
        option_file("--screenshot", "FILE.png", "draw the last tick",
                    &plan.paths[HEADLESS_SCREENSHOT]),
        option_flag("--explain", "say at the end why each goal is or is not running",
                    &plan.report.explain),
        option_text("--mob", "NAME", "explain only the mobs with this name or id",
                    &plan.report.mob),
        option_flag("--profile", "time each phase of a tick, and each goal", &plan.report.profile),
        option_output("--save", "save the last tick, for --load", &plan.paths[HEADLESS_SAVE]),
        scene_choice_load_option(&choice),
        scene_choice_record_option(&choice),
        json_option(&plan.json),
    };
    const usage call = {
        .command = "run",
        .operand_name = "SCENE",
        .operand = &choice.scene,
        .operand_substitute = &choice.load,
        .about = "Runs a scene with no window, until it finishes or for 30 s of game time, and\n"
                 "prints its results and a hash of its last state.\n\n" SCENE_HELP,
        .example = "arena --ticks 200 --trace arena.csv",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    exit_code code;
    if (options_parse(&call, words, &code)) {
        code = scene_choice_start(&choice, plan.watch);
        if (code == EXIT_OK)
            code = headless_run(choice.game, &plan);
    }
    scene_choice_free(&choice);
    return code;
}
