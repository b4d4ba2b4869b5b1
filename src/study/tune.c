// The smallest changes that bring an outcome to a target, or those that make the most of it.
#include "base/error.h"
#include "scenario/values.h"
#include "study/kind.h"
#include "study/race.h"

#include <math.h>
#include <string.h>

// The search flatters whatever it picks, so a few more than are wanted go on to fresh dice.
enum { SPARE_OFFERS = 2 };

// The unchanged scenario, and then the offers in order, with what they did on fresh dice.
typedef struct {
    int count, *variants;
    Sums *sums;
} Finalists;

static double value_of(const Race *race, const Sums *sums, int row) {
    return level_of(&race->variants, sums + row * sums_per_variant(&race->variants)).value;
}

static bool is_close(const Race *race, double value) {
    return race->goal.aim == HIT_TARGET && miss_of(race->goal, value) <= race->goal.tolerance;
}

static bool confirm(Race *race, uint64_t trials, int wanted, Finalists *finalists,
                    DaybreakError *error) {
    Arena *arena = race->arena;
    int count = race->offer_count, each = sums_per_variant(&race->variants);
    int *which = arena_alloc(arena, sizeof *which * (size_t)(count + 1));
    memcpy(which + 1, race->offers, sizeof *which * (size_t)count);
    Sums *fresh = new_sums(arena, &race->variants);
    uint64_t from = 2 * race->most_trials + 100;
    if (!play_round(race->runner, &race->variants, (Round){which, count + 1, from, from + trials},
                    fresh, error))
        return false;
    Standing *standings = arena_alloc(arena, sizeof *standings * (size_t)count);
    count = 0;
    for (const int *offer = race->offers; offer < race->offers + race->offer_count; offer++)
        if (!is_unresolved(race, fresh + *offer * each, false))
            standings[count++] = standing_of(race, *offer, value_of(race, fresh, *offer), 0);
    sort_standings(standings, count);
    bool is_reached = count && is_close(race, value_of(race, fresh, standings[0].variant));
    *finalists = (Finalists){
        1, which, arena_alloc(arena, sizeof *fresh * (size_t)each * (size_t)(count + 1))};
    for (int i = 0; i < count && i < wanted; i++)
        if (!is_reached || is_close(race, value_of(race, fresh, standings[i].variant)))
            which[finalists->count++] = standings[i].variant;
    for (int i = 0; i < finalists->count; i++)
        memcpy(finalists->sums + i * each, fresh + which[i] * each, sizeof *fresh * (size_t)each);
    return true;
}

// Only the changes that change something, so that a scenario written from them stays short.
static Texts real_changes(Arena *arena, const Race *race, int variant) {
    Texts changes = {0};
    for (int dial = 0; variant && dial < race->dials->count; dial++) {
        const DialValue *value =
            &race->dials->at[dial].values[race->candidates[variant].indices[dial]];
        for (int i = 0; value->steps && i < value->changes.count; i++)
            add_text(arena, &changes, value->changes.at[i]);
    }
    return changes;
}

// A value that is already in force may still have to be written, if its default follows another.
static const char *winner_text(Arena *arena, const Race *race, int variant) {
    const DaybreakScenario *base = race->variants.base;
    DaybreakScenario *played = try_changes(base, race->variants.changes(arena, race, variant));
    RELEASE_AT_END(release_variant, played);
    DaybreakScenario *brief = try_changes(base, real_changes(arena, race, variant).at);
    RELEASE_AT_END(release_variant, brief);
    bool are_same =
        brief && !strcmp(value_text(arena, brief->settings), value_text(arena, played->settings));
    return scenario_as_written(arena, are_same ? brief : played);
}

