/// The files of a map as trees in the shape of TMX, so that one reader serves XML and JSON.
///
/// The first failure is kept. After it, these functions still give harmless values, so a reader
/// need only check before it loops or uses memory.
#ifndef MW_FORMATS_MAP_TREE_H
#define MW_FORMATS_MAP_TREE_H

#include "base/compiler.h"
#include "formats/map.h"

#include <string.h>

/// No position or size in a map, in pixels, is larger.
#define MW_MAP_FARTHEST 1e9

typedef struct mw_node_field {
    const char *name;
    const char *text; ///< NULL if JSON gave a number.
    double number;
    const struct mw_node_field *next;
} mw_node_field;

typedef struct mw_node {
    const char *tag, *file;
    const char *text;      ///< What stands between its tags, or NULL.
    const double *numbers; ///< A JSON array of tiles or of coordinates, or NULL.
    size_t number_count;
    const mw_node_field *fields;
    struct mw_node *parent, *first, *last, *next;
    int line; ///< 0 in JSON, whose parser does not tell.
    int depth, field_count;
} mw_node;

typedef struct mw_tree_reader {
    mw_memory *memory;
    mw_map_request *request;
    mw_status status;
    mw_arena scratch; ///< Holds the trees.
    mw_arena *kept;   ///< Holds what outlives them.
    mw_map_warnings *warnings;
    uint64_t digest; ///< Of the files so far.
    size_t node_count, file_count, byte_count;
} mw_tree_reader;

/// Records what is wrong at a node, and returns false.
MW_PRINTF(3, 4) bool mw_tree_fail(mw_tree_reader *in, const mw_node *at, const char *format, ...);

/// Records what is doubtful at a node, unless that has been said.
MW_PRINTF(3, 4) void mw_tree_warn(mw_tree_reader *in, const mw_node *at, const char *format, ...);

/// Fails if there is more of something than a limit allows. Returns whether reading can go on.
bool mw_tree_limit(mw_tree_reader *in, const mw_node *at, double count, int most, const char *what);

/// Fails unless an allocation worked, and passes that on.
bool mw_tree_allocated(mw_tree_reader *in, bool worked);

/// Appends an item to an array, or fails. `in` points to anything with a reader called `tree`.
#define MW_MAP_PUSH(in, array, ...) \
    mw_tree_allocated(&(in)->tree, MW_PUSH((in)->tree.memory, array, __VA_ARGS__))

/// Zeros from one of the reader's arenas, or NULL.
void *mw_tree_allocate(mw_tree_reader *in, mw_arena *arena, size_t size);

/// A copy of some text, which is empty on failure.
const char *mw_tree_copy(mw_tree_reader *in, mw_arena *arena, const char *text, size_t length);

/// A copy that lives as long as the map.
const char *mw_tree_keep(mw_tree_reader *in, const char *text);

/// Words for where a node stands, which live as long as the map.
const char *mw_tree_place(mw_tree_reader *in, const mw_node *at);

/// A path that the file of `from` names, as seen from the top folder. It is as long-lived.
const char *mw_tree_path(mw_tree_reader *in, const mw_node *from, const char *path);

/// Whether a path that mw_tree_path has given lies within the top folder.
bool mw_tree_is_inside(const char *path);

/// The bytes of a file that mw_tree_path has named, which last until the next is read. NULL on
/// failure. `sort` is what messages call it.
const char *mw_tree_read(mw_tree_reader *in, const mw_node *from, const char *path,
                         const char *sort, size_t *size);

/// Parses such a file, whose root must have this tag. NULL on failure.
const mw_node *mw_tree_open(mw_tree_reader *in, const mw_node *from, const char *path,
                            const char *tag);

/// The two parsers add the root to `file`, a node that stands for the file.
void mw_tree_parse_xml(mw_tree_reader *in, mw_node *file, const char *text, size_t size);
void mw_tree_parse_json(mw_tree_reader *in, mw_node *file, const char *text, size_t size);

/// Adds a last child. NULL on failure, or if `parent` is NULL.
mw_node *mw_node_add(mw_tree_reader *in, mw_node *parent, const char *tag);

/// Adds a field with a copy of `text`, or if that is NULL with `number`. `node` may be NULL.
void mw_node_set(mw_tree_reader *in, mw_node *node, const char *name, const char *text,
                 double number);

static inline bool mw_node_is(const mw_node *node, const char *tag)
{
    return strcmp(node->tag, tag) == 0;
}

/// The first of a node and its later siblings with a tag, or NULL.
const mw_node *mw_node_find(const mw_node *node, const char *tag);

/// The first child with a tag, or NULL. `parent` may be NULL, as may `node` below.
const mw_node *mw_node_child(const mw_node *parent, const char *tag);

const mw_node_field *mw_node_get(const mw_node *node, const char *name);

// These give `fallback` for a field that is missing. A fallback that is out of range makes the
// field required.
const char *mw_node_text(mw_tree_reader *in, const mw_node *node, const char *name,
                         const char *fallback);
double mw_node_number(mw_tree_reader *in, const mw_node *node, const char *name, double fallback,
                      double min, double max);
int mw_node_int(mw_tree_reader *in, const mw_node *node, const char *name, int fallback, int min,
                int max);
bool mw_node_flag(mw_tree_reader *in, const mw_node *node, const char *name, bool fallback);

/// Never fails: what is no number reads as NaN.
double mw_node_any_number(const mw_node *node, const char *name, double fallback);

/// A position or an offset in pixels.
double mw_node_pixels(mw_tree_reader *in, const mw_node *node, const char *name, double fallback);

/// Reads a decimal number whatever the locale, and moves `*text` past it. NaN if there is none.
double mw_scan_number(const char **text);

#endif
