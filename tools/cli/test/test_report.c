#include "cli/test/test_report.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/output/shell.h"
#include "os/process.h"
#include "session/heap.h"

static char *describe_failure(const test_report *self, const char *file,
                              const mw_test_result *result)
{
    char *text = NULL;
    heap_append(&text, "%s\n", result->message);
    if (result->seeded)
        heap_append(&text, "seed %" PRIu64 "%s", result->seed, *result->context ? "; " : "\n");
    if (*result->context)
        heap_append(&text, "%s\n", result->context);

    heap_append(&text, "repeat with: ");
    shell_append_word(&text, process_name());
    heap_append(&text, file[0] == '-' ? " test ./" : " test ");
    shell_append_word(&text, file);
    if (*result->name) {
        heap_append(&text, " --filter ");
        shell_append_word(&text, result->name);
    }
    if (result->seeded)
        heap_append(&text, " --seed %" PRIu64, result->seed);
    if (self->time_limit != mw_test_def_default().time_limit)
        heap_append(&text, " --timeout %.0f", self->time_limit);
    return text;
}

static void print_record(const test_record *record)
{
    const char *name = *record->name ? record->name : record->file;
    if (record->outcome == MW_TEST_FAILED)
        printf("FAILED   %s\n%s\n\n", name, record->details);
    else if (record->outcome == MW_TEST_PASSED)
        printf("ok       %s\n", name);
    else
        printf("pending  %s%s%s\n", name, *record->details ? ": " : "", record->details);
    fflush(stdout);
}

void test_report_add(test_report *self, const char *file, const mw_test_result *result,
                     double seconds)
{
    self->records =
        heap_reserve(self->records, &self->capacity, self->count + 1, sizeof *self->records);
    test_record *record = &self->records[self->count++];
    *record = (test_record){
        .outcome = result->outcome,
        .file = heap_format("%s", file),
        .name = heap_format("%s", result->name),
        .line = result->line,
        .details = result->outcome == MW_TEST_FAILED ? describe_failure(self, file, result)
                                                     : heap_format("%s", result->message),
        .seconds = seconds,
    };
    self->totals[result->outcome]++;
    self->seconds += seconds;
    if (self->verbose || result->outcome != MW_TEST_PASSED)
        print_record(record);
}

void test_report_print_totals(const test_report *self)
{
    printf("%zu passed, %zu failed, %zu pending in %.2f s\n", self->totals[MW_TEST_PASSED],
           self->totals[MW_TEST_FAILED], self->totals[MW_TEST_PENDING], self->seconds);
    fflush(stdout);
}

cJSON *test_report_to_json(const test_report *self)
{
    static const char *const OUTCOMES[TEST_OUTCOMES] = {
        [MW_TEST_PASSED] = "passed", [MW_TEST_FAILED] = "failed", [MW_TEST_PENDING] = "pending"};
    cJSON *object = cJSON_CreateObject();
    for (int i = 0; i < TEST_OUTCOMES; i++)
        cJSON_AddNumberToObject(object, OUTCOMES[i], (double)self->totals[i]);
    cJSON *tests = cJSON_AddArrayToObject(object, "tests");
    for (size_t i = 0; i < self->count; i++) {
        const test_record *record = &self->records[i];
        cJSON *test = cJSON_CreateObject();
        cJSON_AddItemToArray(tests, test);
        cJSON_AddStringToObject(test, "name", record->name);
        cJSON_AddStringToObject(test, "file", record->file);
        cJSON_AddNumberToObject(test, "line", record->line);
        cJSON_AddStringToObject(test, "outcome", OUTCOMES[record->outcome]);
        cJSON_AddStringToObject(test, "details", record->details);
        cJSON_AddNumberToObject(test, "seconds", record->seconds);
    }
    return object;
}

void test_report_free(test_report *self)
{
    for (size_t i = 0; i < self->count; i++) {
        free(self->records[i].file);
        free(self->records[i].name);
        free(self->records[i].details);
    }
    free(self->records);
}
