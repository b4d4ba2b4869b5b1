#include "study/points/pricing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BUDGET_SPREAD 0.2 // how far a game's points may be from those that the list is made for
#define UNEVEN_BY 0.1     // the most, in the nearly even match-ups that it is fitted to
#define TOLERABLE 0.66    // the score of the strongest band
enum {
    MOST_REDRAWS = 30,
    HELD_OUT_TRIALS = 8, // times as many
    EXPLOIT_ROWS = 4,    // random match-ups for each of a band that an attack found
    BOUTS_AN_EXPLOIT = 8,
    MOST_EXPLOITS = 60,
    ROUNDS_A_MENDING = 4,
    SAMPLE = 500,
    OFFERS = 3,
};

typedef enum { ANY_POINTS, NEARLY_EVEN, EVEN } Sort;

static const Shop *shop_of(const Pricing *pricing, int side) {
    return &pricing->catalogue->shops[side];
}

// An army list's bands change places, or what a gang is worth could not be told from the place.
static Market market_for(Pricing *pricing, int side) {
    bool swaps = shop_of(pricing, side)->army.hire_count && shop_of(pricing, !side)->size &&
                 one_in(&pricing->picks, 2);
    return market_of(&pricing->fitted.list, side ^ swaps, &pricing->picks);
}

static double spread(Pricing *pricing, double by) {
    return by * (2 * pick_share(&pricing->picks) - 1);
}

// How far a game is from the list's budgets. No game of an army list is over its limit.
static double any_shift(Pricing *pricing) {
    const double *budgets = pricing->fitted.list.budgets;
    double shift = round(fmin(budgets[0], budgets[1]) * spread(pricing, BUDGET_SPREAD));
    return shop_of(pricing, 0)->army.hire_count ? -fabs(shift) : shift;
}

// False if the sides were to be even, and are not.
static bool draw_side(Pricing *pricing, Sort sort, double shift, int side, Lineup *lineup) {
    *lineup = (Lineup){side};
    if (!shop_of(pricing, side)->size)
        return true;
    Market market = market_for(pricing, side);
    double points = pricing->fitted.list.budgets[side] + shift;
    if (sort == NEARLY_EVEN)
        points = round(points * (1 + spread(pricing, UNEVEN_BY)));
    if (sort != ANY_POINTS && draw_for_points(&market, points, lineup))
        return true;
    *lineup = draw_lineup(&market);
    return sort != EVEN;
}

typedef struct {
    const PriceList *list;
    MatchUp **playing;
} Card;

static const char *const *changes_of(Arena *arena, const void *context, int bout) {
    const Card *card = context;
    Texts changes = {0};
    for (int side = 0; side < 2; side++)
        if (card->playing[bout]->sides[side].size)
            add_lineup_changes(arena, &changes, card->list, &card->playing[bout]->sides[side],
                               side);
    return changes.at;
}

static bool play_card(Pricing *pricing, MatchUp **playing, int count, uint64_t trials) {
    Tally *tallies = allocated(calloc((size_t)count + 1, sizeof *tallies));
    RELEASE_AT_END(free, tallies);
    Card card = {&pricing->fitted.list, playing};
    if (!play_bouts(pricing->referee, (Bouts){count, trials, changes_of, &card}, tallies))
        return false;
    for (int i = 0; i < count; i++)
        playing[i]->tally = tallies[i];
    return true;
}

// Any that the game refuses is drawn again. Those that are never played are left with no trials.
static bool play_drawn(Pricing *pricing, Sort sort, MatchUp *match_ups, int count,
                       uint64_t trials) {
    MatchUp **playing = arena_alloc(pricing->arena, sizeof(MatchUp *) * (size_t)count);
    int drawn = 0, failures = 0, due = 1;
    for (int redraws = 0; due && redraws <= MOST_REDRAWS; redraws++) {
        due = 0;
        for (MatchUp *one = match_ups; one < match_ups + count; one++)
            while (!trials_in(one->tally) && failures <= 20 + 10 * drawn) {
                double shift = any_shift(pricing);
                if (draw_side(pricing, sort, shift, 0, &one->sides[0]) &&
                    draw_side(pricing, sort, shift, 1, &one->sides[1])) {
                    playing[due++] = one;
                    drawn++;
                    break;
                }
                failures++;
            }
        if (!play_card(pricing, playing, due, trials))
            return false;
    }
    return true;
}

