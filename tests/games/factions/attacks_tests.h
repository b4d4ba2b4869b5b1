// Damage, traits and critical effects, each with scripted dice. A plain model has 4s, Luck 1 and
// Health 3, and a clear shot has one Bonus Die.
#pragma once

#include "bench.h"

TEST(the_damage_table) {
    set_up(OF_HERO "weapons=handmade_rifle");
    attack_with(5, 5, 5, 5, 10);
    assert_wounds(FOE, 0, 0);
    attack_with(5, 4, 4, 4, 5);
    assert_wounds(FOE, 1, 0);
    attack_with(5, 4, 4, 4, 4, 5); // a die for its Harm
    assert_wounds(FOE, 2, 1);
    attack_with(5, 4, 5, 5, 5, 5, 5);
    assert_wounds(FOE, 3, 1);
    attack_with(5, 4, 5, 5, 5, 5, 5, 5); // Excess Harm
    assert_wounds(FOE, 3, 2);
    attack_with(5, 4, 4, 4, 4, 5, 5, 5);
    assert_removed(FOE);
    assert_int_equal(game->players[0].score, 2);

    set_up(OF_HERO "weapons=handmade_rifle", OF_FOE "endurance=2");
    attack_with(5, 4, 4, 4, 4);
    assert_removed(FOE);
}

TEST(a_ten_never_hits_and_fortune_does_not_chain) {
    set_up(OF_HERO "perception=10", OF_HERO "luck=2");
    attack_with(10, 10, 10, 10);
    assert_wounds(FOE, 0, 0);
    attack_with(9, 9, 10, 10, 1, 1);
    assert_true(was_told("4 Damage"));
}

TEST(beyond_range_is_unlucky) {
    set_up(OF_HERO "weapons=short_hunting", OF_FOE "x=26");
    game->wounds[FOE].harm = 2;
    attack_with(1, 1, 1); // no Bonus Dice, no Fortune Smiles, and no Pierce
    assert_wounds(FOE, 3, 0);
}

TEST(aim) {
    set_up(OF_HERO "weapons=marksmans_handmade");
    Attack attack = on_foe();
    attack.facts |= bit(AIMED);
    with_dice(make_attack(attack), 5, 5, 5, 5, 5, 4);
    assert_fatigue(HERO, 2);
    assert_wounds(FOE, 1, 0);
}

TEST(area) {
    set_up(OF_HERO "weapons=predator_grenades", OF_ALLY "x=18", OF_ALLY "y=10", OF_MATE "x=16",
           OF_MATE "y=13", OF_FOE "health=1", OF_ALLY "health=1");
    game->wounds[MATE].harm = 1;
    attack_with(5, 4, 4, 5); // one test, and no Bonus Dice
    assert_wounds(FOE, 1, 0);
    assert_wounds(ALLY, 1, 0);
    assert_wounds(MATE, 2, 0);
    assert_wounds(HERO, 0, 0);
    attack_with(4, 4, 4, 4, 5); // both fall before either can be Confused
    assert_int_equal(game->players[0].score, 4);
}

TEST(cqb) {
    set_up(OF_HERO "weapons=10mm_pistol", OF_FOE "x=21");
    assert_int_equal(targets_for(game, HERO, weapon_of(game, HERO, 0)), bit(FOE));
    attack_with(5, 5, 5, 5);
    put_model(game, FOE, (Point){21 * INCH + 2, 10 * INCH}); // 10.25" from edge to edge
    assert_int_equal(targets_for(game, HERO, weapon_of(game, HERO, 0)), 0);
}

TEST(fast) {
    set_up(OF_HERO "weapons=[handmade_rifle, 10mm_pistol]");
    attack_with(5, 5, 5, 5, 5);
    assert_int_equal(weapons_this_turn(game, HERO), bit(0));
    set_up(OF_HERO "weapons=hunting_rifle");
    attack_with(5, 5, 5, 5);
    assert_int_equal(weapons_this_turn(game, HERO), 0);
    start_turn(HERO);
    assert_int_equal(weapons_this_turn(game, HERO), bit(0));
}

