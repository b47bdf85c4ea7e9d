// A host that makes every sort of call at random, and goes back and forth in its history.
#include <math.h>
#include <string.h>

#include "base/random.h"
#include "history_fixture.h"

enum { SEEDS = 6, STEPS = 90, SIDE = 8, HANDLES = 12 };

static mw_random dice, host_dice;
static mw_entity handles[HANDLES]; ///< Some are stale, and some from a future that was dropped.
static int calls;

typedef struct kept_bytes {
    uint8_t data[1 << 16];
    size_t size;
} kept_bytes;

static kept_bytes saved_world, saved_mob;

static const char SCENE[] =
    "local game = require 'game'\n"
    "local bias = game.roll() + game.roll()\n"
    "scene.controls = { { 'go', 'w' } }\n"
    "scene.tick = function(world)\n"
    "  local memory = world:memory()\n"
    "  memory.sum = (memory.sum or 0) + bias + world:input 'go'\n"
    "  for _, mob in ipairs(world:entities()) do\n"
    "    local worked, roll, word, other = pcall(game.roll, mob, 'why', memory.sum % 2 == 0)\n"
    "    memory[mob:id() % 4] = worked and { roll, word, other } or 'refused'\n"
    "  end\n"
    "end";

static int below(int limit)
{
    return (int)(mw_random_bits(&dice) % (uint64_t)limit);
}

static const char *roll(void *user, mw_call *call)
{
    (void)user;
    calls++;
    uint64_t bits = mw_random_bits(&host_dice);
    double number = call->argument_count > 0 && bits % 11 == 0 ? NAN : (double)(bits % 100);
    call->results[0] = (mw_datum){MW_DATUM_NUMBER, .number = number};
    call->results[1] = (mw_datum){MW_DATUM_TEXT, .text = bits % 3 ? "yes" : NULL};
    call->results[2] = (mw_datum){MW_DATUM_ENTITY, .entity = handles[bits % HANDLES]};
    call->result_count = 3;
    return call->argument_count > 0 && bits % 7 == 0 ? "no" : NULL;
}

static mw_entity *any_handle(void)
{
    return &handles[below(HANDLES)];
}

static mw_pose any_pose(void)
{
    mw_pose pose = {.on_ground = below(2)};
    pose.position.x = below(160) / 10.0;
    pose.position.z = below(80) / 10.0;
    pose.velocity.x = below(3) / 10.0;
    pose.yaw = below(360);
    return pose;
}

static const char *any_block(void)
{
    static const char *const names[] = {"air", "stone", "door", "water", "own", "unknown"};
    return names[below(COUNT(names))];
}

static void keep(kept_bytes *kept, mw_status status, const mw_bytes *bytes)
{
    if (status != MW_OK)
        return;
    ck_assert_uint_le(bytes->size, sizeof kept->data);
    memcpy(kept->data, bytes->data, bytes->size);
    kept->size = bytes->size;
}

static void set_chunk(int x)
{
    uint8_t cells[SIDE * SIDE * SIDE] = {0};
    memset(cells, 1, sizeof cells / SIDE);
    cells[SIDE * SIDE + below(SIDE * SIDE)] = 2;
    mw_chunk_data data = {(const char *[]){"air", "stone", "door"}, 3, cells, sizeof cells};
    mw_world_set_chunk(world, x, 0, 0, below(8) ? &data : NULL);
}

static void change_terrain(void)
{
    int x = below(2 * SIDE), z = below(SIDE);
    mw_block_part ramp = mw_block_ramp((mw_side)below(4), 0, 1, false);
    mw_block_shape shape = {&ramp, 1, .solid = true, .opaque = below(2)};
    switch (below(8)) {
    case 0:
        mw_world_define_block(world, "own", &shape, below(2) ? "open_door" : NULL);
        break;
    case 1:
        set_chunk(x / SIDE);
        break;
    case 2:
        mw_world_drop_chunk(world, 1, 0, 0);
        break;
    case 3:
        mw_world_fill(world, &(mw_cell_box){{x, 0, z}, {x, 1, z}}, "door");
        mw_world_set_door(world, x, 0, z, true, &(bool){false});
        break;
    default:
        mw_world_fill(world, &(mw_cell_box){{x, 0, z}, {x + 1, 0, z}}, any_block());
    }
}

