// What a map comes to under a scene's options: its walls, its pictures, and where its mobs are
// drawn.
#include "formats/map_layout.h"

#include "base/digest.h"

#include <stdio.h>
#include <stdlib.h>

static void show_tile(mw_map *map, bool *seen, uint32_t cell)
{
    uint32_t index = cell & MW_CELL_TILE;
    const mw_map_tile *tile = &map->tiles.items[index];
    for (size_t i = 0; !seen[index] && i <= tile->frame_count; i++) {
        int image = map->tiles.items[i < tile->frame_count ? tile->frames[i].tile : index].image;
        if (image >= 0)
            map->images.items[image].shown = true;
    }
    seen[index] = true;
}

// Ties keep the order of the file.
static int compare_objects(const void *first, const void *second)
{
    const mw_map_object *a = *(const mw_map_object *const *)first;
    const mw_map_object *b = *(const mw_map_object *const *)second;
    return a->held.y != b->held.y ? (a->held.y > b->held.y) - (a->held.y < b->held.y)
                                  : (a > b) - (a < b);
}

static void list_props(mw_map_mason *self, const mw_map_branch *branch, mw_map_layer *layer)
{
    mw_tree_reader *tree = &self->tree;
    const mw_map_object **shown = (const mw_map_object **)mw_tree_allocate(
        tree, &tree->scratch, branch->object_count * sizeof(mw_map_object *));
    size_t count = 0;
    for (size_t i = 0; shown && i < branch->object_count; i++) {
        const mw_map_object *object = &self->map->objects.items[branch->first_object + i];
        if (object->cell && object->visible && !mw_map_is_mob(self, object))
            shown[count++] = object;
    }
    mw_map_prop *props = count ? mw_tree_allocate(tree, tree->kept, count * sizeof *props) : NULL;
    if (!props)
        return;
    if (layer->sorted)
        qsort((void *)shown, count, sizeof(mw_map_object *), compare_objects);
    for (size_t i = 0; i < count; i++) {
        const mw_map_object *object = shown[i];
        props[i] = (mw_map_prop){
            .cell = object->cell,
            .x = object->axes.origin.x - branch->offset.x,
            .y = object->axes.origin.y - branch->offset.y,
            .width = object->width,
            .height = object->height,
            .rotation = object->rotation,
            .bottom = object->max.y - branch->offset.y,
            .opacity = object->opacity,
        };
    }
    layer->props = props;
    layer->prop_count = count;
}

static void list_pictures(mw_map_mason *self)
{
    mw_map *map = self->map;
    bool *seen = mw_tree_allocate(&self->tree, &self->tree.scratch, map->tiles.count + 1);
    for (size_t i = 0; seen && i < map->branches.count; i++) {
        const mw_map_branch *branch = &map->branches.items[i];
        mw_map_layer *layer = branch->layer < 0 ? NULL : &map->layers.items[branch->layer];
        if (!layer || !layer->visible)
            continue;
        if (branch->object_count > 0)
            list_props(self, branch, layer);
        for (size_t n = 0; n < layer->prop_count; n++)
            show_tile(map, seen, layer->props[n].cell);
        for (size_t n = 0; n < (size_t)layer->columns * (size_t)layer->rows; n++)
            if (layer->cells[n])
                show_tile(map, seen, layer->cells[n]);
    }
}

// The first layer at or in the branch of some name, or -1.
static int find_layer(const mw_map *map, const char *name)
{
    bool reached = false;
    for (size_t i = 0; i < map->branches.count; i++) {
        reached |= strcmp(map->branches.items[i].item.name, name) == 0;
        if (reached && map->branches.items[i].layer >= 0)
            return map->branches.items[i].layer;
    }
    return -1;
}

// Mobs are drawn where Tiled shows them: in the last layer that has any, or else in the last that
// has objects at all, as those are often where scripts put them.
static size_t find_mob_layer(mw_map_mason *self)
{
    const mw_map *map = self->map;
    for (int i = 0; i < self->options->choice_count; i++) {
        const mw_level_choice *choice = &self->options->choices[i];
        int front = choice->role == MW_ROLE_FRONT ? find_layer(map, choice->name) : -1;
        if (front >= 0)
            return front > 0 ? (size_t)front - 1 : 0;
    }
    size_t with_mobs = map->layers.count, with_objects = map->layers.count;
    for (size_t i = 0; i < map->branches.count; i++) {
        const mw_map_branch *branch = &map->branches.items[i];
        for (size_t n = 0; n < branch->object_count; n++) {
            with_objects = (size_t)branch->layer;
            if (mw_map_is_mob(self, &map->objects.items[branch->first_object + n]))
                with_mobs = (size_t)branch->layer;
        }
    }
    return with_mobs < map->layers.count ? with_mobs : with_objects;
}

