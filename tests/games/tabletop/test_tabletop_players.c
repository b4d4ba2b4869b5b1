// The rules and the AI keep to their parts: legal actions, copies, and estimates that match play.
#include "games/tabletop/play_rules.c" // NOLINT(bugprone-suspicious-include)

#include "games/scenario.h"
#include "games/tabletop/play.c" // NOLINT(bugprone-suspicious-include)
#include "unit.h"

#include <math.h>

typedef struct {
    DaybreakScenario *scenario;
    int64_t *cells, *scratch;
    Supposition supposed;
    Estimates estimates;
    State game;
} Bench;

static Bench bench;

static void load(DaybreakScenario *scenario) {
    assert_non_null(scenario);
    size_t cells = (size_t)scenario->layout.cell_count;
    bench = (Bench){scenario, calloc(cells, sizeof(int64_t)), calloc(cells, sizeof(int64_t))};
}

static void unload(void) {
    daybreak_scenario_free(bench.scenario);
    free(bench.cells);
    free(bench.scratch);
}

static State *new_game(int trial) {
    bench.game = (State){.fight.trials.cells = bench.cells};
    set_up(&bench.game,
           &(Context){bench.scenario->model, &this_isa, &bench.supposed, &bench.estimates});
    seed_all_alike(&bench.game.trials.dice, 1, trial);
    start_game(&bench.game);
    return &bench.game;
}

static void take_one_action(State *game) {
    Action action = choose_by_tactic(game);
    apply_action(game, &action);
}

static void assert_legal(const State *game, const Action *action) {
    int figure = action->figure;
    assert_true(game->now.choosers & bit(figure));
    Actions actions;
    list_actions(game, figure, &actions);
    bool is_listed = false;
    for (const Action *one = actions.list; one < actions.list + actions.count; one++)
        is_listed |= one->kind == action->kind &&
                     (one->kind != CHARGE_AT || one->target == action->target) &&
                     (one->kind != ENTER || one->entry == action->entry);
    assert_true(is_listed);
    if (action->kind == FOLLOW_PATH) {
        assert_true(same_point(action->path.at[0], place_of(game, figure)));
        assert_in_range(action->path.length, 0, game->now.allowances[figure].by_road);
    }
    if (action->kind == FIRE) {
        const Shot *shot = &action->shot;
        Bits aimed = shot->weapon->blast ? bit(shot->first) : shot->targets;
        assert_int_equal(aimed & ~targets_for(game, figure), 0);
        assert_in_range(count_of(aimed), 1, shot->weapon->targets);
    }
}

static void every_tactic_acts_legally(void **unused) {
    (void)unused;
    const char *const *changes[] = {
        NULL, CHOICES("sides.police.tactic=melee", "sides.gang.tactic=adaptive"),
        CHOICES("sides.police.tactic=advance", "rulings.sight=front_180")};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        load(daybreak_scenario_load("tabletop/farmhouse", changes[i], NULL));
        for (int trial = 0; trial < 20; trial++)
            for (State *game = new_game(trial); game->now.step != GAME_OVER;) {
                Action action = choose_by_tactic(game);
                assert_legal(game, &action);
                apply_action(game, &action);
            }
        unload();
    }
}

static void a_copy_plays_on_with_dice_of_its_own(void **unused) {
    (void)unused;
    load(daybreak_scenario_load("rules/banner", NULL, NULL));
    State *game = new_game(0), copy, twin;
    while (game->now.step != ATTACK)
        take_one_action(game);
    State before = *game;
    size_t size = (size_t)bench.scenario->layout.cell_count * sizeof(int64_t);
    int64_t *counted = memcpy(malloc(size), bench.cells, size);
    int wins = 0;
    for (int seed = 0; seed < 40; seed++) {
        copy_game(game, seed, bench.scratch, &copy);
        twin = *game;
        roll(&twin); // the real dice make no difference
        copy_game(&twin, seed, bench.scratch, &twin);
        play_to_the_end(&copy);
        play_to_the_end(&twin);
        assert_int_equal(copy.fight.dead, twin.fight.dead);
        assert_int_equal(copy.turns, twin.turns);
        wins += outcome_of(&copy) == FIRST_SIDE_WINS;
    }
    assert_in_range(wins, 1, 39);
    assert_memory_equal(counted, bench.cells, size);
    play_to_the_end(game);
    play_to_the_end(&before);
    assert_int_equal(game->fight.dead, before.fight.dead);
    assert_int_equal(game->turns, before.turns);
    free(counted);
    unload();
}

