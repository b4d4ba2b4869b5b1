#include "report/estimates.h"
#include "report/study_view.h"
#include "study/bouts.h"

#include <math.h>

enum { MAX_PRINTED_BANDS = 16, MAX_SHOWN_BANDS = 64 };
#define FIELDED 0.005 // the least share of the field that is worth naming

typedef struct {
    Arena *arena;
    const Study *study;
    Estimates scores, means, shares;
    const Axis *bands;
    int size;
} Results;

static Results league_in(Arena *arena, const Study *study) {
    Estimates means = estimates_in(study, "/bands", "mean");
    return (Results){arena,
                     study,
                     estimates_in(study, "/scores", "mean"),
                     means,
                     estimates_in(study, "/equilibrium", "share"),
                     means.measures,
                     (int)fmin(means.measures->size, MAX_SHOWN_BANDS)};
}

static const char *name_of(const Results *league, int band) {
    return axis_label(league->arena, league->bands, band);
}

static bool was_evened(const Study *study) {
    return fact_number(study, "tolerance") > 0;
}

static double behind(const Results *league, int band) {
    return number_in(find_array(league->study, "/bands", "behind"), band);
}

// The strongest first.
static void rank_bands(const Results *league, int *order) {
    for (int band = 0; band < league->size; band++) {
        int at = band;
        for (; at && estimate_at(&league->means, 0, order[at - 1]).value <
                         estimate_at(&league->means, 0, band).value;
             at--)
            order[at] = order[at - 1];
        order[at] = band;
    }
}

typedef struct {
    int band, enemy;
    Interval score;
    int outside; // match-ups that are not within the tolerance
} Widest;

static Widest widest_in(const Results *league, const Estimates *scores) {
    Widest widest = {.enemy = 1, .score = estimate_at(scores, 0, 1)};
    for (int band = 0; band < league->size; band++)
        for (int enemy = 0; enemy < league->size; enemy++) {
            Interval score = estimate_at(scores, band, enemy);
            widest.outside += band < enemy && !(fabs(score.value - 0.5) <=
                                                fact_number(league->study, "tolerance") + 1e-12);
            if (band != enemy && (score.value > widest.score.value || isnan(widest.score.value)))
                widest = (Widest){band, enemy, score, widest.outside};
        }
    return widest;
}

static const char *say_widest(const Results *league, const Estimates *scores) {
    Widest widest = widest_in(league, scores);
    return arena_format(league->arena, "%s against %s, which scores %s",
                        name_of(league, widest.band), name_of(league, widest.enemy),
                        format_level(league->arena, widest.score, true));
}

static const char *say_evening(const Results *league) {
    Arena *arena = league->arena;
    Estimates before = estimates_in(league->study, "/before", "mean");
    int changes = find_array(league->study, "/changes", "to")->size,
        outside = widest_in(league, &league->scores).outside;
    double tolerance = 100 * fact_number(league->study, "tolerance");
    const char *range = arena_format(arena, "%g%% to %g%%", 50 - tolerance, 50 + tolerance),
               *counted = changes ? format_counted(arena, changes, "change", NULL) : "no change";
    const char *verdict =
        outside ? arena_format(arena,
                               "The search found nothing that brings every match-up within %s. The "
                               "closest, with %s, leaves %s outside. --vary can offer more to "
                               "move, and --rounds a longer search.",
                               range, counted, format_count(arena, outside))
                : arena_format(arena, "With %s, every match-up is within %s.", counted, range);
    return arena_format(
        arena, "%s The widest is %s.%s", verdict, say_widest(league, &league->scores),
        changes ? arena_format(arena, " Before, it was %s.", say_widest(league, &before)) : "");
}

static const char *say_standings(const Results *league, const int *order) {
    Arena *arena = league->arena;
    Texts idle = {0}, field = {0};
    for (const int *band = order; band < order + league->size; band++) {
        double share = estimate_at(&league->shares, 0, *band).value;
        if (behind(league, *band) > 0)
            add_text(arena, &idle, name_of(league, *band));
        if (share >= FIELDED)
            add_text(arena, &field,
                     share > 1 - FIELDED
                         ? arena_format(arena, "only %s", name_of(league, *band))
                         : arena_format(arena, "%.0f%% %s", 100 * share, name_of(league, *band)));
    }
    return arena_format(
        arena,
        "%s ranks first, with a mean score of %s. The widest match-up is %s. Good players "
        "would field %s.%s",
        name_of(league, order[0]),
        format_level(arena, estimate_at(&league->means, 0, order[0]), true),
        say_widest(league, &league->scores), join_texts(arena, field, ", "),
        idle.count
            ? arena_format(arena, " Never worth fielding: %s.", join_texts(arena, idle, ", "))
            : "");
}

static void add_changes(Page *page, const Study *study) {
    const Array *from = find_array(study, "/changes", "from"),
                *to = find_array(study, "/changes", "to");
    if (!to->size)
        return;
    Section *section = add_section(page, "Changes", "<>", FOR_ALL);
    grid_row(&section->table, "setting", "from", "to");
    for (int i = 0; i < to->size; i++)
        grid_row(&section->table, axis_label(&page->arena, to->axes, i), text_in(from, i),
                 text_in(to, i));
}

