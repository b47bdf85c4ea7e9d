// What the libraries' copy of Lua has in place of stdin, stdout and stderr. Debian compiles it for
// programs, so a shared library cannot link its references to the real ones. Only functions that
// the sandbox leaves out would use them.
#include <stdio.h>

FILE *const mw_lua_stdin = NULL, *const mw_lua_stdout = NULL, *const mw_lua_stderr = NULL;
