#include "script/vm/hints.h"

#include "script/vm/absent.h"
#include "script/vm/lookalike.h"
#include "script/vm/vm.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/// The level of the stack that raised the error; 0 is the message handler.
enum { RAISER = 1 };

/// The first whose symptom is in the message counts. A NULL hint means that it is clear enough.
static const struct {
    const char *symptom, *hint;
} SLIPS[] = {
    {"did you mean", NULL},
    {"nil value (global 'world')", "a mob finds its world with mob:world()"},
    {"nil value (global 'mw')", "begin the file with: local mw = require \"mobwright\""},
    {"nil value (global '", "no local has that name here; is it misspelt, or a require missing?"},
    {"nil value (local 'target')", "a goal runs with no target unless it has needs_target = true, "
                                   "and even then its stop may get none"},
    {"nil value (field 'options')", "a goal reads its options straight from self, as self.range"},
    {"function value (field 'memory')", "memory is a method, as in mob:memory().home"},
    {"unknown entity method", "entities have no fields; keep your own values in mob:memory()"},
    {"(expected a finite number, got table)", "a direction or a cell is three numbers, and a call "
                                              "gives all three only as the last argument"},
    {"has no integer representation",
     "Lua 5.4 does not round a number for %d, a bit operator or a count; use math.floor or //"},
    {"require: no module", "a module's name is its path in the project, with dots and no .lua, "
                           "such as \"mobs.guard\""},
};

// Whether the function that failed has `self` in a first parameter that was meant for the mob.
static bool takes_self_for_mob(lua_State *L, const lua_Debug *frame)
{
    const char *name = lua_getlocal(L, frame, 1);
    if (!name)
        return false;
    bool mistaken = strcmp(name, "mob") == 0 && lua_istable(L, -1);
    lua_pop(L, 1);
    return mistaken;
}

// Whether a method was called with a dot, so that another entity stands in for its receiver.
static bool lacks_colon(lua_State *L, lua_Debug *frame)
{
    lua_getinfo(L, "n", frame);
    if (strcmp(frame->namewhat, "field") != 0 || !lua_getlocal(L, frame, 1))
        return false;
    bool is_entity = lua_islightuserdata(L, -1);
    lua_pop(L, 1);
    return is_entity;
}

static bool suggest_module(lua_State *L, const char *message, char buffer[MW_HINT_TEXT])
{
    const char *missing = strstr(message, "require: no module '");
    char name[MW_MODULE_TEXT], guess[MW_MODULE_TEXT];
    if (!missing)
        return false;
    missing = strchr(missing, '\'') + 1;
    snprintf(name, sizeof name, "%.*s", (int)strcspn(missing, "'"), missing);
    return mw_find_lookalike(&mw_script_of(L)->sources, name, guess) &&
           snprintf(buffer, MW_HINT_TEXT, "did you mean '%s'?", guess) > 0;
}

const char *mw_hint_for(lua_State *L, const char *message, char buffer[MW_HINT_TEXT])
{
    lua_Debug frame;
    if (!lua_getstack(L, RAISER, &frame))
        return NULL;
    if (strstr(message, "nil value (method '") && takes_self_for_mob(L, &frame))
        return "self comes before the mob: write function Goal:tick(mob), or function(self, mob)";
    if (strstr(message, "' (expected ") && lacks_colon(L, &frame))
        return "call methods with a colon, as in mob:look_at(target)";
    const char *advice = mw_advice_on_absent_name(message);
    if (advice)
        return advice;
    if (suggest_module(L, message, buffer))
        return buffer;
    for (size_t i = 0; i < sizeof SLIPS / sizeof *SLIPS; i++)
        if (strstr(message, SLIPS[i].symptom))
            return SLIPS[i].hint;
    return NULL;
}
