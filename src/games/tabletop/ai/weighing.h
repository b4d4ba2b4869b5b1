// How much each thing matters to a figure that is about to move, as the game stands.
#pragma once

#include "games/tabletop/ai/estimates.h"
#include "games/tabletop/ai/waiting.h"

// The Activation dice are on the table, so a player knows whether the enemy's will do.
RULE bool enemy_is_about_to_act(const State *game, int figure) {
    Bits enemies = enemies_of(game, figure);
    int die = game->now.dice[!side_of(game, figure)];
    return game->now.sides_to_go && die < game->model->nobody_activates_on &&
           die <= highest_value(game->fight.rep, enemies);
}

// What `adaptive` makes otherwise of the same things, and what it alone weighs.
RULE void adapt_priorities(const State *game, Priorities *wants) {
    int figure = wants->figure, wary = wariness_of(game, figure);
    const int *weights = game->model->weights;
    FOR_EACH_BIT (enemy, enemies_of(game, figure)) {
        int blast = game->grenades[enemy] ? game->model->kits[enemy].grenade.blast
                                          : main_weapon(game, enemy)->blast;
        wants->blast = blast > wants->blast ? blast : wants->blast;
    }
    // In a standoff somebody must go in, but there is still a right moment for it.
    int standoff = enemies_of(game, figure) ? turns_of_standoff(game, figure) : 0;
    int calm = clamped(2 * (weights[W_STANDOFF_TURNS] - standoff), 0, wary);
    int timing = game->now.had_target * weights[W_SECOND_CONTACT] * wary / FULLY_WARY +
                 enemy_is_about_to_act(game, figure) * weights[W_EARLY_CONTACT];
    wants->for_contact = timing + weights[W_CONTACT] * calm / FULLY_WARY;
    wants->surprise = weights[W_SURPRISE] * wary / FULLY_WARY;
    int haste = weights[seeks_cover(game, figure)  ? W_HASTE_TO_COVER
                        : is_waiting(game, figure) ? W_WAITING_HASTE
                                                   : W_HASTE];
    wants->haste = (haste * calm + 64 * (FULLY_WARY - calm)) / FULLY_WARY;
    wants->for_cover = weights[W_COVER] * calm / FULLY_WARY;
    wants->foe = nearest_foe(game, figure);
    wants->for_hard_cover = weights[W_HARD_COVER] * calm / FULLY_WARY;
    wants->closing = weights[W_CLOSING] * INCH;
    wants->near_enough += weights[W_TARGET];
    wants->for_target = weights[W_TARGET];
    wants->for_spacing = weights[W_SPACING] * wary / FULLY_WARY;
}

// Finds who would see the figure at each destination, and what shots would pass between them.
RULE void survey(const State *game, const Destinations *destinations, Priorities *wants) {
    int figure = wants->figure;
    const int *weights = weights_of(game, figure);
    wants->watchers =
        game->queries->watched_by_each(&game->scene, enemies_of(game, figure), &destinations->spots,
                                       figure, destinations->reached, wants->seen);
    static const Threat harmless = {0};
    Bits spared = wants_melee(game, figure) ? ~0U : wants->adapts ? game->hidden : 0;
    Bits ducked = wants->adapts ? game->fight.ducked : 0;
    bool can_keep = never_varies(game, AT_SHOOTING) && never_varies(game, AT_DAMAGE) &&
                    never_varies(game, AT_WOUNDED);
    uint32_t own = (standing_for_threats(game, weights, figure) << 1 | wants->adapts) << 16;
    FOR_EACH_BIT (enemy, wants->watchers) {
        uint32_t basis = can_keep ? own | standing_for_threats(game, weights, enemy) : 0;
        KeptThreat *kept = game->estimates->threats[figure][enemy];
        wants->own[enemy] = spared & bit(enemy)
                                ? &harmless
                                : kept_threat(game, weights, figure, enemy, basis, &kept[0]);
        wants->theirs[enemy] = ducked & bit(enemy)
                                   ? &harmless
                                   : kept_threat(game, weights, enemy, figure, basis, &kept[1]);
    }
}

// Coming into sight stakes the group's activation on the Action test. That is a poor bet for a
// group that has a target anyway, or whose enemy would activate straight after.
RULE void set_priorities(const State *game, const Trip *trip, Priorities *wants) {
    const Position *now = &game->now;
    int figure = wants->figure = trip->figure;
    const int *weights = weights_of(game, figure);
    bool closes = closes_in(game, figure);
    int wary =
        tactic_of(game, figure) == HOLD ? FULLY_WARY : wariness_of(game, figure) / (closes ? 4 : 1);
    wants->boldness = weights[W_BOLDNESS];
    wants->caution = weights[W_CAUTION] * wary / FULLY_WARY / count_of(now->acting);
    wants->unseen = now->unseen;
    wants->for_contact =
        now->had_target || now->sides_to_go ? weights[W_EARLY_CONTACT] * wary / FULLY_WARY : 0;
    const Bend *start = &trip->bends[0];
    wants->near_enough =
        start->beyond + distance_between(start->at, start->next) - weights[W_TARGET];
    wants->for_cover = weights[W_COVER] * wary / FULLY_WARY;
    wants->friends = now->have_moved & ~bit(figure);
    wants->lines_of_fire = now->lines_of_fire;
    wants->for_friends_shot = weights[W_LINE_OF_FIRE];
    wants->for_group = weights[W_GROUP] / (closes ? 8 : 1);
    wants->blast = 0;
    wants->adapts = adapts(game, figure);
    if (wants->adapts)
        adapt_priorities(game, wants);
}
