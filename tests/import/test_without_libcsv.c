#include "unit.h"
#undef fail // cmocka's

#undef DAYBREAK_CSV
#include "store/sheet.c" // NOLINT(bugprone-suspicious-include): as a build without libcsv has it

#include "daybreak/material.h"

static void import_says_what_is_missing(void **state) {
    (void)state;
    DaybreakError error = {0};
    assert_null(daybreak_import((const char *[]){"bands.csv", NULL}, NULL, NULL, &error));
    assert_true(error.message && strstr(error.message, "built without libcsv"));
    daybreak_error_clear(&error);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(import_says_what_is_missing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
