#include "script/program/rules.h"

#include "script/program/blocks.h"
#include "script/vm/fields.h"

typedef enum field_type { NUMBER, INTEGER, BOOLEAN } field_type;

typedef struct rule_field {
    const char *group, *name;
    size_t offset;
    field_type type;
    double min, max; ///< A field whose least value is above zero must be given.
} rule_field;

// NOLINTBEGIN(bugprone-macro-parentheses): these are names of members, not expressions.
#define TOP(name) NULL, #name, offsetof(mw_rules, name)
#define IN(group, name) #group, #name, offsetof(mw_rules, group.name)
// NOLINTEND(bugprone-macro-parentheses)
#define AMOUNT NUMBER, 0, 1e6
#define SHARE NUMBER, 0, 1
#define ANGLE NUMBER, 0, 180
#define RANGE NUMBER, 0, INFINITY
#define TICKS INTEGER, 0, 1e6
#define NODES INTEGER, 1, 1 << 24
#define STRIDE INTEGER, 0, MW_MAX_STRIDE_CELLS
#define SWITCH BOOLEAN, 0, 0

static const rule_field fields[] = {
    {TOP(tick_rate), NUMBER, 1, 1000},
    {TOP(cell_size), NUMBER, 1, 4096},
    {TOP(think_interval), INTEGER, 1, 1000},
    {IN(movement, direct), SWITCH},
    {IN(movement, auto_jump), SWITCH},
    {IN(movement, refuse_steps_out), SWITCH},
    {IN(movement, rest_speed), AMOUNT},
    {IN(movement, input_scale), SHARE},
    {IN(movement, ground_gain), AMOUNT},
    {IN(movement, air_gain), AMOUNT},
    {IN(movement, sprint_air_gain), AMOUNT},
    {IN(movement, sprint_modifier), AMOUNT},
    {IN(movement, slipperiness), NUMBER, 0.01, 1},
    {IN(movement, slip_depth), AMOUNT},
    {IN(movement, drag), SHARE},
    {IN(movement, gravity), AMOUNT},
    {IN(movement, vertical_drag), SHARE},
    {IN(movement, max_turn), ANGLE},
    {IN(movement, strafe_modifier), AMOUNT},
    {IN(movement, climb_speed), AMOUNT},
    {IN(movement, void_depth), NUMBER, 1, INFINITY},
    {IN(jump, delay), TICKS},
    {IN(jump, sprint_boost), AMOUNT},
    {IN(jump, swim_depth), AMOUNT},
    {IN(jump, swim_gain), AMOUNT},
    {IN(jump, bank_speed), AMOUNT},
    {IN(jump, bank_clearance), AMOUNT},
    {IN(look, ticks), INTEGER, 0, 255},
    {IN(look, max_yaw), ANGLE},
    {IN(look, max_pitch), ANGLE},
    {IN(look, return_speed), ANGLE},
    {IN(look, sight_range), RANGE},
    {IN(look, eye_height), SHARE},
    {IN(hearing, wall), AMOUNT},
    {IN(hover, interval), TICKS},
    {IN(hover, descent), SHARE},
    {IN(hover, height), AMOUNT},
    {IN(hover, spread), AMOUNT},
    {IN(hover, rise_speed), AMOUNT},
    {IN(hover, rise_rate), SHARE},
    {IN(push, passes), INTEGER, 0, 16},
    {IN(push, strength), AMOUNT},
    {IN(push, min_offset), AMOUNT},
    {IN(damage, immunity), TICKS},
    {IN(damage, corpse_ticks), TICKS},
    {IN(damage, burn_interval), TICKS},
    {IN(damage, burn_damage), AMOUNT},
    {IN(damage, safe_fall), AMOUNT},
    {IN(damage, fall_damage), AMOUNT},
    {IN(damage, max_reach), RANGE},
    {IN(damage, max_blind_reach), RANGE},
    {IN(damage, snap_boxes), SWITCH},
    {IN(armor, max_points), AMOUNT},
    {IN(armor, points_for_immunity), AMOUNT},
    {IN(armor, pierce), AMOUNT},
    {IN(armor, min_share), SHARE},
    {IN(knockback, strength), AMOUNT},
    {IN(knockback, retain), SHARE},
    {IN(knockback, max_lift), AMOUNT},
    {IN(knockback, min_offset), AMOUNT},
    {IN(knockback, per_level), AMOUNT},
    {IN(knockback, attacker_retain), SHARE},
    {IN(explosion, reach), AMOUNT},
    {IN(explosion, damage), AMOUNT},
    {IN(explosion, base_damage), AMOUNT},
    {IN(explosion, samples_per_cell), AMOUNT},
    {IN(projectile, shooter_grace), TICKS},
    {IN(projectile, margin), AMOUNT},
    {IN(projectile, spread), AMOUNT},
    {IN(projectile, muzzle_drop), AMOUNT},
    {IN(navigation, nodes_per_tick), NODES},
    {IN(navigation, search_nodes), NODES},
    {IN(navigation, crowd), INTEGER, 0, 1e6},
    {IN(navigation, crowd_nodes), NODES},
    {IN(navigation, max_drop), STRIDE},
    {IN(navigation, max_climb), STRIDE},
    {IN(navigation, max_gap), STRIDE},
    {IN(navigation, stuck_ticks), INTEGER, 1, 1e6},
    {IN(navigation, retry_ticks), TICKS},
    {IN(navigation, max_retry_ticks), TICKS},
};

void mw_push_rule_fields(lua_State *L)
{
    static const char *const type_names[] = {"number", "integer", "boolean"};
    lua_createtable(L, MW_COUNT(fields), 0);
    for (size_t i = 0; i < MW_COUNT(fields); i++) {
        lua_createtable(L, 0, 5);
        lua_pushstring(L, fields[i].group);
        lua_setfield(L, -2, "group");
        lua_pushstring(L, fields[i].name);
        lua_setfield(L, -2, "name");
        lua_pushstring(L, type_names[fields[i].type]);
        lua_setfield(L, -2, "type");
        lua_pushnumber(L, fields[i].min);
        lua_setfield(L, -2, "min");
        lua_pushnumber(L, fields[i].max);
        lua_setfield(L, -2, "max");
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

static void read_field(lua_State *L, int table, const rule_field *field, mw_rules *rules)
{
    void *member = (char *)rules + field->offset;
    int top = lua_gettop(L), group = field->group ? mw_field_push(L, table, field->group) : table;
    if (field->type == BOOLEAN)
        *(bool *)member = mw_field_boolean(L, group, field->name);
    else if (field->type == INTEGER)
        *(int *)member = (int)mw_field_number(L, group, field->name, 0);
    else
        *(double *)member = mw_field_number(L, group, field->name, 0);
    lua_settop(L, top);
}

void mw_read_rules(lua_State *L, int table, mw_rules *rules)
{
    int top = lua_gettop(L);
    for (size_t i = 0; i < MW_COUNT(fields); i++)
        read_field(L, table, &fields[i], rules);
    rules->max_turn = mw_arc_of_degrees(rules->movement.max_turn);
    rules->look_yaw = mw_arc_of_degrees(rules->look.max_yaw);
    rules->look_pitch = mw_arc_of_degrees(rules->look.max_pitch);
    rules->look_return = mw_arc_of_degrees(rules->look.return_speed);
    rules->locked_axes = mw_field_axes(L, table, "lock");
    rules->armor_bypass = mw_field_bits(L, table, "bypass_armor",
                                        &mw_script_of(L)->state->damage_types, "damage types");
    mw_read_blocks(L, table, rules);
    lua_settop(L, top);
}
