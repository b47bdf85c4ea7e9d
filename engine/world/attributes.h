/// Attributes and their modifiers. A mob reads its kind's values until one of its own differs.
#ifndef MW_WORLD_ATTRIBUTES_H
#define MW_WORLD_ATTRIBUTES_H

#include "base/array.h"
#include "world/body.h"

enum { MW_MAX_MODIFIERS = 64 };

/// value = (base + sum of add) * (1 + sum of multiply_base) * product of (1 + multiply)
typedef struct mw_modifier {
    const char *name;
    int attribute;
    double add, multiply_base, multiply;
    int64_t end_tick; ///< Zero if it lasts.
} mw_modifier;

typedef struct mw_custom_attributes {
    double values[MW_MAX_ATTRIBUTES], bases[MW_MAX_ATTRIBUTES];
    uint64_t own_bases; ///< Those set at run time, as bits. The rest follow the kind.
    MW_ARRAY(mw_modifier) modifiers;
} mw_custom_attributes;

/// The attributes that a world knows, and the range of each.
typedef struct mw_attribute_table {
    mw_roster roster;
    double min[MW_MAX_ATTRIBUTES], max[MW_MAX_ATTRIBUTES];
} mw_attribute_table;

void mw_attribute_table_init(mw_attribute_table *table);

/// The number of the attribute with a name, which need not be interned and may be NULL; or -1.
int mw_attribute_find(const mw_attribute_table *table, const char *name);

double mw_attribute_base(const mw_body *body, int attribute);

mw_status mw_attribute_set_base(const mw_attribute_table *table, mw_memory *memory, mw_body *body,
                                int attribute, double base);

/// Replaces any modifier of the same attribute and name.
mw_status mw_attribute_add_modifier(const mw_attribute_table *table, mw_memory *memory,
                                    mw_body *body, mw_modifier modifier);

/// Returns whether there was one.
bool mw_attribute_remove_modifier(const mw_attribute_table *table, mw_body *body, int attribute,
                                  const char *name);

/// Drops the modifiers whose time is up, and returns whether any that are timed are left.
bool mw_attributes_expire(const mw_attribute_table *table, mw_body *body, int64_t tick);

/// Works the values out again, and keeps health within the maximum.
void mw_attributes_refresh(const mw_attribute_table *table, mw_body *body);

void mw_attributes_free(mw_memory *memory, mw_body *body);

#endif
