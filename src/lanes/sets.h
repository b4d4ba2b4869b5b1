// Sets of figures (or rooms, or items), one bit a member, in list order from the lowest bit.
// "The next shooter" is the lowest bit and "is Tough" is one AND, so rules need no gathers.
//
// A Set has 16 members. A file that defines WIDE_SETS first gets 32, in twice the registers, with
// the same lanes and the same dice. So the usual sizes stay fast and the largest still play.
#pragma once

#include "lanes/lanes.h"

INLINE Lanes count_bits(Lanes bits) {
    static const ByteTable in_nibble = {{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4}};
    Lanes in_bytes =
        lanes_shuffle(&in_nibble, bits & 0x0F0F) + lanes_shuffle(&in_nibble, bits >> 4 & 0x0F0F);
    return (Lanes)(in_bytes + (in_bytes << 8)) >> 8;
}

// The position of a lone bit, through a de Bruijn sequence. No bit gives 0.
INLINE Lanes index_of(Lanes bit) {
    static const ByteTable positions = {{0, 1, 2, 5, 3, 9, 6, 11, 15, 4, 8, 10, 14, 7, 13, 12}};
    return look_up(&positions, times(bit, 0x09AF) >> 12);
}

// `index` is 0 to 15.
INLINE Lanes bit_at(Lanes index) {
    static const ByteTable bits = {{1, 2, 4, 8, 16, 32, 64, 128}};
    return lanes_shuffle(&bits, (Lanes)(index * 0x0101) ^ 0x0800);
}

#ifndef WIDE_SETS
typedef Lanes Set;
#define SET(x) LANES(x)
#define has(set, members) lanes_overlap(LANES(set), LANES(members))
#define lacks(set, members) lanes_disjoint(LANES(set), LANES(members))
#define count_of count_bits
#else
#include "lanes/wide_sets.h"
#endif

#define some(set) has(set, set)
#define none(set) lacks(set, set)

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
    return choose(has(set, preferred), set & preferred, set);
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

INLINE Lanes column_value(const Set *column, int planes, Set member) {
    Lanes value = {0};
    for (int i = 0; i < planes; i++)
        update(has(column[i], member), value, value + (uint16_t)(1 << i));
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
        update(has(among, column[i]), value, value + (uint16_t)(1 << i));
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

// A relation holds a Set for each of `count` members, such as the room that each figure is in.

// Goes through the first eight members with `i` as a constant, which spares making each one's bit.
#define FOR_EACH_MEMBER(i, count) _Pragma("GCC unroll 8") for (int i = 0; i < 8 && i < (count); i++)

// All that any of these members relates to.
INLINE Set related_to(const Set *relation, int count, Set members) {
    Set all = {0};
    FOR_EACH_MEMBER (i, count)
        all |= only(has(members, 1U << i), relation[i]);
    for (int i = 8; __builtin_expect(i < count, false); i++)
        all |= only(has(members, 1U << i), relation[i]);
    return all;
}

// The members that relate to any of these.
INLINE Set relating_to(const Set *relation, int count, Set these) {
    Set members = {0};
    FOR_EACH_MEMBER (i, count)
        update(has(relation[i], these), members, members + SET(1U << i));
    for (int i = 8; __builtin_expect(i < count, false); i++)
        update(has(relation[i], these), members, members + SET(1U << i));
    return members;
}

INLINE void relate(Set *relation, int count, Set members, Set to) {
    for (int i = 0; i < count; i++)
        update(has(members, 1U << i), relation[i], to);
}
