#include "study/points/price_fit.h"

#include "stats/logistic.h"
#include "study/points/market.h"
#include "study/points/price_rules.h"

#include <math.h>

// What is believed before any play, as the even games that would say as much.
#define CORRECTION_GAMES 40.0
#define PURCHASE_GAMES 2.0
#define ARMY_LIST_GAMES 40.0
#define ALLOWED_EDGE 0.4 // log-odds that a band may gain by good choices: a score of 60%
enum { ROWS_PER_ITEM = 5, RESCALINGS = 4 };

typedef struct {
    Arena *arena;
    const Catalogue *catalogue;
    int *columns; // of each item, or -1 if it has no cost to fit
    int *items;   // of each column
    size_t width, rows;
    double *table, *wins, *games;
    const Evidence *evidence;
} Fitting;

static double *add_row(Fitting *fitting, double wins, double played) {
    fitting->wins[fitting->rows] = wins;
    fitting->games[fitting->rows] = played;
    return fitting->table + fitting->width * fitting->rows++;
}

static void add_lineup(const Fitting *fitting, double *row, const Lineup *lineup, double sign) {
    int items[MAX_LINEUP_ITEMS];
    for (int i = lineup_items(fitting->catalogue, lineup, items); i--;)
        if (fitting->columns[items[i]] >= 0)
            row[fitting->columns[items[i]]] += sign;
}

static void add_match_ups(Fitting *fitting, const MatchUp *match_ups, int count) {
    for (const MatchUp *one = match_ups; one < match_ups + count; one++) {
        Tally tally = one->tally;
        if (!(tally.wins + tally.losses))
            continue;
        double *row = add_row(fitting, (double)tally.wins + (double)tally.draws / 2,
                              (double)(tally.wins + tally.draws + tally.losses));
        row[HANDICAP] = 1;
        add_lineup(fitting, row, &one->sides[0], 1);
        add_lineup(fitting, row, &one->sides[1], -1);
    }
}

// A correction is near 0 and a hire near its printed share, unless play says otherwise. Every band
// has one Leader from an army list, so play alone could not tell what they all cost.
static void add_beliefs(Fitting *fitting) {
    const Item *items = fitting->catalogue->items;
    double printed = 0;
    for (size_t i = 0; i < fitting->width; i++)
        printed += items[fitting->items[i]].hire ? items[fitting->items[i]].hire->cost : 0;
    for (size_t i = 1; i < fitting->width; i++) {
        const Item *item = &items[fitting->items[i]];
        double played = item->hire                                ? ARMY_LIST_GAMES
                        : item->kind == PURCHASE || item->is_rare ? PURCHASE_GAMES
                                                                  : CORRECTION_GAMES;
        double *row = add_row(fitting, played / 2, played);
        row[i] = 1;
        if (item->follows && fitting->columns[item->follows] >= 0)
            row[fitting->columns[item->follows]] = -1;
        for (size_t other = 0; item->hire && printed > 0 && other < fitting->width; other++)
            row[other] -= items[fitting->items[other]].hire ? item->hire->cost / printed : 0;
    }
}

static int count_figures(const MatchUp *match_ups, int count) {
    int figures = 0;
    for (int i = 0; i < count; i++)
        figures += match_ups[i].sides[0].size + match_ups[i].sides[1].size;
    return figures;
}

double average_figure(const PriceList *list, const MatchUp *match_ups, int count) {
    double sum = 0;
    for (int i = 0; i < 2 * count; i++)
        sum += bill_for(list, &match_ups[i / 2].sides[i % 2]).cost;
    return sum / fmax(1, count_figures(match_ups, count));
}

// What the average figure buys, for each point that it is to cost.
static gsl_vector *figure_weights(const Fitting *fitting, const MatchUp *match_ups, int count,
                                  double points) {
    gsl_vector *weights = new_vector(fitting->arena, fitting->width);
    double each = 1 / fmax(1, count_figures(match_ups, count)) / points;
    for (int i = 0; i < 2 * count; i++)
        add_lineup(fitting, weights->data, &match_ups[i / 2].sides[i % 2], each);
    return weights;
}

// Its lead in cost over the field must account for all but a little of its lead in play.
static void bound_exploits(const Fitting *fitting, double *rows, double *least) {
    for (int i = 0; i < fitting->evidence->exploit_count; i++, rows += fitting->width) {
        const Exploit *exploit = &fitting->evidence->exploits[i];
        for (size_t column = 0; column < fitting->width; column++)
            rows[column] = -exploit->field[fitting->items[column]];
        rows[HANDICAP] = exploit->lineup.shop ? -1 : 1;
        add_lineup(fitting, rows, &exploit->lineup, 1);
        least[i] = exploit->logit - ALLOWED_EDGE;
    }
}

