/// The warnings that goals draw on the ground. One lasts until its goal stops.
#ifndef MW_AI_MARKERS_H
#define MW_AI_MARKERS_H

#include "ai/ai.h"

enum { MW_MAX_MARKERS = 4096 };

/// MW_ERR_ARG unless the caller is one of the mob's running goals.
mw_status mw_marker_draw(mw_ai *ai, mw_body *mob, mw_vec3 point, double radius, int64_t ticks);

/// Erases those of one goal.
void mw_markers_erase(mw_ai *ai, const mw_body *mob, const char *goal);

#endif
