// What a host asks of scripts, and what they ask of it.
#include "ai/goal_list.h"
#include "base/text.h"
#include "os/clock.h"
#include "physics/motion.h"
#include "script/program/program.h"
#include "script/vm/arguments.h"

#include <float.h>

static mw_datum arg_datum(lua_State *L, int index)
{
    switch (lua_type(L, index)) {
    case LUA_TNIL:
        return (mw_datum){.type = MW_DATUM_NIL};
    case LUA_TBOOLEAN:
        return (mw_datum){.type = MW_DATUM_BOOLEAN, .boolean = lua_toboolean(L, index)};
    case LUA_TNUMBER:
        return (mw_datum){.type = MW_DATUM_NUMBER,
                          .number = mw_arg_range(L, index, -DBL_MAX, DBL_MAX)};
    case LUA_TSTRING:
        luaL_argcheck(L, strlen(lua_tostring(L, index)) == lua_rawlen(L, index), index,
                      "text for the host cannot hold a zero byte");
        return (mw_datum){.type = MW_DATUM_TEXT, .text = lua_tostring(L, index)};
    case LUA_TLIGHTUSERDATA:
        return (mw_datum){.type = MW_DATUM_ENTITY, .entity = mw_arg_handle(L, index)};
    default:
        luaL_typeerror(L, index, "nil, a boolean, a number, a string or an entity");
        return (mw_datum){0};
    }
}

// Returns false, with nothing pushed, for a result that makes no sense.
static bool push_datum(lua_State *L, const mw_datum *datum)
{
    if (datum->type == MW_DATUM_NIL)
        lua_pushnil(L);
    else if (datum->type == MW_DATUM_BOOLEAN)
        lua_pushboolean(L, datum->boolean);
    else if (datum->type == MW_DATUM_NUMBER && isfinite(datum->number))
        mw_push_amount(L, datum->number);
    else if (datum->type == MW_DATUM_TEXT)
        lua_pushstring(L, datum->text);
    else if (datum->type == MW_DATUM_ENTITY)
        mw_push_body(L, mw_entities_find(&mw_script_of(L)->state->entities, datum->entity));
    else
        return false;
    return true;
}

static const char *ask(mw_script *script, const mw_host_function *host, const char *title,
                       mw_call *call)
{
    const mw_source_tap *tap = script->sources.tap;
    if (!tap)
        return host->function(host->user, call);
    mw_loading *loading = &script->loading;
    mw_question question = {title, host->function, host->user, loading->has_begun,
                            loading->place++};
    return tap->ask(tap->user, &question, call);
}

// Its upvalues are the mw_host_function, whose names are not kept, and "module.name".
static int call_host(lua_State *L)
{
    const mw_host_function *host = lua_touserdata(L, lua_upvalueindex(1));
    const char *title = lua_tostring(L, lua_upvalueindex(2));
    mw_call call = {.argument_count = lua_gettop(L)};
    if (call.argument_count > MW_MAX_CALL_VALUES)
        return luaL_error(L, "%s: expected at most %d arguments", title, MW_MAX_CALL_VALUES);
    for (int i = 0; i < call.argument_count; i++)
        call.arguments[i] = arg_datum(L, i + 1);

    mw_script *script = mw_script_of(L);
    script->in_host = true;
    double since = mw_clock_now();
    const char *fault = ask(script, host, title, &call);
    mw_guard_excuse(&script->guard, since);
    script->in_host = false;

    if (fault)
        return luaL_error(L, "%s: %s", title, fault);
    if (call.result_count < 0 || call.result_count > MW_MAX_CALL_VALUES)
        return luaL_error(L, "%s: the host gave %d results", title, call.result_count);
    for (int i = 0; i < call.result_count; i++)
        if (!push_datum(L, &call.results[i]))
            return luaL_error(L, "%s: the host's result %d is not finite or has no known type",
                              title, i + 1);
    return call.result_count;
}

static int add_function(lua_State *L)
{
    const mw_host_function *host = mw_vm_context(L);
    mw_push_host(L, "register");
    lua_pushstring(L, host->module);
    lua_pushstring(L, host->name);
    *(mw_host_function *)lua_newuserdatauv(L, sizeof *host, 0) =
        (mw_host_function){.function = host->function, .user = host->user};
    lua_pushfstring(L, "%s.%s", host->module, host->name);
    lua_pushcclosure(L, call_host, 2);
    lua_pushboolean(L, !host->function);
    lua_call(L, 4, 0);
    return 0;
}

bool mw_script_register(mw_script *script, mw_host_function function)
{
    return mw_vm_run(script, add_function, &function, MW_LOAD_BUDGET);
}

bool mw_script_in_host(const mw_script *script)
{
    return script->in_host;
}

typedef struct value_request {
    mw_body *mob;
    const char *name;
    mw_datum value;
    mw_ref ref;
    mw_status status;
} value_request;

static mw_status run_request(mw_script *script, lua_CFunction function, value_request *request)
{
    script->own_calls++;
    return mw_vm_run(script, function, request, MW_CALLBACK_BUDGET) ? request->status
                                                                    : MW_ERR_MEMORY;
}

static int keep_value(lua_State *L)
{
    value_request *request = mw_vm_context(L);
    push_datum(L, &request->value);
    if (!lua_isnil(L, -1))
        request->ref = luaL_ref(L, LUA_REGISTRYINDEX);
    return 0;
}

