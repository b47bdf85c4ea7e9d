#include "script/vm/arguments.h"

#include "base/decimal.h"
#include "world/rosters.h"

#include <stdlib.h>

#define LONGEST_DURATION 1e9

// Lua's own functions for errors do not return either, but do not say so.
_Noreturn static void raise_error(lua_State *L, int index, const char *message)
{
    if (index > 0)
        luaL_argerror(L, index, message);
    luaL_error(L, "%s", message);
    abort();
}

static const char *describe(lua_State *L, int index)
{
    if (lua_type(L, index) == LUA_TSTRING)
        return lua_pushfstring(L, "\"%s\"", lua_tostring(L, index));
    if (lua_type(L, index) == LUA_TNUMBER)
        return isnan(lua_tonumber(L, index)) ? "nan" : luaL_tolstring(L, index, NULL);
    return lua_islightuserdata(L, index) ? "an entity" : luaL_typename(L, index);
}

_Noreturn static void raise_expected(lua_State *L, int index, const char *wanted)
{
    // A negative index is a value from a table, which is no argument.
    const char *got = describe(L, index);
    raise_error(L, index, lua_pushfstring(L, "expected %s, got %s", wanted, got));
}

int mw_push_amount(lua_State *L, double amount)
{
    if (fabs(amount) < 1e15 && (double)(lua_Integer)amount == amount)
        lua_pushinteger(L, (lua_Integer)amount);
    else
        lua_pushnumber(L, amount);
    return 1;
}

int mw_push_place(lua_State *L, mw_vec3 point)
{
    lua_createtable(L, 3, 0);
    for (int left = mw_push_vector(L, point); left > 0; left--)
        lua_rawseti(L, -1 - left, left);
    return 1;
}

void mw_set_amount(lua_State *L, const char *key, double amount)
{
    mw_push_amount(L, amount);
    lua_setfield(L, -2, key);
}

void mw_set_text(lua_State *L, const char *key, const char *text)
{
    lua_pushstring(L, text);
    lua_setfield(L, -2, key);
}

int mw_push_random(lua_State *L, int index, mw_random *random)
{
    int count = lua_gettop(L) - index + 1;
    if (count <= 0)
        return mw_push_number(L, mw_random_unit(random));
    lua_Integer low = count == 1 ? 1 : luaL_checkinteger(L, index++);
    lua_Integer high = luaL_checkinteger(L, index);
    luaL_argcheck(L, low <= high, index, "interval is empty");
    lua_pushinteger(L, mw_random_between(random, low, high));
    return 1;
}

