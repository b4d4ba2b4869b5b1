// What round bases see of each other, past tall and low terrain.
#pragma once

#include "geometry/measure.h"

typedef struct {
    Bits seen;            // at least in part. This is mutual.
    Bits obscured;        // seen, but only in part
    Bits viewer_obscured; // seen, and from there the viewer is seen only in part
} Sight;

// Three parallel lines join two bases: through their centres, and `radius` to either side. Tall
// terrain hides a base if it cuts all three, and obscures it if it cuts any. Low terrain across the
// middle line obscures it too, unless the one who looks is less than `touching` from that piece.
static __attribute__((unused)) Sight look_from(Point viewer, const Points *points,
                                               const Boxes *tall, const Boxes *low, int radius,
                                               int touching) {
    Sight sight = {0};
    PointLanes from = one_point(viewer);
    FOR_EACH_VECTOR (first, points) {
        PointLanes to = points_from(points, first);
        Mask sideways = over(gap(from.x, to.x), gap(from.y, to.y));
        Lanes x = only(~sideways, radius), y = only(sideways, radius);
        Mask middle = NO_LANES, one_side = NO_LANES, other_side = NO_LANES;
        for (int i = 0; i < tall->count; i++) {
            BoxLanes box = one_box(box_at(tall, i));
            middle |= cross_box(from, to, box);
            one_side |= cross_box(
                from, to, (BoxLanes){box.left + x, box.top + y, box.right + x, box.bottom + y});
            other_side |= cross_box(
                from, to, (BoxLanes){box.left - x, box.top - y, box.right - x, box.bottom - y});
        }
        Mask seen = ~(middle & one_side & other_side);
        Mask obscured = middle | one_side | other_side, viewer_obscured = obscured;
        for (int i = 0; i < low->count && any(seen); i++) {
            Box box = box_at(low, i), beside = grown(box, touching);
            Mask crosses = cross_box(from, to, one_box(box));
            obscured |= crosses & whenever(!box_holds(beside, viewer));
            viewer_obscured |= crosses & ~lie_in(to, one_box(beside));
        }
        sight.seen |= bits_from(seen, first);
        sight.obscured |= bits_from(obscured, first);
        sight.viewer_obscured |= bits_from(viewer_obscured, first);
    }
    sight.seen &= first_bits(points->count);
    sight.obscured &= sight.seen;
    sight.viewer_obscured &= sight.seen;
    return sight;
}
