// Where figures stand in the clearing, in inches along its one line.
#pragma once

#include "games/night/rules/night.h"

INLINE Lanes inches_of(const Night *night, Set man) {
    return related_to(night->squad_inches, night->model->squad.count, man);
}

INLINE Lanes inches_of_wolf(const Night *night, Set wolf) {
    return related_to(night->wolf_inches, night->model->pack.count, wolf);
}

INLINE void stand_wolves_at(Night *night, Set wolves, Lanes inches) {
    relate(night->wolf_inches, night->model->pack.count, wolves, inches);
    night->in_woods &= ~wolves;
}

INLINE Lanes inches_apart(Lanes a, Lanes b) {
    return higher_of(a, b) - lower_of(a, b);
}

INLINE Lanes move_towards(Lanes from, Lanes to, Lanes inches) {
    return higher_of(from - inches, lower_of(from + inches, to));
}

// `opening` is its number.
INLINE Lanes inches_of_opening(const Night *night, Lanes opening) {
    return -look_up(&night->model->outdoors.round, opening);
}

// Where one goes in: to the shed, or to any room of the house.
INLINE Lanes inches_of_way_in(const Night *night, Set place) {
    const Outdoors *outdoors = &night->model->outdoors;
    return choose(has(the_shed(night), place), outdoors->to_shed,
                  -outdoors->round.at[outdoors->way_out]);
}

// Those of `among` that stand within `range` of a spot.
INLINE Set within(const Lanes *inches, int count, Set among, Lanes spot, Lanes range) {
    Set near = {0};
    for (int i = 0; i < count; i++)
        near |= only(at_most(inches_apart(inches[i], spot), range), 1 << i);
    return among & near;
}

// Those of `among` that stand nearest to a spot.
INLINE Set nearest(const Lanes *inches, int count, Set among, Lanes spot) {
    Lanes least = LANES(INT16_MAX);
    for (int i = 0; i < count; i++)
        update(has(among, 1 << i), least, lower_of(least, inches_apart(inches[i], spot)));
    return within(inches, count, among, spot, least);
}

// Those of these werewolves, which are in his place, that a weapon of this range can reach.
RARE Set in_range(const Night *night, Set man, Set wolves, Lanes range) {
    Set near =
        within(night->wolf_inches, night->model->pack.count, wolves, inches_of(night, man), range);
    return choose(has(room_of(night, man), the_yard(night)), near, wolves);
}

// Those of these werewolves that are closest to him. Indoors they all are.
RARE Set closest_to(const Night *night, Set man, Set wolves) {
    Set near = nearest(night->wolf_inches, night->model->pack.count, wolves, inches_of(night, man));
    return choose(has(room_of(night, man), the_yard(night)), near, wolves);
}

INLINE void come_into_yard(Night *night, Set wolves, Lanes inches) {
    night->at_opening &= ~wolves;
    night->barred &= ~wolves;
    night->at_large |= wolves;
    night->wolves_moved_fast &= ~wolves;
    put_wolves(night, wolves, the_yard(night));
    stand_wolves_at(night, wolves, inches);
}
