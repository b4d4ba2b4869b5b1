// Point costs, fitted to random match-ups and then tried on others.
#include "base/error.h"
#include "base/text.h"
#include "scenario/values.h"
#include "stats/logistic.h"
#include "study/kind.h"
#include "study/match_up.h"

#include <math.h>
#include <string.h>

#define DICE_APART (UINT64_C(1) << 32)
#define EVEN_WITHIN 0.1 // of an average figure's cost
enum { ROWS_PER_ITEM = 10, DRAWS_PER_EVEN = 500, MOST_REDRAWS = 30 };

enum { USUAL_MATCH_UPS = 5000, MAX_MATCH_UPS = 100000 };

typedef struct {
    Arena *arena;
    Runner *runner;
    const DaybreakScenario *scenario;
    int match_ups; // to fit to. A tenth as many again are kept out of the fit
    int points;    // that an average figure costs
    Catalogue catalogue;
    // The match-ups to fit to, then random ones kept out of the fit, then even ones.
    Variants variants;
    uint32_t *numbers, drawn;
    int held_out;       // of each sort, at most
    int draws_for_even; // that are left
    Sums *sums;
    double *amounts[2]; // of the match-up last looked at
    Interval *costs;    // NAN for an item that nobody bought
    double points_per_logit;
    const char *obstacle; // why there are no prices, or NULL
} Pricing;

static const char *const *changes_of(Arena *arena, const void *context, int variant) {
    const Pricing *pricing = context;
    return draw_match_up(arena, &pricing->catalogue, pricing->runner->options.players.seed,
                         pricing->numbers[variant], NULL);
}

static void look_at(Pricing *pricing, uint32_t number) {
    for (int side = 0; side < 2; side++)
        memset(pricing->amounts[side], 0, sizeof(double) * (size_t)pricing->catalogue.items.count);
    pricing->amounts[0][0] = 1;
    draw_match_up(NULL, &pricing->catalogue, pricing->runner->options.players.seed, number,
                  pricing->amounts);
}

static const Sums *sums_of(const Pricing *pricing, int variant) {
    return pricing->sums + variant * sums_per_variant(&pricing->variants);
}

static int64_t scoring(const Pricing *pricing, int variant, Score score) {
    const Layout *layout = &pricing->variants.base->layout;
    int64_t count = 0;
    for (int i = 0; i < layout->outcome_count; i++)
        count += layout->outcomes[i].score == score ? sums_of(pricing, variant)[i].sum : 0;
    return count;
}

static int64_t wins_of(const Pricing *pricing, int variant) {
    return scoring(pricing, variant, SCORES_A_WIN);
}

// Draws and unresolved trials are left out.
static int64_t decided_of(const Pricing *pricing, int variant) {
    return wins_of(pricing, variant) + scoring(pricing, variant, SCORES_NOTHING);
}

// Costs are scaled so that the average figure in the match-ups costs the plan's points.
static bool scale_costs(Pricing *pricing, const Fit *fit, const int *items, const double *bought) {
    const Roster *rosters = pricing->catalogue.rosters;
    bool has_two_lists = rosters[1].size && rosters[1].figure_item != rosters[0].figure_item;
    double figures =
        bought[rosters[0].figure_item] + (has_two_lists ? bought[rosters[1].figure_item] : 0);
    if (!(figures > 0))
        return false;
    gsl_vector *weights = new_vector(pricing->arena, fit->coefficients->size);
    for (size_t i = 1; i < weights->size; i++)
        gsl_vector_set(weights, i, bought[items[i]] / figures / pricing->points);
    Interval logits_per_point = fitted_sum(fit, weights);
    pricing->points_per_logit = 1 / logits_per_point.value;
    for (size_t i = 0; i < weights->size; i++)
        pricing->costs[items[i]] = fitted_ratio(fit, i, weights);
    return logits_per_point.low > 0;
}

