// The types of block in an archive. The rules fill in what is not here, so a type that they have
// dropped, or that the host or a map defined, keeps its shape and no more.
#include "world/archive.h"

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
    if (io->mode == MW_HASHING)
        return;
    int count = mw_archive_int(io, rules->block_count, 1, MW_MAX_BLOCK_TYPES);
    if (mw_is_reading(io)) {
        const char *air = mw_names_intern(io->memory, io->names, "air");
        if (mw_archive_allocated(io, air))
            add_block(io, rules, (mw_block_type){.view.name = air});
    }
    for (int type = 1; type < count && io->status == MW_OK; type++) {
        mw_block_type block = mw_is_reading(io) ? (mw_block_type){0} : rules->blocks[type];
        mw_block_part parts[MW_MAX_BLOCK_PARTS];
        block.view.name = mw_archive_required_name(io, block.view.name);
        archive_shape(io, &block.view.shape, parts);
        block.slipperiness = mw_max(mw_archive_number(io, block.slipperiness, 1), 0.01);
        if (io->version > 1)
            block.view.opens_to = mw_archive_name(io, block.view.opens_to);
        if (mw_is_reading(io))
            add_block(io, rules, block);
    }
}
