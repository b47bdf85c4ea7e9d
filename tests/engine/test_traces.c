// Movement against the reference traces in traces/.
#include <stdio.h>
#include <stdlib.h>

#include "fixture.h"

#define TOLERANCE 1e-4

static FILE *open_trace(const char *name)
{
    FILE *file = fopen(text("%s/tests/engine/traces/%s.csv", SOURCE_DIR, name), "r");
    char header[256];
    ck_assert(file && fgets(header, sizeof header, file));
    return file;
}

static bool read_row(FILE *file, double *row, int columns)
{
    char line[256], *next = line;
    if (!fgets(line, sizeof line, file))
        return false;
    for (int i = 0; i < columns; i++)
        row[i] = strtod(next + (i > 0), &next);
    return true;
}

static const struct {
    const char *name;
    int ticks;
    const char *setup;
} traces[] = {
    {"walk_from_rest", 40, ""},
    {"sprint", 40, ""},
    {"stop", 40, ""},
    {"standing_jump", 20, ""},
    {"running_jump", 45, ""},
    {"free_fall_100", 70, ""},
    {"wall_diagonal", 40, "world:fill(2, 0, -40, 2, 2, 40, 'stone'); yaw = -45"},
    {"step_up_slab", 30, "world:fill(-40, 0, 3, 40, 0, 40, 'slab')"},
    {"sink_in_water", 60, "world:fill(-4, 0, -4, 4, 19, 4, 'water')"},
};

TEST_EACH(a_player_follows_the_reference_trace, COUNT(traces))
{
    enum { TICK, X, Y, Z, VX, VY, VZ, ON_GROUND, FORWARD, JUMP, SPRINT, COLUMNS };
    FILE *file = open_trace(traces[_i].name);
    double row[COLUMNS];
    ck_assert(read_row(file, row, COLUMNS));
    load("mob('walker', { attributes = { speed = 0.1 }, immune = { 'fall' } })");
    run("%s; p = spawn('walker', 0.5, %f, 0.5); p:set_yaw(yaw or 0)", traces[_i].setup, row[Y]);

    while (read_row(file, row, COLUMNS)) {
        if (row[FORWARD] > 0)
            run("local x, z = p:facing(); p:walk(x, z, %s)", row[SPRINT] > 0 ? "true" : "false");
        if (row[JUMP] > 0)
            run("p:jump()");
        step(1);
        mw_entity_view player = view_of(1);
        ck_assert_double_eq_tol(player.position.x, row[X], TOLERANCE);
        ck_assert_double_eq_tol(player.position.y, row[Y], TOLERANCE);
        ck_assert_double_eq_tol(player.position.z, row[Z], TOLERANCE);
        ck_assert_double_eq_tol(player.velocity.x, row[VX], TOLERANCE);
        ck_assert_double_eq_tol(player.velocity.y, row[VY], TOLERANCE);
        ck_assert_double_eq_tol(player.velocity.z, row[VZ], TOLERANCE);
        ck_assert(player.on_ground == (row[ON_GROUND] > 0));
    }
    fclose(file);
    ck_assert_int_eq(mw_world_tick(world), traces[_i].ticks);
}

TEST(the_stock_zombie_follows_the_knockback_trace)
{
    enum { TICK, X_BACK, Y, DX, VX, VY, ON_GROUND, COLUMNS };
    load(" ");
    run("z = spawn('mobs.zombie', 14.5); p = spawn('mobs.player'); z:set_target(p)");
    step(60);
    double hit_x = view_of(1).position.x, row[COLUMNS];
    run("z:hurt(1, p)");

    FILE *file = open_trace("zombie_knockback");
    while (read_row(file, row, COLUMNS)) {
        if (row[TICK] < 1)
            continue;
        step(1);
        mw_entity_view zombie = view_of(1);
        ck_assert_double_eq_tol(zombie.position.x - hit_x, row[X_BACK], TOLERANCE);
        ck_assert_double_eq_tol(zombie.position.y, row[Y], TOLERANCE);
        ck_assert_double_eq_tol(zombie.velocity.x, row[VX], TOLERANCE);
        ck_assert_double_eq_tol(zombie.velocity.y, row[VY], TOLERANCE);
        ck_assert(zombie.on_ground == (row[ON_GROUND] > 0));
    }
    fclose(file);
    ck_assert_int_ge(mw_world_tick(world), 60 + 24);
}