static Section *add_square(Page *page, const Results *league, const Estimates *scores,
                           const char *title, Audience audience) {
    Arena *arena = &page->arena;
    int size = league->size;
    Section *section = add_section(page, title, "<>", audience);
    Axis rows = *league->bands, columns = *league->bands;
    rows.size = columns.size = size;
    columns.name = "against";
    section->heat = (HeatMap){rows, columns,
                              arena_alloc(arena, sizeof(Interval) * (size_t)(size * size)), true};
    section->heat.measure = "score";
    section->heat.most = 1;
    double widest = 0;
    for (int i = 0; i < size * size; i++) {
        Interval score = estimate_at(scores, i / size, i % size);
        section->heat.values[i] = i / size == i % size ? (Interval){NAN, NAN, NAN} : score;
        widest = fmax(widest, half_width(score));
    }
    for (int row = -1; size <= MAX_PRINTED_BANDS && row < size; row++) {
        grid_cell(&section->table, "%s", row < 0 ? "" : name_of(league, row));
        for (int column = 0; column < size; column++) {
            double score = row < 0 ? 0 : section->heat.values[row * size + column].value;
            grid_cells(&section->table,
                       row < 0        ? name_of(league, column)
                       : isnan(score) ? "-"
                                      : arena_format(arena, "%.*f%%", widest < 0.02, 100 * score));
        }
        grid_end_row(&section->table);
    }
    section->note = arena_format(
        arena, "Each is good to %.1f percentage points.%s", 100 * widest,
        size > MAX_PRINTED_BANDS ? " The report, --csv and --json have them all." : "");
    return section;
}

static Tally first_place(const Results *league) {
    Tally all = {0};
    for (int i = 0; i < league->size * league->size; i++)
        add_tally(&all, tally_in(league->study, "/places", i));
    return all;
}

// Once a roster is even, its ranking and circles are fine points.
static Audience audience_for(const Results *league) {
    return was_evened(league->study) ? FOR_DETAIL : FOR_ALL;
}

static void add_ranking(Page *page, const Results *league, const int *order) {
    Arena *arena = &page->arena;
    Section *section = add_section(page, "Ranking", "<><><", audience_for(league));
    begin_chart(section, "ranges", "share", "band");
    name_chart_values(section, "mean score against the others");
    add_chart_series(section, "mean score");
    add_chart_mark(section, 0.5);
    grid_row(&section->table, "band", "mean score", "95% interval", "of the field", "95% interval",
             "");
    for (const int *band = order; band < order + league->size; band++) {
        Interval mean = estimate_at(&league->means, 0, *band),
                 share = estimate_at(&league->shares, 0, *band);
        grid_row(&section->table, name_of(league, *band), format_level(arena, mean, true),
                 format_level_range(arena, mean, true),
                 arena_format(arena, "%.0f%%", 100 * share.value),
                 arena_format(arena, "%.0f%% to %.0f%%", 100 * share.low, 100 * share.high),
                 behind(league, *band) > 0
                     ? arena_format(arena, "behind by %.1f", 100 * behind(league, *band))
                     : "");
        add_chart_label(section, name_of(league, *band));
        add_chart_point(section, 0, mean);
    }
    section->note = "The field is the mix of bands that no band beats, on which good players would "
                    "settle. A band is behind, and never worth fielding, if some mix of the others "
                    "does better by that many percentage points against every enemy.";
}

// Its bands in order, each beating the next. Returns how many.
static int circle_of(const Results *league, int circle, int *bands) {
    const Array *places = find_array(league->study, "/circles", "place");
    int count = 0;
    for (int band = 0; band < league->size && count < league->size; band++)
        if (number_in(places, circle * league->size + band) == count + 1) {
            bands[count++] = band;
            band = -1;
        }
    return count;
}

static void add_circles(Page *page, const Results *league) {
    Arena *arena = &page->arena;
    Section *section = NULL;
    int bands[MAX_SHOWN_BANDS], circle = 0;
    for (int length; (length = circle_of(league, circle, bands)); circle++) {
        if (!section) {
            section = add_section(page, "Circles", "<", audience_for(league));
            grid_row(&section->table, "each beats the next", "scores");
        }
        Texts names = {0}, scores = {0};
        for (int i = 0; i <= length; i++)
            add_text(arena, &names, name_of(league, bands[i % length]));
        for (int i = 0; i < length; i++)
            add_text(arena, &scores,
                     format_level(arena,
                                  estimate_at(&league->scores, bands[i], bands[(i + 1) % length]),
                                  true));
        grid_row(&section->table, join_texts(arena, names, " > "), join_texts(arena, scores, ", "));
    }
    double all = fact_number(league->study, "circle_count");
    if (section && all > circle)
        section->note = arena_format(arena, "These are the clearest of %.0f.", all);
}

