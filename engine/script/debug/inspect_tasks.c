// Says where a task waits, and what its locals hold.
#include "ai/task.h"
#include "script/debug/inspect.h"
#include "script/lua/code.h"
#include "script/lua/frames.h"
#include "script/stdlib/show.h"
#include "script/vm/vm.h"

enum { MOST_LOCALS = 32, MOST_CALLERS = 3 };

// What the functions below keep on the stack.
enum { FRAMES = -2, FUNCTION = -1 };

// Pushes a task's frames, and a slot for the function of each in turn. NULL if it cannot.
static const mw_frames *push_frames(lua_State *L, const mw_task *task)
{
    if (!task->frames || !lua_checkstack(L, LUA_MINSTACK))
        return NULL;
    mw_push_ref(L, task->frames);
    lua_pushnil(L);
    return lua_touserdata(L, FRAMES);
}

// Makes the frame whose site lies at a position the present one, and returns that site.
static int enter_frame(lua_State *L, const mw_frames *frames, int position)
{
    lua_getiuservalue(L, FRAMES, position + 1);
    int site = (int)lua_tointeger(L, -1);
    lua_pop(L, 2);
    while (frames->roles[--position] == MW_ROLE_VARARG)
        continue;
    lua_getiuservalue(L, -1, position + 1);
    return site;
}

const char *mw_script_locate_task(mw_script *script, mw_report *report, const mw_task *task)
{
    lua_State *L = script->L;
    const mw_frames *frames = push_frames(L, task);
    if (!frames)
        return "task";
    const char *text = "";
    for (int i = frames->count - 1, shown = 0; i >= 0 && shown <= MOST_CALLERS; i--) {
        if (frames->roles[i] != MW_ROLE_SITE)
            continue;
        int site = enter_frame(L, frames, i), line = mw_lua_line_of_site(L, FUNCTION, site);
        lua_Debug info;
        lua_pushvalue(L, FUNCTION);
        lua_getinfo(L, ">S", &info);
        const char *location = shown++ == MOST_CALLERS
                                   ? "..."
                                   : mw_report_format(report, "%s:%d", info.source + 1, line);
        text = mw_report_join(report, text, " from ", location);
    }
    lua_pop(L, 2);
    return text;
}

typedef struct local_list {
    lua_State *L;
    mw_report *report;
    const mw_body *mob;
    mw_field *items;
    size_t count, left_out;
} local_list;

// Whether the local on the top of the stack tells nothing, or is shown elsewhere.
static bool is_plain_to_see(const local_list *list, const char *name)
{
    if (strcmp(name, "mob") == 0)
        return list->mob && mw_lua_to_handle(list->L, -1) == list->mob->handle;
    return strcmp(name, "self") == 0 || strcmp(name, "_") == 0 ||
           (lua_istable(list->L, -1) &&
            lua_topointer(list->L, -1) == mw_script_of(list->L)->world_address);
}

// Pops the value.
static void add_local(local_list *list, const char *name)
{
    bool is_known = is_plain_to_see(list, name);
    if (!is_known && !list->items)
        list->items = mw_report_allocate(list->report, MOST_LOCALS, sizeof *list->items);
    if (!is_known && list->items && list->count < MOST_LOCALS)
        list->items[list->count++] = (mw_field){mw_report_format(list->report, "%s", name),
                                                mw_show_value(list->L, list->report)};
    else
        list->left_out += !is_known;
    lua_pop(list->L, 1);
}

static bool is_register(int role)
{
    return role == MW_ROLE_REGISTER || role == MW_ROLE_CLOSING || mw_role_is_captured(role);
}

static void add_locals(void *context, mw_task *task, mw_ref function)
{
    (void)function;
    local_list *list = context;
    lua_State *L = list->L;
    const mw_frames *frames = push_frames(L, task);
    if (!frames)
        return;
    for (int i = 0, site = 0, number = 0; i < frames->count; i++) {
        if (frames->roles[i] == MW_ROLE_SITE) {
            site = enter_frame(L, frames, i);
            number = 0;
        }
        const char *name = is_register(frames->roles[i])
                               ? mw_lua_local_at_site(L, FUNCTION, site, number++)
                               : NULL;
        if (name) {
            mw_frames_push_value(L, FRAMES, i);
            add_local(list, name);
        }
    }
    lua_pop(L, 2);
}

mw_fields mw_script_list_locals(mw_script *script, mw_report *report, const mw_body *mob,
                                mw_run *run)
{
    local_list list = {.L = script->L, .report = report, .mob = mob};
    mw_run_visit_tasks(run, add_locals, &list);
    return (mw_fields){list.items, list.count, list.left_out};
}
