#include "script/vm/absent.h"

#include "base/compiler.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/// The ways in which a script may come to use a name.
enum {
    GLOBAL = 1 << 0,
    CALLED = 1 << 1, ///< As a library's field, a method, or a local copy of the same name.
    MODULE = 1 << 2,
};

#define OLD(name, advice) "Lua 5.4 has no " name "; " advice
#define BITS(name) OLD(name, "use the operators &, |, ~, << and >>")
#define WITHHELD(name, advice) "scripts have no " name "; " advice
#define NO_LOADING(name) WITHHELD(name, "put the code in a module, and require it")
#define NO_ENVIRONMENTS(name) OLD(name, "pass a table, or declare local _ENV = t")

static const struct {
    const char *name;
    int uses;
    const char *advice;
} NAMES[] = {
    {"unpack", GLOBAL | CALLED, OLD("global unpack", "write table.unpack")},
    {"setfenv", GLOBAL | CALLED, NO_ENVIRONMENTS("setfenv")},
    {"getfenv", GLOBAL | CALLED, NO_ENVIRONMENTS("getfenv")},
    {"module", GLOBAL, OLD("module()", "fill a local table, and end the file by returning it")},
    {"newproxy", GLOBAL | CALLED, OLD("newproxy", "write setmetatable({}, meta)")},
    {"atan2", CALLED, OLD("math.atan2", "write math.atan(y, x)")},
    {"pow", CALLED, OLD("math.pow", "write x ^ y")},
    {"mod", CALLED, OLD("math.mod", "write x % y, or math.fmod(x, y)")},
    {"log10", CALLED, OLD("math.log10", "write math.log(x, 10)")},
    {"ldexp", CALLED, OLD("math.ldexp", "write m * 2.0 ^ e")},
    {"frexp", CALLED,
     OLD("math.frexp", "the exponent is math.floor(math.log(math.abs(x), 2)) + 1")},
    {"sinh", CALLED, OLD("math.sinh", "write (math.exp(x) - math.exp(-x)) / 2")},
    {"cosh", CALLED, OLD("math.cosh", "write (math.exp(x) + math.exp(-x)) / 2")},
    {"tanh", CALLED, OLD("math.tanh", "write 1 - 2 / (math.exp(2 * x) + 1)")},
    {"gfind", CALLED, OLD("string.gfind", "write string.gmatch")},
    {"getn", CALLED, OLD("table.getn", "write #t")},
    {"setn", CALLED, OLD("table.setn", "#t follows the items, so leave the call out")},
    {"maxn", CALLED, OLD("table.maxn", "write #t, or find the greatest key with pairs")},
    {"foreach", CALLED, OLD("table.foreach", "write for key, value in pairs(t) do")},
    {"foreachi", CALLED, OLD("table.foreachi", "write for i, value in ipairs(t) do")},

    {"bit", GLOBAL | MODULE, BITS("bit library")},
    {"bit32", GLOBAL | MODULE, BITS("bit32 library")},
    {"table.new", MODULE, OLD("table.new", "write {}")},
    {"table.clear", MODULE, OLD("table.clear", "write for key in pairs(t) do t[key] = nil end")},
    {"jit", GLOBAL | MODULE, "this is Lua 5.4 and not LuaJIT; guard such code with if jit then"},
    {"ffi", GLOBAL | MODULE, WITHHELD("ffi", "a host gives them C with mw_world_register")},

    {"loadstring", GLOBAL | CALLED, NO_LOADING("loadstring or load")},
    {"load", GLOBAL, NO_LOADING("load")},
    {"loadfile", GLOBAL, NO_LOADING("loadfile")},
    {"dofile", GLOBAL, NO_LOADING("dofile")},
    {"package", GLOBAL, WITHHELD("package", "require takes a path in the project, with dots")},
    {"io", GLOBAL | MODULE, WITHHELD("io", "write with print, and keep data in a module")},
    {"os", GLOBAL | MODULE, WITHHELD("os", "the time is world:tick()")},
    {"debug", GLOBAL | MODULE, WITHHELD("debug", "an error that is not caught gets a traceback")},
    {"coroutine", GLOBAL | MODULE,
     WITHHELD("coroutine", "a goal's run function can wait, with mob:wait")},
    {"collectgarbage", GLOBAL, WITHHELD("collectgarbage", "the engine collects between ticks")},
    {"gcinfo", GLOBAL, WITHHELD("gcinfo", "the engine collects between ticks")},
    {"warn", GLOBAL, WITHHELD("warn", "write print")},
    {"randomseed", CALLED, WITHHELD("math.randomseed", "math.random follows the world's seed")},
};

/// What comes before the quoted name in the message for each use.
static const struct {
    int use;
    const char *words;
} SYMPTOMS[] = {
    {GLOBAL, "a nil value (global"},       {CALLED, "call a nil value (field"},
    {CALLED, "call a nil value (method"},  {CALLED, "call a nil value (local"},
    {CALLED, "call a nil value (upvalue"}, {MODULE, "require: no module"},
};

static bool quotes(const char *text, const char *name)
{
    char quoted[32];
    int length = snprintf(quoted, sizeof quoted, " '%s'", name);
    return strncmp(text, quoted, (size_t)length) == 0;
}

const char *mw_advice_on_absent_name(const char *message)
{
    for (size_t i = 0; i < MW_COUNT(SYMPTOMS); i++) {
        const char *found = strstr(message, SYMPTOMS[i].words);
        for (size_t j = 0; found && j < MW_COUNT(NAMES); j++)
            if (NAMES[j].uses & SYMPTOMS[i].use &&
                quotes(found + strlen(SYMPTOMS[i].words), NAMES[j].name))
                return NAMES[j].advice;
    }
    return NULL;
}
