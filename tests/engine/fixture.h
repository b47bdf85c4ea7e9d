/// What the engine's tests share: a project in a temporary folder, a world, and its log.
///
///     TEST(a_blow_costs_health)
///     {
///         load("mob('imp', { on_hurt = say 'ouch' })");
///         run("imp1 = spawn 'imp'; imp1:hurt(3)");
///         step(1);
///         expect("imp1:health()", "17");
///         expect_printed("0:ouch");
///     }
///
/// kit.lua has the Lua helpers. An error that a script logs fails the test, unless `expect_error`
/// takes it. Text is formatted as by printf where a `...` shows.
#ifndef TESTS_ENGINE_FIXTURE_H
#define TESTS_ENGINE_FIXTURE_H

#include <mobwright/mobwright.h>

#include "../scratch.h"
#include "runner.h"

#define FORMAT(index) __attribute__((format(printf, index, (index) + 1)))

/// Made by the first load, from `world_def`, which a test may change until then.
extern mw_world *world;
extern mw_world_def world_def;

void fixture_set_up(void);
void fixture_tear_down(void);

/// Formatted text, which lasts for the next few calls.
FORMAT(1) const char *text(const char *format, ...);

/// Writes a file in the project, and gives its path.
const char *write_file(const char *name, const char *content);

/// Writes the module "scene": these definitions, with kit.lua's helpers in scope, and then a scene
/// with a stone floor out to 40. The definitions may set its fields in the table `scene`.
void write_scene(const char *definitions);

/// Loads a scene by its module name or path.
mw_status try_scene(const char *scene);

/// Writes the scene and loads it, or reloads it. Either must work.
#define load(...) (write_scene(text(__VA_ARGS__)), ck_load(try_scene("scene")))
#define reload(...) (write_scene(text(__VA_ARGS__)), ck_load(mw_world_reload(world)))
#define ck_load(status) check_status(status, __FILE__, __LINE__)

void step(int ticks);

/// Carries the state over to a new world, with a Lua state of its own and the scripts now on disk.
void move_house(void);

/// Evaluates statements, with the kit, `spawn(kind, x, y, z)` and each definition in scope. A
/// global that they set lasts. Gives the results with a space between them, or else the error.
const char *evaluate(const char *source, mw_status *status);

/// Runs statements, which must work.
#define run(...) check_result(text(__VA_ARGS__), NULL, __FILE__, __LINE__)

/// The values of an expression, as `print` writes them but with a space between.
#define expect(expression, wanted) \
    check_result(text("return %s", expression), wanted, __FILE__, __LINE__)

/// The first value of an expression.
double number(const char *expression);
#define expect_near(expression, wanted, tolerance) \
    ck_assert_double_eq_tol(number(expression), wanted, tolerance)

/// Statements that must fail, with a message that matches as in `expect_error`.
#define expect_refusal(source, pattern) check_refusal(source, pattern, __FILE__, __LINE__)

/// Takes what scripts have printed, each line after its tick: "1:+walk 5:-walk".
const char *take_printed(void);
#define expect_printed(wanted) check_text(take_printed(), wanted, __FILE__, __LINE__)

/// Takes the one error that has been logged. It must hold the pattern, in which * is any text.
#define expect_error(pattern) check_error(pattern, __FILE__, __LINE__)

/// Takes the warnings that have been logged, a line each.
const char *take_warnings(void);

/// Drops the errors that have been logged, and gives their number.
int take_errors(void);

/// How many events of a type the last step had.
int count_events(mw_event_type type);

/// The entity with an id, which must exist.
mw_entity_view view_of(uint64_t id);

// These report a failure at the line of the test.
void check_status(mw_status status, const char *file, int line);
void check_text(const char *got, const char *wanted, const char *file, int line);
void check_result(const char *source, const char *wanted, const char *file, int line);
void check_refusal(const char *source, const char *pattern, const char *file, int line);
void check_error(const char *pattern, const char *file, int line);

#endif
