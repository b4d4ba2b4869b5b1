// What the squaddies do on their go.
#pragma once

#include "games/night/ai/plan.h"

// Most of the squad's goes would change nothing, whoever acted.
INLINE Mask squad_has_work(const Night *night) {
    Set facing = squaddies_in(night, rooms_of_wolves(night, wolves_showing(night)));
    Set busy = facing | ~night->ready | with_an_empty_gun(night);
    if (night->model->plan.is_active)
        busy |= with_plans(night) | night->squad_moved_fast;
    return has(in_play(night), busy);
}

// A squaddie acts if the highest Rep still in play in his room is at least the squad's die.
INLINE void settle_who_acts(Night *night, Mask when) {
    if (!any(when))
        return;
    Set leaders = in_play(night) & those_at_least(night->rep, night->squad_die);
    update(when, night->squad_to_act,
           in_play(night) & squaddies_in(night, rooms_of(night, leaders)));
    TELL(when & none(night->squad_to_act), SAY("  No squaddie has the Rep to act."));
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
        preferring(only(when, targets & wolves_at(night, room_of(night, man))), night->at_large);
    if (goes_outdoors(night))
        targets = in_range(night, man, targets, GUN_NUMBER(gun_of(night, man, NO_LANES), range));
    TELL(some(targets), "  %s takes aim.", WHO(man));
    go_to_shoot(night, some(targets), man, targets, NO_LANES, LANES(SQUAD_GO));
}

// Getting up or rallying takes his whole activation.
RARE void pull_together(Night *night, Set man) {
    Set rises = man & night->stunned, rallies = man & night->retired;
    Set rallied = {0};
    TELL(some(rallies), "  %s tries to rally.", WHO(man));
    if (any(some(rallies)))
        rallied = only(over(react(night, some(rallies), rallies, NOBODY, AT_RALLY), 0), rallies);
    change_state(night, rises | rallied, &night->ready);
    TELL(some(rises), "  %s gets up.", WHO(man));
    TELL(some(rallied), "    %s is ready again.", WHO(man));
}

// The next active squaddie with something to do does the first thing that applies. Those before
// him have nothing to shoot at or with, and reload.
PHASE squad_go(Night *restrict night, Mask here) {
    settle_who_acts(night, here & some(night->squad_die));
    Set targets = wolves_showing(night) & ~night->wolves_in_melee;
    Set facing = squaddies_in(night, rooms_of_wolves(night, targets));
    Set shooters = night->ready & with_a_loaded_gun(night) & facing;
    Set planners =
        night->model->plan.is_active
            ? (with_plans(night) | (facing & with_plans_on_sight(night))) & ~night->has_planned
            : SET(0);
    // After a move he can only fire or reload.
    Set held_up = night->has_walked & (~night->ready | night->squad_in_melee);
    Set to_act = only(here, night->squad_to_act & in_play(night) & ~held_up);
    Set man = first_of(to_act & (~night->ready | night->squad_in_melee | shooters | planners));
    Set idle = to_act & (man - 1);
    TELL(has(idle, with_an_empty_gun(night)), "  Reloading: %s.",
         WHO(idle & with_an_empty_gun(night)));
    load_guns(night, idle);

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
    go_to(&night->trials, here & ~(fights | fires) & none(night->squad_to_act), night->after_squad);
}
