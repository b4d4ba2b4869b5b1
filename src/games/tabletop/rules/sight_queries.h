// The answers to scene.h's questions about sight, a vector of spots or figures at a time.
#pragma once

#include "games/tabletop/rules/sight.h"

// With wide vectors, to try every piece is quicker than to guess wrongly how many are near.
INLINE Bits pieces_to_try(const Boxes *boxes, Box area) {
    return LANE_COUNT >= 16 ? first_bits(boxes->count) : boxes_overlapping(boxes, area);
}

static void locate(const Scene *scene, Spots *spots) {
    const Terrain *terrain = &scene->terrain;
    const Boxes *woods = &terrain->pieces[WOODS], *buildings = &terrain->pieces[BUILDING],
                *scatter = &terrain->pieces[SCATTER];
    spots->bounds = bounds_of(&spots->at);
    Box area = grown(spots->bounds, behind_scatter(scene) + 1);
    FOR_EACH_VECTOR (first, &spots->at) {
        PointLanes at = points_from(&spots->at, first);
        Lanes wood = {0}, building = {0}, crests = {0}, pieces = {0};
        FOR_EACH_BIT (i, pieces_to_try(woods, area))
            update(lie_beside(at, box_at(woods, i), 0), wood, terrain->wood_of[i]);
        FOR_EACH_BIT (i, pieces_to_try(buildings, area))
            update(lie_in(at, one_box(box_at(buildings, i))), building, (int)i + 1);
        FOR_EACH_BIT (i, pieces_to_try(&terrain->crests, area))
            crests |=
                only(lie_beside(at, box_at(&terrain->crests, i), scene->distances.fringe), 1 << i);
        FOR_EACH_BIT (i, pieces_to_try(scatter, area))
            pieces |= only(lie_beside(at, box_at(scatter, i), behind_scatter(scene)), 1 << i);
        store_lanes(spots->wood + first, wood);
        store_lanes(spots->building + first, building);
        store_lanes(spots->sheltered + first, only(~is(building | crests, 0), 1));
        store_lanes(spots->scatter + first, pieces);
        store_lanes(spots->crests + first, crests);
    }
}

// The spots, of `among`, that a figure has a line of sight to.
INLINE Bits seen_from(const Scene *scene, int figure, const Spots *spots, Obstacles obstacles,
                      Bits among) {
    SpotLanes watcher = one_spot(&scene->figures, figure);
    Bits seen = 0;
    FOR_EACH_VECTOR (first, &spots->at)
        seen |= bits_from(in_line_of_sight(scene, watcher, spots_from(spots, first), obstacles,
                                           lanes_in(among, first)),
                          first);
    return seen;
}

static void relocate(Scene *scene, int figure) {
    const Terrain *terrain = &scene->terrain;
    Obstacles all = {first_bits(terrain->pieces[WOODS].count),
                     first_bits(terrain->pieces[BUILDING].count),
                     first_bits(terrain->crests.count)};
    const Spots *figures = &scene->figures;
    locate_figure(scene, figure);
    Bits open = seen_from(scene, figure, figures, all, first_bits(figures->at.count));
    FOR_EACH_BIT (other, open ^ scene->open_to[figure])
        scene->open_to[other] ^= bit(figure);
    scene->open_to[figure] = open;
}

// Here the lanes hold the figures that might be in the way.
static Bits sees(const Scene *scene, int figure, Bits others) {
    const Spots *figures = &scene->figures;
    Point from = point_at(&figures->at, figure);
    Bits seen = others & scene->open_to[figure], blockers = on_level_of(figures, figure);
    FOR_EACH_BIT (other, seen & blockers) {
        Point to = point_at(&figures->at, other);
        if (bases_crossed(&figures->at, from, to, BASE) & blockers & scene->blocking &&
            !is_within(from, to, ARMS_LENGTH))
            seen &= ~bit(other);
    }
    return seen;
}

INLINE Bits watched_by(const Scene *scene, int watcher, const Spots *spots, int mover, Bits among) {
    BoxLanes area =
        spanning(one_box(spots->bounds), one_point(point_at(&scene->figures.at, watcher)));
    Bits blockers =
        scene->blocking & ~bit(mover) & ~bit(watcher) & on_level_of(&scene->figures, watcher);
    return seen_from(scene, watcher, spots, obstacles_in(scene, area, blockers), among);
}

// Those who have the light to see any part of an area.
INLINE Bits near_enough_to_see(const Scene *scene, Bits watchers, Box area) {
    int sight = scene->distances.sight;
    return sight >= TABLE ? watchers
                          : watchers & points_near(&scene->figures.at, one_box(area),
                                                   clamped(sight, ARMS_LENGTH, TABLE));
}

static Bits watched(const Scene *scene, Bits watchers, const Spots *spots, int mover) {
    Bits unseen = first_bits(spots->at.count);
    FOR_EACH_BIT (watcher, near_enough_to_see(scene, watchers, spots->bounds))
        unseen &= ~watched_by(scene, watcher, spots, mover, unseen);
    return first_bits(spots->at.count) & ~unseen;
}

static Bits watched_by_each(const Scene *scene, Bits watchers, const Spots *spots, int mover,
                            Bits among, Bits seen[MAX_POINTS]) {
    Bits seeing = 0;
    FOR_EACH_BIT (watcher, near_enough_to_see(scene, watchers, spots->bounds))
        if ((seen[watcher] = watched_by(scene, watcher, spots, mover, among)))
            seeing |= bit(watcher);
    return seeing;
}

static Bits exposed(const Scene *scene, int threat, const Spots *spots) {
    SpotLanes watcher = one_spot(&scene->figures, threat);
    Obstacles obstacles = obstacles_in(scene, spanning(one_box(spots->bounds), watcher.at), 0);
    Bits bits = 0, pieces = scatter_at_any(spots);
    FOR_EACH_VECTOR (first, &spots->at) {
        SpotLanes spot = spots_from(spots, first);
        Mask open = is(spot.wood, 0) & ~hard_cover(scene, spot, watcher, pieces);
        bits |= bits_from(clear_of_terrain(scene, watcher, spot, obstacles, open) |
                              (open & side_by_side(watcher, spot)),
                          first);
    }
    return bits;
}
