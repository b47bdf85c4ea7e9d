#include "base/names.h"

#include "base/compiler.h"
#include "base/digest.h"

static const char **slot_for(const mw_names *names, const char *text)
{
    size_t mask = names->capacity - 1;
    size_t at = mw_digest_text(0, text) & mask;
    while (names->slots[at] && strcmp(names->slots[at], text) != 0)
        at = (at + 1) & mask;
    return &names->slots[at];
}

// The byte before a name's text says why a sweep should spare it.
enum { MARKED = 1, KEPT = 2 };

static char *block_of(const char *name)
{
    return (char *)name - 1;
}

static void free_name(mw_memory *memory, const char *name)
{
    mw_free(memory, block_of(name), strlen(name) + 2);
}

// Moves the names to a new table. If `sweeping`, only those to be spared go.
static bool rebuild(mw_memory *memory, mw_names *names, size_t capacity, bool sweeping)
{
    mw_names next = {.capacity = capacity, .survivors = names->survivors};
    next.slots = mw_allocate(memory, capacity * sizeof *next.slots);
    if (!next.slots)
        return false;
    for (size_t i = 0; i < names->capacity; i++) {
        const char *name = names->slots[i];
        if (name && sweeping && !*block_of(name)) {
            free_name(memory, name);
        } else if (name) {
            *block_of(name) &= KEPT;
            *slot_for(&next, name) = name;
            next.count++;
        }
    }
    mw_free(memory, names->slots, names->capacity * sizeof *names->slots);
    *names = next;
    return true;
}

static size_t capacity_for(size_t count)
{
    size_t capacity = 256;
    while (capacity <= 2 * count)
        capacity *= 2;
    return capacity;
}

const char *mw_names_intern(mw_memory *memory, mw_names *names, const char *text)
{
    if (names->count * 2 >= names->capacity &&
        !rebuild(memory, names, capacity_for(names->count), false))
        return NULL;
    const char **slot = slot_for(names, text);
    if (*slot)
        return *slot;
    size_t length = strlen(text);
    if (length > MW_MAX_NAME_LENGTH || names->count >= MW_MAX_NAMES)
        return NULL;
    char *block = mw_allocate(memory, length + 2);
    if (!block)
        return NULL;
    names->count++;
    return *slot = memcpy(block + 1, text, length + 1);
}

const char *mw_name_keep(const char *name)
{
    if (name)
        *block_of(name) |= KEPT;
    return name;
}

void mw_names_mark(const mw_names *names, const char *name)
{
    if (name && *slot_for(names, name) == name)
        *block_of(name) |= MARKED;
}

void mw_names_sweep(mw_memory *memory, mw_names *names)
{
    size_t spared = 0;
    for (size_t i = 0; i < names->capacity; i++)
        spared += names->slots[i] && *block_of(names->slots[i]);
    rebuild(memory, names, capacity_for(spared), true);
    names->survivors = names->count;
}

void mw_names_free(mw_memory *memory, mw_names *names)
{
    for (size_t i = 0; i < names->capacity; i++)
        if (names->slots[i])
            free_name(memory, names->slots[i]);
    mw_free(memory, names->slots, names->capacity * sizeof *names->slots);
    *names = (mw_names){0};
}

int mw_roster_add(mw_roster *roster, const char *name)
{
    int number = mw_roster_find(roster, name);
    if (number < 0 && roster->count < MW_ROSTER_SIZE)
        roster->names[number = roster->count++] = name;
    if (number >= 0)
        roster->borrowed &= ~MW_BIT(number);
    return number;
}
