#include "player/input/controls.h"
#include "suite.h"

static mw_world *world;
static controls bound;

static void set_up(void)
{
    world = open_studio();
    controls_bind(&bound, world);
}

static void tear_down(void)
{
    controls_free(&bound);
    mw_world_destroy(world);
}

static bool key(SDL_Scancode code, bool down)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down}};
    event.key.keysym.scancode = code;
    return controls_handle(&bound, world, &event);
}

static void tilt(Uint8 axis, Sint16 value)
{
    SDL_Event event = {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = axis, .value = value}};
    ck_assert(controls_handle(&bound, world, &event));
}

/// How far a control is held in the next tick.
static double next_tick(const char *control)
{
    ck_assert_int_eq(mw_world_step(world), MW_OK);
    char source[64];
    SDL_snprintf(source, sizeof source, "return world:input '%s'", control);
    return SDL_atof(run_lua(world, source));
}

START_TEST(a_control_is_held_until_all_its_keys_are_up)
{
    ck_assert(key(SDL_SCANCODE_W, true));
    ck_assert(key(SDL_SCANCODE_LSHIFT, true));
    key(SDL_SCANCODE_W, false);
    next_tick("go");
    ck_assert_double_eq(next_tick("go"), 1);
    key(SDL_SCANCODE_LSHIFT, false);
    ck_assert_double_eq(next_tick("go"), 0);
    ck_assert(!key(SDL_SCANCODE_P, true));
}
END_TEST

START_TEST(a_stick_has_a_dead_zone_and_two_halves)
{
    const struct {
        Sint16 tilt;
        double value;
    } cases[] = {{-8000, 0}, {-20480, 0.5}, {-32768, 1}, {32767, 0}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        tilt(SDL_CONTROLLER_AXIS_LEFTY, cases[i].tilt);
        ck_assert_double_eq_tol(next_tick("go"), cases[i].value, 0.001);
    }
}
END_TEST

START_TEST(buttons_of_the_mouse_and_the_controller_count)
{
    const SDL_Event presses[] = {
        {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .state = 1}},
        {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                     .button = SDL_CONTROLLER_BUTTON_A,
                     .state = 1}},
    };
    ck_assert(controls_handle(&bound, world, &presses[_i]));
    ck_assert_double_eq(next_tick("fire"), 1);
    controls_release(&bound, world);
    ck_assert_double_eq(next_tick("fire"), 0);
}
END_TEST

START_TEST(a_key_stays_held_across_a_restart)
{
    key(SDL_SCANCODE_W, true);
    ck_assert_int_eq(mw_world_load(world, "studio", NULL, 0), MW_OK);
    controls_bind(&bound, world);
    ck_assert_double_eq(next_tick("go"), 1);
}
END_TEST

START_TEST(an_unknown_binding_is_named_and_the_rest_work)
{
    ck_assert_ptr_nonnull(
        SDL_strstr(bound.problem, "\"typo\" has an unknown binding \"pad:leftx\""));
    key(SDL_SCANCODE_Q, true);
    ck_assert_double_eq(next_tick("typo"), 1);
}
END_TEST

TCase *controls_tests(void)
{
    TCase *tests = tcase_create("controls");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_control_is_held_until_all_its_keys_are_up);
    tcase_add_test(tests, a_stick_has_a_dead_zone_and_two_halves);
    tcase_add_loop_test(tests, buttons_of_the_mouse_and_the_controller_count, 0, 2);
    tcase_add_test(tests, a_key_stays_held_across_a_restart);
    tcase_add_test(tests, an_unknown_binding_is_named_and_the_rest_work);
    return tests;
}
