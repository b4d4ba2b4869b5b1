// How werewolves come onto the board: as an hour starts, to a howl, or lurking in the shed.
#pragma once

#include "games/night/rules/harm.h"
#include "games/night/rules/yard.h"

INLINE Lanes most_werewolves(const Night *night) {
    return look_up(&night->model->most_werewolves, this_hour(night));
}

// One more from the pool, if the hour has room for it. Only one Alpha is on the board at a time.
RARE Set draw_from_pool(Night *night, Mask when) {
    Set alphas = SET(night->model->pack.alphas);
    Set waiting = night->pool & ~only(has(wolves_on_board(night), alphas), alphas);
    when &= under(count_of(wolves_on_board(night)), most_werewolves(night));
    Set wolf =
        only(when, pick_at_random(&night->trials.dice, when, waiting, night->model->pack.count));
    night->pool &= ~wolf;
    return wolf;
}

INLINE Set wolves_at_openings(const Night *night, Set openings) {
    return night->at_opening & relating_to(night->wolf_opening, night->model->pack.count, openings);
}

// Once down, a barricade is open to all until the hour ends.
INLINE void take_down(Night *night, Set openings) {
    night->torn_down |= openings;
    night->barred &= ~wolves_at_openings(night, openings);
}

// One die against Rep. Returns the opening if its barricade gives way.
INLINE Set try_barricade(Night *night, Handful dice, Mask when, Set wolf, Lanes rep, Set opening) {
    Mask falls;
    if (plays_effects(night, PACK, AT_BARRICADE)) {
        TELL(when, SAY("  %s tries the barricade at the %s."), WOLF(wolf), OPENING(opening));
        falls = some(test_with_effects(
            moment_of(night, NO_ATTACK, AT_BARRICADE, when, werewolf(wolf), NOBODY), dice, 1));
        TELL(when, "    It %s.", any(falls) ? "is down" : "holds");
    } else {
        falls = at_most(next_die(&dice, when), to_pass(night, rep));
        TELL(when, SAY("  %s tries the barricade at the %s, %s against %d: %s."), WOLF(wolf),
             OPENING(opening), rolled(), to_pass(night, rep),
             any(falls) ? "it is down" : "it holds");
    }
    return only(when & falls, opening);
}

// `opening` is its number.
RARE void arrive_at(Night *night, Set wolf, Lanes opening) {
    night->at_large &= ~wolf;
    night->at_opening |= wolf;
    night->barred |= only(lacks(night->torn_down, bit_at(opening)), wolf);
    relate(night->wolf_opening, night->model->pack.count, wolf, bit_at(opening));
    put_wolves(night, wolf, look_up_word(&night->model->house.room_behind, opening));
}

// The whole pool comes, less some picked at random if that is more than the hour allows.
INLINE Set draw_attackers(Night *night, Mask when) {
    const Pack *pack = &night->model->pack;
    Set coming = only(when, night->pool), alphas = coming & SET(pack->alphas);
    if (pack->alphas & (pack->alphas - 1))
        coming =
            (coming & ~alphas) | pick_at_random(&night->trials.dice, when, alphas, pack->count);
    for (Lanes extra = count_of(coming) - most_werewolves(night); any(over(extra, 0)); extra -= 1)
        coming &= ~only(over(extra, 0),
                        pick_at_random(&night->trials.dice, over(extra, 0), coming, pack->count));
    night->pool &= ~coming;
    return coming;
}

// With a squaddie lying in the yard they start in the woods instead, and go for him.
RARE void wait_in_woods(Night *night, Set wolves) {
    for (Set left = wolves; any(some(left)); left &= left - 1) {
        Set opening = opening_of(night, first_of(left));
        come_into_yard(night, first_of(left),
                       inches_of_opening(night, index_of(opening)) -
                           LANES(night->model->outdoors.to_woods));
    }
    night->in_woods |= wolves;
    TELL(some(wolves), SAY("  With someone lying outside, they start in the woods."));
}

