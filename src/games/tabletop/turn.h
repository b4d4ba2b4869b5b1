// The Turn Sequence: Activation, the In-Sight test, and Will to Fight.
#pragma once

#include "games/encounter/rules/morale.h"
#include "games/tabletop/charge.h"
#include "games/tabletop/pefs.h"

// How far beyond its slowest figure's move the rest of a group will go.
enum { LEAD = 4 * INCH };

RULE void recover(State *game, Bits figures) {
    game->fight.ducked &= ~figures;
    game->fight.standing |= figures;
    update_scene(game);
    TELL(some(figures), "  Recover from Duck Back: %s.", who(&game->fight, figures));
}

// Gunmen shoot, and then the others charge. One with a gun that cannot get there shoots instead.
RULE void attack(State *game, Bits figures) {
    for (int chargers = 0; chargers < 2; chargers++)
        FOR_EACH_BIT (figure, figures)
            if (game->fight.standing & bit(figure) && wants_melee(game, figure) == chargers &&
                !(chargers && charge(game, figure, figures)))
                shoot(game, figure);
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
    if (sees == is_seen)
        winner = take_action_test(fight, ALL_LANES, group, others) & (group | others);
    fight->still_slow &= ~(group | others);
    fight->still_slow |= winner & fight->with[SLOW_TO_REACT] & ~fight->has_fired;
    game->met |= group | others;
    SAY("  %s acts.", side_name(fight, winner));
    SKETCH(sketch_scene(game));
    if (winner & others) {
        able = others & fight->standing;
        recover(game, others & fight->ducked);
    }
    attack(game, able);
}

// The leader goes first, and the others keep with those who have gone. Each halts on coming into
// the sight of a stranger. A figure that means to charge keeps its move for that.
RULE void move_group(State *game, Bits group, Bits strangers) {
    Allowance allowances[MAX_FIGURES];
    Bits movers = 0, placed = 0;
    int pace = INT16_MAX, leader = first_in(leader_of(&game->fight, group));
    bool has_target = seen_by(game, group, enemies_of(game, leader));
    FOR_EACH_BIT (figure, group) {
        int up = choose_stairs(game, figure, quarry_of(game, figure));
        game->move_left[figure] = 0;
        if (charge_target(game, figure) != NOWHERE)
            continue;
        if (up) {
            take_stairs(game, figure, up);
            game->scene.moving |= bit(figure);
            continue;
        }
        movers |= bit(figure);
        bool hurries = wants_fast_move(game, figure, has_target);
        allowances[figure] = hurries ? take_fast_move(game, figure) : normal_move(game);
        pace = clamped(allowances[figure].by_road + LEAD, 0, pace);
    }
    for (; movers; movers &= ~placed) {
        int figure = first_in(preferring(movers, bit(leader)));
        Allowance allowance = allowances[figure];
        if (!wants_melee(game, figure))
            allowance = (Allowance){clamped(allowance.anywhere, 0, pace),
                                    clamped(allowance.by_road, 0, pace)};
        Path path;
        Going going = choose_path(game, figure, (Company){group, placed, strangers, has_target},
                                  allowance, &path);
        if (going != STAYS) {
            follow(game, figure, &path, going == HALTS ? "comes into sight, moving" : "moves");
            face(game, figure, place_of(game, quarry_of(game, figure)));
            game->scene.moving |= bit(figure);
            game->move_left[figure] = clamped(allowance.anywhere - path.length, 0, TABLE);
        }
        int target = nearest_to(game, place_of(game, figure),
                                view_of(game, figure).seen & enemies_of(game, figure));
        game->aims[figure] = place_of(game, target == NOWHERE ? figure : target);
        placed |= bit(figure);
    }
    SKETCH(sketch_scene(game));
}

RULE void count_from_now(State *game, int cells, int side) {
    for (int turn = game->turns; turn <= game->model->encounter.curve_length; turn++)
        game->trials.cells[cells + (turn - 1) * 2 + side]++;
}