static void tell_a_mob(mw_entity mob, mw_entity other)
{
    static const char *const names[] = {"speed", "tame", "players", "fire", NULL};
    const char *name = names[below(COUNT(names))];
    mw_datum value = {(mw_datum_type)below(6), true, 2.5, "word", other};
    mw_call call = {.arguments = {{MW_DATUM_ENTITY, .entity = mob}, value}, .argument_count = 2};
    switch (below(8)) {
    case 0:
        mw_entity_signal(world, mob, name, &value, other);
        break;
    case 1:
        mw_entity_set_target(world, mob, other);
        break;
    case 2:
        mw_entity_set_team(world, mob, name);
        break;
    case 3:
        mw_entity_set_attribute(world, mob, "speed", below(5) / 10.0);
        break;
    case 4:
        mw_entity_set_memory(world, mob, name, &value);
        break;
    case 5:
        mw_entity_set_user_data(world, mob, (uint64_t)below(3));
        break;
    case 6:
        if (mw_world_call(world, "orders", below(8) ? "give" : name, &call) == MW_OK)
            *any_handle() = call.results[0].entity;
        break;
    default:
        mw_entity_hit(world, mob, &(mw_blow){1, other, name, below(3) - 1});
    }
}

static void change_a_mob(void)
{
    static const char *const modules[] = {"mobs.player",   "mobs.zombie", "mobs.wolf",
                                          "mobs.skeleton", "late",        "absent"};
    mw_entity *mob = any_handle(), other = *any_handle();
    mw_pose pose = any_pose();
    mw_bytes bytes;
    switch (below(14)) {
    case 0:
        mw_entity_set_driven(world, *mob, below(2));
        break;
    case 1:
        mw_entity_hurt(world, *mob, below(8) - 1, other);
        break;
    case 2:
        mw_entity_set_health(world, *mob, below(9));
        break;
    case 3:
        keep(&saved_mob, mw_entity_snapshot(world, *mob, &bytes), &bytes);
        mw_entity_remove(world, *mob);
        break;
    case 4:
        mw_entity_restore(world, (mw_bytes){saved_mob.data, saved_mob.size}, mob);
        break;
    case 7:
        mw_entity_set_key(world, *mob, (uint64_t)below(4));
        break;
    case 5:
    case 6:
        mw_world_spawn(world, modules[below(COUNT(modules))], &pose, mob);
        break;
    case 8:
    case 9:
        mw_entity_set_pose(world, *mob, &pose);
        break;
    default:
        tell_a_mob(*mob, other);
    }
}

static void start(void)
{
    ck_load(mw_world_load(world, "scene", NULL, 0));
    mw_world_use_chunks(world,
                        &(mw_chunk_layout){.size = {SIDE, SIDE, SIDE}, .origin = {0, -1, 0}});
    set_chunk(0);
    set_chunk(1);
    for (int i = 0; i < HANDLES; i++)
        change_a_mob();
}

// Each of these calls ends the position, with whatever came before it.
static void change_the_world(void)
{
    mw_bytes bytes = {saved_world.data, saved_world.size};
    mw_status status = MW_OK;
    switch (below(6)) {
    case 0:
        status = mw_world_reload(world);
        break;
    case 1:
        status = below(2) ? mw_world_restore(world, bytes)
                          : mw_world_restore_into(world, bytes, "scene");
        break;
    case 2:
        start();
        return;
    default:
        keep(&saved_world, mw_world_snapshot(world, &bytes), &bytes);
        status = mw_world_eval(world, "world:memory().sum = require('game').roll()", NULL);
    }
    if (status == MW_OK)
        note_hash();
}

