// The functions that C gives the test runner. prelude/testing/native.lua describes them.
#include "script/testing/testing.h"

#include "os/clock.h"
#include "script/debug/inspect.h"
#include "script/program/program.h"
#include "script/vm/arguments.h"
#include "world/input.h"

typedef struct test_run {
    const mw_test_def *def;
    mw_test_server *serve;
    void *user;
    mw_report report; ///< The last inspection.
    double began;     ///< The processor's clock when the present test or hook began.
    bool driving;     ///< The world is running, so the caller is a script and not a test.
} test_run;

// The Lua call in progress, while others are made from inside it as if it were not there.
typedef struct outer_call {
    mw_guard_pause guard;
    int handler;
    bool immediate;
} outer_call;

static outer_call suspend(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    lua_pushcfunction(L, mw_fault_capture);
    outer_call outer = {mw_guard_suspend(&script->guard), script->handler,
                        script->state->immediate};
    script->handler = lua_gettop(L);
    script->state->immediate = false;
    return outer;
}

static void resume(mw_script *script, const outer_call *outer, double seconds)
{
    script->handler = outer->handler;
    script->state->immediate = outer->immediate;
    mw_guard_resume(&script->guard, outer->guard, seconds);
}

static test_run *run_of(lua_State *L)
{
    return lua_touserdata(L, lua_upvalueindex(1));
}

static int l_protect(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    test_run *run = run_of(L);
    outer_call outer = suspend(L);
    mw_guard_set_budget(&script->guard,
                        (int)mw_min(ceil(run->def->time_limit / script->guard.time_limit), 1e8));
    run->began = mw_clock_processor();
    script->state->immediate = true;
    lua_pushvalue(L, 1);
    bool worked = mw_vm_call(script, 0, 0);
    mw_guard_collect(&script->guard);
    resume(script, &outer, 0);
    if (worked)
        return 0;
    lua_pushstring(L, script->faults.message);
    lua_pushstring(L, script->faults.traceback);
    return 2;
}

static int drive(lua_State *L, mw_test_request request)
{
    mw_script *script = mw_script_of(L);
    test_run *run = run_of(L);
    mw_faults_forget(&script->faults);
    outer_call outer = suspend(L);
    run->driving = true;
    mw_status status = run->serve(run->user, request, NULL);
    run->driving = false;
    resume(script, &outer, mw_clock_processor() - run->began);
    if (status == MW_OK)
        return 0;
    lua_pushstring(L, mw_script_error(script) ? mw_script_error(script) : mw_status_text(status));
    return 1;
}

static int l_start(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    script->state->seed = (uint64_t)luaL_checkinteger(L, 2);
    mw_drop_ref(L, &script->prepared);
    lua_pushvalue(L, 1);
    script->prepared = luaL_ref(L, LUA_REGISTRYINDEX);
    return drive(L, MW_TEST_START);
}

static int l_settle(lua_State *L)
{
    return drive(L, MW_TEST_SETTLE);
}

static int l_step(lua_State *L)
{
    return drive(L, MW_TEST_STEP);
}

static int l_is_driving(lua_State *L)
{
    return mw_push_boolean(L, run_of(L)->driving);
}

static int l_backlog(lua_State *L)
{
    const mw_state *state = mw_script_of(L)->state;
    size_t queued = state->queue.effects.count + state->queue.hits.count;
    size_t backlog = queued + state->events.count + state->samples.count;
    lua_pushinteger(L, (lua_Integer)backlog);
    return 1;
}

// Begins a record of the log, to be put at the end of a list.
static void push_record(lua_State *L, const char *name, int fields)
{
    lua_createtable(L, 0, fields);
    mw_set_amount(L, "tick", (double)mw_script_of(L)->state->tick);
    lua_pushstring(L, name);
    lua_setfield(L, -2, "name");
}

