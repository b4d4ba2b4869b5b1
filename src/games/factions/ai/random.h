// The random player: any model, and any legal Action.
#pragma once

#include "games/factions/ai/plans.h"

// A random post, or a random enemy to engage.
RULE bool draw_move(Match *match, int model, Path *path) {
    int length = move_length(match, model, match->rules->move), count = 0;
    Bits reach[POST_LISTS];
    posts_in_reach(match, model, length, reach);
    Bits enemies = enemies_of(match, model) &
                   models_within(match, place_of(match, model), between_bases(match, length));
    for (int list = 0; list < match->post_lists; list++)
        count += members(reach[list]);
    int lot = draw_lot(match, greater(count + members(enemies), 1));
    for (int list = 0; list < match->post_lists; list++)
        if ((lot -= members(reach[list])) < 0)
            return find_move(match, model,
                             point_at(&match->posts[list].points, draw_member(match, reach[list])),
                             length, NOBODY, path);
    return enemies && find_charge(match, model, draw_member(match, enemies), length, path);
}

RULE bool draw_details(Match *match, int model, Bits armed, Plan *plan) {
    if (plan->action == OPEN_FIRE || plan->action == BRAWL) {
        int index = draw_member(match, armed);
        Bits targets = targets_for(match, model, weapon_of(match, model, index));
        plan->attack = attack_on(match, model, index, draw_member(match, targets));
    } else if (plan->action == BACK_OFF) {
        Points points = {0};
        Bits steps = add_steps(match, model, match->rules->back_off, &points);
        if (!steps)
            return false;
        Point to = point_at(&points, draw_member(match, steps));
        plan->path = (Path){2, match->rules->back_off, {place_of(match, model), to}};
    }
    return plan->action != GET_MOVING || draw_move(match, model, &plan->path);
}

// Any Action that it may make now, each as likely as another.
RULE Plan random_plan(Match *match, int model) {
    bool is_engaged = is_in(match->engaged, model);
    Bits actions = (is_engaged ? bit(BACK_OFF) : 0) |
                   (may_get_moving(match, model) ? bit(GET_MOVING) : 0),
         armed = 0;
    if (!is_engaged)
        actions |= (match->wounds[model].harm ? bit(PATCH_UP) : 0) |
                   (tokens_in_reach(match, model) ? bit(RUMMAGE) : 0);
    actions &= match->turn.model == model ? ~match->turn.actions : ~0U;
    FOR_EACH_BIT (index, weapons_this_turn(match, model))
        armed |= targets_for(match, model, weapon_of(match, model, index)) ? bit(index) : 0;
    actions |= armed ? bit(is_engaged ? BRAWL : OPEN_FIRE) : 0;
    while (actions) {
        Plan plan = {(Action)draw_member(match, actions), {model}};
        if (draw_details(match, model, armed, &plan))
            return plan;
        actions &= ~bit(plan.action);
    }
    return (Plan){NO_ACTION};
}

RULE Plan random_choice(Match *match, Bits among) {
    while (among) {
        int model = draw_member(match, among);
        Plan plan = random_plan(match, model);
        if (plan.action != NO_ACTION)
            return plan;
        among &= ~bit(model);
    }
    return (Plan){NO_ACTION};
}
