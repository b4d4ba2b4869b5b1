#include "study/points/price_rules.h"

#include <math.h>
#include <string.h>

#define SPARING 0.8 // in rounding a drawback, since players take any that gives back too much
enum { MOST_MENDINGS = 200 };

static void add_rule(Rules *rules, Rule rule) {
    rules->at = with_room(rules->arena, rules->at, rules->count, sizeof rule);
    rules->at[rules->count++] = rule;
}

static void add_printed(const Catalogue *catalogue, Rule *rule, int item, int sign) {
    const int *parents = catalogue->items[item].parents;
    for (int i = -1; i < MAX_PARENTS && (i < 0 || parents[i]); i++) {
        rule->items[rule->count] = i < 0 ? item : parents[i];
        rule->signs[rule->count++] = (int8_t)sign;
    }
}

// As they are printed. Only the dearer is ever mended, so that no two rules pull against each
// other.
static void must_exceed(Rules *rules, const Catalogue *catalogue, int dearer, int cheaper,
                        double least) {
    Rule rule = {.least = least, .mender = dearer};
    add_printed(catalogue, &rule, dearer, 1);
    add_printed(catalogue, &rule, cheaper, -1);
    if (catalogue->items[dearer].is_fitted && catalogue->items[cheaper].is_fitted)
        add_rule(rules, rule);
}

// Whether a weapon is better in some way and the same in all others. Anything is better than none.
static bool is_plainly_better(Arena *arena, const Node *weapon, const Node *other) {
    if (!weapon || !other)
        return weapon;
    const Setting *fields[MAX_FIELDS];
    bool is_better = false;
    for (int i = setting_fields(weapon->setting, fields); i--;) {
        const Node *own = node_at(weapon, fields[i]->key), *others = node_at(other, fields[i]->key);
        if (!strcmp(value_text(arena, own), value_text(arena, others)))
            continue;
        if (!own || !others || fields[i]->list_of ||
            (own->number - others->number) * fields[i]->helps <= 0)
            return false;
        is_better = true;
    }
    return is_better;
}

static void add_weapon_rules(Rules *rules, const Catalogue *catalogue, const Shop *shop,
                             const Trait *trait) {
    const Value *values = trait->values, *end = values + trait->value_count;
    for (const Value *better = values; better < end; better++)
        for (const Value *worse = values; worse < end; worse++) {
            if (!worse->item || !is_plainly_better(rules->arena, better->entry, worse->entry))
                continue;
            if (!better->rep_items)
                must_exceed(rules, catalogue, better->item, worse->item, 1);
            for (int rep = 0; better->rep_items && rep < shop->rep->value_count; rep++)
                must_exceed(rules, catalogue, better->rep_items + rep, worse->rep_items + rep, 1);
        }
}

static void add_level_rules(Rules *rules, const Catalogue *catalogue, const Shop *shop,
                            const Trait *trait) {
    const Trait *arms = trait == shop->rep ? shop->arms : NULL;
    for (int level = 1; level < trait->value_count; level++) {
        int high = trait->setting->helps > 0 ? level : level - 1, low = 2 * level - 1 - high;
        const Value *better = &trait->values[high], *worse = &trait->values[low];
        if (!arms)
            must_exceed(rules, catalogue, better->item, worse->item, 1);
        for (int i = 0; arms && i < arms->value_count; i++)
            must_exceed(rules, catalogue, arms->values[i].rep_items + high,
                        arms->values[i].rep_items + low, 1);
        if (better->role_items[LEADER_ROLE])
            must_exceed(rules, catalogue, better->role_items[LEADER_ROLE],
                        worse->role_items[LEADER_ROLE], 0);
    }
}

