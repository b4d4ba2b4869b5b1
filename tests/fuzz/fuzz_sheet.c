// The input is a spreadsheet of bands. Whatever is imported must load.
#include "daybreak/material.h"
#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = fopen("input.csv", "wb");
    require(file && fwrite(data, 1, size, file) == size && !fclose(file), "Cannot write here.");
    DaybreakError error = {0};
    char *notes = NULL;
    char *yaml = daybreak_import((const char *[]){"input.csv", NULL}, NULL, &notes, &error);
    if (!yaml) {
        require_refusal(&error);
        return 0;
    }
    require_plain_text(notes);
    DaybreakScenario *roster = daybreak_scenario_parse(yaml, "roster", NULL, &error);
    require(roster, "The roster does not load: %s", error.message);
    daybreak_scenario_free(roster);
    free(notes);
    free(yaml);
    return 0;
}
