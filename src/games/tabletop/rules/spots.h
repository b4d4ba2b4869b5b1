// The spots that a figure is offered to move to, and where a new figure finds room.
#pragma once

#include "games/tabletop/rules/routes.h"

// A direction, UNIT long.
RULE Point heading(Point from, Point to) {
    int length = distance_between(from, to);
    return length ? (Point){(to.x - from.x) * UNIT / length, (to.y - from.y) * UNIT / length}
                  : (Point){0, UNIT};
}

// So far ahead of a point and so far to one side, but on the table.
INLINE Point offset_from(const Terrain *terrain, Point from, Point way, int ahead, int aside) {
    Point to = {from.x + (way.x * ahead - way.y * aside) / UNIT,
                from.y + (way.y * ahead + way.x * aside) / UNIT};
    return nearest_in(terrain->ground.table, to);
}

INLINE void offer(const Terrain *terrain, Points *spots, int most, Point from, int reach,
                  Point spot) {
    if (spots->count >= most)
        return;
    set_point(spots, spots->count, spot);
    spots->count += (int)is_within(from, spot, reach) & (int)on_table(&terrain->ground, spot);
}

// Adds, up to `most` in all, the buildings, crests and woods within reach: of each, the part
// nearest the figure and the part nearest the threat.
RULE void add_shelter_spots(const Scene *scene, Points *spots, int most, Point from, int reach,
                            Point threat) {
    const Terrain *terrain = &scene->terrain;
    const struct {
        const Boxes *boxes;
        int margin;
    } areas[] = {{&terrain->pieces[BUILDING], -BASE / 2},
                 {&terrain->crests, scene->distances.fringe},
                 {&terrain->pieces[WOODS], -BASE / 2}};
    for (int kind = 0; kind < 3; kind++)
        for (int i = 0; i < areas[kind].boxes->count; i++) {
            Box area = grown(box_at(areas[kind].boxes, i), areas[kind].margin);
            Point nearest = nearest_in(area, from);
            if (!is_within(from, nearest, reach))
                continue;
            Point front = nearest_in(area, step_toward(nearest, threat, reach));
            offer(terrain, spots, most, from, reach, nearest);
            offer(terrain, spots, most, from, reach, front);
        }
}

// The same, and then a spot behind each piece of scatter.
RULE void add_cover_spots(const Scene *scene, Points *spots, int most, Point from, int reach,
                          Point threat) {
    const Terrain *terrain = &scene->terrain;
    add_shelter_spots(scene, spots, most, from, reach, threat);
    for (int i = 0; i < terrain->pieces[SCATTER].count; i++) {
        Box box = box_at(&terrain->pieces[SCATTER], i);
        Point middle = centre_of(box);
        if (!is_within(from, middle, reach + 2 * INCH))
            continue;
        int size = box.right - box.left + box.bottom - box.top;
        Point behind = offset_from(terrain, middle, heading(threat, middle), size / 2 + BASE, 0);
        offer(terrain, spots, most, from, reach, nearest_in(grown(box, BASE / 2), behind));
    }
}

RULE void locate_spots(const State *game, Spots *spots, int level) {
    for (int i = 0; i < MAX_POINTS; i++)
        spots->level[i] = level;
    game->queries->locate(&game->scene, spots);
}

// Call once the destinations have their points.
RULE void find_reached(const State *game, const Trip *trip, Destinations *destinations) {
    locate_spots(game, &destinations->spots, game->scene.figures.level[trip->figure]);
    game->queries->reach(&game->scene, trip, destinations);
}

// Fills the list with spots all round, but mostly ahead.
RULE void fill_with_fan(const State *game, const Trip *trip, Point threat, Points *spots) {
    const Scene *scene = &game->scene;
    int figure = trip->figure, hand = game->handedness[side_of(game, figure)];
    Point from = place_of(game, figure);
    Point way = heading(from, same_point(from, trip->farthest) ? threat : trip->farthest);
    int stride =
        trip->allowance.anywhere / (scene->figures.wood[figure] ? scene->distances.woods_cost : 1);
    game->queries->add_fan(scene, from, way, stride, hand, spots);
}

// Staying put, going on along the route, the cover nearby, and a fan of others.
RULE void list_destinations(const State *game, const Trip *trip, Point threat,
                            Destinations *destinations) {
    Point from = place_of(game, trip->figure);
    Points *spots = &destinations->spots.at;
    *spots = (Points){0};
    add_point(spots, from);
    add_point(spots, trip->farthest);
    add_cover_spots(&game->scene, spots, 12, from, trip->allowance.by_road, threat);
    fill_with_fan(game, trip, threat, spots);
    find_reached(game, trip, destinations);
}

// The nearest place with room, in widening squares that start abreast of `wanted`. It is on the
// same side of a wall if it can be.
RULE Point room_near(const State *game, int figure, Point wanted, Point way) {
    const Scene *scene = &game->scene;
    int hand = game->handedness[side_of(game, figure)], pace = BASE + BASE / 2;
    int building = building_at(&scene->terrain, wanted);
    for (int ring = 0; ring * pace < 2 * TABLE; ring++)
        for (int row = 0; row <= 2 * ring; row++)
            for (int column = 0; column <= 2 * ring; column++) {
                int ahead = row % 2 ? -(row + 1) / 2 : row / 2;
                int aside = column % 2 ? (column + 1) / 2 : -column / 2;
                if (abs(ahead) < ring && abs(aside) < ring)
                    continue;
                Point spot =
                    offset_from(&scene->terrain, wanted, way, ahead * pace, hand * aside * pace);
                bool strays =
                    ring * pace < SECTION / 2 && building_at(&scene->terrain, spot) != building;
                if (!strays && has_room(scene, spot, bit(figure)))
                    return spot;
            }
    return wanted;
}
