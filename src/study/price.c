#include "study/price.h"

#include "base/error.h"
#include "base/text.h"
#include "stats/logistic.h"
#include "study/match_up.h"

#include <math.h>
#include <string.h>

#define DICE_APART (UINT64_C(1) << 32)
#define EVEN_WITHIN 0.1 // of an average figure's cost
enum { ROWS_PER_ITEM = 10, DRAWS_PER_EVEN = 500 };

typedef struct {
    Arena *arena;
    Runner *runner;
    const PricePlan *plan;
    Catalogue catalogue;
    // The match-ups to fit to, then random ones kept out of the fit, then even ones.
    Variants variants;
    uint32_t *numbers;
    int held_out; // of each sort, at most
    Sums *sums;
    double *amounts[2]; // of the match-up last looked at
    Interval *costs;    // NAN for an item that nobody bought
    double points_per_logit;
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

static int64_t wins_of(const Pricing *pricing, int variant) {
    return pricing->sums[variant * sums_per_variant(&pricing->variants)].sum;
}

// Where the second side has an outcome of its own, draws are left out.
static int64_t decided_of(const Pricing *pricing, int variant) {
    const Sums *sums = pricing->sums + variant * sums_per_variant(&pricing->variants);
    const char *second = pricing->variants.base->layout.outcomes[1].name;
    return same_name(second, pricing->catalogue.rosters[1].band.owner->key)
               ? sums[0].sum + sums[1].sum
               : sums[0].trials;
}

// Costs are scaled so that the average figure in the match-ups costs the plan's points.
static bool scale_costs(Pricing *pricing, const Fit *fit, const int *items, const double *bought) {
    const Roster *rosters = pricing->catalogue.rosters;
    bool has_two_lists = rosters[1].size && rosters[1].figure_item != rosters[0].figure_item;
    double figures =
        bought[rosters[0].figure_item] + (has_two_lists ? bought[rosters[1].figure_item] : 0);
    gsl_vector *weights = gsl_vector_calloc(fit->coefficients->size);
    for (size_t i = 1; i < weights->size; i++)
        gsl_vector_set(weights, i, bought[items[i]] / figures / pricing->plan->points);
    Interval logits_per_point = fitted_sum(fit, weights);
    pricing->points_per_logit = 1 / logits_per_point.value;
    for (size_t i = 0; i < weights->size; i++)
        pricing->costs[items[i]] = fitted_ratio(fit, i, weights);
    gsl_vector_free(weights);
    return logits_per_point.low > 0;
}

static bool fit_costs(Pricing *pricing, DaybreakError *error) {
    Arena *arena = pricing->arena;
    size_t all = (size_t)pricing->catalogue.items.count, most = (size_t)pricing->plan->match_ups;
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
        return is_legal(pricing->variants.base, changes_of(arena, pricing, 0), error) &&
               fail(error, DAYBREAK_BAD_INPUT,
                    "Only %zu match-ups were legal and had a winner. Raise --match-ups.", rows);

    // The items that ever differ move to the front of each row.
    int *items = arena_alloc(arena, sizeof *items * all);
    gsl_matrix_view whole = gsl_matrix_view_array(table, rows, all);
    for (size_t item = 0; item < all; item++) {
        gsl_vector_view column = gsl_matrix_column(&whole.matrix, item);
        pricing->costs[item] = (Interval){NAN, NAN, NAN};
        if (gsl_vector_isnull(&column.vector))
            continue;
        gsl_matrix_swap_columns(&whole.matrix, columns, item);
        items[columns++] = (int)item;
    }
    gsl_matrix_view used = gsl_matrix_submatrix(&whole.matrix, 0, 0, rows, columns);
    Fit fit = fit_logistic(&used.matrix, wins, decided);
    bool has_prices = scale_costs(pricing, &fit, items, bought);
    fit_free(&fit);
    return has_prices ||
           fail(error, DAYBREAK_BAD_INPUT,
                "Figures are not clearly worth anything here, so they have no prices. "
                "Start from a more even scenario, or raise --trials.");
}

// Of the match-up last looked at, by the prices as they are printed: to a tenth of a point.
static double points_of(const Pricing *pricing, int side) {
    double tenths = 0;
    for (int item = 0; item < pricing->catalogue.items.count; item++)
        if (!isnan(pricing->costs[item].value))
            tenths += pricing->amounts[side][item] * round(10 * pricing->costs[item].value);
    return tenths / 10;
}

static void find_even(Pricing *pricing) {
    int first = pricing->variants.count;
    uint32_t number = (uint32_t)first,
             end = number + (uint32_t)(DRAWS_PER_EVEN * pricing->held_out);
    for (; number < end && pricing->variants.count < first + pricing->held_out; number++) {
        look_at(pricing, number);
        if (fabs(points_of(pricing, 0) - points_of(pricing, 1)) <=
            EVEN_WITHIN * pricing->plan->points)
            pricing->numbers[pricing->variants.count++] = number;
    }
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
    int first = pricing->plan->match_ups;
    Axis axis = {"match_up", pricing->variants.count - first};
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
    int count = pricing->plan->match_ups + 2 * pricing->held_out;
    pricing->variants = (Variants){pricing->plan->scenario, .count = count, changes_of, pricing,
                                   .dice_apart = DICE_APART};
    pricing->sums = new_sums(arena, &pricing->variants);
    pricing->variants.count -= pricing->held_out;
    pricing->numbers = arena_alloc(arena, sizeof(uint32_t) * (size_t)count);
    for (int i = 0; i < count; i++)
        pricing->numbers[i] = (uint32_t)i;
    for (int side = 0; side < 2; side++)
        pricing->amounts[side] = arena_alloc(arena, sizeof(double) * items);
    pricing->costs = arena_alloc(arena, sizeof(Interval) * items);
}

bool study_price(Runner *runner, const PricePlan *plan, Study *study, DaybreakError *error) {
    Arena *arena = &study->arena;
    const DaybreakScenario *base = plan->scenario;
    Pricing pricing = {arena, runner, plan, read_catalogue(arena, base),
                       .held_out = plan->match_ups / 20};
    uint64_t trials = trials_or(runner, (uint64_t)fmax(5, (double)base->game->usual_trials / 5000));
    uint64_t held_trials = 8 * trials;
    int least = ROWS_PER_ITEM * pricing.catalogue.items.count;
    if (plan->match_ups < least)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "There are about %d things to price. Give --match-ups %d or more.",
                    pricing.catalogue.items.count, least);
    if (trials > 100000000)
        return fail(
            error, DAYBREAK_BAD_INPUT,
            "--trials is for each match-up, and can be 1e8 at most. Raise --match-ups instead.");
    prepare(&pricing);
    Round round = {NULL, plan->match_ups, 0, trials,
                   .trials_to_come = 2 * held_trials * (uint64_t)pricing.held_out};
    if (!play_round(runner, &pricing.variants, round, pricing.sums, error) ||
        !fit_costs(&pricing, error))
        return false;

    find_even(&pricing);
    int count = pricing.variants.count - plan->match_ups;
    int *which = arena_alloc(arena, sizeof *which * (size_t)count);
    for (int i = 0; i < count; i++)
        which[i] = plan->match_ups + i;
    if (!play_round(runner, &pricing.variants, (Round){which, count, 0, held_trials}, pricing.sums,
                    error))
        return false;
    describe_study(study, "price", runner, base, 0, (int64_t)trials);
    add_facts(study, "{si si sf ss}", "match_ups", plan->match_ups, "points", plan->points,
              "points_per_logit", pricing.points_per_logit, "first_band",
              pricing.catalogue.rosters[0].band.owner->key);
    add_prices(study, &pricing);
    add_held_out(study, &pricing);
    return true;
}
