#include "script/lua/keys.h"

#include "script/lua/compare.h"
#include "script/lua/objects.h"

#include <lauxlib.h>
#include <lstring.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// The bits of a double, turned so that they rise as it does. NaN comes last.
static uint64_t head_of_number(double number)
{
    uint64_t bits;
    number += 0.0; // Makes -0 plain.
    memcpy(&bits, &number, sizeof bits);
    return isnan(number) ? UINT64_MAX : signbit(number) ? ~bits : bits | MW_BIT(63);
}

// Its first eight bytes.
static uint64_t head_of_text(const TString *text)
{
    const unsigned char *bytes = (const unsigned char *)getstr(text);
    size_t count = tsslen(text) < 8 ? tsslen(text) : 8;
    uint64_t head = 0;
    for (size_t i = 0; i < count; i++)
        head |= (uint64_t)bytes[i] << (56 - 8 * i);
    return head;
}

// One that has no number is the engine's own, and no script can hold it.
static uint64_t head_of_function(lua_State *L, const TValue *function)
{
    const TValue *number = luaH_get(G(L)->function_numbers, function);
    return ttisinteger(number) ? (uint64_t)ivalue(number) : (uintptr_t)fvalue(function);
}

mw_key mw_key_of(lua_State *L, const TValue *value)
{
    mw_key key = {0};
    if (ttisstring(value)) {
        key.rank = MW_STRING_KEY;
        key.text = tsvalue(value);
        key.head = head_of_text(key.text);
    } else if (ttisinteger(value)) {
        key.rank = MW_NUMBER_KEY;
        key.integer = ivalue(value);
        key.head = head_of_number((double)key.integer);
    } else if (ttisfloat(value)) {
        key.rank = MW_NUMBER_KEY;
        key.is_float = true;
        key.head = head_of_number(fltvalue(value));
    } else if (ttislightuserdata(value)) {
        key.rank = MW_ENTITY_KEY;
        key.head = pvalue(value);
    } else if (ttislcf(value)) {
        key.rank = MW_BARE_FUNCTION_KEY;
        key.head = head_of_function(L, value);
    } else if (iscollectable(value)) {
        key.rank = MW_OBJECT_KEY;
        key.head = *mw_lua_age(gcvalue(value));
    } else {
        key.head = ttistrue(value);
    }
    return key;
}

mw_key mw_key_at(lua_State *L, int index)
{
    return mw_key_of(L, mw_lua_value_at(L, index));
}

bool mw_key_wins_tie(const mw_key *a, const mw_key *b)
{
    if (a->rank == MW_NUMBER_KEY)
        return !a->is_float && (b->is_float || a->integer < b->integer);
    if (a->rank != MW_STRING_KEY)
        return false;
    size_t first = tsslen(a->text), second = tsslen(b->text);
    int order = memcmp(getstr(a->text), getstr(b->text), first < second ? first : second);
    return order ? order < 0 : first < second;
}

bool mw_key_is_integer(const mw_key *key, lua_Integer integer)
{
    return key->rank == MW_NUMBER_KEY && !key->is_float && key->integer == integer;
}

static int compare_keys(const void *a, const void *b)
{
    return mw_key_precedes(a, b) ? -1 : mw_key_precedes(b, a);
}

void mw_keys_sort(mw_key *keys, size_t count)
{
    // Insertion serves a small table, and an array, which comes in order already.
    for (size_t i = 1; i < count; i++) {
        mw_key key = keys[i];
        size_t place = i;
        for (; place > 0 && mw_key_precedes(&key, &keys[place - 1]); place--) {
            if (count > MW_FEW_KEYS) {
                qsort(keys, count, sizeof *keys, compare_keys);
                return;
            }
            keys[place] = keys[place - 1];
        }
        keys[place] = key;
    }
}

int mw_push_keys(lua_State *L, int table)
{
    int count = 0;
    lua_newtable(L);
    for (lua_pushnil(L); mw_lua_next_in_order(L, table);) {
        lua_copy(L, -2, -1);
        lua_rawseti(L, -3, ++count);
    }
    return count;
}

void mw_lua_number_functions(lua_State *L, bool on)
{
    if (!G(L)->function_numbers) {
        lua_newtable(L);
        G(L)->function_numbers = hvalue(mw_lua_value_at(L, -1));
        luaL_ref(L, LUA_REGISTRYINDEX);
    }
    G(L)->is_numbering = on;
}

void mw_lua_note_function(lua_State *L, const TValue *function)
{
    if (!isempty(luaH_get(G(L)->function_numbers, function)))
        return;
    TValue number;
    setivalue(&number, ++G(L)->functions_numbered);
    luaH_set(L, G(L)->function_numbers, function, &number);
}
