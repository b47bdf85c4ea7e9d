#include "cli/test/junit.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/xml.h"
#include "session/heap.h"

static void put_attribute(FILE *file, const char *name, const char *value)
{
    fprintf(file, " %s=\"", name);
    xml_put_text(file, value, SIZE_MAX);
    fputc('"', file);
}

static void put_totals(FILE *file, const test_record *records, size_t count)
{
    size_t totals[TEST_OUTCOMES] = {0};
    double seconds = 0;
    for (size_t i = 0; i < count; i++) {
        totals[records[i].outcome]++;
        seconds += records[i].seconds;
    }
    fprintf(file, " tests=\"%zu\" failures=\"%zu\" errors=\"0\" skipped=\"%zu\" time=\"%.3f\">\n",
            count, totals[MW_TEST_FAILED], totals[MW_TEST_PENDING], seconds);
}

static void put_case(FILE *file, const test_record *record)
{
    fputs("    <testcase", file);
    put_attribute(file, "name", *record->name ? record->name : record->file);
    put_attribute(file, "classname", record->file);
    put_attribute(file, "file", record->file);
    fprintf(file, " line=\"%d\" time=\"%.3f\"", record->line, record->seconds);
    if (record->outcome == MW_TEST_PASSED) {
        fputs("/>\n", file);
        return;
    }
    const char *element = record->outcome == MW_TEST_FAILED ? "failure" : "skipped";
    char *first_line = heap_format("%.*s", (int)strcspn(record->details, "\n"), record->details);
    fprintf(file, ">\n      <%s", element);
    put_attribute(file, "message", first_line);
    fputc('>', file);
    xml_put_text(file, record->details, SIZE_MAX);
    fprintf(file, "</%s>\n    </testcase>\n", element);
    free(first_line);
}

void junit_write(FILE *file, const test_report *report)
{
    const test_record *records = report->records;
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites", file);
    put_totals(file, records, report->count);
    for (size_t first = 0, end = 0; first < report->count; first = end) {
        while (end < report->count && strcmp(records[end].file, records[first].file) == 0)
            end++;
        fputs("  <testsuite", file);
        put_attribute(file, "name", records[first].file);
        put_totals(file, records + first, end - first);
        for (size_t i = first; i < end; i++)
            put_case(file, &records[i]);
        fputs("  </testsuite>\n", file);
    }
    fputs("</testsuites>\n", file);
}
