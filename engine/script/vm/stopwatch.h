/// Measures the processor time that a thread spends, cheaply enough to ask every few microseconds.
/// It reads the fast clock each time, and the processor's, which takes a system call, once a
/// period.
#ifndef MW_SCRIPT_VM_STOPWATCH_H
#define MW_SCRIPT_VM_STOPWATCH_H

#include <stdbool.h>

typedef struct mw_stopwatch {
    double period;              ///< The least that a lap takes, in seconds.
    double read_at, lap_began;  ///< By mw_clock_now.
    double processor_lap_began; ///< By mw_clock_processor.
    bool has_excused;           ///< In this lap.
    bool is_late;               ///< A whole period lay between the last two readings.
} mw_stopwatch;

/// If that ends a lap, returns true and gives the lap's processor time.
bool mw_stopwatch_read(mw_stopwatch *watch, double *seconds);

/// Leaves out the time since mw_clock_now gave `since`.
void mw_stopwatch_excuse(mw_stopwatch *watch, double since);

#endif
