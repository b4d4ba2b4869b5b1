#include "engine/run.h"

#include "base/error.h"
#include "base/text.h"
#include "engine/threads.h"

#include <math.h>
#include <stdlib.h>

#define ROUND_SECONDS 0.2
enum { FIRST_LOOK = 1000, MAX_ROW_BYTES = 4 << 20 };

DaybreakOptions default_options(void) {
    return (DaybreakOptions){.players = {.seed = 1, .isa = isa_fastest()}};
}

uint64_t next_look(uint64_t trials) {
    uint64_t look = FIRST_LOOK;
    while (look <= trials)
        look += (look / 8 + 999) / 1000 * 1000;
    return look;
}

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static bool check_options(const DaybreakOptions *options, DaybreakError *error) {
    if (options->trials > MAX_TRIALS || options->first_trial > MAX_TRIALS - options->trials)
        return fail(error, DAYBREAK_BAD_INPUT, "Trial numbers must stay below 1e15.");
    if (options->players.seed > INT64_MAX)
        return fail(error, DAYBREAK_BAD_INPUT, "The seed must be below 2^63.");
    if (!(options->precision >= 0 && options->precision < 1))
        return fail(error, DAYBREAK_BAD_INPUT, "The precision must be between 0 and 1.");
    if (options->players.threads < 0 || options->players.threads > MAX_THREADS)
        return fail(error, DAYBREAK_BAD_INPUT, "The most threads is %d.", MAX_THREADS);
    return true;
}

// An interval narrows with the square root of the trials.
static uint64_t expected_trials(const DaybreakResult *result, uint64_t most) {
    if (result->precision == 0)
        return most;
    double done = (double)daybreak_result_trials(result);
    double too_wide = widest_outcome(&result->layout, result->cells) / result->precision;
    return smaller(most,
                   next_look((uint64_t)fmin(done * fmax(1, too_wide * too_wide), (double)most)));
}

static bool play_rounds(const DaybreakScenario *scenario, const DaybreakOptions *options,
                        DaybreakResult *result, int64_t *cells, int16_t *rows,
                        DaybreakError *error) {
    uint64_t most_rows = MAX_ROW_BYTES / sizeof *rows / row_length(&scenario->layout);
    uint64_t round =
        (uint64_t)scenario->game->batch_trials * (uint64_t)options->players.threads / 4 + 1;
    for (uint64_t done = 0; done < options->trials;) {
        uint64_t look = options->precision > 0 ? next_look(done) : UINT64_MAX;
        uint64_t count = smaller(smaller(look, options->trials) - done,
                                 rows ? smaller(round, most_rows) : round);
        double began = seconds_now();
        play_trials(scenario, options->players, options->first_trial + done, count, cells, rows);
        round = 1 + (uint64_t)((double)count *
                               fmin(16, ROUND_SECONDS / (seconds_now() - began + 1e-9)));
        if (rows && !options->row_sink(options->row_context, rows, count, error))
            return false;
        result_add(result, &scenario->layout, cells);
        done += count;
        if ((done == look || done == options->trials) && options->precision > 0 &&
            widest_outcome(&result->layout, result->cells) <= options->precision) {
            result->stopped_by = STOPPED_BY_PRECISION;
            break;
        }
        if (done < options->trials && options->progress &&
            !options->progress(options->progress_context, done,
                               expected_trials(result, options->trials))) {
            result->stopped_by = STOPPED_EARLY;
            break;
        }
    }
    return true;
}

DaybreakResult *daybreak_run(const DaybreakScenario *scenario, const DaybreakOptions *given,
                             DaybreakError *error) {
    DaybreakOptions options = given ? *given : default_options();
    if (!options.trials)
        options.trials = options.precision > 0
                             ? MAX_TRIALS - smaller(options.first_trial, MAX_TRIALS - 1)
                             : scenario->game->usual_trials;
    if (!check_options(&options, error))
        return NULL;
    if (!options.players.threads)
        options.players.threads = default_threads();

    DaybreakResult *result = result_new(scenario, options.players.seed, options.first_trial);
    result->precision = options.precision;
    result->isa = isa_names[options.players.isa];
    result->threads = options.players.threads;
    int64_t *cells = allocated(malloc(sizeof *cells * (size_t)scenario->layout.cell_count));
    int16_t *rows = options.row_sink ? allocated(malloc(MAX_ROW_BYTES)) : NULL;
    double began = seconds_now();
    bool played = play_rounds(scenario, &options, result, cells, rows, error);
    result->seconds = seconds_now() - began;
    free(cells);
    free(rows);
    if (played)
        return result;
    daybreak_result_free(result);
    return NULL;
}

DaybreakOptions *daybreak_options_new(void) {
    DaybreakOptions *options = allocated(malloc(sizeof *options));
    *options = default_options();
    return options;
}

void daybreak_options_set_trials(DaybreakOptions *options, uint64_t trials) {
    options->trials = trials;
}

void daybreak_options_set_first_trial(DaybreakOptions *options, uint64_t first_trial) {
    options->first_trial = first_trial;
}

void daybreak_options_set_seed(DaybreakOptions *options, uint64_t seed) {
    options->players.seed = seed;
}

void daybreak_options_set_precision(DaybreakOptions *options, double precision) {
    options->precision = precision;
}

void daybreak_options_set_threads(DaybreakOptions *options, int threads) {
    options->players.threads = threads;
}

bool daybreak_options_set_isa(DaybreakOptions *options, const char *name, DaybreakError *error) {
    const char *available[ISA_COUNT];
    int count = 0, found = find_name(name, isa_names, COUNT_OF(isa_names));
    if (found >= 0 && isa_available((Isa)found)) {
        options->players.isa = (Isa)found;
        return true;
    }
    for (int isa = 0; isa < COUNT_OF(isa_names); isa++)
        if (isa_available((Isa)isa))
            available[count++] = isa_names[isa];
    Arena arena = {0};
    fail(error, DAYBREAK_BAD_INPUT, "This machine has no instruction set '%s'. %s",
         printable(&arena, name, 80),
         suggest_name(&arena, found < 0 ? name : "", available, count));
    arena_free(&arena);
    return false;
}

void daybreak_options_set_progress(DaybreakOptions *options, DaybreakProgress *progress,
                                   void *context) {
    options->progress = progress;
    options->progress_context = context;
}

void daybreak_options_free(DaybreakOptions *options) {
    free(options);
}
