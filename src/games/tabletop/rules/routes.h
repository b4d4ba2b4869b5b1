// What moving costs, and the ways from here to there: round buildings, and through their doors.
#pragma once

#include "games/tabletop/rules/facts.h"
#include "geometry/paths.h"

INLINE int building_at(const Terrain *terrain, Point point) {
    return __builtin_ffs((int)boxes_holding(&terrain->pieces[BUILDING], point));
}

// A leg that starts on one side of a wall and ends on the other is the step through a door.
INLINE int step_cost(const State *game, Point from, Point to) {
    const Scene *scene = &game->scene;
    return building_at(&scene->terrain, from) == building_at(&scene->terrain, to)
               ? game->queries->leg_cost(scene, from, to)
               : scene->distances.door;
}

// Whether a base fits there, clear of walls and of all the figures but `except`.
RULE bool has_room(const Scene *scene, Point point, Bits except) {
    int building = building_at(&scene->terrain, point);
    if (building ? !box_holds(grown(floor_of(&scene->terrain, building), 1), point)
                 : !can_stand(&scene->terrain.ground, point))
        return false;
    FOR_EACH_BIT (other, scene->present & ~except)
        if (squared_distance(point, point_at(&scene->figures.at, other)) < BASE * BASE)
            return false;
    return true;
}

// The door that is least out of the way between a point inside and one outside. False if none
// opens.
RULE bool best_door(const Terrain *terrain, int building, Point inside, Point outside, Door *best) {
    int least = INT32_MAX;
    for (int wall = 0; wall < 4; wall++) {
        Door door = door_of(terrain, building, wall);
        int length = rough_distances(one_point(inside), one_point(door.inside)) +
                     rough_distances(one_point(door.outside), one_point(outside));
        if (length < least && can_stand(&terrain->ground, door.outside)) {
            least = length;
            *best = door;
        }
    }
    return least < INT32_MAX;
}

INLINE void extend(Path *path, Point to) {
    if (path->count == MAX_WAYPOINTS || same_point(to, path->at[path->count - 1]))
        return;
    path->length += distance_between(path->at[path->count - 1], to);
    path->at[path->count++] = to;
}

// The way to a goal, however far. It stays put if there is none.
RULE Path route_to(const State *game, int figure, Point goal) {
    const Terrain *terrain = &game->scene.terrain;
    Point from = place_of(game, figure);
    int leaves = game->scene.figures.building[figure], enters = building_at(terrain, goal);
    Path route = {1, 0, {from}}, outdoors;
    if (enters)
        goal = nearest_in(floor_of(terrain, enters), goal);
    if (!enters || leaves != enters) {
        Door out = {from, from}, in = {goal, goal};
        if (game->scene.figures.level[figure] ||
            (leaves && !best_door(terrain, leaves, from, goal, &out)) ||
            (enters && !best_door(terrain, enters, goal, out.outside, &in)) ||
            !game->queries->find_path(&terrain->ground, out.outside, in.outside, &outdoors))
            return route;
        extend(&route, out.inside);
        for (int i = 0; i < outdoors.count; i++)
            extend(&route, outdoors.at[i]);
        extend(&route, in.inside);
    }
    extend(&route, goal);
    return route;
}

// Enemies on the same level, which a figure cannot walk through.
RULE Bits in_the_way(const State *game, int figure) {
    Bits enemies = enemies_of(game, figure);
    FOR_EACH_BIT (enemy, enemies)
        if (game->scene.figures.level[enemy] != game->scene.figures.level[figure])
            enemies &= ~bit(enemy);
    return enemies;
}

RULE bool bumps_into(const State *game, Bits enemies, Point from, Point to) {
    FOR_EACH_BIT (enemy, enemies) {
        Point at = place_of(game, enemy);
        if (squared_distance(to, at) < BASE * BASE ||
            any(cross_base(one_point(from), one_point(to), one_point(at), 2 * BASE)))
            return true;
    }
    return false;
}

// Adds a bend that is one leg on from another, if the figure can get there.
RULE bool add_bend(const State *game, Trip *trip, int from, Point at, Point next, int beyond) {
    const Bend *last = &trip->bends[from];
    int building = building_at(&game->scene.terrain, at);
    int spent = last->spent + step_cost(game, last->at, at);
    if (trip->bend_count == MAX_BENDS || spent > trip->allowance.by_road ||
        bumps_into(game, trip->enemies, last->at, at))
        return false;
    trip->bends[trip->bend_count++] = (Bend){at, building, spent, next, beyond, from};
    return true;
}

