#include "games/night/house.h"

#include "base/text.h"

#include <string.h>

// Fills in how far apart the rooms are. Returns those that can be reached from the first.
static unsigned measure_house(const Node *rooms, House *house) {
    unsigned joins[MAX_ROOMS] = {0}, from_first = 0;
    house->rooms = node_count(rooms);
    for (int a = 0; a < house->rooms; a++)
        for (int b = 0; b < house->rooms; b++)
            if (set_at(node_nth(rooms, a), "joins") >> b & 1) {
                joins[a] |= 1U << b;
                joins[b] |= 1U << a;
            }
    for (int room = 0; room < house->rooms; room++) {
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

void validate_house(const Node *rooms, Problems *problems) {
    bool is_whole = !problems->mistakes;
    const Node *attacked[13] = {NULL};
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
                            "a score of %d attacks both '%s' and '%s'. Take it from one.",
                            score->number, earlier->key, opening->key);
                attacked[score->number] = opening;
            }
        }
    if (!is_whole || !rooms)
        return;
    for (int score = 2; score <= 12; score++)
        if (!attacked[score])
            mistake(problems, rooms->key_at,
                    "a score of %d attacks no opening. Add it to one's attacked_on.", score);
    House house = {0};
    unsigned reached = measure_house(rooms, &house);
    FOR_EACH_CHILD (room, rooms) {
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

void build_house(const Node *rooms, House *house, Names *names, Arena *arena) {
    measure_house(rooms, house);
    int index = 0, count = 0, first_opening[MAX_ROOMS] = {0};
    unsigned with_openings = 0;
    FOR_EACH_CHILD (room, rooms) {
        names->rooms[index] = spoken(arena, room->key);
        first_opening[index] = count;
        FOR_EACH_CHILD (opening, node_at(room, "openings")) {
            FOR_EACH_CHILD (score, node_at(opening, "attacked_on"))
                house->opening_on.at[score->number] = (uint8_t)count;
            set_word(&house->room_behind, count, 1U << index);
            names->openings[count++] =
                arena_format(arena, "%s (%s)", spoken(arena, opening->key), names->rooms[index]);
            with_openings |= 1U << index;
        }
        index++;
    }
    place_howls(house, with_openings, first_opening);
}
