#include "report/effect_counts.h"

#include "report/estimates.h"

enum { MAIN_ROWS = 40, MOST_NAMED = 10 };

typedef struct {
    const char *name; // NULL past the last
    int64_t times, trials;
    Interval share; // of the trials
} EffectCount;

// A layout from a file may have anything under those names.
static EffectCount count_at(const DaybreakResult *result, int row) {
    const Table *times = find_table(&result->layout, "/effects/times"),
                *trials = find_table(&result->layout, "/effects/trials");
    if (!times || !trials || !times->axes[0].labels || row >= times->axes[0].size ||
        row >= trials->size)
        return (EffectCount){0};
    EffectCount count = {times->axes[0].labels[row], result->cells[times->offset + row],
                         result->cells[trials->offset + row]};
    count.share = share_interval(count.trials, (int64_t)daybreak_result_trials(result));
    return count;
}

void add_effect_section(Page *page, const DaybreakResult *result) {
    Arena *arena = &page->arena;
    const Layout *layout = &result->layout;
    Section *section = NULL;
    EffectCount count;
    for (int row = 0; (count = count_at(result, row)).name; row++) {
        if (row == MAIN_ROWS)
            section->note = "--all shows the rest.";
        if (row == 0 || row == MAIN_ROWS) {
            section =
                add_section(page, row ? "Your other rules" : "How often your rules came into play",
                            "<><>", row ? FOR_DETAIL : FOR_ALL);
            grid_row(&section->table, "attribute or house rule", layout->trial_noun, "95% interval",
                     arena_format(arena, "times a %s", one_trial_of(arena, layout)));
        }
        double mean = (double)count.times / (double)daybreak_result_trials(result);
        grid_row(&section->table, count.name,
                 count.times ? format_share(arena, count.share) : "never",
                 format_share_range(arena, count.share),
                 format_number(arena, mean, decimals_for(mean) + (mean > 0)));
    }
}

void warn_of_idle_effects(Page *page, const DaybreakResult *result) {
    Arena *arena = &page->arena;
    Texts names = {0};
    int idle = 0;
    EffectCount count;
    for (int row = 0; (count = count_at(result, row)).name; row++)
        if (!count.times && ++idle <= MOST_NAMED)
            add_text(arena, &names, count.name);
    if (idle)
        add_text(
            arena, &page->warnings,
            arena_format(arena, "%s%s never came into play. Check who has %s, and %s conditions.",
                         join_texts(arena, names, ", "),
                         idle > MOST_NAMED ? arena_format(arena, " and %d more", idle - MOST_NAMED)
                                           : "",
                         idle == 1 ? "it" : "them", idle == 1 ? "its" : "their"));
}

json_t *effects_json(const DaybreakResult *result) {
    json_t *json = json_object();
    EffectCount count;
    for (int row = 0; (count = count_at(result, row)).name; row++)
        json_object_set_new(
            json, count.name,
            json_pack("{sI sI so so so}", "times", (json_int_t)count.times, "trials",
                      (json_int_t)count.trials, "p", number_json(count.share.value), "low",
                      number_json(count.share.low), "high", number_json(count.share.high)));
    return json;
}
