#include "study/points/band_search.h"

#include "stats/predictor.h"
#include "study/index.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdlib.h>

#define UNEXPLAINED 0.04 // the variance of a band's log-odds about the guess
enum {
    FIRST_BOUTS = 3,
    SEARCH_FIELD = FIRST_BOUTS * (1 + 3 + 9 + 27),
    FRESH_FIELD = 200,
    GENERATIONS = 30,
    LEAST_GENERATION = 12,
    SCREENED = 12, // bands for each that is played
    NICHES = 5,
    VAIN_DRAWS = 5,          // that show there to be no legal band
    BARREN_GENERATIONS = 10, // that show every band to have been tried
};

Enemies draw_field(Arena *arena, const PriceList *list, int side, double points, Picks *picks) {
    double *amounts = arena_alloc(arena, sizeof *amounts * (size_t)list->catalogue->item_count);
    if (!list->catalogue->shops[side].size)
        return (Enemies){arena_alloc(arena, sizeof(Texts)), 1, .amounts = amounts};
    Market market = market_of(list, side, picks);
    Enemies field = {arena_alloc(arena, sizeof(Texts) * (SEARCH_FIELD + FRESH_FIELD)),
                     .is_field = true, amounts};
    for (int failures = 0; field.count < SEARCH_FIELD + FRESH_FIELD;) {
        Lineup lineup;
        if (!draw_for_points(&market, points, &lineup)) {
            if (++failures > 10 + 3 * field.count)
                return (Enemies){0};
            continue;
        }
        add_lineup_changes(arena, &field.changes[field.count++], list, &lineup, side);
        int items[MAX_LINEUP_ITEMS];
        for (int i = lineup_items(list->catalogue, &lineup, items); i--;)
            amounts[items[i]] += 1.0 / (SEARCH_FIELD + FRESH_FIELD);
    }
    return field;
}

// Some bands, each against some of the enemies. All meet the same dice.
typedef struct {
    const BandSearch *search;
    const Lineup *const *lineups;
    int first_enemy, enemies;
    uint64_t trials, first_stream;
} Heat;

static const char *const *changes_of(Arena *arena, const void *context, int bout) {
    const Heat *heat = context;
    const BandSearch *search = heat->search;
    const Market *market = search->market;
    const Lineup *lineup = heat->lineups[bout / heat->enemies];
    Texts changes = {0}, enemy = search->enemies.changes[heat->first_enemy + bout % heat->enemies];
    for (int i = 0; i < enemy.count; i++)
        add_text(arena, &changes, enemy.at[i]);
    if (lineup)
        add_lineup_changes(arena, &changes, market->list, lineup, market->side);
    return changes.at;
}

// So many bouts' worth of play, against as many of a field from `first` on, or shared among others.
static Heat heat_of(const BandSearch *search, int first, int bouts, uint64_t first_stream) {
    uint64_t count = (uint64_t)search->enemies.count;
    if (search->enemies.is_field)
        return (Heat){search, NULL, first, bouts, search->trials, first_stream};
    uint64_t trials = (search->trials * (uint64_t)bouts + count - 1) / count;
    return (Heat){
        search,      NULL, 0, (int)count, trials < MAX_BOUT_TRIALS ? trials : MAX_BOUT_TRIALS,
        first_stream};
}

// The tallies are the searching side's, by band and then by enemy.
static Tally *play_heat(Arena *arena, const Heat *heat, int count) {
    int bouts = count * heat->enemies;
    Tally *tallies = arena_alloc(arena, sizeof *tallies * (size_t)bouts);
    if (!play_bouts(
            heat->search->referee,
            (Bouts){bouts, heat->trials, changes_of, heat, heat->first_stream, heat->enemies},
            tallies))
        return NULL;
    for (int i = 0; heat->search->market->side && i < bouts; i++)
        tallies[i] = reversed(tallies[i]);
    return tallies;
}

typedef struct {
    BandSearch *search;
    Heat heats[SEARCH_LEVELS];
    Index known;
    Predictor predictor;
} Breeding;

enum { MAX_TERMS = 4 + 2 * MAX_LINEUP_ITEMS };

// The first term is the level, whose enemies may be harder or easier than the rest.
static int list_terms(const BandSearch *search, const Lineup *lineup, int level, Term *terms) {
    const PriceList *list = search->market->list;
    int items[MAX_LINEUP_ITEMS], bought = lineup_items(list->catalogue, lineup, items), count = 0;
    terms[count++] = (Term){(uint32_t)mix(0, (uint64_t)level), search->enemies.is_field ? 0.4F : 0};
    terms[count++] = (Term){(uint32_t)mix(1, 0), 1};
    terms[count++] = (Term){(uint32_t)mix(2, 0),
                            (float)(4 * (bill_for(list, lineup).cost / search->points - 1))};
    for (int i = 0; i < bought; i++) {
        int amount = 1;
        for (int later = i + 1; later < bought; later++)
            if (items[later] == items[i]) {
                amount++;
                items[later--] = items[--bought];
            }
        terms[count++] = (Term){(uint32_t)mix(3, (uint64_t)items[i]), 0.15F * (float)amount};
        terms[count++] = (Term){(uint32_t)mix(3 + (uint64_t)amount, (uint64_t)items[i]), 0.05F};
    }
    return count;
}

