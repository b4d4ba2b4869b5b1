// Shortest paths round walls. Figures are not walls: a game says for itself whom they may pass.
#pragma once

#include "geometry/ground.h"
#include "geometry/measure.h"

INLINE bool can_stand(const Ground *ground, Point point) {
    return on_table(ground, point) && !boxes_holding(&ground->walls, point);
}

INLINE bool can_walk_straight(const Ground *ground, Point from, Point to) {
    return on_table(ground, to) && !boxes_crossed(&ground->walls, from, to);
}

// The points that a base can reach in a straight line, however far. They must be on the table.
INLINE Bits straight_walks(const Ground *ground, Point from, const Points *points) {
    return first_bits(points->count) & ~points_behind(points, from, &ground->walls);
}

INLINE Point corner_at(const Ground *ground, int index) {
    return point_at(&ground->corners[index / MAX_POINTS], index % MAX_POINTS);
}

// An A* search over the walls' corners. Corner -1 is the start.
typedef struct {
    int16_t so_far[CORNER_LISTS][MAX_POINTS], to_go[CORNER_LISTS][MAX_POINTS];
    int16_t came_from[CORNER_LISTS * MAX_POINTS];
    Bits open[CORNER_LISTS], closed[CORNER_LISTS];
} PathSearch;

// Notes what can be reached from a corner, and closes the most promising of all. -1 if none is
// left.
static inline int next_corner(const Ground *ground, PathSearch *search, int corner, Point at,
                              int so_far) {
    int best = -1, least = INT16_MAX;
    for (int list = 0; list * MAX_POINTS < ground->corner_count; list++) {
        int16_t legs[MAX_POINTS], *lengths = search->so_far[list];
        distances_to(&ground->corners[list], at, legs);
        FOR_EACH_BIT (i, straight_walks(ground, at, &ground->corners[list]) & ~search->closed[list])
            if (!(search->open[list] >> i & 1) || so_far + legs[i] < lengths[i]) {
                search->open[list] |= 1U << i;
                lengths[i] = so_far + legs[i];
                search->came_from[list * MAX_POINTS + i] = corner;
            }
        FOR_EACH_BIT (i, search->open[list] & ~search->closed[list])
            if (lengths[i] + search->to_go[list][i] < least) {
                least = lengths[i] + search->to_go[list][i];
                best = list * MAX_POINTS + i;
            }
    }
    if (best >= 0)
        search->closed[best / MAX_POINTS] |= 1U << best % MAX_POINTS;
    return best;
}

// False, with a path that stays put, if there is no way of at most MAX_WAYPOINTS.
static __attribute__((unused)) bool find_path(const Ground *ground, Point from, Point to,
                                              Path *path) {
    *path = (Path){1, 0, {from}};
    if (!can_stand(ground, to))
        return false;
    PathSearch search;
    int corner = -1, so_far = 0, count = 2;
    Point at = from;
    while (!can_walk_straight(ground, at, to)) {
        for (int list = 0; corner < 0 && list < CORNER_LISTS; list++) {
            search.open[list] = search.closed[list] = 0;
            distances_to(&ground->corners[list], to, search.to_go[list]);
        }
        if ((corner = next_corner(ground, &search, corner, at, so_far)) < 0)
            return false;
        at = corner_at(ground, corner);
        so_far = search.so_far[corner / MAX_POINTS][corner % MAX_POINTS];
    }
    for (int i = corner; i >= 0; i = search.came_from[i])
        count++;
    if (count > MAX_WAYPOINTS)
        return false;
    path->count = count;
    path->length = so_far + distance_between(at, to);
    path->at[--count] = to;
    for (int i = corner; i >= 0; i = search.came_from[i])
        path->at[--count] = corner_at(ground, i);
    return true;
}

// Cuts a path to at most `length`, and returns where it then ends.
static __attribute__((unused)) Point cut_path(const Ground *ground, Path *path, int length) {
    path->length = 0;
    for (int leg = 1; leg < path->count; leg++) {
        Point from = path->at[leg - 1], to = path->at[leg];
        // Rounding may put the end of a leg that grazes a wall just inside it.
        int left = length - path->length;
        do
            path->at[leg] = step_toward(from, to, left--);
        while (!same_point(path->at[leg], to) && left >= 0 &&
               !can_walk_straight(ground, from, path->at[leg]));
        path->length += distance_between(from, path->at[leg]);
        if (!same_point(path->at[leg], to))
            path->count = leg + 1;
    }
    return path->at[path->count - 1];
}
