// What a tactic expects of a shot. These odds only choose; the encounter's tables roll.
#pragma once

#include "games/tabletop/ai/priorities.h"
#include "games/tabletop/rules/actions.h"

enum {
    SURE = 256,       // a chance of 1
    FOR_DUCK = 80,    // what Duck Back is worth, if removing the figure is worth SURE
    FOR_ANSWER = 200, // how much of the return fire counts, since a miss may be answered in turn
    FOR_LEADER = 16,  // in the 40ths that worth_of_hit values a figure in
    FOR_WILL = 100,   // for making the enemy test Will to Fight
    PATIENCE = 12,    // turns without a shot, by which all caution is gone
};

INLINE TableTactic tactic_of(const State *game, int figure) {
    return game->model->tactics[side_of(game, figure)];
}

INLINE bool wants_melee(const State *game, int figure) {
    return tactic_of(game, figure) == CLOSE_IN ||
           !(game->model->kits[figure].weapon.targets || game->grenades[figure]);
}

// The one that sets the range it fights at.
INLINE const Weapon *main_weapon(const State *game, int figure) {
    const Kit *kit = &game->model->kits[figure];
    return kit->weapon.targets || !game->grenades[figure] ? &kit->weapon : &kit->grenade;
}

// The chance of hitting a first target, in the open and in cover. The second is also that of
// hitting any other target.
typedef struct {
    int hits[2];
} Odds;

INLINE Odds odds_of(const State *game, int firer, bool is_far) {
    int passing = clamped(rep_at(game, firer) - is_far * game->model->beyond_range, 0, 6),
        failing = 6 - passing;
    int more_dice = 0;
    FOR_EACH_EFFECT (effect, game->fight.effects.effects, AT_SHOOTING)
        if (game->fight.effects.groups[0].with[effect->attribute] & bit(firer))
            more_dice += effect->dice;
    bool is_crack = more_dice > 0;
    int both = passing * passing * (is_crack ? 18 - 2 * passing : 6);
    int either = 216 - failing * failing * (is_crack ? failing : 6);
    return (Odds){
        {(game->fight.untrained & bit(firer) ? both : either) * SURE / 216, both * SURE / 216}};
}

// What it is worth to hit a figure with so many dice. Removing a Rep 4 figure is about SURE / 2.
RULE int worth_of_hit(const State *game, int target, int dice) {
    int rep = rep_at(game, target), ducks = SURE;
    int value = 4 * rep + 2 * main_weapon(game, target)->targets +
                (game->leaders & bit(target) ? FOR_LEADER : 0);
    for (int i = 0; i < dice; i++)
        ducks = ducks * (rep - 1) / 6;
    return dice ? value *
                      (SURE - ducks +
                       (game->fight.ducked & bit(target) ? 0 : ducks * FOR_DUCK / SURE)) /
                      40
                : 0;
}

// The worth of all the firer's shots on one target, wherever the two may stand.
RULE Threat threat_of(const State *game, int firer, int target) {
    const Weapon *weapon = main_weapon(game, firer);
    int worth = worth_of_hit(game, target, weapon->targets);
    Threat threat = {weapon->range, weapon->blast ? (weapon->blast + BASE) / 2 : 0};
    for (int far = 0; far < (weapon->blast ? 1 : 2) && weapon->targets; far++) {
        Odds odds = odds_of(game, firer, far);
        for (int covered = 0; covered < 2; covered++) {
            threat.worth[far][covered] = odds.hits[covered] * worth / SURE;
            threat.answers[far][covered] = (SURE - odds.hits[covered]) * FOR_ANSWER / SURE / 4;
        }
    }
    return threat;
}
