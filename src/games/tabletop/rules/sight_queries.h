// The answers to scene.h's questions about sight, a vector of spots or figures at a time.
#pragma once

#include "games/tabletop/rules/sight.h"

static void locate(const Scene *scene, Spots *spots) {
    spots->bounds = bounds_of(&spots->at);
    FOR_EACH_VECTOR (first, &spots->at)
        locate_from(scene, spots, first, spots->bounds);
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
    Spots *figures = &scene->figures, found;
    int first = figure - figure % LANE_COUNT;
    found.at = figures->at;
    locate_from(scene, &found, first, box_round(point_at(&figures->at, figure)));
    figures->wood[figure] = found.wood[figure];
    figures->building[figure] = found.building[figure];
    figures->sheltered[figure] = found.sheltered[figure];
    figures->scatter[figure] = found.scatter[figure];
    Bits open = seen_from(scene, figure, figures, all, first_bits(figures->at.count));
    FOR_EACH_BIT (other, open ^ scene->open_to[figure])
        scene->open_to[other] ^= bit(figure);
    scene->open_to[figure] = open;
}

// Here the lanes hold the figures that might be in the way.
static Bits sees(const Scene *scene, int figure, Bits others) {
    const Spots *figures = &scene->figures;
    Point from = point_at(&figures->at, figure);
    Bits seen = others & scene->open_to[figure], blockers = 0;
    FOR_EACH_VECTOR (first, &figures->at)
        blockers |=
            bits_from(is(load_lanes(figures->level + first), figures->level[figure]), first);
    FOR_EACH_BIT (other, seen & blockers) {
        Point to = point_at(&figures->at, other);
        if (bases_crossed(&figures->at, from, to, BASE) & blockers & scene->blocking &&
            !is_within(from, to, ARMS_LENGTH))
            seen &= ~bit(other);
    }
    return seen;
}

INLINE Bits watched_by(const Scene *scene, int watcher, const Spots *spots, int mover, Bits among) {
    Box area = stretched_to(spots->bounds, point_at(&scene->figures.at, watcher));
    Bits blockers = scene->blocking & ~bit(mover) & ~bit(watcher);
    return seen_from(scene, watcher, spots, obstacles_in(scene, area, blockers), among);
}

// Those who have the light to see any part of an area.
INLINE Bits near_enough_to_see(const Scene *scene, Bits watchers, Box area) {
    int sight = scene->distances.sight;
    return sight >= TABLE
               ? watchers
               : watchers & points_in(&scene->figures.at,
                                      grown(area, clamped(sight, ARMS_LENGTH, TABLE) + 1));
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
    Obstacles obstacles =
        obstacles_in(scene, stretched_to(spots->bounds, point_at(&scene->figures.at, threat)), 0);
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