// Returns why it cannot, or NULL.
static const char *fit_costs(Pricing *pricing) {
    Arena *arena = pricing->arena;
    size_t all = (size_t)pricing->catalogue.items.count, most = (size_t)pricing->match_ups;
    double *table = arena_alloc(arena, sizeof *table * all * most),
           *bought = arena_alloc(arena, sizeof *bought * all);
    double *wins = arena_alloc(arena, sizeof *wins * most),
           *decided = arena_alloc(arena, sizeof *decided * most);
    size_t rows = 0, columns = 0;
    for (int variant = 0; variant < (int)most; variant++) {
        if (!decided_of(pricing, variant))
            continue;
        look_at(pricing, pricing->numbers[variant]);
        for (size_t item = 0; item < all; item++) {
            table[rows * all + item] = pricing->amounts[0][item] - pricing->amounts[1][item];
            bought[item] += pricing->amounts[0][item] + pricing->amounts[1][item];
        }
        wins[rows] = (double)wins_of(pricing, variant);
        decided[rows++] = (double)decided_of(pricing, variant);
    }
    if (rows < all * ROWS_PER_ITEM / 2)
        return arena_format(
            arena,
            "Only %zu of the match-ups had a winner, which is too few for prices. "
            "Raise --match-ups, or start from a scenario that is more often settled.",
            rows);

    // The items that ever differ move to the front of each row.
    int *items = arena_alloc(arena, sizeof *items * all);
    gsl_matrix_view whole = gsl_matrix_view_array(table, rows, all);
    for (size_t item = 0; item < all; item++) {
        gsl_vector_view column = gsl_matrix_column(&whole.matrix, item);
        if (gsl_vector_isnull(&column.vector))
            continue;
        gsl_matrix_swap_columns(&whole.matrix, columns, item);
        items[columns++] = (int)item;
    }
    gsl_matrix_view used = gsl_matrix_submatrix(&whole.matrix, 0, 0, rows, columns);
    Fit fit = fit_logistic(arena, &used.matrix, wins, decided);
    bool has_prices = scale_costs(pricing, &fit, items, bought);
    return has_prices ? NULL
                      : "Figures are not clearly worth anything here, so they have no prices. "
                        "Start from a more even scenario, in which bands can differ in size, or "
                        "raise --trials.";
}

// Of the match-up last looked at, by the prices as they are printed: to a tenth of a point.
static double points_of(const Pricing *pricing, int side) {
    double tenths = 0;
    for (int item = 0; item < pricing->catalogue.items.count; item++)
        if (!isnan(pricing->costs[item].value))
            tenths += pricing->amounts[side][item] * round(10 * pricing->costs[item].value);
    return tenths / 10;
}

// Gives a variant the next match-up. False if it is to be even, and the search for those is over.
static bool draw(Pricing *pricing, int variant) {
    int first_even = pricing->match_ups + pricing->held_out;
    for (bool fits = false; !fits;) {
        pricing->numbers[variant] = pricing->drawn++;
        if (variant < first_even)
            return true;
        if (pricing->draws_for_even-- <= 0)
            return false;
        look_at(pricing, pricing->numbers[variant]);
        fits = fabs(points_of(pricing, 0) - points_of(pricing, 1)) <= EVEN_WITHIN * pricing->points;
    }
    return true;
}

// Plays the variants from `first` to `end`. Any match-up that the game refuses is drawn again.
static bool play_match_ups(Pricing *pricing, int first, int end, Round round,
                           DaybreakError *error) {
    int *which = arena_alloc(pricing->arena, sizeof *which * (size_t)(end - first));
    round.which = which;
    for (int redraws = 0; redraws <= MOST_REDRAWS; redraws++) {
        round.count = 0;
        for (int variant = first; variant < end; variant++)
            if (!sums_of(pricing, variant)->trials && draw(pricing, variant))
                which[round.count++] = variant;
        if (round.count &&
            !play_round(pricing->runner, &pricing->variants, round, pricing->sums, error))
            return false;
    }
    return true;
}

static void add_fit_facts(Study *study, const Pricing *pricing) {
    int played = 0;
    json_int_t drawn = 0, unresolved = 0;
    for (int variant = 0; variant < pricing->match_ups; variant++) {
        played += sums_of(pricing, variant)->trials > 0;
        drawn += scoring(pricing, variant, SCORES_HALF);
        unresolved += scoring(pricing, variant, NOT_ENDED);
    }
    const Roster *rosters = pricing->catalogue.rosters;
    add_facts(study, "{si si sI sI ss}", "match_ups", played, "points", pricing->points,
              "drawn_trials", drawn, "unresolved_trials", unresolved, "first_band",
              rosters[0].band.owner->key);
    if (pricing->obstacle)
        add_facts(study, "{ss}", "no_prices", pricing->obstacle);
    else
        add_facts(study, "{sf}", "points_per_logit", pricing->points_per_logit);
    for (int side = 0; side < 2; side++)
        if (!rosters[side].size)
            add_facts(study, "{ss}", "fixed_band", rosters[side].band.owner->key);
}

static void add_prices(Study *study, const Pricing *pricing) {
    Texts names = {0};
    for (int item = 0; item < pricing->catalogue.items.count; item++)
        if (!isnan(pricing->costs[item].value))
            add_text(&study->arena, &names, pricing->catalogue.items.at[item]);
    Axis axis = {"item", names.count, names.at};
    IntervalArrays prices = add_intervals(study, "/prices", "cost", "Points", &axis, 1);
    for (int item = 0, row = 0; item < pricing->catalogue.items.count; item++)
        if (!isnan(pricing->costs[item].value))
            set_interval(prices, row++, pricing->costs[item]);
}

