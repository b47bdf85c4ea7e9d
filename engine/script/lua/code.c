// The outline of a function: its statements, and the functions that it defines.
#include "script/lua/code.h"

#include "base/digest.h"
#include "script/lua/closures.h"
#include "script/lua/instructions.h"

#include <ldebug.h>
#include <string.h>

/// How many instructions after a function are searched for the call that it is given to.
enum { FARTHEST_CALL = 256 };

int mw_local_in(const Proto *code, int pc, int number)
{
    for (int i = 0; i < code->sizelocvars && code->locvars[i].startpc <= pc; i++)
        if (pc < code->locvars[i].endpc && number-- == 0)
            return i;
    return -1;
}

int mw_last_setter(const Proto *code, int pc, int number)
{
    while (--pc >= 0)
        if (testAMode(GET_OPCODE(code->code[pc])) && GETARG_A(code->code[pc]) <= number)
            break;
    return pc;
}

static const char *name_of_local(const Proto *code, int pc, int number)
{
    int local = mw_local_in(code, pc, number);
    return local < 0 ? "" : getstr(code->locvars[local].varname);
}

static const char *name_of_constant(const Proto *code, int number)
{
    return ttisstring(&code->k[number]) ? getstr(tsvalue(&code->k[number])) : "";
}

const char *mw_name_in(const Proto *code, int pc)
{
    Instruction i = code->code[pc];
    switch (GET_OPCODE(i)) {
    case OP_MOVE:
        return name_of_local(code, pc, GETARG_B(i));
    case OP_GETUPVAL:
    case OP_SETUPVAL:
        return getstr(code->upvalues[GETARG_B(i)].name);
    case OP_GETTABUP:
    case OP_GETFIELD:
        return name_of_constant(code, GETARG_C(i));
    case OP_SELF:
        return GETARG_k(i) ? name_of_constant(code, GETARG_C(i)) : "";
    case OP_SETTABUP:
    case OP_SETFIELD:
        return name_of_constant(code, GETARG_B(i));
    default:
        return "";
    }
}

static uint64_t digest_constant(uint64_t digest, const TValue *constant)
{
    if (ttisstring(constant))
        return mw_digest_bytes(digest, getstr(tsvalue(constant)), tsslen(tsvalue(constant)));
    uint64_t bits = ttistrue(constant);
    if (ttisnumber(constant))
        memcpy(&bits, &constant->value_, sizeof bits);
    return mw_digest_integer(digest, bits);
}

// Covers what some instructions do, and their names and constants, but not where those are kept.
static lua_Integer digest_code(const Proto *code, int first, int end)
{
    uint64_t digest = 0;
    for (int pc = first; pc < end; pc++) {
        Instruction i = code->code[pc];
        OpCode op = GET_OPCODE(i);
        digest = mw_digest_text(mw_digest_integer(digest, op), mw_name_in(code, pc));
        if (op == OP_LOADI || op == OP_LOADF)
            digest = mw_digest_integer(digest, (uint64_t)GETARG_sBx(i));
        else if (op == OP_LOADK)
            digest = digest_constant(digest, &code->k[GETARG_Bx(i)]);
        else if (op == OP_MMBINI || (op >= OP_EQI && op <= OP_GEI))
            digest = mw_digest_integer(digest, (uint64_t)GETARG_B(i));
        else if (op == OP_MMBINK || op == OP_EQK)
            digest = digest_constant(digest, &code->k[GETARG_B(i)]);
        else if (op >= OP_SETTABUP && op <= OP_SETFIELD && GETARG_k(i))
            digest = digest_constant(digest, &code->k[GETARG_C(i)]);
    }
    return (lua_Integer)(digest & UINT32_MAX);
}

static const char *callee_of(const Proto *code, int pc)
{
    int setter = mw_last_setter(code, pc, GETARG_A(code->code[pc]));
    return setter < 0 ? "" : mw_name_in(code, setter);
}

static void set_integer(lua_State *L, const char *key, lua_Integer value)
{
    lua_pushinteger(L, value);
    lua_setfield(L, -2, key);
}

// Pops a name, and pushes a table that holds it and a digest.
static void push_part(lua_State *L, lua_Integer digest)
{
    lua_createtable(L, 0, 4);
    lua_insert(L, -2);
    lua_setfield(L, -2, "name");
    set_integer(L, "digest", digest);
}

