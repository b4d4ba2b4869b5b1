// The Turn Sequence, from the start of a game to its end. It stops wherever a player must choose.
#pragma once

#include "games/tabletop/rules/activation.h"

// Lays the table. `game` comes zeroed but for its trial, model and queries.
RULE void start_game(State *game) {
    const Tabletop *model = game->model;
    Fight *fight = &game->fight;
    game->opening_range = NOWHERE;
    game->scene.distances = model->distances;
    game->scene.figures.at.count = model->encounter.figure_count;
    muster(fight, &model->encounter);
    begin_encounter(fight, ~0U);
    for (int figure = 0; figure < model->encounter.figure_count; figure++) {
        game->grenades[figure] = model->kits[figure].grenades;
        fight->armed |= game->grenades[figure] ? bit(figure) : 0;
    }
    for (int side = 0; side < 2; side++)
        game->handedness[side] = draw_lot(game, 2) ? 1 : -1;
    lay_terrain(game);
    roll_footnotes(fight, ALL_LANES, &model->encounter, model->pefs.most ? fight->side[0] : ~0U);
    ask(game, CHOOSE_ENTRY, fight->side[0]);
}

// The first side enters, and then the second side or its PEFs.
RULE void enter(State *game, int side, Entry entry) {
    deploy(game, side, entry);
    if (side == 0 && !game->model->pefs.most) {
        ask(game, CHOOSE_ENTRY, game->fight.side[1]);
        return;
    }
    if (side == 0)
        deploy_pefs(game);
    hide_the_ducked(game);
    if (game->fight.rules->advantage_rolled_once) {
        Handful dice = shake(&game->trials.dice, ALL_LANES);
        roll_advantage(&game->fight, &dice, ALL_LANES);
    }
    SKETCH(sketch_scene(game));
    game->now.step = START_TURN;
}

// The higher die goes first, and on doubles nobody goes.
RULE void roll_activation(State *game) {
    Position *now = &game->now;
    restart_dice(&game->trials.dice, ALL_LANES);
    game->turns++;
    game->quiet_turns++;
    int *dice = now->dice;
    dice[0] = roll(game);
    dice[1] = roll(game);
    int first = dice[1] > dice[0];
    SAY("\nTurn %d. Activation %s: %s.", game->turns, rolled(), who_goes_first(game));
    EVENT(ALL_LANES, NEXT_STEP, 0, game->turns - 1);
    now->were_fleeing = game->fleeing;
    now->sides_to_go = dice[0] == dice[1] ? 0 : 2;
    now->side = !first;
    now->step = NEXT_SIDE;
}

// A 6 activates nobody. A side that has had the losses that it will bear leaves.
RULE void next_side(State *game) {
    Fight *fight = &game->fight;
    Position *now = &game->now;
    if (!now->sides_to_go || !goes_on(game)) {
        now->step = END_TURN;
        return;
    }
    now->sides_to_go--;
    now->side = !now->side;
    fight->active = fight->side[now->side];
    int die = now->dice[now->side];
    if (die >= game->model->nobody_activates_on)
        return;
    Snapshot before = snapshot_of(game);
    if (withdraw(fight, ALL_LANES, now->side))
        carry_out_results(game, before, NOWHERE);
    now->waiting = fight->side[now->side] & on_board(fight);
    now->waiting_pefs = now->side == 1 && die <= game->model->pefs.resolution.rep ? game->pefs : 0;
    now->step = NEXT_GROUP;
}

// The highest die on which a figure's group is active, if that figure leads it.
INLINE int activates_on(const State *game, int leader) {
    return rep_at(game, leader) + added_by_effects(game, AT_ACTIVATION, leader);
}

// Groups go from the highest Rep down, if their leader's is at least the die. The player orders
// those that tie.
RULE void next_group(State *game) {
    Fight *fight = &game->fight;
    Position *now = &game->now;
    now->waiting &= goes_on(game) ? on_board(fight) : 0;
    Bits leaders = 0;
    for (Bits rest = now->waiting; rest;) {
        Bits group = group_of(game, first_of(rest), rest);
        int leader = first_in(leader_of(fight, group));
        if (activates_on(game, leader) >= now->dice[now->side])
            leaders |= bit(leader);
        rest &= ~group;
    }
    if (leaders) {
        ask(game, CHOOSE_GROUP, highest_in(fight->rep, leaders));
        return;
    }
    TELL(some(now->waiting), " Not active on a %d: %s.", now->dice[now->side],
         who(fight, now->waiting));
    now->waiting = 0;
    now->step = NEXT_PEF;
}

// PEFs go after their side's groups, the farthest first.
RULE void next_pef(State *game) {
    Position *now = &game->now;
    if (!now->waiting_pefs || !goes_on(game)) {
        now->step = NEXT_SIDE;
        return;
    }
    int pef = farthest_pef(game, now->waiting_pefs);
    Bits band = on_board(&game->fight) & game->fight.side[0], entered = game->entered;
    now->waiting_pefs &= ~bit(pef);
    if (!move_pef(game, pef) && !seen_by(game, band, bit(pef)))
        return;
    resolve(game, bit(pef));
    Bits contact = game->entered & ~entered, others = contact ? in_contact_with(game, contact) : 0;
    now->step = END_ACTIVATION;
    if (others)
        test_in_sight(game, contact, contact, others);
}

RULE void end_turn(State *game) {
    const Encounter *encounter = &game->model->encounter;
    FOR_EACH_BIT (figure, goes_on(game) ? game->now.were_fleeing : 0)
        run_away(game, figure);
    if (game->now.were_fleeing)
        SKETCH(sketch_scene(game));
    for (int side = 0; side < 2 && game->turns <= encounter->curve_length; side++)
        count_presence(game->trials.cells, encounter->morale.presence, game->turns - 1, side,
                       count_of(on_board(&game->fight) & game->fight.side[side]), 1);
    game->now.step = goes_on(game) && game->turns < game->model->max_turns ? START_TURN : GAME_OVER;
}

// Plays until a player must choose, or the game is over.
RULE void play_to_next_choice(State *game) {
    static void (*const steps[])(State *) = {
        [START_TURN] = roll_activation,
        [NEXT_SIDE] = next_side,
        [NEXT_GROUP] = next_group,
        [NEXT_PEF] = next_pef,
        [NEXT_MOVER] = next_mover,
        [END_MOVES] = end_moves,
        [NEXT_STRAGGLER] = next_straggler,
        [NEXT_ATTACKER] = next_attacker,
        [NEXT_RETURN_FIRE] = next_return_fire,
        [END_ACTIVATION] = end_activation,
        [END_TURN] = end_turn,
    };
    while (game->now.step > GAME_OVER)
        steps[game->now.step](game);
}

INLINE int outcome_of(const State *game) {
    bool first = side_remains(game, 0), second = side_remains(game, 1);
    return first == second ? (first ? UNRESOLVED : DRAW)
           : first         ? FIRST_SIDE_WINS
                           : SECOND_SIDE_WINS;
}
