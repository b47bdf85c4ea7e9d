// What properties, and the scene's choices, say about the terrain that a part of a map makes.
#include "base/text.h"
#include "formats/map_layout.h"

enum { MOST_WORK = 1 << 28 };

bool mw_map_spend(mw_map_mason *self, double work)
{
    self->work += work;
    return mw_tree_limit(&self->tree, MW_MAP_AT(self->map->path), self->work, MOST_WORK,
                         "steps to work out the walls");
}

// `name` has no capitals if `any_case` is set.
static const mw_property *find(mw_map_mason *self, const mw_map_item *item, const char *name,
                               bool any_case)
{
    const mw_property *found = NULL;
    for (int i = 0; i < MW_PROPERTY_SOURCES; i++)
        for (const mw_property *at = item->properties[i]; at && mw_map_spend(self, 1);
             at = at->next)
            if (any_case ? mw_text_is_any_case(at->name, name) : strcmp(at->name, name) == 0)
                found = at;
    return found;
}

// 1 or 0, or -1 if it is missing or neither. Old maps have only text.
static int truth_of(const mw_property *property)
{
    if (!property || property->type == MW_PROPERTY_CLASS || property->type == MW_PROPERTY_LIST)
        return -1;
    const char *text = property->text;
    if (!text)
        return property->number != 0;
    if (mw_text_is_any_case(text, "true") || strcmp(text, "1") == 0)
        return 1;
    return mw_text_is_any_case(text, "false") || strcmp(text, "0") == 0 ? 0 : -1;
}

static int read_flag(mw_map_mason *self, const mw_map_item *item, const char *name)
{
    const mw_property *property = find(self, item, name, true);
    if (property && truth_of(property) < 0)
        mw_tree_warn(&self->tree, MW_MAP_AT(item->place),
                     "property \"%s\": expected true or false, so it is ignored", property->name);
    return truth_of(property);
}

static const char *read_name(mw_map_mason *self, const mw_map_item *item, const char *name)
{
    const mw_property *property = find(self, item, name, true);
    return property && property->type == MW_PROPERTY_TEXT && *property->text ? property->text
                                                                             : NULL;
}

static bool answers_to(mw_map_mason *self, const mw_map_item *item, const char *name)
{
    return strcmp(item->name, name) == 0 || strcmp(item->class_name, name) == 0 ||
           truth_of(find(self, item, name, false)) > 0;
}

// The scene has the last word. Where it says two things of one item, false wins.
static void apply_choices(mw_map_mason *self, const mw_map_item *item, mw_footing *footing)
{
    bool refused = false;
    for (int i = 0; i < self->options->choice_count && mw_map_spend(self, 1); i++) {
        const mw_level_choice *choice = &self->options->choices[i];
        if (!mw_choice_is_terrain(choice) || !answers_to(self, item, choice->name))
            continue;
        self->matched[i] = true;
        refused |= choice->role == MW_ROLE_SCENERY;
        footing->said = true;
        footing->solid = !refused;
        footing->one_way |= choice->role == MW_ROLE_ONE_WAY;
        footing->climbable |= choice->role == MW_ROLE_CLIMBABLE;
        if (choice->block) {
            footing->block = choice->block;
            footing->block_place = item->place;
        }
    }
}

mw_footing mw_map_footing(mw_map_mason *self, const mw_map_item *item, mw_footing inherited)
{
    mw_footing footing = inherited;
    if (!item || !mw_map_spend(self, 1))
        return footing;
    int solid = read_flag(self, item, "solid"), one_way = read_flag(self, item, "one_way");
    int climbable = read_flag(self, item, "climbable");
    const char *block = read_name(self, item, "block"), *floor = read_name(self, item, "floor");
    if (solid >= 0 || block || one_way > 0 || climbable > 0) {
        footing.said = true;
        footing.solid = solid != 0 || climbable > 0;
    }
    footing.one_way = one_way < 0 ? footing.one_way : one_way;
    footing.climbable = climbable < 0 ? footing.climbable : climbable;
    if (block) {
        footing.block = block;
        footing.block_place = item->place;
    }
    if (floor) {
        footing.floor = floor;
        footing.floor_place = item->place;
    }
    apply_choices(self, item, &footing);
    return footing;
}

bool mw_map_is_mob(mw_map_mason *self, const mw_map_object *object)
{
    const mw_property *named = find(self, &object->item, "mob", false);
    const char *name = named && named->text && *named->text ? named->text : object->item.class_name;
    for (int i = 0; *name && i < self->options->choice_count && mw_map_spend(self, 1); i++) {
        const mw_level_choice *choice = &self->options->choices[i];
        if (choice->role == MW_ROLE_MOB && strcmp(choice->name, name) == 0)
            return true;
    }
    return false;
}
