// What `odds` works out is what play rolls, for every stock weapon and attribute.
#pragma once

#include "bench.h"
#include "games/factions/odds/duel.h"

#include <math.h>

static const char *subject = "a test";

static void assert_sampled(double sum, int rolls, double mean, double variance) {
    if (fabs(sum / rolls - mean) > 4.5 * sqrt(variance / rolls) + 1e-12)
        fail_msg("%s: %g was sampled for %g", subject, sum / rolls, mean);
}

TEST(sampled_tests_have_the_known_odds) {
    static const struct {
        int dice, stat, luck;
        double none, mean, four, critical;
    } known[] = {{4, 4, 2, 0.1296, 1.92, 0.114688, 0.64},
                 {4, 4, 0, 0.1296, 1.60, 0.0256, 0},
                 {4, 5, 2, 0.0625, 2.50, 0.234375, 0.75},
                 {5, 6, 3, 0.01024, 4.08, 0.63058176, 0.936}};
    enum { ROLLS = 40000 / SLOWDOWN };
    for (int i = 0; i < COUNT_OF(known); i++) {
        set_up("mission=skirmish");
        double none = 0, hits = 0, four = 0, critical = 0;
        for (int roll = 0; roll < ROLLS; roll++) {
            Pool test = take_test(
                game, HERO, make_pool(known[i].dice, known[i].stat, known[i].luck), (Stakes){0});
            none += !test.hits;
            hits += test.hits;
            four += test.hits >= 4;
            critical += test.critical;
        }
        assert_sampled(none, ROLLS, known[i].none, known[i].none);
        assert_sampled(hits, ROLLS, known[i].mean, 3);
        assert_sampled(four, ROLLS, known[i].four, known[i].four * (1 - known[i].four));
        assert_sampled(critical, ROLLS, known[i].critical,
                       known[i].critical * (1 - known[i].critical));
    }
}

static Fighter fighter_at(const char *path) {
    Fighter fighter = plain_fighter();
    fighter.model = node_at(bench.scenario->settings, path);
    fighter.class = node_at(bench.scenario->settings, "classes.plain");
    return fighter;
}

// The hero makes so many such attacks on the foe, again and again from the same start.
static void assert_odds_are_rolled(const char *weapon, Attack attack, int count) {
    enum { ROLLS = 1500 / SLOWDOWN };
    const Node *root = bench.scenario->settings;
    OddsQuestion question = {count,
                             .attacker_count = 1,
                             .attackers = {fighter_at("sides.red.models.hero")},
                             .target = fighter_at("sides.blue.models.foe"),
                             .harm = game->wounds[FOE].harm,
                             .injuries = -1,
                             .facts = attack.facts,
                             .chems = attack.chems};
    for (int i = 0; i < count; i++)
        question.attacks[i].weapon = node_entry(node_at(root, "weapons"), weapon);
    OddsAnswer odds = answer_odds(root, &question, &bench.scenario->arena);
    assert_null(odds.fault);

    Match *start = aligned_alloc(_Alignof(Match), sizeof *start);
    *start = *game;
    double results[RESULT_COUNT] = {0}, hits = 0, mean_hits = 0;
    for (int roll = 0; roll < ROLLS; roll++) {
        for (int i = 0; i < count && !game->falling; i++) {
            int scored =
                weapon_of(game, HERO, attack.weapon)->is_usable ? roll_attack(game, &attack) : 0;
            hits += i ? 0 : scored;
        }
        results[result_of(&odds.victim, &(Blow){.wounds = game->wounds[FOE]})]++;
        memcpy(game, start, offsetof(Match, profiles) + (ALLY + 1) * sizeof(Profile));
        rewind(bench.story.out);
        arena_free(&bench.story.scratch);
    }
    free(start);
    for (int result = 0; result < RESULT_COUNT; result++) {
        double chance = (double)odds.results[result] / (double)SURE;
        assert_sampled(results[result], ROLLS, chance,
                       chance ? chance * (1 - chance) + 4.0 / ROLLS : 0);
    }
    for (int i = 0; i <= odds.test.most; i++)
        mean_hits += i * (double)(odds.test.hits[0][i] + odds.test.hits[1][i]) / (double)SURE;
    assert_sampled(hits, ROLLS, mean_hits, 4);
}

