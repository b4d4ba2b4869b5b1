// A game of Factions held still, so that a test can make one Action with dice of its own.
#pragma once

#ifndef LANES_TELLER
#define LANES_TELLER
#endif
#include "games/factions/ai/master.h"
#include "games/scenario.h"
#include "lanes/seeds.h"
#include "unit.h"

// Two plain models on each side of a bare table. Only the first two are near anybody.
enum { HERO, MATE, FOE, ALLY };
static const char bare_table[] =
    "game: factions\n"
    "attacker: red\n"
    "table: {pieces: {}, tokens: {}}\n"
    "greedy: {harm: 160, fatigue: 150, ability: 16, firepower: 0, ploy: 150}\n" // whatever is
                                                                                // fitted
    "classes: {plain: {strength: 4, perception: 4, endurance: 4, charisma: 4, intelligence: 4,\n"
    "                  agility: 4, luck: 1, health: 3, weapon_sets: {hunting_rifle: 20}}}\n"
    "sides:\n"
    "  red: {tier: 0, models: {hero: {class: plain, x: 10, y: 10},\n"
    "                          mate: {class: plain, x: 1, y: 23}}}\n"
    "  blue: {tier: 0, models: {foe: {class: plain, x: 16, y: 10},\n"
    "                           ally: {class: plain, x: 35, y: 1}}}\n";

#define RED "sides.red."
#define BLUE "sides.blue."
#define OF_HERO RED "models.hero."
#define OF_MATE RED "models.mate."
#define OF_FOE BLUE "models.foe."
#define OF_ALLY BLUE "models.ally."

static struct {
    DaybreakScenario *scenario;
    Trials trials;
    Story story;
    char *text;
    size_t size;
    int script[64];
    AiMemory memory;
    AiNotes ai;
    Match match;
} bench;
static Match *const game = &bench.match;

RULE int clear_bench(void **state) {
    (void)state;
    if (bench.story.out)
        fclose(bench.story.out);
    free(bench.text);
    free(bench.trials.cells);
    daybreak_scenario_free(bench.scenario);
    memset(&bench, 0, sizeof bench);
    return 0;
}

RULE void deal(uint16_t luck) {
    seed_all_alike(&bench.trials.dice, 1, luck);
    bench.ai.memory = &bench.memory;
    new_match(game, bench.scenario->model, &bench.trials, &bench.ai);
    number_models(game, false);
    begin_match(game);
    begin_round(game);
}

RULE void open_scenario(const char *yaml, const char *const *changes) {
    clear_bench(NULL);
    DaybreakError error = {0};
    bench.scenario = daybreak_scenario_parse(yaml, "bench", changes, &error);
    if (!bench.scenario) {
        fail_msg("%s", error.message);
        abort();
    }
    bench.trials.cells = calloc((size_t)bench.scenario->layout.cell_count, sizeof(int64_t));
    bench.story.out = open_memstream(&bench.text, &bench.size);
    story = &bench.story;
    deal(1);
}

// The bare table with these changes, at the start of the hero's Turn.
#define set_up(...) (open_scenario(bare_table, CHOICES(__VA_ARGS__)), start_turn(HERO))

RULE void start_turn(int model) {
    appraise_models(game, side_of(game, model));
    game->turn = (Turn){model, side_of(game, model)};
}

RULE void play_one(Match *match) {
    Declaration declared = choose_action(match);
    apply(match, &declared);
}

// The side's AI takes a Turn, and another if it enacts Teamwork.
RULE void take_turn(int side) {
    begin_turn(game, side);
    Declaration declared;
    do
        declared = choose_action(game);
    while (apply_to_turn(game, &declared));
}

RULE void load_dice(const int *dice, int count) {
    memcpy(bench.script, dice, sizeof *dice * (size_t)count);
    bench.script[count] = D10; // to catch a die too many
    bench.story.script = bench.script;
    bench.story.script_length = count + 1;
    bench.story.script_used = 0;
}

// Runs a statement, which must roll exactly these dice. A pool's Luck dice come first, and those of
// Fortune Smiles after it.
#define with_dice(statement, ...)                                                                  \
    do {                                                                                           \
        const int dice_[] = {__VA_ARGS__};                                                         \
        load_dice(dice_, COUNT_OF(dice_));                                                         \
        statement;                                                                                 \
        assert_int_equal(bench.story.script_used, COUNT_OF(dice_));                                \
    } while (0)

RULE void make_attack(Attack attack) {
    act(game, &(Declaration){attack_action(weapon_of(game, attack.model, attack.weapon)), attack});
}

RULE Attack on_foe(void) {
    return attack_on(game, HERO, first_in(ready_weapons(game, HERO)), FOE);
}

// The hero attacks the foe with its first ready weapon, and spends nothing on it.
#define attack_with(...) with_dice(make_attack(on_foe()), __VA_ARGS__)

RULE int dice_in(Attack attack) {
    Strike strike;
    prepare_pool(game, &attack, &strike);
    return strike.pool.dice;
}

RULE void charge(int model, int enemy) {
    Declaration plan = {GET_MOVING};
    start_turn(model);
    assert_true(
        find_charge(game, model, enemy, move_length(game, model, game->rules->move), &plan.path));
    act(game, &plan);
}

RULE bool was_told(const char *words) {
    fflush(bench.story.out);
    return strstr(bench.text, words);
}

#define assert_wounds(model, harm_, injuries_)                                                     \
    (assert_int_equal(game->wounds[model].harm, harm_),                                            \
     assert_int_equal(game->wounds[model].injuries, injuries_))
#define assert_fatigue(model, fatigue_) assert_int_equal(game->wounds[model].fatigue, fatigue_)
#define assert_removed(model) assert_false(is_in(game->on_table, model))

#define TEST(name) static void name(void **state __attribute__((unused)))
