#include "base/names.h"

#include "base/digest.h"

static const char **slot_for(const mw_names *names, const char *text)
{
    size_t mask = names->capacity - 1;
    size_t place = mw_digest_text(0, text) & mask;
    while (names->slots[place] && strcmp(names->slots[place], text) != 0)
        place = (place + 1) & mask;
    return &names->slots[place];
}

static bool grow(mw_memory *memory, mw_names *names)
{
    mw_names grown = *names;
    grown.capacity = names->capacity ? names->capacity * 2 : 256;
    grown.slots = mw_allocate(memory, grown.capacity * sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (size_t i = 0; i < names->capacity; i++)
        if (names->slots[i])
            *slot_for(&grown, names->slots[i]) = names->slots[i];
    mw_free(memory, names->slots, names->capacity * sizeof *names->slots);
    *names = grown;
    return true;
}

const char *mw_names_intern(mw_memory *memory, mw_names *names, const char *text)
{
    if (names->count * 2 >= names->capacity && !grow(memory, names))
        return NULL;
    const char **slot = slot_for(names, text);
    if (*slot)
        return *slot;
    size_t length = strlen(text);
    if (length > MW_MAX_NAME_LENGTH || names->count >= MW_MAX_NAMES)
        return NULL;
    char *copy = mw_arena_allocate(memory, &names->texts, length + 1);
    if (!copy)
        return NULL;
    names->count++;
    return *slot = memcpy(copy, text, length + 1);
}

void mw_names_free(mw_memory *memory, mw_names *names)
{
    mw_free(memory, names->slots, names->capacity * sizeof *names->slots);
    mw_arena_free(memory, &names->texts);
    *names = (mw_names){0};
}

int mw_roster_add(mw_roster *roster, const char *name)
{
    int number = mw_roster_find(roster, name);
    if (number >= 0 || roster->count == MW_ROSTER_SIZE)
        return number;
    roster->names[roster->count] = name;
    return roster->count++;
}
