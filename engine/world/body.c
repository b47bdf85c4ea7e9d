#include "world/body.h"

_Static_assert(sizeof(mw_body) == (size_t)5 * MW_CACHE_LINE,
               "what is seldom used goes in mw_extras");

const mw_extras mw_default_extras = {.opacity = 1};

mw_extras *mw_body_extend(mw_memory *memory, mw_body *body)
{
    if (!body->extras && (body->extras = mw_resize(memory, NULL, 0, sizeof(mw_extras))))
        memcpy(body->extras, &mw_default_extras, sizeof(mw_extras));
    return body->extras;
}

void mw_body_drop_extras(mw_memory *memory, mw_body *body)
{
    mw_free(memory, body->extras, sizeof(mw_extras));
    body->extras = NULL;
}

bool mw_body_has_default_extras(const mw_body *body)
{
    // By bits, since -0 is not the default. Any padding is zero, as extras begin as a byte copy.
    // NOLINTNEXTLINE(*-memory-comparison,cert-*)
    return !body->extras || memcmp(body->extras, &mw_default_extras, sizeof(mw_extras)) == 0;
}

void mw_body_show_clip(mw_body *body, const char *clip, bool loops, int64_t tick)
{
    MW_ASSERT(body->extras);
    mw_extras *extras = body->extras;
    if (!(loops && body->flags & MW_CLIP_LOOPS && extras->clip == clip))
        extras->clip_tick = tick;
    extras->clip = clip;
    mw_body_set_flag(body, MW_CLIP_LOOPS, loops);
}
