#include "world/rosters.h"

static uint64_t teams_in_use(const mw_state *state)
{
    uint64_t used = 0;
    MW_EACH_ENTITY (body, &state->entities)
        used |= MW_BIT(body->team);
    // One that has been given a relation must still have it when it gets members.
    for (int team = 1; team < MW_ROSTER_SIZE; team++)
        for (int other = 1; other < MW_ROSTER_SIZE; other++)
            if (!mw_teams_is_default(&state->teams, team, other))
                used |= MW_BIT(team);
    return used;
}

uint64_t mw_state_numbers_in_use(const mw_state *state, const mw_roster *roster)
{
    uint64_t used = roster->recent | ~roster->borrowed;
    if (roster == &state->teams.roster)
        used |= teams_in_use(state);
    if (roster == &state->phases)
        MW_EACH_ENTITY (body, &state->entities)
            used |= MW_BIT(body->phase);
    return used;
}

int mw_state_enrol(mw_state *state, mw_roster *roster, const char *name)
{
    int number = mw_roster_find(roster, name);
    if (number < 0) {
        uint64_t vacant = roster->count < MW_ROSTER_SIZE ? MW_BIT(roster->count++)
                                                         : ~mw_state_numbers_in_use(state, roster);
        if (!vacant)
            return -1;
        number = mw_lowest_bit(vacant);
        roster->names[number] = name;
        roster->borrowed |= MW_BIT(number);
    }
    roster->recent |= MW_BIT(number);
    return number;
}

void mw_state_age_rosters(mw_state *state)
{
    state->teams.roster.recent = state->phases.recent = state->damage_types.recent = 0;
    for (size_t i = 0; i < state->queue.hits.count; i++)
        state->damage_types.recent |= MW_BIT(state->queue.hits.items[i].type);
}
