#include "script/values.h"

#include "script/arguments.h"
#include "script/first_key.h"
#include "script/library.h"
#include "script/order.h"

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
    OLD_TABLE,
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

// Pushes what a table on the stack maps the value at `index` to, and gives its type.
static int look_up(lua_State *L, int table, int index)
{
    lua_pushvalue(L, index);
    return lua_rawget(L, table);
}

static bool belongs_to_module(const mw_values *values, int index)
{
    bool found = look_up(values->L, values->names, index) != LUA_TNIL;
    lua_pop(values->L, 1);
    return found;
}

static bool is_world(lua_State *L, int index)
{
    return lua_topointer(L, index) == mw_script_of(L)->world_address;
}

bool mw_values_is_state(const mw_values *values, int index)
{
    return lua_istable(values->L, index) && !belongs_to_module(values, index) &&
           !is_world(values->L, index);
}

static void write_sizes(mw_values *values, int table)
{
    lua_State *L = values->L;
    size_t listed = 0, others = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (lua_isinteger(L, -2) && lua_tointeger(L, -2) == (lua_Integer)listed + 1)
            listed++;
        else
            others++;
    }
    mw_archive_bits(&values->archive->io, listed);
    mw_archive_bits(&values->archive->io, others);
    mw_archive_bits(&values->archive->io, *mw_guard_serial(lua_topointer(L, table)));
}

static void write_table(mw_values *values, int index)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    int top = lua_gettop(L);
    if (look_up(L, values->numbers, index) != LUA_TNIL) {
        write_tag(values, OLD_TABLE);
        mw_archive_bits(io, (uint64_t)lua_tointeger(L, -1));
        lua_settop(L, top);
        return;
    }
    bool is_named = look_up(L, values->names, index) != LUA_TNIL;
    write_tag(values, is_named ? MODULE_TABLE : NEW_TABLE);
    if (is_named)
        write_string(values, -1);
    if (io->mode == MW_WRITING)
        write_sizes(values, index);
    lua_pushvalue(L, index);
    lua_rawseti(L, values->tables, ++values->count);
    lua_pushvalue(L, index);
    lua_pushinteger(L, values->count);
    lua_rawset(L, values->numbers);
    lua_settop(L, top);
}

// False, after writing nil, for a value that cannot be saved.
static bool write_value(mw_values *values, int index)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    int type = lua_type(L, index);
    if (type == LUA_TSTRING) {
        write_tag(values, STRING);
        write_string(values, index);
    } else if (lua_isinteger(L, index)) {
        write_tag(values, INTEGER);
        mw_archive_integer(io, lua_tointeger(L, index), INT64_MIN, INT64_MAX);
    } else if (type == LUA_TNUMBER) {
        write_tag(values, FLOAT);
        mw_archive_double(io, isnan(lua_tonumber(L, index)) ? NAN : lua_tonumber(L, index));
    } else if (type == LUA_TBOOLEAN) {
        write_tag(values, lua_toboolean(L, index) ? TRUE : FALSE);
    } else if (type == LUA_TLIGHTUSERDATA) {
        write_tag(values, ENTITY);
        mw_archive_handle(values->archive, (mw_entity)lua_touserdata(L, index));
    } else if (type != LUA_TTABLE) {
        write_tag(values, NIL);
        return type == LUA_TNIL;
    } else if (is_world(L, index)) {
        write_tag(values, WORLD);
    } else {
        write_table(values, index);
    }
    return true;
}

// Writes the entry for the key on the top of the stack, and pops it.
static bool write_entry(mw_values *values, int table)
{
    lua_State *L = values->L;
    int key = lua_gettop(L);
    look_up(L, table, key);
    bool savable = write_value(values, key);
    savable &= write_value(values, key + 1);
    lua_settop(L, key - 1);
    return savable;
}

// Most tables are small enough for their keys to be sorted on the stack, which leaves no garbage.
static bool write_entries(mw_values *values, int table)
{
    lua_State *L = values->L;
    mw_key keys[MW_FEW_KEYS];
    int count = 0;
    for (lua_pushnil(L); count <= MW_FEW_KEYS && lua_next(L, table); count++) {
        lua_copy(L, -2, -1);
        if (count < MW_FEW_KEYS) {
            keys[count] = mw_key_at(L, -1);
            keys[count].place = lua_gettop(L) - 1;
        }
    }
    bool is_small = count <= MW_FEW_KEYS, savable = true;
    if (is_small)
        mw_keys_sort(keys, (size_t)count);
    else
        count = mw_push_keys(L, table);
    int list = lua_gettop(L);
    mw_archive_count(&values->archive->io, (size_t)count, SIZE_MAX);
    for (int i = 0; i < count; i++) {
        if (is_small)
            lua_pushvalue(L, keys[i].place);
        else
            lua_rawgeti(L, list, i + 1);
        savable &= write_entry(values, table);
    }
    return savable;
}

// A metatable must be a module's. That of a goal's `self` is put back with its goal.
static bool write_metatable(mw_values *values, int table)
{
    lua_State *L = values->L;
    if (!mw_push_metatable(L, table)) {
        write_tag(values, NIL);
        return true;
    }
    int meta = lua_gettop(L);
    if (belongs_to_module(values, meta))
        return write_value(values, meta);
    write_tag(values, NIL);
    return lua_rawgeti(L, meta, 1) == LUA_TTABLE && is_world(L, -1);
}

