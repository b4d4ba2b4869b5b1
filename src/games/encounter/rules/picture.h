// The two bands of a fight, drawn for a replay.
#pragma once

#include "games/encounter/rules/fight.h"
#include "geometry/sketch_figures.h"

#ifdef LANES_TELLER
// Who is how. A figure of a side that is in none of the other sets has left.
typedef struct {
    Set side[2], standing, ducked, out_of_fight, dead, in_cover;
} Lineup;

static inline FigureLook fighter_look(const Fight *fight, const Lineup *lineup, int index) {
    Set figure = SET(1U << index);
    if (!(figure & (lineup->side[0] | lineup->side[1])))
        return (FigureLook){0, "", POSE_ABSENT, "", ""};
    const struct {
        Set figures;
        Pose pose;
        const char *note;
    } states[] =
        {
            {lineup->dead, POSE_FALLEN, "Obviously Dead"},
            {lineup->out_of_fight, POSE_FALLEN, "Out of the Fight"},
            {lineup->ducked, POSE_DOWN, "ducked back"},
            {lineup->standing, POSE_STANDING, lineup->in_cover & figure ? "in cover" : ""},
            {figure, POSE_ABSENT, "has left"},
        },
      *state = states;
    while (!(state->figures & figure))
        state++;
    return (FigureLook){!(lineup->side[0] & figure), who(fight, figure), state->pose, state->note,
                        arena_format(&story->scratch, "Rep %d", (int)rep_of(fight, figure))};
}

static inline void sketch_lineup(const Fight *fight, Lineup lineup) {
    if (!sketch->whole)
        sketch_start("bands", fight->rules->sides[0].name, fight->rules->sides[1].name);
    for (int figure = 0; figure < 8 * (int)sizeof(Set); figure++)
        sketch_look(figure, fighter_look(fight, &lineup, figure));
}

static inline void sketch_fight(const Fight *fight) {
    sketch_lineup(fight, (Lineup){{fight->side[0], fight->side[1]},
                                  fight->standing,
                                  fight->ducked,
                                  fight->out_of_fight,
                                  fight->dead,
                                  fight->in_cover});
    sketch_frame_if_changed();
}
#endif
