/// The strip that shows which goal held each of a mob's flags over the last seconds.
#ifndef PLAYER_INSPECT_FLAG_STRIP_H
#define PLAYER_INSPECT_FLAG_STRIP_H

#include "player/ui/column.h"

int flag_strip_height(const mw_inspection *facts);

void flag_strip_draw(column *text, const mw_world *world, const mw_inspection *facts);

#endif
