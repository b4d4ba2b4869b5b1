#include "base/text.h"
#include "cli/command.h"
#include "cli/plain_simulator.h"
#include "engine/floor.h"
#include "report/grid.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

// Contenders take turns for many short spells, and each keeps its fastest. Whatever else the
// machine is doing then hardly shows in the ratios.
#define SPELL_SECONDS 0.02
enum { PLAIN, ONE_LANE, VECTOR, DICE_ONLY, UNTHREADED, THREADED, CONTENDERS };

static const char *rounds_text;

typedef struct {
    const char *name;
    DaybreakScenario *scenario;
    bool has_plain; // the plain simulators have a case of this name
    Players players;
    double draws; // a trial
    int64_t *cells;
    LaneUse use;
    double seconds[CONTENDERS]; // a trial
} Workload;

// One thread is timed by its own CPU clock, which other processes do not run up.
static double seconds_for(int contender) {
    struct timespec now;
    clock_gettime(contender == THREADED || contender == UNTHREADED ? CLOCK_MONOTONIC
                                                                   : CLOCK_THREAD_CPUTIME_ID,
                  &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static double time_spell(Workload *work, int contender, uint64_t trials) {
    static DiceFloor *const floors[ISA_COUNT] = BY_ISA(play_dice_only);
    if (contender == PLAIN)
        return plain_case_seconds(work->name, trials) / (double)trials;
    Players players = {1, contender == ONE_LANE ? ISA_SCALAR : work->players.isa,
                       contender == THREADED ? work->players.threads : 1};
    double began = seconds_for(contender);
    if (contender == DICE_ONLY)
        floors[players.isa]((uint32_t)trials, work->draws);
    else if (contender == VECTOR)
        work->use = play_trials(work->scenario, players, 0, trials, work->cells, NULL);
    else
        play_trials(work->scenario, players, 0, trials, work->cells, NULL);
    return (seconds_for(contender) - began) / (double)trials;
}

static void measure(Workload *work, uint64_t rounds) {
    uint64_t trials[CONTENDERS] = {0};
    work->cells =
        allocated(malloc(sizeof *work->cells * (size_t)work->scenario->layout.cell_count));
    work->draws = scenario_mean_draws(work->scenario, work->scenario->batch_trials / 16 + 1);
    for (int i = 0; i < CONTENDERS; i++) {
        work->seconds[i] = NAN;
        if ((i == PLAIN && !work->has_plain) || (i >= UNTHREADED && work->players.threads == 1))
            continue;
        for (trials[i] = 64; time_spell(work, i, trials[i]) * (double)trials[i] <
                             SPELL_SECONDS * (i >= UNTHREADED ? 4 : 1);)
            trials[i] *= 2;
    }
    for (uint64_t round = 0; round < rounds; round++)
        for (int i = 0; i < CONTENDERS; i++)
            if (trials[i])
                work->seconds[i] = fmin(work->seconds[i], time_spell(work, i, trials[i]));
    free(work->cells);
}

static const struct {
    const char *key, *heading, *unit;
    int decimals;
} columns[] = {
    {"plain_ns", "plain C", " ns", 0},
    {"one_lane_ns", "one lane", " ns", 0},
    {"vector_ns", "vector", " ns", 1},
    {"dice_only_ns", "dice only", " ns", 1},
    {"over_plain", "vs plain", "x", 1},
    {"over_one_lane", "vs one lane", "x", 1},
    {"lanes_busy_percent", "lanes busy", "%", 0},
    {"threads_over_one", "threads", "x", 2},
};

static void add_row(Grid *grid, json_t *rows, const Workload *work) {
    const double *seconds = work->seconds;
    const double values[COUNT_OF(columns)] = {1e9 * seconds[PLAIN],
                                              1e9 * seconds[ONE_LANE],
                                              1e9 * seconds[VECTOR],
                                              1e9 * seconds[DICE_ONLY],
                                              seconds[PLAIN] / seconds[VECTOR],
                                              seconds[ONE_LANE] / seconds[VECTOR],
                                              100 * (double)work->use.busy /
                                                  (double)work->use.offered,
                                              seconds[UNTHREADED] / seconds[THREADED]};
    json_t *row = json_object();
    json_object_set_new(rows, printable(&grid->arena, work->name, 200), row);
    grid_end_row(grid);
    grid_cell(grid, "%s", work->name);
    for (int i = 0; i < COUNT_OF(columns); i++) {
        json_object_set_new(row, columns[i].key,
                            isnan(values[i]) ? json_null() : json_real(values[i]));
        if (isnan(values[i]))
            grid_cell(grid, "-");
        else
            grid_cell(grid, "%.*f%s", columns[i].decimals, values[i], columns[i].unit);
    }
}

static bool load_workload(Workload *work, DaybreakError *error) {
    char *yaml = plain_case_scenario(work->name);
    work->has_plain = yaml;
    work->scenario = yaml ? daybreak_scenario_parse(yaml, work->name, NULL, error)
                          : load_scenario(work->name, error);
    free(yaml);
    return work->scenario;
}

static bool bench(const char *const *arguments, DaybreakError *error) {
    static const char *const usual[] = {"five-a-side",    "rolled-melee", "five-effects",
                                        "night-together", "dog-soldiers", NULL};
    DaybreakOptions options;
    uint64_t rounds = 10;
    if (!read_run_options(&options, error) ||
        !read_count("--rounds", rounds_text, 1, 1000, &rounds, error) ||
        !find_plain_simulator(error))
        return false;
    Grid grid = {.align = "<>"};
    json_t *rows = json_object();
    grid_cell(&grid, "scenario");
    for (int i = 0; i < COUNT_OF(columns); i++)
        grid_cell(&grid, "%s", columns[i].heading);
    for (const char *const *name = *arguments ? arguments : usual; *name; name++) {
        Workload work = {.name = *name, .players = options.players};
        if (!load_workload(&work, error))
            continue;
        measure(&work, rounds);
        add_row(&grid, rows, &work);
        daybreak_scenario_free(work.scenario);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    double megabytes = (double)usage.ru_maxrss / 1024;
    const char *isa = isa_names[options.players.isa];
    if (shared.json && !error->status) {
        print_json(json_pack("{ss si sf sO}", "isa", isa, "threads", options.players.threads,
                             "peak_megabytes", megabytes, "scenarios", rows));
    } else if (!error->status) {
        printf("Time for one trial on one core (%s), and the gain from %d threads:\n\n", isa,
               options.players.threads);
        grid_print(&grid, stdout);
        printf("\nPeak memory: %.0f MB.\n", megabytes);
    }
    arena_free(&grid.arena);
    json_decref(rows);
    return !error->status;
}

const Command bench_command = {
    "bench",
    90,
    "Measure speed beside plain C and the one-lane build",
    "[SCENARIO...]",
    0,
    64,
    "daybreak bench\n"
    "daybreak bench firefight --isa scalar --rounds 3",
    (const struct poptOption[]){{"rounds", 0, POPT_ARG_STRING, &rounds_text, 0,
                                 "how often to time each, keeping the best (default 10)", "N"},
                                INCLUDE_OPTIONS(machine_options),
                                INCLUDE_OPTIONS(json_options),
                                POPT_TABLEEND},
    bench,
};
