// Distances and crossings, a vector at a time. Here the lanes hold the points or the boxes of one
// trial, so a game that plays trials one by one still uses the whole machine. Include this from a
// play*.c file; every build gives the same answers.
#pragma once

#include "geometry/shapes.h"
#include "lanes/lanes.h"

#include <string.h>

typedef struct {
    Lanes x, y;
} PointLanes;

typedef struct {
    Lanes left, top, right, bottom;
} BoxLanes;

// Steps `first` through a Points or a Boxes, a vector at a time. The fixed limit lets the compiler
// see that there are few.
_Static_assert((int)MAX_BOXES == MAX_POINTS, "one limit serves both");
#define FOR_EACH_VECTOR(first, list)                                                               \
    for (int first = 0; (first) < MAX_POINTS && (first) < (list)->count; (first) += LANE_COUNT)

INLINE Lanes load_lanes(const int16_t *values) {
    Lanes lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

INLINE void store_lanes(int16_t *values, Lanes lanes) {
    memcpy(values, &lanes, sizeof lanes);
}

// A vector's answers, in their place among the whole list's.
INLINE Bits bits_from(Mask mask, int first) {
    return mask_bits(mask) << first;
}

// The lanes, counted from `first`, that are in a set.
INLINE Mask lanes_in(Bits bits, int first) {
#define POWERS 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, INT16_MIN
    static const int16_t powers[MAX_POINTS] = {POWERS, POWERS}, upper[MAX_POINTS] = {[16] = POWERS};
#undef POWERS
    Lanes half = LANE_COUNT <= 16
                     ? LANES((int)(bits >> (first & 16) & 0xFFFF))
                     : choose(is(load_lanes(upper + first), 0), bits & 0xFFFF, bits >> 16);
    return is(half & load_lanes(powers + first), load_lanes(powers + first));
}

INLINE PointLanes points_from(const Points *points, int first) {
    return (PointLanes){load_lanes(points->x + first), load_lanes(points->y + first)};
}

INLINE BoxLanes boxes_from(const Boxes *boxes, int first) {
    return (BoxLanes){load_lanes(boxes->left + first), load_lanes(boxes->top + first),
                      load_lanes(boxes->right + first), load_lanes(boxes->bottom + first)};
}

// GCC would do the sums on two of these as scalars, and spread each result through memory.
INLINE Lanes in_every_lane(int value) {
    Lanes lanes = lanes_splat(value);
#if LANE_COUNT > 1 && defined(__x86_64__) && !defined(LANES_GENERIC)
    __asm__("" : "+v"(lanes));
#endif
    return lanes;
}

INLINE PointLanes one_point(Point point) {
    return (PointLanes){in_every_lane(point.x), in_every_lane(point.y)};
}

INLINE BoxLanes one_box(Box box) {
    return (BoxLanes){in_every_lane(box.left), in_every_lane(box.top), in_every_lane(box.right),
                      in_every_lane(box.bottom)};
}

INLINE Lanes product(Lanes a, Lanes b) {
    return (Lanes)(1U * a * b); // one lane would otherwise multiply as int, and overflow
}

INLINE Lanes gap(Lanes a, Lanes b) {
    return lanes_max(a - b, b - a);
}

// The squared distance, less 32768 so that a signed comparison orders it.
INLINE Lanes lowered_square(PointLanes a, PointLanes b) {
    Lanes across = a.x - b.x, down = a.y - b.y;
    return (Lanes)(product(across, across) + product(down, down)) ^ 0x8000;
}

INLINE Mask lie_within(PointLanes a, PointLanes b, int reach) {
    return at_most(lowered_square(a, b), reach > 255 ? 0x7FFF : reach * reach - 0x8000);
}

// Within 3% and one unit of the distance, and much cheaper.
INLINE Lanes rough_distances(PointLanes a, PointLanes b) {
    Lanes across = gap(a.x, b.x), down = gap(a.y, b.y);
    Lanes longer = lanes_max(across, down), shorter = lanes_min(across, down);
    return lanes_max(longer, (Lanes)(longer * 7 + shorter * 4 + 4) >> 3);
}

// As distance_between. It lies from 3 under the rough distance to 12 over it.
INLINE Lanes distances(PointLanes a, PointLanes b) {
    Lanes square = lowered_square(a, b), below = lanes_max(rough_distances(a, b) - 4, LANES(0));
    for (uint16_t step = 8; step; step /= 2) {
        Lanes more = below + step;
        below += only(lanes_greater(square, product(more, more) ^ 0x8000), step);
    }
    return plus_one(over(square, -0x8000), below);
}

// A negative margin shrinks it.
INLINE BoxLanes grown_by(BoxLanes box, Lanes margin) {
    return (BoxLanes){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

// The least box that has both in it or on its edge.
INLINE BoxLanes spanning(BoxLanes box, PointLanes point) {
    return (BoxLanes){lanes_min(box.left, point.x), lanes_min(box.top, point.y),
                      lanes_max(box.right, point.x), lanes_max(box.bottom, point.y)};
}

INLINE Mask lie_in(PointLanes point, BoxLanes box) {
    return over(point.x, box.left) & under(point.x, box.right) & over(point.y, box.top) &
           under(point.y, box.bottom);
}

// At most `reach` from the box, north to south and west to east.
INLINE Mask lie_near(PointLanes point, BoxLanes box, int reach) {
    Lanes past = LANES(reach + 1);
    return over(point.x + past, box.left) & under(point.x - past, box.right) &
           over(point.y + past, box.top) & under(point.y - past, box.bottom);
}

// Whether the line between two different points passes through the box. Grazing it does not count.
INLINE Mask cross_box(PointLanes a, PointLanes b, BoxLanes box) {
    Mask near = over(lanes_max(a.x, b.x), box.left) & under(lanes_min(a.x, b.x), box.right) &
                over(lanes_max(a.y, b.y), box.top) & under(lanes_min(a.y, b.y), box.bottom);
    if (LANE_COUNT == 1 && !any(near))
        return near;
    // There are corners on both sides of the line.
    Lanes across = b.x - a.x, down = b.y - a.y;
    Lanes top = product(across, box.top - a.y), bottom = product(across, box.bottom - a.y);
    Lanes left = product(down, box.left - a.x), right = product(down, box.right - a.x);
    return near & over(lanes_max(top, bottom), lanes_min(left, right)) &
           under(lanes_min(top, bottom), lanes_max(left, right));
}

// Whether the line passes through a round base whose centre lies between its ends. A base at either
// end is not between them.
INLINE Mask cross_base(PointLanes a, PointLanes b, PointLanes centre, int diameter) {
    Lanes across = b.x - a.x, down = b.y - a.y;
    Lanes x = centre.x - a.x, y = centre.y - a.y;
    Lanes ahead = product(x, across), behind = product(y, -down);
    Mask between =
        over(ahead, behind) & over(product(across, across) - ahead, -product(down, down) - behind);
    if (LANE_COUNT == 1 && !any(between))
        return between;
    // One unsigned comparison holds it to either side.
    Lanes most = (Lanes)(product(rough_distances(a, b), LANES(diameter)) >> 1) - 1;
    Lanes aside = product(x, down) - product(y, across);
    return between & under(aside + (most ^ 0x8000), (most + most + 1) ^ 0x8000);
}

// One point against many.

INLINE Bits points_within(const Points *points, Point of, int reach) {
    Bits bits = 0;
    FOR_EACH_VECTOR (first, points)
        bits |= bits_from(lie_within(points_from(points, first), one_point(of), reach), first);
    return bits & first_bits(points->count);
}

// Those that are no longer where they were.
INLINE Bits points_moved(const Points *before, const Points *now) {
    Bits bits = 0;
    FOR_EACH_VECTOR (first, now) {
        PointLanes from = points_from(before, first), to = points_from(now, first);
        bits |= bits_from(~(is(from.x, to.x) & is(from.y, to.y)), first);
    }
    return bits & first_bits(now->count);
}

INLINE void distances_to(const Points *points, Point from, int16_t lengths[MAX_POINTS]) {
    FOR_EACH_VECTOR (first, points)
        store_lanes(lengths + first, distances(points_from(points, first), one_point(from)));
}

// The points to which the line from `from` passes through any of the boxes.
INLINE Bits points_behind(const Points *points, Point from, const Boxes *boxes) {
    Bits bits = 0;
    FOR_EACH_VECTOR (first, points) {
        PointLanes to = points_from(points, first);
        Mask behind = NO_LANES;
        for (int i = 0; i < boxes->count && (LANE_COUNT > 1 || !any(behind)); i++)
            behind |= cross_box(one_point(from), to, one_box(box_at(boxes, i)));
        bits |= bits_from(behind, first);
    }
    return bits & first_bits(points->count);
}

// The figures whose bases the line passes through.
INLINE Bits bases_crossed(const Points *figures, Point from, Point to, int diameter) {
    Bits bits = 0;
    FOR_EACH_VECTOR (first, figures)
        bits |= bits_from(
            cross_base(one_point(from), one_point(to), points_from(figures, first), diameter),
            first);
    return bits & first_bits(figures->count);
}

INLINE Bits boxes_holding(const Boxes *boxes, Point point) {
    Bits bits = 0;
    FOR_EACH_VECTOR (first, boxes)
        bits |= bits_from(lie_in(one_point(point), boxes_from(boxes, first)), first);
    return bits & first_bits(boxes->count);
}

// The least box round some points, of which there is at least one.
INLINE Box bounds_of(const Points *points) {
    Points padded; // to a fixed length, which the compiler can search by vectors
    for (int first = 0; first < MAX_POINTS; first += LANE_COUNT) {
        Mask listed = lanes_in(first_bits(points->count), first);
        store_lanes(padded.x + first, choose(listed, load_lanes(points->x + first), points->x[0]));
        store_lanes(padded.y + first, choose(listed, load_lanes(points->y + first), points->y[0]));
    }
    int16_t left = INT16_MAX, top = INT16_MAX, right = INT16_MIN, bottom = INT16_MIN;
    for (int i = 0; i < MAX_POINTS; i++) {
        left = padded.x[i] < left ? padded.x[i] : left;
        top = padded.y[i] < top ? padded.y[i] : top;
        right = padded.x[i] > right ? padded.x[i] : right;
        bottom = padded.y[i] > bottom ? padded.y[i] : bottom;
    }
    return (Box){left, top, right, bottom};
}

// The first of those with the least value, of which there is at least one.
INLINE int first_least(const int16_t values[MAX_POINTS], Bits among) {
    int16_t padded[MAX_POINTS], least = INT16_MAX;
    for (int first = 0; first < MAX_POINTS; first += LANE_COUNT)
        store_lanes(padded + first,
                    choose(lanes_in(among, first), load_lanes(values + first), INT16_MAX));
    for (int i = 0; i < MAX_POINTS; i++)
        least = padded[i] < least ? padded[i] : least;
    Bits bits = 0;
    for (int first = 0; first < MAX_POINTS; first += LANE_COUNT)
        bits |= bits_from(is(load_lanes(padded + first), least), first);
    return first_in(bits & among);
}

// The boxes that overlap an area, which is the same in every lane.
INLINE Bits boxes_across(const Boxes *boxes, BoxLanes area) {
    Bits bits = 0;
    FOR_EACH_VECTOR (first, boxes) {
        BoxLanes box = boxes_from(boxes, first);
        bits |= bits_from(under(box.left, area.right) & over(box.right, area.left) &
                              under(box.top, area.bottom) & over(box.bottom, area.top),
                          first);
    }
    return bits & first_bits(boxes->count);
}

INLINE Bits boxes_overlapping(const Boxes *boxes, Box area) {
    return boxes_across(boxes, one_box(area));
}

// As lie_near.
INLINE Bits points_near(const Points *points, BoxLanes area, int reach) {
    Bits bits = 0;
    FOR_EACH_VECTOR (first, points)
        bits |= bits_from(lie_near(points_from(points, first), area, reach), first);
    return bits & first_bits(points->count);
}

INLINE Bits boxes_near(const Boxes *boxes, Point point, int reach) {
    Bits bits = 0;
    FOR_EACH_VECTOR (first, boxes)
        bits |= bits_from(lie_near(one_point(point), boxes_from(boxes, first), reach), first);
    return bits & first_bits(boxes->count);
}

INLINE Bits boxes_crossed(const Boxes *boxes, Point from, Point to) {
    Bits bits = 0;
    FOR_EACH_VECTOR (first, boxes)
        bits |=
            bits_from(cross_box(one_point(from), one_point(to), boxes_from(boxes, first)), first);
    return bits & first_bits(boxes->count);
}