static void push_event(lua_State *L, mw_event event)
{
    static const struct {
        const char *name;
        bool has_amount;
    } types[] = {
        [MW_EVENT_SPAWN] = {"spawn", false},
        [MW_EVENT_ATTACK] = {"attack", false},
        [MW_EVENT_HURT] = {"hurt", true},
        [MW_EVENT_HEAL] = {"heal", true},
        [MW_EVENT_DEATH] = {"death", false},
        [MW_EVENT_REMOVE] = {"remove", false},
        [MW_EVENT_IMPACT] = {"impact", false},
        [MW_EVENT_EXPLOSION] = {"explosion", true},
        [MW_EVENT_SOUND] = {"sound", false},
        [MW_EVENT_GOAL_START] = {"goal_start", false},
        [MW_EVENT_GOAL_STOP] = {"goal_stop", false},
        [MW_EVENT_NOISE] = {"noise", true},
        [MW_EVENT_EMIT] = {"emit", true},
    };
    bool is_named = event.type < MW_COUNT(types);
    bool is_shot = event.type == MW_EVENT_SPAWN &&
                   mw_script_of(L)->program->kinds[mw_handle_kind(event.entity)]->projectile;
    push_record(L, event.name, 8);
    lua_pushstring(L, is_shot ? "shot" : is_named ? types[event.type].name : "other");
    lua_setfield(L, -2, "type");
    mw_push_entity(L, is_shot ? event.other : event.entity);
    lua_setfield(L, -2, "entity");
    mw_push_entity(L, is_shot ? event.entity : event.other);
    lua_setfield(L, -2, "other");
    if (is_named && types[event.type].has_amount)
        mw_set_amount(L, "amount", event.amount);
    mw_set_amount(L, "x", event.position.x);
    mw_set_amount(L, "y", event.position.y);
    mw_set_amount(L, "z", event.position.z);
}

static int l_drain(lua_State *L)
{
    mw_state *state = mw_script_of(L)->state;
    for (size_t i = 0; i < state->events.count; i++) {
        push_event(L, state->events.items[i]);
        lua_rawseti(L, 1, (lua_Integer)lua_rawlen(L, 1) + 1);
    }
    for (size_t i = 0; i < state->samples.count; i++) {
        push_record(L, state->samples.items[i].name, 3);
        mw_set_amount(L, "value", state->samples.items[i].value);
        lua_rawseti(L, 2, (lua_Integer)lua_rawlen(L, 2) + 1);
    }
    state->events.count = state->samples.count = 0;
    return 0;
}

static int l_bind(lua_State *L)
{
    mw_state *state = mw_script_of(L)->state;
    const char *name = mw_arg_name(L, 1);
    if (state->input_count == MW_MAX_CONTROLS)
        mw_check_status(L, MW_ERR_LIMIT, "32 controls");
    state->inputs[state->input_count++] = (mw_input){.name = name};
    return 0;
}

static int l_set_input(lua_State *L)
{
    const char *name = mw_arg_name(L, 1);
    bool is_bound = mw_input_set(mw_script_of(L)->state, name, mw_arg_range(L, 2, 0, 1));
    mw_check_status(L, is_bound ? MW_OK : MW_ERR_ARG, NULL);
    return 0;
}

static int l_set_aim(lua_State *L)
{
    bool aiming = lua_gettop(L) > 1 || !lua_isnoneornil(L, 1);
    int next = 1;
    mw_vec3 point = aiming ? mw_arg_point(L, &next) : (mw_vec3){0, 0, 0};
    mw_input_aim(mw_script_of(L)->state, aiming ? &point : NULL);
    return 0;
}

static int l_hash(lua_State *L)
{
    const test_run *run = run_of(L);
    uint64_t hash = 0;
    outer_call outer = suspend(L);
    run->serve(run->user, MW_TEST_HASH, &hash);
    resume(mw_script_of(L), &outer, mw_clock_processor() - run->began);
    lua_pushinteger(L, (lua_Integer)hash);
    return 1;
}

static int l_check_state(lua_State *L)
{
    const test_run *run = run_of(L);
    uint64_t ticks = 0;
    outer_call outer = suspend(L);
    run->serve(run->user, MW_TEST_CHECK_STATE, &ticks);
    resume(mw_script_of(L), &outer, 0);
    return mw_push_amount(L, (double)ticks);
}

