#include "suite.h"

#include <math.h>

#include "../run_suite.h"

mw_world *open_studio(void)
{
    mw_world_def def = mw_world_def_default();
    def.stock_dir = STOCK_DIR;
    def.project_dir = STOCK_DIR "/tests/window";
    mw_world *world = NULL;
    ck_assert_int_eq(mw_world_create(&def, &world), MW_OK);
    mw_status status = mw_world_load(world, "studio", NULL, 0);
    ck_assert_msg(status == MW_OK, "%s", mw_world_error(world));
    return world;
}

const char *run_lua(mw_world *world, const char *source)
{
    const char *result = NULL;
    mw_status status = mw_world_eval(world, source, &result);
    ck_assert_msg(status == MW_OK, "%s", result);
    return result;
}

void assert_near(mw_vec3 actual, mw_vec3 expected, double tolerance)
{
    double miss = hypot(hypot(actual.x - expected.x, actual.y - expected.y), actual.z - expected.z);
    ck_assert_msg(miss <= tolerance, "expected (%g, %g, %g), got (%g, %g, %g)", expected.x,
                  expected.y, expected.z, actual.x, actual.y, actual.z);
}

int main(void)
{
    TCase *cases[] = {projection_tests(), pacer_tests(), camera_tests(), pick_tests(),
                      controls_tests()};
    Suite *suite = suite_create("window");
    for (size_t i = 0; i < sizeof cases / sizeof(TCase *); i++) {
        tcase_set_timeout(cases[i], 60);
        suite_add_tcase(suite, cases[i]);
    }
    return run_suite(suite);
}