static bool add_random(Pricing *pricing, Sort sort, int count) {
    MatchUp *added = pricing->evidence.match_ups + pricing->evidence.count;
    pricing->evidence.count += count;
    if (!play_drawn(pricing, sort, added, count, pricing->trials))
        return false;
    for (int i = 0; i < count; i++) {
        pricing->random_played += trials_in(added[i].tally) > 0;
        add_tally(&pricing->all, added[i].tally);
    }
    return true;
}

// Bands that may change places are as large as the scenario's own. The handicap is shared between
// the sides, or borne by the only one that can change.
static void set_budgets(Pricing *pricing, const MatchUp *ordinary, int count) {
    PriceList *list = &pricing->fitted.list;
    const Shop *shops = pricing->catalogue->shops;
    double handicap = list->costs[HANDICAP], figure = average_figure(list, ordinary, count),
           middle = 0;
    for (int side = 0; side < 2; side++)
        middle += fmin(fmax(shops[side].size, shops[side].least_size + 1), shops[side].most_size) /
                  2 * (pricing->points > 0 ? pricing->points : figure);
    if (!shops[0].band.is_seated) {
        middle = 0;
        for (int i = 0; i < 2 * count; i++)
            middle += bill_for(list, &ordinary[i / 2].sides[i % 2]).cost / 2 / count;
    }
    if (shops[0].army.hire_count) {
        PriceList printed = offered_list(pricing->arena, pricing->catalogue);
        double scale = pricing->points / fmax(1, average_figure(&printed, ordinary, count));
        middle = shops[0].game_budget * (scale > 0 ? scale : 1) - fabs(handicap) / 2;
    }
    middle = pricing->budget > 0 ? pricing->budget : middle;
    double first = !shops[1].size   ? -handicap
                   : !shops[0].size ? 0
                                    : floor(middle - handicap / 2 + 0.25);
    list->budgets[0] = fmax(0, first);
    list->budgets[1] = fmax(0, first + handicap);
}

// A list that has been fitted stands if a later fit fails.
static void refit(Pricing *pricing) {
    FittedList fitted =
        fit_price_list(pricing->arena, pricing->catalogue, &pricing->evidence, pricing->points);
    if (!fitted.obstacle || pricing->fitted.list.is_printed)
        pricing->fitted = fitted;
    if (!fitted.obstacle)
        set_budgets(pricing, pricing->evidence.match_ups, pricing->evidence.ordinary);
}

// Small jobs are for a quick look, so their attacks shrink faster than they do.
static int attack_candidates(const Pricing *pricing) {
    return (int)fmax(6, pricing->wanted / 20.0 * fmin(1, pricing->wanted / 5000.0));
}

static int random_in_round(const Pricing *pricing) {
    return pricing->rounds ? pricing->wanted * 3 / 4 / pricing->rounds : 0;
}

// It finds nothing if the sides cannot both be bought for their points.
static bool attack(Pricing *pricing, const Market *market, double shift, BandSearch *search) {
    const PriceList *list = &pricing->fitted.list;
    int side = market->side;
    search->referee = pricing->referee;
    search->market = market;
    search->points = list->budgets[side] + shift;
    search->trials = pricing->trials;
    search->hints = pricing->hints[side];
    search->hint_count = pricing->hint_counts[side];
    search->enemies =
        draw_field(search->arena, list, !side, list->budgets[!side] + shift, &pricing->picks);
    return !search->enemies.count || search->points <= 0 || search_bands(search);
}

