#include "world/attributes.h"

// Keeps every product of modifiers, and all that is computed from it, finite.
#define LARGEST 1e15

void mw_attribute_table_init(mw_attribute_table *table)
{
    static const char *const names[MW_ENGINE_ATTRIBUTES] = {
        [MW_MAX_HEALTH] = "max_health",
        [MW_SPEED] = "speed",
        [MW_ATTACK] = "attack",
        [MW_FOLLOW_RANGE] = "follow_range",
        [MW_ARMOR] = "armor",
        [MW_KNOCKBACK_RESISTANCE] = "knockback_resistance",
        [MW_STEP_HEIGHT] = "step_height",
        [MW_JUMP_STRENGTH] = "jump_strength",
    };
    table->roster = (mw_roster){0};
    for (int i = 0; i < MW_ENGINE_ATTRIBUTES; i++)
        mw_roster_add(&table->roster, names[i]);
    for (int i = 0; i < MW_MAX_ATTRIBUTES; i++) {
        table->min[i] = i < MW_ENGINE_ATTRIBUTES ? 0 : -LARGEST;
        table->max[i] = LARGEST;
    }
}

static mw_custom_attributes *custom_of(const mw_body *body)
{
    return mw_extras_of(body)->custom;
}

static mw_custom_attributes *customise(mw_memory *memory, mw_body *body)
{
    mw_extras *extras = mw_body_extend(memory, body);
    if (extras && !extras->custom)
        extras->custom = mw_allocate(memory, sizeof *extras->custom);
    return custom_of(body);
}

static double modified(const mw_body *body, int attribute)
{
    const mw_custom_attributes *custom = custom_of(body);
    double sum = mw_attribute_base(body, attribute), base_factor = 1, factor = 1;
    for (size_t i = 0; i < custom->modifiers.count; i++) {
        const mw_modifier *modifier = &custom->modifiers.items[i];
        if (modifier->attribute == attribute) {
            sum += modifier->add;
            base_factor += modifier->multiply_base;
            factor = mw_clamp(factor * (1 + modifier->multiply), -LARGEST, LARGEST);
        }
    }
    return sum * base_factor * factor;
}

static void drop_modifier(mw_custom_attributes *custom, size_t index)
{
    mw_modifier *items = custom->modifiers.items;
    memmove(&items[index], &items[index + 1], (--custom->modifiers.count - index) * sizeof *items);
}

int mw_attribute_find(const mw_attribute_table *table, const char *name)
{
    for (int i = 0; name && i < table->roster.count; i++)
        if (strcmp(table->roster.names[i], name) == 0)
            return i;
    return -1;
}

double mw_attribute_base(const mw_body *body, int attribute)
{
    const mw_custom_attributes *custom = custom_of(body);
    if (custom && custom->own_bases & MW_BIT(attribute))
        return custom->bases[attribute];
    return body->kind->attributes[attribute];
}

void mw_attributes_refresh(const mw_attribute_table *table, mw_body *body)
{
    mw_custom_attributes *custom = custom_of(body);
    body->attributes = custom ? custom->values : body->kind->attributes;
    if (custom) {
        for (int i = 0; i < table->roster.count; i++)
            custom->values[i] = mw_clamp(modified(body, i), table->min[i], table->max[i]);
        for (size_t i = 0; i < custom->modifiers.count; i++)
            if (custom->modifiers.items[i].end_tick != 0)
                body->flags |= MW_TIMED;
    }
    body->health = mw_min(body->health, body->attributes[MW_MAX_HEALTH]);
}

mw_status mw_attribute_set_base(const mw_attribute_table *table, mw_memory *memory, mw_body *body,
                                int attribute, double base)
{
    mw_custom_attributes *custom = customise(memory, body);
    if (!custom)
        return MW_ERR_MEMORY;
    custom->bases[attribute] = base;
    custom->own_bases |= MW_BIT(attribute);
    mw_attributes_refresh(table, body);
    return MW_OK;
}

static mw_modifier *find_modifier(const mw_custom_attributes *custom, int attribute,
                                  const char *name)
{
    for (size_t i = 0; custom && i < custom->modifiers.count; i++) {
        mw_modifier *modifier = &custom->modifiers.items[i];
        if (modifier->attribute == attribute && modifier->name == name)
            return modifier;
    }
    return NULL;
}

mw_status mw_attribute_add_modifier(const mw_attribute_table *table, mw_memory *memory,
                                    mw_body *body, mw_modifier modifier)
{
    mw_custom_attributes *custom = customise(memory, body);
    if (!custom)
        return MW_ERR_MEMORY;
    mw_modifier *same = find_modifier(custom, modifier.attribute, modifier.name);
    if (same)
        *same = modifier;
    else if (custom->modifiers.count == MW_MAX_MODIFIERS)
        return MW_ERR_LIMIT;
    else if (!MW_PUSH(memory, custom->modifiers, modifier))
        return MW_ERR_MEMORY;
    mw_attributes_refresh(table, body);
    return MW_OK;
}

bool mw_attribute_remove_modifier(const mw_attribute_table *table, mw_body *body, int attribute,
                                  const char *name)
{
    mw_custom_attributes *custom = custom_of(body);
    const mw_modifier *modifier = find_modifier(custom, attribute, name);
    if (!modifier)
        return false;
    drop_modifier(custom, (size_t)(modifier - custom->modifiers.items));
    mw_attributes_refresh(table, body);
    return true;
}

bool mw_attributes_expire(const mw_attribute_table *table, mw_body *body, int64_t tick)
{
    mw_custom_attributes *custom = custom_of(body);
    size_t count = custom ? custom->modifiers.count : 0;
    bool any_left = false;
    for (size_t i = count; i-- > 0;) {
        int64_t end_tick = custom->modifiers.items[i].end_tick;
        if (end_tick != 0 && end_tick <= tick)
            drop_modifier(custom, i);
        else
            any_left |= end_tick != 0;
    }
    if (custom && custom->modifiers.count != count)
        mw_attributes_refresh(table, body);
    return any_left;
}

void mw_attributes_free(mw_memory *memory, mw_body *body)
{
    mw_custom_attributes *custom = custom_of(body);
    if (!custom)
        return;
    MW_RELEASE(memory, custom->modifiers);
    mw_free(memory, custom, sizeof *custom);
    body->extras->custom = NULL;
}
