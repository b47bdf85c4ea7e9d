#include "script/program/program.h"

#include "ai/scene_task.h"
#include "script/program/blocks.h"
#include "script/program/hook_names.h"
#include "script/program/maps.h"
#include "script/program/rules.h"
#include "script/vm/fields.h"
#include "world/query.h"

void *mw_program_allocate(lua_State *L, mw_program *program, size_t size)
{
    void *block = mw_arena_allocate(mw_script_of(L)->state->memory, &program->arena, size);
    mw_check_status(L, block ? MW_OK : MW_ERR_MEMORY, NULL);
    return block;
}

mw_ref mw_program_keep(lua_State *L, mw_program *program)
{
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        return 0;
    }
    if (!MW_RESERVE(mw_script_of(L)->state->memory, program->refs, program->refs.count + 1))
        mw_check_status(L, MW_ERR_MEMORY, NULL);
    mw_ref ref = luaL_ref(L, LUA_REGISTRYINDEX);
    program->refs.items[program->refs.count++] = ref;
    return ref;
}

static mw_ref keep_field(lua_State *L, mw_program *program, int table, const char *key)
{
    lua_getfield(L, table, key);
    return mw_program_keep(L, program);
}

// The number of the attribute that a `{ name =, value = }` entry is for.
static int attribute_of(lua_State *L, int entry)
{
    mw_roster *roster = &mw_script_of(L)->state->attributes.roster;
    const char *name = mw_field_name(L, entry, "name");
    if (roster->count == MW_MAX_ATTRIBUTES && mw_roster_find(roster, name) < 0)
        mw_check_status(L, MW_ERR_LIMIT, "32 attributes");
    return mw_roster_add(roster, name);
}

static int kind_number(lua_State *L, const char *name)
{
    int number = mw_state_kind_number(mw_script_of(L)->state, name);
    mw_check_status(L, number < 0 ? MW_ERR_LIMIT : MW_OK, "1024 kinds of mob and projectile");
    return number;
}

static mw_vec2 field_turn(lua_State *L, int record, const char *key)
{
    double degrees = mw_field_number(L, record, key, 0);
    return degrees == 0 ? (mw_vec2){0, 0} : mw_turn_of_degrees(degrees);
}

static mw_victims read_victims(lua_State *L, mw_program *program, int record)
{
    mw_roster *teams = &mw_script_of(L)->state->teams.roster;
    int hits = mw_field_push(L, record, "hits");
    mw_victims victims = {UINT64_MAX, .relation = -1,
                          .vulnerable_only = mw_field_boolean(L, hits, "vulnerable")};
    if (lua_getfield(L, hits, "team") != LUA_TNIL)
        victims.teams = mw_field_bits(L, hits, "team", teams, "teams");
    if (lua_getfield(L, hits, "relation") != LUA_TNIL)
        victims.relation = mw_arg_choice(L, -1, "relation", mw_relation_names, MW_RELATIONS);
    int names = mw_field_push(L, hits, "name");
    if (lua_isnil(L, names))
        return victims;
    uint16_t *kinds = mw_program_allocate(L, program, MW_MAX_FILTER_NAMES * sizeof *kinds);
    while (mw_list_item(L, names, victims.kind_count))
        kinds[victims.kind_count++] = (uint16_t)kind_number(L, mw_name_keep(mw_arg_name(L, -1)));
    victims.kinds = kinds;
    victims.teams = victims.kind_count ? victims.teams : 0;
    return victims;
}

