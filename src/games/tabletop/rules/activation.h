// One group's activation: it recovers, moves, takes the In-Sight test and attacks, and then comes
// Will to Fight.
#pragma once

#include "games/encounter/rules/morale.h"
#include "games/tabletop/rules/charge.h"
#include "games/tabletop/rules/pefs.h"

RULE void recover(State *game, Bits figures) {
    game->fight.ducked &= ~figures;
    game->fight.standing |= figures;
    update_scene(game);
    TELL(some(figures), "  Recover from Duck Back: %s.", who(&game->fight, figures));
}

RULE void start_attacks(State *game, Bits figures) {
    Position *now = &game->now;
    now->acting = now->to_attack = figures;
    now->unseen = now->have_moved = now->have_charged = 0;
    now->had_target = false;
    now->step = NEXT_ATTACKER;
}

RULE void next_attacker(State *game) {
    Bits able = game->now.to_attack & game->fight.standing;
    ask(game, able ? ATTACK : END_ACTIVATION, able);
}

// The enemies that see the group or are seen by it, with the rest of their groups.
RULE Bits in_contact_with(const State *game, Bits group) {
    Bits enemies = enemies_of(game, first_in(group)), found = seen_by(game, group, enemies);
    FOR_EACH_BIT (enemy, game->model->sees_all_round ? 0 : enemies & ~found)
        found |= seen_by(game, bit(enemy), group) ? bit(enemy) : 0;
    return group_of(game, found, enemies);
}

// The winner acts. A group that is not seen by the other needs no test. Of the active group, only
// the `able` have not spent their activation.
RULE void test_in_sight(State *game, Bits group, Bits able, Bits others) {
    Fight *fight = &game->fight;
    bool sees = seen_by(game, group, others), is_seen = seen_by(game, others, group);
    SAY("  In sight: %s.", who(fight, others));
    TELL(whenever(sees != is_seen), "  Taken by surprise: %s.", who(fight, sees ? others : group));
    Bits winner = sees ? group : others;
    if (sees == is_seen) {
        Snapshot before = snapshot_of(game);
        winner = take_action_test(fight, ALL_LANES, group, others) & (group | others);
        carry_out_hits(game, before);
    }
    fight->won_action = (fight->won_action & ~(group | others)) | winner;
    game->met |= group | others;
    SAY("  %s acts.", side_name(fight, winner));
    SKETCH(sketch_scene(game));
    if (winner & others) {
        able = others & fight->standing;
        recover(game, others & fight->ducked);
    }
    start_attacks(game, able);
}

// The PEFs that the active group may find.
INLINE Bits pefs_to_find(const State *game) {
    return game->now.side == 0 ? game->pefs : 0;
}

// A group that starts in sight of enemies that it has met needs no new test against them. One that
// starts in sight of any others, or of a PEF, does not move.
RULE void activate(State *game, Bits group) {
    Fight *fight = &game->fight;
    Position *now = &game->now;
    SAY(" Active: %s.", who(fight, group));
    int leader = first_in(leader_of(fight, group));
    if (rep_at(game, leader) < now->dice[now->side])
        note_effects(game, AT_ACTIVATION, leader);
    now->waiting &= ~group;
    Snapshot before = snapshot_of(game);
    start_turn(fight, group);
    carry_out_hits(game, before);
    now->group = group &= on_board(fight);
    if (!group || !goes_on(game)) {
        now->step = END_ACTIVATION;
        return;
    }
    now->acting = group & fight->standing;
    FOR_EACH_BIT (figure, group)
        face(game, figure, place_of(game, nearest_foe(game, figure)));
    now->in_sight = in_contact_with(game, group);
    now->known = group & game->met ? now->in_sight & game->met : 0;
    if (now->acting != group) {
        recover(game, group & fight->ducked);
        now->in_sight = in_contact_with(game, group);
    }
    now->step = END_MOVES;
    if (!now->acting || now->in_sight & ~now->known || seen_by(game, group, pefs_to_find(game)))
        return;
    Bits enemies = enemies_of(game, first_in(group));
    now->unseen = (enemies & ~now->in_sight & ~game->hidden) | pefs_to_find(game);
    now->had_target = now->in_sight && seen_by(game, now->acting, enemies);
    now->to_declare = now->acting;
    now->movers = now->have_moved = 0;
    now->step = NEXT_MOVER;
}

