#include "script/lua/frames.h"

#include "script/lua/closures.h"
#include "script/lua/instructions.h"

#include <ldebug.h>
#include <ldo.h>
#include <lfunc.h>
#include <lgc.h>

/// The slots that `xpcall` has below those of `pcall`: its function and its handler.
enum { XPCALL_SLOTS = 2 };

mw_frames *mw_frames_push(lua_State *L, int room)
{
    mw_frames *frames = lua_newuserdatauv(L, sizeof *frames + (size_t)room, room);
    frames->count = 0;
    return frames;
}

void mw_frames_push_value(lua_State *L, int frames, int position)
{
    const mw_frames *frozen = lua_touserdata(L, frames);
    lua_getiuservalue(L, frames, position + 1);
    if (mw_role_is_captured(frozen->roles[position])) {
        lua_getupvalue(L, -1, 1);
        lua_remove(L, -2);
    }
}

int mw_lua_pack_frames(lua_State *L)
{
    size_t count;
    const char *roles = lua_tolstring(L, 2, &count);
    mw_frames *frames = mw_frames_push(L, (int)count);
    for (; frames->count < count; frames->count++) {
        frames->roles[frames->count] = roles[frames->count];
        lua_rawgeti(L, 1, frames->count + 1);
        lua_setiuservalue(L, -2, frames->count + 1);
    }
    return 1;
}

int mw_lua_unpack_frames(lua_State *L)
{
    const mw_frames *frames = lua_touserdata(L, 1);
    lua_createtable(L, frames->count, 0);
    for (int i = 1; i <= frames->count; i++) {
        lua_getiuservalue(L, 1, i);
        lua_rawseti(L, -2, i);
    }
    lua_pushlstring(L, frames->roles, frames->count);
    return 2;
}

void mw_thread_reset(lua_State *thread, lua_CFunction handler)
{
    luaF_closeupval(thread, thread->stack.p);
    thread->tbclist.p = thread->stack.p;
    thread->ci = &thread->base_ci;
    thread->status = LUA_OK;
    thread->top.p = thread->stack.p + 1;
    thread->errfunc = savestack(thread, thread->top.p);
    setfvalue(s2v(thread->top.p), handler);
    thread->top.p++;
}

static Instruction call_of(const CallInfo *frame)
{
    return frame->u.l.savedpc[-1];
}

static int varargs_of(const CallInfo *frame)
{
    return ci_func(frame)->p->is_vararg ? frame->u.l.nextraargs : 0;
}

static int count_values(const lua_State *thread)
{
    int count = 1;
    for (const CallInfo *frame = thread->base_ci.next; frame != thread->ci; frame = frame->next)
        count += isLua(frame) ? 2 + varargs_of(frame) + mw_registers_below(call_of(frame)) : 1;
    return count;
}

const char *mw_thread_obstacle(lua_State *thread)
{
    static const char closing[] = "while a variable is being closed";
    static const char metamethod[] = "inside a metamethod";
    if (!yieldable(thread))
        return "inside a function that C calls, such as a sort's comparison or an error's handler";
    for (const CallInfo *frame = thread->base_ci.next; frame != thread->ci; frame = frame->next) {
        if (!isLua(frame) && frame->u.c.k != mw_lua_finish_pcall)
            return metamethod;
        if (!isLua(frame) && getcistrecst(frame) != LUA_OK)
            return closing;
        OpCode code = isLua(frame) ? GET_OPCODE(call_of(frame)) : OP_CALL;
        if (!mw_is_call(code))
            return code == OP_CLOSE || code == OP_RETURN ? closing : metamethod;
    }
    return count_values(thread) > MW_MOST_FROZEN_VALUES
               ? "in calls that hold more than 10000 values in all"
               : NULL;
}

/// Freezing goes from the last value to the first, since Lua lists what is captured and what is to
/// be closed in that order.
typedef struct freezer {
    lua_State *L;
    Udata *values;
    char *roles;
    int left;
    UpVal *captured;
    StkId closing;
} freezer;

static void put(freezer *f, mw_role role, const TValue *value)
{
    f->roles[--f->left] = (char)role;
    setobj(f->L, &f->values->uv[f->left].uv, value);
    luaC_barrierback(f->L, obj2gco(f->values), value);
}

