// What the player whose Turn it is may declare.
#pragma once

#include "games/factions/rules/choices.h"
#include "games/factions/rules/moments.h"
#include "games/factions/rules/movement.h"

enum { ACTIONS_A_TURN = 2, MAX_LISTED = MAX_POSTS + MAX_CREW };

// The models that may make the next Action.
RULE Bits legal_models(const Match *match) {
    const Turn *turn = &match->turn;
    if (is_over(match) || turn->action_count == ACTIONS_A_TURN)
        return 0;
    return not_exhausted(match, match->on_table &
                                    (turn->model == NOBODY ? turn->among : bit(turn->model)));
}

// The Actions, other than attacks, that suit where it stands and that it has not made in this Turn.
// It may yet find nowhere to move to.
RULE Bits open_actions(const Match *match, int model) {
    Bits actions = may_get_moving(match, model) ? bit(GET_MOVING) : 0;
    if (is_in(match->engaged, model))
        actions |= bit(BACK_OFF);
    else
        actions |= (match->wounds[model].harm ? bit(PATCH_UP) : 0) |
                   (tokens_in_reach(match, model) ? bit(RUMMAGE) : 0);
    return match->turn.model == model ? actions & ~match->turn.actions : actions;
}

// With a second Fatigue, if it has one.
RULE int longest_move(const Match *match, int model) {
    const Factions *rules = match->rules;
    bool is_long = fatigue_left(match, model) == EXHAUSTED;
    return move_length(match, model,
                       is_long ? greater(rules->long_move, rules->move) : rules->move);
}

RULE bool may_aim(const Match *match, int model, const Weapon *weapon) {
    return weapon->can_aim && fatigue_left(match, model) == EXHAUSTED;
}

RULE bool may_retreat(const Match *match, int side) {
    const Factions *rules = match->rules;
    return rules->crews[side].retreats && rules->mission.goal == FOR_POINTS &&
           !is_last_round(match) && !match->turn.is_teamwork &&
           (rules->no_retreat_in_first_round ? match->round : match->turns) != 1;
}

RULE int list_moves(const Match *match, int model, Declaration *list) {
    int count = 0, length = longest_move(match, model);
    Point from = place_of(match, model);
    Declaration move = {GET_MOVING, {model}};
    for (int post = 0; post < match->posts.count; post++)
        if (is_within(from, post_at(match, post), length) &&
            find_move_to_post(match, model, post, length, &move.path))
            list[count++] = move;
    FOR_EACH_BIT (enemy, enemies_of(match, model) & ~match->contacts[model] &
                             models_within(match, from, between_bases(match, length)))
        if (find_charge(match, model, enemy, length, &move.path))
            list[count++] = move;
    return count;
}

RULE Declaration backing_off(const Match *match, int model, Point to) {
    return (Declaration){
        BACK_OFF, {model}, {2, match->rules->back_off, {place_of(match, model), to}}};
}

RULE int list_attacks(const Match *match, int model, Action action, Declaration *list) {
    int count = 0;
    FOR_EACH_BIT (index, weapons_this_turn(match, model)) {
        const Weapon *weapon = weapon_of(match, model, index);
        FOR_EACH_BIT (target,
                      attack_action(weapon) == action ? targets_for(match, model, weapon) : 0)
            for (int aims = 0; aims <= may_aim(match, model, weapon); aims++) {
                list[count] = (Declaration){action, attack_on(match, model, index, target)};
                list[count++].attack.facts |= aims ? bit(AIMED) : 0;
            }
    }
    return count;
}

// Lists the ways in which one of the legal models may make an Action, and returns how many. Of the
// endless places on a table, moves go to posts and into contact, and blasts are aimed at models. A
// player may add supporters and chems to an attack.
RULE int list_actions(const Match *match, int model, Action action, Declaration list[MAX_LISTED]) {
    if (action == OPEN_FIRE || action == BRAWL)
        return list_attacks(match, model, action, list);
    if (!is_in(open_actions(match, model), action))
        return 0;
    if (action == GET_MOVING)
        return list_moves(match, model, list);
    int count = 0;
    Points steps = {0};
    if (action == BACK_OFF)
        FOR_EACH_BIT (i, add_steps(match, model, match->rules->back_off, &steps))
            list[count++] = backing_off(match, model, point_at(&steps, i));
    else
        list[count++] = (Declaration){action, {model}};
    return count;
}
