// A price list: fitted to random match-ups, attacked, and then tried on others.
#include "base/error.h"
#include "base/text.h"
#include "scenario/values.h"
#include "study/kind.h"
#include "study/points/list_file.h"
#include "study/points/pricing.h"

#include <math.h>
#include <string.h>

enum {
    ROWS_PER_ITEM = 10,
    USUAL_MATCH_UPS = 10000,
    MAX_MATCH_UPS = 100000,
    USUAL_ROUNDS = 16,
    USUAL_POINTS = 20
};

// A list has no line for what its plain figure has, but it must name each size that it allows.
static bool has_line(const Pricing *pricing, int index) {
    const Item *item = &pricing->catalogue->items[index];
    double cost = pricing->fitted.list.costs[index];
    if (pricing->evidence.count)
        return item->is_fitted && (!item->is_free || cost != 0 || item->kind == BAND_SIZE);
    return !isnan(cost) && (index == HANDICAP || cost != 0 || item->kind != CORRECTION);
}

// The interval is that of the item's worth, stretched to its cost where that had to be more or
// less.
static void add_prices(Study *study, const Pricing *pricing) {
    const FittedList *fitted = &pricing->fitted;
    Texts names = {0};
    for (int item = 0; item < pricing->catalogue->item_count; item++)
        if (has_line(pricing, item))
            add_text(&study->arena, &names, pricing->catalogue->items[item].name);
    Axis axis = {"item", names.count, names.at};
    IntervalArrays prices = add_intervals(study, "/prices", "cost", "Points", &axis, 1);
    Array *worths = add_array(study, "/prices/worth", "What the fit alone makes it, in points",
                              OF_REALS, &axis, 1);
    Array *most = add_array(study, "/prices/most", "How many one band may have, if it is limited",
                            OF_REALS, &axis, 1);
    for (int item = 0, row = 0; item < pricing->catalogue->item_count; item++) {
        if (!has_line(pricing, item))
            continue;
        double cost = fitted->list.costs[item];
        Interval worth = fitted->worth ? fitted->worth[item] : (Interval){NAN, NAN, NAN};
        set_interval(prices, row, (Interval){cost, fmin(cost, worth.low), fmax(cost, worth.high)});
        worths->reals[row] = worth.value;
        most->reals[row++] = fitted->list.most[item] ? (double)fitted->list.most[item] : NAN;
    }
}

static bool is_printed(const Pricing *pricing, int index) {
    const Item *item = &pricing->catalogue->items[index];
    const PriceList *list = &pricing->fitted.list;
    return item->table && (item->is_fitted || !pricing->evidence.count) &&
           !isnan(printed_cost(list->catalogue, list->costs, index));
}

// The same list as the cells of tables, each with all that such a figure or upgrade costs.
static void add_printed(Study *study, const Pricing *pricing) {
    const Catalogue *catalogue = pricing->catalogue;
    Texts places[3] = {0};
    double *costs = arena_alloc(&study->arena, sizeof *costs * 2 * (size_t)catalogue->item_count);
    for (int at = 0; at < 2 * catalogue->item_count; at++) {
        int i = at % catalogue->item_count;
        const Item *item = &catalogue->items[i];
        bool is_upgrade = item->table && !strncmp(item->table, "Upgrades", strlen("Upgrades"));
        if (is_upgrade != (at > i)) // these come last
            continue;
        for (int is_old = 0; is_printed(pricing, i) && is_old <= (item->hire != NULL); is_old++) {
            costs[places->count] =
                is_old ? item->hire->cost : printed_cost(catalogue, pricing->fitted.list.costs, i);
            const char *const cell[] = {item->table, item->row, is_old ? "printed" : item->column};
            for (int part = 0; part < COUNT_OF(cell); part++)
                add_text(&study->arena, &places[part], arena_copy(&study->arena, cell[part]));
        }
    }
    Axis axis = {"cell", places->count};
    static const char *const paths[] = {"/printed/table", "/printed/row", "/printed/column"};
    for (int part = 0; axis.size && part < COUNT_OF(paths); part++)
        add_array(study, paths[part], "Where a printed list has it", OF_TEXTS, &axis, 1)->texts =
            places[part].at;
    if (axis.size)
        add_array(study, "/printed/points", "What it costs in all", OF_REALS, &axis, 1)->reals =
            costs;
}

