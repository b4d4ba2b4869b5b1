// Squaddies on the move: from room to room, across the yard, and carrying the wounded.
#pragma once

#include "games/night/rules/arrivals.h"
#include "games/night/rules/searching.h"

INLINE Set load_of(const Night *night, Set squaddies) {
    return related_to(night->load, night->model->squad.count, squaddies & night->carriers) &
           night->out_of_fight;
}

// He lifts the first who lies out of the fight beside him, unless that one is bitten.
INLINE Set lift_wounded(Night *night, Set man, Set place) {
    Set lying = only(some(man), night->out_of_fight) & squaddies_in(night, place) &
                ~with(night, BITTEN) & ~load_of(night, night->carriers) & ~night->aboard;
    update(has(the_yard(night), place), lying,
           within(night->squad_inches, night->model->squad.count, lying, inches_of(night, man),
                  LANES(1)));
    Set load = or_else(load_of(night, man), first_of(lying));
    TELL(has(lying, load), "  %s lifts %s.", WHO(man), WHO(load));
    relate(night->load, night->model->squad.count, man, load);
    night->carriers = (night->carriers & ~man) | only(some(load), man);
    return load;
}

// Fast Move: on pass 2 he moves fast. On pass 1 he hurries, but from cover has just his
// move. On pass 0 it is just his move, and in cover he stays put.
INLINE Lanes reach_of(Night *night, Mask when, Set man, Mask in_cover, Lanes distance) {
    Lane move = (Lane)night->model->outdoors.squad_move;
    Mask hurries = when & whenever(night->model->plan.moves_fast) & lacks(night->carriers, man) &
                   over(distance, move);
    Lanes passed = react(night, hurries, man, NOBODY, AT_FAST_MOVE);
    Lanes reach = choose(is(passed, 2), move * TABLE(movement.fast) / 100,
                         choose(in_cover, only(is(passed, 1), move),
                                choose(is(passed, 1), move * TABLE(movement.hurried) / 100, move)));
    night->squad_moved_fast |= only(hurries & over(reach, move), man);
    return choose(hurries, reach, move);
}

// Someone stepping out takes that barricade down, and draws the werewolves from all the openings.
INLINE void leave_the_house(Night *night, Mask when) {
    take_down(night, only(when, 1 << night->model->outdoors.way_out));
    Set drawn = only(when, night->at_opening);
    TELL(some(drawn), SAY("    That draws %s away from the house."), WOLF(drawn));
    for (; any(some(drawn)); drawn &= drawn - 1) {
        Set opening = opening_of(night, first_of(drawn));
        come_into_yard(night, first_of(drawn), inches_of_opening(night, index_of(opening)));
    }
}

// The werewolves that would take In Sight if a squaddie came into this place now. In the yard they
// only react to the first who comes out.
INLINE Set wolves_to_alert(const Night *night, Set place) {
    Mask is_known = has(the_yard(night), place) & has(squaddies_in(night, place), in_play(night));
    return only(~is_known, night->at_large & wolves_at(night, place));
}

// Going out by a door costs some inches, and by a window the whole move. Going in ends a move.
// Returns the place that he comes to: the yard, if werewolves there see him before he can go in.
RARE Set cross_the_yard(Night *night, Mask when, Set man, Set load, Set from, Set goal) {
    const NightModel *model = night->model;
    Mask sets_out = when & lacks(the_yard(night), from),
         from_house = sets_out & lacks(the_shed(night), from);
    Mask climbs = from_house & whenever(!(model->house.doors >> model->outdoors.way_out & 1));
    Set building = step_towards(night, when, the_yard(night), goal);
    Lanes start = choose(sets_out, inches_of_way_in(night, from), inches_of(night, man));
    Lanes end = inches_of_way_in(night, building), door = only(sets_out, TABLE(movement.door));
    Lanes reach = reach_of(night, when & ~climbs, man, sets_out, inches_apart(start, end) + door);
    Mask moves = when & over(reach, 0);
    TELL(when & ~moves, "  %s stays in cover.", WHO(man));

    Lanes spot = move_towards(start, end, only(~climbs, higher_of(reach - door, 0)));
    relate(night->squad_inches, model->squad.count, only(moves, man | load), spot);
    TELL(moves & from_house, "  %s goes out by the %s.", WHO(man),
         OPENING(1U << model->outdoors.way_out));
    leave_the_house(night, moves & from_house);
    Mask arrives = moves & ~climbs & is(spot, end);
    TELL(moves & ~arrives, SAY("  %s is in the yard, %d\" from the %s."), WHO(man),
         inches_apart(spot, end), ROOM(building));
    Mask is_seen =
        arrives & sets_out &
        has(wolves_to_alert(night, the_yard(night)), ~(reeling(night) | night->wolves_in_melee));
    TELL(is_seen, SAY("  %s is seen as he crosses the yard to the %s."), WHO(man), ROOM(building));
    update(is_seen, night->door_reached, building);
    return choose(arrives & ~is_seen, building, choose(moves, the_yard(night), from));
}

// He has come into a place: he searches it, and the werewolves there see him.
RARE void enter_place(Night *night, Mask when, Set man, Set load, Set place) {
    Set already_there = squaddies_in(night, place) & living_on_board(night);
    Set watchers = wolves_to_alert(night, place);
    put_squaddies(night, only(when, man | load), place);
    night->aboard &= ~only(when, man | load);
    TELL(when & lacks(the_yard(night), place), "  %s goes into the %s.", WHO(man), ROOM(place));
    Mask rolls = when & has(the_shed(night), place);
    if (night->model->rulings.shed_roll_first_in)
        rolls &= lacks(already_there, in_play(night));
    if (any(rolls))
        watchers |= roll_for_lurker(night, rolls);
    search_on_entering(night, only(when, man));
    update(when, night->walker, man);
    update(when, night->alerted, watchers);
    go_to(&night->trials, when & some(watchers), ALERT);
}

// In a melee that was evenly matched, he may step into the next room instead of fighting. Returns
// where he could.
INLINE Mask break_off(Night *night, Mask when, Set man) {
    when &= has(night->evenly_matched & able_to_move(night), man);
    if (!any(when))
        return when;
    Set refuge = refuge_of(night, man);
    when &= some(refuge);
    TELL(when, "  %s breaks off.", WHO(man));
    end_melees(night, only(when, man), SET(0));
    night->carriers &= ~only(when, man);
    enter_place(night, when, man, SET(0), refuge);
    return when;
}

// The werewolves in the yard have reacted to him. Unless they stopped him, he goes on in.
RARE void finish_crossing(Night *night, Mask when) {
    Set man = only(when, night->walker & night->ready & ~night->squad_in_melee),
        building = night->door_reached;
    update(when, night->door_reached, 0);
    enter_place(night, some(man), man, load_of(night, man), building);
}
