/// A world's memory: the host's allocator, with pools in front of it for small blocks.
#ifndef MW_BASE_MEMORY_H
#define MW_BASE_MEMORY_H

#include "mobwright/base.h"

enum { MW_POOL_GRAIN = 8, MW_POOL_LARGEST = 768 };

typedef struct mw_memory {
    mw_alloc_fn *alloc;
    void *user;
    void *free_blocks[MW_POOL_LARGEST / MW_POOL_GRAIN + 1]; ///< A list for each size.
    char *fresh[MW_POOL_LARGEST / MW_POOL_GRAIN + 1];       ///< Each size's run of unused blocks.
    uint16_t fresh_count[MW_POOL_LARGEST / MW_POOL_GRAIN + 1];
    void *slabs;
    size_t bytes;         ///< Held from the host.
    uint64_t allocations; ///< Requests that reached the host.
} mw_memory;

/// A NULL `alloc` means the C library's.
void mw_memory_init(mw_memory *memory, mw_alloc_fn *alloc, void *user);

/// Returns the pools to the host. Large blocks must have been freed.
void mw_memory_finish(mw_memory *memory);

/// Works as mw_alloc_fn does, but small blocks are aligned to 8 bytes only.
void *mw_resize(mw_memory *memory, void *block, size_t old_size, size_t new_size);

/// A block of zeros, or NULL.
void *mw_allocate(mw_memory *memory, size_t size);

/// `size` is what the block was allocated with. NULL is allowed.
void mw_free(mw_memory *memory, void *block, size_t size);

/// Blocks that are all freed together.
typedef struct mw_arena {
    struct mw_arena_block *blocks;
} mw_arena;

/// A block of zeros, or NULL.
void *mw_arena_allocate(mw_memory *memory, mw_arena *arena, size_t size);
void mw_arena_free(mw_memory *memory, mw_arena *arena);

#endif
