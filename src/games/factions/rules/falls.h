// Taking the Incapacitated off the table, and the Confusion that follows.
#pragma once

#include "games/factions/rules/movement.h"
#include "games/factions/rules/rolls.h"

RULE void lose_model(Match *match, int model, Fate fate) {
    const Mission *mission = &match->rules->mission;
    int points = fate == FATE_FLED ? mission->points_for_fled
                                   : mission->points_for[profile_of(match, model)->rank];
    int *score = &match->players[!side_of(match, model)].score;
    *score = lesser(*score + points, mission->most_points);
    WITNESS(fate != FATE_FLED, FELL, side_of(match, model), model, -1, match->felled_by[model]);
    WITNESS(fate == FATE_FLED, HAPPENED, 0, HAS_A_MODEL_FLEE + side_of(match, model));
    set_member(&match->fled, model, fate == FATE_FLED);
    remove_model(match, model);
}

// Its own, or that of a Leader whose Control Area it is in.
RULE int intelligence_of(const Match *match, int model) {
    int intelligence = profile_of(match, model)->stats[INTELLIGENCE];
    FOR_EACH_BIT (leader, friends_of(match, model)) {
        const Profile *profile = profile_of(match, leader);
        if (profile->standing[LENDS_INTELLIGENCE] && is_in(controlled_by(match, leader, 0), model))
            intelligence = greater(intelligence, profile->stats[INTELLIGENCE]);
    }
    return intelligence;
}

RULE bool passes_confusion_test(Match *match, int model, int cause, Penalty penalty) {
    const Factions *rules = match->rules;
    Scene scene = {match, {model, cause}};
    Steps steps;
    gather(&scene, AT_CONFUSION, &steps);
    Pool pool = {rules->confusion_dice, profile_of(match, model)->stats[LUCK],
                 intelligence_of(match, model)};
    pool = closed(make_pool_with(match, pool, &steps));
    SAY("%s tests for Confusion%s.", who(match, model), pool_changes(match, &steps, false));
    int result =
        take_test(match, model, pool, (Stakes){NULL, 1, penalty}).hits ? TEST_PASSED : TEST_FAILED;
    for (const Step *step = steps.at; step < steps.at + steps.count; step++) {
        if (rules->verbs[step->place].stage == ON_THE_RESULT) {
            int instead = changed(&rules->effects.list[step->place], result);
            if (instead == result || !passes_extra_die(match, *step))
                continue;
            result = instead;
            SAY("  %s: it %s after all.", title_at(match, *step),
                result == TEST_PASSED ? "passes" : "fails");
        }
        finish_step(match, &scene, *step);
    }
    return result == TEST_PASSED;
}

RULE void test_confusion(Match *match, int model, int cause) {
    int side = side_of(match, model), result = fatigue_left(match, model) ? TAKES_FATIGUE : FLEES;
    if (passes_confusion_test(match, model, cause,
                              result == FLEES ? FLIGHT_AT_STAKE : FATIGUE_AT_STAKE))
        result = KEEPS_ITS_HEAD;
    if (is_in(match->falling, model))
        return;
    if (result == TAKES_FATIGUE && wants_to_flee(match, model))
        result = FLEES;
    SAY("  It %s.", ((const char *[]){"passes", "is Confused, and takes Fatigue",
                                      "is Confused, and flees"})[result]);
    WITNESS(result != KEEPS_ITS_HEAD, FAILED_TEST, side, AT_CONFUSION);
    add_count(match,
              match->rules->confusion_cells + ((match->round - 1) * 2 + side) * CONFUSION_RESULTS +
                  result,
              1);
    Player *player = &match->players[side];
    if (result != KEEPS_ITS_HEAD && !player->first_confused)
        player->first_confused = match->round;
    if (result == TAKES_FATIGUE)
        take_fatigue(match, model, 1);
    if (result == FLEES) {
        player->first_fled = player->first_fled ? player->first_fled : match->round;
        lose_model(match, model, FATE_FLED);
    }
}

RULE void spread_confusion(Match *match, int fallen) {
    if (profile_of(match, fallen)->standing[CAUSES_NO_CONFUSION])
        return;
    int reach = between_bases(match, match->rules->confusion_range);
    FOR_EACH_BIT (model,
                  friends_of(match, fallen) & models_within(match, place_of(match, fallen), reach))
        if (is_in(still_standing(match), model) &&
            !profile_of(match, model)->standing[NEVER_CONFUSED])
            test_confusion(match, model, match->felled_by[fallen]);
}

// All go before any Confusion. Their falls may fell others, and nobody falls twice.
RULE void remove_fallen(Match *match) {
    while (match->falling) {
        Bits fallen = match->falling;
        match->falling = 0;
        FOR_EACH_BIT (model, fallen) {
            if (!match->is_copy)
                count_fall(match->trials->cells, match->rules->falls, side_of(match, model),
                           place_of(match, model));
            lose_model(match, model, FATE_INCAPACITATED);
        }
        FOR_EACH_BIT (model, fallen)
            take_moment(match, AT_FALL, model, match->felled_by[model]);
        FOR_EACH_BIT (model, fallen)
            spread_confusion(match, model);
    }
}
