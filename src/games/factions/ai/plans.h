// A model's next Action, and how the AI chooses it.
//
// Each choice is priced by the rest of the model's Round: what it does now, the best that it could
// do with any Fatigue left, and the worth of the place where that leaves it.
#pragma once

#include "games/factions/ai/outlook.h"

typedef struct {
    Declaration declared; // its attack is the best from where the model stands, whatever the Action
    int worth;            // its gain on doing nothing
    int follow_up;        // the worth of the Action that a move makes room for,
    int onward;           // or else that of a second move
    bool is_charge, is_delay; // the second is a move that only uses up the Turn
    int danger, danger_after; // where it stands, and where the plan leaves it
} Plan;

// What a plan may have in it.
enum { TRY_STAYING = 1, TRY_MOVES = 2, TRY_CHARGES = 4, TRY_LONG = 8, TRY_ALL = 15 };

// What a model's choices have in common.
typedef struct {
    Outlook outlook;
    PointRatings at_models; // of its own place, and of those of the enemies within a charge
    int model, side, spare; // Fatigue left after one Action
    int move, longest;
    int shot_here;
    bool can_shoot;
} PlanContext;

RULE bool is_attack(Action action) {
    return action == OPEN_FIRE || action == BRAWL;
}

RULE int rummage_worth(const Match *match, int side) {
    return weight_of(match, side, W_RUMMAGE) / (is_last_round(match) ? 4 : 1);
}

// A `follow_up` that is negative stands for a second move.
RULE void plan_going(Plan *plan, Action action, const Path *path, int worth, int follow_up,
                     int danger) {
    plan->declared.action = action;
    plan->declared.path = *path;
    plan->worth = worth;
    plan->follow_up = greater(follow_up, 0);
    plan->onward = greater(-follow_up, 0);
    plan->is_charge = false;
    plan->danger_after = danger;
}

// What a model could do at some posts with the Fatigue that a move leaves it.
INLINE Lanes follow_ups(const Match *match, const PlanContext *context, Bits tokens,
                        PointLanes posts, Lanes shot) {
    Lanes best = only(whenever(context->can_shoot), shot);
    FOR_EACH_BIT (token, tokens)
        best = lanes_max(best,
                         only(lie_within(posts, one_point(point_at(&match->search_tokens, token)),
                                         from_base(match, match->rules->rummage_range)),
                              rummage_worth(match, context->side)));
    return best;
}

// The posts that lie within a move, before any way to them is sought.
typedef struct {
    Bits tiles;
    int length;
    int16_t worths[MAX_POSTS], follow_ups[MAX_POSTS], dangers[MAX_POSTS];
} Moves;

// A move that is longer than usual takes all of a model's Round.
RULE void rate_moves(Match *match, const PlanContext *context, int length, Moves *moves) {
    const Outlook *outlook = &context->outlook;
    int model = context->model, side = context->side, price = weight_of(match, side, W_MOVE);
    Point from = place_of(match, model);
    Bits tiles = moves->tiles = tiles_near(match, from, length);
    moves->length = length;
    Bits tokens =
        match->unsearched & points_within(&match->search_tokens, from,
                                          from_base(match, length + match->rules->rummage_range));
    view_tiles(match, rivals_of(match, model), tiles);
    FOR_EACH_POST_VECTOR (first, tiles) {
        PointLanes posts = posts_from(match, first);
        Ratings ratings = rate_posts(match, outlook, first);
        Lanes worth = ratings.worth - LANES(price), next = {0};
        if (context->spare) {
            Mask acts_again = lie_within(posts, one_point(from), context->move);
            Lanes progress = part_excess(LANES(context->at_models.way[model]), ratings.way);
            Lanes onward = part_of_worth((Lanes)(progress << 2),
                                         LANES(weight_of(match, side, W_ONWARD) << 10));
            onward = lanes_min(onward, ratings.way);
            next = only(acts_again, follow_ups(match, context, tokens, posts, ratings.shot));
            worth += only(acts_again, higher_of(lanes_max(next, onward), context->shot_here));
            next = choose(at_least(next, onward), next, only(acts_again, -onward));
        }
        Mask is_open = lie_within(posts, one_point(from), length) & ~ratings.is_taken;
        store_lanes(moves->worths + first, choose(is_open, worth, NO_GOOD));
        store_lanes(moves->follow_ups + first, next);
        store_lanes(moves->dangers + first, ratings.danger);
    }
}

