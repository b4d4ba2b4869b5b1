// Printed perks and users' own effects, with scripted dice. A plain model's clear shot is four dice
// against 4, the first of them for Luck.
#pragma once

#include "bench.h"

#define MISS 10
#define FOUR_MISSES MISS, MISS, MISS, MISS
#define ONE_HIT MISS, 4, MISS, MISS
#define THREE_HITS MISS, 4, 4, 4
#define OURS(effects) "attributes.ours=" effects
#define FRAIL_FOE OF_FOE "health=1", OF_FOE "endurance=3"
#define BESIDE_FOE OF_ALLY "x=16", OF_ALLY "y=13"

static int64_t times_counted(void) {
    return bench.trials.cells[game->rules->effects.times_cells];
}

TEST(numbers_and_conditions) {
    set_up(OURS("{shooting: [{dice: 2, if: other.harmed}, {stat: 2, luck: -1, if: within.5}]}"),
           OF_HERO "attributes=ours");
    attack_with(6, MISS, MISS, MISS);
    assert_wounds(FOE, 1, 0);
    assert_int_equal(dice_in(on_foe()), 7);
    assert_int_equal(times_counted(), 1);
    assert_true(was_told("+2 stat for Ours"));
}

TEST(a_weapons_attributes_hold_for_that_weapon) {
    set_up(OURS("{shooting: {dice: 3}}"), "weapons.syringer.attributes=ours",
           OF_HERO "weapons=[hunting_rifle, syringer]");
    assert_int_equal(dice_in(attack_on(game, HERO, 0, FOE)), 4);
    assert_int_equal(dice_in(attack_on(game, HERO, 1, FOE)), 6);
}

TEST(several_critical_effects) {
    set_up("weapons.hunting_rifle={attributes: [maim, suppress], x_of: {suppress: 2}}");
    attack_with(4, 4, 4, MISS, MISS, /* Suppress */ 5, 5);
    assert_wounds(FOE, 2, 1);
    assert_fatigue(FOE, 2);
}

TEST(a_reroll_with_one_use) {
    set_up(OURS("{shooting: {reroll: failed, uses: 1}}"), OF_HERO "attributes=ours");
    attack_with(ONE_HIT, /* again */ MISS, MISS, MISS);
    attack_with(FOUR_MISSES, MISS);
    assert_int_equal(times_counted(), 1);
}

TEST(body_armour) {
    set_up(FRAIL_FOE, OURS("{wounded: {change: {incapacitated: harm}, on_a: 6+, uses: 1}}"),
           OF_FOE "attributes=ours");
    attack_with(ONE_HIT); // no die, and no use
    attack_with(THREE_HITS, MISS, 6);
    assert_wounds(FOE, 2, 0);
    attack_with(THREE_HITS, MISS, MISS);
    assert_removed(FOE);
}

TEST(a_vampire_and_a_stake) {
#define VAMPIRE                                                                                    \
    FRAIL_FOE, OF_FOE "attributes=ours", "attributes.stake={about: Wooden}",                       \
        OURS("{wounded: {change: {incapacitated: harm}, unless: other.has.stake}}")
    set_up(VAMPIRE);
    attack_with(THREE_HITS);
    assert_wounds(FOE, 1, 0);
    set_up(VAMPIRE, "weapons.hunting_rifle.attributes=stake");
    attack_with(THREE_HITS);
    assert_removed(FOE);
}

TEST(ignoring_an_attribute_ignores_its_effects) {
    set_up(FRAIL_FOE, OURS("{wounded: {damage: -3}}"), OF_FOE "attributes=ours",
           "house_rules.piercing={damage: {ignore: other.has.ours, if: injured}}");
    attack_with(THREE_HITS);
    assert_wounds(FOE, 0, 0);
    game->wounds[HERO].injuries = 1;
    attack_with(THREE_HITS);
    assert_removed(FOE);
}

TEST(acid_blood_can_fell_the_attacker) {
    set_up(OURS("{wounded: {hit: other}}"), OF_FOE "attributes=ours", OF_HERO "health=1",
           OF_HERO "harm=3");
    attack_with(ONE_HIT);
    assert_removed(HERO);
    assert_int_equal(game->players[1].score, 2);
}

TEST(a_gun_that_jams) {
    set_up(OURS("{shooting: {gain: jammed, on_a: 10}}"),
           "attributes.jammed={always: {cannot_shoot: true}}",
           "weapons.hunting_rifle.attributes=ours");
    attack_with(9, FOUR_MISSES);
    assert_true(ready_weapons(game, HERO));
    attack_with(10, FOUR_MISSES);
    assert_false(ready_weapons(game, HERO));
}

