// What each register of a frame means while the frame waits in a call, and what Lua takes for
// granted about it. A save is checked against this, and an edit is followed by it.
#include "script/lua/code.h"
#include "script/lua/instructions.h"

static bool reads_a(OpCode op)
{
    return op == OP_SETUPVAL || (op >= OP_SETTABLE && op <= OP_SETFIELD) ||
           (op >= OP_MMBIN && op <= OP_MMBINK) || (op >= OP_EQ && op <= OP_TEST) ||
           op == OP_RETURN || op == OP_RETURN1;
}

static bool reads_b(OpCode op)
{
    return op == OP_MOVE || (op >= OP_GETTABLE && op <= OP_GETFIELD) || op == OP_SETTABLE ||
           (op >= OP_SELF && op <= OP_MMBIN) || (op >= OP_UNM && op <= OP_LEN) ||
           (op >= OP_EQ && op <= OP_LE) || op == OP_TESTSET;
}

static bool reads_c(Instruction i)
{
    OpCode op = GET_OPCODE(i);
    return op == OP_GETTABLE || (op >= OP_ADD && op <= OP_SHR) ||
           (op >= OP_SETTABUP && op <= OP_SETFIELD && !GETARG_k(i));
}

// The upvalue by which a function reaches a register, or an upvalue, of the one around it; or -1.
static int upvalue_for(const Proto *code, bool is_register, int number)
{
    for (int i = 0; i < code->sizeupvalues; i++)
        if (code->upvalues[i].instack == is_register && code->upvalues[i].idx == number)
            return i;
    return -1;
}

static bool captures(const Proto *code, Instruction i, int number)
{
    return GET_OPCODE(i) == OP_CLOSURE && upvalue_for(code->p[GETARG_Bx(i)], true, number) >= 0;
}

// The register is a declared variable's, and so never among a call's arguments.
static bool reads(const Proto *code, Instruction i, int number)
{
    OpCode op = GET_OPCODE(i);
    return (reads_a(op) && GETARG_A(i) == number) || (reads_b(op) && GETARG_B(i) == number) ||
           (reads_c(i) && GETARG_C(i) == number) || captures(code, i, number);
}

static bool sets(Instruction i, int number)
{
    int first = GETARG_A(i), last = first + (GET_OPCODE(i) == OP_LOADNIL ? GETARG_B(i) : 0);
    return testAMode(GET_OPCODE(i)) && first <= number && number <= last;
}

// Whether a function, or one within it, assigns a register or an upvalue of the one around it.
static bool sets_outer(const Proto *code, bool is_register, int number)
{
    int upvalue = upvalue_for(code, is_register, number);
    for (int pc = 0; upvalue >= 0 && pc < code->sizecode; pc++)
        if (GET_OPCODE(code->code[pc]) == OP_SETUPVAL && GETARG_B(code->code[pc]) == upvalue)
            return true;
    for (int i = 0; upvalue >= 0 && i < code->sizep; i++)
        if (sets_outer(code->p[i], false, upvalue))
            return true;
    return false;
}

// Where an instruction may jump to, or else the next.
static int target_of(const Proto *code, int pc)
{
    Instruction i = code->code[pc];
    OpCode op = GET_OPCODE(i);
    if (op == OP_FORLOOP || op == OP_TFORLOOP)
        return pc + 1 - GETARG_Bx(i);
    return pc + 1 + (op == OP_JMP ? GETARG_sJ(i) : op == OP_LFALSESKIP);
}

// Whether a variable may be read after the call, if only in a later round of a loop.
static bool is_live(const Proto *code, int site, const LocVar *local, int number)
{
    int first = site;
    for (int pc = local->endpc - 1; pc >= first; pc--) {
        int target = target_of(code, pc);
        if (target < first && target >= local->startpc)
            first = target;
        if (reads(code, code->code[pc], number))
            return true;
    }
    return false;
}

// Pushes the value that a variable is declared with, if that is a plain constant.
static bool push_literal(lua_State *L, const Proto *code, const LocVar *local, int number)
{
    int setter = mw_last_setter(code, local->startpc, number);
    if (setter < 0 || !sets(code->code[setter], number) ||
        GET_OPCODE(code->code[local->startpc - 1]) == OP_TFORPREP) // The loop gives it its values.
        return false;
    for (int pc = 0; pc < setter; pc++)
        if (target_of(code, pc) > setter && target_of(code, pc) <= local->startpc)
            return false;
    Instruction i = code->code[setter];
    OpCode op = GET_OPCODE(i);
    if (op == OP_LOADI)
        lua_pushinteger(L, GETARG_sBx(i));
    else if (op == OP_LOADF)
        lua_pushnumber(L, GETARG_sBx(i));
    else if (op == OP_LOADFALSE || op == OP_LOADTRUE)
        lua_pushboolean(L, op == OP_LOADTRUE);
    else if (op == OP_LOADNIL || op == OP_LOADK)
        lua_pushnil(L);
    else
        return false;
    if (op == OP_LOADK)
        setobj2s(L, L->top.p - 1, &code->k[GETARG_Bx(i)]);
    return true;
}

