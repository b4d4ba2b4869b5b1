// Where a model may go, and putting it there.
#pragma once

#include "games/factions/rules/match.h"

enum { DIRECTIONS = 12 };

// One of twelve points round a centre, at most `radius` from it.
RULE Point round_about(Point centre, int direction, int radius) {
    static const int fifths[DIRECTIONS] = {5, 4, 3, 0, -3, -4, -5, -4, -3, 0, 3, 4};
    return (Point){centre.x + fifths[direction] * radius / 5,
                   centre.y + fifths[(direction + 9) % DIRECTIONS] * radius / 5};
}

// A model within an inch of a small piece sees over it freely.
INLINE Obstacles obstacles_of(const Match *match) {
    return (Obstacles){&match->large, &match->small, match->rules->table.base / 2,
                       from_base(match, INCH) + 1};
}

RULE Sight look(const Match *match, Point from, const Points *points) {
    return look_from(from, points, obstacles_of(match));
}

INLINE Point post_at(const Match *match, int index) {
    return (Point){match->posts.x[index], match->posts.y[index]};
}

INLINE PointLanes posts_from(const Match *match, int first) {
    return (PointLanes){load_lanes(match->posts.x + first), load_lanes(match->posts.y + first)};
}

// The tiles that may have a post within reach of a point.
RULE Bits tiles_near(const Match *match, Point of, int reach) {
    const Boxes *tiles = &match->posts.tiles;
    PointLanes centre = one_point(of);
    Bits near = 0;
    FOR_EACH_VECTOR (first, tiles) {
        BoxLanes box = boxes_from(tiles, first);
        PointLanes nearest = {lanes_min(lanes_max(centre.x, box.left), box.right),
                              lanes_min(lanes_max(centre.y, box.top), box.bottom)};
        near |= bits_from(lie_within(nearest, centre, reach), first);
    }
    return near & first_bits(tiles->count);
}

