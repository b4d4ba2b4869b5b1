// What the werewolves do on their go.
#pragma once

#include "games/night/rules/arrivals.h"
#include "games/night/rules/charging.h"

// Each ready squaddie there who is not in melee is to take In Sight.
INLINE void come_in(Night *night, Mask when, Set room) {
    Set present = only(when, squaddies_in(night, room));
    TELL(when, "  %s comes into the %s.", WOLF(night->wolf), ROOM(room));
    Set helpers = appear_in_time(night, has(present, living_on_board(night)), room, present);
    Set watching = (present | helpers) & night->ready & ~night->squad_in_melee;
    night->watching |= watching;
    update(when, night->after_shot, WEREWOLVES_GO);
    go_to(&night->trials, some(watching), SHOOT);
}

// A free werewolf indoors charges, falls on the helpless, or moves one room towards the living.
// Returns the room that it moves to.
INLINE Set hunt(Night *night, Mask when, Set wolf, Set room, Set inhabited) {
    if (goes_outdoors(night)) {
        go_to(&night->trials, when & has(the_yard(night), room), PROWL);
        when &= lacks(the_yard(night), room);
    }
    const NightModel *model = night->model;
    Set haunts = model->rulings.finish_off ? inhabited : rooms_of(night, prey(night));
    go_to(&night->trials, when & has(haunts, room), POUNCE);
    when &= lacks(haunts, room);
    Set goals = model->pack.is_cunning ? places_of_prey(night) : haunts;
    Set step = only(when, step_towards(night, when, room, goals));
    put_wolves(night, only(when, wolf), step);
    if (goes_outdoors(night) && any(has(the_yard(night), step)))
        come_into_yard(night, only(has(the_yard(night), step), wolf),
                       inches_of_way_in(night, room));
    return step;
}

// The werewolves that are next to act, for as long as each only recovers or climbs into an empty
// room. Returns the one after those.
INLINE Set act_unseen(Night *night, Mask when, Set inhabited) {
    Set to_act = only(when, night->wolves_to_act & wolves_on_board(night));
    Set climbing =
        night->at_opening & ~night->barred & ~reeling(night) & ~wolves_at(night, inhabited);
    Set next = first_of(to_act & ~(reeling(night) | climbing)), acting = to_act & (next - 1);
    for (int i = 0; i < night->model->pack.count; i++) {
        TELL(has(acting & reeling(night), 1 << i), "  %s recovers.", WOLF(1U << i));
        TELL(has(acting & climbing, 1 << i), "  %s comes into the %s.", WOLF(1U << i),
             ROOM(night->wolf_room[i]));
    }
    night->at_opening &= ~(acting & climbing);
    night->at_large |= acting & climbing;
    night->wolves_stunned &= ~acting;
    night->wolves_to_act &= ~(acting | next);
    if (night->model->plan.is_active) {
        night->dazzled &= ~(acting | next);
        night->blinded &= ~(acting | next);
        night->wolves_moved_fast &= ~(acting | next);
    }
    return next;
}

// The next active werewolf does the first thing that applies.
PHASE werewolves_go(Night *restrict night, Mask here) {
    Set inhabited = rooms_of(night, living_on_board(night));
    Set wolf = act_unseen(night, here, inhabited), room = room_of_wolf(night, wolf);
    update(here, night->wolf, wolf);

    Mask tears = has(night->barred, wolf), enters = has(night->at_opening & ~night->barred, wolf);
    Mask fights = has(night->wolves_in_melee, wolf);
    if (any(tears))
        take_down(night, try_barricade(night, shake(&night->trials.dice, tears), tears, wolf,
                                       rep_of_wolf(night, wolf), opening_of(night, wolf)));
    go_to(&night->trials, fights, POUNCE);
    Set step = hunt(night, has(night->at_large, wolf) & ~fights, wolf, room, inhabited);
    night->at_opening &= ~only(enters, wolf);
    night->at_large |= only(enters, wolf);
    come_in(night, enters | some(step), choose(enters, room, step));

    Mask done = here & is(night->trials.phase, WEREWOLVES_GO) &
                lacks(night->wolves_to_act, wolves_on_board(night));
    if (any(done & some(night->howlers | night->new_howlers)))
        answer_howls(night, done);
    go_to(&night->trials, done, TURN);
    if (seldom(night->model->effects.has_hits))
        carry_on(night, deal_hits(night, tears), night->trials.phase);
}
