#include "script/save/values.h"

#include "script/lua/keys.h"
#include "script/save/closures.h"
#include "script/stdlib/library.h"
#include "script/vm/arguments.h"
#include "script/vm/loading.h"

typedef enum value_tag {
    NIL,
    FALSE,
    TRUE,
    INTEGER,
    FLOAT,
    STRING,
    ENTITY,
    WORLD,
    NEW_TABLE,    ///< Its contents follow once those of the tables before it have.
    MODULE_TABLE, ///< The same, with a name. The contents serve only if the name is gone.
    OLD_TABLE,    ///< Or an old closure.
    FUNCTION,     ///< A module's, by name. Since version 2.
    CLOSURE,      ///< One that was made in play. Since version 2.
    TAGS,
} value_tag;

static void write_tag(mw_values *values, value_tag tag)
{
    mw_archive_int(&values->archive->io, (int)tag, 0, TAGS);
}

static void write_string(mw_values *values, int index)
{
    size_t length;
    const char *text = lua_tolstring(values->L, index, &length);
    mw_archive_bytes(&values->archive->io, text, &length);
}

void mw_write_text(mw_values *values, int index)
{
    lua_State *L = values->L;
    index = lua_absindex(L, index);
    lua_pushvalue(L, index);
    lua_rawget(L, values->texts);
    if (mw_archive_bits(&values->archive->io, (uint64_t)lua_tointeger(L, -1)) == 0) {
        write_string(values, index);
        lua_pushvalue(L, index);
        lua_pushinteger(L, ++values->text_count);
        lua_rawset(L, values->texts);
    }
    lua_pop(L, 1);
}

static bool belongs_to_module(const mw_values *values, int index)
{
    return values->modules && mw_module_graph_has(values->modules, lua_topointer(values->L, index));
}

// Writes a tag and the name of a table or a function, or returns false if it has none.
static bool write_name(mw_values *values, value_tag tag, int index)
{
    lua_pushvalue(values->L, index);
    bool is_named = lua_gettable(values->L, values->names) != LUA_TNIL;
    if (is_named) {
        write_tag(values, tag);
        (tag == FUNCTION ? mw_write_text : write_string)(values, -1);
    }
    lua_pop(values->L, 1);
    return is_named;
}

static bool is_world(lua_State *L, int index)
{
    return lua_topointer(L, index) == mw_script_of(L)->world_address;
}

bool mw_values_is_state(const mw_values *values, int index)
{
    return lua_istable(values->L, index) &&
           (lua_topointer(values->L, index) == values->newest ||
            (!belongs_to_module(values, index) && !is_world(values->L, index)));
}

bool mw_values_has_met(mw_values *values, int index)
{
    lua_State *L = values->L;
    const void *address = lua_topointer(L, index);
    if (is_world(L, index) ||
        mw_address_set_find(&values->met, values->archive->io.memory, address) > 0)
        return true;
    lua_pushvalue(L, index);
    bool is_named = lua_gettable(L, values->names) != LUA_TNIL;
    lua_pop(L, 1);
    return is_named;
}

static bool meet(mw_values *values, const void *address, mw_met_kind kind)
{
    mw_archive *io = &values->archive->io;
    mw_address_entry entry = {.address = address, .kind = kind};
    return mw_archive_allocated(io, MW_PUSH(io->memory, values->met.list, entry));
}

static void hold(mw_values *values, int index)
{
    lua_pushvalue(values->L, index);
    lua_rawseti(values->L, values->tables, ++values->held);
}

bool mw_values_meet(mw_values *values, int index, const void *address, mw_met_kind kind)
{
    hold(values, index);
    return meet(values, address, kind);
}

// False if it has not been met.
static bool write_old(mw_values *values, const void *address)
{
    mw_archive *io = &values->archive->io;
    int number = mw_address_set_find(&values->met, io->memory, address);
    if (number != 0) {
        mw_archive_allocated(io, number > 0);
        write_tag(values, OLD_TABLE);
        mw_archive_bits(io, (uint64_t)number);
    }
    return number != 0;
}

// False, with nothing written, if it cannot be saved.
static bool write_function(mw_values *values, int index)
{
    lua_State *L = values->L;
    if (write_name(values, FUNCTION, index) || write_old(values, lua_topointer(L, index)))
        return true;
    if (lua_isnil(L, values->closures))
        return false;
    mw_push_method(L, values->closures, "describe");
    lua_pushvalue(L, index);
    lua_call(L, 2, 2);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 2);
        return false;
    }
    write_tag(values, CLOSURE);
    mw_write_closure(values, index);
    return true;
}

