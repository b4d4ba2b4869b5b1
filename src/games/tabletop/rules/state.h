// One game in progress. A figure is its index here, and its bit to the encounter's tables.
#pragma once

#include "games/encounter/rules/pefs.h"
#include "games/tabletop/rules/position.h"
#include "games/tabletop/rules/sight.h"

#define RULE static __attribute__((unused))

// A shot that a player is only thinking of, from a place that the firer may not be in yet.
typedef struct {
    bool is_made, is_far, target_has_cover;
} Supposition;

typedef struct {
    union {
        Fight fight;
        Trials trials; // the fight's first member
    };
    const Tabletop *model;
    const Queries *queries;
    Scene scene;
    int8_t reps[MAX_FIGURES]; // as in the fight, but quicker to read
    Point faces[MAX_FIGURES]; // a direction
    Point posts[MAX_FIGURES]; // where it started
    int grenades[MAX_FIGURES];
    Bits leaders; // of the two sides
    Bits entered; // have been on the table
    Bits hidden;  // ducked out of sight
    Bits fleeing; // have left the fight, but not yet the table
    Bits met;     // have been in an Action test
    Bits pefs;    // the figures that stand for PEFs
    Pefs pef_table;
    int handedness[2]; // 1 or -1, by lot, so that no tactic leans to the left or the right

    int turns, quiet_turns, opening_range, contacts;
    // For each side since the last shot: how near it has come to the enemy, and when it last gained
    // much on that.
    int nearest_approach[2], last_advance[2];
    Position now;

    const Weapon *in_use; // by the figure that is firing
    Supposition *supposed;
    struct Estimates *estimates; // the AI's own, which the rules never read
} State;

INLINE int side_of(const State *game, int figure) {
    return !(game->model->encounter.side[0] & bit(figure));
}

// Those on the board. PEFs are not among them.
INLINE Bits enemies_of(const State *game, int figure) {
    return on_board(&game->fight) & game->fight.side[!side_of(game, figure)];
}

INLINE Point place_of(const State *game, int figure) {
    return point_at(&game->scene.figures.at, figure);
}

INLINE int rep_at(const State *game, int figure) {
    return game->reps[figure];
}

INLINE bool has_moved(const State *game, int figure) {
    return game->scene.moving & bit(figure);
}

INLINE void break_the_quiet(State *game) {
    game->quiet_turns = game->nearest_approach[0] = game->nearest_approach[1] = 0;
}

INLINE bool side_remains(const State *game, int side) {
    return (on_board(&game->fight) | game->pefs) & game->model->encounter.side[side];
}

INLINE bool goes_on(const State *game) {
    return side_remains(game, 0) && side_remains(game, 1);
}

INLINE int roll(State *game) {
    return roll_die(&game->trials.dice, ALL_LANES);
}

// From 0 to under `ways`, for what no table decides. It is no die, and is not told.
INLINE int draw_lot(State *game, int ways) {
    return (int)((uint32_t)lanes_of(next_bits(&game->trials.dice.stream, ALL_LANES)) *
                     (uint32_t)ways >>
                 16);
}

RULE int nearest_to(const State *game, Point point, Bits figures) {
    return nearest_point(&game->scene.figures.at, figures, point);
}

// Of some figures, the first of the lowest rank.
INLINE int foremost_of(const State *game, Bits figures) {
    int foremost = first_in(figures);
    FOR_EACH_BIT (figure, figures & (figures - 1))
        foremost =
            game->model->ranks[figure] < game->model->ranks[foremost] ? (int)figure : foremost;
    return foremost;
}

// The nearest enemy or PEF.
INLINE int nearest_foe(const State *game, int figure) {
    Bits pefs = side_of(game, figure) ? 0 : game->pefs;
    return nearest_to(game, place_of(game, figure), enemies_of(game, figure) | pefs);
}

INLINE void ask(State *game, Step choice, Bits choosers) {
    game->now.step = choice;
    game->now.choosers = choosers;
}

// The figures of `among` that are chained to any of `members`.
RULE Bits group_of(const State *game, Bits members, Bits among) {
    for (Bits searched = 0; members & ~searched && among & ~members;) {
        int member = first_in(members & ~searched);
        searched |= bit(member);
        FOR_EACH_BIT (other, among & ~members)
            members |= (Bits)is_within(place_of(game, member), place_of(game, other),
                                       game->scene.distances.group)
                       << other;
    }
    return members;
}

// Call after any change to who is on the table, or to who is ducked.
INLINE void update_scene(State *game) {
    game->hidden &= game->fight.ducked;
    game->leaders =
        leader_of(&game->fight, game->fight.side[0]) | leader_of(&game->fight, game->fight.side[1]);
    game->scene.present = on_board(&game->fight) | game->fleeing | game->pefs;
    game->scene.blocking = game->scene.present & ~game->hidden & ~game->pefs;
}

RULE void put(State *game, int figure, Point at) {
    set_point(&game->scene.figures.at, figure, at);
    game->queries->relocate(&game->scene, figure);
}

INLINE void face(State *game, int figure, Point toward) {
    Point at = place_of(game, figure);
    game->faces[figure] = (Point){toward.x - at.x, toward.y - at.y};
}

INLINE bool is_facing(const State *game, int figure, Point point) {
    Point at = place_of(game, figure), way = game->faces[figure];
    return game->model->sees_all_round || way.x * (point.x - at.x) + way.y * (point.y - at.y) >= 0;
}

// Those of `others` that lie in the figure's sight, ducked or not.
RULE Bits in_view_of(const State *game, int figure, Bits others) {
    if (!(game->scene.open_to[figure] & others))
        return 0;
    Bits seen = game->queries->sees(&game->scene, figure, others);
    FOR_EACH_BIT (other, game->model->sees_all_round ? 0 : seen)
        if (!is_facing(game, figure, place_of(game, other)))
            seen &= ~bit(other);
    return seen;
}

RULE bool has_cover_from(const State *game, int figure, int other) {
    const Spots *at = &game->scene.figures;
    return (at->wood[figure] && !(game->scene.moving & bit(figure))) ||
           any(hard_cover(&game->scene, one_spot(at, figure), one_spot(at, other),
                          scatter_at(at, figure)));
}

// Those of `others` that any of the figures can see.
RULE Bits seen_by(const State *game, Bits figures, Bits others) {
    Bits seen = 0;
    others &= ~game->hidden;
    FOR_EACH_BIT (figure, figures & ~game->hidden)
        if (others & ~seen)
            seen |= in_view_of(game, figure, others & ~seen);
    return seen;
}
