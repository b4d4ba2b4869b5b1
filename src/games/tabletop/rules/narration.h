// Words and drawings for a replay.
#pragma once

#include "base/arena.h"
#include "games/tabletop/rules/state.h"
#include "geometry/sketch.h"

#define SAY(...) TELL(ALL_LANES, __VA_ARGS__)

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

static inline const char *who_goes_first(const State *game) {
    const int *dice = game->now.dice;
    int first = dice[1] > dice[0], too_high = game->model->nobody_activates_on;
    if (dice[0] == dice[1])
        return "doubles, so nobody";
    if (dice[first] < too_high)
        return arena_format(&story->scratch, "first %s", game->fight.rules->sides[first].name);
    if (dice[!first] >= too_high)
        return "too high, so nobody";
    return arena_format(&story->scratch, "a %d activates nobody, so only %s", dice[first],
                        game->fight.rules->sides[!first].name);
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
    sketch_name(figure, name_of(game, figure));
    if (!game->model->sees_all_round)
        sketch_facing(figure, (Point){at.x + way.x, at.y + way.y});
}

static inline void sketch_scene(const State *game) {
    for (int figure = 0; figure < game->model->encounter.figure_count; figure++)
        sketch_state(game, figure);
    sketch_frame();
}

static inline void sketch_set_up(const State *game, const char *const city_names[SECTIONS]) {
    static const struct {
        PieceKind kind;
        TerrainLook look;
    } layers[] = {{HILL, AS_HILL},
                  {WOODS, AS_WOODS},
                  {ROAD, AS_ROAD},
                  {BUILDING, AS_BUILDING},
                  {SCATTER, AS_LOW}};
    const Terrain *terrain = &game->scene.terrain;
    const FightRules *rules = game->fight.rules;
    sketch_table(TABLE, TABLE, BASE, rules->sides[0].name, rules->sides[1].name);
    if (terrain->is_paved)
        sketch_terrain(AS_ROAD, (Box){0, 0, TABLE, TABLE}, "");
    for (int layer = 0; layer < COUNT_OF(layers); layer++)
        for (int kind = layers[layer].kind, i = 0; i < terrain->pieces[kind].count; i++) {
            const char *name = terrain->is_paved && kind == BUILDING
                                   ? city_names[i]
                                   : game->model->piece_names[kind][i];
            sketch_terrain(layers[layer].look, box_at(&terrain->pieces[kind], i), name ? name : "");
        }
    for (int i = 0; i < terrain->crests.count; i++)
        sketch_terrain(AS_CREST, box_at(&terrain->crests, i), "");
    for (int i = 0; i < 4 * terrain->pieces[BUILDING].count; i++) {
        Door door = door_of(terrain, i / 4 + 1, i % 4);
        Point at = centre_of((Box){door.inside.x, door.inside.y, door.outside.x, door.outside.y});
        sketch_terrain(AS_DOOR, grown((Box){at.x, at.y, at.x, at.y}, BASE / 2), "");
    }
    for (int figure = 0; figure < game->model->encounter.figure_count; figure++)
        sketch_figure(side_of(game, figure), rules->names[figure]);
}
#endif
