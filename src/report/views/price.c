#include "report/study_view.h"
#include "report/views/offers.h"

#include <math.h>
#include <string.h>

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
        double drawn = fmax(0, number_in(find_array(study, "/held_out", "draws"), i));
        double played = number_in(decided, i) + drawn,
               share = (number_in(wins, i) + drawn / 2) / played;
        if ((number_in(even, i) == 1) != of_even || !(played > 1 && share >= 0 && share <= 1))
            continue;
        sum.count++;
        sum.within_ten += share >= 0.4 && share <= 0.6;
        sum.bins[(int)fmin(BINS - 1, share * BINS)]++;
        sum.mean += share;
        sum.miss += (share - 0.5) * (share - 0.5) -
                    (share * (1 - share) - drawn / played / 4) / (played - 1);
    }
    sum.mean /= sum.count;
    sum.miss = sum.count ? sqrt(fmax(0, sum.miss / sum.count)) : NAN;
    return sum;
}

static int place_among(Arena *arena, Texts *texts, const char *text) {
    for (int i = 0; i < texts->count; i++)
        if (!strcmp(texts->at[i], text))
            return i;
    add_text(arena, texts, text);
    return texts->count - 1;
}

// Rows and columns come in the order in which the cells first name them.
static void add_printed_table(Page *page, const Study *study, const char *title) {
    Arena *arena = &page->arena;
    const Array *tables = find_array(study, "/printed", "table"),
                *points = find_array(study, "/printed", "points");
    const Array *parts[] = {find_array(study, "/printed", "row"),
                            find_array(study, "/printed", "column")};
    Texts rows = {0}, columns = {0};
    const char *(*cells)[MAX_GRID_COLUMNS] =
        arena_alloc(arena, sizeof *cells * (size_t)tables->size);
    bool has_costs = false;
    for (int i = 0; i < tables->size; i++) {
        if (strcmp(text_in(tables, i), title) != 0)
            continue;
        int row = place_among(arena, &rows, text_in(parts[0], i)),
            column = place_among(arena, &columns, text_in(parts[1], i));
        has_costs |= number_in(points, i) != 0;
        if (column < MAX_GRID_COLUMNS)
            cells[row][column] = arena_format(arena, "%.6g", number_in(points, i));
    }
    Section *section = has_costs ? add_section(page, title, "<>", FOR_ALL) : NULL;
    for (int row = -1; section && row < rows.count; row++) {
        grid_cells(&section->table, row < 0 ? "" : rows.at[row]);
        for (int column = 0; column < columns.count && column + 1 < MAX_GRID_COLUMNS; column++)
            grid_cells(&section->table, row < 0              ? columns.at[column]
                                        : cells[row][column] ? cells[row][column]
                                                             : "-");
        grid_end_row(&section->table);
    }
}

static const char *say_terms(Arena *arena, const Study *study) {
    Estimates prices = estimates_in(study, "/prices", "cost");
    double handicap = estimate_at(&prices, 0, 0).value,
           lead = fact_number(study, "points_per_logit");
    Texts terms = {0};
    if (*fact_text(study, "limits"))
        add_text(arena, &terms,
                 arena_format(
                     arena,
                     "The list is made for %g points of %s against %g of %s. Its limits are: %s.",
                     fact_number(study, "first_budget"), fact_text(study, "first_band"),
                     fact_number(study, "second_budget"), fact_text(study, "second_band"),
                     fact_text(study, "limits")));
    if (handicap != 0)
        add_text(arena, &terms,
                 arena_format(arena,
                              "Add a handicap of %.4g to the cost of %s, for all that is not for "
                              "sale, such as its "
                              "class or its place at the table.",
                              handicap, fact_text(study, "first_band")));
    if (lead > 0)
        add_text(
            arena, &terms,
            arena_format(arena, "A band that costs %.0f more scores about 75%%.", log(3) * lead));
    return join_texts(arena, terms, " ");
}

// A file of the first release has only the lines.
static void add_price_list(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    const Array *tables = find_array(study, "/printed", "table"),
                *worths = find_array(study, "/prices", "worth");
    Texts titles = {0};
    for (int i = 0; i < tables->size; i++)
        place_among(arena, &titles, text_in(tables, i));
    for (int i = 0; i < titles.count; i++)
        add_printed_table(page, study, titles.at[i]);
    if (page->last)
        page->last->note = say_terms(arena, study);
    Estimates prices = estimates_in(study, "/prices", "cost");
    bool is_only = !page->last;
    Section *section =
        add_section(page, "The list, line by line", "<>><", is_only ? FOR_ALL : FOR_DETAIL);
    section->folds_table = !is_only;
    begin_chart(section, "ranges", "number", "item");
    name_chart_values(section, "cost, in points");
    add_chart_series(section, "cost");
    grid_row(&section->table, "item", "cost", "worth", "95% interval");
    for (int item = 1; item < prices.measures->size; item++) {
        Interval cost = estimate_at(&prices, 0, item);
        double worth = number_in(worths, item);
        const char *name = axis_label(arena, prices.measures, item);
        grid_row(&section->table, name,
                 format_number(arena, cost.value, cost.value != round(cost.value)),
                 isnan(worth) ? "-" : format_number(arena, worth, 1),
                 cost.low < cost.high ? format_mean_range(arena, cost) : "");
        add_chart_label(section, name);
        add_chart_point(section, 0, cost);
    }
    section->note = arena_format(arena,
                                 "A band costs the sum of the lines that it and its figures have. "
                                 "Worth is what the fit gives "
                                 "before a list's rules and rounding. %s",
                                 is_only ? say_terms(arena, study) : "");
}

