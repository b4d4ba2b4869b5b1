// The answers to scene.h's questions, a vector of spots at a time.
#pragma once

#include "games/tabletop/rules/sight.h"

static void locate(const Scene *scene, Spots *spots) {
    FOR_EACH_VECTOR (first, &spots->at)
        locate_from(scene, spots, first);
}

static View watch(const Scene *scene, int figure, const Spots *spots, Bits absent) {
    SpotLanes watcher = one_spot(&scene->figures, figure);
    Bits blockers = scene->blocking & ~absent & ~(1U << figure);
    View view = {0};
    FOR_EACH_VECTOR (first, &spots->at) {
        SpotLanes spot = spots_from(spots, first);
        Mask seen = in_line_of_sight(scene, watcher, spot, blockers, ALL_LANES);
        if (!any(seen))
            continue;
        Mask hard = hard_cover(scene, watcher, spot).b;
        view.seen |= bits_from(seen, first);
        view.covered |= bits_from(seen & (hard | over(spot.wood, 0)), first);
    }
    view.seen &= first_bits(spots->at.count);
    return view;
}

// What a straight leg costs, with the woods judged at four points along it.
INLINE Lanes likely_cost(const Scene *scene, PointLanes from, PointLanes to) {
    const Boxes *woods = &scene->terrain.pieces[WOODS], *scatter = &scene->terrain.pieces[SCATTER];
    Lanes length = distances(from, to), quarters = LANES(4), cost = {0};
    for (uint16_t part = 1; part < 8 && woods->count; part += 2) {
        uint16_t rest = 8 - part;
        PointLanes sample = {(Lanes)(from.x * rest + to.x * part) >> 3,
                             (Lanes)(from.y * rest + to.y * part) >> 3};
        Mask slow = NO_LANES;
        for (int i = 0; i < woods->count; i++)
            slow |= lie_in(sample, one_box(grown(box_at(woods, i), -1)));
        quarters += only(slow, scene->distances.woods_cost - 1);
    }
    update(along_a_road(&scene->terrain, from, to), quarters, LANES(4));
    for (int i = 0; i < scatter->count; i++)
        cost += only(cross_box(from, to, one_box(box_at(scatter, i))), scene->distances.scatter);
    return cost + ((Lanes)(length * quarters) >> 2);
}

INLINE Mask can_go(const Scene *scene, const Trip *trip, const Bend *bend, SpotLanes to,
                   Mask open) {
    const Boxes *walls = &scene->terrain.ground.walls;
    PointLanes from = one_point(bend->at);
    open &= is(to.building, bend->building) &
            lie_within(from, to.at, trip->allowance.by_road - bend->spent);
    if (bend->building)
        open &= lie_beside(to.at, floor_of(&scene->terrain, bend->building), 0);
    for (int i = 0; i < walls->count && !bend->building && any(open); i++)
        open &= ~cross_box(from, to.at, one_box(box_at(walls, i)));
    if (!any(open))
        return open;
    FOR_EACH_BIT (enemy, trip->enemies)
        open &= ~cross_base(from, to.at, one_point(point_at(&scene->figures.at, enemy)), 2 * BASE);
    Lanes allowance =
        choose(on_road(&scene->terrain, to), trip->allowance.by_road, trip->allowance.anywhere);
    return open & at_most(likely_cost(scene, from, to.at) + (uint16_t)bend->spent, allowance);
}

static void reach(const Scene *scene, const Trip *trip, Destinations *destinations) {
    const Spots *spots = &destinations->spots;
    destinations->reached = 0;
    FOR_EACH_VECTOR (first, &spots->at) {
        SpotLanes spot = spots_from(spots, first);
        Mask vacant = ALL_LANES, reached = NO_LANES;
        FOR_EACH_BIT (other, scene->present & ~bit(trip->figure))
            vacant &=
                at_least(lowered_square(spot.at, one_point(point_at(&scene->figures.at, other))),
                         BASE * BASE - 0x8000);
        Lanes bend_taken = {0}, to_go = {0};
        for (int i = 0; i < trip->bend_count && any(vacant & ~reached); i++) {
            const Bend *bend = &trip->bends[i];
            Mask goes = can_go(scene, trip, bend, spot, vacant & ~reached);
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
