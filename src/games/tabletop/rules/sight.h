// Line of Sight and Cover, between the centres of bases.
#pragma once

#include "games/tabletop/rules/scene.h"
#include "geometry/measure.h"

typedef struct {
    PointLanes at;
    Lanes level, wood, building, scatter, crests;
    Mask sheltered;
} SpotLanes;

INLINE SpotLanes spots_from(const Spots *spots, int first) {
    return (SpotLanes){points_from(&spots->at, first),
                       load_lanes(spots->level + first),
                       load_lanes(spots->wood + first),
                       load_lanes(spots->building + first),
                       load_lanes(spots->scatter + first),
                       load_lanes(spots->crests + first),
                       over(load_lanes(spots->sheltered + first), 0)};
}

INLINE SpotLanes one_spot(const Spots *spots, int index) {
    return (SpotLanes){one_point(point_at(&spots->at, index)), lanes_splat(spots->level[index]),
                       lanes_splat(spots->wood[index]),        lanes_splat(spots->building[index]),
                       lanes_splat(spots->scatter[index]),     lanes_splat(spots->crests[index]),
                       whenever(spots->sheltered[index])};
}

INLINE Mask lie_beside(PointLanes at, Box box, int reach) {
    return lie_near(at, one_box(box), reach);
}

// How near scatter a figure's centre is when it is behind it.
INLINE int behind_scatter(const Scene *scene) {
    return scene->distances.fringe + BASE / 2;
}

// Finds what terrain a figure is at. Here the lanes hold the pieces.
INLINE void locate_figure(Scene *scene, int figure) {
    const Terrain *terrain = &scene->terrain;
    Spots *figures = &scene->figures;
    Point at = point_at(&figures->at, figure);
    Bits woods = boxes_near(&terrain->pieces[WOODS], at, 0);
    Bits buildings = boxes_holding(&terrain->pieces[BUILDING], at);
    Bits crests = boxes_near(&terrain->crests, at, scene->distances.fringe);
    figures->wood[figure] = woods ? terrain->wood_of[last_in(woods)] : 0;
    figures->building[figure] = buildings ? last_in(buildings) + 1 : 0;
    figures->sheltered[figure] = buildings || crests;
    figures->scatter[figure] = boxes_near(&terrain->pieces[SCATTER], at, behind_scatter(scene));
    figures->crests[figure] = crests;
}

// A wood or a building hides what is behind it. Whoever is inside sees out, and is seen, only
// across its outer strip.
INLINE Mask hidden_by(Box box, Lanes strip, PointLanes a, Mask a_inside, PointLanes b,
                      Mask b_inside) {
    BoxLanes core = grown_by(one_box(box), -only(a_inside | b_inside, strip));
    return cross_box(a, b, core) & ~(a_inside & b_inside);
}

INLINE Bits on_level_of(const Spots *figures, int figure) {
    Bits bits = 0;
    FOR_EACH_VECTOR (first, &figures->at)
        bits |= bits_from(is(load_lanes(figures->level + first), figures->level[figure]), first);
    return bits;
}

// What might come between the ends of some lines. Most of the table cannot, and is never tried.
typedef struct {
    Bits woods, buildings, crests, figures;
} Obstacles;

// For lines that lie within an area.
INLINE Obstacles obstacles_in(const Scene *scene, BoxLanes area, Bits figures) {
    const Terrain *terrain = &scene->terrain;
    return (Obstacles){boxes_across(&terrain->pieces[WOODS], area),
                       boxes_across(&terrain->pieces[BUILDING], area),
                       boxes_across(&terrain->crests, area),
                       figures ? figures & points_near(&scene->figures.at, area, BASE - 1) : 0};
}

INLINE Mask side_by_side(SpotLanes a, SpotLanes b) {
    return is(a.level, b.level) & lie_within(a.at, b.at, ARMS_LENGTH);
}

