// The counts of a run, and where they came from. A result owns all that it points to.
#pragma once

#include "engine/range.h"
#include "engine/setup.h"

typedef enum { STOPPED_BY_COUNT, STOPPED_BY_PRECISION, STOPPED_EARLY, STOP_REASONS } StopReason;
extern const char *const stop_reason_names[STOP_REASONS];

struct DaybreakResult {
    Arena arena;
    const char *program_version, *game, *scenario_name;
    const char *scenario; // YAML, with every default
    Setup setup;
    int revision;
    uint64_t seed, first_trial;
    StopReason stopped_by;
    double precision;        // that was asked for, or 0
    uint64_t planned_trials; // that were asked for, or 0 for as many as the precision takes
    Shard shard;
    Range whole;              // what the shards share
    const char *where;        // the conditions that a trial must meet to be counted, or ""
    uint64_t left_out;        // the trials that were played and did not meet them
    const char *command_stem; // what repeats it, but for the choice of trials; or ""
    bool has_rows;            // its file has /trials
    Layout layout;            // the kept tables only
    int64_t *cells;

    // How it was played, which makes no difference to the counts.
    const char *isa;
    int threads, ranks; // the threads of all ranks together
    double seconds;
};

// With no trials yet.
DaybreakResult *result_new(const DaybreakScenario *scenario, uint64_t seed, uint64_t first_trial);
// daybreak_result_free, for RELEASE_IF_OUT_OF_MEMORY.
void release_result(void *result);
// Whether they were counted or not. Only these have numbers, and rows.
uint64_t trials_played(const DaybreakResult *result);
// Adds folded cells that are laid out as `layout`, which has the same kept tables.
void result_add(DaybreakResult *result, const Layout *layout, const int64_t *cells);
// What keeps two results' counts from being added, to follow "has", or NULL if nothing does.
const char *result_difference(Arena *arena, const DaybreakResult *result,
                              const DaybreakResult *wanted);
// Starts a new result from an earlier one, which must be of the same run. Messages call that
// `name`.
bool result_take_up(DaybreakResult *result, const DaybreakResult *earlier, const char *name,
                    DaybreakError *error);
