#include "games/night/load/house.h"

#include "base/text.h"

#include <string.h>

// Fills in how far apart the places are; the yard joins `exit_room`, unless that is -1. Returns
// those that can be reached from the first.
static unsigned measure_house(const Node *rooms, int exit_room, House *house) {
    unsigned joins[MAX_PLACES] = {0}, from_first = 0;
    house->rooms = node_count(rooms);
    for (int a = 0; a < house->rooms; a++)
        for (int b = 0; b < house->rooms; b++)
            if (set_at(node_nth(rooms, a), "joins") >> b & 1) {
                joins[a] |= 1U << b;
                joins[b] |= 1U << a;
            }
    int places = house->rooms, yard = places, shed = places + 1;
    if (exit_room >= 0) {
        joins[exit_room] |= 1U << yard;
        joins[yard] = 1U << exit_room | 1U << shed;
        joins[shed] = 1U << yard;
        places += 2;
    }
    for (int room = 0; room < places; room++) {
        unsigned reached = 0;
        for (unsigned ring = 1U << room, steps = 0; ring; steps++) {
            set_word(&house->steps_from[steps], room, ring);
            house->widest = (int)steps > house->widest ? (int)steps : house->widest;
            reached |= ring;
            unsigned next = 0;
            for (; ring; ring &= ring - 1)
                next |= joins[__builtin_ctz(ring)];
            ring = next & ~reached;
        }
        from_first = room ? from_first : reached;
    }
    return from_first;
}

bool has_shed(const Node *root) {
    return number_at(root, "vehicle") || node_first(node_at(root, "shed.finds"));
}

void validate_house(const Node *root, Problems *problems) {
    const Node *rooms = node_at(root, "house");
    bool is_whole = !problems->mistakes;
    const Node *attacked[13] = {NULL}, *behind[13] = {NULL};
    int openings = 0;
    FOR_EACH_CHILD (room, rooms)
        FOR_EACH_CHILD (opening, node_at(room, "openings")) {
            if (++openings == MAX_OPENINGS + 1)
                mistake(problems, opening->key_at, "the house has more than %d openings.",
                        MAX_OPENINGS);
            FOR_EACH_CHILD (score, node_at(opening, "attacked_on")) {
                const Node *earlier = attacked[score->number];
                if (earlier && earlier != opening)
                    mistake(problems, score->author == BY_USER ? score->at : earlier->key_at,
                            "a score of %d attacks both '%s.%s' and '%s.%s'. Take it from one, or "
                            "remove a stock room by setting it to null.",
                            score->number, behind[score->number]->key, earlier->key, room->key,
                            opening->key);
                attacked[score->number] = opening;
                behind[score->number] = room;
            }
        }
    if (!is_whole || !rooms)
        return;
    for (int score = 2; score <= 12; score++)
        if (!attacked[score])
            mistake(problems, rooms->key_at,
                    "a score of %d attacks no opening. Add it to one's attacked_on.", score);
    House house = {0};
    unsigned reached = measure_house(rooms, -1, &house);
    FOR_EACH_CHILD (room, rooms) {
        if (has_shed(root) && (same_name(room->key, "shed") || same_name(room->key, "yard")))
            mistake(problems, room->key_at, "'%s' is outdoors. Give the room another name.",
                    room->key);
        if (!(reached & 1))
            mistake(problems, room->key_at,
                    "there is no way from '%s' to '%s'. Say which rooms it joins.", room->key,
                    rooms->first->key);
        reached >>= 1;
    }
}

// A howl in a room without openings brings a werewolf to the nearest room that has one.
static void place_howls(House *house, unsigned with_openings, const int *first_opening) {
    for (int room = 0; room < house->rooms; room++)
        for (int steps = house->widest; steps >= 0; steps--) {
            unsigned near = word_at(&house->steps_from[steps], room) & with_openings;
            if (near)
                house->howl_opening.at[room] = (uint8_t)first_opening[__builtin_ctz(near)];
        }
}

int find_opening(const Node *rooms, const Node *name, Problems *problems) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    const char *names[MAX_ROOMS * MAX_OPENINGS];
    int count = 0, found = -1, matches = 0;
    FOR_EACH_CHILD (room, rooms)
        FOR_EACH_CHILD (opening, node_at(room, "openings")) {
            names[count] = arena_format(&arena, "%s.%s", room->key, opening->key);
            if (same_name(name->text, opening->key) || same_name(name->text, names[count])) {
                found = count;
                matches++;
            }
            count++;
        }
    if (matches != 1 && problems)
        mistake(problems, name->at, "'%s' names %s. %s", name->text,
                matches ? "more than one opening" : "no opening",
                suggest_name(&arena, matches ? "" : name->text, names, count));
    return matches == 1 ? found : -1;
}

static void name_place(Names *names, int place, const char *name, Arena *arena) {
    names->places[place] = name;
    names->spoken_places[place] = spoken(arena, name);
}

void build_house(const Node *root, int way_out, NightModel *model, Arena *arena) {
    House *house = &model->house;
    Outdoors *outdoors = &model->outdoors;
    int index = 0, count = 0, exit_room = -1, first_opening[MAX_ROOMS] = {0};
    unsigned with_openings = 0;
    FOR_EACH_CHILD (room, node_at(root, "house")) {
        name_place(&model->names, index, room->key, arena);
        house->with_stove |= (uint16_t)(number_at(room, "stove") << index);
        first_opening[index] = count;
        FOR_EACH_CHILD (opening, node_at(room, "openings")) {
            FOR_EACH_CHILD (score, node_at(opening, "attacked_on"))
                house->opening_on.at[score->number] = (uint8_t)count;
            set_word(&house->room_behind, count, 1U << index);
            house->doors |= (uint16_t)(number_at(opening, "door") << count);
            outdoors->round.at[count] = (uint8_t)number_at(opening, "round");
            exit_room = count == way_out ? index : exit_room;
            model->names.openings[count++] = arena_format(
                arena, "%s (%s)", spoken(arena, opening->key), model->names.spoken_places[index]);
            with_openings |= 1U << index;
        }
        index++;
    }
    name_place(&model->names, index, in_own_words(arena, &model->names.nouns, "yard"), arena);
    name_place(&model->names, index + 1, in_own_words(arena, &model->names.nouns, "shed"), arena);
    house->places = has_shed(root) ? index + 2 : index;
    outdoors->has_vehicle = number_at(root, "vehicle");
    measure_house(node_at(root, "house"), exit_room, house);
    place_howls(house, with_openings, first_opening);
    if (way_out < 0)
        return;
    outdoors->yard = (uint16_t)(1 << index);
    outdoors->shed = (uint16_t)(2 << index);
    outdoors->way_out = way_out;
    outdoors->to_shed = number_at(root, "shed.distance");
    outdoors->to_woods = number_at(root, "outdoors.woods");
    outdoors->squad_move = number_at(root, "outdoors.squad_move");
    outdoors->werewolf_move = number_at(root, "outdoors.werewolf_move");
}

uint16_t place_named(const NightModel *model, const Node *name) {
    return (uint16_t)(1 << (name->number < 0 ? model->house.rooms + 1 : name->number));
}
