#include "sim/bundle.h"

typedef enum contents { CONTENTS_NONE, CONTENTS_HERE, CONTENTS_EARLIER } contents;

void mw_bundle_free(mw_bundle *bundle)
{
    MW_RELEASE(bundle->tape.memory, bundle->files);
    mw_tape_free(&bundle->tape);
    *bundle = (mw_bundle){.tape = bundle->tape};
}

static const char *text_at(const mw_bundle *bundle, size_t offset)
{
    return (const char *)bundle->tape.bytes.items + offset;
}

static bool read_file(const mw_bundle *bundle, mw_playhead *head, mw_bundled *file)
{
    size_t end = bundle->tape.bytes.count;
    *file = (mw_bundled){.code = mw_tape_get_count(head)};
    file->kind = (mw_source_kind)mw_tape_get_fixed(head, 1);
    file->path = end - head->rest.size;
    mw_tape_get_text(head);
    uint64_t where = mw_tape_get_fixed(head, 1);
    file->found = where != CONTENTS_NONE;
    if (file->found) {
        file->name = end - head->rest.size;
        mw_tape_get_text(head);
    }
    if (where == CONTENTS_HERE) {
        file->size = mw_tape_get_block(head).size;
        file->data = end - head->rest.size - file->size;
    } else if (file->found) {
        uint64_t earlier = mw_tape_get_count(head);
        if (where != CONTENTS_EARLIER || earlier >= bundle->files.count)
            return false;
        file->data = bundle->files.items[earlier].data;
        file->size = bundle->files.items[earlier].size;
    }
    return !head->failed;
}

mw_status mw_bundle_index(mw_bundle *bundle)
{
    mw_playhead head = {.rest = mw_tape_from(&bundle->tape, bundle->indexed)};
    while (head.rest.size > 0) {
        mw_bundled file;
        if (!read_file(bundle, &head, &file))
            return MW_ERR_FILE;
        if (!MW_PUSH(bundle->tape.memory, bundle->files, file))
            return MW_ERR_MEMORY;
        bundle->indexed = bundle->tape.bytes.count - head.rest.size;
        bundle->last_code = file.code > bundle->last_code ? file.code : bundle->last_code;
    }
    return MW_OK;
}

static void put_contents(mw_bundle *bundle, const mw_source_contents *file)
{
    size_t twin = bundle->files.count;
    for (size_t i = twin; i-- > 0 && twin == bundle->files.count && file->size > 0;) {
        const mw_bundled *other = &bundle->files.items[i];
        if (other->size == file->size &&
            memcmp(text_at(bundle, other->data), file->data, file->size) == 0)
            twin = i;
    }
    bool is_new = twin == bundle->files.count;
    mw_tape_put_fixed(&bundle->tape, is_new ? CONTENTS_HERE : CONTENTS_EARLIER, 1);
    mw_tape_put_text(&bundle->tape, file->name);
    if (is_new)
        mw_tape_put_block(&bundle->tape, (mw_bytes){file->data, file->size});
    else
        mw_tape_put_count(&bundle->tape, twin);
}

bool mw_bundle_add(mw_bundle *bundle, uint64_t code, mw_source_kind kind, const char *path,
                   const mw_source_contents *file)
{
    mw_tape *tape = &bundle->tape;
    mw_tape_put_count(tape, code);
    mw_tape_put_fixed(tape, kind, 1);
    mw_tape_put_text(tape, path);
    if (file)
        put_contents(bundle, file);
    else
        mw_tape_put_fixed(tape, CONTENTS_NONE, 1);
    bool added = !tape->failed && mw_bundle_index(bundle) == MW_OK;
    mw_tape_cut(tape, bundle->indexed);
    return added;
}

mw_recall mw_bundle_find(const mw_bundle *bundle, uint64_t code, mw_source_kind kind,
                         const char *path, mw_source_contents *file)
{
    for (size_t i = bundle->files.count; i-- > 0;) {
        const mw_bundled *known = &bundle->files.items[i];
        if (known->code != code || known->kind != kind ||
            strcmp(text_at(bundle, known->path), path) != 0)
            continue;
        *file = (mw_source_contents){text_at(bundle, known->data), known->size,
                                     text_at(bundle, known->name)};
        return known->found ? MW_RECALL_FOUND : MW_RECALL_ABSENT;
    }
    return MW_RECALL_UNKNOWN;
}

size_t mw_bundle_bytes(const mw_bundle *bundle)
{
    return bundle->tape.bytes.capacity + bundle->files.capacity * sizeof(mw_bundled);
}
