// The input is a scenario file.
#include "fuzz/fuzz.h"
#include "properties/random_change.h"
#include "study/tree.h"

#include <stdio.h>

static DaybreakScenario *load(const uint8_t *data, size_t size, DaybreakError *error) {
    FILE *file = fopen("input.yaml", "wb");
    require(file && fwrite(data, 1, size, file) == size && !fclose(file), "Cannot write here.");
    return daybreak_scenario_load("input.yaml", NULL, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    DaybreakError error = {0};
    DaybreakScenario *scenario = load(data, size, &error);
    if (scenario)
        require_properties(scenario);
    else
        require_refusal(&error);
    daybreak_scenario_free(scenario);
    return 0;
}

// Few changes of bytes leave a scenario legal, so some mutations change settings instead.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    DaybreakScenario *scenario = seed % 3 ? NULL : load(data, size, NULL);
    if (!scenario)
        return LLVMFuzzerMutate(data, size, room);
    Arena arena = {0};
    gsl_rng *rng = seeded(seed);
    for (int i = 0; i < 4; i++) {
        const char *changes[] = {random_change(&arena, scenario, rng), NULL};
        DaybreakScenario *changed = daybreak_scenario_set(scenario, changes, NULL);
        daybreak_scenario_free(changed ? scenario : NULL);
        scenario = changed ? changed : scenario;
    }
    size = give_text(scenario_as_written(&arena, scenario), data, room);
    daybreak_scenario_free(scenario);
    arena_free(&arena);
    return size;
}
