// The types of block in an archive. The rules define their own again, so of those only the shape is
// stored, in case they have been dropped. One that the host or a map defined is stored whole.
#include "world/archive.h"

// What the functions below must cover.
static const mw_member block_members[] = {
    {MW_MEMBER(mw_block_type, view), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_type, slipperiness), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_type, flow), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_type, shallow_flow), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_type, damage), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_type, damage_name), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_type, ignites), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_type, lifetime), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_type, cost), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_type, leak), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_type, extinguishes), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_type, in_rules), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_type, damage_type), mw_as_cache},
    {MW_MEMBER(mw_block_type, obstructs), mw_as_cache},
    {MW_MEMBER(mw_block_type, fills_cell), mw_as_cache},
    {MW_MEMBER(mw_block_type, tall), mw_as_cache},
    {MW_MEMBER(mw_block_type, plain), mw_as_cache},
};
MW_CHECK_ONLY(block_members);

static const mw_member view_members[] = {
    {MW_MEMBER(mw_block_view, name), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_view, fluid), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_view, shape), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_view, base), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_view, yaw), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_view, opens_to), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_view, height), mw_as_cache},
    {MW_MEMBER(mw_block_view, shuts_to), mw_as_cache},
};
MW_CHECK_ONLY(view_members);

static const mw_member shape_members[] = {
    {MW_MEMBER(mw_block_shape, parts), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_shape, part_count), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_shape, solid), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_shape, opaque), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_shape, one_way), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_block_shape, climbable), mw_as_stored_elsewhere},
};
MW_CHECK_ONLY(shape_members);

static void archive_part(mw_archive *io, mw_block_part *part)
{
    for (int axis = 0; axis < 3; axis++) {
        part->min[axis] = mw_archive_number(io, part->min[axis], 2);
        part->max[axis] = mw_archive_number(io, part->max[axis], 2);
        part->normal[axis] = mw_archive_number(io, part->normal[axis], MW_ANY_SIZE);
    }
    part->offset = mw_archive_number(io, part->offset, MW_ANY_SIZE);
}

// The shape is left pointing at `parts`.
static void archive_shape(mw_archive *io, mw_block_shape *shape, mw_block_part *parts)
{
    if (io->version == 1) {
        double height = fabs(mw_archive_number(io, 0, 2));
        parts[0] = mw_part_slab(height > 0 ? height : 1);
        *shape = (mw_block_shape){parts, 1, .solid = height > 0, .opaque = height > 0};
        return;
    }
    shape->part_count = mw_archive_count(io, shape->part_count, MW_MAX_BLOCK_PARTS);
    for (size_t i = 0; i < shape->part_count; i++) {
        parts[i] = mw_is_reading(io) ? (mw_block_part){0} : shape->parts[i];
        archive_part(io, &parts[i]);
    }
    shape->parts = parts;
    shape->solid = mw_archive_bool(io, shape->solid);
    shape->opaque = mw_archive_bool(io, shape->opaque);
    shape->one_way = mw_archive_bool(io, shape->one_way);
    shape->climbable = mw_archive_bool(io, shape->climbable);
}

static void archive_flow(mw_archive *io, mw_flow *flow)
{
    flow->gain = mw_archive_number(io, flow->gain, MW_LARGEST_NUMBER);
    flow->drag = mw_archive_number(io, flow->drag, 1);
    flow->vertical_drag = mw_archive_number(io, flow->vertical_drag, 1);
    flow->sink = mw_archive_number(io, flow->sink, MW_LARGEST_NUMBER);
}

static void archive_duration(mw_archive *io, mw_duration *duration)
{
    duration->amount = fabs(mw_archive_number(io, duration->amount, MW_LARGEST_NUMBER));
    duration->in_seconds = mw_archive_bool(io, duration->in_seconds);
}

static void archive_behaviour(mw_state_archive *archive, mw_block_type *block)
{
    mw_archive *io = &archive->io;
    block->view.base = mw_archive_name(io, block->view.base);
    block->view.yaw = 90 * mw_archive_int(io, block->view.yaw / 90, 0, 3);
    block->view.fluid = mw_archive_bool(io, block->view.fluid);
    if (block->view.fluid) {
        archive_flow(io, &block->flow);
        archive_flow(io, &block->shallow_flow);
    }
    block->damage = fabs(mw_archive_number(io, block->damage, MW_LARGEST_NUMBER));
    block->damage_name = mw_archive_name(io, block->damage_name);
    if (mw_is_reading(io) && block->damage > 0 && !block->view.shape.solid &&
        mw_archive_expect(io, block->damage_name)) {
        block->damage_type = mw_roster_add(&archive->state->damage_types, block->damage_name);
        mw_archive_expect(io, block->damage_type >= 0);
    }
    archive_duration(io, &block->ignites);
    archive_duration(io, &block->lifetime);
    bool is_closed = mw_archive_bool(io, isinf(block->cost));
    block->cost =
        is_closed ? INFINITY : (float)fabs(mw_archive_number(io, block->cost, MW_LARGEST_NUMBER));
    block->leak = (float)fabs(mw_archive_number(io, block->leak, 1));
    block->extinguishes = mw_archive_bool(io, block->extinguishes);
}

static void add_block(mw_archive *io, mw_rules *rules, mw_block_type block)
{
    if (io->status == MW_OK &&
        mw_archive_expect(io, mw_shape_is_valid(&block.view.shape) &&
                                  mw_blocks_find(rules, block.view.name) < 0))
        mw_archive_allocated(io, mw_blocks_define(rules, io->memory, block) == MW_OK);
}

void mw_archive_block_types(mw_state_archive *archive)
{
    mw_archive *io = &archive->io;
    mw_rules *rules = &archive->state->rules;
    bool is_hashing = io->mode == MW_HASHING; // It covers only what the code does not give.
    if (is_hashing && io->version == 1)
        return;
    int count = is_hashing ? rules->block_count
                           : mw_archive_int(io, rules->block_count, 1, MW_MAX_BLOCK_TYPES);
    if (mw_is_reading(io)) {
        const char *air = mw_names_intern(io->memory, io->names, "air");
        if (mw_archive_allocated(io, air))
            add_block(io, rules, (mw_block_type){.view.name = air});
    }
    for (int type = 1; type < count && io->status == MW_OK; type++) {
        if (is_hashing && rules->blocks[type].in_rules)
            continue;
        mw_block_type block = mw_is_reading(io) ? (mw_block_type){0} : rules->blocks[type];
        mw_block_part parts[MW_MAX_BLOCK_PARTS];
        block.view.name = mw_archive_required_name(io, block.view.name);
        archive_shape(io, &block.view.shape, parts);
        block.slipperiness = mw_max(mw_archive_number(io, block.slipperiness, 1), 0.01);
        if (io->version > 1)
            block.view.opens_to = mw_archive_name(io, block.view.opens_to);
        if (io->version > 1 && !mw_archive_bool(io, block.in_rules))
            archive_behaviour(archive, &block);
        if (mw_is_reading(io))
            add_block(io, rules, block);
    }
}
