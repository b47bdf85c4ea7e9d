#include "os/interrupt.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/windows/wide.h"

static int deferrals;
static volatile LONG asked;

// Runs on a thread of its own.
static BOOL WINAPI note(DWORD event)
{
    InterlockedExchange(&asked, 1);
    // When the console closes, the process ends as this returns, or else a few seconds later.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

// No event tells of this: writes only fail.
static bool pipe_has_closed(void)
{
    return ferror(stdout) && GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
}

void interrupt_defer(void)
{
    if (deferrals++ == 0)
        SetConsoleCtrlHandler(note, TRUE);
}

bool interrupt_wait(int milliseconds)
{
    if (milliseconds > 0 && !asked)
        Sleep((DWORD)milliseconds);
    return asked || pipe_has_closed();
}

void interrupt_resume(void)
{
    if (--deferrals > 0)
        return;
    if (asked)
        exit((int)CONTROL_C_EXIT);
    SetConsoleCtrlHandler(note, FALSE);
}

void interrupt_accept(void)
{
    if (!asked)
        interrupt_resume();
}
