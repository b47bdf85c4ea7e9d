/// The calls that a task waits in, as plain data. One thread runs every task: when a task waits its
/// frames are frozen into a list of values, and they are thawed onto the thread when it goes on.
#ifndef MW_SCRIPT_LUA_FRAMES_H
#define MW_SCRIPT_LUA_FRAMES_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

enum { MW_MOST_FROZEN_VALUES = 10000 };

/// What a frozen value is. The entry comes first, and then the frames, outermost first. A Lua frame
/// is its function, any varargs, its site, and each register below the call that it waits in.
/// prelude/code/layouts.lua and tasks.lua know the letters too.
typedef enum mw_role {
    MW_ROLE_ENTRY = 'E',  ///< The function that the task began with.
    MW_ROLE_PCALL = 'P',  ///< A whole frame. Its value is nil.
    MW_ROLE_XPCALL = 'X', ///< A whole frame. Its value is the handler.
    MW_ROLE_FUNCTION = 'F',
    MW_ROLE_TAIL_CALLED = 'G', ///< A function that has taken its caller's frame.
    MW_ROLE_VARARG = 'V',
    MW_ROLE_SITE = 'S', ///< The position of the call in the function's code.
    MW_ROLE_REGISTER = 'R',
    MW_ROLE_CLOSING = 'T',  ///< A register that is to be closed.
    MW_ROLE_CAPTURED = 'r', ///< These two are the same, but closures share the variable, and the
    MW_ROLE_CAPTURED_CLOSING = 't', ///< value is its cell: see closures.h.
} mw_role;

static inline bool mw_role_is_captured(int role)
{
    return role == MW_ROLE_CAPTURED || role == MW_ROLE_CAPTURED_CLOSING;
}

/// A userdata. The values are its user values.
typedef struct mw_frames {
    uint16_t count;
    char roles[];
} mw_frames;

/// Pushes frames with room for some values, and none in use. May raise.
mw_frames *mw_frames_push(lua_State *L, int room);

/// Pushes a value by its position from 0, and a captured one out of its cell. `frames` is an index
/// of the stack.
void mw_frames_push_value(lua_State *L, int frames, int position);

/// The index of the task's entry on its thread. What the task returns comes above it.
enum { MW_THREAD_ENTRY = 2 };

/// Empties a thread but for a message handler, which sees each error that no `pcall` catches.
void mw_thread_reset(lua_State *thread, lua_CFunction handler);

/// What keeps the running C function from waiting, such as "inside a metamethod"; or else NULL.
const char *mw_thread_obstacle(lua_State *thread);

/// Moves the frames of a thread that has yielded with no obstacle into those on the top of the
/// stack, which may be nil. Returns true if it has had to put new ones there. May raise.
bool mw_frames_freeze(lua_State *L, lua_State *thread);

/// Moves the frames on the top of the stack onto a thread that has been reset, which is then ready
/// for lua_resume. They are trusted. May raise.
void mw_frames_thaw(lua_State *L, lua_State *thread);

/// Closes what a thread that has failed has to close, and raises its error again in `L`, where no
/// message handler sees it.
void mw_thread_pass_error(lua_State *L, lua_State *thread, int status);

// For the prelude: see prelude/native.lua.

int mw_lua_pack_frames(lua_State *L);
int mw_lua_unpack_frames(lua_State *L);

#endif