static void put_register(freezer *f, StkId place)
{
    bool is_closing = place == f->closing;
    if (is_closing)
        f->closing -= place->tbclist.delta;
    if (!f->captured || uplevel(f->captured) != place) {
        put(f, is_closing ? MW_ROLE_CLOSING : MW_ROLE_REGISTER, s2v(place));
        return;
    }
    mw_lua_push_cell_of(f->L, f->captured);
    put(f, is_closing ? MW_ROLE_CAPTURED_CLOSING : MW_ROLE_CAPTURED, s2v(--f->L->top.p));
    f->captured = f->captured->u.open.next;
}

static void put_lua_frame(freezer *f, const CallInfo *frame)
{
    StkId function = frame->func.p;
    for (int i = mw_registers_below(call_of(frame)); i > 0; i--)
        put_register(f, function + i);
    TValue site;
    setivalue(&site, pcRel(frame->u.l.savedpc, ci_func(frame)->p));
    put(f, MW_ROLE_SITE, &site);
    for (int i = 1; i <= varargs_of(frame); i++)
        put(f, MW_ROLE_VARARG, s2v(function - i));
    put(f, frame->callstatus & CIST_TAIL ? MW_ROLE_TAIL_CALLED : MW_ROLE_FUNCTION, s2v(function));
}

bool mw_frames_freeze(lua_State *L, lua_State *thread)
{
    int count = count_values(thread);
    bool is_new = lua_isnil(L, -1) || uvalue(mw_lua_value_at(L, -1))->nuvalue < count;
    if (is_new) {
        lua_pop(L, 1);
        mw_frames_push(L, count);
    }
    mw_frames *frames = lua_touserdata(L, -1);
    freezer f = {L,
                 uvalue(mw_lua_value_at(L, -1)),
                 frames->roles,
                 count,
                 thread->openupval,
                 thread->tbclist.p};
    for (CallInfo *frame = thread->ci->previous; frame->previous; frame = frame->previous) {
        if (isLua(frame))
            put_lua_frame(&f, frame);
        else if (frame->u.c.ctx == XPCALL_SLOTS)
            put(&f, MW_ROLE_XPCALL, s2v(frame->func.p + XPCALL_SLOTS));
        else
            put(&f, MW_ROLE_PCALL, &G(L)->nilvalue);
    }
    put(&f, MW_ROLE_ENTRY, s2v(thread->stack.p + MW_THREAD_ENTRY));
    for (int i = count; i < f.values->nuvalue; i++)
        setnilvalue(&f.values->uv[i].uv);
    frames->count = (uint16_t)count;
    luaF_closeupval(thread, thread->stack.p);
    return is_new;
}

typedef struct thawer {
    lua_State *L, *thread;
    // What the last frame asks of the one that it calls.
    int results;
    int status;
} thawer;

// No code ever calls it: it only lies where a frame of C has its function.
static int stand_in(lua_State *L)
{
    (void)L;
    return 0;
}

static void make_room(thawer *t, int slots)
{
    lua_State *thread = t->thread;
    if (thread->stack_last.p - thread->top.p <= slots && !luaD_growstack(thread, slots, 0))
        luaM_error(t->L);
    if (!thread->ci->next && !luaE_extendCI(thread, 0))
        luaM_error(t->L);
}

static void push(lua_State *thread, const TValue *value)
{
    setobj2s(thread, thread->top.p, value);
    thread->top.p++;
}

// Begins a frame whose function is on the top of the stack.
static CallInfo *enter(thawer *t, int slots, int status)
{
    CallInfo *frame = t->thread->ci = t->thread->ci->next;
    frame->func.p = t->thread->top.p - 1;
    frame->top.p = t->thread->top.p + slots;
    frame->nresults = (short)t->results;
    frame->callstatus = (unsigned short)status;
    return frame;
}

static CallInfo *enter_c(thawer *t, lua_KFunction continuation)
{
    make_room(t, LUA_MINSTACK + 1);
    setfvalue(s2v(t->thread->top.p), stand_in);
    t->thread->top.p++;
    CallInfo *frame = enter(t, LUA_MINSTACK, CIST_C);
    frame->u.c.k = continuation;
    return frame;
}

