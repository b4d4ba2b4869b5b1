// What the werewolves do on their go, and how they come onto the board.
#pragma once

#include "games/night/melee.h"
#include "games/night/shooting.h"

// Those that may come next. Only one Alpha is on the board at a time.
INLINE Set waiting_in_pool(const Night *night) {
    Set alphas = SET(night->model->pack.alphas);
    return night->pool & ~only(has(wolves_on_board(night), alphas), alphas);
}

INLINE Set draw_from_pool(Night *night, Mask when) {
    Set wolf = only(when, pick_at_random(&night->trials.dice, when, waiting_in_pool(night),
                                         night->model->pack.count));
    night->pool &= ~wolf;
    return wolf;
}

// `opening` is its number.
INLINE void arrive_at(Night *night, Set wolf, Lanes opening) {
    night->at_opening |= wolf;
    night->barred |= only(lacks(night->torn_down, bit_at(opening)), wolf);
    relate(night->wolf_opening, night->model->pack.count, wolf, bit_at(opening));
    put_wolves(night, wolf, look_up_word(&night->model->house.room_behind, opening));
}

// Once down, a barricade is open to all until the hour ends.
INLINE void tear_down_barricade(Night *night, Mask when, Set wolf, Set opening, Lanes die) {
    Lanes rep = to_pass(night, rep_of_wolf(night, wolf));
    Set falls = only(when & at_most(die, rep), opening);
    night->torn_down |= falls;
    night->barred &= ~relating_to(night->wolf_opening, night->model->pack.count, falls);
    TELL(when, "  %s tries the barricade at the %s, %s against %d: %s.", WOLF(wolf),
         OPENING(opening), rolled(), rep, falls ? "it is down" : "it holds");
}

INLINE Mask has_room_for_more(const Night *night) {
    Lanes most = look_up(&night->model->most_werewolves, this_hour(night));
    return some(waiting_in_pool(night)) & under(count_of(wolves_on_board(night)), most);
}

// A howl from an earlier go brings one more werewolf, outside the first such howler's room.
INLINE void end_werewolves_go(Night *night, Mask when) {
    if (any(when & some(night->howlers | night->new_howlers))) {
        Mask answered = when & some(night->howlers) & has_room_for_more(night);
        Set wolf = draw_from_pool(night, answered);
        Set room = rooms_of_wolves(night, first_of(night->howlers));
        Lanes opening = look_up(&night->model->house.howl_opening, index_of(room));
        arrive_at(night, wolf, opening);
        TELL(answered, "  %s answers the howl, at the %s.", WOLF(wolf), OPENING(bit_at(opening)));
        update(when, night->howlers, night->howlers | night->new_howlers);
        update(when, night->new_howlers, 0);
    }
    go_to(&night->trials, when, night->next_go);
    update(when, night->next_go, TURN);
}

// The next active werewolf does the first thing that applies.
PHASE werewolves_go(Night *night, Mask here) {
    Set wolf = only(here, first_of(night->wolves_to_act & wolves_on_board(night)));
    night->wolves_to_act &= ~wolf;
    update(here, night->wolf, wolf);

    TELL(has(night->wolves_stunned, wolf), "  %s recovers.", WOLF(wolf));
    Set acts = wolf & ~night->wolves_stunned;
    night->wolves_stunned &= ~wolf;

    Mask tears = has(night->barred, acts), enters = has(night->at_opening, acts) & ~tears;
    Mask fights = has(night->wolves_in_melee, acts), hunts = has(night->inside, acts) & ~fights;
    if (any(tears))
        tear_down_barricade(night, tears, wolf,
                            related_to(night->wolf_opening, night->model->pack.count, wolf),
                            roll_die(&night->trials.dice, tears));
    night->at_opening &= ~only(enters, wolf);
    night->inside |= only(enters, wolf);
    go_to(&night->trials, enters, COME_IN);
    go_to(&night->trials, hunts, HUNT);
    if (any(fights)) {
        TELL(fights, "  %s fights on.", WOLF(wolf));
        prepare_melee(night, fights, first_of(foes_of_wolf(night, wolf)), wolf, WEREWOLVES_GO);
        go_to(&night->trials, fights, MELEE);
    }
    end_werewolves_go(night, here & ~(enters | fights | hunts) &
                                 lacks(night->wolves_to_act, wolves_on_board(night)));
}