static bool write_contents(mw_values *values, int table)
{
    bool is_named = belongs_to_module(values, table);
    if (is_named && values->archive->io.mode == MW_HASHING)
        return true;
    bool savable = write_entries(values, table);
    savable &= write_metatable(values, table);
    return savable || is_named;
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
        is_named = lua_rawget(L, values->by_name) != LUA_TNIL;
        if (!is_named)
            lua_pop(L, 1);
    }
    if (!is_named) {
        lua_createtable(L, (int)listed, (int)others);
        if (values->count == values->done)
            values->newest_fields = mw_script_of(L)->guard.newest;
        mw_archive_allocated(io, mw_keyed_push(io->memory, &mw_script_of(L)->ages, serial,
                                               (uint64_t)values->count + 1));
    }
    lua_pushvalue(L, -1);
    lua_rawseti(L, values->tables, ++values->count);
}

static void read_value(mw_values *values)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    value_tag tag = (value_tag)mw_archive_int(io, 0, 0, TAGS - 1);
    size_t length = 0;
    const char *text = tag == STRING ? mw_archive_bytes(io, NULL, &length) : NULL;
    switch (tag) {
    case FALSE:
    case TRUE:
        lua_pushboolean(L, tag == TRUE);
        break;
    case INTEGER:
        lua_pushinteger(L, mw_archive_integer(io, 0, INT64_MIN, INT64_MAX));
        break;
    case FLOAT:
        lua_pushnumber(L, mw_archive_double(io, 0));
        break;
    case STRING:
        lua_pushlstring(L, text, length);
        break;
    case ENTITY:
        mw_push_entity(L, mw_archive_handle(values->archive, 0));
        break;
    case WORLD:
        mw_push_ref(L, mw_script_of(L)->world);
        break;
    case NEW_TABLE:
    case MODULE_TABLE:
        read_table(values, tag == MODULE_TABLE);
        break;
    case OLD_TABLE:
        mw_archive_expect(io, lua_rawgeti(L, values->tables, (lua_Integer)mw_archive_bits(io, 0)));
        break;
    default:
        lua_pushnil(L);
    }
}

static void read_contents(mw_values *values, int table)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    bool is_ours = !belongs_to_module(values, table);
    for (size_t left = mw_archive_count(io, 0, SIZE_MAX); left > 0 && io->status == MW_OK; left--) {
        read_value(values);
        read_value(values);
        bool is_key = !lua_isnil(L, -2) && lua_rawequal(L, -2, -2); // NaN is not equal to itself.
        if (is_ours && is_key)
            lua_rawset(L, table);
        else
            lua_pop(L, 2);
    }
    read_value(values);
    int meta = lua_gettop(L);
    if (!is_ours || !belongs_to_module(values, meta))
        return;
    lua_pushliteral(L, "__gc");
    if (mw_archive_expect(io, lua_rawget(L, meta) == LUA_TNIL)) {
        mw_note_metatable(L, meta);
        lua_pushvalue(L, meta);
        lua_setmetatable(L, table);
    }
}

mw_values mw_values_begin(lua_State *L, mw_state_archive *archive, mw_ref program)
{
    luaL_checkstack(L, MW_FEW_KEYS + 2 * LUA_MINSTACK, NULL);
    mw_values values = {.archive = archive, .L = L, .tables = lua_gettop(L) + 1};
    values.numbers = values.tables + 1;
    values.by_name = values.tables + 2;
    values.names = values.tables + 3;
    // Room for a few tables a mob saves growing these again and again.
    int expected = program ? 3 * (int)archive->state->entities.mob_count : 0;
    lua_createtable(L, expected, 0);
    lua_createtable(L, 0, mw_is_reading(&archive->io) ? 0 : expected);
    if (mw_is_reading(&archive->io))
        values.unspent = (size_t)mw_min((double)(archive->io.in_end - archive->io.in), INT32_MAX);
    mw_script_of(L)->ages.count = 0;
    mw_push_host(L, "module_tables");
    if (program)
        mw_push_ref(L, program);
    lua_call(L, program != 0, 2);
    return values;
}

bool mw_archive_value(mw_values *values)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    bool savable = true;
    if (mw_is_reading(io))
        read_value(values);
    else
        savable = write_value(values, lua_gettop(L));
    int top = lua_gettop(L);
    while (values->done < values->count) {
        lua_rawgeti(L, values->tables, values->done + 1);
        if (mw_is_reading(io))
            read_contents(values, top + 1);
        else
            savable &= write_contents(values, top + 1);
        values->done++;
        lua_settop(L, top);
    }
    savable |= io->mode == MW_HASHING;
    if (savable && !mw_is_reading(io))
        lua_pop(L, 1);
    return savable;
}

void mw_values_end(mw_values *values)
{
    mw_script *script = mw_script_of(values->L);
    mw_sort(&script->ages);
    for (size_t i = 0; i < script->ages.count; i++) {
        lua_rawgeti(values->L, values->tables, (lua_Integer)script->ages.items[i].value);
        *mw_guard_serial(lua_topointer(values->L, -1)) = ++script->guard.last_serial;
        lua_pop(values->L, 1);
    }
    script->ages.count = 0;
}
