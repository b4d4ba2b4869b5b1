#include "study/race.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FIRST_FIELD = 1000, // the most candidates to start with
    MAX_CANDIDATES = 10000,
    BEAM = 6,         // candidates whose neighbours join in each generation
    HOPE_BUDGET = 60, // in full plays of one candidate, for each heat
};
#define HOPE 1.5 // half-widths: about three standard errors

double miss_of(Goal goal, double value) {
    if (isnan(value))
        return INFINITY;
    return goal.aim == HIT_TARGET ? fabs(value - goal.target)
           : goal.aim == MAXIMIZE ? -value
                                  : value;
}

// A search may itself be about the unresolved trials.
bool is_unresolved(const Race *race, const Sums *row, bool has_doubt) {
    const Layout *layout = &race->variants.base->layout;
    int measure = race->goal.measure.index;
    if (measure < layout->outcome_count && layout->outcomes[measure].score == NOT_ENDED)
        return false;
    Interval share = unresolved_in(&race->variants, row);
    return (has_doubt ? share.low : share.value) > MOST_UNRESOLVED;
}

Standing standing_of(const Race *race, int variant, double value, double doubt) {
    double miss = miss_of(race->goal, value), grade = isnan(value) ? miss : miss - doubt;
    return (Standing){variant, race->candidates[variant].steps,
                      race->goal.aim == HIT_TARGET ? fmax(grade, race->goal.tolerance) : grade,
                      miss};
}

static int compare_standings(const void *first, const void *second) {
    const Standing *a = first, *b = second;
    if (a->grade != b->grade)
        return a->grade < b->grade ? -1 : 1;
    if (a->steps != b->steps)
        return a->steps - b->steps;
    return a->miss != b->miss ? (a->miss > b->miss) - (a->miss < b->miss) : a->variant - b->variant;
}

void sort_standings(Standing *standings, int count) {
    qsort(standings, (size_t)count, sizeof *standings, compare_standings);
}

static const char *const *changes_of(Arena *arena, const void *context, int variant) {
    const Race *race = context;
    return variant ? dial_changes(arena, race->dials, race->candidates[variant].indices) : NULL;
}

static int steps_at(const Race *race, int dial, int index) {
    return race->dials->at[dial].values[index].steps;
}

static void enter(Race *race, const int *indices) {
    char key[6 * MAX_DIALS + 1], *end = key;
    Candidate candidate = {0};
    for (int dial = 0; dial < race->dials->count; dial++) {
        end += snprintf(end, 7, "%d,", candidate.indices[dial] = indices[dial]);
        candidate.steps += steps_at(race, dial, indices[dial]);
    }
    if (race->variants.count == MAX_CANDIDATES || json_object_get(race->known, key))
        return;
    if (json_object_set(race->known, key, json_null()))
        out_of_memory();
    race->candidates[race->variants.count++] = candidate;
}

static int fewest_steps(const Race *race, int dial) {
    int fewest = steps_at(race, dial, 0);
    for (int i = 1; i < race->dials->at[dial].count; i++)
        fewest = steps_at(race, dial, i) < fewest ? steps_at(race, dial, i) : fewest;
    return fewest;
}

// Enters each candidate that takes at most `spare` more steps than it must, while there is room.
static void enter_within(Race *race, int *indices, int dial, int spare) {
    if (dial == race->dials->count) {
        enter(race, indices);
        return;
    }
    int fewest = fewest_steps(race, dial);
    for (int i = 0; i < race->dials->at[dial].count && race->variants.count <= FIRST_FIELD; i++)
        if (steps_at(race, dial, indices[dial] = i) - fewest <= spare)
            enter_within(race, indices, dial + 1, spare - (steps_at(race, dial, i) - fewest));
}

// The smallest changes first: all of them, if the grid is small.
static void enter_first_field(Race *race) {
    int indices[MAX_DIALS] = {0};
    double field = fmin(FIRST_FIELD, dial_combinations(race->dials));
    for (int spare = 0; race->variants.count <= field; spare += 1 + spare / 16)
        enter_within(race, indices, 0, spare);
}

// Those that differ in one dial, by its next value either way or by one of no more steps than one.
static void enter_neighbours(Race *race, int variant) {
    Candidate from = race->candidates[variant];
    race->candidates[variant].is_expanded = true;
    for (int dial = 0; dial < race->dials->count; dial++) {
        int own = from.indices[dial];
        for (int i = 0; i < race->dials->at[dial].count; i++) {
            from.indices[dial] = i;
            if (abs(i - own) == 1 || steps_at(race, dial, i) <= 1)
                enter(race, from.indices);
        }
        from.indices[dial] = own;
    }
}

static uint64_t trials_after(const Race *race, int level) {
    uint64_t trials = race->most_trials >> 2 * (LEVELS - level);
    return level ? trials + (uint64_t)level : 0;
}

