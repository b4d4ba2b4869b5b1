#include "study/climb.h"

#include "study/race.h"

enum {
    MOST_HEATS = 8,
    OFFERS_A_HEAT = 6,
    USUAL_PLAYS_TO_COME = 10,
    FEWEST_TO_SCREEN = 100, // trials
};

#define LEAST_GAIN 0.0005

Decisions decisions_of(Arena *arena, const DaybreakScenario *scenario, int side) {
    Band band = band_of(arena, scenario, side);
    Decisions decisions = {arena, scenario->settings, scenario->model,
                           side,  band.owner_path,    band.owner};
    if (scenario->game->decisions)
        scenario->game->decisions(&decisions);
    return decisions;
}

static const char *const *changes_of(Arena *arena, const void *plans, int plan) {
    (void)arena;
    return ((const Texts *)plans)[plan].at;
}

Variants paired_plans(const Climb *climb, const DaybreakScenario *base,
                      const DaybreakScenario *start, const Texts *plans, int count) {
    return (Variants){
        base, start, count, changes_of, plans, .is_paired = true, .measure = climb->measure};
}

static const Sums *row_of(const Variants *plans, const Sums *sums, int plan, int row) {
    return sums + plan * sums_per_variant(plans) + row * measures_of(plans);
}

Interval gain_of(const Climb *climb, const Variants *plans, const Sums *sums, int plan) {
    int measure = plans->measure.index;
    Interval gain = scaled(difference_of(row_of(plans, sums, plan, DIFFERENCE_SUMS)[measure]),
                           unit_of(plans, measure));
    return climb->is_reversed ? negated(gain) : gain;
}

bool is_worthwhile(Interval gain) {
    return gain.low > 0 && gain.value >= LEAST_GAIN;
}

bool play_fresh(Climb *climb, const Variants *plans, uint64_t trials, Sums *sums,
                DaybreakError *error) {
    Round round = {NULL, plans->count, climb->next_trial, climb->next_trial + trials,
                   .trials_to_come = climb->trials * (uint64_t)climb->plays_to_come};
    climb->next_trial = round.to;
    return play_round(climb->runner, plans, round, sums, error);
}

static bool changes_any_trial(const Variants *plans, const Sums *sums, int plan) {
    for (int measure = 0; measure < measures_of(plans); measure++)
        if (row_of(plans, sums, plan, DIFFERENCE_SUMS)[measure].squares)
            return true;
    return false;
}

// Many alternatives change nothing, as orders for an item that is never found do. They would tie
// with the plan in the race and crowd out the rest, so a few paired trials screen them out.
static bool list_alternatives(Climb *climb, Arena *arena, const DaybreakScenario *plan, Dial *dial,
                              DaybreakError *error) {
    Texts *all = NULL;
    int count = 0;
    for (const Alternative *one = decisions_of(arena, plan, climb->side).alternatives; one;
         one = one->next) {
        all = with_room(arena, all, count, sizeof *all);
        all[count] = (Texts){0};
        add_text(arena, &all[count++], change_text(arena, one->path, one->value));
    }
    Variants plans = paired_plans(climb, plan, NULL, all, count);
    Sums *sums = new_sums(arena, &plans);
    if (count && !play_fresh(climb, &plans, FEWEST_TO_SCREEN + climb->trials / 256, sums, error))
        return false;
    dial->values = arena_alloc(arena, sizeof *dial->values * (size_t)count);
    for (int i = 0; i < count; i++)
        if (changes_any_trial(&plans, sums, i))
            dial->values[dial->count++] = (DialValue){all[i].at[0], all[i], 1};
    climb->tried += dial->count;
    return true;
}

// Holds the plan so far, so that it is freed however the search ends.
static void release_plan(void *plan) {
    daybreak_scenario_free(*(DaybreakScenario **)plan);
}

// A short look settles most alternatives. The rest get a longer one.
static bool adopt_if_better(Climb *climb, Arena *arena, DaybreakScenario **plan, Texts changes,
                            bool *has_improved, DaybreakError *error) {
    Variants plans = paired_plans(climb, *plan, NULL, &changes, 1);
    Sums *sums = new_sums(arena, &plans);
    if (!play_fresh(climb, &plans, climb->trials / 8 + 1, sums, error))
        return false;
    Interval gain = gain_of(climb, &plans, sums, 0);
    if (gain.value >= LEAST_GAIN && gain.low < half_width(gain) &&
        !play_fresh(climb, &plans, climb->trials / 2 + 1, sums, error))
        return false;
    if (!is_worthwhile(gain_of(climb, &plans, sums, 0)) ||
        unresolved_in(&plans, sums).value > MOST_UNRESOLVED)
        return true;
    DaybreakScenario *better = try_changes(*plan, changes.at);
    daybreak_scenario_free(*plan);
    *plan = better;
    *has_improved = true;
    return true;
}

static uint64_t race_trials(const Climb *climb) {
    return climb->trials / 10 + 1;
}

static bool run_heat(Climb *climb, DaybreakScenario **plan, bool *has_improved,
                     DaybreakError *error) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Dials dials = {1};
    if (!list_alternatives(climb, &arena, *plan, dials.at, error))
        return false;
    if (!dials.at->count)
        return true;
    Goal goal = {climb->is_reversed ? MINIMIZE : MAXIMIZE, .measure = climb->measure};
    Race race = {&arena, climb->runner, &dials, goal, OFFERS_A_HEAT, race_trials(climb), {*plan}};
    if (!run_race(&race, error))
        return false;
    for (int i = 0; i < race.offer_count; i++) {
        Texts changes = dials.at->values[race.candidates[race.offers[i]].indices[0]].changes;
        if (!adopt_if_better(climb, &arena, plan, changes, has_improved, error))
            return false;
    }
    return true;
}

DaybreakScenario *climb_from(Climb *climb, const DaybreakScenario *start, DaybreakError *error) {
    DaybreakScenario *plan = try_changes(start, NULL);
    RELEASE_AT_END(release_plan, &plan);
    climb->next_trial = race_trials(climb) + LEVELS; // every race plays the trials before
    climb->plays_to_come = USUAL_PLAYS_TO_COME;
    bool has_improved = true;
    for (int heat = 0; has_improved && heat < MOST_HEATS; heat++) {
        has_improved = false;
        if (!run_heat(climb, &plan, &has_improved, error))
            return NULL;
    }
    climb->is_cut_short = has_improved;
    DaybreakScenario *best = plan;
    plan = NULL;
    return best;
}