// Every figure says how it will move, and rolls any Fast Move, before the first of them goes.
RULE void next_mover(State *game) {
    Position *now = &game->now;
    if (now->to_declare) {
        ask(game, DECLARE_MOVE, now->to_declare);
    } else if (now->movers & ~now->have_moved) {
        ask(game, MOVE, now->movers & ~now->have_moved);
    } else {
        SKETCH(sketch_scene(game));
        now->step = END_MOVES;
    }
}

// The Action test if one is due, and then the attacks.
RULE void meet_the_enemy(State *game) {
    Position *now = &game->now;
    Bits others =
        now->in_sight & ~(game->fight.rules->action_roll_every_activation ? 0 : now->known);
    if (others)
        test_in_sight(game, now->group, now->acting, others);
    else
        start_attacks(game, now->acting);
}

// When one figure moves into sight of the enemy, the rest of those who could move must too.
RULE void end_moves(State *game) {
    Position *now = &game->now;
    Bits found = seen_by(game, now->group, pefs_to_find(game));
    resolve(game, found);
    if (found || game->scene.moving)
        now->in_sight = in_contact_with(game, now->group);
    now->unseen = now->in_sight & ~now->known & ~game->hidden;
    now->stragglers = 0;
    if (now->unseen && game->scene.moving && game->scene.distances.into_sight)
        FOR_EACH_BIT (figure, now->acting)
            if (!in_view_of(game, figure, now->unseen) && !seen_by(game, now->unseen, bit(figure)))
                now->stragglers |= bit(figure);
    int reach = game->scene.distances.into_sight;
    FOR_EACH_BIT (figure, now->stragglers)
        now->allowances[figure] = (Allowance){reach, reach};
    if (now->stragglers)
        ask(game, MOVE_INTO_SIGHT, now->stragglers);
    else
        meet_the_enemy(game);
}

RULE void next_straggler(State *game) {
    if (game->now.stragglers) {
        ask(game, MOVE_INTO_SIGHT, game->now.stragglers);
        return;
    }
    SKETCH(sketch_scene(game));
    game->now.in_sight = in_contact_with(game, game->now.group);
    meet_the_enemy(game);
}

RULE void count_from_now(State *game, int cells, int side) {
    for (int turn = game->turns; turn <= game->model->encounter.curve_length; turn++)
        game->trials.cells[cells + (turn - 1) * 2 + side]++;
}

// Each side that was shot at or fought tests, at the same moment.
RULE void end_activation(State *game) {
    Fight *fight = &game->fight;
    Snapshot before = snapshot_of(game);
    bool is_undecided = goes_on(game), tested = false;
    for (int side = 0; side < 2 && is_undecided; side++) {
        if (!(game->now.attacked & fight->side[side]) || !(before.on_board & fight->side[side]))
            continue;
        tested = true;
        Lanes passed = take_will_to_fight(fight, ALL_LANES, side);
        tally(&game->trials, at_most(game->turns, game->model->encounter.curve_length),
              game->model->encounter.morale.will_to_fight,
              ((game->turns - 1) * 2 + side) * NOT_TESTED + passed);
        if (!side_remains(game, side))
            count_from_now(game, game->model->encounter.morale.broken, side);
    }
    if (tested)
        carry_out_results(game, before, NOWHERE);
    game->now.attacked = game->scene.moving = fight->has_returned_fire = 0;
    game->now.step = NEXT_GROUP;
}
