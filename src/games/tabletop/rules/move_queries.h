// The answers to scene.h's questions about moving, a vector of spots at a time.
#pragma once

#include "games/tabletop/rules/sight.h"

enum { SLICES = 64 };

// Narrows the slices [*first, *last) of a leg to those that lie between two lines, rounding
// outward.
INLINE void clip_slices(int from, int to, int low, int high, int *first, int *last) {
    int span = abs(to - from);
    if (!span)
        return;
    int enters = to > from ? low - from : from - high, leaves = enters + high - low;
    *first = clamped(enters * SLICES / span, *first, SLICES);
    *last = clamped((leaves * SLICES + span - 1) / span, 0, *last);
}

// Woods slow movement off the road. Scatter costs more, once, to cross or to get behind.
static int leg_cost(const Scene *scene, Point from, Point to) {
    const Boxes *woods = &scene->terrain.pieces[WOODS], *scatter = &scene->terrain.pieces[SCATTER];
    if (same_point(from, to))
        return 0;
    uint64_t slow = 0;
    bool by_road = any(along_a_road(&scene->terrain, one_point(from), one_point(to)));
    FOR_EACH_BIT (i, by_road ? 0 : boxes_crossed(woods, from, to)) {
        int first = 0, last = SLICES;
        clip_slices(from.x, to.x, woods->left[i], woods->right[i], &first, &last);
        clip_slices(from.y, to.y, woods->top[i], woods->bottom[i], &first, &last);
        slow |= last > first ? ~0ULL >> (SLICES - (last - first)) << first : 0;
    }
    int length = distance_between(from, to);
    int in_woods = slow ? (length * __builtin_popcountll(slow) + SLICES - 1) / SLICES : 0;
    int cost = length + in_woods * (scene->distances.woods_cost - 1);
    Box swept = grown(stretched_to(box_round(from), to), behind_scatter(scene) + 1);
    FOR_EACH_BIT (i, boxes_overlapping(scatter, swept)) {
        Box box = box_at(scatter, i), behind = grown(box, behind_scatter(scene) + 1);
        if ((box_holds(behind, to) && !box_holds(behind, from)) ||
            any(cross_box(one_point(from), one_point(to), one_box(box))))
            cost += scene->distances.scatter;
    }
    return cost;
}

// What a straight leg costs, with the woods judged at four points along it.
INLINE Lanes likely_cost(const Scene *scene, PointLanes from, PointLanes to, Box area) {
    const Boxes *woods = &scene->terrain.pieces[WOODS], *scatter = &scene->terrain.pieces[SCATTER];
    Lanes length = distances(from, to), quarters = LANES(4), cost = {0};
    Bits near_woods = boxes_overlapping(woods, area);
    for (uint16_t part = 1; part < 8 && near_woods; part += 2) {
        uint16_t rest = 8 - part;
        PointLanes sample = {(Lanes)(from.x * rest + to.x * part) >> 3,
                             (Lanes)(from.y * rest + to.y * part) >> 3};
        Mask slow = NO_LANES;
        FOR_EACH_BIT (i, near_woods)
            slow |= lie_in(sample, one_box(grown(box_at(woods, i), -1)));
        quarters += only(slow, scene->distances.woods_cost - 1);
    }
    update(along_a_road(&scene->terrain, from, to), quarters, LANES(4));
    FOR_EACH_BIT (i, boxes_overlapping(scatter, area))
        cost += only(cross_box(from, to, one_box(box_at(scatter, i))), scene->distances.scatter);
    return cost + ((Lanes)(length * quarters) >> 2);
}