// Plans the best of the moves to which there is a way, if that is worth more than the plan so far.
RULE bool plan_move(const Match *match, const PlanContext *context, Moves *moves, Plan *plan) {
    for (int post; (post = best_post(moves->worths, moves->tiles, plan->worth)) != NOBODY;
         moves->worths[post] = NO_GOOD) {
        bool is_usual =
            is_within(place_of(match, context->model), post_at(match, post), context->move);
        Path path;
        if (find_move_to_post(match, context->model, post, is_usual ? context->move : moves->length,
                              &path)) {
            plan_going(plan, GET_MOVING, &path, moves->worths[post], moves->follow_ups[post],
                       moves->dangers[post]);
            return true;
        }
    }
    return false;
}

// Of ending the Round engaged with an enemy: blows to come, and an enemy that must back off to
// shoot. `at` is the model whose place that is, near enough.
RULE int contact_worth(const Match *match, const PlanContext *context, int enemy, int at) {
    int model = context->model, side = context->side, future = context->outlook.future;
    const Matchup *given = matchup_of(match, model, enemy),
                  *taken = matchup_of(match, enemy, model);
    int blow = share_worth(given->blow, worth_of(match, enemy)), denied = 0;
    if (!(match->contacts[enemy] & ~bit(model)) && (future || actions_left(match, enemy)))
        denied = (taken->best_shot - taken->blow) * context->outlook.worth / MATCHUP_WHOLE;
    return future * weighed(match, side, W_CONTACT, blow) + weighed(match, side, W_TIE_UP, denied) -
           context->at_models.danger[at];
}

// Of its best Brawl, having moved into contact.
RULE int charge_worth(const Match *match, int model, int target) {
    Attack attack = {model, .targets = bit(target), .facts = bit(CHARGING),
                     .helpers = helpers_in_brawl(match, model, target)};
    int best = 0;
    FOR_EACH_BIT (index, weapons_left(match, model)) {
        attack.weapon = index;
        if (weapon_of(match, model, index)->type == MELEE_WEAPON &&
            !is_in(match->spent[index], model))
            best = greater(best, attack_worth(match, &attack));
    }
    return best;
}

// What a blow adds to the worth of being engaged, by the chance that the enemy falls: the model
// then stands free in its place, and has nothing to fear from it.
RULE int relief(const Match *match, const PlanContext *context, int enemy, int blow, int engaged) {
    int model = context->model, side = context->side;
    int shot = share_worth(matchup_of(match, enemy, model)->best_shot, context->outlook.worth);
    int feared = context->outlook.future * weighed(match, side, W_CAUTION, shot) +
                 actions_left(match, enemy) * weighed(match, side, W_CAUTION_NOW, shot);
    int freed = context->at_models.worth[enemy] + lesser(feared, context->at_models.danger[enemy]);
    return greater(freed - engaged, 0) * lesser(blow, worth_of(match, enemy)) /
           worth_of(match, enemy);
}

// With a blow at the end of it, or else just to engage: after a shot, or by a long move.
RULE void plan_charges(const Match *match, const PlanContext *context, Bits enemies, Plan *plan) {
    int model = context->model;
    FOR_EACH_BIT (enemy, enemies) {
        int worth =
            contact_worth(match, context, enemy, enemy) - weight_of(match, context->side, W_MOVE);
        int danger = context->at_models.danger[enemy];
        bool is_near = is_within(place_of(match, model), place_of(match, enemy),
                                 between_bases(match, context->move));
        int blow = context->spare && is_near ? charge_worth(match, model, enemy) : 0;
        int whole = worth + greater(blow + relief(match, context, enemy, blow, worth),
                                    context->spare * context->shot_here);
        Path path;
        if (is_near && whole > plan->worth &&
            find_charge(match, model, enemy, context->move, &path)) {
            plan_going(plan, GET_MOVING, &path, whole, blow, danger);
            plan->is_charge = true;
        } else if (context->longest > context->move && worth > plan->worth &&
                   find_charge(match, model, enemy, context->longest, &path)) {
            plan_going(plan, GET_MOVING, &path, worth, 0, danger);
        }
    }
}

RULE void plan_back_off(const Match *match, const PlanContext *context, Plan *plan) {
    int model = context->model;
    Points spots = {0};
    Bits steps = add_steps(match, model, match->rules->back_off, &spots);
    PointRatings ratings;
    rate_spots(match, &context->outlook, &spots, steps, &ratings);
    FOR_EACH_BIT (i, steps) {
        int shot = context->spare * ratings.shot[i];
        int worth = shot + ratings.worth[i] - weight_of(match, context->side, W_MOVE);
        Declaration step = backing_off(match, model, point_at(&spots, i));
        if (worth > plan->worth)
            plan_going(plan, BACK_OFF, &step.path, worth, shot, ratings.danger[i]);
    }
}

RULE void consider(Plan *plan, Action action, int worth) {
    if (worth > plan->worth) {
        plan->declared.action = action;
        plan->worth = worth;
    }
}