TEST(a_lasting_poison_and_a_medic) {
    set_up(OURS("{damage: {gain: sick, to: other}}"), OF_HERO "attributes=ours",
           "attributes.sick={round_starts: {harm: 1}}");
    attack_with(ONE_HIT);
    begin_round(game);
    assert_wounds(FOE, 2, 0);
    set_up(OURS("{round_starts: {harm: -1, for: friends, within: 3, uses: 1}}"), BESIDE_FOE,
           OF_ALLY "attributes=ours");
    game->wounds[FOE].harm = game->wounds[ALLY].harm = 3;
    begin_round(game);
    begin_round(game);
    assert_wounds(FOE, 2, 0);
    assert_wounds(ALLY, 3, 0);
}

TEST(a_banner_and_a_fearsome_attacker) {
    set_up(FRAIL_FOE, BESIDE_FOE, OURS("{confusion: {dice: 1, for: friends}}"),
           BLUE "models.flag={class: plain, x: 30, y: 20, attributes: ours}");
    attack_with(THREE_HITS, MISS, MISS, 4);
    assert_fatigue(ALLY, 0);
    set_up(FRAIL_FOE, BESIDE_FOE, OURS("{confusion: {change: {passed: confused}, for: other}}"),
           OF_HERO "attributes=ours");
    attack_with(THREE_HITS, MISS, 4);
    assert_fatigue(ALLY, 1);
}

TEST(a_berserker) {
    set_up(FRAIL_FOE, OURS("{falls: {gain: rage, for: friends}}"),
           "attributes.rage={always: {strength: 2}}", OF_ALLY "attributes=ours");
    attack_with(THREE_HITS);
    assert_int_equal(profile_of(game, ALLY)->stats[STRENGTH], 6);
}

TEST(a_chem_of_your_own) {
    set_up(OURS("{always: {endurance: 1, per: x}}"),
           "chems.med_x={effect: ours, amount: 2, cost: 9}", RED "chems.med_x=2");
    dose_for_defence(game, HERO);
    dose_for_defence(game, HERO);
    assert_int_equal(as_victim(game, HERO).endurance, 6);
    assert_int_equal(game->players[0].doses[6], 1);
    begin_round(game);
    assert_int_equal(as_victim(game, HERO).endurance, 4);
}

TEST(the_ai_prices_effects) {
    set_up(OF_ALLY "x=10", OF_ALLY "y=16", OURS("{wounded: {damage: -2}}"),
           OF_FOE "attributes=ours");
    assert_int_equal(best_attack(game, HERO).targets, bit(ALLY));
    set_up(OF_ALLY "x=10", OF_ALLY "y=16", OURS("{wounded: {damage: -2}}"),
           OF_ALLY "attributes=ours");
    assert_int_equal(best_attack(game, HERO).targets, bit(FOE));
}

TEST(sniper_and_eye_catching) {
#define WALL "table.pieces.wall={kind: small, x: 14, y: 8, width: 1, depth: 4}"
    set_up(WALL, OF_HERO "attributes=sniper");
    assert_int_equal(dice_in(on_foe()), 4);
    set_up(WALL, OF_FOE "attributes=eye_catching");
    assert_int_equal(dice_in(on_foe()), 4);
    set_up(WALL, OF_FOE "attributes=sniper");
    assert_int_equal(dice_in(on_foe()), 3);
}

TEST(burly_hardy_and_machine) {
    set_up(OF_FOE "attributes=[burly, hardy]", OF_FOE "harm=3",
           OF_HERO "weapons=marksmans_handmade");
    attack_with(4, MISS, FOUR_MISSES, MISS, /* Suppress */ MISS, MISS, MISS);
    assert_wounds(FOE, 4, 0);
    assert_fatigue(FOE, 0);
    set_up(FRAIL_FOE, BESIDE_FOE, OF_FOE "attributes=machine", OF_HERO "weapons=syringer");
    attack_with(4, MISS, MISS, MISS); // no Poison
    attack_with(THREE_HITS);          // and no Confusion
    assert_removed(FOE);
}

TEST(self_destruct) {
    set_up(FRAIL_FOE, BESIDE_FOE, OF_FOE "attributes=self_destruct");
    attack_with(THREE_HITS, /* Confusion */ MISS, 4);
    assert_wounds(ALLY, 1, 0);
    assert_wounds(HERO, 0, 0);
}

