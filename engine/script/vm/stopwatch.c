#include "script/vm/stopwatch.h"

#include "os/clock.h"

#include <math.h>

bool mw_stopwatch_read(mw_stopwatch *watch, double *seconds)
{
    double now = mw_clock_now(), passed = now - watch->lap_began;
    watch->is_late = now - watch->read_at > watch->period;
    watch->read_at = now;
    if (passed < watch->period)
        return false;
    // The world may have moved to another thread, whose clock is unrelated.
    double processor = mw_clock_processor();
    *seconds = fmax(processor - watch->processor_lap_began, 0);
    if (watch->has_excused)
        *seconds = fmin(*seconds, passed);
    watch->lap_began = now;
    watch->processor_lap_began = processor;
    watch->has_excused = false;
    return true;
}

void mw_stopwatch_excuse(mw_stopwatch *watch, double since)
{
    double seconds = mw_clock_now() - since;
    if (seconds <= 0)
        return;
    watch->lap_began += seconds;
    watch->has_excused = true;
}