int mw_lua_statements(lua_State *L)
{
    const Proto *code = mw_code_at(L, 1);
    lua_newtable(L);
    for (int pc = 0, count = 0; pc < code->sizecode; pc++) {
        Instruction i = code->code[pc];
        OpCode op = GET_OPCODE(i);
        int first = pc;
        if (op == OP_CALL || op == OP_TAILCALL) {
            lua_pushstring(L, callee_of(code, pc));
            first = mw_last_setter(code, pc, GETARG_A(i)) + 1;
        } else if (op == OP_TFORCALL) {
            lua_pushliteral(L, "for");
        } else if (op == OP_SETFIELD || op == OP_SETTABUP || op == OP_SETUPVAL) {
            lua_pushfstring(L, "%s=", mw_name_in(code, pc));
        } else {
            continue;
        }
        push_part(L, digest_code(code, first, pc + !mw_is_call(op)));
        if (mw_is_call(op))
            set_integer(L, "site", pc);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

// The local or the field that the closure made at `pc` goes in, or the function that it is given
// to.
static void push_name_of_closure(lua_State *L, const Proto *code, int pc)
{
    int target = GETARG_A(code->code[pc]);
    Instruction next = code->code[pc + 1];
    OpCode op = GET_OPCODE(next);
    bool is_stored =
        (op == OP_SETFIELD || op == OP_SETTABUP) && !GETARG_k(next) && GETARG_C(next) == target;
    const char *name = name_of_local(code, pc + 1, target);
    if (*name || is_stored) {
        lua_pushstring(L, *name ? name : mw_name_in(code, pc + 1));
        return;
    }
    for (int at = pc + 1; at < code->sizecode && at < pc + FARTHEST_CALL; at++) {
        op = GET_OPCODE(code->code[at]);
        if ((op == OP_CALL || op == OP_TAILCALL) && GETARG_A(code->code[at]) <= target) {
            name = callee_of(code, at);
            break;
        }
    }
    lua_pushfstring(L, "(%s)", name);
}

static void push_upvalues(lua_State *L, const Proto *outer, int pc, const Proto *code)
{
    lua_createtable(L, code->sizeupvalues, 0);
    for (int i = 0; i < code->sizeupvalues; i++) {
        const Upvaldesc *upvalue = &code->upvalues[i];
        lua_createtable(L, 0, 3);
        lua_pushstring(L, getstr(upvalue->name));
        lua_setfield(L, -2, "name");
        if (upvalue->instack) {
            // The scope of a `local function` begins only after it is made.
            int local = mw_local_in(outer, pc, upvalue->idx);
            set_integer(L, "outer_local",
                        local < 0 ? mw_local_in(outer, pc + 1, upvalue->idx) : local);
        } else {
            set_integer(L, "outer_upvalue", upvalue->idx + 1);
        }
        lua_rawseti(L, -2, i + 1);
    }
}

int mw_lua_inner_functions(lua_State *L)
{
    const Proto *outer = mw_code_at(L, 1);
    lua_createtable(L, outer->sizep, 0);
    for (int pc = 0, count = 0; count < outer->sizep && pc < outer->sizecode; pc++) {
        if (GET_OPCODE(outer->code[pc]) != OP_CLOSURE)
            continue;
        Proto *code = outer->p[GETARG_Bx(outer->code[pc])];
        push_name_of_closure(L, outer, pc);
        push_part(L, digest_code(code, 0, code->sizecode));
        mw_lua_push_closure(L, code);
        lua_setfield(L, -2, "sample");
        push_upvalues(L, outer, pc, code);
        lua_setfield(L, -2, "upvalues");
        lua_rawseti(L, -2, ++count);
        mw_lua_step(L, code->sizecode + outer->sizelocvars);
    }
    return 1;
}

int mw_lua_line_of_site(lua_State *L, int function, int site)
{
    return luaG_getfuncline(mw_code_at(L, function), site);
}

const char *mw_lua_local_at_site(lua_State *L, int function, int site, int number)
{
    const char *name = name_of_local(mw_code_at(L, function), site, number);
    return *name && *name != '(' ? name : NULL;
}
