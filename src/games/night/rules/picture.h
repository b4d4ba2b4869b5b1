// The house and all who are in it, drawn for a replay. The werewolves are figures from MAX_SQUAD
// on.
#pragma once

#include "games/night/rules/night.h"

#ifdef LANES_TELLER
static inline void sketch_house(const Night *night) {
    const NightModel *model = night->model;
    const House *house = &model->house;
    sketch_start("house", SAY("squad"), SAY("pack"));
    for (int place = 0; place < (goes_outdoors(night) ? house->rooms + 2 : house->rooms); place++)
        sketch_room(model->names.spoken_places[place],
                    place < house->rooms    ? "room"
                    : place == house->rooms ? "yard"
                                            : "outbuilding",
                    word_at(&house->steps_from[1], place));
    for (int i = 0; i < MAX_OPENINGS && model->names.openings[i]; i++)
        sketch_opening(model->names.openings[i], __builtin_ctz(word_at(&house->room_behind, i)),
                       house->doors >> i & 1);
}

static inline FigureLook squaddie_look(const Night *night, int index) {
    Set man = SET(1U << index);
    const struct {
        Set men;
        Pose pose;
        const char *note;
    } states[] =
        {
            {night->dead, POSE_FALLEN, "dead"},
            {night->turned, POSE_ABSENT, "has turned"},
            {night->escaped, POSE_ABSENT, "has escaped"},
            {night->out_of_fight, POSE_DOWN, "out of the fight"},
            {night->stunned, POSE_DOWN, "stunned"},
            {night->retired, POSE_DOWN, "retired"},
            {night->aboard, POSE_STANDING, "in the Land Rover"},
            {night->squad_in_melee, POSE_STANDING, "in melee"},
            {man, POSE_STANDING, ""},
        },
      *state = states;
    while (!(state->men & man))
        state++;
    Set items = items_of(night, man) & ~night->spent;
    return (FigureLook){SQUAD,
                        WHO(man),
                        state->pose,
                        SAY(state->note),
                        arena_format(&story->scratch, "Rep %d%s%s", (int)rep_of(night, man),
                                     items ? ", " : "", ITEM(items)),
                        room_of(night, man)};
}

static inline FigureLook werewolf_look(const Night *night, int index) {
    Set wolf = SET(1U << index);
    const struct {
        Set wolves;
        Pose pose;
        const char *note;
    } states[] =
        {
            {night->removed, POSE_ABSENT, "out of the game"},
            {night->pool, POSE_ABSENT, "in the pool"},
            {(Set)~wolves_on_board(night), POSE_ABSENT, ""},
            {night->wolves_stunned, POSE_DOWN, "stunned"},
            {night->dazzled, POSE_DOWN, "dazzled"},
            {night->barred, POSE_STANDING, "at a barricade"},
            {night->wolves_in_melee, POSE_STANDING, "in melee"},
            {wolf, POSE_STANDING, ""},
        },
      *state = states;
    while (!(state->wolves & wolf))
        state++;
    return (FigureLook){PACK,
                        WOLF(wolf),
                        state->pose,
                        state->note,
                        arena_format(&story->scratch, "Rep %d", (int)rep_of_wolf(night, wolf)),
                        wolves_on_board(night) & wolf ? room_of_wolf(night, wolf) : 0,
                        night->at_opening & wolf ? opening_of(night, wolf) : 0};
}

static inline void sketch_night(const Night *night) {
    if (!sketch->whole)
        sketch_house(night);
    for (int man = 0; man < night->model->squad.count; man++)
        sketch_look(man, squaddie_look(night, man));
    for (int wolf = 0; wolf < night->model->pack.count; wolf++)
        sketch_look(MAX_SQUAD + wolf, werewolf_look(night, wolf));
    sketch_breaches(night->torn_down);
    sketch_frame_if_changed();
}

#define BETWEEN_PHASES(night) SKETCH(sketch_night(night))
#endif