static void add_held_out(Study *study, Pricing *pricing) {
    int first = pricing->match_ups;
    Axis axis = {"match_up", pricing->variants.count - first};
    while (axis.size > 1 && !sums_of(pricing, first + axis.size - 1)->trials)
        axis.size--;
    Array *even = add_array(study, "/held_out/even", "1 if it was picked for its equal points",
                            OF_COUNTS, &axis, 1);
    Array *firsts = add_array(study, "/held_out/first_points",
                              "The first band's points, with the handicap", OF_REALS, &axis, 1);
    Array *seconds =
        add_array(study, "/held_out/second_points", "The second band's points", OF_REALS, &axis, 1);
    Array *wins =
        add_array(study, "/held_out/wins", "Trials that the first band won", OF_COUNTS, &axis, 1);
    Array *decided =
        add_array(study, "/held_out/decided", "Trials that either band won", OF_COUNTS, &axis, 1);
    for (int i = 0; i < axis.size; i++) {
        look_at(pricing, pricing->numbers[first + i]);
        even->counts[i] = i >= pricing->held_out;
        firsts->reals[i] = points_of(pricing, 0);
        seconds->reals[i] = points_of(pricing, 1);
        wins->counts[i] = wins_of(pricing, first + i);
        decided->counts[i] = decided_of(pricing, first + i);
    }
}

static void prepare(Pricing *pricing) {
    Arena *arena = pricing->arena;
    size_t items = (size_t)pricing->catalogue.items.count;
    int count = pricing->match_ups + 2 * pricing->held_out;
    pricing->variants = (Variants){pricing->scenario, .count = count, changes_of, pricing,
                                   .dice_apart = DICE_APART};
    pricing->sums = new_sums(arena, &pricing->variants);
    pricing->draws_for_even = DRAWS_PER_EVEN * pricing->held_out;
    pricing->numbers = arena_alloc(arena, sizeof(uint32_t) * (size_t)count);
    for (int side = 0; side < 2; side++)
        pricing->amounts[side] = arena_alloc(arena, sizeof(double) * items);
    pricing->costs = arena_alloc(arena, sizeof(Interval) * items);
    for (size_t item = 0; item < items; item++)
        pricing->costs[item] = (Interval){NAN, NAN, NAN};
    read_measure(arena, &pricing->scenario->layout, "", NULL, &pricing->variants.measure, NULL);
    keep_drawable_sides(&pricing->catalogue, pricing->scenario);
}

static bool read_plan(Pricing *pricing, const Given *given, DaybreakError *error) {
    int items = pricing->catalogue.items.count, least = ROWS_PER_ITEM * items;
    uint64_t match_ups = (uint64_t)fmax(USUAL_MATCH_UPS, least), points = 20;
    if (!read_count("--match-ups", given_text(given, "match-ups"), 20, MAX_MATCH_UPS, &match_ups,
                    error) ||
        !read_count("--points", given_text(given, "points"), 5, 100000, &points, error))
        return false;
    pricing->match_ups = (int)match_ups;
    pricing->held_out = pricing->match_ups / 20;
    pricing->points = (int)points;
    return pricing->match_ups >= least ||
           fail(error, DAYBREAK_BAD_INPUT,
                "There are about %d things to price. Give --match-ups %d or more.", items, least);
}

static bool play(Runner *runner, StudyInput input, Study *study, DaybreakError *error) {
    const DaybreakScenario *base = input.scenarios[0];
    Pricing pricing = {&study->arena, runner, base,
                       .catalogue = read_catalogue(&study->arena, base)};
    uint64_t trials = trials_or(runner, (uint64_t)fmax(5, (double)base->game->usual_trials / 5000));
    uint64_t held_trials = 8 * trials;
    if (!read_plan(&pricing, input.given, error))
        return false;
    if (trials > 100000000)
        return fail(
            error, DAYBREAK_BAD_INPUT,
            "--trials is for each match-up, and can be 1e8 at most. Raise --match-ups instead.");
    prepare(&pricing);
    Round fitted = {.to = trials, .trials_to_come = 2 * held_trials * (uint64_t)pricing.held_out};
    if (!play_match_ups(&pricing, 0, pricing.match_ups, fitted, error))
        return false;
    pricing.obstacle = fit_costs(&pricing);
    if (!pricing.obstacle && !play_match_ups(&pricing, pricing.match_ups, pricing.variants.count,
                                             (Round){.to = held_trials}, error))
        return false;
    describe_study(study, "price", runner, &pricing.variants, (int64_t)trials);
    add_fit_facts(study, &pricing);
    if (!pricing.obstacle) {
        add_prices(study, &pricing);
        add_held_out(study, &pricing);
    }
    return true;
}

static const Option options[] = {
    {"match-ups", OPTION_VALUE, "how many to fit to (default 5000); --trials is for each", "N"},
    {"points", OPTION_VALUE, "what an average figure is to cost (default 20)", "N"},
    {0}};

const StudyKind price_study = {{"price", 48, "Fit point costs for Rep, weapons and attributes",
                                "SCENARIO", 1,
                                "daybreak price firefight\n"
                                "daybreak price firefight --points 50 --match-ups 20000 --csv",
                                options, .quicker = "--match-ups"},
                               play,
                               .sets_own_effort = true};
