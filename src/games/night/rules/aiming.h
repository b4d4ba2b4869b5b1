// The tests that come before a shot: In Sight, and Focus.
#pragma once

#include "games/night/rules/shooting.h"

// Focus on pass 0: more dice for the biggest threat and one for each other; the highest is shot at.
RARE Set roll_off_for_target(Night *night, Set targets, Set threat) {
    Set chosen = {0};
    Lanes best = {0};
    for (; any(some(targets)); targets &= targets - 1) {
        Set wolf = first_of(targets);
        Handful dice = shake(&night->trials.dice, some(wolf));
        Lanes score = next_die(&dice, some(wolf));
        for (int i = 1; i < TABLE(ranged_combat.focus_dice); i++)
            score += only(has(threat, wolf), next_die(&dice, has(threat, wolf)));
        TELL(some(wolf), "    For %s: %s.", WOLF(wolf), rolled());
        update(some(wolf) & over(score, best), chosen, wolf);
        best = higher_of(best, score);
    }
    return chosen;
}

// Focus: pass 2 takes the biggest threat, and pass 1 the closest.
INLINE void choose_target(Night *night, Handful spare, Mask focuses, Set man, Lanes passed) {
    Set targets = night->wolf, threats = preferring(targets, ~reeling(night));
    if (goes_outdoors(night) && any(focuses))
        threats = closest_to(night, man, threats);
    Set target = first_of(threats);
    Mask closest = focuses & is(passed, 1), flustered = focuses & is(passed, 0);
    Set near = goes_outdoors(night) && any(closest) ? closest_to(night, man, targets) : targets;
    update(closest, target,
           pick_with(&night->trials.dice, spare, closest, near, night->model->pack.count));
    TELL(flustered, "    He dices for his target, with more for the biggest threat.");
    if (any(flustered))
        update(flustered, target, roll_off_for_target(night, only(flustered, targets), target));
    update(focuses, night->wolf, target);
    if (night->model->plan.spreads_fire)
        update(focuses, night->other_targets, targets & ~target);
}

// One squaddie's shot. The next who is watching first takes In Sight: he fires on pass 2, and snap
// fires on pass 1. One with several targets first takes Focus.
PHASE open_fire(Night *restrict night, Mask here) {
    Mask watches = here & some(night->watching), focuses = here & several(night->wolf);
    update(watches, night->man, first_of(night->watching));
    Set man = night->man;
    update(watches, night->watching, night->watching & ~man);

    Handful hands[4];
    shake_several(&night->trials.dice, here, hands, 4);
    Lanes passed =
        take_either(night, hands, watches | focuses, man, werewolf(only(watches, night->wolf)),
                    AT_IN_SIGHT, focuses, AT_FOCUS);
    choose_target(night, hands[0], focuses, man, passed);
    update(watches, night->snap_fire, only(is(passed, 1), 1));
    Mask reacts = watches & over(passed, 0) & has(able_to_react(night), man);
    TELL(watches & ~reacts, "    He %s.", passed ? "has nothing ready to fire" : "does not fire");
    here &= ~react_with_item(night, reacts, man);

    shoot(night, hands + 1, here & (reacts | ~watches));
    end_shot(night, here);
}