// Where, of `clear`, none of the obstacles' terrain hides one from the other.
INLINE Mask clear_of_terrain(const Scene *scene, SpotLanes a, SpotLanes b, Obstacles obstacles,
                             Mask clear) {
    const Terrain *terrain = &scene->terrain;
    int fringe = scene->distances.fringe;
    FOR_EACH_BIT (i, obstacles.woods)
        if (!any(clear &= ~hidden_by(
                     box_at(&terrain->pieces[WOODS], i), lower_of(fringe, terrain->wood_depth[i]),
                     a.at, is(a.wood, terrain->wood_of[i]), b.at, is(b.wood, terrain->wood_of[i]))))
            return clear;
    FOR_EACH_BIT (i, obstacles.buildings)
        if (!any(clear &= ~hidden_by(box_at(&terrain->pieces[BUILDING], i),
                                     lower_of(fringe, terrain->building_depth[i]), a.at,
                                     is(a.building, i + 1), b.at, is(b.building, i + 1))))
            return clear;
    FOR_EACH_BIT (i, obstacles.crests)
        clear &= ~(cross_box(a.at, b.at, one_box(box_at(&terrain->crests, i))) &
                   lanes_disjoint(a.crests | b.crests, LANES(1 << i)));
    clear &=
        is(a.wood, 0) | ~is(a.wood, b.wood) | lie_within(a.at, b.at, scene->distances.woods_sight);
    return clear & (is(a.building, 0) | ~is(a.building, b.building) | is(a.level, b.level));
}

// Where, of `among`, each sees the other. The figures among the obstacles are on the level of `a`.
INLINE Mask in_line_of_sight(const Scene *scene, SpotLanes a, SpotLanes b, Obstacles obstacles,
                             Mask among) {
    const Spots *figures = &scene->figures;
    Mask clear = among & lie_within(a.at, b.at, scene->distances.sight);
    if (any(clear))
        clear = clear_of_terrain(scene, a, b, obstacles, clear);
    Mask level = clear & is(a.level, b.level), blocked = NO_LANES;
    FOR_EACH_BIT (i, any(level) ? obstacles.figures : 0)
        blocked |= cross_base(a.at, b.at, one_point(point_at(&figures->at, i)), BASE);
    clear &= ~(blocked & level);
    return clear | (among & side_by_side(a, b));
}

// Whether `a` has cover from `b` even while it moves. Those upstairs look over scatter. `pieces`
// has at least the scatter that `a` is at.
INLINE Mask hard_cover(const Scene *scene, SpotLanes a, SpotLanes b, Bits pieces) {
    Mask behind = NO_LANES;
    FOR_EACH_BIT (i, pieces)
        behind |= lanes_overlap(a.scatter, LANES(1 << i)) &
                  cross_box(a.at, b.at, one_box(box_at(&scene->terrain.pieces[SCATTER], i)));
    return a.sheltered | (behind & is(b.level, 0));
}

INLINE Bits scatter_at(const Spots *spots, int index) {
    return (uint16_t)spots->scatter[index];
}

INLINE Bits scatter_at_any(const Spots *spots) {
    uint16_t pieces = 0;
    for (int i = 0; i < MAX_POINTS; i++) // a fixed length, for the compiler's vectors
        pieces |= spots->scatter[i] & -(i < spots->at.count);
    return pieces;
}

// Whether both lie on one road, which then leads through any woods between them.
INLINE Mask along_a_road(const Terrain *terrain, PointLanes a, PointLanes b) {
    Mask along = NO_LANES;
    for (int i = 0; i < terrain->pieces[ROAD].count; i++) {
        Box road = box_at(&terrain->pieces[ROAD], i);
        along |= lie_beside(a, road, 0) & lie_beside(b, road, 0);
    }
    return along;
}

INLINE Mask on_road(const Terrain *terrain, SpotLanes spot) {
    return (whenever(terrain->is_paved) | along_a_road(terrain, spot.at, spot.at)) &
           is(spot.building, 0);
}
