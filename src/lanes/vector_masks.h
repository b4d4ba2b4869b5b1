// The primitives that need no intrinsics where a Mask is a vector of all ones or all zeros. Include
// it after declaring Lanes and Mask.
#pragma once

INLINE Mask lanes_equal(Lanes a, Lanes b) {
    return a == b;
}

INLINE Mask lanes_greater(Lanes a, Lanes b) {
    return (Mask)a > (Mask)b;
}

INLINE Mask lanes_at_most(Lanes a, Lanes b) {
    return (Mask)a <= (Mask)b;
}

INLINE Mask lanes_below(Lanes a, Lanes b) {
    return a < b;
}

INLINE Mask lanes_overlap(Lanes a, Lanes b) {
    return (a & b) != 0;
}

INLINE Mask lanes_disjoint(Lanes a, Lanes b) {
    return (a & b) == 0;
}

INLINE Lanes lanes_only(Mask mask, Lanes value) {
    return (Lanes)mask & value;
}