static void read_projectile(lua_State *L, mw_program *program, int record, mw_kind *kind)
{
    int lengths = mw_field_push(L, record, "lengths");
    kind->locked_axes = program->rules.locked_axes;
    kind->height = mw_field_number(L, lengths, "size", 0);
    kind->half_width = kind->height / 2;
    double drag = mw_field_number(L, record, "drag", 0);
    kind->flight = (mw_flight){
        .speed = mw_field_number(L, lengths, "speed", 0),
        .spread = mw_field_number(L, record, "spread", 0),
        .acceleration = mw_field_number(L, lengths, "acceleration", 0),
        .gravity = mw_field_number(L, lengths, "gravity", 0),
        .drag = drag,
        .fluid_drag = mw_field_number(L, record, "fluid_drag", drag),
        .radius = mw_field_number(L, lengths, "radius", 0),
        .turn = field_turn(L, record, "turn"),
        .homing = field_turn(L, record, "homing"),
        .seek = mw_field_number(L, lengths, "seek", 0),
        .battable = mw_field_boolean(L, record, "battable"),
        .pierce = (int)mw_field_number(L, record, "pierce", 0),
        .lifetime = mw_field_duration(L, record, "lifetime"),
    };
    kind->flight.hits = read_victims(L, program, record);
}

static void read_mob(lua_State *L, mw_program *program, int record, mw_kind *kind)
{
    mw_state *state = mw_script_of(L)->state;
    int size = mw_field_push(L, record, "size");
    lua_rawgeti(L, size, 1);
    lua_rawgeti(L, size, 2);
    kind->half_width = lua_tonumber(L, -2) / 2;
    kind->height = lua_tonumber(L, -1);
    kind->eye_height = mw_min(
        mw_field_number(L, record, "eye_height", kind->height * program->rules.look.eye_height),
        kind->height);
    if (lua_getfield(L, record, "team") != LUA_TNIL)
        kind->team = (uint8_t)mw_arg_enrol_fixed(L, -1, &state->teams.roster, "teams");
    kind->solid = mw_field_boolean(L, record, "solid");
    kind->pushable =
        lua_getfield(L, record, "pushable") == LUA_TNIL ? !kind->solid : lua_toboolean(L, -1);
    kind->pushes = lua_getfield(L, record, "pushes") == LUA_TNIL || lua_toboolean(L, -1);
    kind->hovers = mw_field_boolean(L, record, "hovers");
    kind->flies = mw_field_boolean(L, record, "flies");
    kind->swims = mw_field_boolean(L, record, "swims");
    kind->climbs = mw_field_boolean(L, record, "climbs");
    kind->shuts_doors = mw_field_boolean(L, record, "shuts_doors");
    kind->opens_doors = mw_field_boolean(L, record, "opens_doors") || kind->shuts_doors;
    kind->locked_axes = program->rules.locked_axes | mw_field_axes(L, record, "lock");
    kind->immunities = mw_field_bits(L, record, "immune", &state->damage_types, "damage types");
    int list = mw_field_push(L, record, "attributes");
    for (int i = 0; mw_list_item(L, list, i); i++)
        kind->attributes[attribute_of(L, -1)] = mw_field_number(L, -1, "value", 0);
    mw_read_block_traits(L, program, record, kind);
    mw_compile_mind(L, program, record, &((mw_species *)kind)->mind);
}

mw_kind *mw_compile_kind(lua_State *L, mw_program *program, int record)
{
    const char *name = mw_field_name(L, record, "name");
    int number = kind_number(L, name), top = lua_gettop(L);
    if (program->kinds[number])
        return program->kinds[number];
    mw_kind *kind = mw_program_allocate(L, program, sizeof(mw_species));
    const char *sprite = mw_field_name(L, record, "sprite");
    kind->shared = kind;
    kind->number = number;
    kind->name = name;
    kind->sprite = sprite ? sprite : name;
    kind->projectile = strcmp(mw_field_name(L, record, "sort"), "projectile") == 0;
    memcpy(kind->attributes, program->defaults, sizeof kind->attributes);
    for (int hook = 0; hook < MW_HOOKS; hook++)
        kind->hooks[hook] = keep_field(L, program, record, mw_hook_name((mw_hook)hook));
    if (kind->projectile)
        read_projectile(L, program, record, kind);
    else
        read_mob(L, program, record, kind);
    lua_settop(L, top);
    mw_bench_catch_up_kind(program, kind);
    return program->kinds[number] = kind;
}