// The likeliest costs that keep the rules of a printed list, before rounding. Returns the points
// for each unit of log-odds, which the rules may move.
static double keep_rules(const Fitting *fitting, const Fit *fit, const gsl_vector *weights,
                         Rules *rules, PriceList *list) {
    gsl_vector *logits = new_vector(fitting->arena, fitting->width);
    gsl_vector_memcpy(logits, fit->coefficients);
    double scale = 0;
    for (int pass = 0;; pass++) {
        double sum = 0;
        for (size_t i = 0; i < fitting->width; i++)
            sum += logits->data[i] * weights->data[i];
        scale = sum > 0 ? 1 / sum : scale;
        for (size_t i = 0; i < fitting->width; i++)
            list->costs[fitting->items[i]] = logits->data[i] * scale;
        if (pass == RESCALINGS)
            return scale;
        add_cheapest_rules(rules, list);
        gsl_matrix *bounds = new_matrix(
            fitting->arena, (size_t)rules->count + (size_t)fitting->evidence->exploit_count,
            fitting->width);
        double *least = arena_alloc(fitting->arena, sizeof *least * bounds->size1);
        bound_exploits(fitting,
                       gsl_matrix_ptr(bounds, 0, 0) + (size_t)rules->count * fitting->width,
                       least + rules->count);
        for (size_t row = 0; row < (size_t)rules->count; row++) {
            const Rule *rule = &rules->at[row];
            least[row] = rule->least / scale;
            for (int i = 0; i < rule->count; i++)
                if (fitting->columns[rule->items[i]] >= 0)
                    *gsl_matrix_ptr(bounds, row, (size_t)fitting->columns[rule->items[i]]) +=
                        rule->signs[i];
        }
        fit_within(fit, bounds, least, logits);
    }
}

static Fitting new_fitting(Arena *arena, const Catalogue *catalogue, int match_ups) {
    size_t all = (size_t)catalogue->item_count, most = (size_t)match_ups + all;
    Fitting fitting = {arena, catalogue, arena_alloc(arena, sizeof(int) * all),
                       arena_alloc(arena, sizeof(int) * all)};
    for (int i = 0; i < catalogue->item_count; i++) {
        bool has_cost = catalogue->items[i].is_fitted && !catalogue->items[i].is_free;
        fitting.columns[i] = has_cost ? (int)fitting.width : -1;
        if (has_cost)
            fitting.items[fitting.width++] = i;
    }
    fitting.table = arena_alloc(arena, sizeof(double) * most * fitting.width);
    fitting.wins = arena_alloc(arena, sizeof(double) * most);
    fitting.games = arena_alloc(arena, sizeof(double) * most);
    return fitting;
}

FittedList fit_price_list(Arena *arena, const Catalogue *catalogue, const Evidence *evidence,
                          double points) {
    Arena scratch = {0};
    RELEASE_AT_END(release_arena, &scratch);
    const MatchUp *match_ups = evidence->match_ups;
    int count = evidence->count, ordinary = evidence->ordinary;
    FittedList fitted = {offered_list(arena, catalogue),
                         arena_alloc(arena, sizeof(Interval) * (size_t)catalogue->item_count)};
    points = points > 0 ? points : fmax(1, average_figure(&fitted.list, match_ups, ordinary));
    Fitting fitting = new_fitting(&scratch, catalogue, count);
    fitting.evidence = evidence;
    add_match_ups(&fitting, match_ups, count);
    if (fitting.rows < (size_t)count_purchases(catalogue) * ROWS_PER_ITEM / 2) {
        fitted.obstacle =
            arena_format(arena,
                         "Only %zu of the match-ups had a winner, which is too few for prices. "
                         "Raise --match-ups, or start from a scenario that is more often settled.",
                         fitting.rows);
        return fitted;
    }
    add_beliefs(&fitting);
    gsl_matrix_view rows = gsl_matrix_view_array(fitting.table, fitting.rows, fitting.width);
    Fit fit = fit_logistic(&scratch, &rows.matrix, fitting.wins, fitting.games);
    // The sandwich would take a belief that play never tested for a certainty.
    gsl_matrix_add(fit.covariance, fit.inverse_curvature);
    gsl_vector *weights = figure_weights(&fitting, match_ups, ordinary, points);
    if (!(fitted_sum(&fit, weights).low > 0)) {
        fitted.obstacle = "Figures are not clearly worth anything here, so they have no prices. "
                          "Start from a more even scenario, in which bands can differ in size, or "
                          "raise --trials.";
        return fitted;
    }
    for (size_t i = 0; i < fitting.width; i++)
        fitted.worth[fitting.items[i]] = fitted_ratio(&fit, i, weights);
    Rules rules = list_rules(&scratch, catalogue);
    fitted.list.is_printed = false;
    fitted.points_per_logit = keep_rules(&fitting, &fit, weights, &rules, &fitted.list);
    round_costs(&rules, &fitted.list);
    return fitted;
}
