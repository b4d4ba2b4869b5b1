// Actions, Confusion, chems, Ploys and the Turn sequence, with scripted dice.
#pragma once

#include "bench.h"

#define BESIDE_HERO OF_MATE "x=10", OF_MATE "y=13"
#define BESIDE_FOE OF_ALLY "x=16", OF_ALLY "y=13"
#define MISS 10
#define PRIZED_FOE "missions.skirmish.score.grunt=7"

static Attack as_the_ai_would(void) {
    Attack attack = on_foe();
    attack.worth = attack_worth(game, &attack);
    boost_attack(game, &attack);
    return attack;
}

TEST(cover_takes_the_die_for_a_clear_shot) {
    set_up("table.pieces.wall={kind: small, x: 14, y: 8, width: 1, depth: 4}");
    assert_int_equal(dice_in(on_foe()), 3);
    assert_int_equal(dice_in(attack_on(game, FOE, 0, HERO)), 4); // it is right behind the wall
    set_up("table.pieces.shed={kind: large, x: 12, y: 8, width: 2, depth: 4}");
    assert_false(is_in(seen_by(game, HERO), FOE));
}

TEST(supporting_fire) {
    set_up(BESIDE_HERO, OF_MATE "perception=1", OF_HERO "perception=7");
    with_dice(make_attack(as_the_ai_would()), MISS, MISS, MISS, MISS, MISS);
    assert_fatigue(MATE, 1);
    set_up(BESIDE_HERO, OF_MATE "perception=1", OF_HERO "perception=7", OF_HERO "charisma=1");
    assert_false(as_the_ai_would().supporters);
    set_up(BESIDE_HERO, OF_MATE "weapons=frag_grenades");
    assert_false(can_support(game, MATE, FOE));
    set_up(OF_MATE "weapons=10mm_pistol");
    assert_false(can_support(game, MATE, FOE));
    set_up(BESIDE_HERO, OF_MATE "perception=7"); // its own shot is better
    assert_false(as_the_ai_would().supporters);
}

TEST(a_crew_mate_in_the_way_takes_the_shot) {
    set_up(OF_ALLY "x=14", OF_ALLY "y=10", OF_ALLY "endurance=9");
    attack_with(MISS, 4, MISS);
    assert_wounds(FOE, 0, 0);
    assert_wounds(ALLY, 1, 0);
}

TEST(a_brawl_and_backing_off) {
    set_up(BESIDE_HERO);
    charge(MATE, FOE);
    charge(HERO, FOE);
    attack_with(MISS, MISS, MISS, MISS); // 2S, moved into contact, and a friend
    assert_wounds(HERO, 0, 0);
    start_turn(FOE);
    Declaration list[MAX_LISTED];
    assert_false(list_actions(game, FOE, GET_MOVING, list));
    assert_false(list_actions(game, FOE, OPEN_FIRE, list));
    assert_int_equal(list_actions(game, FOE, BRAWL, list), 2);
    assert_true(list_actions(game, FOE, BACK_OFF, list));
    Point before = place_of(game, FOE);
    act(game, &list[0]);
    assert_int_equal(game->engaged, 0);
    assert_true(is_within(before, place_of(game, FOE), 2 * INCH));
}

TEST(firing_into_a_melee_is_a_ruling) {
    set_up(BESIDE_HERO);
    charge(MATE, FOE);
    assert_true(is_in(targets_for(game, HERO, weapon_of(game, HERO, 0)), FOE));
    set_up(BESIDE_HERO, "rulings.fire_into_melee=false");
    charge(MATE, FOE);
    assert_false(is_in(targets_for(game, HERO, weapon_of(game, HERO, 0)), FOE));
}

TEST(patch_up) {
    set_up("mission=skirmish");
    game->wounds[HERO] = (Wounds){3, 1};
    act(game, &(Declaration){PATCH_UP});
    assert_wounds(HERO, 1, 1);
    assert_fatigue(HERO, 1);
}

#define TOKEN "table.tokens.crate={kind: search, x: 11, y: 10}"
#define assert_found(chem, first, second, ...)                                                     \
    do {                                                                                           \
        set_up(__VA_ARGS__);                                                                       \
        with_dice(act(game, &(Declaration){RUMMAGE}), first, second);                              \
        assert_true(was_told("finds " chem));                                                      \
        assert_false(game->unsearched);                                                            \
    } while (0)

