#include "player/pacer.h"

#include <math.h>

enum { SPEED_COUNT = 3 };

/// A longer gap between frames, as after a suspend, is not caught up with.
static const double LONGEST_FRAME = 0.25;

void pacer_advance(pacer *self, double seconds, double tick_rate)
{
    if (!self->paused)
        self->owed += fmin(seconds, LONGEST_FRAME) * tick_rate / pacer_divisor(self);
}

bool pacer_take_tick(pacer *self)
{
    if (self->owed < 1)
        return false;
    self->owed -= 1;
    return true;
}

void pacer_forgive(pacer *self)
{
    if (!self->paused)
        self->owed -= floor(self->owed);
}

void pacer_single_step(pacer *self)
{
    self->paused = true;
    self->owed += 1;
}

void pacer_cycle_speed(pacer *self)
{
    self->slowdown = (self->slowdown + 1) % SPEED_COUNT;
}

int pacer_divisor(const pacer *self)
{
    return 1 << (2 * self->slowdown);
}

double pacer_blend(const pacer *self)
{
    return self->paused ? 1 : fmin(self->owed, 1);
}
