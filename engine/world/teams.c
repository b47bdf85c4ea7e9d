#include "world/teams.h"

#include "base/compiler.h"

const char *const mw_relation_names[MW_RELATIONS] = {
    [MW_NEUTRAL] = "neutral", [MW_ALLY] = "ally", [MW_ENEMY] = "enemy"};

void mw_teams_init(mw_teams *teams)
{
    *teams = (mw_teams){0};
    mw_roster_add(&teams->roster, "");
    for (int team = 1; team < MW_ROSTER_SIZE; team++) {
        teams->allies[team] = MW_BIT(team);
        teams->enemies[team] = ~(MW_BIT(team) | MW_BIT(MW_NO_TEAM));
    }
}

uint64_t mw_teams_related(const mw_teams *teams, int team, mw_relation relation)
{
    if (relation == MW_NEUTRAL)
        return ~(teams->allies[team] | teams->enemies[team]);
    return relation == MW_ALLY ? teams->allies[team] : teams->enemies[team];
}

mw_relation mw_teams_relation(const mw_teams *teams, int team, int other)
{
    if (teams->allies[team] & MW_BIT(other))
        return MW_ALLY;
    return teams->enemies[team] & MW_BIT(other) ? MW_ENEMY : MW_NEUTRAL;
}

static void set_bit(uint64_t *bits, int bit, bool on)
{
    *bits = (*bits & ~MW_BIT(bit)) | (on ? MW_BIT(bit) : 0);
}

void mw_teams_set_relation(mw_teams *teams, int team, int other, mw_relation relation)
{
    set_bit(&teams->allies[team], other, relation == MW_ALLY);
    set_bit(&teams->allies[other], team, relation == MW_ALLY);
    set_bit(&teams->enemies[team], other, relation == MW_ENEMY);
    set_bit(&teams->enemies[other], team, relation == MW_ENEMY);
}