static double guess_at(const Breeding *breeding, const Lineup *lineup) {
    Term terms[MAX_TERMS];
    int count = list_terms(breeding->search, lineup, 0, terms);
    return predict(&breeding->predictor, terms, count);
}

// A band gains nothing by fights that never end, and one that the game refuses has lost.
static Tally for_merit(Tally tally) {
    return (Tally){tally.wins, tally.draws,
                   trials_in(tally) ? tally.losses + tally.unresolved : 1000000};
}

static int best_first(const void *a, const void *b) {
    const Find *one = *(Find *const *)a, *other = *(Find *const *)b;
    return one->level != other->level   ? other->level - one->level
           : one->merit != other->merit ? (one->merit > other->merit ? -1 : 1)
                                        : one->number - other->number;
}

// A band that has played little is judged partly by what is guessed of it.
static void sort_finds(const Breeding *breeding) {
    const BandSearch *search = breeding->search;
    for (int i = 0; i < search->find_count; i++) {
        Find *find = search->finds[i];
        Tally tally = for_merit(find->tally);
        double doubt =
            find->level < SEARCH_LEVELS && trials_in(find->tally) ? logit_variance(tally) : 0;
        find->merit = logit_of(tally) + doubt / (doubt + UNEXPLAINED) *
                                            (guess_at(breeding, &find->lineup) - logit_of(tally));
    }
    qsort(search->finds, (size_t)search->find_count, sizeof(Find *), best_first);
}

// Those of these that are at this level play the next.
static bool play_level(Breeding *breeding, int level, Find *const *finds, int count) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    const Lineup **lineups = arena_alloc(&arena, sizeof(Lineup *) * (size_t)count);
    int playing = 0;
    for (int i = 0; i < count; i++)
        if (finds[i]->level == level)
            lineups[playing++] = &finds[i]->lineup;
    Heat heat = breeding->heats[level];
    heat.lineups = lineups;
    const Tally *tallies = play_heat(&arena, &heat, playing);
    for (int i = 0; tallies && i < count; i++) {
        Find *find = finds[i];
        if (find->level != level)
            continue;
        Tally now = {0};
        for (int enemy = 0; enemy < heat.enemies; enemy++)
            add_tally(&now, *tallies++);
        add_tally(&find->tally, now);
        find->level++;
        if (!trials_in(now))
            continue;
        Term terms[MAX_TERMS];
        int used = list_terms(breeding->search, &find->lineup, level, terms);
        Case *seen = add_case(&breeding->predictor, terms, used);
        seen->value = logit_of(for_merit(now));
        seen->variance = logit_variance(for_merit(now)) + UNEXPLAINED;
    }
    return tallies;
}

int varied_finds(const BandSearch *search, Find **varied, int most) {
    int count = 0;
    for (int i = 0; i < search->find_count && count < most; i++) {
        bool differs = trials_in(search->finds[i]->tally);
        for (int other = 0; differs && other < count; other++)
            differs = really_differ(search->market->list->catalogue, &varied[other]->lineup,
                                    &search->finds[i]->lineup);
        if (differs)
            varied[count++] = search->finds[i];
    }
    return count;
}

static int by_merit(const void *a, const void *b) {
    const Find *one = a, *other = b;
    return one->merit != other->merit ? (one->merit > other->merit ? -1 : 1)
                                      : one->number - other->number;
}

// Half come from the best of each kind, so that the search does not settle on one kind too soon.
static bool conceive(const BandSearch *search, Find *const *niches, int niche_count,
                     Lineup *child) {
    const Market *market = search->market;
    Picks *picks = market->picks;
    if (search->hint_count && one_in(picks, niche_count ? 5 : 2)) {
        *child = search->hints[pick_below(picks, search->hint_count)];
        if (vary_lineup(market, search->points, child))
            return true;
    }
    if (!niche_count || one_in(picks, 50)) {
        draw_for_points(market, search->points, child);
        return is_affordable(market->list, child, search->points);
    }
    int rank = (int)(fmin(search->find_count, 60) * pow(pick_share(picks), 3));
    *child =
        (one_in(picks, 2) ? niches[pick_below(picks, niche_count)] : search->finds[rank])->lineup;
    return vary_lineup(market, search->points, child);
}