// Each side that was shot at or fought tests, at the same moment.
RULE void end_activation(State *game) {
    Fight *fight = &game->fight;
    Before before = as_it_stands(game);
    bool is_undecided = goes_on(game), tested = false;
    for (int side = 0; side < 2 && is_undecided; side++) {
        if (!(game->attacked & fight->side[side]) || !(before.on_board & fight->side[side]))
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
        settle(game, before, NOWHERE);
    game->attacked = game->scene.moving = fight->has_returned_fire = 0;
}

// A group that starts in sight of enemies that it has met needs no new test against them.
RULE void activate(State *game, Bits group) {
    Fight *fight = &game->fight;
    Bits able = group & fight->standing, enemies = enemies_of(game, first_in(group));
    Bits pefs = group & fight->side[0] ? game->pefs : 0;
    SAY(" Active: %s.", who(fight, group));
    FOR_EACH_BIT (figure, group)
        face(game, figure, place_of(game, quarry_of(game, figure)));
    Bits in_sight = in_contact_with(game, group);
    Bits known = group & game->met ? in_sight & game->met : 0;
    recover(game, group & fight->ducked);
    if (able != group)
        in_sight = in_contact_with(game, group);

    Bits found = seen_by(game, group, pefs);
    if (able && !found && !(in_sight & ~known)) {
        move_group(game, able, (enemies & ~in_sight & ~game->hidden) | pefs);
        found = seen_by(game, group, pefs);
    }
    resolve(game, found);
    if (found || game->scene.moving)
        in_sight = in_contact_with(game, group);
    Bits others = in_sight & ~(fight->rules->action_roll_every_activation ? 0 : known);
    if (others)
        test_in_sight(game, group, able, others);
    else
        attack(game, able);
    end_activation(game);
}

RULE void activate_pefs(State *game) {
    Fight *fight = &game->fight;
    for (Bits waiting = game->pefs; waiting && goes_on(game);) {
        int pef = farthest_pef(game, waiting);
        Bits band = on_board(fight) & fight->side[0], entered = game->entered;
        waiting &= ~bit(pef);
        if (!move_pef(game, pef) && !seen_by(game, band, bit(pef)))
            continue;
        resolve(game, bit(pef));
        Bits contact = game->entered & ~entered,
             others = contact ? in_contact_with(game, contact) : 0;
        if (others)
            test_in_sight(game, contact, contact, others);
        end_activation(game);
    }
}

// Groups go from the highest Rep down, if their leader's is at least the die. A 6 activates nobody.
RULE void activate_side(State *game, int side, int die) {
    Fight *fight = &game->fight;
    Before before = as_it_stands(game);
    if (die == 6 || !goes_on(game))
        return;
    if (withdraw(fight, ALL_LANES, side))
        settle(game, before, NOWHERE);
    for (Bits waiting = fight->side[side] & on_board(fight);
         goes_on(game) && (waiting &= on_board(fight));) {
        Bits next = 0;
        int highest = 0;
        for (Bits rest = waiting; rest;) {
            Bits group = group_of(game, first_of(rest), rest);
            int rep = rep_of(fight, leader_of(fight, group));
            next = rep > highest ? group : next;
            highest = rep > highest ? rep : highest;
            rest &= ~group;
        }
        if (highest < die) {
            SAY(" Not active on a %d: %s.", die, who(fight, waiting));
            break;
        }
        waiting &= ~next;
        activate(game, next);
    }
    if (side == 1 && die <= game->model->pefs.rep)
        activate_pefs(game);
}

RULE void take_turn(State *game) {
    restart_dice(&game->trials.dice, ALL_LANES);
    game->turns++;
    game->quiet_turns++;
    int dice[2];
    dice[0] = roll(game);
    dice[1] = roll(game);
    int first = dice[1] > dice[0];
    SAY("\nTurn %d. Activation %s: %s%s.", game->turns, rolled(),
        dice[0] == dice[1] ? "doubles, so nobody"
        : dice[first] == 6 ? "a 6 activates nobody, so only "
                           : "first ",
        dice[0] == dice[1] ? "" : game->fight.rules->sides[dice[first] == 6 ? !first : first].name);
    Bits fleeing = game->fleeing;
    for (int i = 0; i < 2 && dice[0] != dice[1]; i++) {
        game->enemy_has_yet_to_act = i == 0;
        activate_side(game, first ^ i, dice[first ^ i]);
    }
    FOR_EACH_BIT (figure, goes_on(game) ? fleeing : 0)
        run_away(game, figure);
    if (fleeing)
        SKETCH(sketch_scene(game));
}
