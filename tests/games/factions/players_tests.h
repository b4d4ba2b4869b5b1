// Legal Actions, copies of a game, and what the AI does in positions where the right play is plain.
#pragma once

#include "bench.h"

#include <math.h>

// This walks the path in small steps, and shares nothing with the rules' own geometry.
static void assert_legal_move(int model, const Declaration *plan) {
    const Path *path = &plan->path;
    double length = 0, base = game->rules->table.base;
    Point start = place_of(game, model), end = path->at[path->count - 1];
    assert_true(same_point(path->at[0], start));
    assert_int_equal(plan->action == BACK_OFF, is_in(game->engaged, model));
    for (const Point *to = path->at + 1, *from = path->at; to < path->at + path->count;
         from = to++) {
        length += hypot(to->x - from->x, to->y - from->y);
        for (int step = 0; step <= 50; step++) {
            double x = from->x + (to->x - from->x) * step / 50.0;
            double y = from->y + (to->y - from->y) * step / 50.0;
            assert_true(x >= base / 2 && x <= game->rules->table.width - base / 2);
            assert_true(y >= base / 2 && y <= game->rules->table.depth - base / 2);
            for (int i = 0; i < game->large.count; i++) {
                Box box = box_at(&game->large, i);
                assert_true(hypot(x - fmin(fmax(x, box.left), box.right),
                                  y - fmin(fmax(y, box.top), box.bottom)) >= base / 2);
            }
            FOR_EACH_BIT (enemy, enemies_of(game, model) & ~game->engaged) {
                Point at = place_of(game, enemy);
                if (!is_within(end, at, (int)base) && !is_within(start, at, (int)base + INCH))
                    assert_true(hypot(x - at.x, y - at.y) > base + INCH);
            }
        }
    }
    int allowed = plan->action == BACK_OFF ? 2 : fatigue_left(game, model) == 2 ? 12 : 8;
    assert_true(length <= allowed * INCH);
}

static void assert_legal(const Declaration *plan) {
    int model = plan->attack.model;
    if (plan->action == NO_ACTION) {
        assert_true(!plan->retreats || may_retreat(game, game->turn.side));
        return;
    }
    assert_true(is_in(crew_of(game, game->turn.side), model) && fatigue_left(game, model));
    assert_true(game->turn.model == NOBODY ||
                (game->turn.model == model && game->turn.action_count == 1));
    assert_true(!is_in(game->turn.actions, plan->action) ||
                (is_attack(plan->action) && weapon_of(game, model, plan->attack.weapon)->fast));
    if (plan->action == GET_MOVING || plan->action == BACK_OFF)
        assert_legal_move(model, plan);
    if (plan->action == OPEN_FIRE || plan->action == BRAWL) {
        const Weapon *weapon = weapon_of(game, model, plan->attack.weapon);
        assert_int_equal(plan->action, attack_action(weapon));
        assert_int_equal(plan->action == BRAWL, is_in(game->engaged, model));
        assert_true(weapon->area || (plan->attack.targets & targets_for(game, model, weapon)));
        assert_true(fatigue_left(game, model) > is_in(plan->attack.facts, AIMED));
    }
}

static void assert_table_is_sound(void) {
    FOR_EACH_BIT (model, game->on_table) {
        Sight fresh = look(game, place_of(game, model), &game->places);
        Bits others = game->on_table & ~bit(model);
        assert_int_equal(fresh.seen & others, seen_by(game, model) & others);
        assert_int_equal(fresh.obscured & others, game->views[model].obscured & others);
        assert_false(others &
                     models_within(game, place_of(game, model), game->rules->table.base - 1));
    }
}

static void open_game(const char *const *changes, int luck) {
    open_scenario("extends: factions", changes);
    seed_all_alike(&bench.trials.dice, 1, (uint64_t)luck);
    new_match(game, bench.scenario->model, &bench.trials, &bench.ai);
    number_models(game, true);
    begin_match(game);
    open_round(game);
}

TEST(every_level_plays_by_the_rules) {
    static const char *const pairs[][4] = {
        {RED "ai=random", RED "crew=pack", BLUE "ai=random", BLUE "crew=institute"},
        {RED "ai=greedy", RED "crew=pack", BLUE "ai=random", BLUE "crew=disciples"},
        {RED "ai=expert", RED "crew=institute", BLUE "ai=greedy", BLUE "crew=pack"},
        {RED "ai=master", RED "crew=institute", RED "effort=8", BLUE "crew=pack"}};
    for (int i = 0; i < COUNT_OF(pairs); i++)
        for (int luck = 0; luck < (i == 3 ? 1 : 1 + 10 / SLOWDOWN); luck++) {
            open_game(CHOICES(pairs[i][0], pairs[i][1], pairs[i][2], pairs[i][3]), luck);
            FOR_EACH_BIT (model, game->on_table)
                assert_true(is_within(place_of(game, model),
                                      game->players[side_of(game, model)].corner, 15 * INCH - 2));
            assert_int_equal(game->search_tokens.count, 5);
            while (!game->is_finished) {
                Declaration declared = choose_action(game);
                assert_legal(&declared);
                apply(game, &declared);
                assert_table_is_sound();
            }
        }
}

