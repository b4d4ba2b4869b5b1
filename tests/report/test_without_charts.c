// A build without Chart.js passes "" for the library.
#include "report/html.h"
#include "report/run_page.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

static void it_has_its_tables_and_says_why(void **state) {
    (void)state;
    DaybreakScenario *scenario = daybreak_scenario_load("firefight", NULL, NULL);
    DaybreakOptions *options = daybreak_options_new();
    daybreak_options_set_trials(options, 100);
    DaybreakResult *result = daybreak_run(scenario, options, NULL);
    Page page = {0};
    run_page(&page, result, false);
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    write_html(out, &page, "run", "");
    fclose(out);

    assert_non_null(strstr(text, "built without Chart.js"));
    assert_non_null(strstr(text, "Casualties of army</h2>\n<div class=scroll><table>"));
    assert_non_null(strstr(text, "<script>\n</script>"));
    free(text);
    page_free(&page);
    daybreak_result_free(result);
    daybreak_options_free(options);
    daybreak_scenario_free(scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_has_its_tables_and_says_why)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
