// Running a line of Lua from the host.
#include "base/text.h"
#include "script/program/program.h"

static int evaluate(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    mw_push_host(L, "eval");
    mw_push_ref(L, script->program->record);
    lua_pushstring(L, *(const char **)mw_vm_context(L));
    lua_call(L, 2, 1);
    if (!mw_text_set(script->state->memory, &script->result, lua_tostring(L, -1)))
        return luaL_error(L, "not enough memory");
    return 0;
}

mw_status mw_script_eval(mw_script *script, const char *source, const char **result)
{
    script->state->immediate = true;
    bool worked = mw_vm_run(script, evaluate, (void *)&source, MW_LOAD_BUDGET);
    script->state->immediate = false;
    if (!worked && !mw_text_set(script->state->memory, &script->result, script->faults.message))
        return MW_ERR_MEMORY;
    *result = script->result;
    return worked ? MW_OK : MW_ERR_SCRIPT;
}
