// table.sort, as a merge sort. Lua's own leaves equal items in an order that depends on the clock.
// What is sorted is an array of the items' indices, so no comparison, however wrong, can lose an
// item or lead out of bounds. The list itself is written only at the end.
#include "script/stdlib/library.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/// The arguments.
enum { LIST = 1, COMPARISON };

enum {
    RUN = 8,     ///< So many items are sorted by insertion, before any merging.
    SHORT = 256, ///< The indices of a list up to this long fit on C's stack.
    LONGEST = 1 << 28,
};

typedef struct sorter {
    lua_State *L;
    bool has_comparison;
    int32_t *order; ///< For each place, from 0, the index in the list of the item that goes there.
    int32_t *spare; ///< As long as `order`.
} sorter;

static bool precedes(const sorter *self, int32_t first, int32_t second)
{
    lua_State *L = self->L;
    if (self->has_comparison)
        lua_pushvalue(L, COMPARISON);
    lua_geti(L, LIST, first);
    lua_geti(L, LIST, second);
    if (!self->has_comparison) {
        bool is_less = lua_compare(L, -2, -1, LUA_OPLT);
        lua_pop(L, 2);
        return is_less;
    }
    lua_call(L, 2, 1);
    bool answer = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return answer;
}

// Fills the places from `start` up to `end` with the indices of the items that are there now.
static void sort_run(const sorter *self, int start, int end)
{
    int32_t *order = self->order;
    for (int i = start; i < end; i++) {
        int place = i;
        for (; place > start && precedes(self, i + 1, order[place - 1]); place--)
            order[place] = order[place - 1];
        order[place] = i + 1;
    }
}

static void merge(const sorter *self, int start, int middle, int end)
{
    int32_t *order = self->order, *spare = self->spare;
    if (!precedes(self, order[middle], order[middle - 1]))
        return;
    memcpy(spare + start, order + start, (size_t)(middle - start) * sizeof *order);
    for (int left = start, right = middle, place = start; left < middle; place++) {
        bool takes_right = right < end && precedes(self, order[right], spare[left]);
        order[place] = takes_right ? order[right++] : spare[left++];
    }
}

// Moves the items round each cycle of the order, and marks each place as settled.
static void rearrange(const sorter *self, int count)
{
    lua_State *L = self->L;
    int32_t *order = self->order;
    for (int32_t first = 1; first <= count; first++) {
        if (order[first - 1] == first)
            continue;
        lua_geti(L, LIST, first);
        int32_t to = first;
        for (int32_t from; (from = order[to - 1]) != first; to = from) {
            lua_geti(L, LIST, from);
            lua_seti(L, LIST, to);
            order[to - 1] = to;
        }
        lua_seti(L, LIST, to);
        order[to - 1] = to;
    }
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

int mw_lua_sort(lua_State *L)
{
    luaL_checktype(L, LIST, LUA_TTABLE);
    lua_Integer length = luaL_len(L, LIST);
    if (length < 2)
        return 0;
    luaL_argcheck(L, length <= LONGEST, LIST, "array too big");
    int count = (int)length;
    int32_t indices[2 * SHORT];
    sorter self = {.L = L, .has_comparison = !lua_isnoneornil(L, COMPARISON), .order = indices};
    if (self.has_comparison)
        luaL_checktype(L, COMPARISON, LUA_TFUNCTION);
    if (count > SHORT)
        self.order = lua_newuserdatauv(L, 2 * (size_t)count * sizeof *indices, 0);
    self.spare = self.order + count;

    for (int start = 0; start < count; start += RUN)
        sort_run(&self, start, least(start + RUN, count));
    for (int width = RUN; width < count; width *= 2)
        for (int start = 0; start + width < count; start += 2 * width)
            merge(&self, start, start + width, least(start + 2 * width, count));
    rearrange(&self, count);
    return 0;
}
