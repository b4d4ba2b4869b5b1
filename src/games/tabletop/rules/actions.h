// What a player may do where the game waits for a choice, and doing it.
//
// Moves and volleys are too many to list, so the list has a spread of each. A player may also ask
// the rules for others: `move_along` a path from `path_to`, `volley_at` and `blast_between`.
#pragma once

#include "games/tabletop/rules/turn.h"
#include "lanes/seeds.h"

typedef enum {
    ENTER,
    ACTIVATE,  // the figure's group
    KEEP_MOVE, // for a charge
    GO_UP,
    GO_DOWN,
    NORMAL_MOVE,
    FAST_MOVE,
    FOLLOW_PATH,
    FIRE,
    HOLD_FIRE, // in place of return fire, it ducks
    CHARGE_AT,
} ActionKind;

typedef struct {
    ActionKind kind;
    int figure; // one of the position's choosers
    union {
        struct {
            Path path;
            bool halts; // it is cut short by coming into sight
        };
        Shot shot;
        int target;
        Entry entry;
    };
} Action;

enum { MAX_ACTIONS = 128 };

typedef struct {
    int count;
    Action list[MAX_ACTIONS];
} Actions;

INLINE void add_action(Actions *actions, Action action) {
    if (actions->count < MAX_ACTIONS)
        actions->list[actions->count++] = action;
}

RULE Action move_along(const State *game, const Trip *trip, const Path *path) {
    Action move = {FOLLOW_PATH, trip->figure, .path = *path};
    move.halts = halt_on_sight(game, trip, &move.path);
    return move;
}

RULE Action stay_put(const State *game, int figure) {
    return (Action){FOLLOW_PATH, figure, .path = {1, 0, {place_of(game, figure)}}};
}

// How many levels the building that the figure is in has, or 1.
INLINE int levels_at(const State *game, int figure) {
    int building = game->scene.figures.building[figure];
    return building ? game->scene.terrain.levels[building - 1] : 1;
}

RULE void list_entries(const State *game, int figure, Actions *actions) {
    Entry given = game->model->entries[side_of(game, figure)];
    for (Entry entry = ENTRY_LEFT; entry <= ENTRY_RIGHT; entry++)
        if (given == ENTRY_BY_TACTIC || given == entry)
            add_action(actions, (Action){ENTER, figure, .entry = entry});
}

RULE void list_declarations(const State *game, int figure, Actions *actions) {
    int level = game->scene.figures.level[figure];
    add_action(actions, (Action){KEEP_MOVE, figure});
    add_action(actions, (Action){NORMAL_MOVE, figure});
    add_action(actions, (Action){FAST_MOVE, figure});
    if (level + 1 < levels_at(game, figure))
        add_action(actions, (Action){GO_UP, figure});
    if (level > 0)
        add_action(actions, (Action){GO_DOWN, figure});
}

// Where the figure may move now, on its way to a goal and with no more than its own allowance.
RULE void plan_move(const State *game, int figure, Point goal, Allowance allowance, Trip *trip,
                    Destinations *destinations) {
    Path route = route_to(game, figure, goal);
    plan_trip(game, figure, &route, allowance, trip);
    if (game->now.step == MOVE_INTO_SIGHT)
        list_spots_in_sight(game, trip, destinations);
    else
        list_destinations(game, trip, place_of(game, nearest_foe(game, figure)), destinations);
}

RULE void list_moves(const State *game, int figure, Actions *actions) {
    Path path;
    Trip trip;
    Destinations destinations;
    plan_move(game, figure, place_of(game, nearest_foe(game, figure)), game->now.allowances[figure],
              &trip, &destinations);
    FOR_EACH_BIT (i, destinations.reached)
        if (path_to(game, &trip, &destinations, i, &path))
            add_action(actions, move_along(game, &trip, &path));
    if (!actions->count)
        add_action(actions, stay_put(game, figure));
}

INLINE void add_shot(Actions *actions, int figure, Shot shot) {
    if (shot.weapon)
        add_action(actions, (Action){FIRE, figure, .shot = shot});
}

// At each target: a grenade, and a volley at it alone or with its nearest neighbours.
RULE void list_shots(const State *game, int figure, Actions *actions) {
    const Kit *kit = &game->model->kits[figure];
    Bits visible = targets_for(game, figure);
    FOR_EACH_BIT (target, visible) {
        Bits targets = bit(target);
        for (int shots = has_gun(game, figure) ? kit->weapon.targets : 0; shots > 0; shots--) {
            add_shot(actions, figure, volley_at(game, figure, target, targets));
            if (targets == visible)
                break;
            targets |= bit(nearest_to(game, place_of(game, target), visible & ~targets));
        }
        if (kit->weapon.blast)
            add_shot(actions, figure, blast_between(game, figure, &kit->weapon, target, target));
        if (game->grenades[figure])
            add_shot(actions, figure, blast_between(game, figure, &kit->grenade, target, target));
    }
}