// The best of each kind first, and then the best of all, each against more of the field.
static bool add_exploits(Pricing *pricing, const BandSearch *search, double shift) {
    int count = search->find_count ? random_in_round(pricing) / EXPLOIT_ROWS : 0,
        bands = count / BOUTS_AN_EXPLOIT + 1, side = search->market->side;
    Find **varied = arena_alloc(search->arena, sizeof(Find *) * (size_t)bands);
    MatchUp **playing = arena_alloc(search->arena, sizeof(MatchUp *) * (size_t)(count + 1));
    int kinds = varied_finds(search, varied, bands / 2);
    for (int i = 0; i < count; i++) {
        int band = i / BOUTS_AN_EXPLOIT;
        MatchUp *one = playing[i] = &pricing->evidence.match_ups[pricing->evidence.count++];
        one->sides[side] =
            (band < kinds ? varied[band] : search->finds[(band - kinds) % search->find_count])
                ->lineup;
        draw_side(pricing, NEARLY_EVEN, shift, !side, &one->sides[!side]);
    }
    return play_card(pricing, playing, count, pricing->trials);
}

// A hole that was mended may open again, and one side's may be the other's too.
static void note_hints(Pricing *pricing, const BandSearch *search) {
    Find *varied[OFFERS];
    const Shop *shops = pricing->catalogue->shops;
    bool are_shared = shops->band.is_seated && !shops->army.hire_count &&
                      shops[0].trait_count == shops[1].trait_count;
    for (int i = 0; are_shared && i < shops->trait_count; i++)
        are_shared = shops[0].traits[i].value_count == shops[1].traits[i].value_count &&
                     shops[0].traits[i].slots == shops[1].traits[i].slots;
    for (int i = varied_finds(search, varied, OFFERS); i--;)
        for (int side = 0; side < 2; side++)
            if (side == search->market->side || are_shared) {
                int count = pricing->hint_counts[side]++;
                pricing->hints[side] =
                    with_room(pricing->arena, pricing->hints[side], count, sizeof(Lineup));
                pricing->hints[side][count] = varied[i]->lineup;
                pricing->hints[side][count].shop = side;
            }
}

// Only those that played long enough to be sure of.
static void note_exploits(Pricing *pricing, const BandSearch *search) {
    Evidence *evidence = &pricing->evidence;
    size_t bytes = sizeof(double) * (size_t)pricing->catalogue->item_count;
    double *field = NULL;
    note_hints(pricing, search);
    for (int i = 0; i < search->find_count && i < MOST_EXPLOITS; i++) {
        const Find *find = search->finds[i];
        if (find->level < SEARCH_LEVELS - 1)
            break;
        field = field ? field
                      : memcpy(arena_alloc(pricing->arena, bytes), search->enemies.amounts, bytes);
        evidence->exploits =
            with_room(pricing->arena, evidence->exploits, evidence->exploit_count, sizeof(Exploit));
        evidence->exploits[evidence->exploit_count++] = (Exploit){
            find->lineup, logit_of(find->tally) - 2 * sqrt(logit_variance(find->tally)), field};
    }
}

// The sides take turns, and each attacks at the list's points and then at others.
static bool play_round_of_attack(Pricing *pricing, int round) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    int side = shop_of(pricing, round % 2)->size ? round % 2 : !(round % 2);
    double shift = round / 2 % 2 && shop_of(pricing, !side)->size ? any_shift(pricing) : 0;
    Market market = market_of(&pricing->fitted.list, side, &pricing->picks);
    BandSearch search = {&arena, .candidates = attack_candidates(pricing)};
    if (!add_random(pricing, NEARLY_EVEN, random_in_round(pricing)) ||
        !attack(pricing, &market, shift, &search) || !add_exploits(pricing, &search, shift))
        return false;
    note_exploits(pricing, &search);
    pricing->attacks[round] = search.find_count ? score_in(search.finds[0]->tally).value : NAN;
    refit(pricing);
    return true;
}