INLINE Mask can_go(const Scene *scene, const Trip *trip, const Bend *bend, SpotLanes to, Box area,
                   Mask open) {
    const Boxes *walls = &scene->terrain.ground.walls;
    PointLanes from = one_point(bend->at);
    open &= is(to.building, bend->building) &
            lie_within(from, to.at, trip->allowance.by_road - bend->spent);
    if (bend->building)
        open &= lie_beside(to.at, floor_of(&scene->terrain, bend->building), 0);
    FOR_EACH_BIT (i, bend->building || !any(open) ? 0 : boxes_overlapping(walls, area))
        open &= ~cross_box(from, to.at, one_box(box_at(walls, i)));
    if (!any(open))
        return open;
    FOR_EACH_BIT (enemy, trip->enemies & points_in(&scene->figures.at, grown(area, 2 * BASE)))
        open &= ~cross_base(from, to.at, one_point(point_at(&scene->figures.at, enemy)), 2 * BASE);
    Lanes allowance =
        choose(on_road(&scene->terrain, to), trip->allowance.by_road, trip->allowance.anywhere);
    return open & at_most(likely_cost(scene, from, to.at, area) + (uint16_t)bend->spent, allowance);
}

static void reach(const Scene *scene, const Trip *trip, Destinations *destinations) {
    const Spots *spots = &destinations->spots;
    destinations->reached = 0;
    Box bounds = spots->bounds;
    Bits others =
        scene->present & ~bit(trip->figure) & points_in(&scene->figures.at, grown(bounds, BASE));
    FOR_EACH_VECTOR (first, &spots->at) {
        SpotLanes spot = spots_from(spots, first);
        Mask vacant = ALL_LANES, reached = NO_LANES;
        FOR_EACH_BIT (other, others)
            vacant &=
                at_least(lowered_square(spot.at, one_point(point_at(&scene->figures.at, other))),
                         BASE * BASE - 0x8000);
        Lanes bend_taken = {0}, to_go = {0};
        for (int i = 0; i < trip->bend_count && any(vacant & ~reached); i++) {
            const Bend *bend = &trip->bends[i];
            Mask goes =
                can_go(scene, trip, bend, spot, stretched_to(bounds, bend->at), vacant & ~reached);
            if (!any(goes))
                continue;
            update(goes, bend_taken, i);
            update(goes, to_go,
                   (Lanes)(distances(spot.at, one_point(bend->next)) + (uint16_t)bend->beyond));
            reached |= goes;
        }
        destinations->reached |= bits_from(reached, first);
        store_lanes(destinations->bend + first, bend_taken);
        store_lanes(destinations->to_go + first, to_go);
    }
    destinations->reached &= first_bits(spots->at.count);
}

// In sixteenths of the stride: ahead, then aside. Each is used to the left and to the right.
#define BOTH_WAYS(ahead, aside)                                                                    \
    {ahead, -(aside)}, {                                                                           \
        ahead, aside                                                                               \
    }
static void add_fan(const Scene *scene, Point from, Point way, int stride, int hand,
                    Points *spots) {
    static const int fan[MAX_POINTS][2] = {
        BOTH_WAYS(14, 6), BOTH_WAYS(11, 11), BOTH_WAYS(0, 2),   BOTH_WAYS(7, 3),  BOTH_WAYS(5, 6),
        BOTH_WAYS(0, 8),  BOTH_WAYS(-5, 5),  BOTH_WAYS(2, 1),   BOTH_WAYS(11, 2), BOTH_WAYS(0, 15),
        BOTH_WAYS(-2, 2), BOTH_WAYS(6, 14),  BOTH_WAYS(-14, 6), BOTH_WAYS(8, 9),  BOTH_WAYS(3, 4)};
    Box table = scene->terrain.ground.table;
    Points all;
    for (int i = 0; i < MAX_POINTS; i++) { // the same length each time, for the compiler's vectors
        int ahead = fan[i][0] * stride / 16, aside = hand * fan[i][1] * stride / 16;
        all.x[i] =
            clamped(from.x + (way.x * ahead - way.y * aside) / UNIT, table.left, table.right);
        all.y[i] =
            clamped(from.y + (way.y * ahead + way.x * aside) / UNIT, table.top, table.bottom);
    }
    int count = (MAX_POINTS - spots->count) / 2 * 2;
    memcpy(spots->x + spots->count, all.x, count * sizeof *all.x);
    memcpy(spots->y + spots->count, all.y, count * sizeof *all.y);
    spots->count += count;
}
