// The choices that a plan makes for an active squaddie, beyond standing his ground and firing.
#pragma once

#include "games/night/ai/equipment.h"
#include "games/night/ai/moving.h"
#include "games/night/rules/charging.h"

// Those for whom the plan may have an answer, whether or not they see a werewolf.
INLINE Set with_plans(const Night *night) {
    const Plan *plan = &night->model->plan;
    Set planners = restless(night) | night->holding_amiss;
    if (any(some(night->squad_in_melee)))
        planners |= ((night->equipped | ~SET(plan->chargers[CHARGES_NEVER])) &
                     squaddies_in(night, rooms_of(night, night->squad_in_melee))) |
                    (night->squad_in_melee & SET(plan->breaking_off));
    if (any(some(night->dropped)))
        planners |= squaddies_in(night, rooms_with_dropped_items(night));
    return planners & night->ready;
}

// And those for whom it may have one if they see a werewolf that is not in melee. Only a bomb is of
// any use on one that is still at an opening.
INLINE Set with_plans_on_sight(const Night *night) {
    const uint16_t *chargers = night->model->plan.chargers;
    Mask any_inside = some(night->at_large);
    Set of_use =
        of_kind(night, BOMB) | only(any_inside, of_kind(night, FLAME) | of_kind(night, FLASH));
    Set planners = carrying(night, (of_use & useful(night)) | night->to_hand_on) & night->equipped;
    planners |= only(any_inside, chargers[CHARGES_WHEN_ARMED] | chargers[CHARGES_ALWAYS]) |
                only(some(night->wolves_in_melee), chargers[CHARGES_TO_HELP]);
    return planners & night->ready;
}

// Most bombs must be lit, by a stove or a lighter in the room. Unless the plan says always, it is
// only thrown where it cannot catch the squad.
INLINE Set targets_for_petrol(const Night *night, Set man, Set place, Set item, Set wolves) {
    const NightModel *model = night->model;
    Set lighters = carrying(night, of_kind(night, FLAME)) & in_play(night);
    Mask lit = lacks(item, model->items.needs_light) | has(place, model->house.with_stove) |
               has(squaddies_in(night, place), lighters);
    TELL(some(item) & some(wolves) & ~lit, "  %s has no stove or lighter for the %s.", WHO(man),
         ITEM(item));
    Mask safe_only = lacks(item, model->plan.held_always) & lacks(the_yard(night), place);
    wolves = choose(safe_only, wolves & night->at_opening & ~night->wolves_in_melee,
                    preferring(wolves, ~night->wolves_in_melee));
    return only(lit & some(item),
                in_range(night, man, wolves, look_up(&model->items.weapons.range, index_of(item))));
}

// Petrol first, then spray or camera on a werewolf beside him. The camera is no use on one that is
// already reeling, or without a mate to shoot it. Returns where he used one.
INLINE Mask use_an_item(Night *night, Mask when, Set man, Set place, Set wolves) {
    Set own = only(when, items_of(night, man) & useful(night)),
        bomb = first_of(own & of_kind(night, BOMB));
    if (!any(has(own, ~of_kind(night, BLADE))))
        return NO_LANES;
    Set mates = squaddies_in(night, place) & night->ready & ~man;
    Set item = first_of(own & (of_kind(night, FLAME) |
                               only(has(with_a_loaded_gun(night), mates), of_kind(night, FLASH))));
    Set near = only(some(item), wolves & night->at_large & ~night->wolves_in_melee);
    if (goes_outdoors(night))
        near =
            in_range(night, man, near, look_up(&night->model->items.weapons.range, index_of(item)));
    near = choose(has(of_kind(night, FLASH), item), near & ~reeling(night),
                  preferring(near, ~reeling(night)));
    Set far = any(some(bomb)) ? targets_for_petrol(night, man, place, bomb, wolves) : SET(0);
    when &= some(near | far);
    TELL(when, "  %s reaches for the %s.", WHO(man), ITEM(far ? bomb : item));
    go_to_shoot(night, when, man, first_of(or_else(far, near)), NO_LANES, LANES(SQUAD_GO));
    update(when, night->item, choose(some(far), bomb, item));
    go_to(&night->trials, when, IMPROVISE);
    return when;
}

// He goes first for one that is on a mate, and then for one that is down. Returns where he went.
INLINE Mask charge_if_planned(Night *night, Mask when, Set man, Set wolves) {
    const uint16_t *chargers = night->model->plan.chargers;
    Set armed = carrying(night, useful(night) & of_kind(night, BLADE));
    Mask eager =
        has((armed & SET(chargers[CHARGES_WHEN_ARMED])) | SET(chargers[CHARGES_ALWAYS]), man);
    wolves = only(when & lacks(chargers[CHARGES_NEVER], man) & has(able_to_move(night), man),
                  wolves & night->at_large & choose(eager, wolves, night->wolves_in_melee));
    if (goes_outdoors(night))
        wolves = in_range(night, man, wolves, LANES(night->model->outdoors.squad_move));
    wolves = preferring(preferring(wolves, night->wolves_in_melee),
                        night->wolves_stunned | night->blinded);
    if (any(some(wolves)))
        charge_werewolf(night, some(wolves), man, first_of(wolves));
    return some(wolves);
}

// He sorts out his hands, and then does the first thing that applies. If that is nothing, or just a
// move, he goes on to fight, fire or reload as usual.
PHASE follow_plan(Night *restrict night, Mask here) {
    Set man = only(here, night->man), place = room_of(night, man);
    Mask in_melee = has(night->squad_in_melee, man), free = here & ~in_melee;
    night->has_planned |= man;
    go_to(&night->trials, here, SQUAD_GO);
    if (night->model->plan.has_items) {
        sort_out_items(night, only(free, man), only(free, place));
        take_in_hand(night, man, choose(in_melee, of_kind(night, BLADE), held_at_rest(night)));
    }
    Mask done = break_off(night, in_melee & has(SET(night->model->plan.breaking_off), man), man);

    Mask runs = free & is_running(night) & has(able_to_move(night), man),
         in_shed = has(the_shed(night), place);
    if (any(runs & in_shed)) {
        done |= work_on_land_rover(night, runs & in_shed, man);
        carry_on(night, runs & in_shed, LANES(SQUAD_GO));
    }
    Set wolves = wolves_at(night, place) & wolves_showing(night);
    Mask stands = free & ~done & ~(runs & ~in_shed);
    done |= use_an_item(night, stands, man, place, wolves);
    done |= charge_if_planned(night, stands & ~done & ~runs, man, wolves);
    night->squad_to_act &= ~only(done, man);

    Mask is_clear = none(wolves) | has(the_yard(night), place);
    go_to(&night->trials,
          free & ~done & has(restless(night), man) & ((runs & ~in_shed) | (~runs & is_clear)),
          WALK);
}
