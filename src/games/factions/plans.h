// A model's next Action, and how the AI chooses it.
//
// Each choice is priced by the rest of the model's Round: what it does now, the best that it could
// do with any Fatigue left, and the worth of the place where that leaves it.
#pragma once

#include "games/factions/outlook.h"

enum { MOVE_PRICE = 10, MAX_CHOICES = 96 }; // it stays put unless a move gains that much

typedef struct {
    Action action;
    Attack attack;
    Path path;
    int worth;
    int danger;    // where it stands now
    int follow_up; // the worth of the attack that a move makes room for
} Plan;

// What a model's choices have in common.
typedef struct {
    Outlook outlook;
    int model, spare; // Fatigue left after one Action
    int shot_here, place_here, danger_here;
    bool can_shoot;
} Thinking;

typedef struct {
    Point at;
    int worth, follow_up, length;
} Choice;

RULE int rummage_worth(const Match *match) {
    return is_last_round(match) ? RUMMAGE_WORTH / 4 : RUMMAGE_WORTH;
}

// Lists the posts that are worth more than `floor`. A long move takes all of a model's Round.
RULE int list_moves(Match *match, const Thinking *thinking, int length, int floor,
                    Choice choices[MAX_CHOICES]) {
    const Outlook *outlook = &thinking->outlook;
    bool acts_again = thinking->spare && length <= match->rules->move;
    Bits reach[POST_LISTS];
    posts_in_reach(match, thinking->model, length, reach);
    int count = 0, way_from_here = way_to_go(match, outlook, place_of(match, thinking->model));
    for (int list = 0; list < match->post_lists; list++) {
        Spots *posts = &match->posts[list];
        if (!reach[list])
            continue;
        Ratings ratings;
        rate_spots(match, outlook, posts, &ratings);
        Bits by_token = 0;
        FOR_EACH_BIT (token, acts_again ? match->unsearched : 0)
            by_token |= points_within(&posts->points, point_at(&match->search_tokens, token),
                                      from_base(match, INCH));
        FOR_EACH_BIT (i, reach[list]) {
            Point at = point_at(&posts->points, i);
            int worth = place_worth(match, outlook, posts, &ratings, i) - MOVE_PRICE;
            int shot = acts_again && thinking->can_shoot ? ratings.shot[i] : 0;
            if (acts_again) {
                int left = way_to_go(match, outlook, at);
                int onward = clamped(way_from_here - left, 0, left) / 2; // for a second such move
                worth += greater(greater(shot, thinking->shot_here),
                                 is_in(by_token, i) ? rummage_worth(match) + onward / 2 : onward);
            }
            if (worth > floor && count < MAX_CHOICES)
                choices[count++] = (Choice){at, worth, shot, length};
        }
    }
    return count;
}

// The best of the moves that no enemy stands in the way of.
RULE void plan_move(Match *match, const Thinking *thinking, int length, Plan *plan) {
    Choice choices[MAX_CHOICES];
    for (int count = list_moves(match, thinking, length, plan->worth, choices); count;) {
        Choice *best = choices;
        for (int i = 1; i < count; i++)
            best = choices[i].worth > best->worth ? &choices[i] : best;
        Path path;
        if (find_move(match, thinking->model, best->at, length, NOBODY, &path)) {
            *plan = (Plan){GET_MOVING, plan->attack, path, best->worth, 0, best->follow_up};
            return;
        }
        *best = choices[--count];
    }
}

// Of being engaged with this enemy when the Round ends.
RULE int contact_worth(const Match *match, const Thinking *thinking, int enemy) {
    int model = thinking->model;
    return (brawl_worth(match, model, enemy, false) * thinking->outlook.future -
            brawl_worth(match, enemy, model, false) * EXHAUSTED *
                caution_towards(match, model, enemy)) /
               EIGHTHS -
           thinking->danger_here;
}

