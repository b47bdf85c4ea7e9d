// Compiles trees of actions.
#include "ai/action_kinds.h"
#include "base/digest.h"
#include "script/program/program.h"
#include "script/vm/fields.h"

const mw_value_info mw_value_types[] = {
    [MW_VALUE_CALLBACK] = {"callback", 1, NULL},
    [MW_VALUE_BOOLEAN] = {"boolean", 1, NULL},
    [MW_VALUE_NUMBER] = {"number", 1, "expected this function to return a finite number"},
    [MW_VALUE_AMOUNT] = {"amount", 1, "expected this function to return a finite number"},
    [MW_VALUE_DURATION] = {"duration", 1,
                           "expected this function to return ticks, or a time such as \"1.5s\""},
    [MW_VALUE_VECTOR] = {"vector", 3, "expected this function to return three finite numbers"},
    [MW_VALUE_NAME] = {"name", 1, "expected this function to return a name"},
    [MW_VALUE_PLACE] = {"place", 3,
                        "expected this function to return an entity, three numbers or nil"},
    [MW_VALUE_CUE] = {"cue", 1, "expected this function to return a name, or a frame's number"},
};

void mw_push_action_kinds(lua_State *L)
{
    static const char *const children[] = {[MW_NO_CHILDREN] = "none",
                                           [MW_ONE_CHILD] = "one",
                                           [MW_ONE_CHILD_LAST] = "one, last",
                                           [MW_LIST_OF_CHILDREN] = "list",
                                           [MW_WEIGHTED_CHILDREN] = "weighted"};
    static const char *const presences[] = {
        [MW_REQUIRED] = "required", [MW_OPTIONAL] = "optional", [MW_IN_OPTIONS] = "in options"};
    lua_newtable(L);
    for (size_t i = 0; i < mw_action_kind_count; i++) {
        const mw_action_kind *kind = &mw_action_kinds[i];
        lua_newtable(L);
        mw_set_text(L, "name", kind->name);
        mw_set_text(L, "children", children[kind->children]);
        lua_newtable(L);
        for (int number = 0; number < MW_ACTION_ARGUMENTS && kind->parameters[number].name;
             number++) {
            const mw_parameter *parameter = &kind->parameters[number];
            lua_newtable(L);
            mw_set_text(L, "name", parameter->name);
            mw_set_text(L, "type", mw_value_types[parameter->type].name);
            mw_set_text(L, "presence", presences[parameter->presence]);
            lua_rawseti(L, -2, number + 1);
        }
        lua_setfield(L, -2, "parameters");
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

static bool read_number(lua_State *L, int index, double *number)
{
    *number = lua_tonumber(L, index);
    return lua_type(L, index) == LUA_TNUMBER && fabs(*number) <= MW_LARGEST_NUMBER;
}

static bool read_vector(lua_State *L, int index, mw_vec3 *vector)
{
    return read_number(L, index, &vector->x) && read_number(L, index + 1, &vector->y) &&
           read_number(L, index + 2, &vector->z);
}

static bool read_name(lua_State *L, int index, const char **name)
{
    mw_state *state = mw_script_of(L)->state;
    return lua_type(L, index) == LUA_TSTRING &&
           (*name = mw_names_intern(state->memory, state->names, lua_tostring(L, index)));
}

static bool read_cue(lua_State *L, int index, mw_cue *cue)
{
    double number;
    bool is_number =
        read_number(L, index, &number) && number == floor(number) && fabs(number) <= INT32_MAX;
    *cue = (mw_cue){.number = is_number ? (int)number : 0};
    return is_number || read_name(L, index, &cue->name);
}

bool mw_read_value(lua_State *L, int index, mw_value_type type, mw_value *value)
{
    switch (type) {
    case MW_VALUE_NUMBER:
    case MW_VALUE_AMOUNT:
        return read_number(L, index, &value->number);
    case MW_VALUE_DURATION:
        return mw_read_duration(L, index, &value->duration);
    case MW_VALUE_VECTOR:
        return read_vector(L, index, &value->vector);
    case MW_VALUE_PLACE:
        value->place.nowhere = !lua_toboolean(L, index);
        value->place.entity = mw_lua_to_handle(L, index);
        return value->place.nowhere || value->place.entity ||
               mw_read_place_table(L, lua_absindex(L, index), &value->place.point) ||
               read_vector(L, index, &value->place.point);
    case MW_VALUE_NAME:
        return read_name(L, index, &value->name);
    case MW_VALUE_CUE:
        return read_cue(L, index, &value->cue);
    case MW_VALUE_NONE:
    case MW_VALUE_CALLBACK:
    case MW_VALUE_BOOLEAN:
        break;
    }
    value->truth = lua_toboolean(L, index);
    return true;
}

// Compiles the value on the top of the stack.
static void compile_argument(lua_State *L, mw_program *program, mw_value_type type,
                             mw_argument *argument)
{
    int index = lua_gettop(L);
    if (lua_isnil(L, index))
        return;
    argument->type = type;
    if (lua_isfunction(L, index)) {
        argument->function = mw_program_keep(L, program);
        return;
    }
    bool is_list = mw_value_types[type].count > 1;
    for (int i = 1; is_list && i <= 3; i++)
        lua_rawgeti(L, index, i);
    if (!mw_read_value(L, index + is_list, type, &argument->constant))
        mw_check_status(L, MW_ERR_MEMORY, NULL);
    if (type == MW_VALUE_NAME)
        mw_name_keep(argument->constant.name);
}

// Returns the node after its subtree.
static mw_action_node *compile_node(lua_State *L, mw_program *program, int record,
                                    mw_action_node *node)
{
    node->size = (int)mw_field_number(L, record, "size", 1);
    node->kind = &mw_action_kinds[(int)mw_field_number(L, record, "kind", 1) - 1];
    int arguments = mw_field_push(L, record, "arguments");
    for (int i = 0; i < MW_ACTION_ARGUMENTS; i++) {
        mw_list_item(L, arguments, i);
        compile_argument(L, program, node->kind->parameters[i].type, &node->arguments[i]);
    }
    mw_action_node *next = node + 1;
    int children = mw_field_push(L, record, "children");
    for (int i = 0; mw_list_item(L, children, i); i++)
        next = compile_node(L, program, children + 1, next);
    if (node->kind->children == MW_WEIGHTED_CHILDREN) {
        int weights = mw_field_push(L, record, "weights");
        mw_action_node *child = node + 1;
        for (int i = 0; mw_list_item(L, weights, i); i++, child += child->size)
            child->weight = (float)lua_tonumber(L, -1);
    }
    return next;
}

mw_action mw_compile_action(lua_State *L, mw_program *program, int record, const char *name)
{
    size_t size = (size_t)mw_field_number(L, record, "size", 1);
    mw_action_node *nodes = mw_program_allocate(L, program, size * sizeof *nodes);
    compile_node(L, program, record, nodes);
    mw_action action = {.name = name, .nodes = nodes};
    for (size_t i = 0; i < size; i++) {
        action.has_task |= nodes[i].kind == &mw_action_kinds[MW_ACTION_TASK];
        action.shape =
            mw_digest_integer(action.shape, (uint64_t)nodes[i].size << 8 |
                                                (uint64_t)(nodes[i].kind - mw_action_kinds));
    }
    return action;
}
