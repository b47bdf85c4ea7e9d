/// `--json`: results for programs to read. cJSON allocates by `json_init`, and so never fails.
#ifndef CLI_OUTPUT_JSON_H
#define CLI_OUTPUT_JSON_H

#include <cJSON.h>
#include <stdio.h>

#include "cli/options.h"

/// Call it once, before any other use of cJSON.
void json_init(void);

/// The option. It takes standard output as `*target`, and sends all else that would have gone there
/// to stderr. `*target` starts as NULL.
option json_option(FILE **target);

/// Writes a value as one line of valid UTF-8, and frees it. Says so if that fails.
bool json_emit(FILE *file, cJSON *value);

/// Adds 64 bits as 16 hex digits, since a JSON number cannot be trusted with them.
void json_add_digest(cJSON *object, const char *name, uint64_t digest);

/// The text of a member, or "" if it has none.
const char *json_text(const cJSON *object, const char *name);

#endif
