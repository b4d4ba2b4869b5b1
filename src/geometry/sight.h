// What round bases see of each other, past tall and low terrain.
#pragma once

#include "geometry/measure.h"

typedef struct {
    Bits seen;            // at least in part. This is mutual.
    Bits obscured;        // seen, but only in part
    Bits viewer_obscured; // seen, and from there the viewer is seen only in part
} Sight;

// The same for a vector of points. The last two mean nothing where the first does not hold.
typedef struct {
    Mask seen, obscured, viewer_obscured;
} SightLanes;

// Three parallel lines join two bases: through their centres, and `radius` to either side. Tall
// terrain hides a base if it cuts all three, and obscures it if it cuts any. Low terrain across the
// middle line obscures it too, unless the one who looks is less than `touching` from that piece.
// Tall terrain lies on the table, and at least `radius` from the centre of every base.
typedef struct {
    const Boxes *tall, *low;
    int radius, touching;
} Obstacles;

// `area` holds all the points that matter, so that terrain elsewhere can be passed over.
INLINE SightLanes look_at(Point viewer, PointLanes to, Box area, Obstacles obstacles) {
    PointLanes from = one_point(viewer);
    Lanes across = to.x - from.x, down = to.y - from.y;
    BoxLanes span = {lanes_min(from.x, to.x), lanes_min(from.y, to.y), lanes_max(from.x, to.x),
                     lanes_max(from.y, to.y)};
    Lanes aside =
        product(lanes_max(span.right - span.left, span.bottom - span.top), LANES(obstacles.radius));
    Mask middle = NO_LANES, one_side = NO_LANES, other_side = NO_LANES;
    area = stretched_to(area, viewer);
    FOR_EACH_BIT (i, boxes_overlapping(obstacles.tall, grown(area, obstacles.radius))) {
        BoxLanes box = one_box(box_at(obstacles.tall, i));
        Lanes radius = LANES(obstacles.radius);
        Mask near = over(span.right + radius, box.left) & under(span.left - radius, box.right) &
                    over(span.bottom + radius, box.top) & under(span.top - radius, box.bottom);
        if (LANE_COUNT == 1 && !any(near))
            continue;
        // How far the box's corners reach to each side of the middle line, times that line's
        // length.
        Lanes top = product(across, box.top - from.y), left = product(down, box.left - from.x);
        Lanes bottom = product(across, box.bottom - from.y);
        Lanes right = product(down, box.right - from.x);
        Lanes most = lanes_max(top, bottom) - lanes_min(left, right);
        Lanes least = lanes_min(top, bottom) - lanes_max(left, right);
        middle |= near & over(most, 0) & under(least, 0);
        one_side |= near & over(most, aside) & under(least, aside);
        other_side |= near & over(most, -aside) & under(least, -aside);
    }
    Mask clipped = middle | one_side | other_side;
    SightLanes sight = {~(middle & one_side & other_side), clipped, clipped};
    if (!any(sight.seen))
        return sight;
    Bits touched = boxes_overlapping(obstacles.low, grown(box_round(viewer), obstacles.touching));
    FOR_EACH_BIT (i, boxes_overlapping(obstacles.low, area)) {
        BoxLanes box = one_box(box_at(obstacles.low, i));
        Lanes touching = LANES(obstacles.touching);
        Mask crosses = cross_box(from, to, box);
        sight.obscured |= crosses & is(touched >> i & 1, 0);
        sight.viewer_obscured |=
            crosses & ~(over(to.x + touching, box.left) & under(to.x - touching, box.right) &
                        over(to.y + touching, box.top) & under(to.y - touching, box.bottom));
    }
    return sight;
}

static __attribute__((unused)) Sight look_from(Point viewer, const Points *points,
                                               Obstacles obstacles) {
    Sight sight = {0};
    Box area = points->count ? bounds_of(points) : box_round(viewer);
    FOR_EACH_VECTOR (first, points) {
        SightLanes some = look_at(viewer, points_from(points, first), area, obstacles);
        sight.seen |= bits_from(some.seen, first);
        sight.obscured |= bits_from(some.obscured, first);
        sight.viewer_obscured |= bits_from(some.viewer_obscured, first);
    }
    sight.seen &= first_bits(points->count);
    sight.obscured &= sight.seen;
    sight.viewer_obscured &= sight.seen;
    return sight;
}
