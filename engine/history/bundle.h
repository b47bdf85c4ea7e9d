/// The files that each version of the code has read. It only grows, and holds equal contents once.
#ifndef MW_HISTORY_BUNDLE_H
#define MW_HISTORY_BUNDLE_H

#include "base/integer_map.h"
#include "history/tape.h"
#include "script/vm/tap.h"

/// Its texts and contents are offsets on the tape, which moves as it grows.
typedef struct mw_bundled {
    uint64_t code;
    int kind; ///< An mw_source_kind, or one of those that script/vm/tap.h adds.
    bool found;
    size_t path, name, data, size;
} mw_bundled;

/// Set `memory` and zero the rest.
typedef struct mw_bundle {
    mw_memory *memory;
    mw_buffer tape;
    size_t indexed; ///< How much of the tape is in `files`.
    MW_ARRAY(mw_bundled) files;
    mw_integer_map numbers; ///< Of those, from 1, by a digest of the version, kind and path.
    uint64_t last_code;     ///< The highest that any file has.
} mw_bundle;

void mw_bundle_free(mw_bundle *bundle);

/// Takes in what has been appended to the tape. Returns MW_ERR_FILE if that makes no sense.
mw_status mw_bundle_index(mw_bundle *bundle);

/// Notes what a version found at a path: a file, or with NULL none. False if memory ran out.
bool mw_bundle_add(mw_bundle *bundle, uint64_t code, int kind, const char *path,
                   const mw_source_contents *file);

/// Stands for the last version that has looked for a path.
#define MW_ANY_CODE UINT64_MAX

/// `*file` is valid until the next addition.
mw_recall mw_bundle_find(const mw_bundle *bundle, uint64_t code, int kind, const char *path,
                         mw_source_contents *file);

/// The contents of one of `files`, valid as long.
mw_bytes mw_bundle_contents(const mw_bundle *bundle, const mw_bundled *file);

size_t mw_bundle_bytes(const mw_bundle *bundle);

#endif