// Adds up to so many new finds. A quarter are taken whatever is guessed of them.
static void breed(Breeding *breeding, int wanted) {
    BandSearch *search = breeding->search;
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Find *niches[NICHES];
    int niche_count = varied_finds(search, niches, NICHES), count = 0,
        tries = wanted * (niche_count ? SCREENED : 1);
    Find *brood = arena_alloc(&arena, sizeof *brood * (size_t)tries);
    for (int i = 0; i < tries && (count || niche_count || i < VAIN_DRAWS); i++) {
        Find *child = &brood[count];
        if (!conceive(search, niches, niche_count, &child->lineup) ||
            find_in_index(&breeding->known, hash_of_lineup(&child->lineup)))
            continue;
        child->merit = count < wanted / 4 ? INFINITY : guess_at(breeding, &child->lineup);
        child->number = count++;
    }
    qsort(brood, (size_t)count, sizeof *brood, by_merit);
    for (const Find *child = brood; child < brood + count && wanted; child++) {
        uint64_t hash = hash_of_lineup(&child->lineup);
        if (find_in_index(&breeding->known, hash))
            continue;
        Find *find = arena_alloc(search->arena, sizeof *find);
        *find = (Find){child->lineup, .number = search->find_count};
        add_to_index(&breeding->known, hash, find);
        search->finds = with_room(search->arena, search->finds, search->find_count, sizeof(Find *));
        search->finds[search->find_count++] = find;
        wanted--;
    }
}

// Each level takes the best of those below it, until it has had a third as many.
static bool promote(Breeding *breeding) {
    const BandSearch *search = breeding->search;
    for (int level = 1; level < SEARCH_LEVELS; level++) {
        learn(&breeding->predictor, 3);
        sort_finds(breeding);
        int above = 0, here = 0;
        for (int i = 0; i < search->find_count; i++) {
            above += search->finds[i]->level > level;
            here += search->finds[i]->level == level;
        }
        int due = (above + here + 1) / 3 - above;
        if (due > 0 && !play_level(breeding, level, search->finds + above, due))
            return false;
    }
    sort_finds(breeding);
    return true;
}

bool search_bands(BandSearch *search) {
    Breeding breeding = {search, .known = {search->arena}, new_predictor(search->arena)};
    for (int level = 0, first = 0, bouts = FIRST_BOUTS; level < SEARCH_LEVELS;
         level++, first += bouts, bouts *= 3)
        breeding.heats[level] = heat_of(
            search, first, bouts, take_streams(search->referee, bouts + search->enemies.count));
    int generation = (int)fmax(LEAST_GENERATION, (double)search->candidates / GENERATIONS);
    for (int barren = 0; search->find_count < search->candidates &&
                         barren < (search->find_count ? BARREN_GENERATIONS : 1);) {
        int known = search->find_count;
        breed(&breeding, (int)fmin(generation * (known ? 1 : 2), search->candidates - known));
        barren = search->find_count > known ? 0 : barren + 1;
        if (!barren &&
            !(play_level(&breeding, 0, search->finds + known, search->find_count - known) &&
              promote(&breeding)))
            return false;
    }
    return true;
}

// In a field the enemies are a sample, so the interval allows for which were drawn.
static Interval score_against(const Enemies *enemies, const Tally *tallies, int count, Tally all) {
    double scores[FRESH_FIELD];
    size_t ended = 0;
    for (int i = 0; enemies->is_field && i < count; i++) {
        const Tally *one = &tallies[i];
        if (trials_in(*one) > one->unresolved)
            scores[ended++] = ((double)one->wins + (double)one->draws / 2) /
                              (double)(trials_in(*one) - one->unresolved);
    }
    Interval score = score_in(all);
    double arm = ended > 1 ? z_95() * gsl_stats_sd(scores, 1, ended) / sqrt((double)ended) : 0;
    return (Interval){score.value, fmax(0, fmin(score.low, score.value - arm)),
                      fmin(1, fmax(score.high, score.value + arm))};
}

bool confirm_bands(const BandSearch *search, const Lineup *const *lineups, int count,
                   Tally *tallies, Interval *scores) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    const Enemies *enemies = &search->enemies;
    int bouts = (int)fmin(FRESH_FIELD, fmax(10, search->candidates)),
        columns = enemies->is_field ? 1 : enemies->count;
    Heat heat = heat_of(search, SEARCH_FIELD, enemies->is_field ? bouts : 2 * bouts,
                        take_streams(search->referee, FRESH_FIELD + enemies->count));
    heat.lineups = lineups;
    const Tally *played = play_heat(&arena, &heat, count);
    for (int band = 0; played && band < count; band++) {
        const Tally *own = played + band * heat.enemies;
        Tally all = {0};
        for (int i = 0; i < heat.enemies; i++) {
            add_tally(&all, own[i]);
            add_tally(&tallies[band * columns + i % columns], own[i]);
        }
        scores[band] = score_against(enemies, own, heat.enemies, all);
    }
    return played;
}

uint64_t search_effort(int candidates, uint64_t trials, int confirmed) {
    return trials * (uint64_t)(candidates * FIRST_BOUTS * SEARCH_LEVELS + confirmed * FRESH_FIELD);
}
