#include "physics/contact.h"

#include "physics/collide.h"

typedef struct contact_search {
    const mw_state *state;
    const mw_kind *kind;
    mw_extent box;
    double feet;
    mw_contact contact;
} contact_search;

static void touch(void *context, const mw_placed_part *placed)
{
    contact_search *search = context;
    const mw_rules *rules = &search->state->rules;
    const mw_block_type *block = placed->block;
    mw_contact *contact = &search->contact;
    contact->climbable |= block->view.shape.climbable;
    if (block->view.shape.solid || !(block->fills_cell || mw_is_inside_part(placed, &search->box)))
        return;
    contact->any = true;
    double depth = (placed->cell[1] + placed->part->max[1]) * rules->cell_size - search->feet;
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

mw_contact mw_contact_find(const mw_state *state, const mw_kind *kind, mw_box box)
{
    contact_search search = {state, kind, mw_extent_of_box(&state->terrain, box),
                             .feet = box.min.y};
    mw_terrain_each_part(&state->terrain, mw_cells_of_extent(&search.box, MW_SKIN), touch, &search);
    return search.contact;
}