/// What one walk over a table finds. Most are small enough for their entries to stay on the stack,
/// which leaves no garbage.
typedef struct survey {
    size_t listed, count;     ///< The first is how many keys count up from 1.
    mw_key keys[MW_FEW_KEYS]; ///< Each lies at its `place`, with its value above it.
} survey;

static void take_survey(lua_State *L, int table, survey *found)
{
    int place = lua_gettop(L) + 1;
    found->listed = found->count = 0;
    for (lua_pushnil(L); lua_next(L, table); found->count++) {
        mw_key key = mw_key_at(L, place);
        found->listed += mw_key_is_integer(&key, (lua_Integer)found->listed + 1);
        if (found->count < MW_FEW_KEYS) {
            key.place = place;
            found->keys[found->count] = key;
            lua_pushvalue(L, place);
            place += 2;
        } else {
            lua_pop(L, 1);
        }
    }
}

static bool write_contents(mw_values *values, int table, survey *found);

// The contents of a new table come at once if no others are waiting, and one survey serves both.
static bool write_table(mw_values *values, int index, const void *address, bool is_root)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    if (write_old(values, address))
        return true;
    int top = lua_gettop(L);
    bool is_named = belongs_to_module(values, index) && write_name(values, MODULE_TABLE, index);
    if (!is_named)
        write_tag(values, NEW_TABLE);
    bool goes_on = is_root && !is_named, savable = true;
    // No address may be freed and met again. A root with a metatable is state, which lasts anyway.
    if (!goes_on || !lua_getmetatable(L, index))
        hold(values, index);
    meet(values, address, is_named ? MW_MET_MODULE_TABLE : MW_MET_TABLE);
    survey found;
    if (io->mode == MW_WRITING || goes_on)
        take_survey(L, index, &found);
    if (io->mode == MW_WRITING) {
        mw_archive_bits(io, found.listed);
        mw_archive_bits(io, found.count - found.listed);
        mw_archive_bits(io, *mw_lua_age(address) & ~MW_MADE_IN_PLAY);
    }
    if (goes_on) {
        values->done = values->met.list.count;
        savable = write_contents(values, index, &found);
    }
    lua_settop(L, top);
    return savable;
}

// False, after writing nil, for a value that cannot be saved.
static bool write_value(mw_values *values, int index, bool is_root)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    switch (lua_type(L, index)) {
    case LUA_TSTRING:
        write_tag(values, STRING);
        write_string(values, index);
        return true;
    case LUA_TNUMBER:
        if (lua_isinteger(L, index)) {
            write_tag(values, INTEGER);
            mw_archive_integer(io, lua_tointeger(L, index), INT64_MIN, INT64_MAX);
        } else {
            double number = lua_tonumber(L, index);
            write_tag(values, FLOAT);
            // Processors differ in the NaNs that they make, so the hash takes them all for one.
            mw_archive_double(io, isnan(number) && io->mode == MW_HASHING ? NAN : number);
        }
        return true;
    case LUA_TBOOLEAN:
        write_tag(values, lua_toboolean(L, index) ? TRUE : FALSE);
        return true;
    case LUA_TLIGHTUSERDATA:
        write_tag(values, ENTITY);
        mw_archive_handle(values->archive, mw_lua_to_handle(L, index));
        return true;
    case LUA_TTABLE: {
        const void *address = lua_topointer(L, index);
        if (address != mw_script_of(L)->world_address)
            return write_table(values, index, address, is_root);
        write_tag(values, WORLD);
        return true;
    }
    case LUA_TFUNCTION:
        if (io->version >= 2 && write_function(values, index))
            return true;
        write_tag(values, NIL);
        return false;
    default:
        write_tag(values, NIL);
        return lua_isnil(L, index);
    }
}

bool mw_values_write(mw_values *values, int index)
{
    return write_value(values, index, false);
}

static bool write_entry(mw_values *values, int key)
{
    bool savable = write_value(values, key, false);
    return write_value(values, key + 1, false) && savable;
}

static bool write_entries(mw_values *values, int table, survey *found)
{
    lua_State *L = values->L;
    bool savable = true;
    mw_archive_bits(&values->archive->io, found->count);
    if (found->count <= MW_FEW_KEYS) {
        mw_keys_sort(found->keys, found->count);
        for (size_t i = 0; i < found->count; i++)
            savable &= write_entry(values, found->keys[i].place);
        return savable;
    }
    int key = lua_gettop(L) + 1;
    for (lua_pushnil(L); mw_lua_next_in_order(L, table); lua_settop(L, key))
        savable &= write_entry(values, key);
    return savable;
}