// Writes such as `"Ground" (tiles), "Walls" (objects)`.
static void list_layers(const mw_map *map, char *out, size_t size)
{
    size_t length = (size_t)snprintf(out, size, "%s", map->branches.count ? "" : "none");
    for (size_t i = 0; i < map->branches.count && length < size; i++) {
        const mw_map_branch *branch = &map->branches.items[i];
        const char *sort = branch->holds_objects ? "objects" : "group";
        if (branch->layer >= 0 && !branch->holds_objects)
            sort = map->layers.items[branch->layer].image >= 0 ? "image" : "tiles";
        length += (size_t)snprintf(out + length, size - length, "%s\"%.64s\" (%s)", i ? ", " : "",
                                   branch->item.name, sort);
    }
    if (length >= size)
        snprintf(out + size - sizeof "...", sizeof "...", "...");
}

// A game's maps need not all have each layer, so a name is questioned only if one is much like it.
static void check_names(mw_map_mason *self)
{
    const mw_map *map = self->map;
    const char **names = (const char **)mw_tree_allocate(&self->tree, &self->tree.scratch,
                                                         (map->branches.count + 1) * sizeof *names);
    size_t count = 0;
    for (size_t i = 0; names && i < map->branches.count; i++) {
        bool chosen = false;
        for (int n = 0; n < self->options->choice_count; n++)
            chosen |= strcmp(self->options->choices[n].name, map->branches.items[i].item.name) == 0;
        if (!chosen)
            names[count++] = map->branches.items[i].item.name;
    }
    for (int i = 0; i < self->options->choice_count; i++) {
        const mw_level_choice *choice = &self->options->choices[i];
        bool missing = choice->role == MW_ROLE_FRONT
                           ? find_layer(map, choice->name) < 0
                           : mw_choice_is_terrain(choice) && !self->matched[i];
        const char *guess = missing ? mw_suggest(choice->name, names, count) : NULL;
        if (guess)
            mw_tree_warn(&self->tree, MW_MAP_AT(map->path),
                         "nothing in it is called \"%s\"; did you mean \"%s\"?", choice->name,
                         guess);
    }
}

static void check_walls(mw_map_mason *self)
{
    const mw_map_layout *layout = self->layout;
    bool wanted = !self->options->names_walls;
    for (int i = 0; i < self->options->choice_count; i++)
        wanted |= mw_choice_is_terrain(&self->options->choices[i]) &&
                  self->options->choices[i].role != MW_ROLE_SCENERY;
    for (int i = 0; wanted && i < layout->grid.columns * layout->grid.rows; i++)
        wanted = !layout->cells[i];
    if (!wanted)
        return;
    char layers[768];
    list_layers(self->map, layers, sizeof layers);
    mw_tree_warn(&self->tree, MW_MAP_AT(self->map->path),
                 "the map has no walls. Name the layers that are solid in the option `walls` of "
                 "load_map, or give `walls = {}` if none is. Its layers: %s",
                 layers);
}

static uint64_t digest_options(const mw_level_options *options)
{
    uint64_t digest = (uint64_t)options->floor_plan + 2 * (uint64_t)options->names_walls;
    digest = mw_digest_text(mw_digest_text(digest, options->solid), options->floor);
    for (int i = 0; i < options->choice_count; i++) {
        const mw_level_choice *choice = &options->choices[i];
        digest = mw_digest_text(mw_digest_integer(digest, choice->role), choice->name);
        digest = mw_digest_text(digest, choice->block);
    }
    return digest | 1;
}

static void clear(mw_memory *memory, mw_map *map)
{
    mw_map_free_layout(memory, &map->layout);
    for (size_t i = 0; i < map->layers.count; i++) {
        map->layers.items[i].props = NULL;
        map->layers.items[i].prop_count = 0;
    }
    map->layout.mob_layer = map->layers.count;
}

mw_status mw_map_lay_out(mw_memory *memory, mw_map_request *request, mw_map *map,
                         const mw_level_options *options)
{
    mw_map_layout *layout = &map->layout;
    if (layout->digest == digest_options(options))
        return MW_OK;
    clear(memory, map);
    mw_map_mason self = {
        .tree = {.memory = memory,
                 .request = request,
                 .kept = &layout->arena,
                 .warnings = &layout->warnings},
        .map = map,
        .options = options,
        .layout = layout,
    };
    self.matched =
        mw_tree_allocate(&self.tree, &self.tree.scratch, (size_t)options->choice_count + 1);
    void (*const steps[])(mw_map_mason *) = {mw_map_lay_walls, check_walls, check_names,
                                             list_pictures};
    for (size_t i = 0; i < MW_COUNT(steps) && self.tree.status == MW_OK; i++)
        steps[i](&self);
    layout->mob_layer = find_mob_layer(&self);
    layout->digest = digest_options(options);
    mw_arena_free(memory, &self.tree.scratch);
    MW_RELEASE(memory, self.outline);
    MW_RELEASE(memory, self.edges);
    if (self.tree.status != MW_OK)
        clear(memory, map);
    return self.tree.status;
}

void mw_map_free_layout(mw_memory *memory, mw_map_layout *layout)
{
    MW_RELEASE(memory, layout->blocks);
    mw_arena_free(memory, &layout->arena);
    *layout = (mw_map_layout){0};
}