// Each rolls for its opening, and has one try at the barricade.
INLINE void werewolves_arrive(Night *night, Mask when) {
    const NightModel *model = night->model;
    // Each has its own dice whether it comes or not, so variants of a night stay in step.
    Handful hands[MAX_PACK];
    shake_several(&night->trials.dice, when, hands, model->pack.count);
    Set coming = draw_attackers(night, when), torn_down = night->torn_down;
    night->at_opening |= coming;
    night->barred |= coming;
    Mask lured =
        goes_outdoors(night) ? has(squaddies_in(night, the_yard(night)), prey(night)) : NO_LANES;
    for (int i = 0; i < model->pack.count; i++) {
        Mask comes = has(coming, 1 << i);
        if (!maybe(comes))
            continue;
        Handful dice = hands[i];
        Lanes score = next_die(&dice, comes);
        score += next_die(&dice, comes);
        Lanes number = look_up(&model->house.opening_on, score);
        Set opening = bit_at(number);
        update(comes, night->wolf_opening[i], opening);
        update(comes, night->wolf_room[i], look_up_word(&model->house.room_behind, number));
        TELL(comes, "  %s comes to the %s %s.", WOLF(1U << i), OPENING(opening), rolled());
        Mask tries =
            comes & ~lured & lacks(torn_down, opening) & whenever(model->rulings.try_on_arrival);
        torn_down |=
            try_barricade(night, dice, tries, SET(1 << i), LANES(model->pack.rep.at[i]), opening);
    }
    take_down(night, torn_down);
    if (any(lured))
        wait_in_woods(night, only(lured, coming));
}

// Outdoors it comes near the prey: on a low die between him and the house, and otherwise beyond.
INLINE void answer_howl_outdoors(Night *night, Set wolf, Set howler, Set place) {
    Set exposed = squaddies_in(night, the_yard(night)) & prey(night);
    Lanes spot = choose(has(the_shed(night), place), night->model->outdoors.to_shed,
                        inches_of_wolf(night, howler));
    Set man = first_of(nearest(night->squad_inches, night->model->squad.count, exposed, spot));
    update(some(man) & has(the_yard(night), place), spot, inches_of(night, man));
    Mask between = at_most(roll_die(&night->trials.dice, some(wolf)), TABLE(howl.towards_house_on));
    Lane distance = (Lane)TABLE(howl.distance);
    come_into_yard(night, wolf, choose(between, spot - distance, spot + distance));
    TELL(some(wolf), SAY("  %s answers the howl %s, %d\" from %s, %s."), WOLF(wolf), rolled(),
         distance, man || (place & the_shed(night)) ? "the prey" : "the one that called",
         between ? SAY("towards the house") : SAY("away from the house"));
}

// A howl from an earlier go brings one more werewolf, outside the first such howler's room.
RARE void answer_howls(Night *night, Mask when) {
    Set wolf = draw_from_pool(night, when & some(night->howlers)),
        howler = first_of(night->howlers);
    Set place = room_of_wolf(night, howler);
    Mask outdoors = has(outside_the_house(night), place);
    Lanes opening = look_up(&night->model->house.howl_opening, index_of(place));
    arrive_at(night, only(~outdoors, wolf), opening);
    TELL(some(wolf) & ~outdoors, SAY("  %s answers the howl, at the %s."), WOLF(wolf),
         OPENING(bit_at(opening)));
    if (any(some(wolf) & outdoors))
        answer_howl_outdoors(night, only(outdoors, wolf), howler, place);
    update(when, night->howlers, night->howlers | night->new_howlers);
    update(when, night->new_howlers, 0);
}

// Whoever enters the shed rolls as for an attack. A window means that a werewolf is in there.
// Returns that one.
INLINE Set roll_for_lurker(Night *night, Mask when) {
    const House *house = &night->model->house;
    Handful dice = shake(&night->trials.dice, when);
    Lanes score = next_die(&dice, when);
    score += next_die(&dice, when);
    Mask window = when & lacks(house->doors, bit_at(look_up(&house->opening_on, score)));
    TELL(when, SAY("    Is a werewolf in the shed? %s is a %s."), rolled(),
         window ? "window" : "door, so no");
    Set wolf = draw_from_pool(night, window);
    night->at_large |= wolf;
    put_wolves(night, wolf, the_shed(night));
    TELL(window, "    %s %s.", wolf ? WOLF(wolf) : "But",
         wolf          ? "is lurking there"
         : night->pool ? "the board has all that it may"
                       : "the pool is empty");
    return wolf;
}