static void add_held_out(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Section *section = add_section(page, "How even the bands are, in match-ups kept out of the fit",
                                   "<>", FOR_ALL);
    begin_chart(section, "bars", "share",
                arena_format(arena, "the score of %s", fact_text(study, "first_band")));
    for (int bin = 0; bin < BINS; bin++)
        add_chart_label(section,
                        arena_format(arena, "%d-%d%%", 100 * bin / BINS, 100 * (bin + 1) / BINS));
    grid_row(&section->table, "bands", "match-ups", "mean score", "40% to 60%", "typical miss");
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

static const char *say_tests(Arena *arena, const Study *study) {
    Evenness even = evenness_of(study, true), any = evenness_of(study, false);
    Estimates scores = estimates_in(study, "/offers", "mean");
    if (!even.count)
        return "No match-up like this scenario has equal points, so the prices are untested. "
               "Start from a more even one.";
    return arena_format(
        arena,
        "Of fresh match-ups at equal points, %.0f%% score 40%% to 60%%, against %.0f%% of those "
        "picked without prices.%s",
        100.0 * even.within_ten / even.count, 100.0 * any.within_ten / fmax(1, any.count),
        scores.values->size
            ? arena_format(arena, " The strongest band found scores %s against others of its cost.",
                           format_level(arena, estimate_at(&scores, 0, 0), true))
            : "");
}

static void price_page(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    double rounds = fact_number(study, "rounds");
    const char *trials = say_trials_of(arena, study, fact_number(study, "trials"));
    page->provenance =
        *fact_text(study, "own_list")
            ? arena_format(arena, "The list is %s, attacked in match-ups of %s",
                           fact_text(study, "own_list"), trials)
            : arena_format(
                  arena, "Fitted to %s of %s%s",
                  format_counted(arena, fact_number(study, "match_ups"), "random match-up", NULL),
                  trials,
                  rounds > 0 ? arena_format(arena, " and to the best bands of %s",
                                            format_counted(arena, rounds, "attack", NULL))
                             : "");
    page->answer = fact_text(study, "no_prices");
    if (*page->answer)
        return;
    page->answer = arena_format(
        arena, "An average figure costs %g%s. %s", fact_number(study, "points"),
        *fact_text(study, "limits")
            ? arena_format(arena, ", and the cheapest %g", fact_number(study, "cheapest_figure"))
            : "",
        say_tests(arena, study));
    add_price_list(page, study);
    add_offer_sections(
        page, study,
        arena_format(arena, "The strongest band found, for %s", fact_text(study, "side")), 1);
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
    if (drawn >= 0.2)
        add_text(arena, &page->warnings,
                 arena_format(arena, "%.0f%% of the %s are draws, which %s.", 100 * drawn,
                              fact_text(study, "trial_noun"),
                              *fact_text(study, "second_band") ? "count half"
                                                               : "are left out of the fit"));
    warn_of_notes(page, study);
    if (*fact_text(study, "limits") && fact_number(study, "cheapest_figure") < 1)
        add_text(arena, &page->warnings,
                 arena_format(arena, "A figure can cost %g: %s.",
                              fact_number(study, "cheapest_figure"),
                              fact_text(study, "cheapest_figure_is")));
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
                                "unresolved_trials", "no_prices", "fixed_band", "limits", "rounds",
                                NULL});
    json_t *lines = estimates_json(&prices, 0);
    json_object_set_new(json, "prices", lines);
    for (int i = 0;
         *fact_text(study, "limits") && prices.measures->labels && i < prices.measures->size; i++) {
        json_t *line = json_object_get(lines, prices.measures->labels[i]);
        json_object_set_new(line, "cost", cost_json(number_in(prices.values, i)));
        json_object_set_new(line, "worth",
                            number_json(number_in(find_array(study, "/prices", "worth"), i)));
        json_object_set_new(line, "most",
                            cost_json(number_in(find_array(study, "/prices", "most"), i)));
    }
    if (*fact_text(study, "limits")) {
        json_object_set_new(json, "cheapest_figure",
                            cost_json(fact_number(study, "cheapest_figure")));
        json_object_set_new(json, "budgets",
                            json_pack("{so so}", fact_text(study, "first_band"),
                                      cost_json(fact_number(study, "first_budget")),
                                      fact_text(study, "second_band"),
                                      cost_json(fact_number(study, "second_budget"))));
        json_object_set_new(json, "strongest", band_json(study, 0));
        set_offered_bands(json, study);
    }
    json_object_set_new(json, "held_out",
                        json_pack("{so so}", "equal_points",
                                  evenness_json(evenness_of(study, true)), "any_points",
                                  evenness_json(evenness_of(study, false))));
}

const StudyView price_view = {&price_study, price_page, price_warn, price_json,
                              .csv_groups = {"/prices"}};
