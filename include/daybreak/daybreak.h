// Daybreak's C interface: load a scenario, change it, run it, then read or save the result.
// Studies and all else are in the headers beside this one, to which what follows applies too.
//
// Nothing here prints or exits. A call that fails returns NULL or false and fills in the
// DaybreakError that it was given. Scenarios and results do not change once made, so threads may
// share them. daybreak_result_save and daybreak_result_open use HDF5, and take turns. They turn off
// its printing of errors, and leave it off.
//
// Running out of memory is such a failure, and calls that take no DaybreakError then return NULL.
// Two things are out of this library's hands. OpenMP's runtime ends the process if it cannot start
// a thread or allocate. HDF5 may crash if a small allocation of its own fails, or on a file whose
// inner structure is corrupt.
#ifndef DAYBREAK_H
#define DAYBREAK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

const char *daybreak_version(void);

// The values are the command line's exit statuses.
typedef enum { DAYBREAK_OK = 0, DAYBREAK_FAILED = 1, DAYBREAK_BAD_INPUT = 2 } DaybreakStatus;

// Start with {0}. The message has one line for each mistake.
typedef struct {
    DaybreakStatus status;
    char *message;
} DaybreakError;

void daybreak_error_clear(DaybreakError *error);

// Scenarios

typedef struct DaybreakScenario DaybreakScenario;

// Loads a file, or a stock scenario by name. `changes` is NULL, or a NULL-terminated list of
// "PATH=VALUE" texts to apply first.
DaybreakScenario *daybreak_scenario_load(const char *path_or_name, const char *const *changes,
                                         DaybreakError *error);
// The same from YAML text. Messages call it `name`.
DaybreakScenario *daybreak_scenario_parse(const char *yaml, const char *name,
                                          const char *const *changes, DaybreakError *error);
// A new scenario: this one with the changes applied.
DaybreakScenario *daybreak_scenario_set(const DaybreakScenario *scenario,
                                        const char *const *changes, DaybreakError *error);
// The scenario as YAML with every default filled in. The caller frees it.
char *daybreak_scenario_yaml(const DaybreakScenario *scenario);
// What is legal but probably not meant, a line each. Empty when there is nothing to say.
const char *daybreak_scenario_warnings(const DaybreakScenario *scenario);
void daybreak_scenario_free(DaybreakScenario *scenario);

// Runs

typedef struct DaybreakResult DaybreakResult;
typedef struct DaybreakOptions DaybreakOptions;

// Called a few times a second. `expected` is the best guess of the final count. Returning false
// stops the run, which gives the result so far.
typedef bool DaybreakProgress(void *context, uint64_t done, uint64_t expected);

// Options start at their defaults: the game's usual trial count, seed 1, every core, and the
// fastest instruction set. Passing NULL for options means the same.
DaybreakOptions *daybreak_options_new(void);
void daybreak_options_set_trials(DaybreakOptions *options, uint64_t trials);
void daybreak_options_set_first_trial(DaybreakOptions *options, uint64_t first_trial);
void daybreak_options_set_seed(DaybreakOptions *options, uint64_t seed);
// Stop once every outcome's 95% half-width is at most this. A trial count is then a ceiling.
void daybreak_options_set_precision(DaybreakOptions *options, double precision);
void daybreak_options_set_threads(DaybreakOptions *options, int threads);
bool daybreak_options_set_isa(DaybreakOptions *options, const char *name, DaybreakError *error);
void daybreak_options_set_progress(DaybreakOptions *options, DaybreakProgress *progress,
                                   void *context);
void daybreak_options_free(DaybreakOptions *options);

DaybreakResult *daybreak_run(const DaybreakScenario *scenario, const DaybreakOptions *options,
                             DaybreakError *error);
// A new result that goes on from an earlier one of the same scenario, seed and first trial. It is
// what daybreak_run would give with these options, or a copy if `earlier` already has that much.
DaybreakResult *daybreak_resume(const DaybreakScenario *scenario, const DaybreakResult *earlier,
                                const DaybreakOptions *options, DaybreakError *error);

// Tells one trial roll by roll. The caller frees the text.
char *daybreak_replay(const DaybreakScenario *scenario, uint64_t seed, uint64_t trial);

// Results

// An outcome's share of the trials, or a metric's mean, with its 95% interval.
typedef struct {
    const char *name; // lives as long as the result
    double value, low, high;
    int64_t total; // the outcome's count, or the metric's sum
} DaybreakEstimate;

uint64_t daybreak_result_trials(const DaybreakResult *result);
// Whether the run was stopped before it reached its count or precision.
bool daybreak_result_is_partial(const DaybreakResult *result);
// A hash of the tallies alone: equal for equal scenarios, seeds and trials on any machine.
uint64_t daybreak_result_digest(const DaybreakResult *result);
int daybreak_result_outcome_count(const DaybreakResult *result);
int daybreak_result_metric_count(const DaybreakResult *result);
// An index out of range gives an estimate whose name is NULL.
DaybreakEstimate daybreak_result_outcome(const DaybreakResult *result, int index);
DaybreakEstimate daybreak_result_metric(const DaybreakResult *result, int index);
// The counts that a result file holds at `path`, in row-major order, or NULL if it has none.
const int64_t *daybreak_result_table(const DaybreakResult *result, const char *path, size_t *size);

bool daybreak_result_save(const DaybreakResult *result, const char *path, bool replace,
                          DaybreakError *error);
DaybreakResult *daybreak_result_open(const char *path, DaybreakError *error);
void daybreak_result_free(DaybreakResult *result);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
