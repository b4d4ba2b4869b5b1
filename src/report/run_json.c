#include "report/run_json.h"

#include "engine/answers.h"
#include "report/effect_counts.h"
#include "report/estimates.h"
#include "report/run_page.h"

#include <inttypes.h>
#include <stdio.h>

static json_t *outcomes_json(const Layout *layout, const int64_t *cells) {
    json_t *json = json_object();
    for (int i = 0; i < layout->outcome_count; i++) {
        Interval share = outcome_share(layout, cells, i);
        json_object_set_new(
            json, layout->outcomes[i].name,
            json_pack("{sI so sf sf}", "count", (json_int_t)CELL(cells, layout->outcome_counts, i),
                      "p", number_json(share.value), "low", share.low, "high", share.high));
    }
    return json;
}

static json_t *metrics_json(const Layout *layout, const int64_t *cells) {
    json_t *json = json_object();
    for (int i = 0; i < layout->metric_count; i++) {
        json_object_set_new(json, layout->metrics[i].name,
                            mean_json(metric_mean(layout, cells, i)));
    }
    return json;
}

static json_t *where_json(Arena *arena, const DaybreakResult *result) {
    json_t *conditions = json_array();
    Texts lines = lines_of(arena, result->where);
    for (int i = 0; i < lines.count; i++)
        json_array_append_new(conditions, json_string(lines.at[i]));
    int64_t played = (int64_t)trials_played(result);
    return json_pack("{so sI so}", "conditions", conditions, "played", (json_int_t)played, "share",
                     mean_json(share_interval((int64_t)daybreak_result_trials(result), played)));
}

json_t *run_json(const DaybreakResult *result) {
    char digest[17];
    snprintf(digest, sizeof digest, "%016" PRIx64, daybreak_result_digest(result));
    Page page = {0};
    RELEASE_AT_END(release_page, &page);
    run_caveats(&page, result);
    json_t *json =
        json_pack("{ss sI sI sI ss ss so so}", "game", result->game, "trials",
                  (json_int_t)daybreak_result_trials(result), "seed", (json_int_t)result->seed,
                  "first_trial", (json_int_t)result->first_trial, "digest", digest, "stopped_by",
                  stop_reason_names[result->stopped_by], "outcomes",
                  outcomes_json(&result->layout, result->cells), "metrics",
                  metrics_json(&result->layout, result->cells));
    const int64_t *counts = result->cells + result->layout.outcome_counts->offset;
    json_object_set_new(json, "score", mean_json(score_from(&result->layout, counts)));
    json_object_set_new(json, "effects", effects_json(result));
    if (*result->where)
        json_object_set_new(json, "where", where_json(&page.arena, result));
    set_seed(json, result->seed);
    set_caveats(json, &page);
    return json;
}
