// Sets of figures (or rooms, or items), one bit a member, in list order from the lowest bit.
// "The next shooter" is the lowest bit and "is Tough" is one AND, so rules need no gathers.
//
// A Set has as many members as a lane has bits. A file that defines WIDE_SETS first gets 32, in
// twice the registers, with the same lanes and the same dice. So the usual sizes stay fast and the
// largest still play.
#pragma once

#include "lanes/bits.h"

#ifndef WIDE_SETS
typedef Lanes Set;
#define SET(x) LANES(x)
#define has(set, members) lanes_overlap(LANES(set), LANES(members))
#define lacks(set, members) lanes_disjoint(LANES(set), LANES(members))
#define count_of count_bits
#else
#include "lanes/wide_sets.h"
#endif

INLINE Mask set_has_some(Set set) {
    return has(set, set);
}

INLINE Mask set_has_none(Set set) {
    return lacks(set, set);
}

#define some(set) set_has_some(SET(set))
#define none(set) set_has_none(SET(set))

INLINE Set first_of(Set set) {
    return set & -set;
}

INLINE Mask several(Set set) {
    return has(set, set - 1);
}

// The preferred ones if there are any, and otherwise the others.
INLINE Set or_else(Set preferred, Set others) {
    return choose(none(preferred), others, preferred);
}

// Narrows a set to those that are also preferred, unless that would leave nobody.
INLINE Set preferring(Set set, Set preferred) {
    return choose(lacks(set, preferred), set, set & preferred);
}

// A column holds a small number for each member, as an array of Sets: plane i has the members
// whose number has bit i. That makes "who has the highest Rep?" three steps for any size of band.
#define PLANES(column) column, (int)(sizeof(column) / sizeof((column)[0]))
#define value_of(column, member) column_value(PLANES(column), member)
#define highest_in(column, among) column_extreme(PLANES(column), among, true)
#define highest_value(column, among) column_highest_value(PLANES(column), among)
#define lowest_in(column, among) column_extreme(PLANES(column), among, false)
#define those_at_least(column, value) column_at_least(PLANES(column), LANES(value))
#define set_value(column, members, value) column_set(PLANES(column), members, LANES(value))
#define add_one(column, members) column_add_one(PLANES(column), members)

INLINE Lanes column_value(const Set *column, int planes, Set member) {
    Lanes value = {0};
#if (defined(LANES_AVX2) || defined(LANES_SSE4)) && !defined(WIDE_SETS)
    // Here a mask is a vector of -1 and 0, so it can be added.
    for (int i = planes - 1; i >= 0; i--)
        value += value + (Lanes)lacks(column[i], member);
    value += (Lane)((1 << planes) - 1);
#else
    for (int i = 0; i < planes; i++)
        update(has(column[i], member), value, value + (Lane)(1 << i));
#endif
    return value;
}

INLINE Set column_extreme(const Set *column, int planes, Set among, bool highest) {
    for (int i = planes - 1; i >= 0; i--)
        among = preferring(among, highest ? column[i] : ~column[i]);
    return among;
}

INLINE Lanes column_highest_value(const Set *column, int planes, Set among) {
    Lanes value = {0};
    for (int i = planes - 1; i >= 0; i--) {
        update(has(among, column[i]), value, value + (Lane)(1 << i));
        among = preferring(among, column[i]);
    }
    return value;
}

INLINE Set column_at_least(const Set *column, int planes, Lanes value) {
    Set those = ~SET(0);
    for (int i = 0; i < planes; i++)
        those = choose(lanes_overlap(value, LANES(1 << i)), those & column[i], those | column[i]);
    return those;
}

INLINE void column_set(Set *column, int planes, Set members, Lanes value) {
    for (int i = 0; i < planes; i++)
        column[i] = (column[i] & ~members) | only(lanes_overlap(value, LANES(1 << i)), members);
}

INLINE void column_add_one(Set *column, int planes, Set members) {
    for (int i = 0; i < planes; i++) {
        column[i] ^= members;
        members &= ~column[i];
    }
}

#include "lanes/relations.h"
