// Werewolves in the yard, and werewolves that a squaddie walks in on.
#pragma once

#include "games/night/rules/walking.h"
#include "games/night/rules/werewolves.h"

// It moves fast on any pass of Fast Move. On pass 0 one in the cover of the woods stays there.
INLINE Lanes reach_of_wolf(Night *night, Mask when, Set wolf, Lanes distance) {
    Lane move = (Lane)night->model->outdoors.werewolf_move;
    Mask hurries = when & over(distance, move);
    Mask passes = over(wolf_test(night, hurries, wolf, SET(0), AT_FAST_MOVE), 0);
    night->wolves_moved_fast |= only(hurries & passes, wolf);
    return choose(hurries,
                  choose(passes, move * TABLE(movement.werewolf_fast) / 100,
                         only(lacks(night->in_woods, wolf), move)),
                  move);
}

INLINE void run_towards(Night *night, Mask when, Set wolf, Lanes goal, Lanes reach) {
    Lanes spot = move_towards(inches_of_wolf(night, wolf), goal, reach);
    stand_wolves_at(night, only(when & over(reach, 0), wolf), spot);
    TELL(when, "    It %s, and is %d\" short.", reach ? "runs" : SAY("stays in the woods"),
         inches_apart(spot, goal));
}

// With nobody in the yard it makes for the shed, or for the opening that the squad uses.
INLINE void go_indoors(Night *night, Mask when, Set wolf, Set place) {
    int way_in = night->model->outdoors.way_out;
    Mask barred = when & lacks(the_shed(night), place) & lacks(night->torn_down, 1 << way_in);
    arrive_at(night, only(barred, wolf), LANES(way_in));
    TELL(barred, "  %s comes to the %s.", WOLF(wolf), OPENING(1U << way_in));
    put_wolves(night, only(when & ~barred, wolf), place);
    come_in(night, when & ~barred, place);
}

// A free werewolf in the yard goes for a squaddie there, or else for the way in.
PHASE prowl(Night *restrict night, Mask here) {
    Set wolf = night->wolf;
    Lanes spot = inches_of_wolf(night, wolf);
    Set men = victims_in_yard(night, here, spot);
    Mask leaves = here & none(men);
    Set place = step_towards(night, leaves, the_yard(night), places_of_prey(night));
    Lanes goal = choose(leaves, inches_of_way_in(night, place), inches_of(night, first_of(men)));
    TELL(here & ~is(spot, goal), "  %s makes for %s%s, %d\" away.", WOLF(wolf),
         leaves ? "the " : "", leaves ? ROOM(place) : WHO(first_of(men)), inches_apart(spot, goal));

    Lanes reach = reach_of_wolf(night, here, wolf, inches_apart(spot, goal));
    Mask arrives = here & at_most(inches_apart(spot, goal), reach),
         charges = arrives & has(on_their_feet(night), men);
    go_to(&night->trials, here, WEREWOLVES_GO);
    run_towards(night, here & ~arrives, wolf, goal, reach);
    stand_wolves_at(night, only(arrives & ~charges, wolf), goal);
    go_indoors(night, arrives & leaves, wolf, place);
    go_to_charge(night, charges, men, WEREWOLVES_GO);
    if (any(arrives & ~leaves & ~charges))
        fall_on_helpless(night, only(arrives & ~charges, men));
}

// The next werewolf that he has walked in on takes In Sight. On any pass it charges him, or runs at
// him if he is too far off. On pass 0 it halts and howls.
PHASE take_wolves_in_sight(Night *restrict night, Mask here) {
    Set man = night->walker & on_their_feet(night), place = room_of(night, man);
    Set able = night->alerted & night->at_large & wolves_at(night, place) & ~reeling(night) &
               ~night->wolves_in_melee;
    Set wolf = only(here, first_of(able));
    update(here, night->alerted, able & ~wolf);
    update(here, night->wolf, wolf);
    go_to(&night->trials, here & none(wolf), SQUAD_GO);
    if (goes_outdoors(night) && any(here & none(wolf) & some(night->door_reached)))
        finish_crossing(night, here & none(wolf) & some(night->door_reached));

    Mask charges = some(wolf) & over(wolf_test(night, some(wolf), wolf, man, AT_IN_SIGHT), 0);
    night->howlers |= only(~charges, wolf);
    TELL(some(wolf) & ~charges, SAY("    It halts and howls."));
    if (goes_outdoors(night)) {
        Lanes goal = inches_of(night, man), move = LANES(night->model->outdoors.werewolf_move);
        Mask too_far = charges & has(the_yard(night), place) &
                       over(inches_apart(inches_of_wolf(night, wolf), goal), move);
        run_towards(night, too_far, wolf, goal, move);
        charges &= ~too_far;
    }
    go_to_charge(night, charges, man, ALERT);
}
