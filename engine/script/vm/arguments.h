/// Reading and checking the arguments of bindings. The mw_arg_ functions raise an error at the
/// caller's line; the mw_read_ functions never raise.
#ifndef MW_SCRIPT_VM_ARGUMENTS_H
#define MW_SCRIPT_VM_ARGUMENTS_H

#include "script/vm/vm.h"

#define MW_ENTITY_LIMIT "2097152 entities"

// An entity is a light userdata that holds its handle. That allocates nothing, compares with ==,
// works as a table key and needs no memory access to check.

/// Pushes nil for 0.
MW_INLINE void mw_push_entity(lua_State *L, mw_entity entity)
{
    if (entity)
        mw_lua_push_handle(L, entity);
    else
        lua_pushnil(L);
}

/// These return how many values they pushed, for a binding to return.
MW_INLINE int mw_push_body(lua_State *L, const mw_body *body)
{
    mw_push_entity(L, body ? body->handle : 0);
    return 1;
}

MW_INLINE int mw_push_boolean(lua_State *L, bool value)
{
    lua_pushboolean(L, value);
    return 1;
}

MW_INLINE int mw_push_number(lua_State *L, double value)
{
    lua_pushnumber(L, value);
    return 1;
}

MW_INLINE int mw_push_vector(lua_State *L, mw_vec3 v)
{
    lua_pushnumber(L, v.x);
    lua_pushnumber(L, v.y);
    lua_pushnumber(L, v.z);
    return 3;
}

/// Pushes { x, y, z }.
int mw_push_place(lua_State *L, mw_vec3 point);

/// Pushes a whole number as an integer, so that health prints as 20 and not 20.0.
int mw_push_amount(lua_State *L, double amount);

/// These set a field of the table on the top of the stack. NULL text sets it to nil.
void mw_set_amount(lua_State *L, const char *key, double amount);
void mw_set_text(lua_State *L, const char *key, const char *text);

/// Works as math.random does with the arguments from `index` on.
int mw_push_random(lua_State *L, int index, mw_random *random);

/// Pushes the entities in `state->found` as an array.
int mw_push_found(lua_State *L);

_Noreturn void mw_raise_bad_entity(lua_State *L, int index);
_Noreturn void mw_raise_bad_number(lua_State *L, int index, double min, double max);

/// Raises unless the status is MW_OK. `limit` says which limit MW_ERR_LIMIT means.
void mw_check_status(lua_State *L, mw_status status, const char *limit);

/// Queues an effect, or raises.
void mw_queue_effect(lua_State *L, mw_effect effect);

/// Any handle, even of an entity that has been removed.
mw_entity mw_arg_handle(lua_State *L, int index);

/// An entity that has not been removed.
MW_INLINE mw_body *mw_arg_body(lua_State *L, int index)
{
    mw_body *body = mw_entities_find(&mw_script_of(L)->state->entities, mw_lua_to_handle(L, index));
    if (MW_UNLIKELY(!body))
        mw_raise_bad_entity(L, index);
    return body;
}

/// The same, but not a projectile.
MW_INLINE mw_body *mw_arg_mob(lua_State *L, int index)
{
    mw_body *body = mw_arg_body(L, index);
    if (MW_UNLIKELY(body->kind->projectile))
        mw_raise_bad_entity(L, index);
    return body;
}

/// As mw_body_extend, but raises.
mw_extras *mw_need_extras(lua_State *L, mw_body *body);

/// Checks that a method of the world was called with a colon.
mw_state *mw_arg_world(lua_State *L);

MW_INLINE double mw_arg_range(lua_State *L, int index, double min, double max)
{
    int is_number;
    double value = lua_tonumberx(L, index, &is_number);
    if (MW_UNLIKELY(!(is_number && value >= min && value <= max)))
        mw_raise_bad_number(L, index, min, max);
    return value;
}

MW_INLINE double mw_arg_number(lua_State *L, int index)
{
    return mw_arg_range(L, index, -MW_LARGEST_NUMBER, MW_LARGEST_NUMBER);
}

/// A number that is not negative.
MW_INLINE double mw_arg_amount(lua_State *L, int index)
{
    return mw_arg_range(L, index, 0, MW_LARGEST_NUMBER);
}

/// Three numbers.
mw_vec3 mw_arg_vector(lua_State *L, int index);

/// Reads { 1, 2, 3 } or { x = 1, y = 2, z = 3 }. The index must be positive.
bool mw_read_place_table(lua_State *L, int index, mw_vec3 *point);

/// The part of mw_arg_place for all but an entity that exists.
mw_vec3 mw_arg_coordinates(lua_State *L, int *index);

/// A place: an entity, which stands for its feet, three numbers, or a table of them. Gives the
/// entity in `*body` or else NULL, and moves `*index` past the place.
MW_INLINE mw_vec3 mw_arg_place(lua_State *L, int *index, const mw_body **body)
{
    *body = mw_entities_find(&mw_script_of(L)->state->entities, mw_lua_to_handle(L, *index));
    if (!*body)
        return mw_arg_coordinates(L, index);
    *index += 1;
    return (*body)->position;
}

/// A place that lies within the world.
mw_vec3 mw_arg_point(lua_State *L, int *index);

/// The same, but an entity stands for its eyes.
mw_vec3 mw_arg_viewpoint(lua_State *L, int *index);

bool mw_arg_boolean(lua_State *L, int index);

/// Interned.
const char *mw_arg_name(lua_State *L, int index);

/// Free text of at most `longest` bytes, or NULL for nil.
const char *mw_arg_text(lua_State *L, int index, size_t longest);

/// The number of a name in a roster, to which it is added if it is new. `sort` is a plural.
int mw_arg_enrol(lua_State *L, int index, mw_roster *roster, const char *sort);

/// The same for a definition, which keeps its number as long as the world lasts.
int mw_arg_enrol_fixed(lua_State *L, int index, mw_roster *roster, const char *sort);

/// Raises an error about a word that is not one of `known`, with a suggestion.
_Noreturn void mw_raise_unknown(lua_State *L, const char *sort, const char *word,
                                const char *const *known, size_t count);

/// The position of a string among `choices`.
int mw_arg_choice(lua_State *L, int index, const char *sort, const char *const *choices,
                  size_t count);

bool mw_read_duration(lua_State *L, int index, mw_duration *duration);

/// A duration, in ticks.
int64_t mw_arg_ticks(lua_State *L, int index);

/// Checks that an optional table has only these fields, and puts their values on the stack in the
/// same order, with nil for any that is missing. Returns the index of the first.
int mw_arg_options(lua_State *L, int index, const char *const *names, size_t count);

/// A number from 0 up that mw_arg_options has pushed, or `fallback` if it is nil.
double mw_option_amount(lua_State *L, int index, const char *name, double fallback);

/// The same, but of either sign.
double mw_option_number(lua_State *L, int index, const char *name, double fallback);

/// An entity or a table that mw_arg_options has pushed, put in `point`. NULL if it is nil.
const mw_vec3 *mw_option_place(lua_State *L, int index, const char *name, mw_vec3 *point);

#endif
