/// Teams, and how they stand to one another.
#ifndef MW_WORLD_TEAMS_H
#define MW_WORLD_TEAMS_H

#include "base/names.h"
#include "mobwright/view.h"

enum { MW_NO_TEAM = 0, MW_RELATIONS = MW_ENEMY + 1 };

extern const char *const mw_relation_names[MW_RELATIONS];

/// Until set otherwise, a team is its own ally and every other's enemy. Having no team is neutral.
typedef struct mw_teams {
    mw_roster roster;
    uint64_t allies[MW_ROSTER_SIZE], enemies[MW_ROSTER_SIZE];
} mw_teams;

void mw_teams_init(mw_teams *teams);

/// The teams that stand so to `team`, as bits.
uint64_t mw_teams_related(const mw_teams *teams, int team, mw_relation relation);

mw_relation mw_teams_relation(const mw_teams *teams, int team, int other);

/// Relations go both ways.
void mw_teams_set_relation(mw_teams *teams, int team, int other, mw_relation relation);

/// Whether two teams stand to each other as they did to begin with.
static inline bool mw_teams_is_default(const mw_teams *teams, int team, int other)
{
    return mw_teams_relation(teams, team, other) == (team == other ? MW_ALLY : MW_ENEMY);
}

#endif