static void add_held_out(Study *study, const Pricing *pricing) {
    const PriceList *list = &pricing->fitted.list;
    Axis axis = {"match_up", pricing->held_out_counts[0] + pricing->held_out_counts[1]};
    if (!axis.size)
        return;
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
    Array *draws =
        add_array(study, "/held_out/draws", "Trials that were drawn", OF_COUNTS, &axis, 1);
    for (int i = 0; i < axis.size; i++) {
        const MatchUp *one = &pricing->held_out[i];
        even->counts[i] = i >= pricing->held_out_counts[0];
        firsts->reals[i] = bill_for(list, &one->sides[0]).cost + list->costs[HANDICAP];
        seconds->reals[i] = bill_for(list, &one->sides[1]).cost;
        wins->counts[i] = one->tally.wins;
        decided->counts[i] = one->tally.wins + one->tally.losses;
        draws->counts[i] = one->tally.draws;
    }
}

static void add_limits(Study *study, const Pricing *pricing) {
    Arena *arena = &study->arena;
    const PriceList *list = &pricing->fitted.list;
    const char *limits[2] = {0}, *cheapest = "";
    double least = INFINITY;
    for (int side = 0; side < 2; side++) {
        const Shop *shop = &pricing->catalogue->shops[side];
        Purchase figure;
        bool is_leader;
        double cost = shop->size ? cheapest_figure(list, shop, &figure, &is_leader) : INFINITY;
        cheapest = cost < least ? figure_words(arena, shop, &figure, is_leader) : cheapest;
        least = fmin(least, cost);
        limits[side] = shop->size ? limits_words(arena, list, side) : NULL;
    }
    if (limits[0] && limits[1] && strcmp(limits[0], limits[1]) != 0)
        limits[0] = arena_format(arena, "for %s, %s. For %s, %s",
                                 pricing->catalogue->shops[0].band.owner->key, limits[0],
                                 pricing->catalogue->shops[1].band.owner->key, limits[1]);
    add_facts(study, "{ss sf ss sf sf}", "limits", limits[!limits[0]], "cheapest_figure", least,
              "cheapest_figure_is", cheapest, "first_budget", list->budgets[0], "second_budget",
              list->budgets[1]);
}

static void add_findings(Study *study, const Pricing *pricing) {
    const Shop *shops = pricing->catalogue->shops;
    const FittedList *fitted = &pricing->fitted;
    describe_bouts(study, "price", pricing->referee, pricing->trials);
    double points = pricing->points > 0 || fitted->obstacle
                        ? pricing->points
                        : average_figure(&fitted->list, pricing->evidence.match_ups,
                                         pricing->evidence.ordinary);
    add_facts(study, "{si sI sI sI ss ss si}", "match_ups", pricing->random_played, "points",
              (json_int_t)llround(points), "drawn_trials", (json_int_t)pricing->all.draws,
              "unresolved_trials", (json_int_t)pricing->all.unresolved, "first_band",
              shops[0].band.owner->key, "second_band", shops[1].band.owner->key, "rounds",
              pricing->rounds);
    for (int side = 0; side < 2; side++)
        if (!shops[side].size)
            add_facts(study, "{ss}", "fixed_band", shops[side].band.owner->key);
    if (fitted->obstacle) {
        add_facts(study, "{ss}", "no_prices", fitted->obstacle);
        return;
    }
    if (pricing->evidence.count)
        add_facts(study, "{sf}", "points_per_logit", fitted->points_per_logit);
    add_limits(study, pricing);
    add_prices(study, pricing);
    add_printed(study, pricing);
    add_held_out(study, pricing);
    store_offers(study, &fitted->list, &pricing->strongest);
    if (pricing->rounds)
        add_array(study, "/attacks/strongest", "The best score that the round's search saw",
                  OF_REALS, &(Axis){"round", pricing->rounds, .first = 1}, 1)
            ->reals = pricing->attacks;
}

static bool read_sizes(Arena *arena, const char *text, int sizes[2], DaybreakError *error) {
    char *least = arena_copy(arena, text), *dots = text ? strstr(least, "..") : NULL;
    double ends[2] = {0};
    if (dots)
        *dots = '\0';
    if (text && !(parse_whole_number(least, &ends[0]) &&
                  parse_whole_number(dots ? dots + 2 : least, &ends[1]) && ends[0] >= 1 &&
                  ends[0] < ends[1] && ends[1] <= MAX_BOUGHT))
        return refuse_value("--sizes", text, "a range within 1..16, such as 4..8", error);
    for (int i = 0; i < 2; i++)
        sizes[i] = (int)ends[i];
    return true;
}

