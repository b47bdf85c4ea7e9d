/// A host's plug-in, which holds or links the library.
#ifndef TESTS_EMBEDDING_PLUGIN_H
#define TESTS_EMBEDDING_PLUGIN_H

#include <mobwright/base.h>

/// Evaluates Lua in a new world that has no log, and a time limit of 40 ms.
typedef mw_status plugin_fn(const char *source);
plugin_fn plugin_evaluate;

#endif