// An upgrade costs something, and a drawback nothing, whoever has it. A Star is a leader.
static void add_role_rules(Rules *rules, const Catalogue *catalogue, const Value *value) {
    int helps = catalogue->items[value->item].helps;
    for (int roles = 1; helps && roles < 1 << ROLES; roles++) {
        Rule rule = {1, {value->item}, {(int8_t)helps}, helps > 0};
        bool can_be = !(roles >> STAR_ROLE & 1) || roles >> LEADER_ROLE & 1;
        for (int role = 0; role < ROLES; role++)
            if (roles >> role & 1) {
                can_be &= value->role_items[role] != NO_ITEM;
                rule.mender = rule.items[rule.count] = value->role_items[role];
                rule.signs[rule.count++] = (int8_t)helps;
            }
        if (can_be)
            add_rule(rules, rule);
    }
}

Rules list_rules(Arena *arena, const Catalogue *catalogue) {
    Rules rules = {arena};
    for (int i = 0; i < catalogue->item_count; i++) {
        const Item *item = &catalogue->items[i];
        Rule rule = {.least = item->helps > 0, .mender = i};
        add_printed(catalogue, &rule, i, item->helps);
        if (item->helps && item->is_fitted)
            add_rule(&rules, rule);
    }
    for (const Shop *shop = catalogue->shops; shop < catalogue->shops + 2; shop++) {
        for (int size = 1; shop->size_items && size < largest_band(shop); size++)
            must_exceed(&rules, catalogue, shop->size_items + size, shop->size_items + size - 1, 0);
        for (const Trait *trait = shop->traits; trait < shop->traits + shop->trait_count; trait++)
            if (trait->kind == BY_LEVEL)
                add_level_rules(&rules, catalogue, shop, trait);
            else if (trait->kind == ONE_OF || trait->kind == SEVERAL_OF)
                add_weapon_rules(&rules, catalogue, shop, trait);
            else
                for (int i = 0; i < trait->value_count; i++)
                    add_role_rules(&rules, catalogue, &trait->values[i]);
    }
    return rules;
}

void add_cheapest_rules(Rules *rules, const PriceList *list) {
    for (const Shop *shop = list->catalogue->shops; shop < list->catalogue->shops + 2; shop++) {
        Purchase figure;
        bool is_leader;
        if (!shop->size || isinf(cheapest_figure(list, shop, &figure, &is_leader)))
            continue;
        Rule rule = {.least = 1};
        rule.count = figure_items(shop, &figure, is_leader, rule.items);
        rule.mender = rule.items[0];
        memset(rule.signs, 1, sizeof rule.signs);
        add_rule(rules, rule);
    }
}

// Returns whether it had to.
static bool mend(const Rule *rule, double *costs) {
    double sum = 0, sign = 0;
    for (int i = 0; i < rule->count; i++) {
        sum += rule->signs[i] * costs[rule->items[i]];
        sign += rule->items[i] == rule->mender ? rule->signs[i] : 0;
    }
    if (sum < rule->least)
        costs[rule->mender] += sign * (rule->least - sum);
    return sum < rule->least;
}

void round_costs(Rules *rules, PriceList *list) {
    const Catalogue *catalogue = list->catalogue;
    double *costs = list->costs,
           *printed = arena_alloc(rules->arena, sizeof *printed * (size_t)catalogue->item_count);
    for (int i = 0; i < catalogue->item_count; i++)
        printed[i] = floor(printed_cost(catalogue, costs, i) +
                           (catalogue->items[i].helps < 0 ? SPARING : 0.5));
    // Parents come first.
    for (int i = 0; i < catalogue->item_count; i++)
        if (catalogue->items[i].is_fitted && !catalogue->items[i].is_free) {
            costs[i] = 0;
            costs[i] = printed[i] - printed_cost(catalogue, costs, i) + 0.0;
        }
    bool has_moved = true;
    for (int pass = 0; has_moved && pass < MOST_MENDINGS; pass++) {
        has_moved = false;
        add_cheapest_rules(rules, list);
        for (int i = 0; i < rules->count; i++)
            has_moved |= mend(&rules->at[i], costs);
    }
}
