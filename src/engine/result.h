// The counts of a run, and where they came from. A result owns all that it points to.
#pragma once

#include "games/scenario.h"
#include "stats/interval.h"

typedef enum { STOPPED_BY_COUNT, STOPPED_BY_PRECISION, STOPPED_EARLY, STOP_REASONS } StopReason;
extern const char *const stop_reason_names[STOP_REASONS];

struct DaybreakResult {
    Arena arena;
    const char *program_version, *game, *scenario_name;
    const char *scenario; // YAML, with every default
    int revision;
    uint64_t seed, first_trial;
    StopReason stopped_by;
    double precision; // that was asked for, or 0
    Layout layout;    // the kept tables only
    int64_t *cells;

    // How it was played, which makes no difference to the counts.
    const char *isa;
    int threads;
    double seconds;
};

// With no trials yet.
DaybreakResult *result_new(const DaybreakScenario *scenario, uint64_t seed, uint64_t first_trial);
// Adds folded cells that are laid out as `layout`, which has the same kept tables.
void result_add(DaybreakResult *result, const Layout *layout, const int64_t *cells);

// These take folded cells.
Interval outcome_share(const Layout *layout, const int64_t *cells, int outcome);
Interval metric_mean(const Layout *layout, const int64_t *cells, int metric);
// The largest half-width of any outcome.
double widest_outcome(const Layout *layout, const int64_t *cells);
uint64_t digest_of(const Layout *layout, const int64_t *cells);
