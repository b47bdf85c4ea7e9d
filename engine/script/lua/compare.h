/// The order of keys.h, on Lua's own values. Only this folder includes it.
#ifndef MW_SCRIPT_LUA_COMPARE_H
#define MW_SCRIPT_LUA_COMPARE_H

#include "script/lua/hooks.h"
#include "script/lua/keys.h"

typedef enum mw_key_rank {
    MW_BOOLEAN_KEY,
    MW_NUMBER_KEY,
    MW_STRING_KEY,
    MW_ENTITY_KEY,
    MW_BARE_FUNCTION_KEY,
    MW_OBJECT_KEY,
} mw_key_rank;

/// The value must not be nil.
mw_key mw_key_of(lua_State *L, const TValue *value);

/// For keys of one rank, with equal heads.
bool mw_key_wins_tie(const mw_key *a, const mw_key *b);

MW_INLINE bool mw_key_precedes(const mw_key *a, const mw_key *b)
{
    if (a->rank != b->rank)
        return a->rank < b->rank;
    return a->head != b->head ? a->head < b->head : mw_key_wins_tie(a, b);
}

#endif
