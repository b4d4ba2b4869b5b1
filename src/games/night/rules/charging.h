// Charges by either side, and what a werewolf does to the helpless.
#pragma once

#include "games/night/ai/pack.h"
#include "games/night/rules/melee.h"
#include "games/night/rules/shooting.h"

// Whoever has the knack of being in the right place appears in a room of the house, if he sees no
// werewolf himself. Returns who did.
INLINE Set appear_in_time(Night *night, Mask when, Set room, Set present) {
    Set helpers = only(when, night->ready & with(night, RIGHT_PLACE_RIGHT_TIME) &
                                 able_to_move(night) & ~present);
    if (!maybe(some(helpers)))
        return helpers;
    Set cut_off = rooms_of_wolves(night, wolves_showing(night)) | outside_the_house(night);
    helpers = only(lacks(outside_the_house(night), room), helpers & ~squaddies_in(night, cut_off));
    night->carriers &= ~helpers;
    put_squaddies(night, helpers, room);
    TELL(some(helpers), "    Right place, right time: %s is there.", WHO(helpers));
    return helpers;
}

// A werewolf picks its man from `among` on its way in.
INLINE void go_to_charge(Night *night, Mask when, Set among, int then) {
    prepare_melee(night, when, among, night->wolf, LANES(then));
    go_to(&night->trials, when, CHARGE);
}

// The werewolf takes Wanting To Charge, unless it is charging as the result of In Sight. Then its
// target takes Being Charged, unless he is in melee or stunned.
PHASE charge(Night *restrict night, Mask here) {
    const NightModel *model = night->model;
    Set wolf = night->wolf, among = only(here, night->man);
    Set man = choose_victim(night, here, among);
    update(here, night->man, man);
    TELL(here, "  %s goes for %s.", WOLF(wolf), WHO(man));
    SKETCH(sketch_blows(BLOW_CHARGE, DRAWN(wolf), man, 0));
    Mask wavers = here & is(night->after_melee, WEREWOLVES_GO);
    note_charge(night, here, PACK);
    Mask howls = wavers & is(wolf_test(night, wavers, wolf, man, AT_WANTING_TO_CHARGE), 0);
    night->new_howlers |= only(howls, wolf);
    TELL(howls, SAY("    It halts and howls."));
    Mask closes = here & ~howls;
    if (model->rulings.appears_at_charges)
        appear_in_time(night, closes, room_of(night, man), man);
    if (goes_outdoors(night))
        stand_wolves_at(night, only(closes, wolf), inches_of(night, man));

    Mask tests = closes & lacks(night->squad_in_melee | night->stunned, man);
    Lanes passed = react(night, tests, man, werewolf(wolf), AT_BEING_CHARGED);
    Mask retires = tests & is(passed, 0);
    if (any(retires))
        closes &= ~retire(night, retires, man);
    note_charge(night, here & ~closes, NO_CHARGE);
    update(closes & retires, night->caught_fleeing, 1);
    go_to(&night->trials, here, choose(closes, MELEE, night->after_melee));
    Mask reacts = tests & is(passed, 2) & has(night->ready & able_to_react(night), man);
    go_to_shoot(night, reacts, man, wolf, NO_LANES, LANES(MELEE));
    react_with_item(night, reacts, man);
}

// With nobody on his feet to charge, it takes a stunned squaddie before one out of the fight.
RARE void fall_on_helpless(Night *night, Set helpless) {
    Set man = first_of(preferring(helpless, night->stunned));
    if (!night->model->rulings.finish_off) {
        go_to_charge(night, some(man), man, WEREWOLVES_GO);
        return;
    }
    TELL(some(man), "  %s finishes off %s.", WOLF(night->wolf), WHO(man));
    SKETCH(sketch_blows(BLOW_MELEE, DRAWN(night->wolf), man, 0));
    note_weapon(night, some(man), SET(0), LANES(OWN_WEAPONS));
    wound_squaddie(night, man, LANES(MAN_DEAD), FINISHED_OFF);
    deal_hits(night, some(man));
    carry_on(night, some(man), LANES(WEREWOLVES_GO));
}

// A werewolf with squaddies at hand fights on, charges, or falls on the helpless.
PHASE pounce(Night *restrict night, Mask here) {
    Set wolf = night->wolf;
    Mask fights = here & has(night->wolves_in_melee, wolf);
    TELL(fights, "  %s fights on.", WOLF(wolf));
    prepare_melee(night, fights, first_of(foes_of_wolf(night, wolf)), wolf, LANES(WEREWOLVES_GO));
    go_to(&night->trials, fights, MELEE);

    Set present =
        only(here & ~fights, squaddies_in(night, room_of_wolf(night, wolf)) & prey(night));
    Set standing = present & on_their_feet(night);
    go_to_charge(night, some(standing), standing, WEREWOLVES_GO);
    if (any(some(present) & none(standing)))
        fall_on_helpless(night, only(none(standing), present));
}

// He takes Wanting To Charge: pass 2 goes in, and pass 1 halts and snap fires. A werewolf that is
// free and on its feet takes Being Charged, and retires on pass 0.
RARE void charge_werewolf(Night *night, Mask when, Set man, Set wolf) {
    TELL(when, "  %s goes for %s.", WHO(man), WOLF(wolf));
    SKETCH(sketch_blows(BLOW_CHARGE, only(when, man), DRAWN(wolf), 0));
    update(when, night->wolf, wolf);
    note_charge(night, when, SQUAD);
    Lanes passed = react(night, when, man, werewolf(wolf), AT_WANTING_TO_CHARGE);
    Mask closes = when & is(passed, 2);
    TELL(when & ~closes, "    He halts.");
    note_charge(night, when & ~closes, NO_CHARGE);
    go_to_shoot(night,
                when & is(passed, 1) & has(with_a_loaded_gun(night), man) &
                    lacks(night->wolves_in_melee, wolf),
                man, wolf, ALL_LANES, LANES(SQUAD_GO));
    take_in_hand(night, only(closes, man), of_kind(night, BLADE));
    night->carriers &= ~only(closes, man);
    if (goes_outdoors(night))
        relate(night->squad_inches, night->model->squad.count, only(closes, man),
               inches_of_wolf(night, wolf));

    Mask tests = closes & lacks(night->wolves_in_melee | reeling(night), wolf);
    note_weapon(night, tests, SET(0), LANES(OWN_WEAPONS));
    Mask retires = tests & is(wolf_test(night, tests, wolf, man, AT_BEING_CHARGED), 0);
    harm_wolf(night, shake(&night->trials.dice, retires), retires, wolf, LANES(WOLF_RETIRES),
              BY_MELEE);
    prepare_melee(night, closes, man, wolf, LANES(SQUAD_GO));
    go_to(&night->trials, closes, MELEE); // which passes over a werewolf that has gone
}