static void add_offers(Study *study, const Race *race, const Finalists *finalists) {
    Arena *arena = &study->arena;
    const DaybreakScenario *base = race->variants.base;
    const Dials *dials = race->dials;
    Texts names = {0};
    for (int dial = 0; dial < dials->count; dial++)
        add_text(arena, &names, dials->at[dial].name);
    Axis axes[] = {{"offer", finalists->count}, {"setting", dials->count, names.at}};
    Array *changes =
        add_array(study, "/offers/changes", "What it changes. Offer 0 is the scenario as it stands",
                  OF_TEXTS, axes, 1);
    Array *steps =
        add_array(study, "/offers/steps", "How large a change that is", OF_COUNTS, axes, 1);
    Array *close = add_array(study, "/offers/close",
                             "1 if it is within the tolerance on fresh dice", OF_COUNTS, axes, 1);
    Array *values =
        add_array(study, "/offers/value", "Each varied setting, as YAML", OF_TEXTS, axes, 2);
    for (int row = 0; row < finalists->count; row++) {
        const Candidate *candidate = &race->candidates[finalists->variants[row]];
        Texts said = {0};
        for (int dial = 0; dial < dials->count; dial++) {
            const DialValue *value = &dials->at[dial].values[candidate->indices[dial]];
            values->texts[row * dials->count + dial] =
                row ? value->label
                    : value_text(arena, find_node(base->settings, dials->at[dial].paths.at[0]));
            if (row && value->steps)
                add_text(arena, &said, arena_format(arena, "%s=%s", names.at[dial], value->label));
        }
        changes->texts[row] = join_texts(arena, said, ", ");
        steps->counts[row] = candidate->steps;
        close->counts[row] = is_close(race, value_of(race, finalists->sums, row));
    }
    add_levels(study, &race->variants,
               (SumRows){finalists->sums, sums_per_variant(&race->variants), axes, 1});
}

static void add_search_facts(Study *study, const Race *race) {
    static const char *const aims[] = {"target", "maximize", "minimize"};
    double lowest = INFINITY, highest = -INFINITY;
    json_int_t trials = 0;
    int illegal = 0, unresolved = 0;
    for (int variant = 1; variant < race->variants.count; variant++) {
        const Sums *row = race->sums + variant * sums_per_variant(&race->variants);
        trials += row->trials;
        illegal += !row->trials;
        if (is_unresolved(race, row, race->candidates[variant].level < LEVELS)) {
            unresolved++;
            continue;
        }
        lowest = fmin(lowest, value_of(race, race->sums, variant));
        highest = fmax(highest, value_of(race, race->sums, variant));
    }
    add_facts(study, "{ss si sf sI}", "aim", aims[race->goal.aim], "candidates",
              race->variants.count - 1, "combinations", dial_combinations(race->dials),
              "search_trials", trials);
    add_facts(study, "{si si sf}", "illegal_candidates", illegal, "unresolved_candidates",
              unresolved, "most_unresolved", MOST_UNRESOLVED);
    if (lowest <= highest)
        add_facts(study, "{sf sf}", "lowest", lowest, "highest", highest);
    if (race->goal.aim == HIT_TARGET)
        add_facts(study, "{sf sf si}", "target", race->goal.target, "tolerance",
                  race->goal.tolerance, "even", race->goal.is_even);
}

static bool play(Runner *runner, StudyInput input, Study *study, DaybreakError *error) {
    Arena *arena = &study->arena;
    const DaybreakScenario *base = input.scenarios[0];
    Goal goal;
    uint64_t offers = 3;
    Dials dials = {0};
    if (!read_goal(arena, &base->layout, input.given, &goal, error) ||
        !read_count("--top", given_text(input.given, "top"), 1, 100, &offers, error) ||
        !add_dials(arena, base, input.given, &dials, error) || !check_dials(base, &dials, error))
        return false;
    uint64_t trials = trials_or(runner, base->game->usual_trials / 4);
    Race race = {arena, runner, &dials, goal, (int)offers + SPARE_OFFERS, (trials + 3) / 4, {base}};
    Finalists finalists;
    if (!run_race(&race, error) || !confirm(&race, trials, (int)offers, &finalists, error))
        return false;
    describe_study(study, "tune", runner, &race.variants, (int64_t)trials);
    add_search_facts(study, &race);
    if (finalists.count > 1)
        add_facts(study, "{ss}", "winner", winner_text(arena, &race, finalists.variants[1]));
    add_offers(study, &race, &finalists);
    return true;
}

static const Option options[] = {ALSO(vary_options),
                                 ALSO(goal_options),
                                 {"top", OPTION_VALUE, "how many to offer (default 3)", "N"},
                                 {0}};

const StudyKind tune_study = {
    {"tune", 46, "Search for the smallest change that reaches a target, or for the best plan",
     "SCENARIO", 1,
     "daybreak tune dog-soldiers --vary 'squad.*.rep' --target survived=50% --write harder.yaml\n"
     "daybreak tune firefight --vary 'sides.*.figures.*.rep' --even\n"
     "daybreak tune firefight --vary sides.army.tactic --maximize",
     options, .best = "write the best offer as a scenario"},
    play,
    .sets_own_effort = true};