TEST(survivalist) {
    set_up(BESIDE_FOE, OF_FOE "attributes=survivalist");
    attack_with(ONE_HIT);
    assert_wounds(FOE, 0, 0);
    assert_wounds(ALLY, 1, 0);
    attack_with(ONE_HIT);
    assert_wounds(FOE, 1, 0);
}

TEST(sprint) {
    set_up(OF_HERO "attributes=sprint", OF_FOE "x=21");
    charge(HERO, FOE);
    assert_fatigue(HERO, 1);
}

// The hero is engaged with both enemies, and has not moved.
#define SURROUNDED(...)                                                                            \
    (set_up(OF_ALLY "x=10", OF_ALLY "y=16", __VA_ARGS__), charge(FOE, HERO), charge(ALLY, HERO),   \
     start_turn(HERO))

TEST(wide_swings_and_pulse) {
    SURROUNDED(OF_HERO "attributes=wide_swings");
    assert_int_equal(dice_in(on_foe()), 3);
    SURROUNDED(OF_HERO "attributes=[wide_swings, pulse]");
    attack_with(MISS, 4);
    assert_wounds(FOE, 1, 0);
    assert_wounds(ALLY, 1, 0);
}

TEST(freight_train_and_flight) {
    SURROUNDED(OF_HERO "attributes=freight_train");
    assert_true(may_get_moving(game, HERO));
    assert_false(may_get_moving(game, FOE));
    Point beyond = {18 * INCH, 10 * INCH};
    set_up(OF_FOE "x=14");
    assert_false(find_move(game, HERO, beyond, game->rules->move, NOBODY, &(Path){0}));
    set_up(OF_FOE "x=14", OF_HERO "attributes=flight");
    assert_true(find_move(game, HERO, beyond, game->rules->move, NOBODY, &(Path){0}));
}

TEST(pushback_non_lethal_and_showstopper) {
    set_up("weapons.hunting_rifle={critical: pushback, critical_x: 3}");
    attack_with(4, MISS, MISS, MISS, MISS, /* Pushback */ 5, 4, 5);
    assert_int_equal(place_of(game, FOE).x, 18 * INCH);
    set_up(FRAIL_FOE, "weapons.hunting_rifle.attributes=non_lethal");
    attack_with(THREE_HITS);
    assert_wounds(FOE, 1, 0);
    set_up("weapons.hunting_rifle.critical=showstopper", OF_FOE "harm=3");
    attack_with(4, 4, 4, 4, MISS, MISS, MISS, MISS);
    assert_wounds(FOE, 3, 2);
}

TEST(a_round_ends_though_nobody_tires) {
    set_up("house_rules.tireless={move: {fatigue: -2}}", RED "ai=random", BLUE "ai=random",
           "house_rules.peace={always: {cannot_shoot: true, cannot_brawl: true}}");
    for (open_round(game); game->round == 2 && !game->is_finished;)
        play_one(game);
    assert_int_equal(game->turns_before_round, MOST_TURNS_A_ROUND);
}

static int run_effects_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_and_conditions),
        cmocka_unit_test(a_weapons_attributes_hold_for_that_weapon),
        cmocka_unit_test(several_critical_effects),
        cmocka_unit_test(a_reroll_with_one_use),
        cmocka_unit_test(body_armour),
        cmocka_unit_test(a_vampire_and_a_stake),
        cmocka_unit_test(ignoring_an_attribute_ignores_its_effects),
        cmocka_unit_test(acid_blood_can_fell_the_attacker),
        cmocka_unit_test(a_gun_that_jams),
        cmocka_unit_test(a_lasting_poison_and_a_medic),
        cmocka_unit_test(a_banner_and_a_fearsome_attacker),
        cmocka_unit_test(a_berserker),
        cmocka_unit_test(a_chem_of_your_own),
        cmocka_unit_test(the_ai_prices_effects),
        cmocka_unit_test(sniper_and_eye_catching),
        cmocka_unit_test(burly_hardy_and_machine),
        cmocka_unit_test(self_destruct),
        cmocka_unit_test(survivalist),
        cmocka_unit_test(sprint),
        cmocka_unit_test(wide_swings_and_pulse),
        cmocka_unit_test(freight_train_and_flight),
        cmocka_unit_test(pushback_non_lethal_and_showstopper),
        cmocka_unit_test(a_round_ends_though_nobody_tires),
    };
    return cmocka_run_group_tests_name("effects", tests, NULL, clear_bench);
}