mw_status mw_script_keep_value(mw_script *script, const mw_datum *value, mw_ref *ref)
{
    value_request request = {.value = *value, .ref = *ref};
    mw_status status = run_request(script, keep_value, &request);
    *ref = request.ref;
    return status;
}

static int set_memory(lua_State *L)
{
    const value_request *request = mw_vm_context(L);
    mw_push_table_ref(L, &mw_need_extras(L, request->mob)->memory);
    lua_pushstring(L, request->name);
    push_datum(L, &request->value);
    lua_rawset(L, -3);
    return 0;
}

mw_status mw_script_set_memory(mw_script *script, mw_body *mob, const char *name,
                               const mw_datum *value)
{
    return run_request(script, set_memory, &(value_request){mob, name, .value = *value});
}

static bool is_datum(lua_State *L, int index)
{
    int type = lua_type(L, index);
    if (type == LUA_TNUMBER)
        return isfinite(lua_tonumber(L, index));
    if (type == LUA_TSTRING)
        return strlen(lua_tostring(L, index)) == lua_rawlen(L, index);
    return type == LUA_TNIL || type == LUA_TBOOLEAN || type == LUA_TLIGHTUSERDATA;
}

// The value must be one that is_datum accepts. An entity that has been removed is nil.
static mw_datum datum_for_host(lua_State *L, int index)
{
    mw_datum datum = arg_datum(L, index);
    bool is_gone = datum.type == MW_DATUM_ENTITY &&
                   !mw_entities_find(&mw_script_of(L)->state->entities, datum.entity);
    return is_gone ? (mw_datum){.type = MW_DATUM_NIL} : datum;
}

static int get_memory(lua_State *L)
{
    value_request *request = mw_vm_context(L);
    mw_push_ref(L, request->mob->extras->memory);
    lua_pushstring(L, request->name);
    lua_rawget(L, -2);
    if (is_datum(L, -1))
        request->value = datum_for_host(L, lua_gettop(L));
    else
        request->status = MW_ERR_ARG;
    return 0;
}

mw_status mw_script_get_memory(mw_script *script, mw_body *mob, const char *name, mw_datum *value)
{
    value_request request = {mob, .name = name};
    mw_status status =
        mw_extras_of(mob)->memory ? run_request(script, get_memory, &request) : MW_OK;
    *value = request.value;
    return status;
}

typedef struct call_request {
    const char *module, *name;
    mw_call *call;
} call_request;

static int call_module(lua_State *L)
{
    const call_request *request = mw_vm_context(L);
    mw_script *script = mw_script_of(L);
    mw_call *call = request->call;
    // The request's text may be that of the last results, so the stack keeps what errors need.
    const char *title = lua_pushfstring(L, "%s.%s", request->module, request->name);
    int base = lua_gettop(L);
    mw_push_host(L, "find_function");
    mw_push_ref(L, script->program->record);
    lua_pushstring(L, request->module);
    lua_pushstring(L, request->name);
    lua_call(L, 3, 1);
    mw_push_ref(L, script->world);
    for (int i = 0; i < call->argument_count; i++)
        push_datum(L, &call->arguments[i]);
    lua_call(L, 1 + call->argument_count, LUA_MULTRET);

    int count = lua_gettop(L) - base;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (count > MW_MAX_CALL_VALUES)
        return luaL_error(L, "%s: expected at most %d results", title, MW_MAX_CALL_VALUES);
    for (int i = 0; i < count; i++) {
        if (!is_datum(L, base + 1 + i))
            return luaL_error(L,
                              "%s: result %d: expected nil, a boolean, a finite number, text "
                              "with no zero byte or an entity",
                              title, i + 1);
        mw_datum *result = &call->results[i];
        *result = datum_for_host(L, base + 1 + i);
        if (!mw_text_set(script->state->memory, &script->call_texts[i], result->text))
            mw_check_status(L, MW_ERR_MEMORY, NULL);
        result->text = script->call_texts[i];
    }
    call->result_count = count;
    return 0;
}

mw_status mw_script_call(mw_script *script, const char *module, const char *name, mw_call *call)
{
    if (mw_vm_run(script, call_module, &(call_request){module, name, call}, MW_LOAD_BUDGET))
        return MW_OK;
    mw_fault_report(script, (mw_site){0});
    return MW_ERR_SCRIPT;
}

typedef struct mob_request {
    const char *module;
    const mw_kind *kind;
} mob_request;

static int find_mob(lua_State *L)
{
    mob_request *request = mw_vm_context(L);
    lua_pushstring(L, request->module);
    request->kind = mw_arg_kind(L, lua_gettop(L), false);
    return 0;
}

const mw_kind *mw_script_find_mob(mw_script *script, const char *module)
{
    mob_request request = {module, NULL};
    if (mw_vm_run(script, find_mob, &request, MW_LOAD_BUDGET))
        return request.kind;
    mw_fault_report(script, (mw_site){0});
    return NULL;
}

mw_status mw_script_spawn(mw_script *script, const mw_kind *kind, mw_vec3 point, mw_body **out)
{
    mw_status status = mw_state_spawn(script->state, kind, point, out);
    if (status != MW_OK)
        return status;
    status = mw_brain_create(script->ai, *out);
    if (status != MW_OK) {
        mw_script_remove(script, *out);
        return status;
    }
    mw_motion_place(script->state, *out, point);
    if (script->state->immediate)
        mw_state_join(script->state, *out);
    return MW_OK;
}
