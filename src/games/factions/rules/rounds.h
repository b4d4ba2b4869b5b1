// A game from deployment to its result, and what is counted of it.
#pragma once

#include "games/factions/rules/board.h"
#include "games/factions/rules/turns.h"

// Only effects that keep recovering Fatigue can make a Round this long.
enum { MOST_TURNS_A_ROUND = 200 };

RULE bool may_deploy_at(const Match *match, int model, int post, int reach) {
    Point at = post_at(match, post);
    return is_within(at, match->players[side_of(match, model)].corner, reach) &&
           is_vacant(match, model, at);
}

// A full zone grows until it has a vacant post. A model for which the table has no room at all
// stays away, as one that has fled.
RULE void deploy_model(Match *match, int model) {
    Point corner = match->players[side_of(match, model)].corner;
    for (int reach = match->rules->mission.zone - match->ground.radius; reach < 2 * LONGEST_TABLE;
         reach += INCH)
        FOR_EACH_BIT (tile, tiles_near(match, corner, reach))
            for (int post = (int)tile * TILE; post < (int)(tile + 1) * TILE; post++)
                if (may_deploy_at(match, model, post, reach)) {
                    put_model(match, model, post_at(match, choose_deployment(match, model, reach)));
                    return;
                }
    match->fled |= bit(model);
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
        int model = choose_model_to_deploy(match, own);
        deploy_model(match, model);
        waiting &= ~bit(model);
    }
    for (int side = 0; side < 2; side++) {
        SAY("%s, of rating %d, is the %s.", crew_name(match, side), rules->crews[side].rating,
            side == match->attacker ? "Attacker" : "Defender");
        WITNESS(side == match->attacker, HAPPENED, 0, IS_THE_ATTACKER + side);
        for (int model = 0; model < rules->model_count; model++)
            if (is_in(crew_of(match, side), model))
                SAY("  %s starts at %s.", who(match, model), where(place_of(match, model)));
    }
    SHOW(sketch_frame());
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

RULE void new_match(Match *match, const Factions *rules, Trials *trials, struct AiNotes *ai) {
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
    lay_table(match);
    study_crews(match);
    deploy(match);
}

RULE void begin_round(Match *match) {
    match->round++;
    match->turns_before_round = match->turns;
    match->dosed = 0;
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
    WITNESS(true, NEXT_STEP, 0, match->round - 1);
    match->turn = (Turn){NOBODY};
    FOR_EACH_BIT (model, match->on_table)
        take_moment(match, AT_ROUND_START, model, NOBODY);
    remove_fallen(match);
}

RULE bool is_round_over(const Match *match) {
    return is_over(match) || (match->players[0].has_passed && match->players[1].has_passed) ||
           match->turns - match->turns_before_round >= MOST_TURNS_A_ROUND;
}

RULE void end_round(Match *match) {
    SAY("The score is %s %d, %s %d.", crew_name(match, 0), match->players[0].score,
        crew_name(match, 1), match->players[1].score);
    SHOW(sketch_frame());
    for (int side = 0; side < 2 && !match->is_copy; side++)
        count_presence(match->trials->cells, match->rules->presence, match->round - 1, side,
                       members(crew_of(match, side)), 1);
    match->is_finished = is_over(match) || is_last_round(match);
}

// Plays up to the first Declaration of the next Round.
RULE void open_round(Match *match) {
    begin_round(match);
    if (is_over(match))
        end_round(match);
    else
        begin_turn(match, match->initiative);
}

// Carries out a legal Declaration (legal.h), and plays up to the next, or until `is_finished`.
RULE void apply(Match *match, const Declaration *declared) {
    if (apply_to_turn(match, declared))
        return;
    if (!is_round_over(match)) {
        int side = match->turn.side;
        begin_turn(match, match->players[!side].has_passed ? side : !side);
        return;
    }
    end_round(match);
    if (!match->is_finished)
        open_round(match);
}

RULE Bits edited_since(const Match *copy, const Match *match) {
    Bits edited = 0;
    for (int model = 0; model < match->rules->model_count; model++)
        edited |= (Bits)(copy->edits[model] != match->edits[model]) << model;
    return edited;
}

// A copy plays on with the dice in `trials`, and counts nothing. `stale` has the models whose
// profiles it may not share with the original already.
RULE void copy_match(Match *copy, const Match *match, Bits stale, Trials *trials,
                     struct AiNotes *ai) {
    memcpy(copy, match, offsetof(Match, profiles));
    FOR_EACH_BIT (model, stale & first_bits(match->rules->model_count))
        copy->profiles[model] = match->profiles[model];
    copy->trials = trials;
    copy->ai = ai;
    copy->is_copy = true;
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
