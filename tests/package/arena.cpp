// A C++ host. Prints what `mobwright run arena --ticks 100` ends with, from the built-in scripts.
#include <mobwright/mobwright.h>

#include <cinttypes>
#include <cstdio>
#include <memory>

int main()
{
    const mw_world_def def = mw_world_def_default();
    mw_world *made;
    if (mw_world_create(&def, &made) != MW_OK)
        return 1;
    const std::unique_ptr<mw_world, decltype(&mw_world_destroy)> world(made, mw_world_destroy);
    mw_status status = mw_world_load(world.get(), "scenes.arena", nullptr, 0);
    while (status == MW_OK && mw_world_tick(world.get()) < 100)
        status = mw_world_step(world.get());
    std::printf("hash=%016" PRIx64 "\n", mw_world_hash(world.get()));
    return status != MW_OK;
}
