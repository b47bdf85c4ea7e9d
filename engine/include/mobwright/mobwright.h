/// Mobwright: a Lua-scriptable entity AI engine. This header brings in the whole API.
#ifndef MOBWRIGHT_H
#define MOBWRIGHT_H

#include "mobwright/base.h"
#include "mobwright/block.h"
#include "mobwright/entity.h"
#include "mobwright/function.h"
#include "mobwright/history.h"
#include "mobwright/input.h"
#include "mobwright/inspect.h"
#include "mobwright/map.h"
#include "mobwright/mob.h"
#include "mobwright/profile.h"
#include "mobwright/recording.h"
#include "mobwright/results.h"
#include "mobwright/sheet.h"
#include "mobwright/snapshot.h"
#include "mobwright/source.h"
#include "mobwright/terrain.h"
#include "mobwright/test.h"
#include "mobwright/view.h"
#include "mobwright/world.h"

#endif
