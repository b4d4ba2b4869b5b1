// The figures of a Chain Reaction fight, one fight a lane. The tables in shooting.h, melee.h and
// morale.h work on this; flow.h puts them in order.
#pragma once

#include "effects/state.h"
#include "games/encounter/load/events.h"
#include "games/encounter/load/model.h"
#include "games/trial.h"

// Whom a volley is aimed at: one shot each at `fresh` in list order, then at `repeated`. Shots left
// over go on the first target.
typedef struct {
    Set first, fresh, repeated;
} Aim;

typedef struct {
    Lanes passed;
    Set hit;
} Volley;

// A side's Will to Fight test, and those whom it has sent off so far.
typedef struct {
    Lanes passed;  // the dice that it counts as passing
    Lanes to_pick; // how many more must leave
    Set staying, leaving;
} Will;

typedef struct {
    Trials trials;
    const FightRules *rules;

    // Who they are.
    Set side[2];
    Set rep[NUMBER_PLANES], targets[NUMBER_PLANES];
    Set armed, melee_weapon, named_leaders, untrained, in_cover, stars;
    Lanes size[2];    // at the start
    Lanes leavers[2]; // how many go when Will to Fight passes one die

    // How they are. A figure that is in none of the first four has left.
    Set standing, ducked, out_of_fight, dead;
    Set has_fired, withdrew; // the second were ordered to leave
    Set still_extraordinary, star_power[NUMBER_PLANES];

    // Where the fight has got to.
    Lanes activations;
    Set has_advantage, won_action, active; // each is a whole side
    Set to_act, picked, has_returned_fire;
    Set shooter;                // whose volley began the exchange
    Set to_answer, answer_last; // missed targets yet to return fire, and those of them who wait
    Set firer, mark;            // the next return fire; no mark means the next shooter's turn
    Set charger, charged;
    Lanes charger_rep, charged_rep; // as the melee has left them
    Lanes rounds;                   // so far, of the melee or the exchange of fire

    // What the stages of one phase hand to each other.
    Handful hands[2];
    Lanes shots;
    Aim aim;
    Volley volley;
    Will wills[2];

    Set guns_with[MAX_IN_PLAY]; // by attribute: those who carry such a gun
    EffectState effects;
} Fight;

INLINE Set on_board(const Fight *fight) {
    return fight->standing | fight->ducked;
}

INLINE Lanes rep_of(const Fight *fight, Set figure) {
    return value_of(fight->rep, figure);
}

// The highest die that passes against a Rep.
INLINE Lanes to_pass(const Fight *fight, Lanes rep) {
    return fight->rules->six_always_fails ? lower_of(rep, 5) : rep;
}

// The first of these with the highest Rep leads.
INLINE Set able_to_lead(const Fight *fight, Set side) {
    return preferring(side & on_board(fight), fight->named_leaders);
}

INLINE Set leader_of(const Fight *fight, Set side) {
    return first_of(highest_in(fight->rep, able_to_lead(fight, side)));
}

// As printed, more than half are gone.
INLINE Mask is_shaken(const Fight *fight, int side, Lanes on_the_board) {
    return over((fight->size[side] - on_the_board) * 100,
                fight->size[side] * (Lane)fight->rules->tables.shaken_over);
}

INLINE void duck_back(Fight *fight, Set figures) {
    fight->standing &= ~figures;
    fight->ducked |= figures;
}

INLINE void take_off_board(Fight *fight, Set figures) {
    fight->standing &= ~figures;
    fight->ducked &= ~figures;
}

INLINE void strike_down(Fight *fight, Set out_of_fight, Set dead) {
    take_off_board(fight, out_of_fight | dead);
    fight->out_of_fight |= out_of_fight & ~dead;
    fight->dead |= dead;
}

#ifdef LANES_TELLER
// The names of some figures, for a replay.
static inline const char *who(const Fight *fight, Set figures) {
    return story_names(fight->rules->names, figures);
}

static inline int side_holding(const Fight *fight, Set figures) {
    return !(figures & fight->side[0]);
}

static inline const char *side_name(const Fight *fight, Set side) {
    return fight->rules->sides[side_holding(fight, side)].name;
}
#endif
