// A relation holds a Set for each of `count` members, such as the room that each figure is in.
// This is part of sets.h.
#pragma once

// Goes through the first eight members with `i` as a constant, which spares making each one's bit.
// A branch costs more than a member, so it may go past `count`, where a relation must hold 0.
#define FOR_EACH_MEMBER(i, count)                                                                  \
    _Pragma("GCC unroll 8") for (int i = 0; i < 8; i++) if (i < 5 || (i == 6 ? 5 : i) < (count))
#define FOR_OTHER_MEMBERS(i, count)                                                                \
    for (int i = 8; LANE_BITS > 8 && __builtin_expect(i < (count), false); i++)

#if defined(LANES_AVX2) && LANE_BITS == 8
// A blend goes by each byte's top bit alone, so a shift serves as the test.
INLINE Set if_member(Set members, int i, Set yes, Set no) {
    return blend_bytes((Lanes)((Part)members << (7 - i)), yes, no);
}

INLINE Set only_if_member(Set members, int i, Set these) {
    return if_member(members, i, these, SET(0));
}

// To average with a mask shifts its bit in from the top, while the lowest bit is still 0.
INLINE Set relating_to(const Set *relation, int count, Set these) {
    Register others = {0};
    FOR_EACH_MEMBER (i, count)
        others = _mm256_avg_epu8(others, (Register)lacks(relation[i], these));
    return count <= 5   ? (Set)((Part)others >> 3) ^ 0x1F
           : count <= 7 ? (Set)((Part)others >> 1) ^ 0x7F
                        : ~(Set)others;
}
#else
INLINE Set if_member(Set members, int i, Set yes, Set no) {
    return choose(has(members, 1U << i), yes, no);
}

INLINE Set only_if_member(Set members, int i, Set these) {
    return only(has(members, 1U << i), these);
}

// The members that relate to any of these.
INLINE Set relating_to(const Set *relation, int count, Set these) {
    Set members = {0};
    FOR_EACH_MEMBER (i, count)
        update(has(relation[i], these), members, members + SET(1U << i));
    FOR_OTHER_MEMBERS (i, count)
        update(has(relation[i], these), members, members + SET(1U << i));
    return members;
}
#endif

// All that any of these members relates to.
INLINE Set related_to(const Set *relation, int count, Set members) {
    Set all = {0};
    FOR_EACH_MEMBER (i, count)
        all |= only_if_member(members, i, relation[i]);
    FOR_OTHER_MEMBERS (i, count)
        all |= only(has(members, 1U << i), relation[i]);
    return all;
}

// The same for one member, or none.
INLINE Set related_to_one(const Set *relation, int count, Set member) {
    Set those = {0};
    FOR_EACH_MEMBER (i, count)
        those = if_member(member, i, relation[i], those);
    FOR_OTHER_MEMBERS (i, count)
        update(has(member, 1U << i), those, relation[i]);
    return those;
}

INLINE void relate(Set *relation, int count, Set members, Set to) {
    FOR_EACH_MEMBER (i, count)
        relation[i] = if_member(members, i, to, relation[i]);
    FOR_OTHER_MEMBERS (i, count)
        update(has(members, 1U << i), relation[i], to);
}
