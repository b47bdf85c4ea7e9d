/// Writes test results as the JUnit XML that CI servers read.
#ifndef MOBWRIGHT_TOOLS_JUNIT_H
#define MOBWRIGHT_TOOLS_JUNIT_H

#include <stdio.h>

#include "cli/test_report.h"

/// Each spec file is one suite.
void junit_write(FILE *file, const test_report *report);

#endif