static int l_goals(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    const mw_body *mob = mw_entities_find(&script->state->entities, mw_arg_handle(L, 1));
    if (!mob || mob->kind->projectile)
        return 0;
    mw_report *report = &run_of(L)->report;
    mw_report_reset(report, script->state->memory);
    mw_inspection facts = mw_script_inspect(script, report, mob);
    if (report->failed)
        return 0;
    lua_newtable(L);
    for (size_t i = 0; i < facts.goal_count; i++) {
        const mw_goal_report *goal = &facts.goals[i];
        lua_newtable(L);
        mw_set_text(L, "id", goal->id);
        mw_set_text(L, "reason", mw_reason_name(goal->reason));
        mw_set_text(L, "why", goal->why);
        mw_set_text(L, "holder", goal->holder);
        mw_set_text(L, "action", goal->action);
        mw_set_text(L, "note", goal->note.text);
        mw_set_amount(L, "ticks", (double)goal->ticks);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int l_report(lua_State *L)
{
    static const char *const outcomes[] = {
        [MW_TEST_PASSED] = "passed", [MW_TEST_FAILED] = "failed", [MW_TEST_PENDING] = "pending"};
    const mw_test_def *def = run_of(L)->def;
    mw_test_result result = {
        .outcome = (mw_test_outcome)mw_arg_choice(L, 1, "outcome", outcomes, MW_COUNT(outcomes)),
        .name = luaL_checkstring(L, 2),
        .line = (int)luaL_checkinteger(L, 3),
        .message = luaL_optstring(L, 4, ""),
        .context = luaL_optstring(L, 5, ""),
        .seeded = lua_isinteger(L, 6),
        .seed = (uint64_t)lua_tointeger(L, 6),
    };
    def->report(def->report_user, &result);
    return 0;
}

// Sets a field of the table on the top of the stack to a list: `first`, if any, and then `rest`.
static void set_list(lua_State *L, const char *field, const char *first, const char *const *rest)
{
    lua_newtable(L);
    lua_pushstring(L, first);
    lua_rawseti(L, -2, 1);
    for (lua_Integer count = first != NULL; rest && *rest; rest++) {
        lua_pushstring(L, *rest);
        lua_rawseti(L, -2, ++count);
    }
    lua_setfield(L, -2, field);
}

static void push_selection(lua_State *L, const mw_test_def *def)
{
    lua_newtable(L);
    set_list(L, "filters", def->filter, def->filters);
    set_list(L, "excluded_filters", NULL, def->excluded_filters);
    set_list(L, "tags", NULL, def->tags);
    set_list(L, "excluded_tags", NULL, def->excluded_tags);
}

static int run_spec(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"protect", l_protect},
        {"start", l_start},
        {"settle", l_settle},
        {"step", l_step},
        {"is_driving", l_is_driving},
        {"backlog", l_backlog},
        {"drain", l_drain},
        {"bind", l_bind},
        {"set_input", l_set_input},
        {"set_aim", l_set_aim},
        {"hash", l_hash},
        {"check_state", l_check_state},
        {"goals", l_goals},
        {"report", l_report},
        {NULL, NULL},
    };
    test_run *run = mw_vm_context(L);
    lua_getglobal(L, "require");
    lua_pushliteral(L, "prelude.testing.runner");
    lua_call(L, 1, 1);
    luaL_newlibtable(L, functions);
    lua_pushlightuserdata(L, run);
    luaL_setfuncs(L, functions, 1);
    lua_pushstring(L, run->def->file);
    push_selection(L, run->def);
    lua_pushinteger(L, (lua_Integer)run->def->first_seed);
    lua_pushinteger(L, (lua_Integer)run->def->seed_count);
    lua_call(L, 5, 0);
    return 0;
}

mw_status mw_script_test(mw_script *script, const mw_test_def *def, mw_test_server *serve,
                         void *user)
{
    test_run run = {.def = def, .serve = serve, .user = user};
    mw_warnings_forget(script);
    mw_sources_begin(&script->sources);
    bool worked = mw_vm_run(script, run_spec, &run, MW_SETUP_BUDGET);
    mw_report_reset(&run.report, script->state->memory);
    if (worked)
        return MW_OK;
    mw_faults_forget(&script->faults);
    mw_fault_report(script, (mw_site){0});
    return MW_ERR_SCRIPT;
}
