#include "script/program/blocks.h"

#include "script/vm/fields.h"

// False if the block has no such field.
static bool read_flow(lua_State *L, int block, const char *key, mw_flow *flow)
{
    int table = mw_field_push(L, block, key);
    if (lua_isnil(L, table))
        return false;
    *flow = (mw_flow){mw_field_number(L, table, "gain", 0), mw_field_number(L, table, "drag", 0),
                      mw_field_number(L, table, "vertical_drag", 0),
                      mw_field_number(L, table, "sink", 0)};
    return true;
}

static mw_block_part read_box(lua_State *L, int box)
{
    mw_block_part part = {0};
    for (int i = 0; mw_list_item(L, box, i); i++)
        (i < 3 ? part.min : part.max)[i % 3] = lua_tonumber(L, -1);
    return part;
}

static mw_block_part read_ramp(lua_State *L, int ramp)
{
    static const char *const sides[] = {
        [MW_PLUS_X] = "+x", [MW_MINUS_X] = "-x", [MW_PLUS_Z] = "+z", [MW_MINUS_Z] = "-z"};
    int toward = mw_arg_choice(L, mw_field_push(L, ramp, "toward"), "side", sides, MW_COUNT(sides));
    return mw_part_ramp((mw_side)toward, mw_field_number(L, ramp, "from", 0),
                        mw_field_number(L, ramp, "to", 0), mw_field_boolean(L, ramp, "hangs"));
}

static mw_block_shape read_shape(lua_State *L, int table, int yaw,
                                 mw_block_part parts[MW_MAX_BLOCK_PARTS])
{
    size_t count = 0;
    double height = mw_field_number(L, table, "height", 0);
    if (height > 0 && lua_isnil(L, mw_field_push(L, table, "fluid")))
        parts[count++] = mw_part_slab(height);
    int boxes = mw_field_push(L, table, "boxes");
    for (int i = 0; mw_list_item(L, boxes, i); i++)
        parts[count++] = read_box(L, boxes + 1);
    int ramp = mw_field_push(L, table, "ramp");
    if (!lua_isnil(L, ramp))
        parts[count++] = read_ramp(L, ramp);
    for (size_t i = 0; i < count; i++)
        for (int turned = 0; turned < yaw; turned += 90)
            parts[i] = mw_part_turned(parts[i]);
    return (mw_block_shape){.parts = parts,
                            .part_count = count,
                            .solid = mw_field_boolean(L, table, "solid"),
                            .opaque = mw_field_boolean(L, table, "opaque"),
                            .one_way = mw_field_boolean(L, table, "one_way"),
                            .climbable = mw_field_boolean(L, table, "climbable")};
}

static int enrol_damage_type(lua_State *L, const char *name)
{
    lua_pushstring(L, name);
    return mw_arg_enrol_fixed(L, -1, &mw_script_of(L)->state->damage_types, "damage types");
}

static void define(lua_State *L, mw_rules *rules, mw_block_type block)
{
    block.in_rules = true;
    mw_check_status(L, mw_blocks_define(rules, mw_script_of(L)->state->memory, block),
                    MW_BLOCK_TYPE_LIMIT);
}

static void read_block(lua_State *L, int entry, mw_rules *rules)
{
    mw_block_type block = {.view = {.name = mw_field_name(L, entry, "name"),
                                    .base = mw_field_name(L, entry, "base"),
                                    .yaw = (int)mw_field_number(L, entry, "yaw", 0),
                                    .opens_to = mw_field_name(L, entry, "opens_to")}};
    if (mw_blocks_find(rules, block.view.name) == MW_AIR)
        luaL_error(L, "rules: the block 'air' is the engine's");
    int table = mw_field_push(L, entry, "value");
    mw_block_part parts[MW_MAX_BLOCK_PARTS];
    block.view.shape = read_shape(L, table, block.view.yaw, parts);
    block.view.fluid = read_flow(L, table, "fluid", &block.flow);
    if (!read_flow(L, table, "shallow", &block.shallow_flow))
        block.shallow_flow = block.flow;
    block.slipperiness = mw_field_number(L, table, "slipperiness", rules->movement.slipperiness);
    block.cost = (float)mw_field_number(L, table, "cost", 0);
    block.leak = (float)(1 - mw_field_number(L, table, "muffles", 1));
    block.ignites = mw_field_duration(L, table, "ignites");
    block.lifetime = mw_field_duration(L, table, "lifetime");
    block.extinguishes = mw_field_boolean(L, table, "extinguishes");
    block.damage = mw_field_number(L, table, "damage", 0);
    const char *damage_name = mw_field_name(L, table, "damage_type");
    block.damage_name = damage_name ? damage_name : block.view.base;
    if (block.damage > 0 && !block.view.shape.solid)
        block.damage_type = enrol_damage_type(L, block.damage_name);
    if (!mw_shape_is_valid(&block.view.shape))
        luaL_error(L, "rules: a box of the block '%s' is too thin", block.view.name);
    rules->has_costly_floors |= block.view.shape.solid && block.cost > 0;
    define(L, rules, block);
}

