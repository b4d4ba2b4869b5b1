// The exact odds of one volley or melee in an encounter.
#define WIDE_SETS
#include "lanes/exact.h"
// The rules must come after that.
#include "games/encounter/odds/attack.h"
#include "games/encounter/rules/shooting.h"

static void fire_volley(Fight *fight, const void *context) {
    const OddsQuestion *question = context;
    Situation shot = {1U << question->attacker, fight, SHOT};
    Aim aim = {1U << question->targets[0], targets_named(question)};
    START_MERGING();
    Volley volley = take_shooting_test(shot, shake(&fight->trials.dice, ALL_LANES), ALL_LANES, aim,
                                       rep_of(fight, shot.attacker));
    MERGE(volley.passed, (int)volley.hit);
    roll_damage(shot, shake(&fight->trials.dice, ALL_LANES), aim, volley.hit,
                value_of(fight->targets, shot.attacker));
    deal_hits(fight);
    react_to_miss(fight, aim.fresh & ~volley.hit & fight->standing, volley.passed);
}

static bool can_fire(OddsQuestion *question, const Fight *fight, DaybreakError *error) {
    Set firer = 1U << question->attacker, ducked = targets_named(question) & fight->ducked;
    if (ducked)
        return fail(error, DAYBREAK_BAD_INPUT, "%s is ducked, and cannot be shot at. Try --melee.",
                    fight->rules->names[__builtin_ctz(ducked)]);
    int side = !!(fight->side[0] & firer);
    bool has_cover = fight->in_cover & fight->side[side];
    assume(question, "Its targets are %s. To change that: --set sides.%s.cover=%s",
           has_cover ? "in cover" : "in the open", fight->rules->sides[side].name,
           has_cover ? "false" : "true");
    return check_targets(question, value_of(fight->targets, firer), error);
}

json_t *encounter_odds(const DaybreakScenario *scenario, const char *const *words,
                       const OddsOptions *options, DaybreakError *error) {
    const Encounter *encounter = scenario->model;
    Fight fight = {0};
    ExactAttack attack = {.fight = &fight, .fire = fire_volley, .shot = &attack.question};
    RELEASE_AT_END(forget_question, &attack.question);
    if (!read_question(&attack.question, encounter, words, options, error) ||
        !prepare_attack(&attack, scenario, error))
        return NULL;
    for (int side = 0; side < 2; side++)
        fight.in_cover |= encounter->cover[side] == CERTAIN ? fight.side[side] : 0;
    return options->melee || can_fire(&attack.question, &fight, error) ? work_out(&attack, error)
                                                                       : NULL;
}