int mw_push_found(lua_State *L)
{
    const mw_keyed_array *found = &mw_script_of(L)->state->found;
    lua_createtable(L, (int)found->count, 0);
    for (size_t i = 0; i < found->count; i++) {
        mw_push_entity(L, found->items[i].value);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

void mw_raise_bad_entity(lua_State *L, int index)
{
    const mw_state *state = mw_script_of(L)->state;
    mw_entity entity = mw_arg_handle(L, index);
    const char *name = state->kind_names[mw_handle_kind(entity)];
    lua_Integer id = (lua_Integer)mw_handle_id(entity);
    if (mw_entities_find(&state->entities, entity))
        raise_error(L, 0,
                    lua_pushfstring(L, "%s #%I is a projectile, and this needs a mob", name, id));
    raise_error(L, 0,
                lua_pushfstring(L, "%s #%I was removed; check alive() before using it", name, id));
}

void mw_raise_bad_number(lua_State *L, int index, double min, double max)
{
    char wanted[96] = "a finite number";
    if (lua_isnumber(L, index) && isfinite(lua_tonumber(L, index)))
        (void)snprintf(wanted, sizeof wanted, "a number from %s to %s",
                       mw_decimal("%.10g", min).text, mw_decimal("%.10g", max).text);
    raise_expected(L, index, wanted);
}

void mw_check_status(lua_State *L, mw_status status, const char *limit)
{
    if (status == MW_ERR_LIMIT)
        luaL_error(L, "limit reached: %s", limit);
    else if (status != MW_OK)
        luaL_error(L, "%s", mw_status_text(status));
}

void mw_queue_effect(lua_State *L, mw_effect effect)
{
    mw_check_status(L, mw_state_queue(mw_script_of(L)->state, effect), MW_QUEUE_LIMIT);
}

mw_entity mw_arg_handle(lua_State *L, int index)
{
    if (!lua_islightuserdata(L, index))
        raise_expected(L, index, index == 1 ? "an entity; call methods with a colon" : "an entity");
    return mw_lua_to_handle(L, index);
}

mw_extras *mw_need_extras(lua_State *L, mw_body *body)
{
    if (!mw_body_extend(mw_script_of(L)->state->memory, body))
        mw_check_status(L, MW_ERR_MEMORY, NULL);
    return body->extras;
}

mw_state *mw_arg_world(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    if (lua_topointer(L, 1) != script->world_address)
        luaL_error(L, "call the world's methods with a colon, as in world:tick()");
    return script->state;
}

mw_vec3 mw_arg_vector(lua_State *L, int index)
{
    double x = mw_arg_number(L, index), y = mw_arg_number(L, index + 1);
    return (mw_vec3){x, y, mw_arg_number(L, index + 2)};
}

bool mw_read_place_table(lua_State *L, int index, mw_vec3 *point)
{
    static const char *const keys[] = {"x", "y", "z"};
    double *parts[] = {&point->x, &point->y, &point->z};
    bool valid = lua_istable(L, index);
    for (int axis = 0; valid && axis < 3; axis++) {
        if (lua_rawgeti(L, index, axis + 1) == LUA_TNIL) {
            lua_pop(L, 1);
            lua_pushstring(L, keys[axis]);
            lua_rawget(L, index);
        }
        *parts[axis] = lua_tonumber(L, -1);
        valid = lua_type(L, -1) == LUA_TNUMBER && fabs(*parts[axis]) <= MW_LARGEST_NUMBER;
        lua_pop(L, 1);
    }
    return valid;
}

mw_vec3 mw_arg_coordinates(lua_State *L, int *index)
{
    if (lua_isnumber(L, *index)) {
        *index += 3;
        return mw_arg_vector(L, *index - 3);
    }
    if (lua_islightuserdata(L, *index))
        mw_raise_bad_entity(L, *index);
    if (!lua_istable(L, *index))
        raise_expected(L, *index, "a place: an entity, three numbers or { x, y, z }");
    mw_vec3 point;
    if (!mw_read_place_table(L, *index, &point))
        raise_error(L, *index, "expected { x, y, z } to hold three finite numbers");
    *index += 1;
    return point;
}

mw_vec3 mw_arg_point(lua_State *L, int *index)
{
    const mw_body *body;
    int first = *index;
    mw_vec3 point = mw_arg_place(L, index, &body);
    for (int axis = 0; axis < 3; axis++) {
        if (fabs(mw_component(point, axis)) <= MW_MAX_COORDINATE)
            continue;
        if (lua_istable(L, first))
            raise_error(L, first, "expected { x, y, z } to hold numbers from -8000000 to 8000000");
        mw_raise_bad_number(L, first + axis, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
    }
    return point;
}

mw_vec3 mw_arg_viewpoint(lua_State *L, int *index)
{
    if (!lua_islightuserdata(L, *index))
        return mw_arg_point(L, index);
    return mw_body_eyes(mw_arg_body(L, (*index)++));
}

bool mw_arg_boolean(lua_State *L, int index)
{
    if (!lua_isboolean(L, index))
        raise_expected(L, index, "true or false");
    return lua_toboolean(L, index);
}

const char *mw_arg_name(lua_State *L, int index)
{
    size_t length = lua_type(L, index) == LUA_TSTRING ? lua_rawlen(L, index) : 0;
    if (length == 0 || length > MW_MAX_NAME_LENGTH)
        raise_expected(L, index, "a name of 1 to 128 bytes");
    mw_state *state = mw_script_of(L)->state;
    const char *name = mw_names_intern(state->memory, state->names, lua_tostring(L, index));
    if (!name)
        mw_check_status(L, state->names->count < MW_MAX_NAMES ? MW_ERR_MEMORY : MW_ERR_LIMIT,
                        "4194304 different names");
    return name;
}

const char *mw_arg_text(lua_State *L, int index, size_t longest)
{
    size_t length = 0;
    const char *text = luaL_optlstring(L, index, NULL, &length);
    if (length > longest)
        luaL_argerror(L, index, lua_pushfstring(L, "longer than %d bytes", (int)longest));
    return text;
}

static int enrol(lua_State *L, int index, mw_roster *roster, const char *sort)
{
    int number = mw_state_enrol(mw_script_of(L)->state, roster, mw_arg_name(L, index));
    if (number < 0)
        luaL_error(L, "limit reached: %d %s", MW_ROSTER_SIZE - !roster->names[0][0], sort);
    return number;
}

int mw_arg_enrol(lua_State *L, int index, mw_roster *roster, const char *sort)
{
    const mw_state *state = mw_script_of(L)->state;
    int count = roster->count, number = enrol(L, index, roster, sort);
    const char *doubt = roster == &state->phases         ? "new phase"
                        : roster == &state->damage_types ? "new type of damage"
                                                         : "new team";
    if (roster->count > count)
        mw_doubt_name(L, (mw_doubt){doubt, roster->names[number], NULL, roster->names, count});
    return number;
}

int mw_arg_enrol_fixed(lua_State *L, int index, mw_roster *roster, const char *sort)
{
    return mw_roster_add(roster, roster->names[enrol(L, index, roster, sort)]);
}

void mw_raise_unknown(lua_State *L, const char *sort, const char *word, const char *const *known,
                      size_t count)
{
    const char *guess = mw_suggest(word, known, count);
    luaL_Buffer message;
    luaL_buffinit(L, &message);
    lua_pushfstring(L, "unknown %s '%s'", sort, word);
    luaL_addvalue(&message);
    if (guess) {
        lua_pushfstring(L, "; did you mean '%s'?", guess);
        luaL_addvalue(&message);
    }
    for (size_t i = 0; !guess && count <= 32 && i < count; i++) {
        luaL_addstring(&message, i == 0 ? "; expected one of " : ", ");
        luaL_addstring(&message, known[i]);
    }
    luaL_pushresult(&message);
    raise_error(L, 0, lua_tostring(L, -1));
}

int mw_arg_choice(lua_State *L, int index, const char *sort, const char *const *choices,
                  size_t count)
{
    if (lua_type(L, index) != LUA_TSTRING)
        raise_expected(L, index, "a name");
    const char *word = lua_tostring(L, index);
    for (size_t i = 0; i < count; i++)
        if (choices[i][0] == word[0] && strcmp(choices[i], word) == 0)
            return (int)i;
    mw_raise_unknown(L, sort, word, choices, count);
}

bool mw_read_duration(lua_State *L, int index, mw_duration *duration)
{
    if (lua_type(L, index) == LUA_TNUMBER) {
        double ticks = lua_tonumber(L, index);
        *duration = (mw_duration){ceil(ticks), false};
        return ticks >= 0 && ticks <= LONGEST_DURATION;
    }
    if (lua_type(L, index) != LUA_TSTRING)
        return false;
    // Lua converts the digits, because it reads a point in any locale.
    const char *text = lua_tostring(L, index);
    char digits[32] = "";
    size_t length = strspn(text, "0123456789.");
    const char *unit = text + length + (text[length] == ' ');
    double per_second = strcmp(unit, "s") == 0 ? 1 : strcmp(unit, "ms") == 0 ? 1000 : 0;
    if (per_second == 0 || length >= sizeof digits ||
        !lua_stringtonumber(L, memcpy(digits, text, length)))
        return false;
    *duration = (mw_duration){lua_tonumber(L, -1) / per_second, true};
    lua_pop(L, 1);
    return duration->amount <= LONGEST_DURATION;
}

int64_t mw_arg_ticks(lua_State *L, int index)
{
    mw_duration duration;
    if (!mw_read_duration(L, index, &duration))
        raise_expected(L, index, "a number of ticks, or a time such as \"1.5s\"");
    mw_doubt_duration(L, index, 0);
    return mw_ticks(&mw_script_of(L)->state->rules, duration);
}

int mw_arg_options(lua_State *L, int index, const char *const *names, size_t count)
{
    lua_settop(L, index);
    lua_settop(L, index + (int)count);
    if (lua_isnil(L, index))
        return index + 1;
    luaL_checktype(L, index, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, index);) {
        if (MW_UNLIKELY(lua_type(L, -2) != LUA_TSTRING))
            luaL_error(L, "expected fields with names, as in { %s = ... }, got a list", names[0]);
        lua_replace(L, index + 1 + mw_arg_choice(L, -2, "field", names, count));
    }
    return index + 1;
}

static double option_in_range(lua_State *L, int index, const char *name, double min)
{
    double value = lua_tonumber(L, index);
    if (!lua_isnumber(L, index) || !(value >= min && value <= MW_LARGEST_NUMBER))
        luaL_error(L, "%s: expected a finite number%s, got %s", name, min == 0 ? " from 0 up" : "",
                   describe(L, index));
    return value;
}

double mw_option_amount(lua_State *L, int index, const char *name, double fallback)
{
    return lua_isnil(L, index) ? fallback : option_in_range(L, index, name, 0);
}

double mw_option_number(lua_State *L, int index, const char *name, double fallback)
{
    return lua_isnil(L, index) ? fallback : option_in_range(L, index, name, -MW_LARGEST_NUMBER);
}

const mw_vec3 *mw_option_place(lua_State *L, int index, const char *name, mw_vec3 *point)
{
    if (lua_isnil(L, index))
        return NULL;
    if (lua_islightuserdata(L, index))
        *point = mw_arg_body(L, index)->position;
    else if (!mw_read_place_table(L, index, point))
        luaL_error(L, "%s: expected an entity or { x, y, z }", name);
    return point;
}
