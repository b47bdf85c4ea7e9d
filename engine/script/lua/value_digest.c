// This reads Lua's own structs, which is several times faster than lua_next.
#include "script/lua/value_digest.h"

#include "base/digest.h"
#include "base/random.h"

#include <lstate.h>
#include <lstring.h>
#include <ltable.h>

// A long string may be held in many places, so beyond its start we rely on the hash that it keeps.
MW_INLINE uint64_t bits_of_string(TString *string)
{
    enum { MOST_READ = 256 };
    size_t length = tsslen(string);
    if (length < sizeof(uint64_t)) { // Most keys fit as they are.
        uint64_t bits = length;
        for (size_t i = 0; i < length; i++)
            bits = bits << 8 | (uint8_t)getstr(string)[i];
        return bits;
    }
    if (length <= MOST_READ)
        return mw_digest_bytes(0, getstr(string), length);
    return mw_digest_bytes((uint64_t)length << 32 | luaS_hashlongstr(string), getstr(string),
                           MOST_READ);
}

static uint64_t bits_of_object(mw_digester *digester, const TValue *value)
{
    digester->has_objects = true;
    if (ttislcf(value))
        return (uintptr_t)fvalue(value);
    if (!digester->numbers)
        return (uintptr_t)gcvalue(value);
    uint64_t line = ttisLclosure(value) ? (uint64_t)clLvalue(value)->p->linedefined : 0;
    return line << 32 | (uint64_t)mw_address_set_number(digester->numbers, gcvalue(value));
}

MW_INLINE uint64_t bits_of(mw_digester *digester, const TValue *value)
{
    uint64_t bits = 0;
    switch (ttype(value)) {
    case LUA_TNUMBER:
    case LUA_TLIGHTUSERDATA:
        memcpy(&bits, &val_(value), sizeof bits);
        return bits;
    case LUA_TSTRING:
        return bits_of_string(tsvalue(value));
    case LUA_TTABLE:
    case LUA_TFUNCTION:
        return bits_of_object(digester, value);
    case LUA_TUSERDATA: // Where gmatch keeps its position, among addresses that differ by load.
        return digester->numbers
                   ? 0
                   : mw_digest_bytes(0, getudatamem(uvalue(value)), uvalue(value)->len);
    default:
        return 0;
    }
}

MW_INLINE void add_entry(mw_digester *digester, int key_tag, uint64_t key, const TValue *value)
{
    uint64_t tags = (uint64_t)(key_tag << 8 | ttypetag(value)) * UINT64_C(0x9e3779b97f4a7c15);
    digester->digest += mw_mix(mw_mix(key + tags) + bits_of(digester, value));
    digester->count++;
}

void mw_digest_table(mw_digester *digester, const void *table)
{
    const Table *t = table;
    for (unsigned i = 0, size = luaH_realasize(t); i < size; i++)
        if (!isempty(&t->array[i]))
            add_entry(digester, LUA_VNUMINT, i + 1, &t->array[i]);
    for (const Node *node = t->node, *end = node + allocsizenode(t); node < end; node++) {
        if (isempty(gval(node)))
            continue;
        TValue key = {keyval(node), keytt(node)};
        add_entry(digester, ttypetag(&key), bits_of(digester, &key), gval(node));
    }
    if (t->metatable) {
        TValue metatable = {{.gc = (GCObject *)t->metatable}, ctb(LUA_VTABLE)};
        add_entry(digester, LUA_VNIL, 0, &metatable);
    }
}

void mw_digest_top(mw_digester *digester, lua_State *L, int position)
{
    add_entry(digester, LUA_VNIL, (uint64_t)position, s2v(L->top.p - 1));
    lua_pop(L, 1);
}