RULE void plan_charge(const Match *match, const Thinking *thinking, Plan *plan) {
    int model = thinking->model, length = match->rules->move;
    FOR_EACH_BIT (enemy, enemies_of(match, model) & models_within(match, place_of(match, model),
                                                                  between_bases(match, length))) {
        int blow = thinking->spare ? brawl_worth(match, model, enemy, true) : 0;
        int worth = blow + contact_worth(match, thinking, enemy) - MOVE_PRICE;
        Path path;
        if (worth > plan->worth && find_charge(match, model, enemy, length, &path))
            *plan = (Plan){GET_MOVING, plan->attack, path, worth, 0, blow};
    }
}

RULE void plan_back_off(const Match *match, const Thinking *thinking, Plan *plan) {
    int model = thinking->model, length = match->rules->back_off;
    Spots spots = {0};
    Bits steps = add_steps(match, model, length, &spots.points);
    Ratings ratings;
    rate_spots(match, &thinking->outlook, &spots, &ratings);
    FOR_EACH_BIT (i, steps) {
        int shot = thinking->spare && thinking->can_shoot ? ratings.shot[i] : 0;
        int worth = shot + place_worth(match, &thinking->outlook, &spots, &ratings, i) - MOVE_PRICE;
        Path path = {2, length, {place_of(match, model), point_at(&spots.points, i)}};
        if (worth > plan->worth)
            *plan = (Plan){BACK_OFF, plan->attack, path, worth, 0, shot};
    }
}

RULE void consider(Plan *plan, Action action, int worth) {
    if (worth > plan->worth) {
        plan->action = action;
        plan->worth = worth;
    }
}

RULE void start_thinking(Match *match, const Attack *attack, Thinking *thinking) {
    int model = thinking->model = attack->model;
    thinking->spare = fatigue_left(match, model) - 1;
    thinking->shot_here = attack->worth;
    thinking->can_shoot = is_in(match->engaged, model) || ready_weapons(match, model);
    take_stock(match, model, thinking->spare ? match->rules->long_move : match->rules->move,
               &thinking->outlook);
    Ratings ratings;
    rate_spots(match, &thinking->outlook, &match->models, &ratings);
    thinking->danger_here = ratings.danger[model];
    thinking->place_here =
        is_in(match->engaged, model)
            ? contact_worth(match, thinking, first_in(match->contacts[model]))
            : place_worth(match, &thinking->outlook, &match->models, &ratings, model);
}

// `attack` is the model's best from where it stands. The plan's worth is its gain on doing nothing.
// It may be an Action that has to wait for another Turn.
RULE Plan make_plan(Match *match, const Attack *attack) {
    const Factions *rules = match->rules;
    Thinking thinking;
    start_thinking(match, attack, &thinking);
    int model = attack->model, later = thinking.place_here + thinking.spare * attack->worth;
    Plan plan = {NO_ACTION, *attack, .worth = thinking.place_here};
    if (attack->worth)
        consider(&plan, attack_action(weapon_of(match, model, attack->weapon)),
                 later + attack->worth);
    if (is_in(match->engaged, model)) {
        plan_back_off(match, &thinking, &plan);
    } else {
        if (match->wounds[model].harm)
            consider(&plan, PATCH_UP, later + harm_worth(match, model, rules->patch_up));
        if (tokens_in_reach(match, model))
            consider(&plan, RUMMAGE, later + rummage_worth(match));
        plan_move(match, &thinking, rules->move, &plan);
        if (thinking.spare && !attack->worth && !plan.follow_up &&
            !has_made(match, model, GET_MOVING))
            plan_move(match, &thinking, rules->long_move, &plan);
        plan_charge(match, &thinking, &plan);
        // With no better shot to be had there, it shoots before it goes.
        if (plan.action == GET_MOVING && thinking.spare && attack->worth &&
            plan.follow_up <= attack->worth && !attack->edge.aimed)
            plan.action = OPEN_FIRE;
    }
    plan.worth -= thinking.place_here;
    plan.danger = thinking.danger_here;
    return plan;
}

RULE Plan plan_for(Match *match, int model) {
    Attack attack = best_attack(match, model, ready_weapons(match, model));
    return make_plan(match, &attack);
}

// A random post, or a random enemy to engage.
RULE bool draw_move(Match *match, int model, Path *path) {
    int length = match->rules->move, count = 0;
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
    Bits actions = bit(is_engaged ? BACK_OFF : GET_MOVING), armed = 0;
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
