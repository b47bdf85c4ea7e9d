/// Closures that were made in play, and the variables that they share, among the values of an
/// archive. prelude/code/closures.lua takes them apart and makes them again. All of this may raise.
#ifndef MW_SCRIPT_SAVE_CLOSURES_H
#define MW_SCRIPT_SAVE_CLOSURES_H

#include "script/save/values.h"

/// Pushes a method of the prelude's object at `object`, and then that object.
void mw_push_method(lua_State *L, int object, const char *name);

/// Pops a text and a label, and writes the one that the archive takes: a hash leaves out what only
/// an edit needs. False, with nothing written, if they are nil.
bool mw_write_description(mw_values *values);

/// What follows the tag of a closure that is met for the first time, once its description has been
/// pushed. Its parts wait their turn.
void mw_write_closure(mw_values *values, int index);
void mw_read_closure(mw_values *values);

void mw_write_closure_parts(mw_values *values, int closure);
void mw_read_closure_parts(mw_values *values, int closure);

/// A cell, or else the name of a module's variable. The cell's value waits its turn.
void mw_write_part(mw_values *values, int index);
void mw_read_part(mw_values *values);

#endif
