// The random player: any model, any of its Actions, and any way of making that.
#pragma once

#include "games/factions/rules/legal.h"

RULE Declaration random_action(Match *match) {
    Declaration list[MAX_LISTED];
    for (Bits models = legal_models(match); models;) {
        int model = draw_member(match, models);
        for (Bits actions = first_bits(NO_ACTION); actions;) {
            int action = draw_member(match, actions);
            int count = list_actions(match, model, (Action)action, list);
            if (count)
                return list[draw_lot(match, count)];
            actions &= ~bit(action);
        }
        models &= ~bit(model);
    }
    return (Declaration){NO_ACTION};
}
