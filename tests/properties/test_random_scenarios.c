// Every game, on scenarios that wander from the stock ones by seeded random changes.
#include "unit.h"

#include "properties/properties.h"
#include "properties/random_change.h"
#include "scenario/source.h"
#include "study/tree.h"

#include <math.h>
#include <string.h>

enum { CHANGES_A_STEP = 10, STEPS = SLOWDOWN > 1 ? 1 : 12, MIRRORS = SLOWDOWN > 1 ? 1 : 10 };

static gsl_rng *rng;

static void change(DaybreakScenario **scenario, const char *const *changes) {
    DaybreakScenario *changed = daybreak_scenario_set(*scenario, changes, NULL);
    if (changed) {
        daybreak_scenario_free(*scenario);
        *scenario = changed;
    }
}

// Makes the changes that the game accepts, but none that has one of the `barred` texts in it.
static void wander(DaybreakScenario **scenario, const char *const *barred) {
    Arena arena = {0};
    for (int i = 0; i < CHANGES_A_STEP; i++) {
        const char *text = random_change(&arena, *scenario, rng), *const *word = barred;
        while (word && *word && !strstr(text, *word))
            word++;
        // A game with Factions' master takes as long as a thousand others.
        if ((!word || !*word) && !strstr(text, "master"))
            change(scenario, (const char *[]){text, NULL});
    }
    arena_free(&arena);
}

static void complain(const DaybreakScenario *scenario, const char *complaint) {
    Arena arena = {0};
    printf("%s", scenario_as_written(&arena, scenario));
    arena_free(&arena);
    fail_msg("%s That is on the scenario above, which began as %s.", complaint, scenario->name);
}

static void random_scenarios_have_every_property(void **state) {
    (void)state;
    for (const StockFile *stock = stock_files; stock->name; stock++) {
        if (!strncmp(stock->name, "data/", 5))
            continue;
        DaybreakScenario *scenario = daybreak_scenario_parse(stock->text, stock->name, NULL, NULL);
        // Where trials are cheap, there are enough to refill the widest build's lanes.
        uint64_t trials = scenario->game->batch_trials > 1000 ? 150 : 4;
        for (uint64_t step = 0; step < STEPS; step++) {
            wander(&scenario, NULL);
            const char *broken = broken_property(scenario, step, trials);
            if (broken)
                complain(scenario, broken);
        }
        daybreak_scenario_free(scenario);
    }
}

// A clone has no nulls, so it would get back the stock entries that the original had removed.
static void keep_removals(Node *clone, const Node *original) {
    clone->removed = original->removed;
    FOR_EACH_CHILD (child, clone)
        if (child->key)
            keep_removals(child, node_entry(original, child->key));
}

static void reverse(Node *map) {
    Node *rest = node_first(map);
    for (Node *next, *first = NULL; rest; map->first = first = rest, rest = next) {
        next = rest->next;
        rest->next = first;
    }
}

// The first side against a copy of itself, which may be listed backwards.
static DaybreakScenario *mirrored(const DaybreakScenario *scenario, bool backwards) {
    Arena arena = {0};
    Band first = band_of(&arena, scenario, 0), second = band_of(&arena, scenario, 1);
    Node *twin = node_clone(&arena, first.owner);
    keep_removals(twin, first.owner);
    if (backwards)
        reverse(node_at(twin, first.key));
    Node *edge = node_at(twin, "edge");
    if (edge)
        edge->kind = NODE_NULL;
    const char *sides =
        arena_format(&arena, "{%s: null, twin: %s}", second.owner->key, value_text(&arena, twin));
    char *whole = daybreak_scenario_yaml(scenario);
    DaybreakScenario *mirror = daybreak_scenario_parse(
        whole, scenario->name, (const char *[]){change_text(&arena, "sides", sides), NULL}, NULL);
    free(whole);
    arena_free(&arena);
    return mirror;
}

static void mirrored_sides_are_even(void **state) {
    (void)state;
    gsl_rng_set(rng, gsl_rng_default_seed);
    // What favours one side or one end of the table.
    const char *const *barred =
        CHOICES("situation", "advantage", "attacker", "level_points", "table.", "edge",
                "deployment", "pefs", ".x=", ".y=", "x: ", "y: ");
    const struct {
        const char *name, *const *changes;
        const char *const *short_games; // random rules can make a stalemate, which takes long
        uint64_t trials;
        bool order_is_free; // the player chooses who acts next, so the list's order must not matter
    } starts[] = {{"firefight", NULL, CHOICES("rulings.max_activations=10"), 20000, false},
                  {"tabletop", NULL, CHOICES("rulings.max_turns=20"), 400, true},
                  {"factions", CHOICES("attacker=lot"),
                   CHOICES("mission=skirmish", "missions.skirmish={goal: points, rounds: 3}"), 150,
                   true}};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        DaybreakScenario *scenario =
            daybreak_scenario_load(starts[i].name, starts[i].changes, NULL);
        DaybreakOptions *options = daybreak_options_new();
        daybreak_options_set_trials(options, starts[i].trials / SLOWDOWN);
        for (int step = 0; step < MIRRORS; step++) {
            wander(&scenario, barred);
            change(&scenario, starts[i].short_games);
            DaybreakScenario *mirror = mirrored(scenario, starts[i].order_is_free);
            assert_non_null(mirror);
            DaybreakResult *result = daybreak_run(mirror, options, NULL);
            double first = (double)daybreak_result_outcome(result, 0).total,
                   second = (double)daybreak_result_outcome(result, 1).total;
            if (fabs(first - second) > 4 * sqrt(first + second))
                complain(mirror, "One of two like sides wins more.");
            daybreak_result_free(result);
            daybreak_scenario_free(mirror);
        }
        daybreak_options_free(options);
        daybreak_scenario_free(scenario);
    }
}

// GSL_RNG_SEED in the environment gives other scenarios.
int main(void) {
    rng = gsl_rng_alloc(gsl_rng_env_setup());
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_scenarios_have_every_property),
                                       cmocka_unit_test(mirrored_sides_are_even)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    gsl_rng_free(rng);
    return failures;
}
