#include "engine/answers.h"

#include "engine/digest.h"
#include "engine/result.h"

#include <math.h>

Interval outcome_share(const Layout *layout, const int64_t *cells, int outcome) {
    return share_interval(CELL(cells, layout->outcome_counts, outcome),
                          count_trials(layout, cells));
}

Interval metric_mean(const Layout *layout, const int64_t *cells, int metric) {
    return mean_interval(CELL(cells, layout->metric_sums, metric),
                         CELL(cells, layout->metric_squares, metric), count_trials(layout, cells),
                         layout->metrics[metric].least, layout->metrics[metric].most);
}

Interval score_from(const Layout *layout, const int64_t *counts) {
    int64_t by_score[SCORES_A_WIN + 1] = {0};
    for (int i = 0; i < layout->outcome_count; i++)
        if (layout->outcomes[i].score != NOT_ENDED)
            by_score[layout->outcomes[i].score] += counts[i];
    int64_t wins = by_score[SCORES_A_WIN], draws = by_score[SCORES_HALF];
    return score_interval(wins, draws, wins + draws + by_score[SCORES_NOTHING]);
}

Interval score_interval(int64_t wins, int64_t draws, int64_t ended) {
    return draws ? scaled(mean_interval(2 * wins + draws, 4 * wins + draws, ended, 0, 2), 0.5)
                 : share_interval(wins, ended);
}

double widest_outcome(const Layout *layout, const int64_t *cells) {
    double widest = 0;
    for (int i = 0; i < layout->outcome_count; i++)
        widest = fmax(widest, half_width(outcome_share(layout, cells, i)));
    return widest;
}

bool daybreak_result_is_partial(const DaybreakResult *result) {
    return result->stopped_by == STOPPED_EARLY;
}

uint64_t daybreak_result_trials(const DaybreakResult *result) {
    return (uint64_t)count_trials(&result->layout, result->cells);
}

uint64_t daybreak_result_digest(const DaybreakResult *result) {
    return digest_of(&result->layout, result->cells);
}

int daybreak_result_outcome_count(const DaybreakResult *result) {
    return result->layout.outcome_count;
}

int daybreak_result_metric_count(const DaybreakResult *result) {
    return result->layout.metric_count;
}

DaybreakEstimate daybreak_result_outcome(const DaybreakResult *result, int index) {
    const Layout *layout = &result->layout;
    if (index < 0 || index >= layout->outcome_count)
        return (DaybreakEstimate){0};
    Interval share = outcome_share(layout, result->cells, index);
    return (DaybreakEstimate){layout->outcomes[index].name, share.value, share.low, share.high,
                              CELL(result->cells, layout->outcome_counts, index)};
}

DaybreakEstimate daybreak_result_metric(const DaybreakResult *result, int index) {
    const Layout *layout = &result->layout;
    if (index < 0 || index >= layout->metric_count)
        return (DaybreakEstimate){0};
    Interval mean = metric_mean(layout, result->cells, index);
    return (DaybreakEstimate){layout->metrics[index].name, mean.value, mean.low, mean.high,
                              CELL(result->cells, layout->metric_sums, index)};
}

const int64_t *daybreak_result_table(const DaybreakResult *result, const char *path, size_t *size) {
    const Table *table = find_table(&result->layout, path);
    *size = table ? (size_t)table->size : 0;
    return table ? result->cells + table->offset : NULL;
}
