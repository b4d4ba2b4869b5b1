// Where the AI puts a model that does not walk there: in deployment, or by an effect.
#pragma once

#include "games/factions/ai/outlook.h"
#include "games/factions/rules/rounds.h"

RULE int weakest_among(const Match *match, Bits among) {
    int weakest = first_in(among);
    FOR_EACH_BIT (model, among)
        if (ability_of(match, model) < ability_of(match, weakest))
            weakest = model;
    return weakest;
}

// The ablest come last, when most is known of the enemy.
RULE int choose_model_to_deploy(const Match *match, Bits among) {
    return weakest_among(match, among);
}

RULE int random_deployment(Match *match, int model, int reach) {
    int posts[MAX_POSTS] = {0}, count = 0;
    for (int post = 0; post < match->posts.count; post++)
        if (may_deploy_at(match, model, post, reach))
            posts[count++] = post;
    return posts[draw_lot(match, greater(count, 1))];
}

// A place for a model that is yet to be deployed: the more forward of two posts in its zone, by
// lot.
RULE Point guess_place(Match *match, int model) {
    enum { TRIES = 24 };
    Point corner = match->players[side_of(match, model)].corner;
    Point best = nearest_in(match->ground.table, corner);
    for (int tries = 0, found = 0; tries < TRIES && found < 2 && match->posts.count; tries++) {
        Point at = post_at(match, draw_lot(match, match->posts.count));
        if (!is_within(at, corner, match->rules->mission.zone))
            continue;
        if (!found++ || squared_distance(at, corner) > squared_distance(best, corner))
            best = at;
    }
    return best;
}

// Until a model is on the table, its place is a guess, so that the first to deploy take cover too.
RULE int choose_deployment(Match *match, int model, int reach) {
    int side = side_of(match, model);
    if (is_random(match, side))
        return random_deployment(match, model, reach);
    Point corner = match->players[side].corner;
    Bits present = 0;
    for (int one = 0; one < match->rules->model_count; one++)
        set_member(&present, one,
                   profile_of(match, one)->start_fate == FATE_ON_TABLE && !is_in(match->fled, one));
    FOR_EACH_BIT (one, present & ~match->on_table & ~match->ai->noted)
        set_point(&match->places, one, guess_place(match, one));
    update_notes(match, present);
    memcpy(match->ai->worth, match->ai->base_worth[side], sizeof match->ai->worth);
    Outlook outlook;
    prepare_outlook(match, model, corner, reach, &outlook);
    Bits tiles = tiles_near(match, corner, reach);
    view_tiles(match, rivals_of(match, model), tiles);
    int16_t worths[MAX_POSTS];
    FOR_EACH_POST_VECTOR (first, tiles) {
        Ratings ratings = rate_posts(match, &outlook, first);
        Mask is_open =
            lie_within(posts_from(match, first), one_point(corner), reach) & ~ratings.is_taken;
        store_lanes(worths + first, choose(is_open, ratings.worth, NO_GOOD));
    }
    int post;
    while (!may_deploy_at(match, model, post = best_post(worths, tiles, NO_GOOD), reach))
        worths[post] = NO_GOOD;
    return post;
}

// The best of some spots for a model of its own, or the worst for an enemy.
RULE Point choose_spot(Match *match, int side, int model, const Points *spots, Bits among) {
    if (is_random(match, side))
        return point_at(spots, draw_member(match, among));
    appraise_models(match, side);
    Outlook outlook;
    PointRatings ratings;
    prepare_outlook(match, model, place_of(match, model), ANY_DISTANCE, &outlook);
    rate_spots(match, &outlook, spots, among, &ratings);
    int best = first_in(among), sign = side == side_of(match, model) ? 1 : -1;
    FOR_EACH_BIT (i, among)
        best = sign * ratings.worth[i] > sign * ratings.worth[best] ? (int)i : best;
    return point_at(spots, best);
}