const mw_kind *mw_arg_kind(lua_State *L, int index, bool projectile)
{
    mw_program *program = mw_script_of(L)->program;
    int top = lua_gettop(L);
    luaL_checkany(L, index);
    mw_push_ref(L, program->kind_cache);
    lua_pushvalue(L, index);
    lua_rawget(L, -2);
    mw_kind *kind = lua_touserdata(L, -1);
    if (!kind || kind->projectile != projectile) {
        mw_push_host(L, "kind");
        mw_push_ref(L, program->record);
        lua_pushvalue(L, index);
        lua_pushstring(L, projectile ? "projectile" : "mob");
        lua_call(L, 3, 1);
        kind = mw_compile_kind(L, program, lua_gettop(L));
        lua_pushvalue(L, index);
        lua_pushlightuserdata(L, kind);
        lua_rawset(L, top + 1);
    }
    lua_settop(L, top);
    return kind;
}

const char *mw_defined_name(lua_State *L, int index)
{
    index = lua_absindex(L, index);
    mw_push_host(L, "name_of");
    mw_push_ref(L, mw_script_of(L)->program->record);
    lua_pushvalue(L, index);
    lua_call(L, 2, 1);
    const char *name = lua_isnil(L, -1) ? NULL : mw_arg_name(L, -1);
    lua_pop(L, 1);
    return name;
}

mw_listing *mw_own_listing(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        return NULL;
    }
    mw_listing listing = mw_compile_listing(L, script->program, lua_gettop(L));
    listing.added = listing.owned = true;
    listing.record = luaL_ref(L, LUA_REGISTRYINDEX);
    mw_listing *owned = mw_allocate(script->state->memory, sizeof listing);
    if (owned) {
        *owned = listing;
        return owned;
    }
    mw_drop_ref(L, &listing.record);
    mw_check_status(L, MW_ERR_MEMORY, NULL);
    return NULL;
}

static void read_attribute_ranges(lua_State *L, mw_program *program, int rules)
{
    mw_attribute_table open;
    mw_attribute_table_init(&open);
    memcpy(program->min, open.min, sizeof program->min);
    memcpy(program->max, open.max, sizeof program->max);
    int list = mw_field_push(L, rules, "attributes");
    for (int i = 0; mw_list_item(L, list, i); i++) {
        int attribute = attribute_of(L, -1), range = mw_field_push(L, list + 1, "value");
        program->defaults[attribute] = mw_field_number(L, range, "default", 0);
        program->min[attribute] = mw_field_number(L, range, "min", 0);
        program->max[attribute] = mw_field_number(L, range, "max", 0);
    }
}

static void read_controls(lua_State *L, int record, mw_scene *scene)
{
    int list = mw_field_push(L, record, "controls");
    for (int i = 0; mw_list_item(L, list, i); i++) {
        mw_control *control = &scene->controls[scene->control_count++];
        control->name = mw_field_name(L, -1, "name");
        control->help = mw_field_name(L, -1, "help");
        int bindings = mw_field_push(L, list + 1, "bindings");
        while (mw_list_item(L, bindings, (int)control->binding_count))
            control->bindings[control->binding_count++] = mw_name_keep(mw_arg_name(L, -1));
    }
}

const char *const mw_camera_names[] = {
    [MW_CAMERA_ISOMETRIC] = "isometric",
    [MW_CAMERA_LANE] = "lane",
    [MW_CAMERA_SIDE] = "side",
    [MW_CAMERA_TOP] = "top",
};

