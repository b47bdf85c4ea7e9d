/// The named results that a scene ends with: `world:finish { winner = "golem", seconds = 12.5 }`.
#ifndef MOBWRIGHT_RESULTS_H
#define MOBWRIGHT_RESULTS_H

#include "mobwright/base.h"

enum { MW_MAX_RESULTS = 64, MW_MAX_RESULT_NAME = 64, MW_MAX_RESULT_TEXT = 128 };

typedef enum mw_result_type {
    MW_RESULT_NUMBER,
    MW_RESULT_BOOLEAN,
    MW_RESULT_TEXT,
} mw_result_type;

typedef struct mw_result {
    double number; ///< Finite. 1 or 0 for a boolean, and 0 for text.
    mw_result_type type;
    char name[MW_MAX_RESULT_NAME + 1]; ///< Letters, digits and "_".
    char text[MW_MAX_RESULT_TEXT + 1]; ///< Empty unless it is text.
} mw_result;

/// What the scene gave to its first `world:finish`, in order of name. The array lasts until the
/// next call that runs scripts.
MW_API const mw_result *mw_world_results(const mw_world *world, size_t *count);

#endif
