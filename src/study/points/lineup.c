#include "study/points/lineup.h"

#include "study/index.h"

#include <math.h>
#include <string.h>

PriceList new_price_list(Arena *arena, const Catalogue *catalogue) {
    size_t count = (size_t)catalogue->item_count;
    PriceList list = {catalogue, arena_alloc(arena, sizeof(double) * count),
                      arena_alloc(arena, sizeof(int) * count)};
    for (size_t i = 0; i < count; i++)
        list.costs[i] = catalogue->items[i].kind == CORRECTION ? 0 : NAN;
    return list;
}

// What the cost of a figure's other choices depends on.
typedef struct {
    int rep, weapon;
    bool is[ROLES];
} Bearer;

static Bearer bearer_of(const Shop *shop, const Purchase *figure, bool is_leader) {
    int weapon = shop->arms ? figure->slots[shop->arms->first_slot] : 0;
    return (Bearer){shop->rep ? figure->slots[shop->rep->first_slot] : 0,
                    weapon,
                    {is_leader, shop->star && figure->slots[shop->star->first_slot], !weapon}};
}

static int value_items(const Value *value, const Bearer *bearer, int *items) {
    int count = 0;
    if (!value->item)
        return 0;
    items[count++] = value->item;
    if (value->rep_items)
        items[count++] = value->rep_items + bearer->rep;
    for (int role = 0; role < ROLES; role++)
        if (bearer->is[role] && value->role_items[role])
            items[count++] = value->role_items[role];
    return count;
}

int figure_items(const Shop *shop, const Purchase *figure, bool is_leader, int *items) {
    Bearer bearer = bearer_of(shop, figure, is_leader);
    int count = 0;
    if (shop->figure_item)
        items[count++] = shop->figure_item;
    for (const Trait *trait = shop->traits; trait < shop->traits + shop->trait_count; trait++)
        for (int slot = trait->first_slot; slot < trait->first_slot + trait->slots; slot++)
            count += value_items(&trait->values[figure->slots[slot]], &bearer, items + count);
    if (bearer.is[STAR_ROLE])
        items[count++] = shop->star_items + bearer.weapon * shop->rep->value_count + bearer.rep;
    return count;
}

static double sum_of(const PriceList *list, const int *items, int count) {
    double cost = 0;
    while (count--)
        cost += list->costs[items[count]];
    return cost;
}

int lineup_items(const Catalogue *catalogue, const Lineup *lineup, int *items) {
    const Shop *shop = &catalogue->shops[lineup->shop];
    int count = 0;
    if (shop->size_items && lineup->size)
        items[count++] = shop->size_items + lineup->size - 1;
    if (shop->handicap_items && lineup->size) {
        Bearer leader = bearer_of(shop, lineup->figures, true);
        items[count++] = shop->handicap_items + leader.rep;
        if (leader.is[STAR_ROLE])
            items[count++] = shop->handicap_items + shop->rep->value_count;
    }
    for (int i = 0; i < lineup->size; i++)
        count += figure_items(shop, &lineup->figures[i], !i, items + count);
    return count;
}

double figure_cost(const PriceList *list, const Shop *shop, const Purchase *figure,
                   bool is_leader) {
    int items[MAX_FIGURE_ITEMS];
    return sum_of(list, items, figure_items(shop, figure, is_leader, items));
}

// Once the bearer is settled, each other slot is cheapest by itself.
static void make_cheapest(const PriceList *list, const Shop *shop, Purchase *figure,
                          bool is_leader) {
    Bearer bearer = bearer_of(shop, figure, is_leader);
    for (const Trait *trait = shop->traits; trait < shop->traits + shop->trait_count; trait++) {
        uint8_t *slots = figure->slots + trait->first_slot;
        bool is_settled = trait == shop->rep || trait == shop->arms || trait == shop->star;
        for (int slot = 0; !is_settled && slot < trait->slots; slot++) {
            double least = INFINITY;
            for (int index = 0; index < trait->value_count; index++) {
                int items[MAX_FIGURE_ITEMS];
                double cost =
                    sum_of(list, items, value_items(&trait->values[index], &bearer, items));
                if (cost < least && !(index && memchr(slots, index, (size_t)slot))) {
                    least = cost;
                    slots[slot] = (uint8_t)index;
                }
            }
        }
    }
}

double cheapest_figure(const PriceList *list, const Shop *shop, Purchase *figure, bool *is_leader) {
    const Trait *const settled[] = {shop->rep, shop->arms, shop->star};
    int ways = 1 + shop->has_leader;
    for (int i = 0; i < COUNT_OF(settled); i++)
        ways *= settled[i] ? settled[i]->value_count : 1;
    double least = INFINITY;
    for (int way = 0; way < ways; way++) {
        Purchase tried = {0};
        int rest = way;
        for (int i = 0; i < COUNT_OF(settled); i++)
            if (settled[i]) {
                tried.slots[settled[i]->first_slot] = (uint8_t)(rest % settled[i]->value_count);
                rest /= settled[i]->value_count;
            }
        const Bearer bearer = bearer_of(shop, &tried, rest);
        if (bearer.is[STAR_ROLE] && (!rest || (shop->star_needs_gun && !bearer.weapon)))
            continue;
        bool leads = rest;
        make_cheapest(list, shop, &tried, leads);
        double cost = figure_cost(list, shop, &tried, leads);
        if (cost < least) {
            least = cost;
            *figure = tried;
            *is_leader = leads;
        }
    }
    return least;
}