// That of a goal's `self` is put back with its goal, and the engine's others cannot be saved.
static bool write_metatable(mw_values *values, int table)
{
    lua_State *L = values->L;
    const void *address = lua_getmetatable(L, table) ? lua_topointer(L, -1) : NULL;
    const void **recent = &values->goal_metatables[(uintptr_t)address / MW_CACHE_LINE %
                                                   MW_COUNT(values->goal_metatables)];
    if (!address || address == *recent) {
        write_tag(values, NIL);
        return true;
    }
    int meta = lua_gettop(L);
    if (belongs_to_module(values, meta))
        return write_value(values, meta, false);
    bool is_of_goal = lua_rawgeti(L, meta, 1) == LUA_TTABLE && is_world(L, -1);
    if (!is_of_goal && values->archive->io.version >= 2 && !mw_is_sealing(L, meta))
        return write_value(values, meta, false);
    write_tag(values, NIL);
    *recent = is_of_goal ? address : *recent;
    return is_of_goal;
}

static bool write_contents(mw_values *values, int table, survey *found)
{
    bool savable = write_entries(values, table, found);
    return write_metatable(values, table) && savable;
}

static bool write_waiting(mw_values *values, int table, bool is_named)
{
    if (is_named && values->archive->io.mode == MW_HASHING)
        return true;
    survey found;
    take_survey(values->L, table, &found);
    return write_contents(values, table, &found) || is_named;
}

static void read_string(mw_values *values)
{
    size_t length = 0;
    const char *text = mw_archive_bytes(&values->archive->io, NULL, &length);
    lua_pushlstring(values->L, text, length);
}

void mw_read_text(mw_values *values)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    uint64_t number = mw_archive_bits(io, 0);
    if (number && mw_archive_expect(io, number <= (uint64_t)values->text_count)) {
        lua_rawgeti(L, values->texts, (lua_Integer)number);
        return;
    }
    read_string(values);
    lua_pushvalue(L, -1);
    lua_rawseti(L, values->texts, ++values->text_count);
}

bool mw_read_old(mw_values *values, bool is_cell)
{
    mw_archive *io = &values->archive->io;
    uint64_t number = mw_archive_bits(io, 0);
    bool exists = number - 1 < values->met.list.count &&
                  (values->met.list.items[number - 1].kind == MW_MET_CELL) == is_cell;
    lua_rawgeti(values->L, values->tables, exists ? (lua_Integer)number : 0);
    return mw_archive_expect(io, exists);
}

static void read_table(mw_values *values, bool is_named)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    size_t length = 0;
    const char *name = is_named ? mw_archive_bytes(io, NULL, &length) : NULL;
    // The sizes are only hints, so all that is read must share what the input could bear out.
    size_t listed = mw_archive_count(io, 0, values->unspent);
    size_t others = mw_archive_count(io, 0, values->unspent - listed);
    uint64_t serial = mw_archive_bits(io, 0);
    values->unspent -= listed + others;
    if (is_named) {
        lua_pushlstring(L, name, length);
        is_named = lua_gettable(L, values->by_name) != LUA_TNIL;
        if (!is_named)
            lua_pop(L, 1);
    }
    if (!is_named)
        lua_createtable(L, (int)listed, (int)others);
    const void *address = lua_topointer(L, -1);
    size_t place = values->met.list.count;
    if (!is_named && place == values->done)
        values->newest = address;
    if (mw_values_meet(values, -1, address, is_named ? MW_MET_MODULE_TABLE : MW_MET_TABLE) &&
        !is_named)
        mw_archive_allocated(io, mw_keyed_push(io->memory, &mw_script_of(L)->ages, serial, place));
}

bool mw_values_read(mw_values *values)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    value_tag tag = (value_tag)mw_archive_int(io, 0, 0, io->version >= 2 ? CLOSURE : OLD_TABLE);
    switch (tag) {
    case FALSE:
    case TRUE:
        lua_pushboolean(L, tag == TRUE);
        return true;
    case INTEGER:
        lua_pushinteger(L, mw_archive_integer(io, 0, INT64_MIN, INT64_MAX));
        return true;
    case FLOAT: {
        double number = mw_archive_double(io, 0);
        lua_pushnumber(L, number);
        return !isnan(number);
    }
    case STRING:
        read_string(values);
        return true;
    case CLOSURE:
        if (!mw_archive_expect(io, !lua_isnil(L, values->closures)))
            break;
        mw_read_closure(values);
        return true;
    case FUNCTION:
        mw_read_text(values);
        return mw_archive_expect(io, lua_gettable(L, values->functions) == LUA_TFUNCTION);
    case ENTITY:
        mw_push_entity(L, mw_archive_handle(values->archive, 0));
        return !lua_isnil(L, -1);
    case WORLD:
        mw_push_ref(L, mw_script_of(L)->world);
        return true;
    case NEW_TABLE:
    case MODULE_TABLE:
        read_table(values, tag == MODULE_TABLE);
        return true;
    case OLD_TABLE:
        return mw_read_old(values, false);
    default:
        break;
    }
    lua_pushnil(L);
    return false;
}

