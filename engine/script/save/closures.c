#include "script/save/closures.h"

#include "script/lua/closures.h"

typedef enum part_tag { NEW_CELL, OLD_CELL, MODULE_VARIABLE } part_tag;

enum { MOST_UPVALUES = 255 };

void mw_push_method(lua_State *L, int object, const char *name)
{
    lua_getfield(L, object, name);
    lua_pushvalue(L, object);
}

bool mw_write_description(mw_values *values)
{
    bool is_described = !lua_isnil(values->L, -1);
    if (is_described)
        mw_write_text(values, values->archive->io.mode == MW_HASHING ? -1 : -2);
    lua_pop(values->L, 2);
    return is_described;
}

void mw_write_closure(mw_values *values, int index)
{
    const void *address = lua_topointer(values->L, index);
    mw_write_description(values);
    if (values->archive->io.mode == MW_WRITING)
        mw_archive_bits(&values->archive->io, *mw_lua_age(address) & ~MW_MADE_IN_PLAY);
    mw_values_meet(values, index, address, MW_MET_CLOSURE);
}

void mw_read_closure(mw_values *values)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    mw_push_method(L, values->closures, "make");
    mw_read_text(values);
    lua_call(L, 2, 1);
    uint64_t serial = mw_archive_bits(io, 0);
    size_t place = values->met.list.count;
    if (mw_values_meet(values, -1, lua_topointer(L, -1), MW_MET_CLOSURE))
        mw_archive_allocated(io, mw_keyed_push(io->memory, &mw_script_of(L)->ages, serial, place));
}

void mw_write_closure_parts(mw_values *values, int closure)
{
    lua_State *L = values->L;
    int first = lua_gettop(L) + 1;
    mw_push_method(L, values->closures, "parts_of");
    lua_pushvalue(L, closure);
    lua_call(L, 2, LUA_MULTRET);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int count = mw_archive_int(&values->archive->io, lua_gettop(L) + 1 - first, 0, MOST_UPVALUES);
    for (int i = 0; i < count; i++)
        mw_write_part(values, first + i);
}

void mw_read_closure_parts(mw_values *values, int closure)
{
    lua_State *L = values->L;
    int count = mw_archive_int(&values->archive->io, 0, 0, MOST_UPVALUES);
    luaL_checkstack(L, count + LUA_MINSTACK, NULL);
    mw_push_method(L, values->closures, "finish");
    lua_pushvalue(L, closure);
    for (int i = 0; i < count; i++)
        mw_read_part(values);
    if (values->archive->io.status == MW_OK)
        lua_call(L, 2 + count, 0);
}

void mw_write_part(mw_values *values, int index)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    if (!lua_isfunction(L, index)) {
        mw_archive_int(io, MODULE_VARIABLE, 0, MODULE_VARIABLE);
        mw_write_text(values, index);
        return;
    }
    const void *variable = lua_upvalueid(L, index, 1);
    int number = mw_address_set_find(&values->met, io->memory, variable);
    mw_archive_allocated(io, number >= 0);
    mw_archive_int(io, number ? OLD_CELL : NEW_CELL, 0, MODULE_VARIABLE);
    if (number)
        mw_archive_bits(io, (uint64_t)number);
    else
        mw_values_meet(values, index, variable, MW_MET_CELL);
}

void mw_read_part(mw_values *values)
{
    lua_State *L = values->L;
    part_tag tag = (part_tag)mw_archive_int(&values->archive->io, 0, 0, MODULE_VARIABLE);
    if (tag == MODULE_VARIABLE) {
        mw_read_text(values);
    } else if (tag == OLD_CELL) {
        mw_read_old(values, true);
    } else {
        mw_lua_push_cell(L);
        mw_values_meet(values, -1, lua_upvalueid(L, -1, 1), MW_MET_CELL);
    }
}
