// What effects may ask about a fight, and the moments at which they do.
//
// A game on a table defines ON_A_TABLE first, and then the two functions that are declared for it.
#pragma once

#include "games/encounter/rules/fight.h"

typedef enum { NO_ATTACK, SHOT, SHOT_AT_CHARGER, HAND_TO_HAND } Attack;

typedef struct {
    Set attacker; // who fires, or who charged into the melee
    Fight *fight;
    Attack attack;
} Situation;

#include "effects/tests.h"

#ifdef ON_A_TABLE
// For the facts from FIGHT_FACTS on, and for IS_IN_COVER.
static Set table_fact(const Situation *situation, Set who, Set opposite, FactCheck fact);
// Those of `among` who are within so many inches of the figure.
static Set within_inches(const Fight *fight, Set figure, Set among, int inches);
#endif

INLINE Situation at_peace(Fight *fight) {
    return (Situation){SET(0), fight, NO_ATTACK};
}

INLINE Moment moment_of(Situation situation, int kind, Set self, Set other) {
    Moment moment; // an initialiser would clear its padding too, which is slow
    moment.situation = situation;
    moment.self.figures = self;
    moment.other.figures = other;
    moment.self.group = moment.other.group = 0;
    moment.kind = kind;
    return moment;
}

INLINE EffectState *effect_state(const Situation *situation) {
    return &situation->fight->effects;
}

INLINE Dice *effect_dice(const Situation *situation) {
    return &situation->fight->trials.dice;
}

INLINE Set can_be_hit(const Situation *situation, const Party *who) {
    return who->figures & on_board(situation->fight);
}

INLINE Set weapon_has(const Situation *situation, const Party *who, int attribute) {
    if (situation->attack != SHOT && situation->attack != SHOT_AT_CHARGER)
        return SET(0);
    return who->figures & situation->attacker & situation->fight->guns_with[attribute];
}

INLINE Set figures_near(const Situation *situation, const Party *who, int group, bool friends,
                        int within) {
    const Fight *fight = situation->fight;
    Mask is_first = has(fight->side[0], who->figures);
    Set near = on_board(fight) &
               choose(friends ? is_first : (Mask)~is_first, fight->side[0], fight->side[1]);
#ifdef ON_A_TABLE
    if (within && any(some(who->figures)))
        near = within_inches(fight, who->figures, near, within);
#endif
    (void)group, (void)within;
    return near;
}

// A fact about a side, or about a figure's place in it. One that has just fallen keeps that place.
INLINE Set side_fact(const Fight *fight, int side, Set who, int fact) {
    Set band = fight->side[side], present = band & on_board(fight);
    Set down = band & (fight->dead | fight->out_of_fight);
    switch (fact) {
    case IS_LEADER:
        return first_of(
            highest_in(fight->rep, preferring(present | (band & who), fight->named_leaders)));
    case IS_OUTNUMBERED:
        return only(under(count_of(present), count_of(fight->side[!side] & on_board(fight))), band);
    case IS_HALF_GONE:
        return only(is_shaken(fight, side, count_of(present)), band);
    case IS_ALONE:
        return only(~several(present), or_else(present, band));
    default:
        return only(some(down), choose(several(down), band, band & ~down));
    }
}

// For the facts before QUICK_FACTS.
INLINE Set quick_fact(const Situation *situation, int fact) {
    static const uint16_t kept_at[] = {[IS_IN_COVER] = offsetof(Fight, in_cover),
                                       [IS_DUCKED] = offsetof(Fight, ducked),
                                       [HAS_FIRED] = offsetof(Fight, has_fired),
                                       [IS_STAR] = offsetof(Fight, stars),
                                       [IS_ARMED] = offsetof(Fight, armed),
                                       [HAS_MELEE_WEAPON] = offsetof(Fight, melee_weapon),
                                       [IS_UNTRAINED] = offsetof(Fight, untrained),
                                       [IS_ACTIVE] = offsetof(Fight, active),
                                       [WON_ACTION] = offsetof(Fight, won_action)};
    if (fact < COUNT_OF(kept_at))
        return *(const Set *)((const char *)situation->fight + kept_at[fact]);
    Attack attack = situation->attack;
    if (attack != HAND_TO_HAND && (attack != SHOT_AT_CHARGER || fact == IS_IN_MELEE))
        return SET(0);
    Set charger = attack == HAND_TO_HAND ? situation->attacker : ~situation->attacker;
    return fact == IS_IN_MELEE ? ~SET(0) : fact == IS_CHARGING ? charger : ~charger;
}

INLINE Set fact_holds_for(const Situation *situation, const Party *who, const Party *opposite,
                          FactCheck fact) {
    const Fight *fight = situation->fight;
    Attack attack = situation->attack;
    Set all = who->figures, nobody = SET(0), attacker = situation->attacker;
#ifdef ON_A_TABLE
    if (fact.fact >= FIGHT_FACTS || fact.fact == IS_IN_COVER)
        return table_fact(situation, all, opposite->figures, fact);
#endif
    (void)opposite;
    if (fact.fact < QUICK_FACTS)
        return quick_fact(situation, fact.fact);
    switch (fact.fact) {
    case IS_FIRST_ROUND:
        return attack == HAND_TO_HAND ? only(is(fight->rounds, 0), all) : nobody;
    case IS_RETURNING_FIRE:
        return attack == SHOT ? attacker & fight->has_returned_fire : nobody;
    case HAS_REP:
        return those_at_least(fight->rep, fact.argument);
    default:
        return side_fact(fight, 0, all, fact.fact) | side_fact(fight, 1, all, fact.fact);
    }
}

#ifdef LANES_TELLER
static const char *party_names(const Situation *situation, Party party) {
    return who(situation->fight, party.figures);
}
#endif

// One of Chain Reaction's tests, of which the best two dice count.
INLINE TestRoll best_two_of(const Fight *fight, Mask when, Handful *dice, int in_hand, Lanes count,
                            Lanes rep, const char *told_as) {
    return (TestRoll){
        when, dice, in_hand, count, rep, fight->rules->six_always_fails, .told_as = told_as};
}