TEST(rummaging) {
    assert_found("3 Caps and 1 Part", 1, 3, TOKEN);
    assert_found("rad_x", 2, 3, TOKEN);
    assert_found("steady", 7, 7, TOKEN);
    assert_found("stimpak", 7, 7, TOKEN, RED "chems.steady=3");
    assert_found("jet", 9, 9, TOKEN);
    assert_int_equal(game->radiation_tokens.count, 0);
    const char *rare = "chems.fury={effect: bonus_dice, amount: 4, cost: 12, rare: true}";
    assert_found("jet", 9, 8, TOKEN, rare);
    assert_found("fury", 8, 10, TOKEN, rare);
    assert_int_equal(as_victim(game, HERO).endurance, 3);
}

#define CROWDED_FOE OF_FOE "health=1", BESIDE_FOE
#define KILL MISS, 4, 4, 4

TEST(confusion) {
    set_up(CROWDED_FOE, OF_FOE "endurance=3");
    attack_with(KILL, 5, 4);
    assert_fatigue(ALLY, 0);
    set_up(CROWDED_FOE, OF_FOE "endurance=3");
    attack_with(KILL, 5, 5);
    assert_fatigue(ALLY, 1);
    set_up(CROWDED_FOE, OF_FOE "endurance=3");
    take_fatigue(game, ALLY, EXHAUSTED);
    attack_with(KILL, 5, 5);
    assert_int_equal(game->fled, bit(ALLY));
    assert_int_equal(game->players[0].score, 3);
    set_up(CROWDED_FOE, OF_FOE "endurance=3", OF_ALLY "y=15"); // too far to test
    attack_with(KILL);
}

TEST(a_leader_passes_and_lends_its_wits) {
    set_up(CROWDED_FOE, OF_FOE "endurance=3",
           BLUE "models.boss={class: boss, x: 19, y: 12, intelligence: 7}");
    attack_with(KILL, 8, 7);
    assert_fatigue(ALLY, 0);
}

TEST(rad_x) {
    set_up(RED "chems.rad_x=1", "table.tokens={a: {kind: radiation, x: 9, y: 9},"
                                "b: {kind: radiation, x: 10, y: 13}}");
    assert_int_equal(as_victim(game, HERO).endurance, 2);
    dose_for_defence(game, HERO);
    start_turn(FOE);
    with_dice(make_attack(attack_on(game, FOE, 0, HERO)), MISS, 4, 4, 4);
    assert_wounds(HERO, 1, 0);
    begin_round(game);
    assert_int_equal(as_victim(game, HERO).endurance, 2);
}

TEST(psycho) {
    set_up(RED "chems.psycho=2", OF_FOE "health=1");
    with_dice(make_attack(as_the_ai_would()), MISS, MISS, MISS, MISS, MISS, MISS);
    assert_int_equal(game->players[0].doses[1], 1);
}

TEST(steady) {
    set_up(RED "chems.steady=1", OF_FOE "health=1", PRIZED_FOE);
    with_dice(make_attack(as_the_ai_would()), MISS, 5, 6, 6);
    assert_wounds(FOE, 1, 0);
    set_up(RED "chems.steady=1", OF_FOE "health=1", PRIZED_FOE, OF_HERO "weapons=44_pistol");
    assert_false(as_the_ai_would().chems);
}

TEST(nuka_cola) {
    set_up(RED "chems.nuka_cola=1", OF_MATE "x=10", OF_MATE "y=18", OF_MATE "perception=1",
           OF_HERO "perception=6", OF_FOE "health=1", PRIZED_FOE);
    assert_false(controlled_by(game, HERO, 0));
    with_dice(make_attack(as_the_ai_would()), MISS, MISS, MISS, MISS, MISS);
    assert_true(was_told("takes nuka_cola"));
    assert_fatigue(MATE, 1);
}

TEST(stimpak) {
    set_up(RED "chems.stimpak=1", OF_HERO "health=1");
    game->wounds[HERO].harm = 3;
    dose_for_defence(game, HERO);
    assert_fatigue(HERO, 0);
    start_turn(FOE);
    with_dice(make_attack(attack_on(game, FOE, 0, HERO)), MISS, 4, MISS, MISS, MISS);
    assert_wounds(HERO, 2, 0);
}

// The hero has a fine shot, and nothing to gain by moving.
#define SURE_SHOT OF_HERO "perception=8", OF_FOE "health=1", PRIZED_FOE

