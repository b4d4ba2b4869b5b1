// One game in progress. A figure is its index here, and its bit to the encounter's tables.
#pragma once

#include "base/arena.h"
#include "games/encounter/rules/pefs.h"
#include "games/tabletop/model.h"
#include "games/tabletop/sight.h"
#include "geometry/sketch.h"

#define RULE static __attribute__((unused))
#define SAY(...) TELL(ALL_LANES, __VA_ARGS__)

typedef struct {
    union {
        Fight fight;
        Trials trials; // the fight's first member
    };
    const Tabletop *model;
    const Eyes *eyes;
    Scene scene;
    Point faces[MAX_FIGURES]; // a direction
    Point aims[MAX_FIGURES];  // once it has moved: where it means to shoot, or its own place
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
    bool enemy_has_yet_to_act;  // in this turn
    Bits attacked;              // in this activation
    int move_left[MAX_FIGURES]; // of those that are moving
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

INLINE TableTactic tactic_of(const State *game, int figure) {
    return game->model->tactics[side_of(game, figure)];
}

INLINE int rep_at(const State *game, int figure) {
    return rep_of(&game->fight, bit(figure));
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

// From 0 to under `ways`, for what the rules leave to a player. It is no die, and is not told.
INLINE int whim(State *game, int ways) {
    return (int)((uint32_t)lanes_of(next_bits(&game->trials.dice.stream, ALL_LANES)) *
                     (uint32_t)ways >>
                 16);
}

RULE int any_one_of(State *game, Bits figures) {
    for (int skip = whim(game, __builtin_popcount(figures)); skip > 0; skip--)
        figures &= figures - 1;
    return first_in(figures);
}

RULE int nearest_to(const State *game, Point point, Bits figures) {
    return nearest_point(&game->scene.figures.at, figures, point);
}

// The figures of `among` that are chained to any of `members`.
RULE Bits group_of(const State *game, Bits members, Bits among) {
    for (Bits fresh = members; fresh; fresh &= fresh - 1) {
        Bits before = members;
        FOR_EACH_BIT (other, among & ~members)
            if (is_within(place_of(game, first_in(fresh)), place_of(game, other),
                          game->scene.distances.group))
                members |= bit(other);
        if (members != before)
            return group_of(game, members, among);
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
    locate_from(&game->scene, &game->scene.figures, figure);
}

INLINE void face(State *game, int figure, Point toward) {
    Point at = place_of(game, figure);
    game->faces[figure] = (Point){toward.x - at.x, toward.y - at.y};
}

INLINE bool is_facing(const State *game, int figure, Point point) {
    Point at = place_of(game, figure), way = game->faces[figure];
    return game->model->sees_all_round || way.x * (point.x - at.x) + way.y * (point.y - at.y) >= 0;
}

// The others that lie in the figure's sight, ducked or not, and those of them with cover from it.
RULE View view_of(const State *game, int figure) {
    View view = game->eyes->watch(&game->scene, figure, &game->scene.figures, 0);
    view.seen &= game->scene.present & ~bit(figure);
    FOR_EACH_BIT (other, game->model->sees_all_round ? 0 : view.seen)
        if (!is_facing(game, figure, place_of(game, other)))
            view.seen &= ~bit(other);
    view.covered = (view.covered & ~game->scene.moving) | view.covered_moving;
    return view;
}

RULE bool has_cover_from(const State *game, int figure, int other) {
    const Spots *at = &game->scene.figures;
    return (at->wood[figure] && !(game->scene.moving & bit(figure))) ||
           any(hard_cover(&game->scene, one_spot(at, figure), one_spot(at, other)).a);
}

// Those of `others` that any of the figures can see.
RULE Bits seen_by(const State *game, Bits figures, Bits others) {
    Bits seen = 0;
    others &= ~game->hidden;
    FOR_EACH_BIT (figure, figures & ~game->hidden)
        if (others & ~seen)
            seen |= view_of(game, figure).seen & others;
    return seen;
}

#ifdef LANES_TELLER
static inline const char *name_of(const State *game, int figure) {
    return game->pefs & bit(figure) ? arena_format(&story->scratch, "PEF %d",
                                                   1 + (figure - game->model->pefs.first_figure) /
                                                           game->model->pefs.figures_each)
                                    : game->fight.rules->names[figure];
}

static inline double inches(int length) {
    return (double)length / INCH;
}

// Where a figure is, in inches from the west and north edges.
static inline const char *whereabouts(const State *game, int figure) {
    const Spots *spots = &game->scene.figures;
    return arena_format(&story->scratch, "(%g, %g)%s", inches(spots->at.x[figure]),
                        inches(spots->at.y[figure]),
                        spots->level[figure]       ? " upstairs"
                        : spots->building[figure]  ? " indoors"
                        : spots->sheltered[figure] ? " at a crest"
                        : spots->wood[figure]      ? " in woods"
                                                   : "");
}

static inline void sketch_state(const State *game, int figure) {
    const Fight *fight = &game->fight;
    const struct {
        Bits figures;
        Pose pose;
        const char *note;
    } states[] =
        {
            {game->pefs, POSE_UNKNOWN, "a PEF"},
            {fight->dead, POSE_FALLEN, "Obviously Dead"},
            {fight->out_of_fight, POSE_FALLEN, "Out of the Fight"},
            {game->fleeing, POSE_DOWN, "leaving the fight"},
            {game->hidden, POSE_DOWN, "ducked out of sight"},
            {fight->ducked, POSE_DOWN, "ducked, with no cover"},
            {fight->standing, POSE_STANDING, game->scene.figures.level[figure] ? "upstairs" : ""},
            {game->entered, POSE_ABSENT, "has left"},
            {~0U, POSE_ABSENT, ""},
        },
      *state = states;
    while (!(state->figures & bit(figure)))
        state++;
    Point at = place_of(game, figure), way = game->faces[figure];
    sketch_place(figure, at, state->pose, state->note);
    if (!game->model->sees_all_round)
        sketch_facing(figure, (Point){at.x + way.x, at.y + way.y});
}

static inline void sketch_scene(const State *game) {
    for (int figure = 0; figure < game->model->encounter.figure_count; figure++)
        sketch_state(game, figure);
    sketch_frame();
}
#endif
