#include "engine/run.h"

#include "base/error.h"
#include "base/text.h"
#include "engine/answers.h"
#include "engine/rounds.h"
#include "engine/search.h"
#include "engine/threads.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { FIRST_LOOK = 1000, MAX_ROW_BYTES = 4 << 20, MAX_PICKED_ROUND = 1 << 28 };

uint64_t next_look(uint64_t trials) {
    uint64_t look = FIRST_LOOK;
    while (look <= trials)
        look += (look / 8 + 999) / 1000 * 1000;
    return look;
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

bool check_shard(Shard shard, uint64_t trials, DaybreakError *error) {
    return shard.count <= trials ||
           fail(error, DAYBREAK_BAD_INPUT,
                "%" PRIu64 " trials are too few for %" PRIu64 " shards. Use fewer shards.", trials,
                shard.count);
}

// An interval narrows with the square root of the trials.
static uint64_t expected_trials(const DaybreakResult *result, uint64_t most) {
    double done = (double)trials_played(result);
    if (result->precision == 0 || done == 0)
        return most;
    double too_wide = widest_outcome(&result->layout, result->cells) / result->precision;
    return smaller(most,
                   next_look((uint64_t)fmin(done * fmax(1, too_wide * too_wide), (double)most)));
}

static bool is_precise(const DaybreakResult *result, double precision) {
    return precision > 0 && daybreak_result_trials(result) &&
           widest_outcome(&result->layout, result->cells) <= precision;
}

// A partial run may be precise by luck between two looks. It goes on, as if never stopped.
bool run_is_done(const DaybreakResult *result, const DaybreakOptions *options) {
    uint64_t done = trials_played(result);
    return done &&
           ((options->trials && done >= options->trials) ||
            (result->stopped_by != STOPPED_EARLY && is_precise(result, options->precision)));
}

// A run with no end but its precision would never stop, if no trial can meet its conditions.
static bool is_hopeless(const DaybreakScenario *scenario, const DaybreakResult *result) {
    return !result->planned_trials && !daybreak_result_trials(result) &&
           result->left_out >= scenario->game->usual_trials;
}

static bool play_rounds(const DaybreakScenario *scenario, const DaybreakOptions *options,
                        DaybreakResult *result, int64_t *cells, int16_t *rows,
                        DaybreakError *error) {
    uint64_t longest = rows ? MAX_ROW_BYTES / sizeof *rows / row_length(&scenario->layout)
                       : has_conditions(&options->where) ? MAX_PICKED_ROUND
                                                         : UINT64_MAX;
    Rounds rounds = rounds_begin(options, scenario->batch_trials);
    double began = seconds_now() - result->seconds;
    for (uint64_t done = trials_played(result);;) {
        uint64_t look = options->precision > 0 ? next_look(done) : UINT64_MAX;
        uint64_t count =
            smaller(smaller(look, options->trials) - done, smaller(rounds.size, longest));
        Range own = team_share(options->team, count);
        round_begin(&rounds);
        own.first += result->first_trial + done;
        if (has_conditions(&options->where))
            play_trials_where(scenario, options->players, own, &options->where, cells, rows);
        else
            play_trials(scenario, options->players, own.first, own.count, cells, rows);
        if (rows && !options->row_sink(options->row_context, rows, count, error))
            return false;
        done += count;
        if (done < options->trials)
            round_report(&rounds, done, expected_trials(result, options->trials));
        if (!round_end(&rounds, count, own.count, cells, (size_t)scenario->layout.cell_count,
                       error))
            return false;
        result_add(result, &scenario->layout, cells);
        result->left_out = done - daybreak_result_trials(result);
        result->seconds = seconds_now() - began;
        if ((done == look || done == options->trials) && is_precise(result, options->precision))
            result->stopped_by = STOPPED_BY_PRECISION;
        else if (done == options->trials || (done == look && is_hopeless(scenario, result)))
            result->stopped_by = STOPPED_BY_COUNT;
        else
            result->stopped_by = STOPPED_EARLY;
        if (result->stopped_by != STOPPED_EARLY || rounds.must_stop)
            return true;
        if (options->checkpoint && !options->checkpoint(options->checkpoint_context, error))
            return false;
    }
}

bool run_on(DaybreakResult *result, const DaybreakScenario *scenario, DaybreakOptions options,
            DaybreakError *error) {
    if (!options.trials && options.precision == 0)
        options.trials = scenario->game->usual_trials;
    uint64_t planned = options.trials;
    options.first_trial = result->first_trial;
    if (!options.trials)
        options.trials = MAX_TRIALS - smaller(options.first_trial, MAX_TRIALS - 1);
    if (!check_options(&options, error))
        return false;
    if (run_is_done(result, &options))
        return true;
    if (!options.players.threads)
        options.players.threads = default_threads();
    Note note = {options.trials, .threads = options.players.threads};
    if (!team_meet(options.team, &note, error))
        return false;

    result->planned_trials = planned;
    result->precision = options.precision;
    result->isa = isa_names[options.players.isa];
    result->threads = note.threads;
    result->ranks = options.team ? options.team->size : 1;
    int64_t *cells = allocated(malloc(sizeof *cells * (size_t)scenario->layout.cell_count));
    RELEASE_AT_END(free, cells);
    int16_t *rows = options.row_sink ? allocated(malloc(MAX_ROW_BYTES)) : NULL;
    RELEASE_AT_END(free, rows);
    return play_rounds(scenario, &options, result, cells, rows, error);
}

DaybreakResult *daybreak_resume(const DaybreakScenario *scenario, const DaybreakResult *earlier,
                                const DaybreakOptions *given, DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    DaybreakOptions options = given ? *given : default_options();
    DaybreakResult *result = result_new(scenario, options.players.seed, options.first_trial);
    RELEASE_IF_OUT_OF_MEMORY(release_result, result);
    DaybreakError own = {0}; // the caller's may be NULL, or hold an older failure
    if ((earlier && !result_take_up(result, earlier, "The earlier result", &own)) ||
        !run_on(result, scenario, options, &own)) {
        fail(error, own.status, "%s", own.message);
        daybreak_result_free(result);
        result = NULL;
    }
    daybreak_error_clear(&own);
    return result;
}

DaybreakResult *daybreak_run(const DaybreakScenario *scenario, const DaybreakOptions *options,
                             DaybreakError *error) {
    return daybreak_resume(scenario, NULL, options, error);
}