void mw_read_blocks(lua_State *L, int table, mw_rules *rules)
{
    lua_pushliteral(L, "air");
    define(L, rules,
           (mw_block_type){.view.name = mw_name_keep(mw_arg_name(L, -1)),
                           .slipperiness = rules->movement.slipperiness});
    int list = mw_field_push(L, table, "blocks");
    for (int i = 0; mw_list_item(L, list, i); i++)
        read_block(L, list + 1, rules);

    mw_state *state = mw_script_of(L)->state;
    int count = state->rules.block_count;
    for (int type = 0; type < rules->block_count; type++)
        count += mw_blocks_find(&state->rules, rules->blocks[type].view.name) < 0;
    if (count > MW_MAX_BLOCK_TYPES)
        mw_check_status(L, MW_ERR_LIMIT, MW_BLOCK_TYPE_LIMIT);
    if (!mw_blocks_reserve(&state->rules, state->memory, count))
        mw_check_status(L, MW_ERR_MEMORY, NULL);
}

const mw_block_type *mw_program_block(lua_State *L, const mw_rules *rules, const char *name)
{
    if (mw_blocks_find(rules, name) < 0)
        rules = &mw_script_of(L)->state->rules;
    int type = mw_blocks_find(rules, name);
    return type < 0 ? NULL : &rules->blocks[type];
}

const char **mw_push_block_names(lua_State *L, const mw_rules *rules)
{
    const char **names = lua_newuserdatauv(L, (size_t)rules->block_count * sizeof *names, 0);
    for (int type = 0; type < rules->block_count; type++)
        names[type] = rules->blocks[type].view.name;
    return names;
}

// A list of `{ name =, value = }`.
static mw_block_traits read_traits(lua_State *L, mw_program *program, int list, bool are_harms)
{
    size_t count = lua_rawlen(L, list);
    mw_block_trait *traits = count ? mw_program_allocate(L, program, count * sizeof *traits) : NULL;
    for (size_t i = 0; i < count && mw_list_item(L, list, (int)i); i++) {
        const char *name = mw_field_name(L, -1, "name");
        traits[i] = (mw_block_trait){name, (float)mw_field_number(L, -1, "value", 0), 0};
        const mw_block_type *block = mw_program_block(L, &program->rules, name);
        if (are_harms)
            traits[i].damage_type =
                enrol_damage_type(L, block && block->damage_name ? block->damage_name : name);
    }
    return (mw_block_traits){traits, (int)count};
}

void mw_read_block_traits(lua_State *L, mw_program *program, int record, mw_kind *kind)
{
    kind->hurt_by = read_traits(L, program, mw_field_push(L, record, "hurt_by"), true);
    kind->costs = read_traits(L, program, mw_field_push(L, record, "costs"), false);
    kind->minds_floors = program->rules.has_costly_floors;
    for (int i = 0; i < kind->costs.count; i++) {
        const mw_block_trait *cost = &kind->costs.items[i];
        const mw_block_type *block = mw_program_block(L, &program->rules, cost->name);
        kind->minds_floors |= cost->value > 0 && (!block || block->view.shape.solid);
        if (strcmp(cost->name, "air") == 0)
            kind->air_cost = cost->value;
    }
}
