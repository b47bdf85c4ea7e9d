# Every way in which our Lua differs from the released one. cmake/lua.cmake applies these.

# Each external name is private. The host's standard streams are never touched.
mobwright_patch(luaconf.h "#define luaconf_h\n" [[<same>
#include <stdint.h>
#include "private_names.h"
#define lua_writestring(text, length) ((void)(text), (void)(length))
#define lua_writeline() ((void)0)
#define lua_writestringerror(format, text) ((void)(text))
]])
mobwright_patch(luaconf.h [[visibility("internal")]] [[visibility("hidden")]])
mobwright_patch(lauxlib.c "lf.f = stdin;" "return LUA_ERRFILE;")
mobwright_patch(ldblib.c "fgets(buffer, sizeof(buffer), stdin) == NULL" "1")

# Plain setjmp saves the signal mask on macOS, which takes a system call.
mobwright_patch(ldo.c "#elif defined(LUA_USE_POSIX)" "#elif defined(__APPLE__)")

# These files call what hooks.h declares.
foreach(name lapi lauxlib lbaselib ldo lgc lmem lstrlib ltable ltablib ltm lvm)
  mobwright_patch(${name}.c "#include \"lua.h\"\n" "<same>#include \"script/lua/hooks.h\"\n")
endforeach()

