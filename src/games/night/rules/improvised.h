// The camera, the hair spray and petrol bottles.
#pragma once

#include "games/night/rules/shooting.h"

// Either halts a werewolf, which loses its next activation. The camera also costs it dice in
// melee until then. The spray also hits, and may give out.
INLINE void dazzle(Night *night, Mask when, Set item, Set wolf) {
    Mask burns = when & has(of_kind(night, FLAME), item);
    night->dazzled |= only(when, wolf);
    night->blinded |= only(when & ~burns, wolf);
    TELL(when, "    %s turns the %s on %s, which halts.", WHO(night->man), ITEM(item), WOLF(wolf));
    SKETCH(sketch_blows(BLOW_ITEM, only(when, night->man), DRAWN(wolf), 0));
    Mask gives_out =
        burns & at_most(roll_die(&night->trials.dice, burns), TABLE(items.flame_runs_out_on));
    TELL(burns, "    The %s %s: %s.", ITEM(item), rolled(),
         gives_out ? "it is used up" : "there is more");
    if (any(gives_out))
        use_up(night, only(gives_out, item));
    if (any(burns))
        hit_once(night, only(burns, wolf),
                 look_up(&night->model->items.weapons.impact, index_of(item)), BY_FLAME);
}

// Each of the bystanders rolls to see whether it is caught.
INLINE Set caught_in_blaze(Night *night, Set bystanders, const char *const *names) {
    Set caught = {0};
    for (; any(some(bystanders)); bystanders &= bystanders - 1) {
        Set one = first_of(bystanders);
        caught |= only(
            at_most(roll_die(&night->trials.dice, some(one)), TABLE(items.blaze_catches_on)), one);
        TELL(some(one), "    %s %s is %s.", story_names(names, one), rolled(),
             caught & one ? "caught in the blaze" : "clear of it");
    }
    (void)names;
    return caught;
}

// Pass 2 lands on the target, pass 1 misses, and pass 0 drops at the thrower's feet. It burns the
// target and all in melee with it, and indoors may catch anyone else in the room.
INLINE void throw_petrol(Night *night, Mask when, Set item, Set wolf) {
    const NightModel *model = night->model;
    Set man = night->man;
    TELL(when, "    %s throws %s at %s.", WHO(man), ITEM(item), WOLF(wolf));
    SKETCH(sketch_blows(BLOW_ITEM, only(when, night->man), DRAWN(wolf), 0));
    Lanes passed =
        roll_against_rep(night, BY_PETROL, AT_THROW, when, squaddie(man), werewolf(wolf));
    TELL(when, "    It %s.",
         passed == 2 ? "is on target"
         : passed    ? "is a miss"
                     : "drops at his feet");
    Lanes left = value_of(night->bottles, item) - 1;
    set_value(night->bottles, only(when, item), left);
    use_up(night, only(when & is(left, 0), item));

    Set wolves = only(when & is(passed, 2), wolf), men = only(when & is(passed, 0), man);
    Set room = (rooms_of_wolves(night, wolves & night->at_large) | rooms_of(night, men)) &
               ~the_yard(night);
    men |= foes_of_wolf(night, wolves);
    men |= caught_in_blaze(night, squaddies_in(night, room) & living_on_board(night) & ~men,
                           model->names.squad);
    wolves |= caught_in_blaze(night, wolves_at(night, room) & night->at_large & ~wolves,
                              model->names.pack);
    Lanes impact = look_up(&model->items.weapons.impact, index_of(item));
    for (; any(some(wolves)); wolves &= wolves - 1)
        hit_once(night, first_of(wolves), impact, BY_PETROL);
    burn_squaddies(night, men, impact, BURNT);
}

// Uses an item in place of firing.
PHASE improvise(Night *restrict night, Mask here) {
    Set item = night->item, wolf = night->wolf;
    Mask uses = here;
    if (goes_outdoors(night))
        uses &= some(in_range(night, night->man, wolf,
                              look_up(&night->model->items.weapons.range, index_of(item))));
    TELL(here & ~uses, "    %s is out of range.", WOLF(wolf));
    night->used |= only(uses, item);
    note_weapon(night, uses, item, LANES(OWN_WEAPONS));
    Mask throws = uses & has(of_kind(night, BOMB), item);
    if (night->model->rulings.keeps_in_hand)
        take_in_hand(night, only(uses, night->man), only(~throws, item));
    dazzle(night, uses & ~throws, item, wolf);
    if (any(throws))
        throw_petrol(night, throws, item, wolf);
    end_shot(night, here);
}