static void balance_page(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Results league = league_in(arena, study);
    int order[MAX_SHOWN_BANDS] = {0};
    rank_bands(&league, order);
    bool is_evened = was_evened(study);
    page->answer = is_evened ? say_evening(&league) : say_standings(&league, order);
    add_changes(page, study);
    Section *scores = add_square(page, &league, &league.scores,
                                 "Each row's score against each column, from both places", FOR_ALL);
    Tally first = first_place(&league);
    scores->note = arena_format(
        arena,
        "%s A score is wins and half the draws. %.1f%% are draws, and the first place scores %s.",
        scores->note, 100 * (double)first.draws / fmax(1, (double)trials_in(first)),
        format_level(arena, score_in(first), true));
    Estimates before = estimates_in(study, "/before", "mean");
    if (is_evened)
        add_square(page, &league, &before, "The same, before the changes", FOR_DETAIL);
    add_ranking(page, &league, order);
    add_circles(page, &league);
    page->provenance = arena_format(
        arena, "%sEach match-up %shas %s from each place",
        is_evened
            ? arena_format(arena, "The search played %s on %s. ",
                           say_trials_of(arena, study, fact_number(study, "search_trials")),
                           format_counted(arena, fact_number(study, "candidates"), "roster", NULL))
            : "",
        is_evened ? "here is on fresh dice, and " : "",
        say_trials_of(arena, study, fact_number(study, "trials")));
}

// It names the match-up with the most of each.
static void balance_warn(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Results league = league_in(arena, study);
    Interval most[2] = {0};
    const char *where[2] = {"", ""};
    for (int i = 0; i < league.size * league.size; i++) {
        Tally tally = tally_in(study, "/places", i);
        const int64_t counts[] = {tally.unresolved, tally.draws};
        for (int kind = 0; kind < 2; kind++)
            if ((double)counts[kind] > most[kind].value * (double)trials_in(tally)) {
                most[kind] = share_interval(counts[kind], trials_in(tally));
                where[kind] =
                    arena_format(arena, " when %s meets %s", name_of(&league, i / league.size),
                                 name_of(&league, i % league.size));
            }
    }
    warn_of_unresolved(page, study, most[0], where[0]);
    if (most[1].low >= 0.2)
        add_text(arena, &page->warnings,
                 arena_format(arena, "%s of the %s are draws%s, which pulls its score toward 50%%.",
                              format_share(arena, most[1]), fact_text(study, "trial_noun"),
                              where[1]));
}

static json_t *square_json(const Results *league, Estimates scores) {
    json_t *square = json_object();
    for (int band = 0; band < league->size; band++)
        json_object_set_new(square, name_of(league, band), estimates_json(&scores, band));
    return square;
}

static void set_evening(json_t *json, const Results *league) {
    const Study *study = league->study;
    const Array *from = find_array(study, "/changes", "from"),
                *to = find_array(study, "/changes", "to");
    json_t *changes = json_object();
    for (int i = 0; i < to->size; i++)
        json_object_set_new(changes, axis_label(league->arena, to->axes, i),
                            json_pack("{so so}", "from", typed_json(text_in(from, i)), "to",
                                      typed_json(text_in(to, i))));
    json_object_set_new(json, "changes", changes);
    json_object_set_new(json, "reached", json_boolean(!widest_in(league, &league->scores).outside));
    json_object_set_new(json, "before",
                        square_json(league, estimates_in(study, "/before", "mean")));
    copy_facts(json, study, (const char *[]){"tolerance", "candidates", "search_trials", NULL});
}

static void balance_json(json_t *json, const Study *study) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Results league = league_in(&arena, study);
    int order[MAX_SHOWN_BANDS] = {0}, bands[MAX_SHOWN_BANDS];
    rank_bands(&league, order);
    json_t *field = json_object(), *ranking = json_array(), *idle = json_array(),
           *circles = json_array();
    json_object_set_new(json, "scores", square_json(&league, league.scores));
    json_object_set_new(json, "mean_scores", estimates_json(&league.means, 0));
    json_object_set_new(json, "ranking", ranking);
    json_object_set_new(json, "equilibrium", field);
    json_object_set_new(json, "never_worth_fielding", idle);
    json_object_set_new(json, "circles", circles);
    for (int band = 0; band < league.size; band++) {
        json_array_append_new(ranking, json_string(name_of(&league, order[band])));
        json_object_set_new(field, name_of(&league, band),
                            number_json(estimate_at(&league.shares, 0, band).value));
        if (behind(&league, band) > 0)
            json_array_append_new(idle, json_string(name_of(&league, band)));
    }
    for (int circle = 0, length; (length = circle_of(&league, circle, bands)); circle++) {
        json_array_append_new(circles, json_array());
        for (int i = 0; i < length; i++)
            json_array_append_new(json_array_get(circles, (size_t)circle),
                                  json_string(name_of(&league, bands[i])));
    }
    json_object_set_new(json, "first_place", mean_json(score_in(first_place(&league))));
    if (was_evened(study))
        set_evening(json, &league);
}

const StudyView balance_view = {&balance_study, balance_page, balance_warn, balance_json,
                                .csv_groups = {"/scores"}};
