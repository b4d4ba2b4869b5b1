#include "study/points/market.h"

#include <math.h>
#include <string.h>

#define NEARLY 0.98 // of the points
enum { RARE_ONE_IN = 10, DRAWS = 200, REPAIRS = 40, TOP_UPS = 12, HIRE_TRIES = 30, PROBES = 50 };

PriceList offered_list(Arena *arena, const Catalogue *catalogue) {
    PriceList list = new_price_list(arena, catalogue);
    list.is_printed = true;
    for (int i = 0; i < catalogue->item_count; i++) {
        const Item *item = &catalogue->items[i];
        if (item->is_fitted)
            list.costs[i] = item->hire ? item->hire->cost : 0;
        list.most[i] = item->usual_most;
    }
    return list;
}

Market market_of(const PriceList *list, int side, Picks *picks) {
    const Shop *shop = &list->catalogue->shops[side];
    Market market = {list, shop, side, picks, .least_size = shop->least_size, shop->most_size};
    for (int i = 0; i < shop->trait_count; i++)
        for (int index = 0; index < shop->traits[i].value_count; index++) {
            int item = shop->traits[i].values[index].item;
            if (!item || !isnan(list->costs[item]))
                market.on_sale[i].values[market.on_sale[i].count++] = (uint8_t)index;
        }
    // Its own sizes give way to those of the list.
    int least = 0, most = 0;
    for (int size = 1; shop->size_items && size <= largest_band(shop); size++)
        if (!isnan(list->costs[shop->size_items + size - 1])) {
            least = least ? least : size;
            most = size;
        }
    if (least) {
        market.least_size = (int)fmin(fmax(market.least_size, least), most);
        market.most_size = (int)fmin(fmax(market.most_size, least), most);
    }
    return market;
}

static uint8_t any_value(const Market *market, int trait) {
    return market->on_sale[trait].values[pick_below(market->picks, market->on_sale[trait].count)];
}

static bool is_on_sale(const Market *market, int trait, int index) {
    return index >= 0 &&
           memchr(market->on_sale[trait].values, index, (size_t)market->on_sale[trait].count);
}

// Numbers beyond the scenario's own are rare, or the extremes would decide most match-ups.
static uint8_t draw_level(const Market *market, int which, const Node *pattern) {
    const Trait *trait = &market->shop->traits[which];
    int own = level_of_pattern(pattern, trait), level = own + pick_below(market->picks, 3) - 1;
    if ((level < trait->least || level > trait->most) && !one_in(market->picks, RARE_ONE_IN / 2))
        level = own;
    return is_on_sale(market, which, level) ? (uint8_t)level
           : is_on_sale(market, which, own) ? (uint8_t)own
                                            : any_value(market, which);
}

static void draw_list(const Market *market, int which, const Node *pattern, uint8_t *slots) {
    const Trait *trait = &market->shop->traits[which];
    int count = market->on_sale[which].count - 1, wanted = 0;
    if (trait->kind == ANY_OF) {
        int odds = market->shop->army.hire_count ? 4 * count : count + 1;
        for (int i = 0; i < count; i++)
            wanted += one_in(market->picks, odds);
    } else {
        // Some must have none, or a figure's cost could not be told from that of its first weapon.
        int roll = pick_below(market->picks, 8);
        wanted =
            !roll ? 0
                  : (roll == 1) + (pattern ? node_count(node_at(pattern, trait->setting->key)) : 1);
    }
    for (int slot = 0; count && slot < wanted && slot < trait->slots; slot++)
        slots[slot] = market->on_sale[which].values[1 + pick_below(market->picks, count)];
}

static Purchase draw_figure(const Market *market, const Node *pattern) {
    const Shop *shop = market->shop;
    Purchase figure = {0};
    for (int i = 0; i < shop->trait_count; i++) {
        const Trait *trait = &shop->traits[i];
        uint8_t *slots = figure.slots + trait->first_slot;
        if (trait->kind == BY_LEVEL)
            *slots = draw_level(market, i, pattern);
        else if (trait->kind == BY_SWITCH)
            *slots = is_on_sale(market, i, 1) && one_in(market->picks, RARE_ONE_IN);
        else if (trait->kind == ONE_OF || trait->kind == HIRED)
            *slots = any_value(market, i);
        else
            draw_list(market, i, pattern, slots);
    }
    return figure;
}

static Purchase any_figure(const Market *market) {
    const Shop *shop = market->shop;
    return draw_figure(market, shop->patterns[pick_below(market->picks, shop->size)]);
}

static Lineup like_patterns(const Market *market) {
    const Shop *shop = market->shop;
    Lineup lineup = {market->side};
    int own = shop->size,
        size = market->least_size +
               pick_below(market->picks, market->most_size - market->least_size + 1);
    for (int i = 0; lineup.size < size; i++)
        if (i >= own || pick_below(market->picks, own - i) < size - lineup.size)
            lineup.figures[lineup.size++] =
                draw_figure(market, shop->patterns[i < own ? i : own - 1]);
    return lineup;
}

// It hires what the limits call for, and then whatever still fits.
static Lineup hire_for(const Market *market, double points) {
    Lineup lineup = {market->side};
    int breaches = bill_for(market->list, &lineup).breaches;
    for (int tries = 0; tries < HIRE_TRIES * (1 + !!breaches) && lineup.size < market->most_size;
         tries++) {
        lineup.figures[lineup.size++] = any_figure(market);
        Bill bill = bill_for(market->list, &lineup);
        if (bill.cost <= points && bill.breaches < breaches + !breaches) {
            breaches = bill.breaches;
            tries = 0;
        } else {
            lineup.size--;
        }
    }
    return lineup;
}