#define FAIR_FIGHT OF_HERO "luck=2", OF_FOE "harm=2", OF_FOE "health=2"

// Each shoots from close by, aiming if it can, and charges with itself or as a Makeshift Weapon.
TEST(every_stock_weapon) {
    DaybreakScenario *stock = daybreak_scenario_load("factions", NULL, NULL);
    FOR_EACH_CHILD (entry, node_at(stock->settings, "weapons")) {
        subject = entry->key;
        set_up(FAIR_FIGHT, OF_FOE "x=14", OF_FOE "y=10",
               arena_format(&stock->arena, OF_HERO "weapons=%s", entry->key));
        const Weapon *weapon = weapon_of(game, HERO, 0);
        bool shoots = weapon->type != MELEE_WEAPON;
        if (shoots) {
            Attack attack = on_foe();
            attack.facts |= weapon->can_aim ? bit(AIMED) : 0;
            attack.targets = bit(FOE);
            assert_odds_are_rolled(entry->key, attack, 1);
        }
        if (!shoots || weapon_of(game, HERO, 1)->is_blade) {
            charge(HERO, FOE);
            assert_odds_are_rolled(shoots ? "makeshift" : entry->key, on_foe(), 1);
        }
    }
    daybreak_scenario_free(stock);
}

// Both models have it, with an X of 2.
TEST(every_stock_attribute_twice_in_a_row) {
    DaybreakScenario *stock = daybreak_scenario_load("factions", NULL, NULL);
    FOR_EACH_CHILD (entry, node_at(stock->settings, "attributes")) {
        const char *has =
            arena_format(&stock->arena, "{attributes: %s, x_of: {%s: 2}}", entry->key, entry->key);
        subject = entry->key;
        set_up(FAIR_FIGHT, arena_format(&stock->arena, RED "models.hero=%s", has),
               arena_format(&stock->arena, BLUE "models.foe=%s", has));
        if (!ready_weapons(game, HERO) || weapon_of(game, HERO, 0)->one_and_done)
            continue;
        Attack attack = on_foe();
        attack.facts |= bit(IN_COVER);
        assert_odds_are_rolled("hunting_rifle", attack, 2);
    }
    daybreak_scenario_free(stock);
}

TEST(effects_of_a_users_own_three_times_in_a_row) {
    static const char *const rules[] = {
        "{shooting: [{reroll: failed, uses: 1}, {dice: 2, on_a: 6+}, {stat: -1, luck: 1}]}",
        "{shooting: {reroll: passed}, damage: {damage: 1, if: other.harmed}}",
        "{wounded: {change: {injury: harm, incapacitated: harm}, on_a: 4+, uses: 1}}",
        "{wounded: {gain: burly, after: harm}, critical: {hit: other, on_a: 1-5}}",
        "{shooting: {gain: pacifist, on_a: 7+}, wounded: {endurance: 1, per: harm}}",
    };
    for (int i = 0; i < COUNT_OF(rules); i++) {
        char change[200];
        subject = rules[i];
        snprintf(change, sizeof change, "house_rules.ours=%s", rules[i]);
        set_up(OF_HERO "luck=2", OF_FOE "health=2", change);
        Attack attack = on_foe();
        attack.chems = i ? 0 : bit(1) | bit(4); // Psycho and Steady
        assert_odds_are_rolled("hunting_rifle", attack, 3);
    }
}

static int run_odds_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sampled_tests_have_the_known_odds),
        cmocka_unit_test(every_stock_weapon),
        cmocka_unit_test(every_stock_attribute_twice_in_a_row),
        cmocka_unit_test(effects_of_a_users_own_three_times_in_a_row),
    };
    return cmocka_run_group_tests_name("odds", tests, NULL, clear_bench);
}