# Steps (see steps.h). Every way to repeat work counts them: jumps back, calls, the matcher, and
# the loops of the table library, which all read with lua_geti.
mobwright_patch(lstate.h "  lua_Alloc frealloc;" [[
  int64_t steps_left;
  void (*checkpoint)(lua_State *L);
<same>]])
mobwright_patch(lstate.c "  g->ud = ud;" "<same> g->steps_left = 0; g->checkpoint = NULL;")
mobwright_patch(lvm.c "#define dojump(ci,i,e)\t{ pc += GETARG_sJ(i) + e; updatetrap(ci); }" [[
#define stepback() { if (mw_lua_spend(L, 1)) Protect(mw_lua_reach_checkpoint(L)); }
#define dojump(ci,i,e) { if (GETARG_sJ(i) < 0) stepback(); pc += GETARG_sJ(i) + e; }]])
mobwright_patch(lvm.c "updatetrap(ci);  /* allows a signal to break the loop */" "")
mobwright_patch(lvm.c "setivalue(s2v(ra + 3), idx);" "<same> stepback();")
mobwright_patch(lvm.c "/* float loop */\n          pc -= GETARG_Bx(i);"
  "{ stepback(); pc -= GETARG_Bx(i); }")
mobwright_patch(ldo.c "checkstackGCp(L, LUA_MINSTACK, func);"
  "mw_lua_step_call(L, MW_STEPS_PER_C_CALL, func); <same>")
mobwright_patch(ldo.c "checkstackGCp(L, fsize - delta, func);" "mw_lua_step_call(L, 1, func); <same>")
mobwright_patch(ldo.c "checkstackGCp(L, fsize, func);" "mw_lua_step_call(L, 1, func); <same>")
mobwright_patch(ldo.c "  tm = luaT_gettmbyobj(L, s2v(func), TM_CALL);"
  "mw_lua_step_call(L, L->top.p - func, func); checkstackp(L, 1, func);\n<same>")
mobwright_patch(lapi.c "int lua_geti (lua_State *L, int idx, lua_Integer n) {"
  "<same> mw_lua_step(L, 1);")
mobwright_patch(lstrlib.c "  if (s >= ms->src_end)\n" "mw_lua_step(ms->L, ep - p);\n<same>")
mobwright_patch(lstrlib.c "while (++s < ms->src_end) {" "<same> mw_lua_step(ms->L, 1);")
mobwright_patch(lstrlib.c "previous = (s == ms->src_init)" "mw_lua_step(ms->L, ep - p); <same>")
mobwright_patch(lstrlib.c "  len = ms->capture[l].len;"
  "<same> mw_lua_step(ms->L, 1 + (ms->capture[l].len > 0 ? len : 0) / MW_BYTES_PER_STEP);")
mobwright_patch(lstrlib.c "void reprepstate (MatchState *ms) {" "<same> mw_lua_step(ms->L, 1);")
mobwright_patch(lstrlib.c "*lmemfind (" "<same>lua_State *L, ")
mobwright_patch(lstrlib.c "= lmemfind(" "<same>L, ")
mobwright_patch(lstrlib.c "      if (memcmp(init, s2+1, l2) == 0)"
  "mw_lua_step(L, 1 + l2 / MW_BYTES_PER_STEP);\n<same>")
# Work on a large value brings the next checkpoint nearer.
mobwright_patch(lmem.c "    g->GCdebt += size;" "<same> mw_lua_spend_bytes(L, size);")
mobwright_patch(lapi.c "    *len = tsslen(tsvalue(o));" "<same>
  if (ttislngstring(o)) mw_lua_spend_bytes(L, tsvalue(o)->u.lnglen);")
mobwright_patch(lvm.c "case LUA_VLNGSTR: return luaS_eqlngstr("
  "case LUA_VLNGSTR: if (L) mw_lua_spend_bytes(L, tsvalue(t1)->u.lnglen); return luaS_eqlngstr(")
foreach(test "< 0" "<= 0")
  mobwright_patch(lvm.c "return l_strcmp(tsvalue(l), tsvalue(r)) ${test};"
    "{ mw_lua_spend_bytes(L, tsslen(tsvalue(l))); <same> }")
endforeach()
mobwright_patch(lvm.c "luaV_fastget(L, rb, rc, slot, luaH_get)" "(mw_lua_spend_key(L, rc), <same>)")
mobwright_patch(lvm.c "luaV_fastget(L, s2v(ra), rb, slot, luaH_get)"
  "(mw_lua_spend_key(L, rb), <same>)")
mobwright_patch(lvm.c "  if (ttisinteger(pinit) && ttisinteger(pstep)) {"
  "mw_lua_spend_key(L, pinit); mw_lua_spend_key(L, plimit); mw_lua_spend_key(L, pstep);\n<same>")
mobwright_patch(ltm.c "    wanted = nextra;" "<same> (void)mw_lua_spend(L, nextra);")

# A buffer that cannot grow collects garbage and tries again, as all else does.
mobwright_patch(lauxlib.c "allocf(ud, box->box, box->bsize, newsize)"
  "luaM_realloc_(L, box->box, box->bsize, newsize)")

# See mw_lua_ignore_mode.
mobwright_patch(lgc.c "if (mode && ttisshrstring(mode) &&"
  "<same> !(h->metatable->flags & MW_TABLE_IGNORES_MODE) &&")

# As in a build by Lua's own makefile, `a <= b` falls back on __lt.
mobwright_patch(luaconf.h "#define luaconf_h\n" "<same>#define LUA_COMPAT_LT_LE\n")

# A function keeps the metatable that strings had when it was compiled. So each version of the
# scripts has string methods of its own, and none can change those that the prelude calls.
mobwright_patch(lobject.h "} Proto;" "  struct Table *strings;\n<same>")
mobwright_patch(lfunc.c "f->source = NULL;" "<same> f->strings = G(L)->mt[LUA_TSTRING];")
mobwright_patch(lgc.c "markobjectN(g, f->source);" "<same> markobjectN(g, f->strings);")
mobwright_patch(ltm.c "mt = G(L)->mt[ttype(o)];"
  "mt = ttisstring(o) && isLua(L->ci) ? ci_func(L->ci)->p->strings : G(L)->mt[ttype(o)];")

# Every call goes through these, and a compiler's own choice to inline them comes and goes.
mobwright_patch(ldo.c "l_sinline int precallC" "MW_INLINE int precallC")
mobwright_patch(ldo.c "CallInfo *luaD_precall (lua_State *L, StkId func, int nresults) {" [[
MW_INLINE CallInfo *precall (lua_State *L, StkId func, int nresults);
<same> return precall(L, func, nresults); }
MW_INLINE CallInfo *precall (lua_State *L, StkId func, int nresults) {]])
mobwright_patch(ldo.c "(ci = luaD_precall(" "(ci = precall(")

# Reading or writing a field makes no call.
mobwright_patch(ltable.c "static const TValue absentkey"
  "#define absentkey mw_lua_absent_key\nconst TValue absentkey")
mobwright_patch(lvm.c "#include \"lvm.h\"\n" [[<same>
#undef luaH_getshortstr
#define luaH_getshortstr mw_table_find_field
]])

# A method call on an entity makes no detour through the general code for metamethods.
mobwright_patch(lvm.c "if (luaV_fastget(L, rb, key, slot, luaH_getstr)) {" [[
if (ttislightuserdata(rb) && (slot = mw_lua_find_method(L, key)) != NULL) {
          setobj2s(L, ra, slot);
        }
        else <same>]])

# `tostring` and `%p` show a label in place of an address.
foreach(file lauxlib.c lstrlib.c)
  mobwright_patch(${file} [[#include "lauxlib.h"]] [[<same>
#include "script/stdlib/library.h"]])
endforeach()
mobwright_patch(lauxlib.c [["%s: %p", kind, lua_topointer(L, idx)]]
  [["%s: %s", kind, mw_label_of(L, idx)]])
mobwright_patch(lstrlib.c "if (p == NULL) {  /* avoid" [[if (p != NULL) {
            p = mw_label_of(L, arg);
            form[strlen(form) - 1] = 's';
          }
          else {  /* avoid]])

# `string.rep` counts no steps, so it is bounded before it begins.
mobwright_patch(lstrlib.c "if (n <= 0)\n    lua_pushliteral" [[
if (n > 0 && l + lsep > (lua_Unsigned)(MW_LONGEST_REPETITION / n))
    return luaL_argerror(L, 2, lua_pushfstring(L, "more than %d MiB", MW_LONGEST_REPETITION >> 20));
  if (n <= 0 || l + lsep == 0)
    lua_pushliteral]])

# The same results on every platform, and in every locale.
foreach(name lbaselib lstrlib)
  mobwright_patch(${name}.c "#include <ctype.h>" "")
endforeach()
foreach(name lbaselib lobject lstrlib lvm)
  mobwright_patch(${name}.c "#include \"lua.h\"\n" "<same>#include \"script/lua/portable.h\"\n")
endforeach()
mobwright_patch(lvm.c "strcoll(s1, s2)" "strcmp(s1, s2)")
mobwright_patch(lstrlib.c "l_sprintf(buff, maxitem, form, (LUAI_UACNUMBER)n)"
  "mw_decimal_write(buff, maxitem, form, mw_plain_nan(n))")
foreach(type "float f = (float)" "lua_Number f = " "double f = (double)")
  mobwright_patch(lstrlib.c "${type}luaL_checknumber(L, arg)"
    "${type}mw_plain_nan(luaL_checknumber(L, arg))")
endforeach()
foreach(size "'l': *size = sizeof(long)" "'L': *size = sizeof(long)" "'T': *size = sizeof(size_t)"
    "getnumlimit(h, fmt, sizeof(size_t))" "maxalign = offsetof(struct cD, u)")
  string(REGEX REPLACE "(size|offset)of\\([^)]*\\)" 8 eight "${size}")
  mobwright_patch(lstrlib.c "${size}" "${eight}")
endforeach()
mobwright_patch(lstate.c "g->seed = luai_makeseed(L);" "g->seed = 0;")

# A light userdata has 64 bits, even where a pointer has 32. See mw_lua_push_handle.
mobwright_patch(lobject.h "void *p;         /* light userdata */" "uint64_t p;")
mobwright_patch(lobject.h "val_(io).p=(x);" "val_(io).p=(uintptr_t)(x);")
mobwright_patch(lapi.c "return pvalue(o);" "return (void *)(uintptr_t)pvalue(o);")
mobwright_patch(ltable.c "void *p = pvalue(key);" "uint64_t p = pvalue(key);")

# string.rep doubles what it has, where Lua copies one piece at a time.
mobwright_patch(lstrlib.c "    while (n-- > 1) {" [[
    if (lsep == 0) {
      memcpy(p, s, l);
      for (size_t done = l; done < totallen; done *= 2)
        memcpy(p + done, p, done < totallen - done ? done : totallen - done);
      n = 0;
    }
<same>]])

# A table remembers its length (length.c) and the order of its keys (traversal.c), and so hears of
# each slot that gains a value, and of each integer key that loses one.
mobwright_patch(lobject.h "} Table;"
  "  struct mw_node_order *order;\n  uint32_t filled, refilled;\n<same>")
mobwright_patch(ltable.c "  t->array = NULL;" "<same> t->order = NULL; t->filled = t->refilled = 0;")
mobwright_patch(ltable.c "void luaH_free (lua_State *L, Table *t) {"
  "<same> mw_table_drop_order(L, t);")
mobwright_patch(ltable.c "  setnodevector(L, &newt, nhsize);" "mw_table_drop_order(L, t); <same>")
mobwright_patch(ltable.c "      *f = *mp;"
  "if (t->order) mw_node_order_note_move(t, mp, f); <same>")
mobwright_patch(ltable.c "  setnodekey(L, mp, key);"
  "<same> if (t->order) mw_node_order_note_key(t, mp);")
foreach(slot slot p)
  mobwright_patch(ltable.c "setobj2t(L, cast(TValue *, ${slot}), value);"
    "{ mw_table_note_value(t, ${slot}, value); <same> }")
endforeach()
foreach(found "luaV_fastgeti(L, s2v(ra), c, slot)) {" "luaV_fastget(L, s2v(ra), rb, slot, luaH_get))) {")
  mobwright_patch(lvm.c "${found}" "<same> mw_table_note_change(hvalue(s2v(ra)), slot, rc);")
endforeach()
mobwright_patch(lvm.c "/* execute 'luaV_finishfastset',"
  "mw_table_note_change(hvalue(t), slot, val); <same>")
foreach(found "t, s2v(L->top.p - 2), slot, luaH_get)) {" "t, n, slot)) {\n    luaV_finishfastset")
  string(REPLACE "{" "{ mw_table_note_change(hvalue(t), slot, s2v(L->top.p - 1));" noted "${found}")
  mobwright_patch(lapi.c "${found}" "${noted}")
endforeach()
foreach(slot "o" "gval(n)")
  mobwright_patch(lgc.c "if (iscleared(g, gcvalueN(${slot})))" "h->filled = h->refilled = 0; <same>")
endforeach()
foreach(file lapi.c lvm.c)
  mobwright_patch(${file} "luaH_getn(" "mw_table_length(L, ")
endforeach()
mobwright_patch(ltablib.c "3, luaL_len(L, 1))" "3, mw_lua_count_values(L, 1))")

# `next` goes in that order, and a loop over `pairs` or `ipairs` makes no calls.
mobwright_patch(lbaselib.c "#include \"lualib.h\"" [[<same>
#include "script/lua/keys.h"
#define luaB_next mw_lua_next
#define ipairsaux mw_lua_next_item]])
mobwright_patch(lbaselib.c "static int luaB_next" "int luaB_next")
mobwright_patch(lbaselib.c "static int ipairsaux" "int ipairsaux")
mobwright_patch(lbaselib.c "if (lua_next(L, 1))" "if (mw_lua_next_in_order(L, 1))")
mobwright_patch(lvm.c "        /* push function, state, and control variable */" [[
        savestate(L, ci);
        if (!mw_lua_spend(L, 2) && mw_lua_iterate(L, ra, GETARG_C(i))) {
          i = *(pc++);
          goto l_tforloop;
        }
<same>]])

# See mw_lua_number_functions.
mobwright_patch(lstate.h "  lua_WarnFunction warnf;" [[
  struct Table *function_numbers;
  int functions_numbered, is_numbering;
<same>]])
mobwright_patch(lstate.c "  g->warnf = NULL;"
  "<same> g->function_numbers = NULL; g->functions_numbered = g->is_numbering = 0;")
mobwright_patch(lapi.c "    setfvalue(s2v(L->top.p), fn);\n    api_incr_top(L);"
  "<same> if (l_unlikely(G(L)->is_numbering)) mw_lua_note_function(L, s2v(L->top.p - 1));")

# frames.c rebuilds the frames of `pcall`.
mobwright_patch(lbaselib.c "static int finishpcall" "#define finishpcall mw_lua_finish_pcall\nint finishpcall")

# A task may wait in a loop over `gmatch`, and be saved there.
mobwright_patch(lstrlib.c "static int gmatch (lua_State *L) {" [[
int mw_lua_gmatch_state (lua_State *L) {
  if (lua_tocfunction(L, 1) != gmatch_aux) return 0;
  lua_settop(L, 2);
  for (int i = 1; i <= 3; i++) lua_getupvalue(L, 1, i);
  GMatchState *gm = lua_touserdata(L, -1);
  if (lua_toboolean(L, 2)) gm->lastmatch = gm->src;
  lua_pop(L, 1);
  lua_pushinteger(L, gm->src - gm->ms.src_init + 1);
  lua_pushboolean(L, gm->lastmatch != NULL);
  return 4;
}
<same>]])