INLINE Set least_beset(const Night *night, Set squaddies) {
    Set least = squaddies & ~night->squad_in_melee;
    if (!any(none(least) & several(squaddies)))
        return or_else(least, squaddies);
    Lanes fewest = LANES(MAX_PACK + 1);
    for (int i = 0; i < night->model->squad.count; i++) {
        Lanes foes = count_of(night->foes[i]);
        Set man = squaddies & (uint16_t)(1 << i);
        least = only(~(some(man) & under(foes, fewest)), least) | only(at_most(foes, fewest), man);
        update(some(man), fewest, lower_of(fewest, foes));
    }
    return least;
}

// Wanting To Charge, and then the target's Being Charged unless he is in melee or stunned.
INLINE void charge(Night *night, Mask when, Set wolf, Set man) {
    TELL(when, "  %s goes for %s.", WOLF(wolf), WHO(man));
    Mask howls = when & is(wolf_test(night, when, wolf, "Wanting To Charge"), 0);
    night->new_howlers |= only(howls, wolf);
    TELL(howls, "    It halts and howls.");
    when &= ~howls;

    Mask tests = when & lacks(night->squad_in_melee | night->stunned, man);
    Lanes passed = react(night, tests, man, BEING_CHARGED);
    Mask retires = tests & is(passed, 0);
    when &= ~retire(night, retires, man);
    update(when & retires, night->caught_fleeing, 1);
    prepare_melee(night, when, man, wolf, WEREWOLVES_GO);
    go_to(&night->trials, when, MELEE);
    Mask fires = tests & is(passed, 2) & has(night->ready & with_a_loaded_gun(night), man);
    go_to_shoot(night, fires, man, wolf, NO_LANES, MELEE);
}

// One room along the way to the nearest of `goals`; the first in map order on any tie.
INLINE Set step_towards(const Night *night, Set room, Set goals) {
    Set step = {0}, neighbours = rooms_away(night, room, 1);
    for (int steps = night->model->house.widest; steps > 0; steps--) {
        Set goal = first_of(goals & rooms_away(night, room, steps));
        update(some(goal), step, first_of(neighbours & rooms_away(night, goal, steps - 1)));
    }
    return step;
}

// A free werewolf indoors charges, finishes off the fallen, or moves towards the living.
PHASE hunt(Night *night, Mask here) {
    bool finish_off = night->model->rulings.finish_off;
    Set wolf = night->wolf, room = rooms_of_wolves(night, wolf);
    Set present = only(here, squaddies_in(night, room)), standing = present & on_their_feet(night);
    Set prey = finish_off ? living_on_board(night) : in_play(night);
    Set helpless = only(none(standing), first_of(preferring(present & prey, night->stunned)));
    Mask moves = here & lacks(present, prey);
    go_to(&night->trials, here, WEREWOLVES_GO);

    if (any(moves)) {
        put_wolves(night, only(moves, wolf), step_towards(night, room, rooms_of(night, prey)));
        go_to(&night->trials, moves, COME_IN);
    }
    if (finish_off && any(some(helpless))) {
        TELL(some(helpless), "  %s finishes off %s.", WOLF(wolf), WHO(helpless));
        strike_down(night, helpless, LANES(MAN_DEAD));
        carry_on(night, some(helpless), LANES(WEREWOLVES_GO));
    }
    Set target = pick_at_random(&night->trials.dice, here, least_beset(night, standing),
                                night->model->squad.count);
    if (!finish_off)
        target |= helpless;
    if (any(some(target)))
        charge(night, some(target), wolf, target);
}