TEST(every_listed_action_is_legal) {
    open_game(CHOICES(RED "crew=pack", RED "ai=random", BLUE "ai=random"), 1);
    Bits listed = 0;
    for (; !game->is_finished; play_one(game))
        FOR_EACH_BIT (model, legal_models(game) & -legal_models(game))
            for (Action action = 0; action < NO_ACTION; action++) {
                Declaration list[MAX_LISTED];
                for (int i = list_actions(game, model, action, list); i--; listed |= bit(action))
                    assert_legal(&list[i]);
            }
    assert_true(members(listed) >= 4);
}

TEST(the_notes_keep_up_with_the_game) {
    static AiNotes fresh;
    static Match copy;
    for (open_game(CHOICES(RED "crew=institute", BLUE "crew=disciples"), 2); !game->is_finished;
         play_one(game)) {
        appraise_models(game, 0);
        fresh = (AiNotes){&bench.memory};
        copy_match(&copy, game, ~0U, NULL, &fresh);
        appraise_models(&copy, 0);
        FOR_EACH_BIT (model, game->on_table) {
            assert_int_equal(fresh.worth[model], bench.ai.worth[model]);
            assert_int_equal(fresh.best_attack[model], bench.ai.best_attack[model]);
            assert_int_equal(fresh.best_charge[model], bench.ai.best_charge[model]);
        }
    }
}

TEST(a_copy_plays_on_and_leaves_the_game_alone) {
    static Match before, copy;
    static AiNotes notes;
    open_scenario("extends: factions", NULL);
    begin_turn(game, 0);
    memcpy(&before, game, sizeof before);
    Dice dice = bench.trials.dice;
    long told = ftell(bench.story.out);
    size_t size = sizeof(int64_t) * (size_t)bench.scenario->layout.cell_count;
    void *cells = memcpy(malloc(size), bench.trials.cells, size);
    int turns[2];
    for (int i = 0; i < 2; i++) {
        Trials trials = {.dice = imagined_dice(game, i)};
        copy_match(&copy, game, ~0U, &trials, &notes);
        copy_notes(&notes, game);
        while (!copy.is_finished)
            play_one(&copy);
        assert_true(copy.players[0].score + copy.players[1].score > 0);
        turns[i] = copy.turns;
    }
    assert_int_not_equal(turns[0], turns[1]);
    assert_memory_equal(&before, game, sizeof before);
    assert_memory_equal(&dice, &bench.trials.dice, sizeof dice);
    assert_memory_equal(cells, bench.trials.cells, size);
    assert_int_equal(ftell(bench.story.out), told);
    free(cells);
}

TEST(the_master_does_not_see_the_dice) {
    open_game(CHOICES(RED "ai=master", BLUE "ai=master", RED "effort=8", BLUE "effort=8"), 3);
    for (int i = 0; i < 1 + 8 / SLOWDOWN; i++) {
        Dice dice = bench.trials.dice;
        Declaration first = choose_action(game);
        assert_memory_equal(&dice, &bench.trials.dice, sizeof dice);
        seed_all_alike(&bench.trials.dice, 2, (uint64_t)i);
        Declaration second = choose_action(game);
        assert_true(is_same_plan(&first, &second));
        apply(game, &second);
    }
}

#define FOR_EACH_LEVEL(level)                                                                      \
    for (const char *const *level = CHOICES(RED "ai=greedy", RED "ai=expert"); *(level); (level)++)
#define TEN_DICE "weapons.baseball_bat.dice=10"
// The mate and the ally take no part.
#define ALONE OF_MATE "state=fled", OF_ALLY "state=fled"

TEST(a_club_charges_at_once) {
    FOR_EACH_LEVEL(level) {
        set_up(*level, TEN_DICE, OF_HERO "weapons=[10mm_pistol, baseball_bat]");
        take_turn(0);
        assert_true(has_made(game, HERO, GET_MOVING) && has_made(game, HERO, BRAWL));
    }
}

// Each count of Turns gives its copies other dice.
TEST(the_master_carries_a_charge_through) {
    set_up(RED "ai=master", RED "effort=8", ALONE, OF_HERO "weapons=baseball_bat",
           OF_FOE "endurance=9");
    charge(HERO, FOE);
    for (; game->turns < 30; game->turns++) {
        game->ai->follows_up = true; // as the charge's own plan leaves it
        assert_int_equal(choose_action(game).action, BRAWL);
    }
}