static bool read_plan(Pricing *pricing, const Given *given, DaybreakError *error) {
    bool is_own = is_given(given, "prices");
    int items = count_purchases(pricing->catalogue), least = is_own ? 0 : ROWS_PER_ITEM * items;
    uint64_t match_ups = (uint64_t)fmax(USUAL_MATCH_UPS, least), budget = 0,
             points = is_own || pricing->catalogue->shops[0].army.hire_count ? 0 : USUAL_POINTS;
    for (const char *const *name = CHOICES("points", "sizes", "rounds"); is_own && *name; name++)
        if (is_given(given, *name))
            return fail(error, DAYBREAK_BAD_INPUT,
                        "--%s is for a new list, and --prices tests yours as it is. Leave one out.",
                        *name);
    if (!read_count("--match-ups", given_text(given, "match-ups"), 20, MAX_MATCH_UPS, &match_ups,
                    error) ||
        !read_count("--points", given_text(given, "points"), 5, 100000, &points, error) ||
        !read_count("--budget", given_text(given, "budget"), 1, 1000000, &budget, error))
        return false;
    uint64_t rounds = is_own ? 0 : (uint64_t)fmin(USUAL_ROUNDS, fmax(1, (double)match_ups / 600));
    if (!read_count("--rounds", given_text(given, "rounds"), 0,
                    (uint64_t)fmin(100, (double)match_ups / 20), &rounds, error))
        return false;
    pricing->wanted = (int)match_ups;
    pricing->rounds = (int)rounds;
    pricing->points = (double)points;
    pricing->budget = (double)budget;
    return pricing->wanted >= least ||
           fail(error, DAYBREAK_BAD_INPUT,
                "There are about %d things to price. Give --match-ups %d or more.", items, least);
}

static bool read_own_list(Pricing *pricing, const char *path, Study *study, DaybreakError *error) {
    Arena *arena = pricing->arena;
    PriceList *list = &pricing->fitted.list;
    Texts notes = {0};
    if (!read_price_list(arena, pricing->catalogue, path, list, &notes, error))
        return false;
    for (const Shop *shop = pricing->catalogue->shops; shop < pricing->catalogue->shops + 2; shop++)
        if (shop->size && isinf(cheapest_figure(list, shop, &(Purchase){0}, &(bool){0})))
            return fail(error, DAYBREAK_BAD_INPUT, "The list has no figure that '%s' can field.",
                        shop->band.owner->key);
    add_facts(study, "{ss ss}", "own_list", printable(arena, path, 200), "notes",
              join_texts(arena, notes, "\n"));
    pricing->referee->trials_planned = pricing_effort(pricing);
    return record_input(pricing->referee, hash_of_list(list));
}

static bool play(Runner *runner, StudyInput input, Study *study, DaybreakError *error) {
    Arena *arena = &study->arena;
    const DaybreakScenario *base = input.scenarios[0];
    const char *own_list = given_text(input.given, "prices");
    Referee referee = {runner, base, .error = error};
    int sizes[2] = {0};
    if (!read_sizes(arena, given_text(input.given, "sizes"), sizes, error))
        return false;
    Catalogue *catalogue = read_catalogue(arena, base, sizes[0], sizes[1]);
    keep_drawable_sides(arena, catalogue, base);
    Pricing pricing = {
        arena, &referee, catalogue,
        .trials = trials_or(runner, (uint64_t)fmax(5, (double)base->game->usual_trials / 5000)),
        .picks = picks_from(runner->options.players.seed)};
    if (!read_plan(&pricing, input.given, error))
        return false;
    if (pricing.trials > 100000000)
        return fail(
            error, DAYBREAK_BAD_INPUT,
            "--trials is for each match-up, and can be 1e8 at most. Raise --match-ups instead.");
    referee.trials_planned = pricing_effort(&pricing);
    if (!(own_list ? read_own_list(&pricing, own_list, study, error) : make_price_list(&pricing)) ||
        (!pricing.fitted.obstacle && !test_price_list(&pricing)))
        return false;
    add_findings(study, &pricing);
    return true;
}

static const Option options[] = {
    {"match-ups", OPTION_VALUE, "how many to fit to (default 10000); --trials is for each", "N"},
    {"points", OPTION_VALUE, "what an average figure is to cost (default 20, or its rating)", "N"},
    {"budget", OPTION_VALUE, "the points of a band in the games that the list is for", "N"},
    {"sizes", OPTION_VALUE, "how many figures a band may have (default: near the scenario's)",
     "A..B"},
    {"rounds", OPTION_VALUE, "how often to attack the list and fit it again (default 16)", "N"},
    {"prices", OPTION_VALUE, "test and attack this list, a CSV or a result, and fit none", "FILE"},
    {0}};

const StudyKind price_study = {{"price", 48, "Make a price list that survives players who optimise",
                                "SCENARIO", 1,
                                "daybreak price firefight -o prices.h5\n"
                                "daybreak price firefight --points 50 --sizes 4..8 --csv\n"
                                "daybreak price firefight --prices mine.csv --budget 100",
                                options, .quicker = "--match-ups"},
                               play,
                               .sets_own_effort = true};
