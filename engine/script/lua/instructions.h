/// Reading Lua's instructions. It needs Lua's private headers, so only this folder includes it.
#ifndef MW_SCRIPT_LUA_INSTRUCTIONS_H
#define MW_SCRIPT_LUA_INSTRUCTIONS_H

#include "script/lua/hooks.h"

#include <lopcodes.h>

/// The hidden registers of each sort of `for`.
enum { MW_NUMERIC_LOOP_STATE = 3, MW_GENERIC_LOOP_STATE = 4 };

static inline bool mw_is_call(OpCode code)
{
    return code == OP_CALL || code == OP_TAILCALL || code == OP_TFORCALL;
}

/// How many registers a frame keeps during a call. Those above are dead.
static inline int mw_registers_below(Instruction call)
{
    return GETARG_A(call) + (GET_OPCODE(call) == OP_TFORCALL ? MW_GENERIC_LOOP_STATE : 0);
}

static inline Proto *mw_code_at(lua_State *L, int index)
{
    return clLvalue(mw_lua_value_at(L, index))->p;
}

/// How the base library's `pcall` and `xpcall` go on once their function has returned.
int mw_lua_finish_pcall(lua_State *L, int status, lua_KContext extra);

/// The position among a function's locals of the one that a register holds at `pc`, or -1.
int mw_local_in(const Proto *code, int pc, int number);

/// The last instruction before `pc` that sets a register or one below it, or -1.
int mw_last_setter(const Proto *code, int pc, int number);

/// The name of the field or variable that an instruction reads or writes, or "".
const char *mw_name_in(const Proto *code, int pc);

#endif