TEST(a_long_move_ties_up_a_shooter) {
    FOR_EACH_LEVEL(level) {
        set_up(*level, ALONE, TEN_DICE, OF_HERO "weapons=baseball_bat", OF_FOE "x=22",
               OF_FOE "perception=7");
        take_turn(0);
        assert_true(is_in(game->contacts[HERO], FOE));
        assert_fatigue(HERO, 2);
    }
}

TEST(it_keeps_out_of_reach_of_a_charge) {
    FOR_EACH_LEVEL(level) {
        set_up(*level, ALONE, TEN_DICE, OF_FOE "weapons=baseball_bat", OF_FOE "strength=8",
               OF_FOE "endurance=8", OF_HERO "fatigue=1");
        take_turn(0);
        assert_false(is_within(place_of(game, HERO), place_of(game, FOE),
                               between_bases(game, game->rules->move)));
    }
}

TEST(it_takes_cover_with_its_last_action) {
    FOR_EACH_LEVEL(level) {
        set_up(*level, ALONE, OF_HERO "weapons=10mm_pistol", OF_HERO "fatigue=1",
               OF_HERO "health=1", OF_FOE "x=32", OF_FOE "weapons=combat_rifle",
               OF_FOE "perception=7",
               "table.pieces.shed={kind: large, x: 15, y: 12, width: 4, depth: 6}");
        assert_true(is_in(seen_by(game, FOE), HERO));
        take_turn(0);
        assert_false(is_in(seen_by(game, FOE), HERO));
    }
}

// The hero is out of range, and the foe's rifle covers the ground that it must cross.
#define OUTRANGED                                                                                  \
    RED "ai=expert", OF_ALLY "state=fled", OF_HERO "weapons=10mm_pistol", OF_HERO "x=2",           \
        OF_FOE "x=34", OF_FOE "weapons=combat_rifle"

TEST(the_expert_shoots_before_it_moves_anybody) {
    set_up(OUTRANGED, OF_MATE "x=22", OF_MATE "y=12");
    take_turn(0);
    assert_true(has_made(game, MATE, OPEN_FIRE));
    assert_fatigue(HERO, 0);
}

TEST(the_expert_plays_for_time_until_the_enemy_has_passed) {
    for (int has_passed = 0; has_passed <= 1; has_passed++) {
        set_up(OUTRANGED, OF_MATE "weapons=baseball_bat", OF_MATE "strength=1",
               RED "weights.tempo=100", RED "weights.out_of_range=32");
        game->players[1].has_passed = has_passed;
        take_turn(0);
        assert_int_equal(was_told("red.mate plays for time"), !has_passed);
        assert_int_equal(has_made(game, HERO, GET_MOVING), has_passed);
    }
}

// The foe and the ally are alike but for an attribute that the AI has never heard of.
TEST(a_users_effect_steers_its_aim) {
    for (int warded = FOE; warded <= ALLY; warded++) {
        set_up(OF_ALLY "x=10", OF_ALLY "y=16",
               "attributes.ward={wounded: {damage: -3, unless: harmed}}",
               warded == FOE ? OF_FOE "attributes=ward" : OF_ALLY "attributes=ward");
        assert_int_equal(best_attack(game, HERO).targets, bit(FOE + ALLY - warded));
    }
}

TEST(a_doomed_model_flees_by_choice) {
    for (int rounds = 1; rounds <= 2; rounds++) {
        set_up(RED "ai=expert",
               rounds == 1 ? "missions.skirmish.rounds=1" : "missions.skirmish.rounds=2",
               OF_HERO "fatigue=1", OF_HERO "health=1", OF_FOE "weapons=combat_rifle",
               OF_FOE "perception=8");
        with_dice(test_confusion(game, HERO, FOE), 10, 10);
        assert_int_equal(game->fled, rounds == 1 ? bit(HERO) : 0);
    }
}

static int run_players_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_plays_by_the_rules),
        cmocka_unit_test(every_listed_action_is_legal),
        cmocka_unit_test(the_notes_keep_up_with_the_game),
        cmocka_unit_test(a_copy_plays_on_and_leaves_the_game_alone),
        cmocka_unit_test(the_master_does_not_see_the_dice),
        cmocka_unit_test(a_club_charges_at_once),
        cmocka_unit_test(the_master_carries_a_charge_through),
        cmocka_unit_test(a_long_move_ties_up_a_shooter),
        cmocka_unit_test(it_keeps_out_of_reach_of_a_charge),
        cmocka_unit_test(it_takes_cover_with_its_last_action),
        cmocka_unit_test(the_expert_shoots_before_it_moves_anybody),
        cmocka_unit_test(the_expert_plays_for_time_until_the_enemy_has_passed),
        cmocka_unit_test(a_users_effect_steers_its_aim),
        cmocka_unit_test(a_doomed_model_flees_by_choice),
    };
    return cmocka_run_group_tests_name("players", tests, NULL, clear_bench);
}