static void read_contents(mw_values *values, int table, bool is_named)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    for (size_t left = mw_archive_count(io, 0, SIZE_MAX); left > 0 && io->status == MW_OK; left--) {
        bool is_key = mw_values_read(values);
        mw_values_read(values);
        if (is_key && !is_named)
            lua_rawset(L, table);
        else
            lua_pop(L, 2);
    }
    int meta = table + 1;
    if (!mw_values_read(values) || is_named || !lua_istable(L, meta))
        return;
    if (io->version == 1 && !belongs_to_module(values, meta))
        return;
    lua_pushliteral(L, "__gc");
    if (mw_archive_expect(io, lua_rawget(L, meta) == LUA_TNIL)) {
        mw_note_metatable(L, meta);
        lua_pushvalue(L, meta);
        lua_setmetatable(L, table);
    }
}

void mw_values_begin(mw_values *values, lua_State *L, mw_state_archive *archive, mw_ref program,
                     size_t expected)
{
    mw_archive *io = &archive->io;
    // Two surveys at once, of a table and one within it.
    luaL_checkstack(L, 4 * MW_FEW_KEYS + 3 * LUA_MINSTACK, NULL);
    mw_values_free(values, io->memory);
    *values = (mw_values){.archive = archive, .L = L, .texts = lua_gettop(L) + 1};
    values->tables = values->texts + 1;
    values->names = values->tables + 1;
    values->by_name = values->tables + 2;
    values->functions = values->tables + 3;
    values->closures = values->tables + 4;
    values->tasks = values->tables + 5;
    lua_newtable(L);
    lua_createtable(L, mw_is_reading(io) ? (int)expected : 0, 0);
    mw_archive_allocated(io, mw_address_set_reserve(&values->met, io->memory, expected));
    if (mw_is_reading(io))
        values->unspent = (size_t)mw_min((double)(io->in_end - io->in), INT32_MAX);
    mw_script_of(L)->ages.count = 0;
    mw_push_host(L, "module_names");
    if (program)
        mw_push_ref(L, program);
    lua_call(L, program != 0, 6);
    values->modules = lua_isnil(L, -1) ? NULL : mw_module_graph_at(L, -1);
}

void mw_values_free(mw_values *values, mw_memory *memory)
{
    mw_address_set_free(&values->met, memory);
}

static bool write_met(mw_values *values, int index, mw_met_kind kind)
{
    if (kind == MW_MET_CLOSURE) {
        mw_write_closure_parts(values, index);
        return true;
    }
    if (kind != MW_MET_CELL)
        return write_waiting(values, index, kind == MW_MET_MODULE_TABLE);
    lua_getupvalue(values->L, index, 1);
    return mw_values_write(values, index + 1);
}

static void read_met(mw_values *values, int index, mw_met_kind kind)
{
    if (kind == MW_MET_CLOSURE) {
        mw_read_closure_parts(values, index);
    } else if (kind == MW_MET_CELL) {
        mw_values_read(values);
        lua_setupvalue(values->L, index, 1);
    } else {
        read_contents(values, index, kind == MW_MET_MODULE_TABLE);
    }
}

bool mw_values_catch_up(mw_values *values)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    bool savable = true;
    int top = lua_gettop(L);
    for (; values->done < values->met.list.count && io->status == MW_OK; values->done++) {
        mw_met_kind kind = (mw_met_kind)values->met.list.items[values->done].kind;
        size_t later = values->met.list.count - values->done - 1;
        lua_rawgeti(L, values->tables, values->held - (lua_Integer)later);
        if (mw_is_reading(io))
            read_met(values, top + 1, kind);
        else
            savable &= write_met(values, top + 1, kind);
        lua_settop(L, top);
    }
    return savable;
}

bool mw_archive_value(mw_values *values)
{
    mw_archive *io = &values->archive->io;
    bool savable = true;
    if (mw_is_reading(io))
        mw_values_read(values);
    else
        savable = write_value(values, lua_gettop(values->L), true);
    savable &= mw_values_catch_up(values);
    savable |= io->mode == MW_HASHING;
    if (savable && !mw_is_reading(io))
        lua_pop(values->L, 1);
    return savable;
}

void mw_values_end(mw_values *values)
{
    mw_script *script = mw_script_of(values->L);
    mw_sort(&script->ages);
    for (size_t i = 0; i < script->ages.count; i++) {
        size_t place = script->ages.items[i].value;
        const mw_address_entry *met = &values->met.list.items[place];
        if (met->kind == MW_MET_TABLE)
            mw_lua_forget_order(values->L, met->address);
        *mw_lua_age(met->address) = ++script->guard.last_serial;
    }
    script->ages.count = 0;
}
