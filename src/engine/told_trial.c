#include "engine/told_trial.h"

#include "geometry/sketch_figures.h"

static void stop_drawing(void *map) {
    *(json_t **)map = sketch->whole;
    sketch = NULL;
}

char *tell_and_draw(const DaybreakScenario *scenario, uint64_t seed, uint64_t trial,
                    const int *script, int script_length, json_t **map, DaybreakError *error) {
    Sketch drawn = {0};
    sketch = &drawn;
    RELEASE_AT_END(stop_drawing, (void *)map);
    return scenario_replay(scenario, seed, trial, script, script_length, error);
}
