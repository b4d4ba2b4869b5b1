// Line of Sight and Cover, between the centres of bases.
#pragma once

#include "games/tabletop/rules/scene.h"
#include "geometry/measure.h"

typedef struct {
    PointLanes at;
    Lanes level, wood, building;
    Mask sheltered;
} SpotLanes;

INLINE SpotLanes spots_from(const Spots *spots, int first) {
    return (SpotLanes){points_from(&spots->at, first), load_lanes(spots->level + first),
                       load_lanes(spots->wood + first), load_lanes(spots->building + first),
                       over(load_lanes(spots->sheltered + first), 0)};
}

INLINE SpotLanes one_spot(const Spots *spots, int index) {
    return (SpotLanes){one_point(point_at(&spots->at, index)), lanes_splat(spots->level[index]),
                       lanes_splat(spots->wood[index]), lanes_splat(spots->building[index]),
                       whenever(spots->sheltered[index])};
}

// At most `reach` from the box, north to south and west to east.
INLINE Mask lie_beside(PointLanes at, Box box, int reach) {
    return lie_in(at, one_box(grown(box, reach + 1)));
}

// Locates one vector of spots.
INLINE void locate_from(const Scene *scene, Spots *spots, int first) {
    const Terrain *terrain = &scene->terrain;
    const Boxes *woods = &terrain->pieces[WOODS], *buildings = &terrain->pieces[BUILDING];
    PointLanes at = points_from(&spots->at, first);
    Lanes wood = {0}, building = {0};
    for (int i = 0; i < woods->count; i++)
        update(lie_beside(at, box_at(woods, i), 0), wood, terrain->wood_of[i]);
    for (int i = 0; i < buildings->count; i++)
        update(lie_in(at, one_box(box_at(buildings, i))), building, i + 1);
    Mask sheltered = over(building, 0);
    for (int i = 0; i < terrain->crests.count; i++)
        sheltered |= lie_beside(at, box_at(&terrain->crests, i), scene->distances.fringe);
    store_lanes(spots->wood + first, wood);
    store_lanes(spots->building + first, building);
    store_lanes(spots->sheltered + first, only(sheltered, 1));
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

// The same whichever end is `a`.
INLINE Mask in_line_of_sight(const Scene *scene, SpotLanes a, SpotLanes b, Bits blockers,
                             Mask clear) {
    const Terrain *terrain = &scene->terrain;
    const Boxes *woods = &terrain->pieces[WOODS], *buildings = &terrain->pieces[BUILDING];
    int edge = scene->distances.fringe;
    Mask beside = clear & is(a.level, b.level) & lie_within(a.at, b.at, ARMS_LENGTH);
    clear &= lie_within(a.at, b.at, scene->distances.sight);
    clear &=
        is(a.wood, 0) | ~is(a.wood, b.wood) | lie_within(a.at, b.at, scene->distances.woods_sight);
    clear &= is(a.building, 0) | ~is(a.building, b.building) | is(a.level, b.level);
    for (int i = 0; i < woods->count && any(clear); i++)
        clear &= ~hidden_by(box_at(woods, i), edge, a.at, is(a.wood, terrain->wood_of[i]), b.at,
                            is(b.wood, terrain->wood_of[i]));
    for (int i = 0; i < buildings->count && any(clear); i++)
        clear &= ~hidden_by(box_at(buildings, i), edge, a.at, is(a.building, i + 1), b.at,
                            is(b.building, i + 1));
    for (int i = 0; i < terrain->crests.count && any(clear); i++) {
        Box crest = box_at(&terrain->crests, i);
        clear &= ~cross_box(a.at, b.at, one_box(crest)) | lie_beside(a.at, crest, edge) |
                 lie_beside(b.at, crest, edge);
    }
    const Spots *figures = &scene->figures;
    for (; blockers && any(clear); blockers &= blockers - 1) {
        int i = __builtin_ctz(blockers);
        clear &= ~(is(a.level, figures->level[i]) & is(b.level, figures->level[i]) &
                   cross_base(a.at, b.at, one_point(point_at(&figures->at, i)), BASE));
    }
    return clear | beside;
}

// How near scatter a figure's centre is when it is behind it.
INLINE int behind_scatter(const Scene *scene) {
    return scene->distances.fringe + BASE / 2;
}

typedef struct {
    Mask a, b;
} Covered;

// Whether each has cover from the other even while it moves. Those upstairs look over scatter.
INLINE Covered hard_cover(const Scene *scene, SpotLanes a, SpotLanes b) {
    const Boxes *scatter = &scene->terrain.pieces[SCATTER];
    Covered covered = {a.sheltered, b.sheltered};
    for (int i = 0; i < scatter->count; i++) {
        Box box = box_at(scatter, i);
        Mask a_behind = lie_beside(a.at, box, behind_scatter(scene)) & is(b.level, 0);
        Mask b_behind = lie_beside(b.at, box, behind_scatter(scene)) & is(a.level, 0);
        if (!any(a_behind | b_behind))
            continue;
        Mask between = cross_box(a.at, b.at, one_box(box));
        covered.a |= a_behind & between;
        covered.b |= b_behind & between;
    }
    return covered;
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
