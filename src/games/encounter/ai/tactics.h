// The choices that the rules leave to a side: whom to shoot, whom to charge, and when to go.
#pragma once

#include "games/encounter/rules/shooting.h"

INLINE Mask uses_tactic(const Fight *fight, Tactic tactic) {
    const FightRules *rules = fight->rules;
    Mask first = has(fight->active, fight->side[0]);
    return (first & whenever(rules->sides[0].tactic == tactic)) |
           (~first & whenever(rules->sides[1].tactic == tactic));
}

INLINE bool anyone_uses(const Fight *fight, Tactic tactic) {
    return seldom(fight->rules->tactics >> tactic & 1);
}

// The active side's figures that shoot. The rest charge.
INLINE Set gunmen(const Fight *fight) {
    return anyone_uses(fight, CHARGE) ? only(~uses_tactic(fight, CHARGE), fight->armed)
                                      : fight->armed;
}

// The one enemy that a charger, or a shooter who does not spread his shots, goes for.
INLINE Set single_target(const Fight *fight, Set enemies) {
    if (anyone_uses(fight, LEADER_FIRST))
        update(uses_tactic(fight, LEADER_FIRST), enemies,
               preferring(enemies, leader_of(fight, ~fight->active)));
    if (anyone_uses(fight, WEAKEST_FIRST))
        update(uses_tactic(fight, WEAKEST_FIRST), enemies, lowest_in(fight->rep, enemies));
    return first_of(preferring(enemies, ~fight->picked));
}

// `spread` puts one shot on each standing enemy, those whom nobody has picked yet first.
INLINE Aim take_aim(const Fight *fight, Lanes shots) {
    Set enemies = fight->standing & ~fight->active;
    Aim aim = {.first = single_target(fight, enemies)};
    if (seldom(fight->rules->tactics != 1 << SPREAD))
        shots = only(uses_tactic(fight, SPREAD), shots);
    Set fresh = enemies & ~fight->picked, repeated = enemies & fight->picked; // and not aimed at
#pragma GCC unroll 6
    for (int shot = 0; shot < MAX_TARGETS; shot++) {
        if (shot >= HANDFUL && shot >= fight->rules->most_targets)
            break;
        update(over(shots, shot) & none(fresh), repeated, repeated & (repeated - 1));
        update(over(shots, shot), fresh, fresh & (fresh - 1));
    }
    Set chosen = aim.first | (enemies & ~fresh & ~repeated);
    aim.fresh = chosen & ~fight->picked;
    aim.repeated = chosen & fight->picked;
    return aim;
}