static void exhaust_red(void) {
    take_fatigue(game, HERO, EXHAUSTED);
    take_fatigue(game, MATE, EXHAUSTED);
}

TEST(jet) {
    set_up(SURE_SHOT, RED "chems.jet=1");
    exhaust_red();
    with_dice(take_turn(0), MISS, MISS, MISS, MISS);
    assert_true(was_told("hero takes jet"));
    assert_fatigue(HERO, 2);
    take_turn(0);
    assert_true(game->players[0].has_passed);
}

TEST(second_wind_once_a_game) {
    set_up(SURE_SHOT, RED "tier=2", RED "ploys=second_wind");
    exhaust_red();
    with_dice(take_turn(0), MISS, MISS, MISS, MISS);
    take_turn(0);
    assert_true(game->players[0].has_passed);
    assert_int_equal(game->players[0].ploy_tokens, 1);
}

TEST(lucky_break_again_and_again) {
    set_up(SURE_SHOT, RED "tier=2", RED "ploys=lucky_break");
    attack_with(MISS, 8, MISS, MISS, /* the Duds */ MISS, MISS, MISS);
    assert_wounds(FOE, 1, 0);
    attack_with(MISS, MISS, MISS, MISS, MISS, /* the Duds */ 8, 8, MISS, MISS, MISS,
                /* Fortune */ 8);
    assert_removed(FOE); // the Luck die that was rolled again brings Pierce
    assert_int_equal(game->players[0].ploy_tokens, 0);
    set_up(SURE_SHOT, RED "tier=2", RED "ploys=lucky_break");
    attack_with(8, 8, 8, MISS, 8); // no need
}

TEST(teamwork_is_another_model) {
    set_up(SURE_SHOT, BESIDE_HERO, OF_MATE "perception=8", OF_FOE "perception=8", RED "tier=2",
           RED "ploys=teamwork", OF_HERO "health=1", "weapons.hunting_rifle.aim=0");
    take_fatigue(game, HERO, 1);
    take_fatigue(game, MATE, 1);
    with_dice(take_turn(0), MISS, MISS, MISS, MISS, MISS, MISS, MISS, MISS);
    assert_fatigue(HERO, 2);
    assert_fatigue(MATE, 2);
    assert_false(may_enact(game, 0, TEAMWORK));
}

TEST(the_first_to_pass_gains_the_initiative) {
    set_up("mission=skirmish");
    pass(game, 1, false);
    pass(game, 0, false);
    assert_int_equal(game->initiative, 1);
}

TEST(retreat_ends_the_game_and_points_decide) {
    set_up(RED "ai=expert");
    game->players[0].score = 2;
    pass(game, 1, false);
    game->turns = 1;
    assert_false(may_retreat(game, 0));
    game->turns = 2;
    exhaust_red();
    take_turn(0);
    assert_true(is_last_round(game));
    assert_int_equal(outcome_of(game), FIRST_SIDE_WINS);
    set_up(RED "ai=expert", "rulings.retreat_from=second_round", "rulings.level_points=defender");
    assert_int_equal(outcome_of(game), SECOND_SIDE_WINS);
    game->players[0].score = 2;
    game->turns = 9;
    pass(game, 1, false);
    assert_false(may_retreat(game, 0));
}

static int run_turns_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cover_takes_the_die_for_a_clear_shot),
        cmocka_unit_test(supporting_fire),
        cmocka_unit_test(a_crew_mate_in_the_way_takes_the_shot),
        cmocka_unit_test(a_brawl_and_backing_off),
        cmocka_unit_test(firing_into_a_melee_is_a_ruling),
        cmocka_unit_test(patch_up),
        cmocka_unit_test(rummaging),
        cmocka_unit_test(confusion),
        cmocka_unit_test(a_leader_passes_and_lends_its_wits),
        cmocka_unit_test(rad_x),
        cmocka_unit_test(psycho),
        cmocka_unit_test(steady),
        cmocka_unit_test(nuka_cola),
        cmocka_unit_test(stimpak),
        cmocka_unit_test(jet),
        cmocka_unit_test(second_wind_once_a_game),
        cmocka_unit_test(lucky_break_again_and_again),
        cmocka_unit_test(teamwork_is_another_model),
        cmocka_unit_test(the_first_to_pass_gains_the_initiative),
        cmocka_unit_test(retreat_ends_the_game_and_points_decide),
    };
    return cmocka_run_group_tests_name("turns", tests, NULL, clear_bench);
}
