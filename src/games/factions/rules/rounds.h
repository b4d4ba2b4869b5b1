// A game from deployment to its result, and what is counted of it.
#pragma once

#include "games/factions/rules/board.h"
#include "games/factions/rules/turns.h"

// Only effects that keep recovering Fatigue can make a Round this long.
enum { MOST_TURNS_A_ROUND = 200 };

// Some of the vacant posts in the side's zone, or if it is full the nearest ones beyond it.
RULE Bits gather_deployment(Match *match, int model, Points *points) {
    Point corner = match->players[side_of(match, model)].corner;
    int reach = match->rules->mission.zone - match->ground.radius;
    for (int seen = 0; !seen && reach < 2 * LONGEST_TABLE; reach += INCH)
        for (int list = 0; list < match->post_lists; list++) {
            const Points *posts = &match->posts[list].points;
            Bits near = points_within(posts, corner, reach);
            FOR_EACH_BIT (i, near ? vacant(match, model, posts, near) : 0) {
                int place = seen < MAX_POINTS ? points->count++ : draw_lot(match, seen + 1);
                if (place < MAX_POINTS)
                    set_point(points, place, point_at(posts, i));
                seen++;
            }
        }
    return first_bits(points->count);
}

// A model for which the table has no room at all stays away, as one that has fled.
RULE void deploy_model(Match *match, int model) {
    Spots spots = {0};
    Bits room = gather_deployment(match, model, &spots.points);
    if (!room) {
        match->fled |= bit(model);
        return;
    }
    int side = side_of(match, model);
    put_model(match, model, point_at(&spots.points, draw_member(match, room)));
    if (enemies_of(match, model))
        put_model(match, model, choose_spot(match, side, model, &spots, room));
}

// The sides take turns, from the Attacker.
RULE void deploy(Match *match) {
    const Factions *rules = match->rules;
    FOR_EACH_BIT (model, match->placed)
        put_model(match, model, profile_of(match, model)->start);
    Bits waiting = 0;
    for (int model = 0; model < rules->model_count; model++) {
        const Profile *profile = profile_of(match, model);
        if (profile->start_fate == FATE_ON_TABLE)
            waiting |= bit(model) & ~match->placed;
        else
            lose_model(match, model, profile->start_fate);
    }
    for (int side = match->attacker; waiting; side = !side) {
        Bits own = waiting & rules->crews[side].models;
        if (!own)
            continue;
        appraise_models(match, side);
        int model = choose_model_to_deploy(match, own);
        deploy_model(match, model);
        waiting &= ~bit(model);
    }
    for (int side = 0; side < 2; side++) {
        SAY("%s, of rating %d, is the %s.", crew_name(match, side), rules->crews[side].rating,
            side == match->attacker ? "Attacker" : "Defender");
        EVENT(whenever(side == match->attacker), HAPPENED, 0, IS_THE_ATTACKER + side);
        for (int model = 0; model < rules->model_count; model++)
            if (is_in(crew_of(match, side), model))
                SAY("  %s starts at %s.", who(match, model), where(place_of(match, model)));
    }
    SKETCH(sketch_frame());
}

// Each crew's models are numbered by lot, or else as they are listed.
RULE void number_models(Match *match, bool by_lot) {
    int listed[MAX_MODELS];
    for (int side = 0; side < 2; side++) {
        Bits crew = match->rules->crews[side].models;
        FOR_EACH_BIT (model, crew) {
            int other = by_lot ? draw_between(match, first_in(crew), model) : (int)model;
            listed[model] = model;
            listed[model] = listed[other];
            listed[other] = model;
        }
    }
    FOR_EACH_BIT (model, first_bits(match->rules->model_count))
        match->profiles[model] = match->rules->profiles[listed[model]];
}

RULE void new_match(Match *match, const Factions *rules, Trials *trials, struct AiMemory *ai) {
    memset(match, 0, offsetof(Match, profiles));
    match->rules = rules;
    match->trials = trials;
    match->ai = ai;
    match->turn.model = NOBODY;
    for (int side = 0; side < 2; side++) {
        Player *player = &match->players[side];
        player->ploy_tokens = rules->crews[side].tier;
        player->ploys = rules->crews[side].ploys;
        memcpy(player->doses, rules->crews[side].doses, sizeof player->doses);
    }
}