// Steps `first` through the posts of some tiles, a vector at a time.
#define FOR_EACH_POST_VECTOR(first, tiles)                                                         \
    FOR_EACH_BIT (first##_tile, tiles)                                                             \
        for (int first = (int)first##_tile * TILE; (first) < (int)(first##_tile + 1) * TILE;       \
             (first) += LANE_COUNT)

RULE void set_member(Bits *bits, int index, bool is_member) {
    *bits = (*bits & ~bit(index)) | (Bits)is_member << index;
}

RULE void set_contacts(Match *match, int model, Bits contacts) {
    if (!contacts && !match->contacts[model])
        return;
    match->contacts[model] = contacts;
    match->engaged = 0;
    FOR_EACH_BIT (other, match->on_table) {
        set_member(&match->contacts[other], model, is_in(contacts, other));
        match->engaged |= match->contacts[other] ? bit(other) : 0;
    }
}

RULE int radiation_reach(const Match *match) {
    return from_base(match, match->rules->radiation_range);
}

RULE void put_model(Match *match, int model, Point at) {
    set_point(&match->places, model, at);
    match->on_table |= bit(model);
    Sight sight = match->views[model] = look(match, at, &match->places);
    FOR_EACH_BIT (other, match->on_table) {
        Sight *back = &match->views[other];
        set_member(&back->seen, model, is_in(sight.seen, other));
        set_member(&back->obscured, model, is_in(sight.viewer_obscured, other));
        set_member(&back->viewer_obscured, model, is_in(sight.obscured, other));
    }
    set_contacts(match, model,
                 enemies_of(match, model) & models_within(match, at, between_bases(match, 0)));
    match->radiation[model] =
        members(points_within(&match->radiation_tokens, at, radiation_reach(match)));
    SHOW(draw_model(match, model));
}

RULE void remove_model(Match *match, int model) {
    match->on_table &= ~bit(model);
    set_contacts(match, model, 0);
    SHOW(draw_model(match, model));
}

// The table holds MAX_POINTS of them; later ones are lost.
RULE void leave_radiation(Match *match, Point at) {
    if (match->radiation_tokens.count == MAX_POINTS)
        return;
    SHOW(sketch_token(MAX_POINTS + match->radiation_tokens.count, at, match->rules->radiation_range,
                      "Radiation"));
    add_point(&match->radiation_tokens, at);
    FOR_EACH_BIT (model, models_within(match, at, radiation_reach(match)))
        match->radiation[model]++;
}

// Whether it would overlap no base there, and keep away from every enemy.
RULE bool is_vacant(const Match *match, int model, Point at) {
    int base = match->rules->table.base;
    return !(models_within(match, at, base - 1) & ~bit(model)) &&
           !(models_within(match, at, base + match->rules->keep_away) & enemies_of(match, model));
}

RULE bool passes_within(Point from, Point to, Point of, int reach) {
    int across = to.x - from.x, down = to.y - from.y, square = squared_distance(from, to);
    int along = (of.x - from.x) * across + (of.y - from.y) * down;
    int64_t aside = (of.x - from.x) * down - (of.y - from.y) * across;
    if (along <= 0)
        return false; // it only moves away
    return along >= square ? is_within(to, of, reach)
                           : aside * aside <= (int64_t)reach * reach * square;
}

// Whether a path keeps away from each unengaged enemy but the one that it goes to engage, and
// out of every enemy's base. Friends let it through.
RULE bool keeps_clear(const Match *match, int model, const Path *path, int engaging) {
    if (profile_of(match, model)->standing[PASSES_ENEMIES])
        return true;
    int base = match->rules->table.base;
    FOR_EACH_BIT (enemy, enemies_of(match, model) &
                             models_within(match, path->at[0],
                                           path->length + base + match->rules->keep_away)) {
        bool may_touch = (int)enemy == engaging || is_in(match->engaged, enemy);
        for (int leg = 1; leg < path->count; leg++)
            if (passes_within(path->at[leg - 1], path->at[leg], place_of(match, enemy),
                              may_touch ? base - 1 : base + match->rules->keep_away))
                return false;
    }
    return true;
}

// Shortens `path` if there is a shorter way to `to` by one or two of these corners.
RULE void try_corners(const Ground *ground, const Points *corners, Point to, Path *path) {
    Point from = path->at[0];
    Bits firsts = straight_walks(ground, from, corners);
    Bits lasts = firsts ? straight_walks(ground, to, corners) : 0;
    FOR_EACH_BIT (i, firsts)
        FOR_EACH_BIT (j, is_in(lasts, i) ? bit(i) : lasts & ~firsts) {
            Point first = point_at(corners, i), last = point_at(corners, j);
            int length = distance_between(from, first) + distance_between(last, to) +
                         (i == j ? 0 : distance_between(first, last));
            if (length >= path->length || (i != j && !can_walk_straight(ground, first, last)))
                continue;
            path->count = i == j ? 3 : 4;
            path->length = length;
            path->at[1] = first;
            path->at[2] = last;
            path->at[path->count - 1] = to;
        }
}

// Whether the shortest way to a place where a base can stand, straight or round one or two corners,
// is a legal move of at most `length`.
RULE bool find_move(const Match *match, int model, Point to, int length, int engaging, Path *path) {
    const Ground *ground = &match->ground;
    Point from = path->at[0] = place_of(match, model);
    path->at[1] = to;
    path->count = 2;
    path->length = distance_between(from, to);
    if (path->length <= length && !can_walk_straight(ground, from, to)) {
        Points corners = {0};
        for (int list = 0; list * MAX_POINTS < ground->corner_count; list++)
            FOR_EACH_VECTOR (first, &ground->corners[list]) {
                PointLanes some = points_from(&ground->corners[list], first);
                Lanes way =
                    rough_distances(some, one_point(from)) + rough_distances(some, one_point(to));
                FOR_EACH_BIT (i, bits_from(at_most(way, length + length / 16 + 2), first) &
                                     first_bits(ground->corners[list].count))
                    if (corners.count < MAX_POINTS)
                        add_point(&corners, point_at(&ground->corners[list], i));
            }
        path->length = length + 1;
        try_corners(ground, &corners, to, path);
    }
    return path->length <= length && keeps_clear(match, model, path, engaging);
}

// The same to a post, which must be vacant and not where it stands.
RULE bool find_move_to_post(const Match *match, int model, int post, int length, Path *path) {
    Point to = post_at(match, post);
    return !same_point(to, place_of(match, model)) && is_vacant(match, model, to) &&
           find_move(match, model, to, length, NOBODY, path);
}

// The shortest legal move into base contact with an enemy.
RULE bool find_charge(const Match *match, int model, int enemy, int length, Path *path) {
    int base = match->rules->table.base;
    Point from = place_of(match, model);
    path->length = length + 1;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Point to = round_about(place_of(match, enemy), direction, base);
        Path way;
        if (is_within(from, to, path->length - 1) && can_stand(&match->ground, to) &&
            !(models_within(match, to, base - 1) & ~bit(model) & ~bit(enemy)) &&
            find_move(match, model, to, path->length - 1, enemy, &way))
            *path = way;
    }
    return path->length <= length;
}

// Adds the vacant points at `radius` from a centre that no wall parts from it.
RULE Bits add_ring(const Match *match, int model, Point centre, int radius, Points *points) {
    Bits ring = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Point to = round_about(centre, direction, radius);
        if (can_stand(&match->ground, to) && !boxes_crossed(&match->large, centre, to) &&
            is_vacant(match, model, to)) {
            ring |= bit(points->count);
            add_point(points, to);
        }
    }
    return ring;
}

// The same round a model, where it can also go in a straight line.
RULE Bits add_steps(const Match *match, int model, int length, Points *points) {
    Point from = place_of(match, model);
    Bits steps = add_ring(match, model, from, length, points);
    steps &= straight_walks(&match->ground, from, points);
    FOR_EACH_BIT (i, steps)
        if (!keeps_clear(match, model, &(Path){2, length, {from, point_at(points, i)}}, NOBODY))
            steps &= ~bit(i);
    return steps;
}

RULE void walk(Match *match, int model, const Path *path) {
    SHOW(sketch_move(model, path));
    put_model(match, model, path->at[path->count - 1]);
}

RULE void step_to(Match *match, int model, Point to) {
    Point from = place_of(match, model);
    walk(match, model, &(Path){2, distance_between(from, to), {from, to}});
}
