// Laying out the table: terrain, tokens, and the posts among which the AI chooses its moves.
#pragma once

#include "games/factions/rules/movement.h"

// A piece or a token that finds no room in this many tries is left out.
enum { PLACING_TRIES = 40, GRID_POSTS = 80 };

RULE bool overlaps_any(const Boxes *boxes, Box box) {
    for (int i = 0; i < boxes->count; i++)
        if (boxes_overlap(box, box_at(boxes, i)))
            return true;
    return false;
}

// Pieces keep far enough apart for a base to pass, and large ones keep so from the table's edge.
RULE void scatter_piece(Match *match, Boxes *kind, int width, int depth) {
    const Board *table = &match->rules->table;
    int lane = table->base + 1, edge = kind == &match->large ? lane : 0;
    for (int tries = 0; tries < PLACING_TRIES && kind->count < MAX_BOXES; tries++) {
        int x = draw_between(match, edge, table->width - edge - width);
        int y = draw_between(match, edge, table->depth - edge - depth);
        Box piece = {x, y, x + width, y + depth}, room = grown(piece, lane);
        bool is_free = !overlaps_any(&match->large, room) && !overlaps_any(&match->small, room);
        FOR_EACH_BIT (model, match->placed)
            is_free &= !box_holds(room, profile_of(match, model)->start);
        for (int i = 0; i < table->search_tokens.count; i++)
            is_free &= !box_holds(room, point_at(&table->search_tokens, i));
        if (is_free) {
            add_box(kind, piece);
            return;
        }
    }
}

RULE void roll_terrain(Match *match) {
    Pieces large = match->rules->table.large_pieces, small = match->rules->table.small_pieces;
    for (int count = draw_between(match, large.least, large.most); count; count--) {
        int width = draw_between(match, large.shortest, large.longest);
        int depth = draw_between(match, large.shortest, large.longest);
        scatter_piece(match, &match->large, width, depth);
    }
    for (int i = 0; i < match->large.count; i++)
        for (int count = draw_between(match, small.least, small.most); count; count--) {
            int length = draw_between(match, small.shortest, small.longest);
            bool lies_across = draw_lot(match, 2);
            scatter_piece(match, &match->small, lies_across ? length : INCH,
                          lies_across ? INCH : length);
        }
}

RULE void scatter_search_tokens(Match *match) {
    const Mission *mission = &match->rules->mission;
    Points *tokens = &match->search_tokens;
    for (int tries = 0;
         tokens->count < mission->search_tokens && tries < PLACING_TRIES * mission->search_tokens;
         tries++) {
        int x = draw_between(match, 0, match->rules->table.width);
        Point at = {x, draw_between(match, 0, match->rules->table.depth)};
        if (can_stand(&match->ground, at) &&
            !is_within(at, match->players[0].corner, mission->zone) &&
            !is_within(at, match->players[1].corner, mission->zone) &&
            !points_within(tokens, at, greater(mission->token_spacing - 1, 0)))
            add_point(tokens, at);
    }
}

typedef struct {
    Point at[MAX_POSTS];
    int count;
} Survey;

RULE void note_post(const Match *match, Survey *survey, int x, int y) {
    if (survey->count < MAX_POSTS && can_stand(&match->ground, (Point){x, y}))
        survey->at[survey->count++] = (Point){x, y};
}

// An even grid, at 4" or as close as the posts allow.
RULE void survey_open_ground(const Match *match, Survey *survey) {
    Box table = match->ground.table;
    int width = table.right - table.left, depth = table.bottom - table.top, step = 4 * INCH;
    while ((width / step + 1) * (depth / step + 1) > GRID_POSTS)
        step++;
    for (int x = table.left + width % step / 2; x <= table.right; x += step)
        for (int y = table.top + depth % step / 2; y <= table.bottom; y += step)
            note_post(match, survey, x, y);
}

