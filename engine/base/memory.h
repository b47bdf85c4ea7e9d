/// A world's memory: the host's allocator, with pools in front of it for small blocks.
#ifndef MW_BASE_MEMORY_H
#define MW_BASE_MEMORY_H

#include "base/assert.h"
#include "base/compiler.h"
#include "mobwright/base.h"

/// Sizes are pooled in fine steps up to the first limit, and in coarse ones up to the second.
enum {
    MW_CACHE_LINE = 64,
    MW_FINE_GRAIN = 8,
    MW_FINE_LIMIT = 1024,
    MW_COARSE_GRAIN = 256,
    MW_POOL_LIMIT = 32768,
    MW_POOLS = MW_FINE_LIMIT / MW_FINE_GRAIN + MW_POOL_LIMIT / MW_COARSE_GRAIN + 1,
};

/// Starts fetching the bytes from one offset past an address up to another.
MW_INLINE void mw_prefetch_range(const void *address, size_t first, size_t end)
{
    for (size_t offset = first; offset < end; offset += MW_CACHE_LINE)
        mw_prefetch(address, offset);
}

typedef struct mw_pool {
    void *free_blocks;
    char *fresh, *fresh_end; ///< A run of blocks that have never been used.
} mw_pool;

typedef struct mw_memory {
    mw_alloc_fn *alloc;
    void *user;
    size_t cut_bytes, free_bytes; ///< In the pools' blocks, and in those that have been freed.
    mw_pool pools[MW_POOLS];
    struct mw_region *regions; ///< What the pools are cut from, newest first.
    struct mw_slab *slab;      ///< The part of a region that is being cut.
    char *uncut, *uncut_end;
    size_t slab_count;
    int wait, waited;     ///< Trims to skip, because the last left much behind.
    size_t bytes;         ///< Held from the host, but for what is still uncut.
    uint64_t allocations; ///< Requests that reached the host.
} mw_memory;

/// A NULL `alloc` means the C library's.
void mw_memory_init(mw_memory *memory, mw_alloc_fn *alloc, void *user);

/// Returns the pools to the host. Large blocks must have been freed.
void mw_memory_finish(mw_memory *memory);

/// If much of the pools is free, gives back the parts in which no block is in use. Call it now and
/// then: it takes time in proportion to the free blocks.
void mw_memory_trim(mw_memory *memory);

/// Works as mw_alloc_fn does, but blocks are aligned to 8 bytes only.
void *mw_resize(mw_memory *memory, void *block, size_t old_size, size_t new_size);

/// How many bytes a block of some size takes.
size_t mw_room_for(size_t size);

/// A block of zeros, or NULL.
void *mw_allocate(mw_memory *memory, size_t size);

/// `size` is what the block was allocated with. NULL is allowed.
void mw_free(mw_memory *memory, void *block, size_t size);

/// A block of zeros that is aligned to the cache line, or NULL. It goes back to the host when it is
/// freed, whatever its size.
void *mw_allocate_lines(mw_memory *memory, size_t size);
void mw_free_lines(mw_memory *memory, void *lines, size_t size);

/// Blocks that are all freed together.
typedef struct mw_arena {
    struct mw_arena_block *blocks;
} mw_arena;

/// A block of zeros, or NULL.
void *mw_arena_allocate(mw_memory *memory, mw_arena *arena, size_t size);
void mw_arena_free(mw_memory *memory, mw_arena *arena);

#endif