RULE void begin_match(Match *match) {
    const Factions *rules = match->rules;
    for (int model = 0; model < rules->model_count; model++) {
        const Profile *profile = profile_of(match, model);
        match->names[model] = profile->name;
        match->wounds[model] = profile->start_wounds;
        count_standing(match, all_attributes(profile));
        set_member(&match->placed, model,
                   profile->is_placed && profile->start_fate == FATE_ON_TABLE);
    }
    int lot = draw_lot(match, 2);
    match->initiative = match->attacker = rules->attacker < 0 ? lot : rules->attacker;
    study_crews(match);
    lay_table(match);
    deploy(match);
}

RULE void begin_round(Match *match) {
    match->round++;

    match->players[0].has_passed = match->players[1].has_passed = false;
    for (int model = 0; model < match->rules->model_count; model++) {
        for (int i = 0; i < profile_of(match, model)->weapon_count; i++)
            if (!weapon_of(match, model, i)->one_and_done)
                match->spent[i] &= ~bit(model);
        end_chems(match, model, true);
        if (is_in(match->on_table, model) && match->round > 1)
            take_fatigue(match, model, -EXHAUSTED);
    }
    SAY("\nRound %d. %s has the Initiative.", match->round, crew_name(match, match->initiative));
    EVENT(ALL_LANES, NEXT_STEP, 0, match->round - 1);
    match->turn = (Turn){NOBODY};
    FOR_EACH_BIT (model, match->on_table)
        take_moment(match, AT_ROUND_START, model, NOBODY);
    remove_fallen(match);
}

RULE void play_round(Match *match) {
    const Player *players = match->players;
    begin_round(match);
    int last_turn = match->turns + MOST_TURNS_A_ROUND;
    for (int side = match->initiative;
         !is_over(match) && !(players[0].has_passed && players[1].has_passed) &&
         match->turns < last_turn;
         side = !side)
        if (!players[side].has_passed)
            take_turn(match, side);
    SAY("The score is %s %d, %s %d.", crew_name(match, 0), players[0].score, crew_name(match, 1),
        players[1].score);
    SKETCH(sketch_frame());
    for (int side = 0; side < 2; side++)
        count_presence(match->trials->cells, match->rules->presence, match->round - 1, side,
                       members(crew_of(match, side)), 1);
}

RULE int outcome_of(const Match *match) {
    const Factions *rules = match->rules;
    if (rules->mission.goal == TO_THE_LAST_MODEL)
        return !is_over(match) ? UNRESOLVED : !match->on_table ? DRAW : !crew_of(match, 0);
    int margin = match->players[0].score - match->players[1].score;
    if (margin)
        return margin < 0;
    return rules->level_points == LEVEL_IS_A_DRAW
               ? DRAW
               : match->attacker ^ (rules->level_points == DEFENDER_WINS_LEVEL);
}

// `when` holds in the first lane alone.
RULE void count_match(Match *match, Mask when) {
    const Factions *rules = match->rules;
    int64_t *cells = match->trials->cells;
    int values[GAME_METRICS + 2 * SIDE_METRICS] = {[ROUNDS_PLAYED] = match->round,
                                                   [SCORE_MARGIN] = match->players[0].score -
                                                                    match->players[1].score};
    for (int side = 0; side < 2; side++) {
        const Player *player = &match->players[side];
        int *own = values + GAME_METRICS + side * SIDE_METRICS;
        FOR_EACH_BIT (model, rules->crews[side].models) {
            int fate = is_in(match->on_table, model) ? FATE_ON_TABLE
                       : is_in(match->fled, model)   ? FATE_FLED
                                                     : FATE_INCAPACITATED;
            cells[rules->fate_cells + profile_of(match, model)->listed * FATE_COUNT + fate]++;
            own[LOST] += fate == FATE_INCAPACITATED;
            own[FLED] += fate == FATE_FLED;
        }
        own[SCORED] = player->score;
        own[RETREATED] = player->has_retreated;
        own[ATTACKED] = side == match->attacker;
        own[CAPS_FOUND] = player->caps;
        own[PARTS_FOUND] = player->parts;
        const int firsts[] = {player->first_confused, player->first_fled};
        for (int i = 0; i < COUNT_OF(firsts); i++)
            for (int round = firsts[i]; round && round <= rules->mission.rounds; round++)
                cells[rules->shaken_cells + ((round - 1) * 2 + side) * COUNT_OF(firsts) + i]++;
    }
    LaneArray metrics[COUNT_OF(values)];
    for (int i = 0; i < COUNT_OF(values); i++)
        metrics[i].all = LANES(values[i]);
    tally_metrics(match->trials, when, LANES(outcome_of(match)), metrics, COUNT_OF(values));
}
