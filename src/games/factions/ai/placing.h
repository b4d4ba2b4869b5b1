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

// A model faces a point near the middle of the table that is drawn by lot, so that games on one
// table do not all open alike.
RULE int choose_deployment(Match *match, int model, int reach) {
    int side = side_of(match, model);
    if (is_random(match, side))
        return random_deployment(match, model, reach);
    const Board *table = &match->rules->table;
    Point corner = match->players[side].corner;
    set_point(&match->places, model, corner);
    update_notes(match, match->on_table | bit(model));
    memcpy(match->ai->worth, match->ai->base_worth[side], sizeof match->ai->worth);
    Outlook outlook;
    prepare_outlook(match, model, corner, reach, &outlook);
    if (!outlook.rival_count) {
        outlook.goal.x = draw_between(match, table->width / 4, table->width * 3 / 4);
        outlook.goal.y = draw_between(match, table->depth / 4, table->depth * 3 / 4);
        outlook.pulls[TO_CLOSE].cost = 256;
    }
    Bits tiles = tiles_near(match, corner, reach);
    view_tiles(match, enemies_of(match, model), tiles);
    int16_t worths[MAX_POSTS];
    FOR_EACH_POST_VECTOR(first, tiles) {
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
