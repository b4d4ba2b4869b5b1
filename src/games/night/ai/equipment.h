// The squad's choices about items: who carries each, and what he keeps in hand.
#pragma once

#include "games/night/rules/searching.h"

// By squaddie, the items that are rightly his: he is the first on the plan's list who is in play.
INLINE void find_rightful_owners(const Night *night, Set owns[MAX_SQUAD]) {
    const Plan *plan = &night->model->plan;
    Set able = in_play(night);
    FOR_EACH_MEMBER (i, night->model->squad.count)
        owns[i] = SET(plan->claims[i]) & ~(look_up_word(&plan->yields[i][0], able & 15) |
                                           look_up_word(&plan->yields[i][1], able >> 4));
}

// He hands on what belongs to someone else who is in these places, and not in melee.
RARE void hand_over(Night *night, Set man, Set places) {
    Set own = items_of(night, man) & night->to_hand_on;
    if (!any(some(own)))
        return;
    Set mates = squaddies_in(night, places & ~the_yard(night)) & night->ready &
                ~night->squad_in_melee & ~man;
    Set owns[MAX_SQUAD] = {0};
    find_rightful_owners(night, owns);
    for (Set due = own & related_to(owns, MAX_SQUAD, mates); any(some(due)); due &= due - 1) {
        Set item = first_of(due), owner = relating_to(owns, MAX_SQUAD, item) & mates;
        TELL(some(item), "  %s hands the %s to %s.", WHO(man), ITEM(item), WHO(owner));
        give(night, item, owner);
        count_hands(night);
    }
}

// He picks up what lies in these places, and hands on what is meant for others.
RARE void sort_out_items(Night *night, Set man, Set places) {
    Set lying = night->dropped & relating_to(night->dropped_in, night->model->items.count, places);
    TELL(some(lying & ~night->spent), "  %s picks up the %s.", WHO(man),
         ITEM(lying & ~night->spent));
    if (any(some(lying))) {
        give(night, lying, man);
        count_hands(night);
    }
    hand_over(night, man, places);
}

// Between hours, when they may be placed anywhere, those who can move fetch what was dropped and
// bring items to their owners all through the house.
RARE void share_out_items(Night *night, Set squaddies) {
    Set fetcher =
        only(has(~night->spent, night->dropped), first_of(squaddies & able_to_move(night)));
    Set house = only(some(squaddies), ~outside_the_house(night));
    if (any(some(fetcher)))
        sort_out_items(night, fetcher, only(some(fetcher), house));
    for (squaddies &= carrying(night, night->to_hand_on); any(some(squaddies));
         squaddies &= squaddies - 1)
        hand_over(night, first_of(squaddies), house);
}

RARE void take_up_items(Night *night, Set squaddies) {
    for (squaddies &= night->holding_amiss; any(some(squaddies)); squaddies &= squaddies - 1)
        take_in_hand(night, first_of(squaddies), held_at_rest(night));
}

// They share out what they have, search where they now stand, and take up what they will hold.
INLINE void equip_for_hour(Night *night, Set ready) {
    Set known = night->found;
    share_out_items(night, ready);
    search_on_entering(night, ready);
    // What has just been found can only be handed to someone in the same room.
    for (Set left = ready & carrying(night, night->found & ~known); any(some(left));
         left &= left - 1)
        hand_over(night, first_of(left), room_of(night, first_of(left)));
    take_up_items(night, ready);
}
