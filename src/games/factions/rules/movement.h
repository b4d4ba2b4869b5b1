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
RULE Sight look(const Match *match, Point from, const Points *points) {
    return look_from(from, points, &match->large, &match->small, match->rules->table.base / 2,
                     from_base(match, INCH) + 1);
}

RULE void set_member(Bits *bits, int index, bool is_member) {
    *bits = (*bits & ~bit(index)) | (Bits)is_member << index;
}

RULE void set_contacts(Match *match, int model, Bits contacts) {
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
    set_point(&match->models.points, model, at);
    match->on_table |= bit(model);
    Sight sight = match->models.views[model] = look(match, at, &match->models.points);
    FOR_EACH_BIT (other, match->on_table) {
        Sight *back = &match->models.views[other];
        set_member(&back->seen, model, is_in(sight.seen, other));
        set_member(&back->obscured, model, is_in(sight.viewer_obscured, other));
        set_member(&back->viewer_obscured, model, is_in(sight.obscured, other));
    }
    for (int list = 0; list < match->post_lists; list++)
        match->posts[list].known &= ~bit(model);
    set_contacts(match, model,
                 enemies_of(match, model) & models_within(match, at, between_bases(match, 0)));
    match->radiation[model] =
        members(points_within(&match->radiation_tokens, at, radiation_reach(match)));
    SKETCH(draw_model(match, model));
}

RULE void remove_model(Match *match, int model) {
    match->on_table &= ~bit(model);
    set_contacts(match, model, 0);
    SKETCH(draw_model(match, model));
}

// The table holds MAX_POINTS of them; later ones are lost.
RULE void leave_radiation(Match *match, Point at) {
    if (match->radiation_tokens.count == MAX_POINTS)
        return;
    SKETCH(sketch_token(MAX_POINTS + match->radiation_tokens.count, at,
                        match->rules->radiation_range, "Radiation"));
    add_point(&match->radiation_tokens, at);
    FOR_EACH_BIT (model, models_within(match, at, radiation_reach(match)))
        match->radiation[model]++;
}

// The points where it would overlap no base, and keep away from every enemy.
RULE Bits vacant(const Match *match, int model, const Points *points, Bits among) {
    int base = match->rules->table.base;
    FOR_EACH_BIT (other, match->on_table & ~bit(model))
        among &= ~points_within(points, place_of(match, other),
                                side_of(match, other) == side_of(match, model)
                                    ? base - 1
                                    : base + match->rules->keep_away);
    return among;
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

// Whether the shortest way round the terrain is a legal move of at most `length`.
RULE bool find_move(const Match *match, int model, Point to, int length, int engaging, Path *path) {
    return find_path(&match->ground, place_of(match, model), to, path) && path->length <= length &&
           keeps_clear(match, model, path, engaging);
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
        if (can_stand(&match->ground, to) && !boxes_crossed(&match->large, centre, to)) {
            ring |= bit(points->count);
            add_point(points, to);
        }
    }
    return vacant(match, model, points, ring);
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
    SKETCH(sketch_move(model, path));
    put_model(match, model, path->at[path->count - 1]);
}

RULE void step_to(Match *match, int model, Point to) {
    Point from = place_of(match, model);
    walk(match, model, &(Path){2, distance_between(from, to), {from, to}});
}

// For each list of posts, the vacant ones that lie within a move: straight, or round one corner.
RULE void posts_in_reach(const Match *match, int model, int length, Bits reach[POST_LISTS]) {
    const Ground *ground = &match->ground;
    Point from = place_of(match, model);
    Bits corners[CORNER_LISTS] = {0};
    for (int list = 0; list * MAX_POINTS < ground->corner_count; list++)
        corners[list] = points_within(&ground->corners[list], from, length - 1) &
                        straight_walks(ground, from, &ground->corners[list]);
    for (int list = 0; list < match->post_lists; list++) {
        const Points *posts = &match->posts[list].points;
        Bits near = reach[list] = points_within(posts, from, length);
        if (!near)
            continue;
        near = vacant(match, model, posts, near & ~points_within(posts, from, 0));
        Bits reached = near & straight_walks(ground, from, posts);
        for (int i = 0; i < CORNER_LISTS && reached != near; i++)
            FOR_EACH_BIT (index, corners[i]) {
                Point corner = point_at(&ground->corners[i], index);
                Bits beyond = near & ~reached &
                              points_within(posts, corner, length - distance_between(from, corner));
                if (beyond)
                    reached |= beyond & straight_walks(ground, corner, posts);
            }
        reach[list] = reached;
    }
}