static void read_scene(lua_State *L, mw_program *program, int record)
{
    mw_scene *scene = &program->scene;
    scene->title = mw_field_name(L, record, "title");
    scene->background = mw_field_name(L, record, "background");
    lua_getfield(L, record, "camera");
    scene->camera =
        (mw_camera)mw_arg_choice(L, -1, "camera", mw_camera_names, MW_COUNT(mw_camera_names));
    read_controls(L, record, scene);
    for (int hook = 0; hook < MW_SCENE_HOOKS; hook++)
        program->hooks[hook] =
            keep_field(L, program, record, mw_scene_hook_name((mw_scene_hook)hook));
    if (lua_getfield(L, record, "task") != LUA_TNIL)
        program->task = mw_compile_action(L, program, lua_gettop(L), "run");
    int rules = mw_field_push(L, record, "rules");
    mw_read_rules(L, rules, &program->rules);
    read_attribute_ranges(L, program, rules);
}

void mw_program_compile(lua_State *L, int record, mw_program **out)
{
    mw_state *state = mw_script_of(L)->state;
    mw_program *program = *out = mw_allocate(state->memory, sizeof *program);
    if (!program) {
        mw_check_status(L, MW_ERR_MEMORY, NULL);
        return;
    }
    int top = lua_gettop(L);
    lua_pushvalue(L, record);
    program->record = mw_program_keep(L, program);
    lua_getfield(L, record, "source");
    program->source = lua_tostring(L, -1);
    program->params = keep_field(L, program, record, "params");
    lua_newtable(L);
    program->kind_cache = mw_program_keep(L, program);
    lua_newtable(L);
    program->goal_cache = mw_program_keep(L, program);
    read_scene(L, program, mw_field_push(L, record, "scene"));

    mw_push_host(L, "kinds");
    lua_pushvalue(L, record);
    lua_createtable(L, 0, state->kind_count);
    for (int number = 0; number < state->kind_count; number++) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, state->kind_names[number]);
    }
    lua_call(L, 2, 1);
    int list = lua_gettop(L);
    for (int i = 0; mw_list_item(L, list, i); i++)
        mw_compile_kind(L, program, list + 1);
    lua_settop(L, top);
}

// A control that both versions have stays as the player holds it.
static void adopt_controls(mw_state *state, const mw_scene *scene)
{
    mw_input inputs[MW_MAX_CONTROLS] = {{0}};
    for (size_t i = 0; i < scene->control_count; i++) {
        inputs[i].name = scene->controls[i].name;
        for (size_t old = 0; old < state->input_count; old++)
            if (state->inputs[old].name == inputs[i].name)
                inputs[i] = state->inputs[old];
    }
    memcpy(state->inputs, inputs, sizeof inputs);
    state->input_count = scene->control_count;
}

void mw_program_commit(mw_script *script, mw_program *program)
{
    mw_state *state = script->state;
    bool reshaped = mw_rules_adopt(&state->rules, state->memory, &program->rules);
    mw_terrain_refresh(&state->terrain, reshaped);
    // New rules and sizes may not let a mob rest, or see as far.
    state->cached_version = state->sight.terrain_version = 0;
    script->ai->has_benched = false;
    memcpy(state->attributes.min, program->min, sizeof program->min);
    memcpy(state->attributes.max, program->max, sizeof program->max);
    adopt_controls(state, &program->scene);
    mw_scene_task_replace(script->ai, program->task.nodes ? &program->task : NULL);
    mw_program_free(script, script->program);
    script->program = program;
    mw_warnings_follow(&script->warnings, program->record);
    script->fingerprint_tick = 0;
    mw_sources_prune(&script->sources, state->memory);
}

void mw_program_free(mw_script *script, mw_program *program)
{
    if (!program)
        return;
    mw_memory *memory = script->state->memory;
    for (size_t i = 0; i < program->refs.count; i++)
        mw_drop_ref(script->L, &program->refs.items[i]);
    MW_RELEASE(memory, program->refs);
    mw_blocks_free(&program->rules, memory);
    MW_RELEASE(memory, program->benches);
    mw_maps_free(program->maps, memory);
    mw_arena_free(memory, &program->arena);
    mw_free(memory, program, sizeof *program);
}

const mw_scene *mw_script_scene(const mw_script *script)
{
    return script->program ? &script->program->scene : NULL;
}
