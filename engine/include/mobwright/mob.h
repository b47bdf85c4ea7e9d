/// Telling a mob things, and reading what it knows: the calls that scripts have, with no Lua.
///
/// They fail as those of entity.h do. A name is from 1 to 128 bytes. A `value` may be NULL for nil,
/// and an entity in it that has been removed is nil too.
#ifndef MOBWRIGHT_MOB_H
#define MOBWRIGHT_MOB_H

#include "mobwright/function.h"

/// Sends a signal, which its `on_signal` and its tasks hear in the next step. `sender` may be 0.
MW_API mw_status mw_entity_signal(mw_world *world, mw_entity mob, const char *name,
                                  const mw_datum *value, mw_entity sender);

/// With 0 it has none. Its goals may choose another. mw_entity_describe gives the present one.
MW_API mw_status mw_entity_set_target(mw_world *world, mw_entity mob, mw_entity target);

/// With NULL it has none. Returns MW_ERR_LIMIT if the world has no room for another team.
MW_API mw_status mw_entity_set_team(mw_world *world, mw_entity mob, const char *team);

/// Sets the base of an attribute, such as "speed". Returns MW_ERR_ARG if there is no such
/// attribute.
MW_API mw_status mw_entity_set_attribute(mw_world *world, mw_entity mob, const char *name,
                                         double base);

/// The value with its modifiers.
MW_API mw_status mw_entity_get_attribute(const mw_world *world, mw_entity mob, const char *name,
                                         double *value);

/// Sets a field of `mob:memory()` for good. What is set between mw_world_spawn and the next step is
/// there for `on_spawn`.
MW_API mw_status mw_entity_set_memory(mw_world *world, mw_entity mob, const char *name,
                                      const mw_datum *value);

/// Text lasts until the next call that changes the world. Returns MW_ERR_ARG if the field holds
/// what an mw_datum cannot, such as a table.
MW_API mw_status mw_entity_get_memory(mw_world *world, mw_entity mob, const char *name,
                                      mw_datum *value);

#endif
