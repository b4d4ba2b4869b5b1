// Line of Sight and Cover, between the centres of bases.
#pragma once

#include "games/tabletop/rules/scene.h"
#include "geometry/measure.h"

typedef struct {
    PointLanes at;
    Lanes level, wood, building, scatter;
    Mask sheltered;
} SpotLanes;

INLINE SpotLanes spots_from(const Spots *spots, int first) {
    return (SpotLanes){
        points_from(&spots->at, first),     load_lanes(spots->level + first),
        load_lanes(spots->wood + first),    load_lanes(spots->building + first),
        load_lanes(spots->scatter + first), over(load_lanes(spots->sheltered + first), 0)};
}

INLINE SpotLanes one_spot(const Spots *spots, int index) {
    return (SpotLanes){one_point(point_at(&spots->at, index)), lanes_splat(spots->level[index]),
                       lanes_splat(spots->wood[index]),        lanes_splat(spots->building[index]),
                       lanes_splat(spots->scatter[index]),     whenever(spots->sheltered[index])};
}

// At most `reach` from the box, north to south and west to east.
INLINE Mask lie_beside(PointLanes at, Box box, int reach) {
    return lie_in(at, one_box(grown(box, reach + 1)));
}

// How near scatter a figure's centre is when it is behind it.
INLINE int behind_scatter(const Scene *scene) {
    return scene->distances.fringe + BASE / 2;
}

// Locates one vector of spots, or at least those of them that lie within `bounds`.
INLINE void locate_from(const Scene *scene, Spots *spots, int first, Box bounds) {
    const Terrain *terrain = &scene->terrain;
    const Boxes *woods = &terrain->pieces[WOODS], *buildings = &terrain->pieces[BUILDING],
                *scatter = &terrain->pieces[SCATTER];
    Box area = grown(bounds, behind_scatter(scene) + 1);
    PointLanes at = points_from(&spots->at, first);
    Lanes wood = {0}, building = {0}, pieces = {0};
    FOR_EACH_BIT (i, boxes_overlapping(woods, area))
        update(lie_beside(at, box_at(woods, i), 0), wood, terrain->wood_of[i]);
    FOR_EACH_BIT (i, boxes_overlapping(buildings, area))
        update(lie_in(at, one_box(box_at(buildings, i))), building, (int)i + 1);
    Mask sheltered = over(building, 0);
    FOR_EACH_BIT (i, boxes_overlapping(&terrain->crests, area))
        sheltered |= lie_beside(at, box_at(&terrain->crests, i), scene->distances.fringe);
    FOR_EACH_BIT (i, boxes_overlapping(scatter, area))
        pieces |= only(lie_beside(at, box_at(scatter, i), behind_scatter(scene)), 1 << i);
    store_lanes(spots->wood + first, wood);
    store_lanes(spots->building + first, building);
    store_lanes(spots->sheltered + first, only(sheltered, 1));
    store_lanes(spots->scatter + first, pieces);
}

// A wood or a building hides what is behind it. Whoever is inside sees out, and is seen, only
// across its outer strip.
INLINE Mask hidden_by(Box box, int strip, PointLanes a, Mask a_inside, PointLanes b,
                      Mask b_inside) {
    int width = box.right - box.left, depth = box.bottom - box.top;
    Lanes margin =
        only(a_inside | b_inside, clamped(strip, 0, (width < depth ? width : depth) / 2));
    BoxLanes whole = one_box(box);
    BoxLanes core = {whole.left + margin, whole.top + margin, whole.right - margin,
                     whole.bottom - margin};
    return cross_box(a, b, core) & ~(a_inside & b_inside);
}

// What might come between the ends of some lines. Most of the table cannot, and is never tried.
typedef struct {
    Bits woods, buildings, crests, figures;
} Obstacles;

// For lines that lie within an area.
INLINE Obstacles obstacles_in(const Scene *scene, Box area, Bits figures) {
    const Terrain *terrain = &scene->terrain;
    return (Obstacles){boxes_overlapping(&terrain->pieces[WOODS], area),
                       boxes_overlapping(&terrain->pieces[BUILDING], area),
                       boxes_overlapping(&terrain->crests, area),
                       figures ? figures & points_in(&scene->figures.at, grown(area, BASE)) : 0};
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
        if (!any(clear &= ~hidden_by(box_at(&terrain->pieces[WOODS], i), fringe, a.at,
                                     is(a.wood, terrain->wood_of[i]), b.at,
                                     is(b.wood, terrain->wood_of[i]))))
            return clear;
    FOR_EACH_BIT (i, obstacles.buildings)
        if (!any(clear &= ~hidden_by(box_at(&terrain->pieces[BUILDING], i), fringe, a.at,
                                     is(a.building, i + 1), b.at, is(b.building, i + 1))))
            return clear;
    FOR_EACH_BIT (i, obstacles.crests) {
        Box crest = box_at(&terrain->crests, i);
        clear &= ~cross_box(a.at, b.at, one_box(crest)) | lie_beside(a.at, crest, fringe) |
                 lie_beside(b.at, crest, fringe);
    }
    clear &=
        is(a.wood, 0) | ~is(a.wood, b.wood) | lie_within(a.at, b.at, scene->distances.woods_sight);
    return clear & (is(a.building, 0) | ~is(a.building, b.building) | is(a.level, b.level));
}

// Where, of `among`, each sees the other.
INLINE Mask in_line_of_sight(const Scene *scene, SpotLanes a, SpotLanes b, Obstacles obstacles,
                             Mask among) {
    const Spots *figures = &scene->figures;
    Mask clear = among & lie_within(a.at, b.at, scene->distances.sight);
    if (any(clear))
        clear = clear_of_terrain(scene, a, b, obstacles, clear);
    FOR_EACH_BIT (i, any(clear) ? obstacles.figures : 0)
        clear &= ~(is(a.level, figures->level[i]) & is(b.level, figures->level[i]) &
                   cross_base(a.at, b.at, one_point(point_at(&figures->at, i)), BASE));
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