static void set_flag(lua_State *L, const char *key, bool value)
{
    lua_pushboolean(L, value);
    lua_setfield(L, -2, key);
}

static void describe_variable(lua_State *L, const Proto *code, int site, int index, int number)
{
    const LocVar *local = &code->locvars[index];
    bool is_captured = false, is_closing = false, is_assigned = false, is_as_declared = true;
    for (int pc = local->startpc; pc < local->endpc; pc++) {
        Instruction i = code->code[pc];
        bool is_shared = captures(code, i, number);
        is_captured |= is_shared;
        is_closing |= GET_OPCODE(i) == OP_TBC && GETARG_A(i) == number;
        is_assigned |=
            sets(i, number) || (is_shared && sets_outer(code->p[GETARG_Bx(i)], true, number));
        is_as_declared &= pc > site || !is_assigned;
    }
    if (local->startpc > 0) { // A `local function` may capture itself.
        Instruction before = code->code[local->startpc - 1];
        is_captured |= sets(before, number) && captures(code, before, number);
    }
    lua_pushfstring(L, "%s%s", getstr(local->varname), is_closing ? " <close>" : "");
    lua_setfield(L, -2, "name");
    set_flag(L, "may_be_captured", is_captured);
    set_flag(L, "closes", is_closing);
    set_flag(L, "is_live", is_closing || is_live(code, site, local, number));
    if (is_as_declared && number >= code->numparams && push_literal(L, code, local, number)) {
        lua_setfield(L, -2, "literal");
        set_flag(L, "has_literal", true);
        set_flag(L, "is_constant", !is_assigned);
    }
}

// One of the registers that a `for` hides. It is named after the loop's first variable.
static void describe_loop_state(lua_State *L, const Proto *code, int index, int number)
{
    Instruction start = code->code[code->locvars[index].startpc];
    bool is_numeric = GET_OPCODE(start) == OP_FORPREP;
    int offset = number - GETARG_A(start);
    int count = is_numeric ? MW_NUMERIC_LOOP_STATE : MW_GENERIC_LOOP_STATE;
    lua_pushfstring(L, "(for %s %s) %d", getstr(code->locvars[index - offset + count].varname),
                    is_numeric ? "=" : "in", offset);
    lua_setfield(L, -2, "name");
    set_flag(L, "is_live", true);
    set_flag(L, "closes", offset == MW_GENERIC_LOOP_STATE - 1);
    set_flag(L, "begins_count", is_numeric && offset == 0);
}

// Whether a register holds a table whose constructor has items yet to store.
static bool awaits_items(const Proto *code, int site, int number)
{
    for (int pc = site; pc < code->sizecode; pc++) {
        OpCode op = GET_OPCODE(code->code[pc]);
        if ((op == OP_SETLIST || op == OP_NEWTABLE) && GETARG_A(code->code[pc]) == number)
            return op == OP_SETLIST;
    }
    return false;
}

// A part of the expression that the call lies in.
static void describe_temporary(lua_State *L, const Proto *code, int site, int number)
{
    int setter = mw_last_setter(code, site, number);
    bool is_table = awaits_items(code, site, number);
    lua_pushfstring(L, "(%s)", is_table ? "{" : setter < 0 ? "" : mw_name_in(code, setter));
    lua_setfield(L, -2, "name");
    set_flag(L, "is_live", true);
    set_flag(L, "awaits_items", is_table);
}

int mw_lua_registers(lua_State *L)
{
    const Proto *code = mw_code_at(L, 1);
    int site = (int)lua_tointeger(L, 2), count = mw_registers_below(code->code[site]);
    lua_createtable(L, count, 0);
    for (int number = 0; number < count; number++) {
        int index = mw_local_in(code, site, number);
        lua_newtable(L);
        if (index < 0)
            describe_temporary(L, code, site, number);
        else if (*getstr(code->locvars[index].varname) == '(')
            describe_loop_state(L, code, index, number);
        else
            describe_variable(L, code, site, index, number);
        lua_rawseti(L, -2, number + 1);
        mw_lua_step(L, code->sizecode);
    }
    lua_pushboolean(L, code->is_vararg);
    return 2;
}