static Lineup draw_any(const Market *market, double points) {
    Lineup lineup =
        market->shop->army.hire_count ? hire_for(market, points) : like_patterns(market);
    tidy_lineup(market->list->catalogue, &lineup);
    return lineup;
}

Lineup draw_lineup(const Market *market) {
    const PriceList *list = market->list;
    double limit =
        list->budgets[market->side] > 0 ? list->budgets[market->side] : market->shop->game_budget;
    Lineup lineup;
    int tries = 0;
    do
        lineup = draw_any(market, limit * (1 - 0.25 * pick_share(market->picks)));
    while (++tries < DRAWS && bill_for(list, &lineup).breaches);
    return lineup;
}

static void change_slot(const Market *market, Lineup *lineup, int index, bool with_its_like) {
    const Shop *shop = market->shop;
    Picks *picks = market->picks;
    int which = pick_below(picks, shop->trait_count);
    if (market->on_sale[which].count < 2 || one_in(picks, 3))
        which = pick_below(picks, shop->trait_count < 2 ? 1 : 2);
    const Trait *trait = &shop->traits[which];
    int slot = trait->first_slot + pick_below(picks, trait->slots);
    Purchase was = lineup->figures[index];
    int step = was.slots[slot] + (one_in(picks, 2) ? 1 : -1);
    uint8_t value = trait->kind == BY_LEVEL && is_on_sale(market, which, step) ? (uint8_t)step
                    : trait->slots > 1 && was.slots[slot] && one_in(picks, 2)
                        ? 0
                        : any_value(market, which);
    for (int i = 0; i < lineup->size; i++)
        if (i == index || (with_its_like && !memcmp(&lineup->figures[i], &was, sizeof was)))
            lineup->figures[i].slots[slot] = value;
}

static void change_a_little(const Market *market, Lineup *lineup) {
    Picks *picks = market->picks;
    Purchase *figures = lineup->figures;
    int one = pick_below(picks, lineup->size), other = pick_below(picks, lineup->size),
        roll = lineup->size ? pick_below(picks, 12) : 0;
    Purchase was = figures[one];
    if (roll < 2 && lineup->size < largest_band(market->shop)) {
        figures[lineup->size++] = roll ? was : any_figure(market);
    } else if (roll == 2 && lineup->size > 1) {
        figures[one] = figures[--lineup->size];
    } else if (roll == 3 || roll == 4) {
        figures[one] = figures[other];
        figures[other] = roll == 3 && (!one || !other) ? was : figures[other];
    } else if (roll == 5 || !market->shop->trait_count) {
        figures[one] = any_figure(market);
    } else {
        change_slot(market, lineup, one, roll < 8);
    }
    tidy_lineup(market->list->catalogue, lineup);
}

bool is_affordable(const PriceList *list, const Lineup *lineup, double points) {
    Bill bill = bill_for(list, lineup);
    return !bill.breaches && bill.cost <= points;
}

// How far a band is from being legal and costing just the points. Too much is worse than too
// little.
static double misfit(const Market *market, const Lineup *lineup, double points) {
    Bill bill = bill_for(market->list, lineup);
    return 1e12 * bill.breaches +
           (bill.cost > points ? 1e9 + bill.cost - points : points - bill.cost);
}

// Keeps those of so many changes that bring it nearer, until its misfit is `enough`.
static double bring_nearer(const Market *market, double points, Lineup *lineup, int tries,
                           double enough) {
    double least = misfit(market, lineup, points);
    while (tries-- && least > enough) {
        Lineup changed = *lineup;
        change_a_little(market, &changed);
        double miss = misfit(market, &changed, points);
        if (miss < least) {
            least = miss;
            *lineup = changed;
        }
    }
    return least;
}

bool draw_for_points(const Market *market, double points, Lineup *lineup) {
    double least = INFINITY, enough = fmax(1, points * (1 - NEARLY));
    for (int i = 0; i < DRAWS && least > enough; i++) {
        Lineup drawn = draw_any(market, points);
        double miss = misfit(market, &drawn, points);
        if (miss < least || !i) {
            least = miss;
            *lineup = drawn;
        }
    }
    return bring_nearer(market, points, lineup, 2 * DRAWS, enough) <= enough;
}

bool vary_lineup(const Market *market, double points, Lineup *lineup) {
    do
        change_a_little(market, lineup);
    while (one_in(market->picks, 3));
    bring_nearer(market, points, lineup, REPAIRS, 1e9 - 1);
    if (!one_in(market->picks, 4)) // the best band need not spend all that it may
        bring_nearer(market, points, lineup, TOP_UPS, 0);
    return is_affordable(market->list, lineup, points);
}

static bool can_draw(const Catalogue *catalogue, const DaybreakScenario *scenario, int side) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    PriceList list = offered_list(&arena, catalogue);
    Picks picks = picks_from(0);
    Market market = market_of(&list, side, &picks);
    for (int i = 0; i < PROBES; i++) {
        Lineup lineup = draw_lineup(&market);
        Texts changes = {0};
        add_lineup_changes(&arena, &changes, &list, &lineup, side);
        if (!bill_for(&list, &lineup).breaches && is_sound(scenario, changes.at, NULL))
            return true;
    }
    return false;
}

void keep_drawable_sides(Arena *arena, Catalogue *catalogue, const DaybreakScenario *scenario) {
    for (int side = 0; side < 2; side++) {
        Shop *shop = &catalogue->shops[side];
        if (shop->size && !can_draw(catalogue, scenario, side)) {
            *shop = (Shop){shop->band, .army = shop->army, shop->game_budget};
            list_items(arena, catalogue);
        }
    }
}
