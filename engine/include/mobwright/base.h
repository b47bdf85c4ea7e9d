/// The types that the rest of the API shares.
#ifndef MOBWRIGHT_BASE_H
#define MOBWRIGHT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// On Windows a host needs no dllimport to call a function, so one header serves both libraries.
#if defined __GNUC__ && !defined _WIN32
#define MW_EXPORT __attribute__((visibility("default")))
#else
#define MW_EXPORT
#endif

#ifdef __cplusplus
#define MW_API extern "C" MW_EXPORT
#else
#define MW_API extern MW_EXPORT
#endif

/// One simulation. Worlds share nothing; each may be used by one thread at a time.
typedef struct mw_world mw_world;

/// Names an entity, and never another after that one is removed. Zero means none.
typedef uint64_t mw_entity;

/// A point or a direction in world units. y is up.
typedef struct mw_vec3 {
    double x, y, z;
} mw_vec3;

typedef enum mw_status {
    MW_OK,
    MW_ERR_ARG,    ///< An argument is out of range, not finite, or names nothing.
    MW_ERR_STALE,  ///< The entity has been removed.
    MW_ERR_LIMIT,  ///< A documented limit was reached.
    MW_ERR_MEMORY, ///< An allocation failed.
    MW_ERR_FILE,   ///< A file could not be read or understood.
    MW_ERR_SCRIPT, ///< A script failed. The log has the message.
} mw_status;

/// A short static description of a status.
MW_API const char *mw_status_text(mw_status status);

/// The library's version, such as "0.1.0".
MW_API const char *mw_version(void);

/// The candidate that `word` most likely misspells, or NULL if none is close.
MW_API const char *mw_suggest(const char *word, const char *const *candidates, size_t count);

/// Allocates (`block` is NULL), resizes, or frees (`new_size` is 0, returning NULL). Blocks are
/// aligned as malloc's are. Returns NULL on failure and leaves `block` as it was.
typedef void *mw_alloc_fn(void *user, void *block, size_t old_size, size_t new_size);

#endif