static bool play_further(Race *race, const int *chosen, int count, DaybreakError *error) {
    int *which = allocated(malloc(sizeof *which * (size_t)count));
    RELEASE_AT_END(free, which);
    bool is_whole = true;
    for (int level = LEVELS - 1; is_whole && level >= 0; level--) {
        Round round = {which, 0, trials_after(race, level), trials_after(race, level + 1),
                       .trials_to_come = 8 * race->most_trials * (uint64_t)race->wanted};
        for (int i = 0; i < count; i++)
            if (race->candidates[chosen[i]].level == level) {
                race->candidates[chosen[i]].level++;
                which[round.count++] = chosen[i];
            }
        is_whole =
            !round.count || play_round(race->runner, &race->variants, round, race->sums, error);
    }
    return is_whole;
}

static void rank_field(const Race *race, Standing *standings, double hope) {
    int each = sums_per_variant(&race->variants);
    for (int variant = 1; variant < race->variants.count; variant++) {
        const Sums *row = race->sums + variant * each;
        Interval mean = level_of(&race->variants, row);
        bool has_doubt = race->candidates[variant].level < LEVELS;
        standings[variant - 1] =
            standing_of(race, variant, is_unresolved(race, row, has_doubt) ? NAN : mean.value,
                        has_doubt ? hope * half_width(mean) : 0);
    }
    sort_standings(standings, race->variants.count - 1);
}

// Whether it is an offer that stands higher, with more changes piled on.
static bool only_adds_to_offer(const Race *race, const Candidate *candidate) {
    for (int i = 0; i < race->offer_count; i++) {
        const Candidate *offer = &race->candidates[race->offers[i]];
        int dial = 0;
        while (dial < race->dials->count && (offer->indices[dial] == candidate->indices[dial] ||
                                             !steps_at(race, dial, offer->indices[dial])))
            dial++;
        if (dial == race->dials->count)
            return true;
    }
    return false;
}

// Plays whichever look best, given the benefit of the doubt, until the best are all fully played.
// Near ties could go on for long, so past a budget there is no more benefit.
static bool run_heat(Race *race, Standing *standings, int *chosen, DaybreakError *error) {
    int count = 0, field = race->variants.count - 1;
    for (int variant = 1; variant <= field; variant++)
        if (!race->candidates[variant].level)
            chosen[count++] = variant;
    for (uint64_t spent = 0; count;) {
        if (!play_further(race, chosen, count, error))
            return false;
        rank_field(race, standings, spent / HOPE_BUDGET < race->most_trials ? HOPE : 0);
        race->offer_count = count = 0;
        uint64_t planned = 0;
        for (int i = 0;
             i < field && race->offer_count < race->wanted && planned / 2 < race->most_trials;
             i++) {
            const Candidate *candidate = &race->candidates[standings[i].variant];
            if (isinf(standings[i].miss) || only_adds_to_offer(race, candidate))
                continue;
            if (candidate->level == LEVELS) {
                race->offers[race->offer_count++] = standings[i].variant;
            } else {
                chosen[count++] = standings[i].variant;
                planned += trials_after(race, candidate->level + 1);
            }
        }
        spent += planned;
    }
    return true;
}

static double miss_at(const Race *race, int variant) {
    return miss_of(
        race->goal,
        level_of(&race->variants, race->sums + variant * sums_per_variant(&race->variants)).value);
}

static bool is_satisfied(const Race *race) {
    if (race->goal.aim != HIT_TARGET || !race->offer_count)
        return !race->offer_count;
    return miss_at(race, race->offers[race->offer_count - 1]) <= race->goal.tolerance;
}

// In a grid too large to enter whole, the search walks outwards from its best candidates until it
// has enough that are close, or two generations bring nothing better.
static bool run_generations(Race *race, DaybreakError *error) {
    Standing *standings = arena_alloc(race->arena, sizeof *standings * MAX_CANDIDATES);
    int *chosen = arena_alloc(race->arena, sizeof *chosen * MAX_CANDIDATES);
    double best = INFINITY;
    for (int idle = 0, entered = 1; idle < 2 && entered < race->variants.count;) {
        entered = race->variants.count;
        if (!run_heat(race, standings, chosen, error))
            return false;
        if (is_satisfied(race))
            break;
        double miss = miss_at(race, race->offers[0]);
        idle = miss < best ? 0 : idle + 1;
        best = fmin(best, miss);
        rank_field(race, standings, 0);
        for (int i = 0, expanded = 0; i < entered - 1 && expanded < BEAM; i++)
            if (!race->candidates[standings[i].variant].is_expanded) {
                enter_neighbours(race, standings[i].variant);
                expanded++;
            }
    }
    return true;
}

bool run_race(Race *race, DaybreakError *error) {
    race->variants =
        (Variants){race->variants.base,           .count = MAX_CANDIDATES, changes_of, race,
                   .measure = race->goal.measure, .skips_illegal = true};
    race->sums = new_sums(race->arena, &race->variants);
    race->candidates = arena_alloc(race->arena, sizeof(Candidate) * MAX_CANDIDATES);
    race->offers = arena_alloc(race->arena, sizeof(int) * (size_t)race->wanted);
    race->variants.count = 1;
    race->known = allocated(json_object());
    RELEASE_AT_END(release_json, race->known);
    enter_first_field(race);
    return run_generations(race, error);
}