// How many figures a band is from a size that is for sale.
static int size_breach(const PriceList *list, const Shop *shop, int size) {
    if (!shop->size_items)
        return size < shop->least_size ? shop->least_size - size
                                       : (int)fmax(0, size - shop->most_size);
    int nearest = MAX_BOUGHT;
    for (int other = 1; other <= largest_band(shop); other++)
        if (!isnan(list->costs[shop->size_items + other - 1]))
            nearest = (int)fmin(nearest, fabs((double)(other - size)));
    return nearest;
}

static int army_breaches(const Shop *shop, const Lineup *lineup) {
    int breaches = 0;
    for (int limit = 0; limit < shop->army.limit_count; limit++) {
        const ListLimit *bounds = &shop->army.limits[limit];
        int sum = 0;
        for (int i = 0; i < lineup->size; i++)
            sum += shop->army.hires[lineup->figures[i].slots[0]].weights[limit];
        breaches += sum < bounds->least  ? bounds->least - sum
                    : sum > bounds->most ? sum - bounds->most
                                         : 0;
    }
    return breaches;
}

Bill bill_for(const PriceList *list, const Lineup *lineup) {
    const Shop *shop = &list->catalogue->shops[lineup->shop];
    int items[MAX_LINEUP_ITEMS], count = lineup_items(list->catalogue, lineup, items);
    Bill bill = {0, size_breach(list, shop, lineup->size) + army_breaches(shop, lineup)};
    for (int i = 0; i < count; i++) {
        int item = items[i], earlier = 0;
        if (!isnan(list->costs[item]))
            bill.cost += list->costs[item];
        else
            bill.breaches += list->catalogue->items[item].kind != BAND_SIZE;
        for (int other = 0; list->most[item] && other < i; other++)
            earlier += items[other] == item;
        bill.breaches += list->most[item] && earlier >= list->most[item];
    }
    bill.cost = round(bill.cost * 1e6) / 1e6; // so that tenths add up as they do on paper
    return bill;
}

// A list holds nothing twice, and has its empty slots last.
static void tidy_list(uint8_t *slots, int count) {
    for (int pass = 0; pass < count; pass++)
        for (int i = 0; i + 1 < count; i++) {
            uint8_t first = slots[i], second = slots[i + 1] == first ? 0 : slots[i + 1];
            bool swaps = second && (!first || second < first);
            slots[i] = swaps ? second : first;
            slots[i + 1] = swaps ? first : second;
        }
}

// An army list has its best figures first, and other traits have their best values last.
static bool comes_before(const Shop *shop, const Purchase *one, const Purchase *other) {
    int order = memcmp(one, other, sizeof *one);
    return shop->army.hire_count ? order < 0 : order > 0;
}

void tidy_lineup(const Catalogue *catalogue, Lineup *lineup) {
    const Shop *shop = &catalogue->shops[lineup->shop];
    Purchase *figures = lineup->figures;
    for (const Trait *trait = shop->traits; trait < shop->traits + shop->trait_count; trait++)
        for (int i = 0; trait->slots > 1 && i < lineup->size; i++)
            tidy_list(figures[i].slots + trait->first_slot, trait->slots);
    uint8_t has_star = 0;
    for (int i = 0; shop->star && i < lineup->size; i++) {
        has_star |= figures[i].slots[shop->star->first_slot];
        figures[i].slots[shop->star->first_slot] = 0;
    }
    bool first_leads = shop->has_leader;
    for (int i = 1; first_leads && i < lineup->size; i++)
        first_leads =
            figures[i].slots[shop->rep->first_slot] <= figures->slots[shop->rep->first_slot];
    for (int i = 1; i < lineup->size; i++) {
        Purchase figure = figures[i];
        int at = i;
        for (; at > first_leads && comes_before(shop, &figure, &figures[at - 1]); at--)
            figures[at] = figures[at - 1];
        figures[at] = figure;
    }
    if (has_star && (!shop->star_needs_gun || figures->slots[shop->arms->first_slot]))
        figures->slots[shop->star->first_slot] = 1;
}

uint64_t hash_of_figure(const Purchase *figure) {
    uint64_t hash = 0;
    for (int slot = 0; slot < MAX_SLOTS; slot += 4) {
        const uint8_t *four = figure->slots + slot;
        hash = mix(hash, (uint64_t)four[0] << 24 | four[1] << 16 | four[2] << 8 | four[3]);
    }
    return hash;
}

uint64_t hash_of_lineup(const Lineup *lineup) {
    uint64_t hash = 0;
    for (int i = 0; i < lineup->size; i++)
        hash = mix(hash, hash_of_figure(&lineup->figures[i]));
    return hash;
}

static bool are_alike(const Shop *shop, const Purchase *one, const Purchase *other) {
    for (const Trait *trait = shop->traits; trait < shop->traits + shop->trait_count; trait++)
        if ((trait->kind == HIRED || trait->setting->required) &&
            memcmp(one->slots + trait->first_slot, other->slots + trait->first_slot,
                   (size_t)trait->slots) != 0)
            return false;
    return true;
}

bool really_differ(const Catalogue *catalogue, const Lineup *one, const Lineup *other) {
    uint32_t matched = 0;
    for (int i = 0; i < one->size; i++)
        for (int j = 0; j < other->size; j++)
            if (!(matched >> j & 1) &&
                are_alike(&catalogue->shops[one->shop], &one->figures[i], &other->figures[j])) {
                matched |= 1U << j;
                break;
            }
    return 5 * __builtin_popcount(matched) <=
           3 * (one->size > other->size ? one->size : other->size);
}