// As lbaselib.c and lua_pcallk leave it. `handler` is NULL for `pcall`.
static void thaw_protected_call(thawer *t, const TValue *handler)
{
    lua_State *thread = t->thread;
    CallInfo *frame = enter_c(t, mw_lua_finish_pcall);
    frame->callstatus |= CIST_YPCALL | CIST_OAH;
    frame->u.c.ctx = handler ? XPCALL_SLOTS : 0;
    frame->u.c.old_errfunc = thread->errfunc;
    for (int i = 0; handler && i < XPCALL_SLOTS; i++)
        push(thread, handler);
    thread->errfunc = handler ? savestack(thread, thread->top.p - 1) : 0;
    lua_pushboolean(thread, true);
    frame->u2.funcidx = (int)savestack(thread, thread->top.p);
    t->results = LUA_MULTRET;
    t->status = CIST_FRESH;
}

// Moves a variable back from its cell to the top of the stack.
static void push_captured(lua_State *thread, UpVal *variable)
{
    push(thread, variable->v.p);
    if (upisopen(variable)) // Only a forged save has one cell in two registers.
        return;
    variable->v.p = s2v(thread->top.p - 1);
    variable->u.open.next = thread->openupval;
    variable->u.open.previous = &thread->openupval;
    if (thread->openupval)
        thread->openupval->u.open.previous = &variable->u.open.next;
    thread->openupval = variable;
    resetbit(variable->marked, BLACKBIT); // The collector keeps those that are open gray.
    if (!isintwups(thread)) {
        thread->twups = G(thread)->twups;
        G(thread)->twups = thread;
    }
}

static void push_register(lua_State *thread, int role, const TValue *value)
{
    StkId place = thread->top.p;
    if (mw_role_is_captured(role))
        push_captured(thread, clLvalue(value)->upvals[0]);
    else
        push(thread, value);
    if (role == MW_ROLE_CLOSING || role == MW_ROLE_CAPTURED_CLOSING) {
        place->tbclist.delta = (unsigned short)(place - thread->tbclist.p);
        thread->tbclist.p = place;
    }
}

// Returns how many values the frame has.
static int thaw_lua_frame(thawer *t, const char *roles, const UValue *values)
{
    lua_State *thread = t->thread;
    const Proto *code = clLvalue(&values->uv)->p;
    int at = 1, varargs = 0;
    while (roles[at + varargs] == MW_ROLE_VARARG)
        varargs++;
    make_room(t, 2 + code->numparams + varargs + code->maxstacksize);
    if (code->is_vararg) { // As luaT_adjustvarargs leaves it.
        for (int i = 0; i <= code->numparams; i++)
            lua_pushnil(thread);
        for (; at <= varargs; at++)
            push(thread, &values[at].uv);
    }
    push(thread, &values->uv);
    CallInfo *frame =
        enter(t, code->maxstacksize, t->status | (*roles == MW_ROLE_TAIL_CALLED ? CIST_TAIL : 0));
    frame->u.l.savedpc = code->code + ivalue(&values[at++].uv) + 1;
    frame->u.l.nextraargs = varargs;
    frame->u.l.trap = 0;
    Instruction call = call_of(frame);
    for (int left = mw_registers_below(call); left > 0; left--, at++)
        push_register(thread, roles[at], &values[at].uv);
    bool iterates = GET_OPCODE(call) == OP_TFORCALL;
    t->results = GET_OPCODE(call) == OP_TAILCALL ? LUA_MULTRET : GETARG_C(call) - !iterates;
    t->status = iterates ? CIST_FRESH : 0;
    return at;
}

void mw_frames_thaw(lua_State *L, lua_State *thread)
{
    mw_frames *frames = lua_touserdata(L, -1);
    const UValue *values = uvalue(mw_lua_value_at(L, -1))->uv;
    thawer t = {L, thread, LUA_MULTRET, CIST_FRESH};
    push(thread, &values->uv);
    for (int at = 1; at < frames->count;) {
        char role = frames->roles[at];
        if (role == MW_ROLE_PCALL || role == MW_ROLE_XPCALL) {
            thaw_protected_call(&t, role == MW_ROLE_XPCALL ? &values[at].uv : NULL);
            at++;
        } else {
            at += thaw_lua_frame(&t, &frames->roles[at], &values[at]);
        }
    }
    enter_c(&t, NULL); // The waiting call, which returns what lua_resume is given.
    thread->status = LUA_YIELD;
    frames->count = 0;
}

void mw_thread_pass_error(lua_State *L, lua_State *thread, int status)
{
    lua_closethread(thread, L);
    lua_pushnil(L);
    luaD_throw(L, status);
}
