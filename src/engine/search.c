#include "engine/search.h"

#include <stdlib.h>

enum { BATCHES_A_ROUND = 4 }; // for each thread

void scan_trials(const DaybreakScenario *scenario, Players players, Range trials,
                 uint64_t first_round, RowVisitor *visit, void *context) {
    size_t length = row_length(&scenario->layout);
    uint64_t most =
        smaller(trials.count, BATCHES_A_ROUND * (uint64_t)scenario->batch_trials *
                                  (uint64_t)(players.threads > 1 ? players.threads : 1));
    int64_t *cells = allocated(malloc(sizeof *cells * (size_t)scenario->layout.cell_count));
    RELEASE_AT_END(free, cells);
    int16_t *rows = allocated(malloc(sizeof *rows * length * (most + 1)));
    RELEASE_AT_END(free, rows);
    for (uint64_t trial = trials.first, round = first_round; trial < range_end(trials);
         round *= 2) {
        round = smaller(smaller(round, most), range_end(trials) - trial);
        play_for_measures(scenario, players, trial, round, cells, rows);
        for (uint64_t i = 0; i < round; i++)
            if (!visit(context, trial++, rows + i * length))
                return;
    }
}

typedef struct {
    const Conditions *conditions;
    uint64_t *found;
    int count, most;
} Finding;

static bool note_find(void *context, uint64_t trial, const int16_t *row) {
    Finding *finding = context;
    if (meets_conditions(row, finding->conditions))
        finding->found[finding->count++] = trial;
    return finding->count < finding->most;
}

int find_trials(const DaybreakScenario *scenario, Players players, Range trials,
                const Conditions *conditions, uint64_t *found, int most) {
    Finding finding = {conditions, .most = most};
    finding.found = found;
    scan_trials(scenario, players, trials, 2 * (uint64_t)most, note_find, &finding);
    return finding.count;
}

typedef struct {
    const Conditions *conditions;
    uint64_t first_trial;
    size_t row_length;
    uint32_t *picks, count;
    int16_t *rows;
} Picking;

static bool note_pick(void *context, uint64_t trial, const int16_t *row) {
    Picking *picking = context;
    uint32_t place = (uint32_t)(trial - picking->first_trial);
    picking->picks[picking->count] = place;
    picking->count += meets_conditions(row, picking->conditions);
    for (size_t i = 0; picking->rows && i < picking->row_length; i++)
        picking->rows[place * picking->row_length + i] = row[i];
    return true;
}

// Whether a trial counts is known only at its end, so those that do are played a second time.
void play_trials_where(const DaybreakScenario *scenario, Players players, Range trials,
                       const Conditions *conditions, int64_t *cells, int16_t *rows) {
    uint32_t *picks = allocated(malloc(sizeof *picks * (trials.count + 1)));
    RELEASE_AT_END(free, picks);
    Picking picking = {conditions, trials.first, row_length(&scenario->layout), picks};
    picking.rows = rows;
    scan_trials(scenario, players, trials, trials.count, note_pick, &picking);
    play_picks(scenario, players, trials.first, picks, picking.count, cells);
}