TEST(slow) {
    set_up(OF_HERO "weapons=missile_launcher");
    attack_with(5, 5, 5, 5, 5);
    start_turn(HERO);
    assert_int_equal(weapons_this_turn(game, HERO), 0);
    begin_round(game);
    assert_int_equal(weapons_this_turn(game, HERO), bit(0));
}

TEST(storm) {
    set_up(OF_HERO "weapons=sawn_off_shotgun", OF_FOE "x=15");
    attack_with(5, 5, 5, 5, 5, 5, 5);
    set_up(OF_HERO "weapons=sawn_off_shotgun");
    attack_with(5, 5, 5, 5, 5);
}

TEST(wind_up) {
    set_up(OF_HERO "weapons=machete");
    charge(HERO, FOE);
    attack_with(5, 5, 5, 5, 5);
    set_up(OF_HERO "weapons=baseball_bat");
    charge(HERO, FOE);
    attack_with(5, 5, 5, 5, 5);
    start_turn(HERO);
    attack_with(5, 5, 5);
}

TEST(unwieldy) {
    set_up(OF_HERO "weapons=sledgehammer");
    charge(HERO, FOE);
    attack_with(6, 6, 6, 6);
    set_up(OF_HERO "weapons=sledgehammer", OF_HERO "strength=5");
    charge(HERO, FOE);
    attack_with(6, 6, 6, 6, 6, 6);
}

TEST(bladed) {
    set_up(OF_HERO "weapons=light_handmade");
    charge(HERO, FOE);
    attack_with(4, 4, 4, 5);
    assert_wounds(FOE, 1, 1);
    set_up(OF_HERO "weapons=hunting_rifle");
    charge(HERO, FOE);
    attack_with(4, 4, 4, 5);
    assert_wounds(FOE, 1, 0);
    set_up(OF_HERO "weapons=light_handmade", "rulings.bladed=bonus_die");
    charge(HERO, FOE);
    attack_with(4, 4, 4, 5, 5);
    assert_wounds(FOE, 1, 0);
}

TEST(irradiate_and_one_and_done) {
    set_up(OF_HERO "weapons=nuka_grenade");
    attack_with(5, 5, 5, 5, 5);
    assert_int_equal(as_victim(game, FOE).endurance, 3);
    assert_int_equal(as_victim(game, HERO).endurance, 4);
    begin_round(game);
    assert_int_equal(ready_weapons(game, HERO), 0);
    set_up(OF_HERO "weapons=nuka_grenade", "rulings.traits_need_a_hit=true");
    attack_with(5, 5, 5, 5, 5);
    assert_int_equal(as_victim(game, FOE).endurance, 4);
}

TEST(reinforcements) {
    set_up(OF_HERO "weapons=synth_relay_grenade", OF_MATE "class=gen_1_synth");
    game->wounds[MATE] = (Wounds){3, 1, 2};
    lose_model(game, MATE, FATE_INCAPACITATED);
    attack_with(5);
    assert_true(is_in(game->on_table, MATE));
    assert_true(is_within(place_of(game, MATE), place_of(game, FOE), 3 * INCH));
    assert_wounds(MATE, 0, 0);
    assert_int_equal(game->players[1].score, 2);
    set_up(OF_HERO "weapons=synth_relay_grenade");
    lose_model(game, MATE, FATE_INCAPACITATED);
    attack_with(5);
    assert_removed(MATE); // it is no synth
}

TEST(flush_out_moves_the_target) {
    set_up(OF_HERO "weapons=institute_rifle");
    Point before = place_of(game, FOE);
    attack_with(5, 4, 5, 5, 5);
    assert_true(same_point(before, place_of(game, FOE)));
    attack_with(4, 5, 5, 5, 5, 5, 5);
    assert_in_range(distance_between(before, place_of(game, FOE)), 3 * INCH - 1, 3 * INCH);
}

TEST(ignite) {
    set_up(OF_HERO "weapons=focused_institute_pistol");
    attack_with(4, 4, 4, 5, 5, 5, /* Ignite */ 4, 5);
    assert_true(was_told("4 Damage"));
    assert_wounds(FOE, 1, 1);
}

