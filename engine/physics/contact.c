#include "physics/contact.h"

#include "physics/collide.h"

typedef struct contact_search {
    const mw_state *state;
    const mw_kind *kind;
    double feet;
    mw_contact contact;
} contact_search;

static void touch(contact_search *search, int type, int y)
{
    const mw_rules *rules = &search->state->rules;
    const mw_block_type *block = &rules->blocks[type];
    mw_contact *contact = &search->contact;
    if (type == MW_AIR || block->view.height > 0)
        return;
    contact->any = true;
    double depth = (y + 1) * rules->cell_size - search->feet;
    if (block->view.fluid && depth > contact->depth) {
        contact->fluid = block;
        contact->depth = depth;
    }
    double damage = search->kind->immunities & MW_BIT(block->damage_type) ? 0 : block->damage;
    int damage_type = block->damage_type;
    const mw_block_trait *weakness = mw_trait_for(search->kind->hurt_by, block);
    if (weakness && weakness->value > damage) {
        damage = weakness->value;
        damage_type = weakness->damage_type;
    }
    if (damage > contact->damage) {
        contact->damage = damage;
        contact->damage_type = damage_type;
    }
    int64_t ignite_ticks = mw_ticks(rules, block->ignites);
    if (ignite_ticks > contact->ignite_ticks)
        contact->ignite_ticks = ignite_ticks;
    contact->extinguishes |= block->extinguishes;
}

MW_INLINE bool visit_odd_cells(void *context, const mw_cell_layer *layer)
{
    contact_search *search = context;
    MW_EACH_BIT (bit, layer->odd) {
        int x = layer->x + (int)(bit & 7), z = layer->z + (int)(bit >> 3);
        touch(search, mw_terrain_get(&search->state->terrain, x, layer->y, z), layer->y);
    }
    return false;
}

mw_contact mw_contact_find(const mw_state *state, const mw_kind *kind, mw_box box)
{
    contact_search search = {.state = state, .kind = kind, .feet = box.min.y};
    mw_terrain_scan(&state->terrain, mw_cells_of_box(&state->terrain, box), visit_odd_cells,
                    &search);
    return search.contact;
}