static bool is_setting_up(void)
{
    size_t count;
    const mw_mark *marks = mw_history_marks(history, &count);
    while (count-- > 0 && marks[count].position == position())
        if (marks[count].type == MW_MARK_LOAD)
            return true;
    return false;
}

static void play_a_step(void)
{
    for (int count = below(6); count > 0; count--)
        below(4) ? change_a_mob() : change_terrain();
    if (below(20) == 0)
        mw_world_set_seed(world, (uint64_t)below(1000));
    if (below(12) == 0)
        change_the_world();
    if (is_setting_up())
        note_hash();
    mw_world_set_input(world, "go", below(2));
    ck_assert_int_ne(mw_world_step(world), MW_ERR_ARG);
    note_hash();
}

// Seeks, plays on a little while the host's loop runs, and then comes back or takes over.
static void wander(void)
{
    int64_t last = position();
    int calls_before = calls;
    expect_as_noted(below((int)last + 1));
    for (int steps = below(5); steps > 0 && position() < last; steps--) {
        mw_pose pose = any_pose();
        ck_load(mw_entity_set_pose(world, *any_handle(), &pose));
        step(1);
        ck_assert_uint_eq(mw_world_hash(world), hashes[position()]);
    }
    if (below(3) == 0 && last - position() < 20)
        mw_history_take_over(history);
    else
        expect_as_noted(last);
    ck_assert_int_eq(calls, calls_before);
}

static void play(int seed)
{
    dice = mw_random_stream((uint64_t)seed, 1);
    host_dice = mw_random_stream((uint64_t)seed, 2);
    memset(handles, 0, sizeof handles);
    saved_world.size = saved_mob.size = 0;
    write_scene(SCENE);
    write_file("late.lua", "local side = 0.5 + require('game').roll() / 200\n"
                           "return require('mobwright').mob('late', { size = { side, side } })");
    write_file("orders.lua",
               "return { give = function(world, mob, value)\n"
               "  mob:memory().order = { value, require('game').roll(), world:input 'go' }\n"
               "  mob:hurt(1)\n"
               "  return world:spawn('mobs.wolf', mob:position())\n"
               "end }");
    keep_recording();
    ck_load(mw_world_register(world, "game", "roll", roll, NULL));
    start();
    while (position() < STEPS) {
        play_a_step();
        if (below(10) == 0)
            wander();
    }
}

// Reads the tape a piece at a time, and keeps to the end of it as the host goes back and forth.
static void follow_tape(void)
{
    const char *cause;
    size_t size = 0;
    mw_recording_info info;
    while (mw_recording_describe((mw_bytes){tape, size}, &info, &cause) != MW_OK)
        size += 100;
    ck_load(open_tape(size, &cause));
    for (bool ended = false; !ended;) {
        ck_load(mw_history_seek(history, mw_history_describe(history).last));
        size_t more = (size_t)below(3000);
        more = more < tape_size - size ? more : tape_size - size;
        ck_load(mw_recording_follow(history, (mw_bytes){tape + size, more}, &ended, &cause));
        size += more;
    }
    for (int at = STEPS; at >= 0; at -= 9)
        expect_as_noted(at);
    ck_assert_int_eq(mw_recording_checked(history).differed_tick, -1);
}

TEST_EACH(every_moment_of_a_random_host_comes_back_with_it_and_without_it, SEEDS)
{
    play(_i);
    int calls_before = calls;
    const char *project = world_def.project_dir;
    for (int i = 0; i < 10; i++)
        expect_as_noted(below(STEPS + 1));
    expect_tape_as_noted(STEPS);
    follow_tape();

    // The same scripts, read afresh, meet the recorded calls as they did.
    world_def.project_dir = project;
    keep_history();
    ck_load(
        mw_recording_open(history, (mw_bytes){tape, tape_size}, "scene", &(const char *){NULL}));
    expect_as_noted(STEPS);
    ck_assert_int_eq(calls, calls_before);
    take_errors();
}
