#include "os/clock.h"

#include "os/windows/wide.h"

double clock_now(void)
{
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

double clock_worked(void)
{
    return clock_now();
}