// Adds the way in by the nearest door, which is the only way to the cover of a building.
RULE void add_nearest_door(const State *game, Trip *trip) {
    const Terrain *terrain = &game->scene.terrain;
    const Boxes *buildings = &terrain->pieces[BUILDING];
    Bend start = trip->bends[0];
    int reach = trip->allowance.anywhere - game->scene.distances.door, least = reach * reach + 1;
    Door nearest = {0};
    for (int i = 0; i < buildings->count && !start.building && reach >= 0; i++)
        for (int wall = 0;
             wall < 4 && box_holds(grown(box_at(buildings, i), reach + BASE), start.at); wall++) {
            Door door = door_of(terrain, i + 1, wall);
            if (squared_distance(start.at, door.outside) < least &&
                can_walk_straight(&terrain->ground, start.at, door.outside)) {
                least = squared_distance(start.at, door.outside);
                nearest = door;
            }
        }
    if (least <= reach * reach &&
        add_bend(game, trip, 0, nearest.outside, start.next, start.beyond))
        add_bend(game, trip, trip->bend_count - 1, nearest.inside, start.next, start.beyond);
}

// As far as the allowance goes on the leg that follows a bend.
RULE Point farthest_from(const State *game, const Bend *last, Allowance allowance) {
    const Scene *scene = &game->scene;
    Point from = last->at, to = last->next;
    if (building_at(&scene->terrain, to) != last->building) // it is at a door
        return from;
    int left = allowance.anywhere - last->spent;
    if (allowance.by_road != allowance.anywhere) {
        PointLanes end = one_point(step_toward(from, to, allowance.by_road - last->spent));
        if (scene->terrain.is_paved || any(along_a_road(&scene->terrain, end, end)))
            left = allowance.by_road - last->spent;
    }
    for (int length = left; length > 0;) {
        Point end = step_toward(from, to, length);
        int excess = game->queries->leg_cost(scene, from, end) - left;
        if (excess <= 0 && (last->building || can_walk_straight(&scene->terrain.ground, from, end)))
            return end;
        int most = clamped(scene->distances.woods_cost, 2, TABLE); // that a step can cost
        length -= clamped((excess + most - 1) / most, 1, length);
    }
    return from;
}

RULE void plan_trip(const State *game, int figure, const Path *route, Allowance allowance,
                    Trip *trip) {
    Point next = route->at[route->count > 1];
    int beyond = route->length - distance_between(route->at[0], next);
    trip->figure = figure;
    trip->enemies = in_the_way(game, figure);
    trip->allowance = allowance;
    trip->bend_count = 1;
    trip->bends[0] = (Bend){route->at[0], game->scene.figures.building[figure], 0, next, beyond};
    for (int i = 1; i + 1 < route->count; i++) {
        beyond -= distance_between(route->at[i], route->at[i + 1]);
        if (!add_bend(game, trip, i - 1, route->at[i], route->at[i + 1], beyond))
            break;
    }
    trip->farthest = farthest_from(game, &trip->bends[trip->bend_count - 1], allowance);
    add_nearest_door(game, trip);
}

// The path to one of the destinations, whose `length` is what it costs. False if it proves too far.
RULE bool path_to(const State *game, const Trip *trip, const Destinations *destinations, int index,
                  Path *path) {
    const Bend *bends = trip->bends;
    int bend = destinations->bend[index];
    Point end = point_at(&destinations->spots.at, index);
    path->length = bends[bend].spent + game->queries->leg_cost(&game->scene, bends[bend].at, end);
    path->count = 2;
    for (int i = bend; i > 0; i = bends[i].came_from)
        path->count++;
    path->at[path->count - 1] = end;
    for (int i = path->count - 2; i >= 0; i--, bend = bends[bend].came_from)
        path->at[i] = bends[bend].at;
    bool by_road = any(on_road(&game->scene.terrain, one_spot(&destinations->spots, index)));
    return path->length <= (by_road ? trip->allowance.by_road : trip->allowance.anywhere);
}

// The path to the destination of least cost that the figure can really reach, which is then struck
// off. False if there is none.
RULE bool cheapest_path(const State *game, const Trip *trip, Destinations *destinations,
                        const int16_t costs[MAX_POINTS], Path *path) {
    while (destinations->reached) {
        int best = game->queries->cheapest(costs, destinations->reached);
        destinations->reached &= ~bit(best);
        if (path_to(game, trip, destinations, best, path))
            return true;
    }
    return false;
}