static const char duel[] =
    "game: tabletop\n"
    "table: {pieces: {wall: {kind: scatter, x: 16, y: 13, width: 4, depth: 1}}}\n"
    "attributes: {mine: {about: x}, theirs: {about: x}}\n"
    "sides:\n"
    "  a: {class: police, figures: {x: {rep: 4, weapon: BAP-2, x: 18, y: 24, attributes: "
    "[mine]}}}\n"
    "  b: {class: police, figures: {x: {rep: 4, weapon: P-1, x: 18, y: 12, attributes: "
    "[theirs]}}}\n";

#define MINE "attributes.mine."
#define THEIRS "attributes.theirs."
#define IN_THE_OPEN "table.pieces.wall.x=1"

static void estimates_match_play(void **unused) {
    (void)unused;
    const char *const *changes[] = {
        CHOICES("weapons.BAP-2.range=6", IN_THE_OPEN),
        CHOICES("tables.shooting.dice=4", "tables.damage.dead_on=3",
                "sides.a.figures.x.non_lethal=true"),
        CHOICES("sides.a.class=citizen", IN_THE_OPEN),
        CHOICES("sides.a.figures.x.rep=6", "rulings.six_always_fails=true"),
        CHOICES(MINE "shooting={rep: 1, dice: 1, if: other.in_cover}"),
        CHOICES(MINE "shooting=[{reroll: failed}, {change: {pass_2: pass_0}, on_a: 5+}]"),
        CHOICES(MINE "shooting={reroll: passed, ignore: other.in_cover}"),
        CHOICES(MINE "damage=[{dice: 1, rep: 1}, {score: -1, reroll: failed, on_a: 1-2}]"),
        CHOICES(MINE "damage={reroll: passed, change: {duck_back: nothing}}", IN_THE_OPEN),
        CHOICES(THEIRS "wounded={change: {out_of_fight: duck_back, dead: nothing}, on_a: 3+}"),
        CHOICES(THEIRS "wounded={change: {out_of_fight: nothing}}",
                MINE "wounded={for: other, ignore: has.theirs}"),
        CHOICES(THEIRS "shooting={for: other, rep: -1, unless: within.6}"),
    };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        load(daybreak_scenario_parse(duel, "duel", changes[i], NULL));
        State *game = new_game(0), copy;
        while (game->now.step == CHOOSE_ENTRY)
            take_one_action(game);
        Shot shot = volley_at(game, 0, 1, 0);
        bool is_far = shot.rep < rep_at(game, 0);
        double hits = odds_of(game, 0, 1, is_far, has_cover_from(game, 1, 0))->first / 256.0;
        const Wounds *wounds = wounds_of(game, 0, 1);
        int trials = 8000 / SLOWDOWN, fell = 0, ducked = 0;
        for (int seed = 0; seed < trials; seed++) {
            copy_game(game, seed, bench.scratch, &copy);
            fire(&copy, 0, &shot, "shoots at", NO_LANES);
            fell += !(on_board(&copy.fight) & bit(1));
            ducked += !!(copy.fight.ducked & bit(1));
        }
        double margin = 0.01 + 2 / sqrt(trials);
        assert_float_equal((double)fell / trials, hits * (1 - wounds->stays[2] / 256.0), margin);
        assert_float_equal((double)ducked / trials,
                           hits * (wounds->stays[2] - wounds->untouched[2]) / 256, margin);
        unload();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_tactic_acts_legally),
                                       cmocka_unit_test(a_copy_plays_on_with_dice_of_its_own),
                                       cmocka_unit_test(estimates_match_play)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
