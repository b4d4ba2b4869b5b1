// The answers to scene.h's questions, for one instruction set.
#include "games/tabletop/sight.h"
#include "geometry/paths.h"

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
        view.covered_moving |= bits_from(seen & hard, first);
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
        quarters += only(slow, 1);
    }
    update(along_a_road(&scene->terrain, from, to), quarters, LANES(4));
    for (int i = 0; i < scatter->count; i++)
        cost += only(cross_box(from, to, one_box(box_at(scatter, i))), scene->distances.scatter);
    return cost + ((Lanes)(length * quarters) >> 2);
}

INLINE Mask can_go(const Scene *scene, const Move *move, const Way *way, SpotLanes to, Mask open) {
    const Boxes *walls = &scene->terrain.ground.walls;
    PointLanes from = one_point(way->at);
    open &=
        is(to.building, way->building) & lie_within(from, to.at, move->road_allowance - way->spent);
    if (way->building)
        open &= lie_beside(to.at, floor_of(&scene->terrain, way->building), 0);
    for (int i = 0; i < walls->count && !way->building && any(open); i++)
        open &= ~cross_box(from, to.at, one_box(box_at(walls, i)));
    if (!any(open))
        return open;
    FOR_EACH_BIT (enemy, move->enemies)
        open &= ~cross_base(from, to.at, one_point(point_at(&scene->figures.at, enemy)), 2 * BASE);
    Lanes allowance = choose(on_road(&scene->terrain, to), move->road_allowance, move->allowance);
    return open & at_most(likely_cost(scene, from, to.at) + (uint16_t)way->spent, allowance);
}

INLINE Lanes entry_of(const int table[2][2], Mask in_range, Mask covered) {
    return choose(in_range, choose(covered, table[0][1], table[0][0]),
                  choose(covered, table[1][1], table[1][0]));
}

INLINE Lanes weighed(Lanes worth, Lanes in_64ths) {
    return product(worth, in_64ths) >> 6;
}

// The best shot from there, less every shot that it would draw and the way that is left to go.
INLINE Lanes judge(const Scene *scene, const Move *move, SpotLanes spot, Mask reached,
                   Lanes to_go) {
    Lanes best_shot = {0}, danger = {0};
    Mask seen_at_all = NO_LANES, has_target = NO_LANES, is_new = NO_LANES, in_group = NO_LANES;
    FOR_EACH_BIT (index, move->watchers) {
        SpotLanes enemy = one_spot(&scene->figures, index);
        Bits blockers = scene->blocking & ~(1U << index | 1U << move->figure);
        Mask seen = in_line_of_sight(scene, spot, enemy, blockers, reached);
        if (!any(seen))
            continue;
        Covered covered = hard_cover(scene, spot, enemy);
        const Threat *own = &move->own[index], *theirs = &move->theirs[index];
        Mask in_range = lie_within(spot.at, enemy.at, own->range) &
                        ~lie_within(spot.at, enemy.at, own->too_near);
        Mask meets = whenever(move->strangers >> index & 1); // while still moving
        Mask has_cover = covered.b | over(enemy.wood, 0);
        Mask is_covered = covered.a | (over(spot.wood, 0) & ~meets);
        Lanes answer =
            entry_of(theirs->worth, lie_within(spot.at, enemy.at, theirs->range), is_covered);
        Lanes shot = entry_of(own->worth, in_range, has_cover) -
                     weighed(answer, entry_of(own->answers, in_range, has_cover));
        best_shot = higher_of(best_shot, only(seen, shot));
        danger += only(seen, weighed(answer, LANES(move->caution)));
        seen_at_all |= seen;
        is_new |= seen & meets;
        has_target |= seen & in_range;
        in_group |= seen & in_range & is_covered; // nobody leaves such a place just to keep up
    }
    FOR_EACH_BIT (index, move->friends) {
        PointLanes friend = one_point(point_at(&scene->figures.at, index));
        in_group |= lie_within(spot.at, friend, scene->distances.group);
        danger += only(cross_base(friend, one_point(move->aims[index]), spot.at, BASE),
                       move->for_friends_shot);
    }
    danger += only(is_new, move->for_strangers);
    update(has_target, to_go, LANES(move->near_enough));
    Mask lurks = ~seen_at_all & (spot.sheltered | over(spot.wood, 0));
    return weighed(best_shot, LANES(move->boldness)) - danger - to_go +
           only(lurks, move->for_cover) + only(in_group, move->for_group);
}

static void appraise(const Scene *scene, const Move *move, const Spots *spots,
                     Appraisal *appraisal) {
    FOR_EACH_VECTOR (first, &spots->at) {
        SpotLanes spot = spots_from(spots, first);
        Mask vacant = ALL_LANES, reached = NO_LANES;
        FOR_EACH_BIT (other, scene->present & ~(1U << move->figure))
            vacant &=
                at_least(lowered_square(spot.at, one_point(point_at(&scene->figures.at, other))),
                         BASE * BASE - 0x8000);
        Lanes way_taken = {0}, to_go = {0};
        for (int i = 0; i < move->way_count && any(vacant & ~reached); i++) {
            const Way *way = &move->ways[i];
            Mask goes = can_go(scene, move, way, spot, vacant & ~reached);
            if (!any(goes))
                continue;
            update(goes, way_taken, i);
            update(goes, to_go,
                   (Lanes)(distances(spot.at, one_point(way->next)) + (uint16_t)way->beyond));
            reached |= goes;
        }
        Lanes worth = any(reached) ? judge(scene, move, spot, reached, to_go) : to_go;
        store_lanes(appraisal->worth + first, choose(reached, worth, OUT_OF_REACH));
        store_lanes(appraisal->way + first, way_taken);
    }
}

Kernel PER_ISA(play_tabletop);

void PER_ISA(play_tabletop)(Batch *batch) {
    static const Eyes eyes = {locate, watch, appraise, find_path};
#ifdef LANES_TELLER
    play_tabletop_rules_teller(batch, &eyes);
#else
    play_tabletop_rules_scalar(batch, &eyes);
#endif
}