// A figure charges once, and takes no Fast Move for it if it has moved.
RULE bool may_charge(const State *game, int figure, int target) {
    Path path;
    return !(game->now.have_charged & bit(figure)) &&
           (!has_moved(game, figure) || walks_to_contact(game, figure, target, &path));
}

// What one of the position's choosers may do. There is always something.
RULE void list_actions(const State *game, int figure, Actions *actions) {
    actions->count = 0;
    switch (game->now.step) {
    case CHOOSE_ENTRY:
        list_entries(game, figure, actions);
        break;
    case CHOOSE_GROUP:
        add_action(actions, (Action){ACTIVATE, figure});
        break;
    case DECLARE_MOVE:
        list_declarations(game, figure, actions);
        break;
    case ATTACK:
        add_action(actions, (Action){HOLD_FIRE, figure});
        FOR_EACH_BIT (target, within_a_charge(game, figure, 2))
            if (may_charge(game, figure, target))
                add_action(actions, (Action){CHARGE_AT, figure, .target = target});
        list_shots(game, figure, actions);
        break;
    case RETURN_FIRE: // a gun that can must, but nobody has to throw a grenade
        list_shots(game, figure, actions);
        if (!actions->count || actions->list[0].shot.weapon->blast)
            add_action(actions, (Action){HOLD_FIRE, figure});
        break;
    default:
        list_moves(game, figure, actions);
    }
}

RULE void declare_move(State *game, int figure, ActionKind kind) {
    Position *now = &game->now;
    now->to_declare &= ~bit(figure);
    note_effects(game, AT_MOVE, figure);
    Allowance allowance =
        kind == FAST_MOVE ? take_fast_move(game, figure) : normal_move(game, figure);
    if (kind == GO_UP || kind == GO_DOWN) {
        take_stairs(game, figure, kind == GO_UP ? 1 : -1);
        game->scene.moving |= bit(figure);
        int left = clamped(allowance.anywhere - game->scene.distances.stairs, 0, TABLE);
        allowance = (Allowance){left, left};
    }
    now->allowances[figure] = allowance;
    now->move_left[figure] = allowance.anywhere;
    now->movers |= kind != KEEP_MOVE && allowance.anywhere ? bit(figure) : 0;
}

#ifdef LANES_TELLER
static inline bool has_a_shot(const State *game, int figure) {
    Actions shots = {0};
    list_shots(game, figure, &shots);
    return shots.count;
}
#else
#define has_a_shot(game, figure) false
#endif

RULE void attack(State *game, const Action *action) {
    int figure = action->figure;
    TELL(whenever(action->kind == HOLD_FIRE && has_a_shot(game, figure)), "  %s holds its fire.",
         name_of(game, figure));
    game->now.step = action->kind == FIRE ? NEXT_RETURN_FIRE : NEXT_ATTACKER;
    if (action->kind == CHARGE_AT)
        charge(game, figure, action->target);
    else
        game->now.to_attack &= ~bit(figure);
    if (action->kind == FIRE)
        shoot(game, figure, &action->shot);
}

// Takes a legal action, and plays on to the next choice.
RULE void apply_action(State *game, const Action *action) {
    Position *now = &game->now;
    int figure = action->figure;
    switch (now->step) {
    case CHOOSE_ENTRY:
        enter(game, side_of(game, figure), action->entry);
        break;
    case CHOOSE_GROUP:
        activate(game, group_of(game, bit(figure), now->waiting));
        break;
    case DECLARE_MOVE:
        declare_move(game, figure, action->kind);
        now->step = NEXT_MOVER;
        break;
    case MOVE:
    case MOVE_INTO_SIGHT:
        make_move(game, figure, &action->path, action->halts);
        now->step = now->step == MOVE ? NEXT_MOVER : NEXT_STRAGGLER;
        break;
    case FALL_SHORT:
        fall_short(game, figure, &action->path);
        now->step = NEXT_ATTACKER;
        break;
    case RETURN_FIRE:
        return_fire(game, action->kind == FIRE ? &action->shot : &(Shot){0});
        now->step = NEXT_RETURN_FIRE;
        break;
    default:
        attack(game, action);
    }
    play_to_next_choice(game);
}

// A copy for a player to look ahead on. Its dice depend on `seed` alone, so it tells nothing of the
// real ones. What it counts goes to `scratch`, which has room for the layout's cells.
RULE void copy_game(const State *game, uint64_t seed, int64_t *scratch, State *copy) {
    *copy = *game;
    copy->trials.cells = copy->fight.effects.cells = scratch;
    seed_all_alike(&copy->trials.dice, ~seed, 0);
}
