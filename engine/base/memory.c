#include "base/memory.h"

#include "os/pages.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST_RUN = 4096, ///< Blocks of one size are cut together, so that they lie together.
    SMALLEST_REGION = 128 << 10,
    LARGEST_REGION = 32 << 20,
};

struct mw_region {
    struct mw_region *next;
    size_t size;
};

struct mw_arena_block {
    struct mw_arena_block *next;
    size_t size;
};

static char *align_up(char *address, size_t alignment)
{
    return address + (-(uintptr_t)address & (alignment - 1));
}

static void *library_alloc(void *user, void *block, size_t old_size, size_t new_size)
{
    (void)user;
    (void)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    void *resized = realloc(block, new_size);
    if (resized)
        mw_pages_prefer_huge(resized, new_size);
    return resized;
}

static void *host_resize(mw_memory *memory, void *block, size_t old_size, size_t new_size)
{
    void *resized = memory->alloc(memory->user, block, old_size, new_size);
    if (resized || new_size == 0)
        memory->bytes += new_size - old_size;
    memory->allocations += new_size != 0;
    return resized;
}

MW_INLINE size_t round_up(size_t size, size_t grain)
{
    return (size + grain - 1) / grain * grain;
}

MW_INLINE size_t pooled_size(size_t size)
{
    return MW_LIKELY(size <= MW_FINE_LIMIT) ? round_up(size, MW_FINE_GRAIN)
                                            : round_up(size, MW_COARSE_GRAIN);
}

MW_INLINE mw_pool *pool_of(mw_memory *memory, size_t pooled)
{
    return &memory->pools[MW_LIKELY(pooled <= MW_FINE_LIMIT)
                              ? pooled / MW_FINE_GRAIN
                              : MW_FINE_LIMIT / MW_FINE_GRAIN + pooled / MW_COARSE_GRAIN];
}

// Regions grow with the world, so a small one stays small and a large one seldom asks the host.
static bool add_region(mw_memory *memory)
{
    size_t size = memory->pooled_bytes < SMALLEST_REGION  ? SMALLEST_REGION
                  : memory->pooled_bytes > LARGEST_REGION ? LARGEST_REGION
                                                          : memory->pooled_bytes;
    struct mw_region *region = host_resize(memory, NULL, 0, size);
    if (!region)
        return false;
    *region = (struct mw_region){memory->regions, size};
    memory->regions = region;
    memory->pooled_bytes += size;
    memory->bytes += (size_t)(memory->uncut_end - memory->uncut);
    memory->uncut = align_up((char *)(region + 1), MW_CACHE_LINE);
    memory->uncut_end = (char *)region + size;
    memory->bytes -= (size_t)(memory->uncut_end - memory->uncut);
    MW_POISON(memory->uncut, (size_t)(memory->uncut_end - memory->uncut));
    return true;
}

MW_COLD static bool cut_run(mw_memory *memory, mw_pool *pool, size_t pooled)
{
    size_t used = round_up(SMALLEST_RUN, pooled), size = round_up(used, MW_CACHE_LINE);
    if ((size_t)(memory->uncut_end - memory->uncut) < size && !add_region(memory))
        return false;
    pool->fresh = memory->uncut;
    pool->fresh_end = memory->uncut + used;
    memory->uncut += size;
    memory->bytes += size;
    return true;
}

static void *take(mw_memory *memory, size_t size)
{
    if (size > MW_POOL_LIMIT)
        return host_resize(memory, NULL, 0, size);
    size_t pooled = pooled_size(size);
    mw_pool *pool = pool_of(memory, pooled);
    void *block = pool->free_blocks;
    if (block) {
        MW_UNPOISON(block, pooled);
        pool->free_blocks = *(void **)block;
        mw_prefetch(pool->free_blocks, 0);
        return block;
    }
    if (pool->fresh == pool->fresh_end && !cut_run(memory, pool, pooled))
        return NULL;
    block = pool->fresh;
    pool->fresh += pooled;
    MW_UNPOISON(block, pooled);
    return block;
}

void mw_memory_init(mw_memory *memory, mw_alloc_fn *alloc, void *user)
{
    *memory = (mw_memory){.alloc = alloc ? alloc : library_alloc, .user = user};
}

void mw_memory_finish(mw_memory *memory)
{
    while (memory->regions) {
        struct mw_region *region = memory->regions;
        memory->regions = region->next;
        MW_UNPOISON(region, region->size);
        host_resize(memory, region, region->size, 0);
    }
}

void mw_free(mw_memory *memory, void *block, size_t size)
{
    if (!block)
        return;
    if (size > MW_POOL_LIMIT) {
        host_resize(memory, block, size, 0);
        return;
    }
    mw_pool *pool = pool_of(memory, pooled_size(size));
    *(void **)block = pool->free_blocks;
    pool->free_blocks = block;
    MW_POISON(block, pooled_size(size));
}

void *mw_resize(mw_memory *memory, void *block, size_t old_size, size_t new_size)
{
    if (new_size == 0) {
        mw_free(memory, block, old_size);
        return NULL;
    }
    if (!block)
        return take(memory, new_size);
    if (old_size > MW_POOL_LIMIT && new_size > MW_POOL_LIMIT)
        return host_resize(memory, block, old_size, new_size);
    void *moved = take(memory, new_size);
    if (moved) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        mw_free(memory, block, old_size);
    }
    return moved;
}

size_t mw_room_for(size_t size)
{
    return size > MW_POOL_LIMIT ? size : pooled_size(size);
}

void *mw_allocate(mw_memory *memory, size_t size)
{
    void *block = take(memory, size);
    return block ? memset(block, 0, size) : NULL;
}

// The byte before the lines says how far they lie from the start of the host's block.
void *mw_allocate_lines(mw_memory *memory, size_t size)
{
    char *block = host_resize(memory, NULL, 0, size + MW_CACHE_LINE);
    if (!block)
        return NULL;
    char *lines = align_up(block + 1, MW_CACHE_LINE);
    lines[-1] = (char)(lines - block);
    return memset(lines, 0, size);
}

void mw_free_lines(mw_memory *memory, void *lines, size_t size)
{
    char *first = lines;
    host_resize(memory, first - first[-1], size + MW_CACHE_LINE, 0);
}

void *mw_arena_allocate(mw_memory *memory, mw_arena *arena, size_t size)
{
    struct mw_arena_block *block = mw_allocate(memory, sizeof *block + size);
    if (!block)
        return NULL;
    *block = (struct mw_arena_block){.next = arena->blocks, .size = sizeof *block + size};
    arena->blocks = block;
    return block + 1;
}

void mw_arena_free(mw_memory *memory, mw_arena *arena)
{
    while (arena->blocks) {
        struct mw_arena_block *block = arena->blocks;
        arena->blocks = block->next;
        mw_free(memory, block, block->size);
    }
}