RULE void plan_staying(const Match *match, const PlanContext *context, Plan *plan) {
    const Attack *attack = &plan->declared.attack;
    int model = context->model, later = plan->worth + context->spare * attack->worth;
    if (attack->worth > 0)
        consider(plan, attack_action(weapon_of(match, model, attack->weapon)),
                 later + attack->worth);
    if (is_in(match->engaged, model))
        return;
    if (match->wounds[model].harm)
        consider(plan, PATCH_UP, later + harm_worth(match, model, patch_up_amount(match, model)));
    if (tokens_in_reach(match, model))
        consider(plan, RUMMAGE, later + rummage_worth(match, context->side));
}

// Returns the enemies that it might reach.
RULE Bits prepare_context(const Match *match, const Attack *attack, Bits tries,
                          PlanContext *context) {
    int model = context->model = attack->model;
    Point at = place_of(match, model);
    context->side = side_of(match, model);
    context->spare = fatigue_left(match, model) - 1;
    context->shot_here = attack->worth;
    context->move = move_length(match, model, match->rules->move);
    context->longest = tries & TRY_LONG ? longest_move(match, model) : context->move;
    context->can_shoot = is_in(match->engaged, model) || ready_weapons(match, model);
    Bits near = enemies_of(match, model) & ~match->contacts[model] &
                models_within(match, at, between_bases(match, context->longest));
    near = tries & TRY_CHARGES && may_get_moving(match, model) ? near : 0;
    prepare_outlook(match, model, at, between_bases(match, context->longest), &context->outlook);
    rate_points(match, &context->outlook, &match->places, match->views, bit(model) | near,
                &context->at_models);
    return near;
}

// `attack` is the model's best from where it stands. The plan may be for an Action that has to wait
// for another Turn.
RULE Plan make_plan(Match *match, const Attack *attack, Bits tries) {
    PlanContext context;
    Bits near = prepare_context(match, attack, tries, &context);
    int model = attack->model, danger = context.at_models.danger[model];
    bool is_engaged = is_in(match->engaged, model);
    int here = is_engaged ? contact_worth(match, &context, first_in(match->contacts[model]), model)
                          : context.at_models.worth[model];
    Plan plan = {{NO_ACTION, *attack}, here, .danger = danger, .danger_after = danger};
    if (tries & TRY_STAYING)
        plan_staying(match, &context, &plan);
    plan_charges(match, &context, near, &plan);
    if (tries & TRY_MOVES && is_engaged)
        plan_back_off(match, &context, &plan);
    // A last move can gain little more than an end to its danger and to the way that it has to go.
    // The greedy player does not look unless half of that would pay.
    int hoped = (danger + context.at_models.way[model]) / (is_expert(match, context.side) ? 1 : 2);
    bool might_gain = context.spare || !(tries & TRY_STAYING) || attack->worth <= hoped;
    // It also makes a long move only to engage, since two moves go farther.
    bool goes_far = !attack->worth && is_expert(match, context.side);
    if (tries & TRY_MOVES && might_gain && may_get_moving(match, model)) {
        Moves moves;
        rate_moves(match, &context, goes_far ? context.longest : context.move, &moves);
        plan_move(match, &context, &moves, &plan);
    }
    // With nothing better to do from there, it shoots before it goes.
    if (plan.declared.action == GET_MOVING && tries & TRY_STAYING && context.spare &&
        attack->worth > 0 && plan.follow_up + plan.onward <= attack->worth &&
        plan.declared.path.length <= context.move && !is_in(attack->facts, AIMED))
        plan.declared.action = attack_action(weapon_of(match, model, attack->weapon));
    plan.worth -= here;
    return plan;
}

// An unengaged model's best moves to places that lie well apart, at most `most` of them. They may
// be worth up to `loss` less than staying. Returns how many.
RULE int plan_several_moves(Match *match, int model, Bits tries, int loss, Plan *plans, int most) {
    enum { WELL_APART = 10 };
    PlanContext context;
    Moves moves;
    prepare_context(match, &(Attack){model}, tries, &context);
    rate_moves(match, &context, context.longest, &moves);
    int here = context.at_models.worth[model], count = 0;
    for (Plan *plan = plans; count < most; plan++, count++) {
        *plan =
            (Plan){{NO_ACTION, {model}}, here - loss, .danger = context.at_models.danger[model]};
        if (!plan_move(match, &context, &moves, plan))
            break;
        plan->worth -= here;
        PointLanes end = one_point(plan->declared.path.at[plan->declared.path.count - 1]);
        FOR_EACH_POST_VECTOR (first, moves.tiles)
            store_lanes(moves.worths + first,
                        choose(lie_within(posts_from(match, first), end, WELL_APART), NO_GOOD,
                               load_lanes(moves.worths + first)));
    }
    return count;
}
