#include "history/bundle.h"

#include "base/digest.h"

typedef enum contents { CONTENTS_NONE, CONTENTS_HERE, CONTENTS_EARLIER } contents;

/// A file as the tape has it.
typedef struct listing {
    uint64_t code, kind, where;
    uint64_t twin; ///< The index of an earlier one with the same contents.
    const char *path, *name;
    mw_bytes data;
} listing;

static void archive_listing(mw_archive *io, listing *file)
{
    file->code = mw_archive_bits(io, file->code);
    file->kind = mw_archive_bits(io, file->kind);
    file->path = mw_tape_text(io, file->path);
    file->where = mw_archive_bits(io, file->where);
    if (file->where != CONTENTS_NONE)
        file->name = mw_tape_text(io, file->name);
    if (file->where == CONTENTS_HERE)
        file->data = mw_tape_block(io, file->data);
    else if (file->where == CONTENTS_EARLIER)
        file->twin = mw_archive_bits(io, file->twin);
    mw_archive_expect(io, file->where <= CONTENTS_EARLIER && file->kind <= MW_SOURCE_ANSWER &&
                              file->code <= INT64_MAX);
}

void mw_bundle_free(mw_bundle *bundle)
{
    MW_RELEASE(bundle->memory, bundle->files);
    MW_RELEASE(bundle->memory, bundle->tape);
    mw_integer_map_free(&bundle->numbers, bundle->memory);
    *bundle = (mw_bundle){.memory = bundle->memory};
}

static const char *text_at(const mw_bundle *bundle, size_t offset)
{
    return (const char *)bundle->tape.items + offset;
}

static size_t offset_of(const mw_bundle *bundle, const void *place)
{
    return place ? (size_t)((const uint8_t *)place - bundle->tape.items) : 0;
}

static uint64_t key_of(uint64_t code, int kind, const char *path)
{
    return mw_digest_text(mw_digest_integer(code, (uint64_t)kind), path);
}

static bool add_to_index(mw_bundle *bundle, mw_bundled file)
{
    if (!MW_PUSH(bundle->memory, bundle->files, file))
        return false;
    const uint64_t codes[] = {MW_ANY_CODE, file.code};
    for (size_t i = 0; i < MW_COUNT(codes); i++) {
        uint64_t key = key_of(codes[i], file.kind, text_at(bundle, file.path));
        if (!mw_integer_map_set(&bundle->numbers, bundle->memory, key, bundle->files.count)) {
            bundle->files.count--;
            return false;
        }
    }
    return true;
}

mw_status mw_bundle_index(mw_bundle *bundle)
{
    mw_archive io = mw_tape_reader(mw_tape_from(&bundle->tape, bundle->indexed));
    while (io.in < io.in_end) {
        listing read = {0};
        archive_listing(&io, &read);
        bool has_twin = read.where == CONTENTS_EARLIER;
        if (!mw_archive_expect(&io, !has_twin || read.twin < bundle->files.count))
            return MW_ERR_FILE;
        mw_bundled file = {
            .code = read.code,
            .kind = (int)read.kind,
            .found = read.where != CONTENTS_NONE,
            .path = offset_of(bundle, read.path),
            .name = offset_of(bundle, read.name),
            .data =
                has_twin ? bundle->files.items[read.twin].data : offset_of(bundle, read.data.data),
            .size = has_twin ? bundle->files.items[read.twin].size : read.data.size,
        };
        if (!add_to_index(bundle, file))
            return MW_ERR_MEMORY;
        bundle->indexed = offset_of(bundle, io.in);
        bundle->last_code = file.code > bundle->last_code ? file.code : bundle->last_code;
    }
    return MW_OK;
}

static bool find_twin(const mw_bundle *bundle, mw_bytes data, uint64_t *twin)
{
    for (*twin = bundle->files.count; data.size > 0 && (*twin)-- > 0;) {
        const mw_bundled *other = &bundle->files.items[*twin];
        if (other->size == data.size &&
            memcmp(text_at(bundle, other->data), data.data, data.size) == 0)
            return true;
    }
    return false;
}

bool mw_bundle_add(mw_bundle *bundle, uint64_t code, int kind, const char *path,
                   const mw_source_contents *file)
{
    listing added = {.code = code, .kind = kind, .path = path, .where = CONTENTS_NONE};
    if (file) {
        added.name = file->name;
        added.data = (mw_bytes){file->data, file->size};
        // Answers are small, and may be many.
        bool has_twin = kind != MW_SOURCE_ANSWER && find_twin(bundle, added.data, &added.twin);
        added.where = has_twin ? CONTENTS_EARLIER : CONTENTS_HERE;
    }
    mw_archive io = mw_tape_writer(bundle->memory, &bundle->tape);
    archive_listing(&io, &added);
    bool worked = io.status == MW_OK && mw_bundle_index(bundle) == MW_OK;
    bundle->tape.count = bundle->indexed;
    return worked;
}

mw_recall mw_bundle_find(const mw_bundle *bundle, uint64_t code, int kind, const char *path,
                         mw_source_contents *file)
{
    size_t number = (size_t)mw_integer_map_get(&bundle->numbers, key_of(code, kind, path), 0);
    // An addition that failed may have left its number behind.
    const mw_bundled *known =
        number - 1 < bundle->files.count ? &bundle->files.items[number - 1] : NULL;
    if (!known || known->kind != kind || strcmp(text_at(bundle, known->path), path) != 0)
        return MW_RECALL_UNKNOWN;
    *file = (mw_source_contents){text_at(bundle, known->data), known->size,
                                 text_at(bundle, known->name)};
    return known->found ? MW_RECALL_FOUND : MW_RECALL_ABSENT;
}

mw_bytes mw_bundle_contents(const mw_bundle *bundle, const mw_bundled *file)
{
    return (mw_bytes){text_at(bundle, file->data), file->size};
}

size_t mw_bundle_bytes(const mw_bundle *bundle)
{
    return bundle->tape.capacity + bundle->files.capacity * sizeof(mw_bundled) +
           bundle->numbers.slots.capacity * sizeof(mw_integer_pair);
}
