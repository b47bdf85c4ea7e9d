#include "cli/run/headless.h"
#include "cli/scene_choice.h"
#include "player/player.h"
#include "session/message.h"

static exit_code play(scene_choice *choice)
{
    bool windowed = player_has_display();
    if (!windowed)
        message("no display to open a window on, so running '%s' headless",
                choice->load ? choice->load : choice->scene);
    choice->rewinds = windowed;
    exit_code code = scene_choice_start(choice, windowed);
    if (code != EXIT_OK)
        return code;
    if (windowed)
        return (exit_code)player_run(choice->game);
    return headless_run(choice->game, &(headless_plan){.ticks = HEADLESS_DEFAULT_TICKS});
}

exit_code command_play(char **words)
{
    scene_choice choice = scene_choice_default("arena");
    const option options[] = {
        scene_choice_seed_option(&choice),
        scene_choice_set_option(&choice),
        scene_choice_load_option(&choice),
        scene_choice_record_option(&choice),
    };
    const usage call = {
        .command = "play",
        .operand_name = "SCENE",
        .operand = &choice.scene,
        .about = "Plays a scene (by default the arena) in a window. Save a script, and the living\n"
                 "mobs change. With no display, runs the scene headless.\n\n" SCENE_HELP,
        .example = "brawler --seed 7",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    exit_code code;
    if (options_parse(&call, words, &code))
        code = play(&choice);
    scene_choice_free(&choice);
    return code;
}
