// The types, and the primitives that need no intrinsics, where a Mask is a vector of all ones or
// all zeros. Define LANE_COUNT first.
#pragma once

typedef Lane Lanes __attribute__((vector_size(sizeof(Lane) * LANE_COUNT)));
typedef SignedLane Mask __attribute__((vector_size(sizeof(Lanes))));
typedef uint16_t Part __attribute__((vector_size(sizeof(Lanes))));

INLINE Mask opposite_of(Mask mask) {
#ifdef HIDE_ORIGIN
    HIDE_ORIGIN(mask);
#endif
    return ~mask;
}

INLINE Mask lanes_equal(Lanes a, Lanes b) {
    return a == b;
}

INLINE Mask lanes_greater(Lanes a, Lanes b) {
    return (Mask)a > (Mask)b;
}

INLINE Mask lanes_at_most(Lanes a, Lanes b) {
    return opposite_of((Mask)a > (Mask)b);
}

INLINE Mask lanes_overlap(Lanes a, Lanes b) {
    return opposite_of((a & b) == 0);
}

INLINE Mask lanes_disjoint(Lanes a, Lanes b) {
    return (a & b) == 0;
}

INLINE Lanes lanes_only(Mask mask, Lanes value) {
    return (Lanes)mask & value;
}
