// A model's next Action, and how the AI chooses it.
//
// Each choice is priced by the rest of the model's Round: what it does now, the best that it could
// do with any Fatigue left, and the worth of the place where that leaves it.
#pragma once

#include "games/factions/ai/outlook.h"

enum { MOVE_PRICE = 10, MAX_OPTIONS = 96 }; // it stays put unless a move gains that much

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
    int move, long_move;
    int shot_here, place_here, danger_here;
    bool can_shoot;
} PlanContext;

typedef struct {
    Point at;
    int worth, follow_up, length;
} MoveOption;

RULE int rummage_worth(const Match *match) {
    return is_last_round(match) ? RUMMAGE_WORTH / 4 : RUMMAGE_WORTH;
}

// Lists the posts that are worth more than `floor`. A long move takes all of a model's Round.
RULE int list_moves(Match *match, const PlanContext *context, int length, int floor,
                    MoveOption choices[MAX_OPTIONS]) {
    const Outlook *outlook = &context->outlook;
    bool acts_again = context->spare && length <= context->move;
    Bits reach[POST_LISTS];
    posts_in_reach(match, context->model, length, reach);
    int count = 0, way_from_here = way_to_go(match, outlook, place_of(match, context->model));
    for (int list = 0; list < match->post_lists; list++) {
        Spots *posts = &match->posts[list];
        if (!reach[list])
            continue;
        Ratings ratings;
        rate_spots(match, outlook, posts, &ratings);
        Bits by_token = 0;
        FOR_EACH_BIT (token, acts_again ? match->unsearched : 0)
            by_token |= points_within(&posts->points, point_at(&match->search_tokens, token),
                                      from_base(match, match->rules->rummage_range));
        FOR_EACH_BIT (i, reach[list]) {
            Point at = point_at(&posts->points, i);
            int worth = place_worth(match, outlook, posts, &ratings, i) - MOVE_PRICE;
            int shot = acts_again && context->can_shoot ? ratings.shot[i] : 0;
            if (acts_again) {
                int left = way_to_go(match, outlook, at);
                int onward = clamped(way_from_here - left, 0, left) / 2; // for a second such move
                worth += greater(greater(shot, context->shot_here),
                                 is_in(by_token, i) ? rummage_worth(match) + onward / 2 : onward);
            }
            if (worth > floor && count < MAX_OPTIONS)
                choices[count++] = (MoveOption){at, worth, shot, length};
        }
    }
    return count;
}

// The best of the moves that no enemy stands in the way of.
RULE void plan_move(Match *match, const PlanContext *context, int length, Plan *plan) {
    MoveOption choices[MAX_OPTIONS];
    for (int count = list_moves(match, context, length, plan->worth, choices); count;) {
        MoveOption *best = choices;
        for (int i = 1; i < count; i++)
            best = choices[i].worth > best->worth ? &choices[i] : best;
        Path path;
        if (find_move(match, context->model, best->at, length, NOBODY, &path)) {
            *plan = (Plan){GET_MOVING, plan->attack, path, best->worth, 0, best->follow_up};
            return;
        }
        *best = choices[--count];
    }
}

// Of being engaged with this enemy when the Round ends.
RULE int contact_worth(const Match *match, const PlanContext *context, int enemy) {
    int model = context->model;
    return (brawl_worth(match, model, enemy, false) * context->outlook.future -
            brawl_worth(match, enemy, model, false) * EXHAUSTED *
                caution_towards(match, model, enemy)) /
               EIGHTHS -
           context->danger_here;
}

RULE void plan_charge(const Match *match, const PlanContext *context, Plan *plan) {
    int model = context->model, length = context->move;
    FOR_EACH_BIT (enemy, enemies_of(match, model) & models_within(match, place_of(match, model),
                                                                  between_bases(match, length))) {
        int blow = context->spare ? brawl_worth(match, model, enemy, true) : 0;
        int worth = blow + contact_worth(match, context, enemy) - MOVE_PRICE;
        Path path;
        if (worth > plan->worth && find_charge(match, model, enemy, length, &path))
            *plan = (Plan){GET_MOVING, plan->attack, path, worth, 0, blow};
    }
}

RULE void plan_back_off(const Match *match, const PlanContext *context, Plan *plan) {
    int model = context->model, length = match->rules->back_off;
    Spots spots = {0};
    Bits steps = add_steps(match, model, length, &spots.points);
    Ratings ratings;
    rate_spots(match, &context->outlook, &spots, &ratings);
    FOR_EACH_BIT (i, steps) {
        int shot = context->spare && context->can_shoot ? ratings.shot[i] : 0;
        int worth = shot + place_worth(match, &context->outlook, &spots, &ratings, i) - MOVE_PRICE;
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

RULE void prepare_context(Match *match, const Attack *attack, PlanContext *context) {
    int model = context->model = attack->model;
    context->spare = fatigue_left(match, model) - 1;
    context->shot_here = attack->worth;
    context->move = move_length(match, model, match->rules->move);
    context->long_move = move_length(match, model, match->rules->long_move);
    context->can_shoot = is_in(match->engaged, model) || ready_weapons(match, model);
    prepare_outlook(match, model, context->spare ? context->long_move : context->move,
                    &context->outlook);
    Ratings ratings;
    rate_spots(match, &context->outlook, &match->models, &ratings);
    context->danger_here = ratings.danger[model];
    context->place_here =
        is_in(match->engaged, model)
            ? contact_worth(match, context, first_in(match->contacts[model]))
            : place_worth(match, &context->outlook, &match->models, &ratings, model);
}

// `attack` is the model's best from where it stands. The plan's worth is its gain on doing nothing.
// It may be an Action that has to wait for another Turn.
RULE Plan make_plan(Match *match, const Attack *attack) {

    PlanContext context;
    prepare_context(match, attack, &context);
    int model = attack->model, later = context.place_here + context.spare * attack->worth;
    Plan plan = {NO_ACTION, *attack, .worth = context.place_here};
    if (attack->worth)
        consider(&plan, attack_action(weapon_of(match, model, attack->weapon)),
                 later + attack->worth);
    if (is_in(match->engaged, model)) {
        plan_back_off(match, &context, &plan);
        if (may_get_moving(match, model))
            plan_move(match, &context, context.move, &plan);
    } else {
        if (match->wounds[model].harm)
            consider(&plan, PATCH_UP,
                     later + harm_worth(match, model, patch_up_amount(match, model)));
        if (tokens_in_reach(match, model))
            consider(&plan, RUMMAGE, later + rummage_worth(match));
        plan_move(match, &context, context.move, &plan);
        if (context.spare && !attack->worth && !plan.follow_up &&
            !has_made(match, model, GET_MOVING))
            plan_move(match, &context, context.long_move, &plan);
        plan_charge(match, &context, &plan);
        // With no better shot to be had there, it shoots before it goes.
        if (plan.action == GET_MOVING && context.spare && attack->worth &&
            plan.follow_up <= attack->worth && !is_in(attack->facts, AIMED))
            plan.action = OPEN_FIRE;
    }
    plan.worth -= context.place_here;
    plan.danger = context.danger_here;
    return plan;
}

RULE Plan plan_for(Match *match, int model) {
    Attack attack = best_attack(match, model, ready_weapons(match, model));
    return make_plan(match, &attack);
}
