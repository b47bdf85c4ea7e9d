#include "script/stdlib/show.h"

#include "base/decimal.h"
#include "script/lua/keys.h"
#include "script/vm/vm.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_FIELDS = 32, MOST_INNER_FIELDS = 6, DEEPEST = 3, LONGEST_TEXT = 64 };

// Three decimals, or three digits of a number that is too small for that.
static void write_float(char *text, size_t size, double number)
{
    if (isnan(number))
        (void)snprintf(text, size, "nan");
    else if (fabs(number) < 0.1)
        mw_decimal_write(text, size, "%.3g", number);
    else
        mw_decimal_write(text, size, "%.12g",
                         fabs(number) < 1e9 ? round(number * 1e3) / 1e3 : number);
}

void mw_show_plainly(lua_State *L, int index, char *buffer, size_t size)
{
    char text[MW_MAX_NAME_LENGTH + 32] = "";
    const char *shown = text;
    mw_entity entity = mw_lua_to_handle(L, index);
    if (lua_type(L, index) == LUA_TSTRING)
        shown = lua_tostring(L, index);
    else if (lua_isinteger(L, index))
        (void)snprintf(text, sizeof text, LUA_INTEGER_FMT, lua_tointeger(L, index));
    else if (lua_type(L, index) == LUA_TNUMBER)
        write_float(text, sizeof text, lua_tonumber(L, index));
    else if (lua_islightuserdata(L, index))
        (void)snprintf(text, sizeof text, "%s #%" PRIu64,
                       mw_script_of(L)->state->kind_names[mw_handle_kind(entity)],
                       mw_handle_id(entity));
    else if (lua_isboolean(L, index))
        shown = lua_toboolean(L, index) ? "true" : "false";
    else
        shown = lua_istable(L, index) ? "{...}" : luaL_typename(L, index);
    mw_append_cut(buffer, size, shown);
}

static mw_fields list_fields(lua_State *L, mw_report *report, size_t most, int depth);

static const char *show_table(lua_State *L, mw_report *report, int depth)
{
    mw_fields fields = list_fields(L, report, MOST_INNER_FIELDS, depth + 1);
    const char *list = "";
    for (size_t i = 0; i < fields.count; i++) {
        const mw_field *field = &fields.items[i];
        bool in_sequence = strcmp(field->name, mw_report_format(report, "[%zu]", i + 1)) == 0;
        const char *item =
            mw_report_join(report, in_sequence ? "" : field->name, " = ", field->value);
        list = mw_report_join(report, list, ", ", item);
    }
    if (fields.left_out)
        list = mw_report_format(report, "%s, ... %zu more", list, fields.left_out);
    return *list ? mw_report_format(report, "{ %s }", list) : "{}";
}

// The value on the top of the stack.
static const char *show_value(lua_State *L, mw_report *report, int depth)
{
    if (lua_istable(L, -1) && depth < DEEPEST)
        return show_table(L, report, depth);
    char text[LONGEST_TEXT + 1] = "";
    mw_show_plainly(L, -1, text, sizeof text);
    if (lua_type(L, -1) != LUA_TSTRING)
        return mw_report_format(report, "%s", text);
    return mw_report_format(report, "\"%s\"%s", text,
                            lua_rawlen(L, -1) > strlen(text) ? "..." : "");
}

// The key and the value on the top of the stack.
static mw_field show_field(lua_State *L, mw_report *report, int depth)
{
    char name[LONGEST_TEXT + 1] = "";
    mw_show_plainly(L, -2, name, sizeof name);
    bool is_text = lua_type(L, -2) == LUA_TSTRING;
    return (mw_field){mw_report_format(report, is_text ? "%s" : "[%s]", name),
                      show_value(L, report, depth)};
}

// Gives, for each step of a traversal of the table, where its key comes in order; or NULL.
static size_t *rank_keys(lua_State *L, mw_report *report, size_t count)
{
    mw_key *keys = mw_report_allocate(report, count, sizeof *keys);
    size_t *ranks = mw_report_allocate(report, count, sizeof *ranks);
    if (!keys || !ranks)
        return NULL;
    int step = 0;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1), step++) {
        keys[step] = mw_key_at(L, lua_gettop(L) - 1);
        keys[step].place = step;
    }
    mw_keys_sort(keys, count);
    for (size_t i = 0; i < count; i++)
        ranks[keys[i].place] = i;
    return ranks;
}

static mw_fields list_fields(lua_State *L, mw_report *report, size_t most, int depth)
{
    size_t count = 0;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
        count++;
    size_t shown = count < most ? count : most;
    mw_field *items = mw_report_allocate(report, shown, sizeof *items);
    const size_t *rank = rank_keys(L, report, count);
    if (!items || !rank)
        return (mw_fields){0};
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1), rank++)
        if (*rank < shown)
            items[*rank] = show_field(L, report, depth);
    return (mw_fields){items, shown, count - shown};
}

mw_fields mw_show_fields(lua_State *L, mw_report *report)
{
    if (lua_checkstack(L, 2 * DEEPEST + 2))
        return list_fields(L, report, MOST_FIELDS, 1);
    report->failed = true;
    return (mw_fields){0};
}

const char *mw_show_value(lua_State *L, mw_report *report)
{
    return show_value(L, report, 1);
}
