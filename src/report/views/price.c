#include "report/estimates.h"
#include "report/study_view.h"

#include <math.h>

enum { BINS = 10 };

// How the first band fared in some of the match-ups that were kept out of the fit.
typedef struct {
    int count, within_ten, bins[BINS];
    double mean;
    double miss; // root mean square from 50%, less what the dice alone add to that
} Evenness;

static Evenness evenness_of(const Study *study, bool of_even) {
    const Array *even = find_array(study, "/held_out", "even"),
                *wins = find_array(study, "/held_out", "wins");
    const Array *decided = find_array(study, "/held_out", "decided");
    Evenness sum = {0};
    for (int i = 0; i < even->size; i++) {
        double played = number_in(decided, i), share = number_in(wins, i) / played;
        if ((number_in(even, i) == 1) != of_even || !(played > 1 && share >= 0 && share <= 1))
            continue;
        sum.count++;
        sum.within_ten += share >= 0.4 && share <= 0.6;
        sum.bins[(int)fmin(BINS - 1, share * BINS)]++;
        sum.mean += share;
        sum.miss += (share - 0.5) * (share - 0.5) - share * (1 - share) / (played - 1);
    }
    sum.mean /= sum.count;
    sum.miss = sum.count ? sqrt(fmax(0, sum.miss / sum.count)) : NAN;
    return sum;
}

static void add_price_list(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Estimates prices = estimates_in(study, "/prices", "cost");
    Section *section = add_section(page, "Price list", "<><", FOR_ALL);
    begin_chart(section, "ranges", "number", "item");
    add_chart_series(section, "points");
    grid_row(&section->table, "item", "points", "95% interval");
    for (int item = 1; item < prices.measures->size; item++) {
        Interval cost = estimate_at(&prices, 0, item);
        const char *name = axis_label(arena, prices.measures, item);
        grid_row(&section->table, name, format_number(arena, cost.value, 1),
                 format_mean_range(arena, cost));
        add_chart_label(section, name);
        add_chart_point(section, 0, cost);
    }
    Interval handicap = estimate_at(&prices, 0, 0);
    section->note = arena_format(
        arena,
        "A figure costs its own line, plus a line for each way in which it differs from that. "
        "Add %s points (%s) to %s for all that is not priced, such as its place at the table. "
        "A lead of %.1f points wins 3 times in 4.",
        format_number(arena, handicap.value, 1), format_mean_range(arena, handicap),
        fact_text(study, "first_band"), log(3) * fact_number(study, "points_per_logit"));
}

static void add_held_out(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Section *section = add_section(page, "How even the bands are, in match-ups kept out of the fit",
                                   "<>", FOR_ALL);
    begin_chart(section, "bars", "share",
                arena_format(arena, "how often %s wins", fact_text(study, "first_band")));
    for (int bin = 0; bin < BINS; bin++)
        add_chart_label(section,
                        arena_format(arena, "%d-%d%%", 100 * bin / BINS, 100 * (bin + 1) / BINS));
    grid_row(&section->table, "bands", "match-ups", "mean wins", "40% to 60%", "typical miss");
    for (int row = 0; row < 2; row++) {
        Evenness some = evenness_of(study, row == 0);
        const char *name = row ? "any points" : "equal points";
        add_chart_series(section, name);
        for (int bin = 0; bin < BINS; bin++)
            add_chart_point(section, row, share_interval(some.bins[bin], some.count));
        if (some.count)
            grid_row(&section->table, name, format_count(arena, some.count),
                     arena_format(arena, "%.0f%%", 100 * some.mean),
                     arena_format(arena, "%.0f%%", 100.0 * some.within_ten / some.count),
                     arena_format(arena, "%.1f", 100 * some.miss));
    }
    section->note = "The miss is the root mean square distance from 50%, in percentage points, "
                    "with the luck of the dice taken out.";
}

static void price_page(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    page->provenance = arena_format(
        arena, "Fitted to %s of %s",
        format_counted(arena, fact_number(study, "match_ups"), "random match-up", NULL),
        say_trials_of(arena, study, fact_number(study, "trials")));
    page->answer = fact_text(study, "no_prices");
    if (*page->answer)
        return;
    Evenness even = evenness_of(study, true), any = evenness_of(study, false);
    page->answer = arena_format(
        arena, "At these prices an average figure costs %g points. %s",
        fact_number(study, "points"),
        even.count ? arena_format(arena,
                                  "Bands of equal points typically win %.0f%% to %.0f%% of the "
                                  "time, against %.0f%% to %.0f%% for bands picked without prices.",
                                  50 - 100 * even.miss, 50 + 100 * even.miss, 50 - 100 * any.miss,
                                  50 + 100 * any.miss)
                   : "No match-up like this scenario has equal points, so the prices are untested. "
                     "Start from a more even one.");
    add_price_list(page, study);
    add_held_out(page, study);
}

static void price_warn(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    double all = fact_number(study, "match_ups") * fact_number(study, "trials");
    double drawn = fact_number(study, "drawn_trials") / all,
           unresolved = fact_number(study, "unresolved_trials") / all;
    if (unresolved > 0 && unresolved <= 1 && all < 1e15)
        warn_of_unresolved(page, study, share_interval(llround(unresolved * all), llround(all)),
                           ", and are left out of the fit");
    if (drawn >= 0.05)
        add_text(arena, &page->warnings,
                 arena_format(arena, "%.0f%% of the %s are draws, which are left out of the fit.",
                              100 * drawn, fact_text(study, "trial_noun")));
    if (*fact_text(study, "fixed_band"))
        add_text(arena, &page->warnings,
                 arena_format(arena,
                              "The figures of %s cannot be listed here, so that side is the "
                              "same in every match-up.",
                              fact_text(study, "fixed_band")));
}

static json_t *evenness_json(Evenness some) {
    return json_pack("{si so si so}", "match_ups", some.count, "mean", number_json(some.mean),
                     "within_ten_points", some.within_ten, "miss", number_json(some.miss));
}

static void price_json(json_t *json, const Study *study) {
    Estimates prices = estimates_in(study, "/prices", "cost");
    copy_facts(json, study,
               (const char *[]){"match_ups", "points", "points_per_logit", "drawn_trials",
                                "unresolved_trials", "no_prices", "fixed_band", NULL});
    json_object_set_new(json, "prices", estimates_json(&prices, 0));
    json_object_set_new(json, "held_out",
                        json_pack("{so so}", "equal_points",
                                  evenness_json(evenness_of(study, true)), "any_points",
                                  evenness_json(evenness_of(study, false))));
}

const StudyView price_view = {&price_study, price_page, price_warn, price_json,
                              .csv_groups = {"/prices"}};
