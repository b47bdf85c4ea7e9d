# Every way in which our Lua differs from the released one. cmake/lua.cmake applies these.

# Each external name is private. The host's standard streams are never touched.
mobwright_patch(luaconf.h "#define luaconf_h\n" [[<same>
#include "private_names.h"
#define lua_writestring(text, length) ((void)(text), (void)(length))
#define lua_writeline() ((void)0)
#define lua_writestringerror(format, text) ((void)(text))
]])
mobwright_patch(luaconf.h [[visibility("internal")]] [[visibility("hidden")]])
mobwright_patch(lauxlib.c "lf.f = stdin;" "return LUA_ERRFILE;")
mobwright_patch(ldblib.c "fgets(buffer, sizeof(buffer), stdin) == NULL" "1")

# Plain setjmp saves the signal mask on macOS, which takes a system call.
mobwright_patch(ldo.c "#elif defined(LUA_USE_POSIX)" "#elif defined(__APPLE__)")
