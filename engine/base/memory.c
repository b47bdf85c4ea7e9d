#include "base/memory.h"

#include "base/compiler.h"

#include <stdlib.h>
#include <string.h>

// AddressSanitizer cannot see into pools unless it is told which blocks are free.
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(block, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(block, size) ((void)0)
#endif

// Blocks of one size come from one slab, so that things made together lie together.
enum { SLAB_SIZE = 8192, SLAB_HEADER = 16 };

struct mw_arena_block {
    struct mw_arena_block *next;
    size_t size;
};

static void *library_alloc(void *user, void *block, size_t old_size, size_t new_size)
{
    (void)user;
    (void)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

static void *host_resize(mw_memory *memory, void *block, size_t old_size, size_t new_size)
{
    void *resized = memory->alloc(memory->user, block, old_size, new_size);
    if (resized || new_size == 0)
        memory->bytes += new_size - old_size;
    memory->allocations += new_size != 0;
    return resized;
}

static size_t size_class(size_t size)
{
    return (size + MW_POOL_GRAIN - 1) / MW_POOL_GRAIN;
}

MW_COLD static bool add_slab(mw_memory *memory, size_t pool)
{
    char *slab = host_resize(memory, NULL, 0, SLAB_SIZE);
    if (!slab)
        return false;
    *(void **)slab = memory->slabs;
    memory->slabs = slab;
    memory->fresh[pool] = slab + SLAB_HEADER;
    memory->fresh_count[pool] = (uint16_t)((SLAB_SIZE - SLAB_HEADER) / (pool * MW_POOL_GRAIN));
    ASAN_POISON_MEMORY_REGION(slab + SLAB_HEADER, SLAB_SIZE - SLAB_HEADER);
    return true;
}

static void *take(mw_memory *memory, size_t size)
{
    if (size > MW_POOL_LARGEST)
        return host_resize(memory, NULL, 0, size);
    size_t pool = size_class(size);
    void *block = memory->free_blocks[pool];
    if (block) {
        ASAN_UNPOISON_MEMORY_REGION(block, pool * MW_POOL_GRAIN);
        memory->free_blocks[pool] = *(void **)block;
        return block;
    }
    if (memory->fresh_count[pool] == 0 && !add_slab(memory, pool))
        return NULL;
    block = memory->fresh[pool];
    memory->fresh[pool] += pool * MW_POOL_GRAIN;
    memory->fresh_count[pool]--;
    ASAN_UNPOISON_MEMORY_REGION(block, pool * MW_POOL_GRAIN);
    return block;
}

void mw_memory_init(mw_memory *memory, mw_alloc_fn *alloc, void *user)
{
    *memory = (mw_memory){.alloc = alloc ? alloc : library_alloc, .user = user};
}

void mw_memory_finish(mw_memory *memory)
{
    while (memory->slabs) {
        void *slab = memory->slabs;
        memory->slabs = *(void **)slab;
        ASAN_UNPOISON_MEMORY_REGION(slab, SLAB_SIZE);
        host_resize(memory, slab, SLAB_SIZE, 0);
    }
}

void mw_free(mw_memory *memory, void *block, size_t size)
{
    if (!block)
        return;
    if (size > MW_POOL_LARGEST) {
        host_resize(memory, block, size, 0);
        return;
    }
    size_t pool = size_class(size);
    *(void **)block = memory->free_blocks[pool];
    memory->free_blocks[pool] = block;
    ASAN_POISON_MEMORY_REGION(block, pool * MW_POOL_GRAIN);
}

void *mw_resize(mw_memory *memory, void *block, size_t old_size, size_t new_size)
{
    if (new_size == 0) {
        mw_free(memory, block, old_size);
        return NULL;
    }
    if (!block)
        return take(memory, new_size);
    if (old_size > MW_POOL_LARGEST && new_size > MW_POOL_LARGEST)
        return host_resize(memory, block, old_size, new_size);
    void *moved = take(memory, new_size);
    if (moved) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        mw_free(memory, block, old_size);
    }
    return moved;
}

void *mw_allocate(mw_memory *memory, size_t size)
{
    void *block = take(memory, size);
    return block ? memset(block, 0, size) : NULL;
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
