// dump_model SCENARIO TRIALS: writes a scenario's model, and the cells that one lane counts for
// it, to standard output. play_dump.c reads that.
#include "dump.h"
#include "games/scenario.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    DaybreakScenario *scenario = argc == 3 ? daybreak_scenario_load(argv[1], NULL, NULL) : NULL;
    if (!scenario)
        return 2;
    Dump dump = {(uint32_t)strtoul(argv[2], NULL, 10), (uint32_t)scenario->game->model_size,
                 (uint32_t)scenario->layout.metric_count, (uint32_t)scenario->layout.cell_count};
    int64_t *cells = allocated(calloc(dump.cell_count, sizeof *cells));
    scenario_play(scenario, ISA_SCALAR,
                  &(Batch){.seed = DUMP_SEED,
                           .first_trial = DUMP_FIRST_TRIAL,
                           .trials = dump.trials,
                           .cells = cells});
    fwrite(&dump, sizeof dump, 1, stdout);
    fwrite(scenario->model, dump.model_size, 1, stdout);
    fwrite(scenario->metrics, sizeof(MetricCells), dump.metric_count, stdout);
    fwrite(cells, sizeof *cells, dump.cell_count, stdout);
    free(cells);
    daybreak_scenario_free(scenario);
    return 0;
}
