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
    FOR_EACH_VECTOR (first, scatter) {
        BoxLanes boxes = boxes_from(scatter, first);
        Mask gets_behind = lie_near(one_point(to), boxes, behind_scatter(scene)) &
                           ~lie_near(one_point(from), boxes, behind_scatter(scene));
        Bits met = bits_from(gets_behind | cross_box(one_point(from), one_point(to), boxes), first);
        cost += __builtin_popcount(met & first_bits(scatter->count)) * scene->distances.scatter;
    }
    return cost;
}

// What might hinder the legs from a bend, which lie within an area.
typedef struct {
    Bits walls, enemies, woods, scatter;
} Hindrances;

INLINE Hindrances hindrances_in(const Scene *scene, const Trip *trip, BoxLanes area) {
    const Terrain *terrain = &scene->terrain;
    return (Hindrances){boxes_across(&terrain->ground.walls, area),
                        trip->enemies & points_near(&scene->figures.at, area, 2 * BASE - 1),
                        boxes_across(&terrain->pieces[WOODS], area),
                        boxes_across(&terrain->pieces[SCATTER], area)};
}

// At how many of four points along it a leg is well inside any of some woods.
INLINE Lanes samples_in_woods(const Boxes *woods, Bits near, PointLanes from, PointLanes to) {
    Lanes count = {0}, across = to.x - from.x, down = to.y - from.y;
    PointLanes in_eighths = {from.x * 8 + across, from.y * 8 + down}, samples[4];
    Mask slow[4];
    for (int part = 0; part < 4; part++) {
        samples[part] = (PointLanes){in_eighths.x >> 3, in_eighths.y >> 3};
        in_eighths = (PointLanes){in_eighths.x + 2 * across, in_eighths.y + 2 * down};
        slow[part] = NO_LANES;
    }
    FOR_EACH_BIT (i, near) {
        BoxLanes inside = grown_by(one_box(box_at(woods, i)), LANES(-1));
        for (int part = 0; part < 4; part++)
            slow[part] |= lie_in(samples[part], inside);
    }
    for (int part = 0; part < 4; part++)
        count = plus_one(slow[part], count);
    return count;
}

// What a straight leg costs, with the woods only sampled.
INLINE Lanes likely_cost(const Scene *scene, PointLanes from, PointLanes to, Hindrances near) {
    const Boxes *woods = &scene->terrain.pieces[WOODS], *scatter = &scene->terrain.pieces[SCATTER];
    Lanes cost = distances(from, to);
    if (near.woods) {
        Lanes slow = only(~along_a_road(&scene->terrain, from, to),
                          samples_in_woods(woods, near.woods, from, to));
        cost = product(cost, product(slow, LANES(scene->distances.woods_cost - 1)) + 4) >> 2;
    }
    FOR_EACH_BIT (i, near.scatter)
        cost += only(cross_box(from, to, one_box(box_at(scatter, i))), scene->distances.scatter);
    return cost;
}

INLINE Mask can_go(const Scene *scene, const Trip *trip, const Bend *bend, SpotLanes to,
                   Hindrances near, Mask open) {
    const Boxes *walls = &scene->terrain.ground.walls;
    PointLanes from = one_point(bend->at);
    open &= is(to.building, bend->building) &
            lie_within(from, to.at, trip->allowance.by_road - bend->spent);
    if (bend->building)
        open &= lie_beside(to.at, floor_of(&scene->terrain, bend->building), 0);
    FOR_EACH_BIT (i, bend->building || !any(open) ? 0 : near.walls)
        open &= ~cross_box(from, to.at, one_box(box_at(walls, i)));
    if (!any(open))
        return open;
    FOR_EACH_BIT (enemy, near.enemies)
        open &= ~cross_base(from, to.at, one_point(point_at(&scene->figures.at, enemy)), 2 * BASE);
    Lanes allowance = LANES(trip->allowance.anywhere);
    if (trip->allowance.by_road != trip->allowance.anywhere)
        update(on_road(&scene->terrain, to), allowance, trip->allowance.by_road);
    return open & at_most(likely_cost(scene, from, to.at, near) + (uint16_t)bend->spent, allowance);
}

// The spots where no other figure's base is.
INLINE Bits vacant_spots(const Scene *scene, int figure, const Spots *spots) {
    const Points *figures = &scene->figures.at;
    Bits taken = 0;
    FOR_EACH_BIT (other, scene->present & ~bit(figure) &
                             points_near(figures, one_box(spots->bounds), BASE - 1))
        for (int first = 0; first < MAX_POINTS; first += LANE_COUNT)
            taken |= bits_from(under(lowered_square(points_from(&spots->at, first),
                                                    one_point(point_at(figures, other))),
                                     BASE * BASE - 0x8000),
                               first);
    return first_bits(spots->at.count) & ~taken;
}

static void reach(const Scene *scene, const Trip *trip, Destinations *destinations) {
    const Spots *spots = &destinations->spots;
    Bits vacant = vacant_spots(scene, trip->figure, spots), reached = 0;
    memset(destinations->bend, 0, sizeof destinations->bend);
    memset(destinations->to_go, 0, sizeof destinations->to_go);
    for (int i = 0; i < trip->bend_count && vacant & ~reached; i++) {
        const Bend *bend = &trip->bends[i];
        Hindrances near =
            hindrances_in(scene, trip, spanning(one_box(spots->bounds), one_point(bend->at)));
        FOR_EACH_VECTOR (first, &spots->at) {
            SpotLanes spot = spots_from(spots, first);
            Mask goes = can_go(scene, trip, bend, spot, near, lanes_in(vacant & ~reached, first));
            if (!any(goes))
                continue;
            Lanes to_go = distances(spot.at, one_point(bend->next)) + (uint16_t)bend->beyond;
            store_lanes(destinations->bend + first,
                        choose(goes, i, load_lanes(destinations->bend + first)));
            store_lanes(destinations->to_go + first,
                        choose(goes, to_go, load_lanes(destinations->to_go + first)));
            reached |= bits_from(goes, first);
        }
    }
    destinations->reached = reached;
}

static int cheapest(const int16_t costs[MAX_POINTS], Bits among) {
    return first_least(costs, among);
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
