#include "script/vm/warnings.h"

#include "base/digest.h"
#include "base/text.h"
#include "os/clock.h"
#include "script/vm/vm.h"

enum { MOST_DOUBTS = MW_DOUBT_SLOTS / 4 * 3, LONGEST_SECONDS = 60 };

static void set_text(mw_script *script, const char **text, const char *value)
{
    mw_text_set(script->state->memory, (char **)text, value);
}

void mw_warn(mw_script *script, mw_warning warning)
{
    mw_warnings *warnings = &script->warnings;
    for (size_t i = 0; i < warnings->count; i++)
        if (strcmp(warnings->items[i].text, warning.text) == 0)
            return;
    if (warnings->count == MW_MAX_WARNINGS)
        return;
    mw_warning *kept = &warnings->items[warnings->count];
    set_text(script, &kept->text, warning.text);
    if (kept->text) {
        set_text(script, &kept->mob, warning.mob);
        set_text(script, &kept->goal, warning.goal);
        warnings->count++;
    }
    if (script->faults.log)
        script->faults.log(script->faults.log_user, MW_LOG_WARNING, warning.text);
}

void mw_warnings_forget(mw_script *script)
{
    mw_warnings *warnings = &script->warnings;
    for (; warnings->count > 0; warnings->count--) {
        mw_warning *warning = &warnings->items[warnings->count - 1];
        set_text(script, &warning->text, NULL);
        set_text(script, &warning->mob, NULL);
        set_text(script, &warning->goal, NULL);
    }
}

void mw_warnings_follow(mw_warnings *warnings, mw_ref program)
{
    warnings->program = program;
    if (warnings->judged_count > 0)
        memset(warnings->judged, 0, sizeof warnings->judged);
    warnings->judged_count = 0;
}

const mw_warning *mw_script_warnings(const mw_script *script, size_t *count)
{
    *count = script->warnings.count;
    return script->warnings.items;
}

int mw_lua_warn(lua_State *L)
{
    mw_warn(mw_script_of(L),
            (mw_warning){luaL_checkstring(L, 1), lua_tostring(L, 2), lua_tostring(L, 3)});
    return 0;
}

// Scripts may make names up without end, so only so many doubts are judged.
static bool is_new(mw_warnings *warnings, uint64_t digest)
{
    if (!warnings->program || warnings->judged_count == MOST_DOUBTS ||
        warnings->count == MW_MAX_WARNINGS)
        return false;
    size_t slot = (size_t)(digest % MW_DOUBT_SLOTS);
    for (digest |= 1; warnings->judged[slot]; slot = (slot + 1) % MW_DOUBT_SLOTS)
        if (warnings->judged[slot] == digest)
            return false;
    warnings->judged[slot] = digest;
    warnings->judged_count++;
    return true;
}

// Runs a judge on the stack of the script that it judges. That script must not pay for it, with its
// time or with an error.
static void judge(lua_State *L, lua_CFunction function, void *context)
{
    mw_script *script = mw_script_of(L);
    if (!mw_guard_is_in_call(&script->guard)) {
        mw_vm_run(script, function, context, MW_LOAD_BUDGET);
        script->own_calls++;
    } else if (!mw_guard_has_condemned(&script->guard) && lua_checkstack(L, 2)) {
        double since = mw_clock_now();
        mw_guard_pause pause = mw_guard_suspend(&script->guard);
        lua_pushcfunction(L, function);
        lua_pushlightuserdata(L, context);
        if (lua_pcall(L, 1, 0, 0) != LUA_OK)
            lua_pop(L, 1);
        mw_guard_resume(&script->guard, pause, 0);
        mw_guard_excuse(&script->guard, since);
        script->own_calls++;
    }
}

static int judge_modules(lua_State *L)
{
    mw_push_host(L, "review");
    mw_push_ref(L, *(const mw_ref *)mw_vm_context(L));
    lua_call(L, 1, 0);
    return 0;
}

int mw_lua_review(lua_State *L)
{
    lua_settop(L, 1);
    mw_ref program = luaL_ref(L, LUA_REGISTRYINDEX);
    judge(L, judge_modules, &program);
    mw_drop_ref(L, &program);
    return 0;
}

static int judge_name(lua_State *L)
{
    const mw_doubt *doubt = mw_vm_context(L);
    mw_push_host(L, "doubt_name");
    mw_push_ref(L, mw_script_of(L)->warnings.program);
    lua_pushstring(L, doubt->sort);
    lua_pushstring(L, doubt->word);
    lua_newtable(L);
    for (int i = 0; doubt->known && i < doubt->known_count; i++) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, doubt->known[i]);
    }
    lua_pushstring(L, doubt->about ? doubt->about->kind->name : NULL);
    lua_pushstring(L, doubt->about ? mw_body_sprite(doubt->about) : NULL);
    lua_call(L, 6, 0);
    return 0;
}

void mw_doubt_name(lua_State *L, mw_doubt doubt)
{
    uint64_t digest = mw_digest_text((uint64_t)doubt.known_count, doubt.word);
    digest = mw_digest_integer(digest, (uintptr_t)doubt.sort);
    digest = mw_digest_integer(digest, doubt.about ? (uintptr_t)mw_body_sprite(doubt.about) : 0);
    if (is_new(&mw_script_of(L)->warnings, digest))
        judge(L, judge_name, &doubt);
}

typedef struct duration_doubt {
    double ticks;
    mw_ref source;
} duration_doubt;

static int judge_duration(lua_State *L)
{
    const duration_doubt *doubt = mw_vm_context(L);
    mw_push_host(L, "doubt_duration");
    mw_push_ref(L, mw_script_of(L)->warnings.program);
    lua_pushnumber(L, doubt->ticks);
    if (doubt->source)
        mw_push_ref(L, doubt->source);
    lua_call(L, doubt->source ? 3 : 2, 0);
    return 0;
}

// The lines of the calling function and of its caller, which may have passed the value on.
static uint64_t digest_call(lua_State *L)
{
    uint64_t digest = 0;
    lua_Debug frame;
    for (int level = 1; level <= 2 && lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sl", &frame);
        digest = mw_digest_integer(digest + (uintptr_t)frame.source, (uint64_t)frame.currentline);
    }
    return digest;
}

void mw_doubt_duration(lua_State *L, int index, mw_ref source)
{
    double ticks = lua_type(L, index) == LUA_TNUMBER ? lua_tonumber(L, index) : 0;
    // People write seconds with up to three decimals. Few numbers that are worked out look like
    // that.
    if (ticks == floor(ticks) || ticks > LONGEST_SECONDS ||
        ticks != floor(ticks * 1000 + 0.5) / 1000)
        return;
    uint64_t digest = source ? mw_digest_integer(0, (uint64_t)source) : digest_call(L);
    if (is_new(&mw_script_of(L)->warnings, digest))
        judge(L, judge_duration, &(duration_doubt){ticks, source});
}
