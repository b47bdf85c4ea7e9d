/// Writes test results as the JUnit XML that CI servers read.
#ifndef CLI_TEST_JUNIT_H
#define CLI_TEST_JUNIT_H

#include <stdio.h>

#include "cli/test/test_report.h"

/// Each spec file is one suite.
void junit_write(FILE *file, const test_report *report);

#endif
