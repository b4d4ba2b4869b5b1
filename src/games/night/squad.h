// What the squaddies do on their go, and when a werewolf comes in.
#pragma once

#include "games/night/plan.h"
#include "games/night/werewolves.h"

PHASE come_in(Night *night, Mask here) {
    Set room = rooms_of_wolves(night, night->wolf), present = squaddies_in(night, room);
    TELL(here, "  %s comes into the %s.", WOLF(night->wolf), ROOM(room));
    Set helpers = appear_in_time(night, here & has(present, living_on_board(night)), room, present);
    update(here, night->watching, (present | helpers) & night->ready & ~night->squad_in_melee);
    go_to(&night->trials, here, choose(some(night->watching), IN_SIGHT, WEREWOLVES_GO));
}

// The next squaddie fires on pass 2 and snap fires on pass 1, while the werewolf is still there.
PHASE take_in_sight(Night *night, Mask here) {
    Set man = only(here & has(night->at_large, night->wolf), first_of(night->watching));
    night->watching &= ~man;
    Lanes passed = react(night, some(man), man, IN_SIGHT_TEST);
    go_to(&night->trials, here & (none(man) | none(night->watching)), WEREWOLVES_GO);
    go_to_react(night, over(passed, 0), man, night->wolf, is(passed, 1),
                choose(some(night->watching), IN_SIGHT, WEREWOLVES_GO));
}

// Focus on pass 0: two dice for the biggest threat and one for each other; the highest is shot at.
RARE Set roll_off_for_target(Night *night, Set targets, Set threat) {
    Set chosen = {0};
    Lanes best = {0};
    for (; any(some(targets)); targets &= targets - 1) {
        Set wolf = first_of(targets);
        Handful dice = shake(&night->trials.dice, some(wolf));
        Lanes score = next_die(&dice, some(wolf));
        score += only(has(threat, wolf), next_die(&dice, has(threat, wolf)));
        TELL(some(wolf), "    For %s: %s.", WOLF(wolf), rolled());
        update(some(wolf) & over(score, best), chosen, wolf);
        best = higher_of(best, score);
    }
    return chosen;
}

// Among several targets the Focus test decides.
INLINE Set choose_target(Night *night, Set man, Set targets) {
    Mask torn = several(targets);
    if (!any(torn))
        return targets;
    Set threats = preferring(targets, ~reeling(night));
    if (goes_outdoors(night))
        threats = closest_to(night, man, threats);
    Set target = first_of(threats);
    Lanes passed = react(night, torn, man, FOCUS);
    Mask closest = torn & is(passed, 1), flustered = torn & is(passed, 0);
    if (any(closest))
        update(closest, target,
               pick_at_random(&night->trials.dice, closest,
                              goes_outdoors(night) ? closest_to(night, man, targets) : targets,
                              night->model->pack.count));
    if (any(flustered))
        update(flustered, target, roll_off_for_target(night, only(flustered, targets), target));
    return target;
}

INLINE void reload(Night *night, Set squaddies) {
    Set empty = {0};
    for (int gun = 0; gun < MAX_GUNS; gun++) {
        Set carriers = squaddies & night->model->squad.has_gun[gun];
        empty |= carriers & ~night->loaded[gun];
        night->loaded[gun] |= carriers;
    }
    TELL(some(empty), "  Reloading: %s.", WHO(empty));
    (void)empty;
}

// A squaddie acts if the highest Rep still in play in his room is at least the squad's die.
INLINE void settle_who_acts(Night *night, Mask when) {
    if (!any(when))
        return;
    Set leaders = in_play(night) & those_at_least(night->rep, night->squad_die);
    update(when, night->squad_to_act,
           in_play(night) & squaddies_in(night, rooms_of(night, leaders)));
    TELL(when & none(night->squad_to_act), "  No squaddie has the Rep to act.");
    update(when, night->squad_die, 0);
    if (night->model->plan.is_active) {
        update(when, night->has_planned, 0);
        update(when, night->has_walked, 0);
        update(when, night->has_tried_hotwiring, 0);
        update(when, night->squad_moved_fast, 0);
    }
}

// His targets are the werewolves in his room, or if there are none, those at its open openings.
INLINE void take_aim(Night *night, Mask when, Set man, Set targets) {
    targets =
        preferring(only(when, targets & wolves_at(night, rooms_of(night, man))), night->at_large);
    if (goes_outdoors(night))
        targets = in_range(night, man, targets,
                           look_up(&night->model->squad.gun_range, gun_of(night, man, NO_LANES)));
    TELL(some(targets), "  %s takes aim.", WHO(man));
    Set target = choose_target(night, man, targets);
    go_to_shoot(night, some(targets), man, target, NO_LANES, LANES(SQUAD_GO));
    if (night->model->plan.spreads_fire)
        update(when, night->other_targets, targets & ~target);
}

// Getting up or rallying takes his whole activation.
RARE void pull_together(Night *night, Set man) {
    Set rises = man & night->stunned, rallies = man & night->retired;
    Set rallied = only(over(react(night, some(rallies), rallies, RALLY), 0), rallies);
    change_state(night, rises | rallied, &night->ready);
    TELL(some(rises), "  %s gets up.", WHO(man));
    TELL(some(rallied), "    %s is ready again.", WHO(man));
}

// The next active squaddie with something to do does the first thing that applies. Those before
// him have nothing to shoot at or with, and reload.
PHASE squad_go(Night *night, Mask here) {
    settle_who_acts(night, here & some(night->squad_die));
    Set targets = wolves_showing(night) & ~night->wolves_in_melee;
    Set facing = squaddies_in(night, rooms_of_wolves(night, targets));
    Set shooters = night->ready & with_a_loaded_gun(night) & facing;
    Set planners = night->model->plan.is_active ? with_plans(night, facing) : SET(0);
    // After a move he can only fire or reload.
    Set held_up = night->has_walked & (~night->ready | night->squad_in_melee);
    Set to_act = only(here, night->squad_to_act & in_play(night) & ~held_up);
    Set man = first_of(to_act & (~night->ready | night->squad_in_melee | shooters | planners));
    reload(night, to_act & (man - 1));

    Mask plans = has(planners, man);
    update(plans, night->man, man);
    go_to(&night->trials, plans, FOLLOW_PLAN);
    to_act &= -man;
    man = only(~plans, man);
    update(here, night->squad_to_act, to_act & ~man);

    Mask fights = has(night->squad_in_melee, man), fires = has(shooters, man) & ~fights;
    if (any(has(~night->ready, man) & ~fights))
        pull_together(night, only(~fights, man));
    if (any(fights)) {
        TELL(fights, "  %s fights on.", WHO(man));
        prepare_melee(night, fights, man, first_of(foes_of(night, man)), LANES(SQUAD_GO));
        go_to(&night->trials, fights, MELEE);
    }
    if (any(fires))
        take_aim(night, fires, man, targets);
    end_go(night, here & ~(fights | fires) & none(night->squad_to_act));
}