// Behind each side of a small piece, and peering round each corner of a large one both ways.
RULE void survey_cover(const Match *match, Survey *survey) {
    int radius = match->ground.radius;
    for (int i = 0; i < match->large.count; i++) {
        Box piece = box_at(&match->large, i), beside = grown(piece, radius);
        for (int corner = 0; corner < 4; corner++) {
            note_post(match, survey, corner & 1 ? beside.right : beside.left,
                      corner & 2 ? piece.bottom : piece.top);
            note_post(match, survey, corner & 1 ? piece.right : piece.left,
                      corner & 2 ? beside.bottom : beside.top);
        }
    }
    for (int i = 0; i < match->small.count; i++) {
        Box beside = grown(box_at(&match->small, i), radius);
        int x = (beside.left + beside.right) / 2, y = (beside.top + beside.bottom) / 2;
        note_post(match, survey, x, beside.top);
        note_post(match, survey, x, beside.bottom);
        note_post(match, survey, beside.left, y);
        note_post(match, survey, beside.right, y);
    }
}

// Posts are sorted along one half of the table, and back along the other.
RULE int rank_of_post(const Match *match, Point at) {
    int far_end = 2 * LONGEST_TABLE + 1;
    return (2 * at.y < match->rules->table.depth ? at.x : far_end - at.x) / INCH;
}

RULE void lay_posts(Match *match) {
    Survey survey = {0};
    survey_open_ground(match, &survey);
    FOR_EACH_BIT (token, match->unsearched) {
        Point at = nearest_in(match->ground.table, point_at(&match->search_tokens, token));
        note_post(match, &survey, at.x, at.y);
    }
    survey_cover(match, &survey);
    int next[2 * MAX_TABLE + 2] = {0};
    for (int i = 0; i < survey.count; i++)
        next[rank_of_post(match, survey.at[i]) + 1]++;
    for (int rank = 1; rank < COUNT_OF(next); rank++)
        next[rank] += next[rank - 1];
    Posts *posts = &match->posts;
    for (int i = 0; i < survey.count; i++) {
        int place = next[rank_of_post(match, survey.at[i])]++;
        posts->x[place] = survey.at[i].x;
        posts->y[place] = survey.at[i].y;
    }
    posts->count = survey.count;
    for (int i = posts->count; i % TILE; i++) {
        posts->x[i] = posts->x[i - 1];
        posts->y[i] = posts->y[i - 1];
    }
    for (int first = 0; first < posts->count; first += TILE) {
        Box bounds = box_round(post_at(match, first));
        for (int i = first; i < first + TILE; i++)
            bounds = stretched_to(bounds, post_at(match, i));
        add_box(&posts->tiles, bounds);
    }
}

#ifdef LANES_TELLER
RULE void draw_table(const Match *match) {
    const Factions *rules = match->rules;
    sketch_table(rules->table.width, rules->table.depth, rules->table.base, crew_name(match, 0),
                 crew_name(match, 1));
    for (int i = 0; i < match->large.count; i++)
        sketch_terrain(AS_BUILDING, box_at(&match->large, i), "");
    for (int i = 0; i < match->small.count; i++)
        sketch_terrain(AS_LOW, box_at(&match->small, i), "");
    for (int model = 0; model < rules->model_count; model++)
        sketch_figure(side_of(match, model), who(match, model));
    FOR_EACH_BIT (token, match->unsearched)
        sketch_token(token, point_at(&match->search_tokens, token), INCH / 2, "Search");
}
#endif

// The corners go by lot, unless the scenario places models itself.
RULE void lay_table(Match *match) {
    const Board *table = &match->rules->table;
    int far_side = match->placed ? 1 : draw_lot(match, 2);
    match->players[far_side].corner = (Point){table->width, table->depth};
    match->large = table->large;
    match->small = table->small;
    if (!table->is_terrain_drawn)
        roll_terrain(match);
    clear_ground(&match->ground, table->width, table->depth, (table->base + 1) / 2);
    for (int i = 0; i < match->large.count; i++)
        add_wall(&match->ground, box_at(&match->large, i));
    match->search_tokens = table->search_tokens;
    if (!table->are_tokens_drawn)
        scatter_search_tokens(match);
    match->unsearched = first_bits(match->search_tokens.count);
    match->places.count = match->rules->model_count;
    lay_posts(match);
    SAY("The table is %s by %s, with %d large and %d small pieces of terrain and %s.",
        inches(table->width), inches(table->depth), match->large.count, match->small.count,
        counted(match->search_tokens.count, "Search Token", "Search Tokens"));
    SHOW(draw_table(match));
    for (int i = 0; i < table->radiation_tokens.count; i++)
        leave_radiation(match, point_at(&table->radiation_tokens, i));
}
