// Sets of 32 members, for sets.h. only() and choose() now take Sets as well as Lanes.
#pragma once

#if LANE_COUNT == 1
typedef uint32_t Set;
#define NARROW(set) ((Lanes)(set))
#define WIDEN(lanes) ((Set)(int16_t)(lanes))
#else
typedef uint32_t Set __attribute__((vector_size(4 * LANE_COUNT)));
typedef int16_t SignedLanes __attribute__((vector_size(2 * LANE_COUNT)));
#define NARROW(set) __builtin_convertvector(set, Lanes)
#define WIDEN(lanes) __builtin_convertvector((SignedLanes)(lanes), Set)
#endif

INLINE Set set_splat(uint32_t members) {
    return (Set){0} + members;
}

INLINE Set set_itself(Set set) {
    return set;
}

#define SET(x) _Generic((x), Set : set_itself, default : set_splat)(x)

INLINE Mask set_overlap(Set a, Set b) {
    Lanes shared = NARROW((a & b) | (a & b) >> 16);
    return lanes_overlap(shared, shared);
}

#define has(set, members) set_overlap(SET(set), SET(members))
#define lacks(set, members) ((Mask)~has(set, members))

INLINE Lanes count_of(Set set) {
    return count_bits(NARROW(set)) + count_bits(NARROW(set >> 16));
}

INLINE Set set_choose(Mask mask, Set yes, Set no) {
    Set where = WIDEN(lanes_only(mask, LANES(-1)));
    return (yes & where) | (no & ~where);
}

INLINE Set set_only(Mask mask, Set set) {
    return set_choose(mask, set, SET(0));
}

#undef only
#undef choose
#define SET_OR_LANES(x)                                                                            \
    _Generic((x), Set : set_itself, Lanes : lanes_itself, default : lanes_splat)(x)
#define only(mask, value)                                                                          \
    _Generic((value), Set : set_only, default : lanes_only)(mask, SET_OR_LANES(value))
#define choose(mask, yes, no)                                                                      \
    _Generic((no), Set                                                                             \
             : set_choose, default                                                                 \
             : lanes_choose)(mask, SET_OR_LANES(yes), SET_OR_LANES(no))