bool make_price_list(Pricing *pricing) {
    int in_rounds = pricing->rounds * random_in_round(pricing);
    pricing->evidence.match_ups = arena_alloc(
        pricing->arena, sizeof(MatchUp) * (size_t)(pricing->wanted + in_rounds / EXPLOIT_ROWS));
    pricing->attacks = arena_alloc(pricing->arena, sizeof(double) * (size_t)pricing->rounds);
    pricing->fitted.list = offered_list(pricing->arena, pricing->catalogue);
    pricing->evidence.ordinary = pricing->wanted - in_rounds;
    if (!add_random(pricing, ANY_POINTS, pricing->evidence.ordinary))
        return false;
    refit(pricing);
    // More of any points may remove an obstacle.
    if (pricing->fitted.obstacle && in_rounds) {
        pricing->evidence.ordinary = pricing->wanted;
        pricing->rounds = 0;
        if (!add_random(pricing, ANY_POINTS, in_rounds))
            return false;
        refit(pricing);
    }
    for (int round = 0; round < pricing->rounds; round++)
        if (!play_round_of_attack(pricing, round))
            return false;
    return true;
}

// For a list that was not fitted here.
static void survey_list(Pricing *pricing) {
    MatchUp *sample = arena_alloc(pricing->arena, sizeof *sample * SAMPLE);
    for (int i = 0; i < 2 * SAMPLE; i++)
        draw_side(pricing, ANY_POINTS, 0, i % 2, &sample[i / 2].sides[i % 2]);
    const PriceList *list = &pricing->fitted.list;
    if (pricing->budget > 0 || list->budgets[0] + list->budgets[1] == 0)
        set_budgets(pricing, sample, SAMPLE);
    pricing->points = average_figure(list, sample, SAMPLE);
}

static bool attack_in_earnest(Pricing *pricing) {
    pricing->strongest.count = 0;
    for (int side = 0; side < 2; side++) {
        if (!shop_of(pricing, side)->size)
            continue;
        Market market = market_of(&pricing->fitted.list, side, &pricing->picks);
        BandSearch search = {pricing->arena, .candidates = 3 * attack_candidates(pricing)};
        Offers offers;
        if (!attack(pricing, &market, 0, &search) || !make_offers(&search, OFFERS, false, &offers))
            return false;
        note_exploits(pricing, &search);
        if (offers.count && !(pricing->strongest.count &&
                              pricing->strongest.scores[0].value >= offers.scores[0].value))
            pricing->strongest = offers;
    }
    return true;
}

// A list of our own that a last attack breaks is mended, and attacked afresh.
static bool make_last_attacks(Pricing *pricing) {
    for (int mendings = pricing->rounds / ROUNDS_A_MENDING;; mendings--) {
        if (!attack_in_earnest(pricing))
            return false;
        if (!mendings || !pricing->strongest.count ||
            !(pricing->strongest.scores[0].value > TOLERABLE))
            return true;
        refit(pricing);
    }
}

bool test_price_list(Pricing *pricing) {
    if (!pricing->evidence.count)
        survey_list(pricing);
    if (!make_last_attacks(pricing))
        return false;
    int each = pricing->wanted / 20, kept = 0;
    MatchUp *held = pricing->held_out =
        arena_alloc(pricing->arena, sizeof *held * 2 * (size_t)each);
    for (int is_even = 0; is_even < 2; is_even++) {
        MatchUp *added = held + is_even * each;
        if (!play_drawn(pricing, is_even ? EVEN : ANY_POINTS, added, each,
                        HELD_OUT_TRIALS * pricing->trials))
            return false;
        for (int i = 0; i < each; i++)
            if (trials_in(added[i].tally)) {
                held[kept++] = added[i];
                pricing->held_out_counts[is_even]++;
            }
    }
    return true;
}

uint64_t pricing_effort(const Pricing *pricing) {
    int candidates = attack_candidates(pricing);
    uint64_t match_ups = (uint64_t)pricing->wanted * (pricing->fitted.list.costs ? 16 : 41) / 20;
    return match_ups * pricing->trials +
           search_effort(candidates * (pricing->rounds + 6), pricing->trials, 2 * OFFERS);
}
