// The six Actions.
#pragma once

#include "games/factions/combat.h"
#include "games/factions/plans.h"

#ifdef LANES_TELLER
RULE const char *journey(const Match *match, int model, const Path *path) {
    Bits contacts = match->contacts[model];
    return WORDS("%s to %s%s%s", inches(path->length), where(place_of(match, model)),
                 contacts ? ", and engages " : "", story_names(match->rules->names, contacts));
}
#endif

// The AI orders along those that have nothing to shoot at, either before the move or after it.
RULE bool wants_orders(Match *match, int model, Plan *plan) {
    if (ai_of(match, model) == RANDOM_AI || !fatigue_left(match, model) ||
        is_in(match->engaged, model) || standing_worth(match, model))
        return false;
    *plan = plan_for(match, model);
    return plan->action == GET_MOVING && !plan->follow_up &&
           plan->path.length <= match->rules->move;
}

// Nuka-Cola pays if it brings two more such friends within reach of an order.
RULE void dose_for_orders(Match *match, int model) {
    const Chem *chem = chem_for(match, side_of(match, model), CONTROL_AREA);
    if (!chem || match->turn.extra_control)
        return;
    int gained = 0;
    Plan plan;
    FOR_EACH_BIT (other,
                  controlled_by(match, model, chem->amount) & ~controlled_by(match, model, 0))
        gained += wants_orders(match, other, &plan);
    if (gained >= 2)
        take_chem(match, model, chem);
}

RULE void give_orders(Match *match, Bits listeners) {
    FOR_EACH_BIT (model, listeners) {
        Plan plan;
        if (!wants_orders(match, model, &plan))
            continue;
        take_fatigue(match, model, 1);
        walk(match, model, &plan.path);
        count_use(match, side_of(match, model), USE_ORDER);
        SAY("  On its order, %s moves %s.", who(match, model), journey(match, model, &plan.path));
    }
}

RULE void get_moving(Match *match, int model, const Path *path) {
    dose_for_orders(match, model);
    Bits listeners = controlled_by(match, model, match->turn.extra_control);
    bool is_long = path->length > match->rules->move;
    if (is_long) {
        take_fatigue(match, model, 1);
        count_use(match, side_of(match, model), USE_LONG_MOVE);
    }
    walk(match, model, path);
    match->turn.moved_into_contact = is_in(match->engaged, model);
    SAY("%s moves %s%s.", who(match, model), journey(match, model, path),
        is_long ? ", for a second Fatigue" : "");
    give_orders(match, listeners);
}

// The dearest that the total allows and the crew has room for: a Rare one if it can.
RULE int chem_to_find(const Match *match, int side, int total) {
    const Factions *rules = match->rules;
    bool is_lucky = total >= rules->rare_chem_total;
    int best = NOBODY, most = -1;
    for (int i = 0; i < rules->chem_count; i++) {
        const Chem *chem = &rules->chems[i];
        int appeal = chem->cost + (chem->is_rare ? 1000 : 0);
        if ((is_lucky || (!chem->is_rare && chem->cost <= total)) &&
            match->players[side].doses[i] < rules->most_doses && appeal > most) {
            most = appeal;
            best = i;
        }
    }
    return best;
}

RULE void rummage(Match *match, int model) {
    int token = first_in(tokens_in_reach(match, model)), side = side_of(match, model);
    int first = roll_d10(match), second = roll_d10(match);
    int found = chem_to_find(match, side, first + second);
    Player *player = &match->players[side];
    if (found != NOBODY) {
        player->doses[found]++;
    } else {
        player->caps += greater(first, second);
        player->parts += lesser(first, second);
    }
    SAY("%s rummages %s and finds %s.", who(match, model), rolled(),
        found != NOBODY ? match->rules->chems[found].name
                        : WORDS("%s and %s", counted(greater(first, second), "Cap", "Caps"),
                                counted(lesser(first, second), "Part", "Parts")));
    match->unsearched &= ~bit(token);
    SKETCH(sketch_token(token, (Point){0}, 0, NULL));
    if (first == D10 || second == D10) {
        leave_radiation(match, point_at(&match->search_tokens, token));
        SAY("  A Radiation Token takes the Search Token's place.");
    }
}

// The Active model makes one Action.
RULE void act(Match *match, const Plan *plan) {
    int model = match->turn.model;
    take_fatigue(match, model, 1);
    count_use(match, side_of(match, model), plan->action);
    if (plan->action == GET_MOVING) {
        get_moving(match, model, &plan->path);
    } else if (plan->action == BACK_OFF) {
        walk(match, model, &plan->path);
        SAY("%s backs off to %s.", who(match, model), where(place_of(match, model)));
    } else if (plan->action == PATCH_UP) {
        recover_harm(match, model, match->rules->patch_up);
        SAY("%s patches up: %s.", who(match, model), state_of(match, model));
    } else if (plan->action == RUMMAGE) {
        rummage(match, model);
    } else {
        resolve_attack(match, &plan->attack);
    }
    match->turn.actions |= bit(plan->action);
    match->turn.action_count++;
    SKETCH(sketch_frame());
}
