// What moving costs, and the ways from here to there: round buildings, and through their doors.
#pragma once

#include "games/tabletop/state.h"
#include "geometry/paths.h"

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

// Woods halve movement off the road. Scatter costs more, once, to cross or to get behind.
RULE int leg_cost(const Scene *scene, Point from, Point to) {
    const Boxes *woods = &scene->terrain.pieces[WOODS], *scatter = &scene->terrain.pieces[SCATTER];
    uint64_t slow = 0;
    bool by_road = any(along_a_road(&scene->terrain, one_point(from), one_point(to)));
    FOR_EACH_BIT (i, by_road ? 0 : boxes_crossed(woods, from, to)) {
        int first = 0, last = SLICES;
        clip_slices(from.x, to.x, woods->left[i], woods->right[i], &first, &last);
        clip_slices(from.y, to.y, woods->top[i], woods->bottom[i], &first, &last);
        slow |= last > first ? ~0ULL >> (SLICES - (last - first)) << first : 0;
    }
    int length = distance_between(from, to);
    int cost = length + (slow ? (length * __builtin_popcountll(slow) + SLICES - 1) / SLICES : 0);
    Box swept = {from.x < to.x ? from.x : to.x, from.y < to.y ? from.y : to.y,
                 from.x < to.x ? to.x : from.x, from.y < to.y ? to.y : from.y};
    for (int i = 0; i < scatter->count; i++) {
        Box box = box_at(scatter, i), behind = grown(box, behind_scatter(scene) + 1);
        if (boxes_overlap(swept, behind) &&
            ((box_holds(behind, to) && !box_holds(behind, from)) ||
             any(cross_box(one_point(from), one_point(to), one_box(box)))))
            cost += scene->distances.scatter;
    }
    return cost;
}

INLINE int building_at(const Terrain *terrain, Point point) {
    return __builtin_ffs((int)boxes_holding(&terrain->pieces[BUILDING], point));
}

// A leg that starts on one side of a wall and ends on the other is the step through a door.
INLINE int step_cost(const Scene *scene, Point from, Point to) {
    return building_at(&scene->terrain, from) == building_at(&scene->terrain, to)
               ? leg_cost(scene, from, to)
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
            !game->eyes->find_path(&terrain->ground, out.outside, in.outside, &outdoors))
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

// A move in the making: the ways that its last leg may start from, and how each is reached.
typedef struct {
    Move move;
    int came_from[MAX_WAYS];
    Point lure; // as far along the route as the move allows
} Trip;

// Adds a way that is one leg on from another, if the figure can get there.
RULE bool add_way(const State *game, Trip *trip, int from, Point at, Point next, int beyond) {
    Move *move = &trip->move;
    const Way *last = &move->ways[from];
    int building = building_at(&game->scene.terrain, at);
    int spent = last->spent + step_cost(&game->scene, last->at, at);
    if (move->way_count == MAX_WAYS || spent > move->road_allowance ||
        bumps_into(game, move->enemies, last->at, at))
        return false;
    trip->came_from[move->way_count] = from;
    move->ways[move->way_count++] = (Way){at, building, spent, next, beyond};
    return true;
}

// Adds the way in by the nearest door, which is the only way to the cover of a building.
RULE void add_nearest_door(const State *game, Trip *trip) {
    const Terrain *terrain = &game->scene.terrain;
    const Boxes *buildings = &terrain->pieces[BUILDING];
    Move *move = &trip->move;
    Way start = move->ways[0];
    int reach = move->allowance - game->scene.distances.door, least = reach * reach + 1;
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
    if (least <= reach * reach && add_way(game, trip, 0, nearest.outside, start.next, start.beyond))
        add_way(game, trip, move->way_count - 1, nearest.inside, start.next, start.beyond);
}

typedef struct {
    int anywhere, by_road;
} Allowance;

RULE void plan_trip(const State *game, int figure, const Path *route, Allowance allowance,
                    Trip *trip) {
    Move *move = &trip->move;
    move->figure = figure;
    move->enemies = in_the_way(game, figure);
    move->allowance = allowance.anywhere;
    move->road_allowance = allowance.by_road;
    move->watchers = move->friends = 0;
    move->for_cover = move->for_strangers = move->boldness = 0;

    Point next = route->at[route->count > 1];
    int beyond = route->length - distance_between(route->at[0], next);
    move->way_count = 1;
    move->ways[0] = (Way){route->at[0], game->scene.figures.building[figure], 0, next, beyond};
    for (int i = 1; i + 1 < route->count; i++) {
        beyond -= distance_between(route->at[i], route->at[i + 1]);
        if (!add_way(game, trip, i - 1, route->at[i], route->at[i + 1], beyond))
            break;
    }

    const Way *last = &move->ways[move->way_count - 1];
    Point farthest = step_toward(last->at, last->next, allowance.by_road - last->spent);
    bool by_road =
        game->scene.terrain.is_paved ||
        any(along_a_road(&game->scene.terrain, one_point(farthest), one_point(farthest)));
    int left = (by_road ? allowance.by_road : allowance.anywhere) - last->spent;
    bool at_door = building_at(&game->scene.terrain, last->next) != last->building;
    trip->lure = last->at;
    for (int length = at_door ? 0 : left; length > 0;) {
        Point end = step_toward(last->at, last->next, length);
        int excess = leg_cost(&game->scene, last->at, end) - left;
        if (excess <= 0 &&
            (last->building || can_walk_straight(&game->scene.terrain.ground, last->at, end))) {
            trip->lure = end;
            break;
        }
        length -= clamped((excess + 1) / 2, 1, length);
    }
    add_nearest_door(game, trip);
}

// The path through a way to a spot. Its `length` is what it costs.
RULE Path path_through(const State *game, const Trip *trip, int way, Point end) {
    const Way *ways = trip->move.ways;
    Path path = {2, ways[way].spent + leg_cost(&game->scene, ways[way].at, end)};
    for (int i = way; i > 0; i = trip->came_from[i])
        path.count++;
    path.at[path.count - 1] = end;
    for (int i = path.count - 2; i >= 0; i--, way = way ? trip->came_from[way] : 0)
        path.at[i] = ways[way].at;
    return path;
}

// The path to the best spot that the figure can really reach, which is then struck off. False if
// there is none.
RULE bool best_path(const State *game, const Trip *trip, const Spots *spots, Appraisal *appraisal,
                    Path *path) {
    for (;;) {
        int best = 0;
        for (int i = 1; i < spots->at.count; i++)
            best = appraisal->worth[i] > appraisal->worth[best] ? i : best;
        if (appraisal->worth[best] == OUT_OF_REACH)
            return false;
        *path = path_through(game, trip, appraisal->way[best], point_at(&spots->at, best));
        bool by_road = any(on_road(&game->scene.terrain, one_spot(spots, best)));
        appraisal->worth[best] = OUT_OF_REACH;
        if (path->length <= (by_road ? trip->move.road_allowance : trip->move.allowance))
            return true;
    }
}
