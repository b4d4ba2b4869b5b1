// Makes every choice that the rules leave to a player, by the side's tactic.
#pragma once

#include "games/tabletop/ai/entering.h"
#include "games/tabletop/ai/moving.h"

// The leader moves first, so that the others can keep with it. Gunmen attack before chargers.
RULE int choose_figure(const State *game) {
    const Position *now = &game->now;
    Bits first = now->step == MOVE ? leader_of(&game->fight, now->acting) : 0;
    FOR_EACH_BIT (figure, now->step == ATTACK ? now->choosers : 0)
        first |= wants_melee(game, figure) ? 0 : bit(figure);
    return foremost_of(game, preferring(now->choosers, first));
}

RULE Action choose_by_tactic(const State *game) {
    int figure = choose_figure(game);
    switch (game->now.step) {
    case CHOOSE_ENTRY:
        return (Action){ENTER, figure, .entry = choose_entry(game, figure)};
    case CHOOSE_GROUP:
        return (Action){ACTIVATE, figure};
    case DECLARE_MOVE:
        return choose_declaration(game, figure);
    case ATTACK:
        return choose_attack(game, figure);
    case RETURN_FIRE:
        return choose_shot(game, figure);
    default:
        return choose_move(game, figure);
    }
}

// Any figure, and any of its listed actions. It changes nothing of the game but its dice.
RULE Action choose_at_random(State *game) {
    Bits figures = game->now.choosers;
    for (int skip = draw_lot(game, count_of(figures)); skip > 0; skip--)
        figures &= figures - 1;
    Actions actions;
    list_actions(game, first_in(figures), &actions);
    return actions.list[draw_lot(game, actions.count)];
}

RULE void play_to_the_end(State *game) {
    while (game->now.step != GAME_OVER) {
        bool at_random = tactic_of(game, first_in(game->now.choosers)) == AT_RANDOM;
        Action action = at_random ? choose_at_random(game) : choose_by_tactic(game);
        apply_action(game, &action);
    }
}
