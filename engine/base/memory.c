#include "base/memory.h"

#include "os/pages.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST_RUN = 4096, ///< Blocks of one size are cut together, so that they lie together.
    SLAB = 128 << 10,
    MOST_SLABS = 256,        ///< In one region.
    LEAST_TRIMMED = 1 << 20, ///< Fewer bytes of free blocks are not worth a search.
    LONGEST_WAIT = 255,
};

/// Runs of any size are cut from a slab. It is used afresh once all of their blocks are free.
struct mw_slab {
    uint32_t cut;  ///< Bytes in its blocks, or 0 if it is spare.
    uint32_t free; ///< Bytes in those that are free. Counted only for a trim.
};

/// One block from the host. Its slabs follow this header.
struct mw_region {
    struct mw_region *next;
    char *start;
    size_t count, spare_count;
    struct mw_slab slabs[];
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

static size_t region_bytes(size_t slabs)
{
    return sizeof(struct mw_region) + slabs * (sizeof(struct mw_slab) + SLAB) + MW_CACHE_LINE;
}

// Regions grow with the world, so a small one stays small and a large one seldom asks the host.
static struct mw_region *add_region(mw_memory *memory)
{
    size_t count = memory->slab_count < MOST_SLABS ? memory->slab_count : MOST_SLABS;
    count += count == 0;
    struct mw_region *region = host_resize(memory, NULL, 0, region_bytes(count));
    if (!region)
        return NULL;
    char *start = align_up((char *)(region->slabs + count), MW_CACHE_LINE);
    *region = (struct mw_region){memory->regions, start, count, count};
    memset(region->slabs, 0, count * sizeof *region->slabs);
    memory->regions = region;
    memory->slab_count += count;
    memory->bytes -= count * SLAB;
    MW_POISON(start, count * SLAB);
    return region;
}

// Frees the region that `link` points to, and points it to the next.
static void free_region(mw_memory *memory, struct mw_region **link)
{
    struct mw_region *region = *link;
    *link = region->next;
    memory->slab_count -= region->count;
    memory->bytes += region->spare_count * SLAB;
    MW_UNPOISON(region->start, region->count * SLAB);
    host_resize(memory, region, region_bytes(region->count), 0);
}

static void close_slab(mw_memory *memory)
{
    memory->bytes += (size_t)(memory->uncut_end - memory->uncut);
    memory->uncut = memory->uncut_end = NULL;
    memory->slab = NULL;
}

// Takes the oldest spare slab, which gives the newer and larger regions a chance to empty.
static bool open_slab(mw_memory *memory)
{
    struct mw_region *oldest = NULL;
    for (struct mw_region *region = memory->regions; region; region = region->next)
        oldest = region->spare_count ? region : oldest;
    oldest = oldest ? oldest : add_region(memory);
    if (!oldest)
        return false;
    size_t number = 0;
    while (oldest->slabs[number].cut)
        number++;
    close_slab(memory);
    oldest->spare_count--;
    memory->slab = &oldest->slabs[number];
    memory->uncut = oldest->start + number * SLAB;
    memory->uncut_end = memory->uncut + SLAB;
    return true;
}

MW_COLD static bool cut_run(mw_memory *memory, mw_pool *pool, size_t pooled)
{
    size_t used = round_up(SMALLEST_RUN, pooled), size = round_up(used, MW_CACHE_LINE);
    if ((size_t)(memory->uncut_end - memory->uncut) < size && !open_slab(memory))
        return false;
    pool->fresh = memory->uncut;
    pool->fresh_end = memory->uncut + used;
    memory->uncut += size;
    memory->bytes += size;
    memory->slab->cut += (uint32_t)used;
    memory->cut_bytes += used;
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
        memory->free_bytes -= pooled;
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
    while (memory->regions)
        free_region(memory, &memory->regions);
}

static struct mw_slab *slab_of(const mw_memory *memory, const void *block)
{
    for (struct mw_region *region = memory->regions;; region = region->next) {
        uintptr_t offset = (uintptr_t)block - (uintptr_t)region->start;
        if (offset < region->count * SLAB)
            return &region->slabs[offset / SLAB];
    }
}

static bool is_all_free(const struct mw_slab *slab)
{
    return slab->cut > 0 && slab->free == slab->cut;
}

static void *next_free(void *block)
{
    MW_UNPOISON(block, sizeof(void *));
    void *next = *(void **)block;
    MW_POISON(block, sizeof(void *));
    return next;
}

static void count_free_blocks(mw_memory *memory, size_t pooled)
{
    const mw_pool *pool = pool_of(memory, pooled);
    for (void *block = pool->free_blocks; block; block = next_free(block))
        slab_of(memory, block)->free += (uint32_t)pooled;
    if (pool->fresh != pool->fresh_end)
        slab_of(memory, pool->fresh)->free += (uint32_t)(pool->fresh_end - pool->fresh);
}

// Takes the blocks of the slabs that are all free out of a pool.
static void withdraw_blocks(mw_memory *memory, size_t pooled)
{
    mw_pool *pool = pool_of(memory, pooled);
    void *next = pool->free_blocks;
    pool->free_blocks = NULL;
    for (void *block = next; block; block = next) {
        next = next_free(block);
        memory->free_bytes -= pooled;
        if (!is_all_free(slab_of(memory, block))) {
            MW_UNPOISON(block, pooled);
            mw_free(memory, block, pooled);
        }
    }
    if (pool->fresh != pool->fresh_end && is_all_free(slab_of(memory, pool->fresh)))
        pool->fresh = pool->fresh_end = NULL;
}

static void for_each_pool(mw_memory *memory, void (*visit)(mw_memory *memory, size_t pooled))
{
    for (size_t size = pooled_size(1); size <= MW_POOL_LIMIT; size = pooled_size(size + 1))
        visit(memory, size);
}

static void spare_free_slabs(mw_memory *memory, struct mw_region *region)
{
    for (size_t i = 0; i < region->count; i++) {
        struct mw_slab *slab = &region->slabs[i];
        if (is_all_free(slab)) {
            if (slab == memory->slab)
                close_slab(memory);
            memory->bytes -= SLAB;
            memory->cut_bytes -= slab->cut;
            slab->cut = 0;
            region->spare_count++;
            if (memory->alloc == library_alloc) // A host's memory may be of any sort.
                mw_pages_discard(region->start + i * SLAB, SLAB);
        }
        slab->free = 0;
    }
}

static bool is_wasteful(const mw_memory *memory)
{
    return memory->free_bytes > LEAST_TRIMMED + memory->cut_bytes / 3;
}

void mw_memory_trim(mw_memory *memory)
{
    if (!is_wasteful(memory)) {
        memory->wait = memory->waited = 0;
        return;
    }
    if (memory->waited++ < memory->wait)
        return;
    for_each_pool(memory, count_free_blocks);
    for_each_pool(memory, withdraw_blocks);
    for (struct mw_region **link = &memory->regions; *link;) {
        spare_free_slabs(memory, *link);
        if ((*link)->spare_count == (*link)->count)
            free_region(memory, link);
        else
            link = &(*link)->next;
    }
    // Free blocks that lie among used ones stay, and are counted less and less often.
    memory->wait = memory->wait < LONGEST_WAIT ? 2 * memory->wait + 1 : LONGEST_WAIT;
    memory->waited = 0;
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
    memory->free_bytes += pooled_size(size);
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