TEST(maim) {
    set_up(OF_HERO "weapons=combat_rifle");
    attack_with(4, 5, 5, 5, 5, 5);
    assert_wounds(FOE, 2, 0);
    attack_with(4, 5, 5, 5, 5, 5, 5, 5);
    assert_wounds(FOE, 3, 0);
    set_up(OF_HERO "weapons=combat_rifle", "rulings.maim_can_injure=true");
    game->wounds[FOE].harm = 2;
    attack_with(4, 5, 5, 5, 5, 5, 5, 5);
    assert_wounds(FOE, 3, 1);
}

TEST(meltdown) {
    set_up(OF_HERO "weapons=plasma_pistol");
    attack_with(4, 5, 5, 5, 5, 5, /* Meltdown */ 5, 4);
    assert_wounds(FOE, 1, 0);
    attack_with(4, 5, 5, 5, 5, 5, 5, /* Meltdown */ 5, 4);
    assert_wounds(FOE, 2, 1);
}

TEST(pierce) {
    set_up(OF_HERO "weapons=hunting_rifle");
    attack_with(4, 4, 4, 5, 5);
    assert_wounds(FOE, 1, 1);
    set_up(OF_FOE "endurance=3");
    attack_with(4, 4, 4, 4, 5);
    assert_removed(FOE);
    set_up(OF_FOE "endurance=3", "rulings.pierce_lowers_doubling=false");
    attack_with(4, 4, 4, 4, 5);
    assert_wounds(FOE, 1, 1);
    set_up(OF_FOE "endurance=1");
    attack_with(4, 5, 5, 5, 5); // Endurance stays 1
    assert_wounds(FOE, 1, 1);
}

TEST(poison) {
    set_up(OF_HERO "weapons=syringer");
    attack_with(4, 5, 5, 5, /* Poison */ 4, 4, 5);
    assert_wounds(FOE, 2, 0);
    attack_with(4, 5, 5, 5, 5, 5, /* Poison */ 5, 5, 5);
    assert_wounds(FOE, 3, 1);
    set_up(OF_HERO "weapons=syringer", "rulings.poison_injures_once=false");
    game->wounds[FOE].harm = 1;
    attack_with(4, 5, 5, 5, 5, /* Poison */ 5, 5, 5);
    assert_wounds(FOE, 3, 2);
}

TEST(suppress) {
    set_up(OF_HERO "weapons=marksmans_handmade");
    attack_with(4, 5, 5, 5, /* Suppress */ 4, 4, 5);
    assert_fatigue(FOE, 1);
    attack_with(4, 5, 5, 5, 5, /* Suppress */ 5, 5, 5);
    assert_fatigue(FOE, 2);
}

TEST(the_tables_numbers_are_settings) {
    set_up("rules.bonus_dice={clear_shot: 0, harm: 2}", OF_FOE "harm=1",
           "rules.damage={harm: 2, injuries: 2}");
    attack_with(5, 4, 4, 4, 4);
    assert_wounds(FOE, 3, 2);
    set_up("rules.damage.incapacitating_multiple=1", OF_FOE "endurance=3");
    attack_with(5, 4, 4, 4);
    assert_removed(FOE);
}

static int run_attacks_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_damage_table),
        cmocka_unit_test(a_ten_never_hits_and_fortune_does_not_chain),
        cmocka_unit_test(beyond_range_is_unlucky),
        cmocka_unit_test(aim),
        cmocka_unit_test(area),
        cmocka_unit_test(cqb),
        cmocka_unit_test(fast),
        cmocka_unit_test(slow),
        cmocka_unit_test(storm),
        cmocka_unit_test(wind_up),
        cmocka_unit_test(unwieldy),
        cmocka_unit_test(bladed),
        cmocka_unit_test(irradiate_and_one_and_done),
        cmocka_unit_test(reinforcements),
        cmocka_unit_test(flush_out_moves_the_target),
        cmocka_unit_test(ignite),
        cmocka_unit_test(maim),
        cmocka_unit_test(meltdown),
        cmocka_unit_test(pierce),
        cmocka_unit_test(poison),
        cmocka_unit_test(suppress),
        cmocka_unit_test(the_tables_numbers_are_settings),
    };
    return cmocka_run_group_tests_name("attacks", tests, NULL, clear_bench);
}
