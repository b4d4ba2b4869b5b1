// Dusk, hours and turns.
#pragma once

#include "games/night/rules/aiming.h"
#include "games/night/rules/improvised.h"
#include "games/night/rules/prowling.h"
#include "games/night/rules/squad.h"

INLINE void set_up(Night *night, const NightModel *model) {
    night->model = model;
    set_up_effects(&night->effects, &model->effects, night->trials.cells);
    for (int group = 0; group < GROUP_COUNT; group++)
        for (int i = 0; i < model->effects.attribute_count; i++)
            give_attribute(&night->effects.groups[group], i, SET(0),
                           SET(model->attributes.born_with[group][i]));
}

// Everyone has the attributes that he starts with and those of his gear, and all their uses but for
// any luck that is spent.
INLINE void renew_attributes(Night *night, Mask when) {
    const NightModel *model = night->model;
    for (int group = 0; group < GROUP_COUNT; group++)
        renew_effects(&night->effects, group, only(when, ~SET(0)));
    update(when, night->effects.hit_count, 0);
    for (int i = 0; has_gear(night) && i < model->effects.use_set_count; i++)
        update(when, night->gear_uses[i], 0);
    for (int i = 0; has_gear(night) && i < model->squad.count; i++)
        put_on_gear(night, only(when, night->carried[i]), SET(1 << i));
    FOR_EACH_EFFECT (effect, &model->effects, AT_WOUNDED)
        if (effect->uses)
            night->effects.groups[SQUAD].uses[effect->used_up] |=
                only(when, model->squad.luck_used &
                               model->attributes.born_with[SQUAD][effect->attribute]);
}

// Everything between the model and the effects is a vector, and a night starts with most of them 0.
PHASE begin(Night *restrict night, Mask when) {
    const NightModel *model = night->model;
    const Squad *squad = &model->squad;
    const Lanes *end = model->plan.is_active ? (Lanes *)&night->effects : night->post;
    for (Lanes *field = &night->ready; field < end; field++)
        *field = only(~when, *field);
    update(when, night->ready,
           squad->at_first[READY] | squad->at_first[RETIRED] | squad->at_first[STUNNED]);
    update(when, night->out_of_fight, squad->at_first[OUT_OF_FIGHT]);
    update(when, night->dead, squad->at_first[DEAD]);
    update(when, night->turned, squad->at_first[TURNED]);
    update(when, night->pool, model->pack.at_first);
    update(when, night->regenerated, model->pack.regenerated_at_first);
    for (int i = 0; i < REP_PLANES; i++)
        update(when, night->rep[i], squad->rep[i]);
    for (int i = 0; i < squad->count; i++) {
        update(when, night->squad_room[i], squad->first_room[i]);
        update(when, night->carried[i], squad->first_items[i]);
        night->found |= night->carried[i];
    }
    renew_attributes(night, when);
    update(when, night->searched, model->items.searched_at_first);
    if (model->plan.has_items)
        set_value(night->bottles, only(when, night->found), model->items.bottles_at_first);
    for (int i = 0; i < squad->count && model->plan.has_items; i++)
        if (squad->first_items[i])
            drop_everything(night, only(when, ~night->ready & SET(1 << i)));
    if (model->plan.has_items)
        count_hands(night);
    go_to(&night->trials, when, HOUR);
}

// The barricades go back up, and all who can get ready, reload and go to their posts.
INLINE void prepare_for_hour(Night *night, Mask when) {
    const NightModel *model = night->model;
    update(when, night->torn_down, model->plan.left_open);
    Set ready = only(when, in_play(night)), moving = ready & able_to_move(night);
    change_state(night, ready, &night->ready);
    load_guns(night, ready);
    night->aboard &= ~ready;
    night->carriers &= ~ready;
    night->squad_moved_fast &= ~ready;
    if (goes_outdoors(night))
        update(when, night->door_reached, 0);
    TELL(some(ready & squaddies_in(night, outside_the_house(night))),
         SAY("The hour is over, so %s must go back to the house."),
         WHO(ready & squaddies_in(night, outside_the_house(night))));
    go_to_posts(night, when, moving);
    if (model->plan.search_count)
        place_searchers(night, moving);
    for (int place = 0; place < model->house.places; place++)
        TELL(when & has(living_on_board(night), squaddies_in(night, SET(1 << place))),
             "In the %s: %s.", ROOM(1U << place),
             WHO(living_on_board(night) & squaddies_in(night, SET(1 << place))));
    if (model->plan.has_items)
        equip_for_hour(night, ready);
}

PHASE next_hour(Night *restrict night, Mask here) {
    const NightModel *model = night->model;
    // With the engine running and the last werewolf gone, nothing stops the Land Rover, or those
    // outside the house from climbing in.
    Mask drives = here & some(night->driver) & has(night->aboard, in_play(night));
    if (any(drives)) {
        night->aboard |= only(drives, squaddies_in(night, outside_the_house(night)));
        drive_off(night, drives);
        carry_on(night, drives, LANES(HOUR));
        here &= some(in_play(night));
    }
    record_hour(night, here & some(night->hours_begun), model->cells.hours);
    update(here, night->hours_begun, night->hours_begun + 1);
    reset_counter(&night->turns_this_hour, here);
    update(here, night->squad_die, 0);
    update(here, night->squad_to_act, 0);
    note_charge(night, here, NO_CHARGE);
    Mask dawn = here & over(night->hours_begun, model->hours);
    TELL(dawn, SAY("\n%s. The night is over."), model->names.dawn);
    here &= ~dawn;
    TELL(here, "\n== %s ==", model->names.hours[this_hour(night)]);
    EVENT(here, NEXT_STEP, 0, this_hour(night));

    restart_generator(&night->hourly, &night->trials.dice.spring, here);
    restart_generator(&night->trials.dice.stream, &night->hourly, here);

    prepare_for_hour(night, here);
    werewolves_arrive(night, here);
    TELL(here & none(wolves_on_board(night)), SAY("A quiet hour."));
    if (plays_effects(night, SQUAD, AT_HOUR_START))
        pass_moment(night, NO_ATTACK, AT_HOUR_START, squaddie(only(here, living_on_board(night))),
                    NOBODY);
    if (plays_effects(night, PACK, AT_HOUR_START))
        pass_moment(night, NO_ATTACK, AT_HOUR_START, werewolf(only(here, wolves_on_board(night))),
                    NOBODY);
    deal_hits(night, here);
    carry_on(night, here, LANES(TURN));
    go_to(&night->trials, dawn, TRIAL_OVER);
}

RARE void turn_into_werewolves(Night *night, Set turning) {
    for (; any(some(turning)); turning &= turning - 1) {
        Set man = first_of(turning);
        Set wolf = only(some(man), bit_at(look_up(&night->model->squad.turns_into, index_of(man))));
        TELL(some(man), SAY("  %s turns into a werewolf."), WHO(man));
        change_state(night, man, &night->turned);
        end_melees(night, man, SET(0));
        put_wolves(night, wolf, room_of(night, man));
        night->at_large |= wolf;
        if (goes_outdoors(night))
            stand_wolves_at(night, wolf, inches_of(night, man));
        drop_everything(night, man);
        record_turning(night, some(man), man);
        carry_on(night, some(man), LANES(TURN));
    }
}

// On doubles the bitten gain a Rep, even when out of the fight, until they turn.
INLINE void bite_spreads(Night *night, Set bitten) {
    add_one(night->rep, bitten);
    for (int i = 0; i < night->model->squad.count; i++)
        TELL(has(bitten, 1 << i), "  %s is now Rep %d.", WHO(1U << i), rep_of(night, SET(1 << i)));
    Set turning = bitten & those_at_least(night->rep, night->model->squad.turns_at_rep);
    if (any(some(turning)))
        turn_into_werewolves(night, turning);
}

// Each side rolls a die, and the higher goes first. On doubles nobody acts. A squad that went
// second in the last turn, and has something to do, takes that go before the dice are rolled.
PHASE next_turn(Night *restrict night, Mask here) {
    Mask has_work = squad_has_work(night),
         goes_second = here & some(night->squad_die | night->squad_to_act) & has_work;
    go_to(&night->trials, goes_second, SQUAD_GO);
    here &= ~goes_second;
    update(here, night->squad_to_act, 0);
    Mask too_long = here & counter_is(&night->turns_this_hour, night->model->rulings.max_turns);
    go_to(&night->trials, too_long, TRIAL_OVER);
    here &= ~too_long;
    count_up(&night->turns, here);
    count_up(&night->turns_this_hour, here);

    Handful dice = restart_and_shake(&night->trials.dice, &night->hourly, here);
    Lanes squad_die = next_die(&dice, here), wolf_die = next_die(&dice, here);
    Mask doubles = here & is(squad_die, wolf_die), squad_first = over(squad_die, wolf_die);
    TELL(here, SAY("Turn %d, squad and werewolves %s: %s."), COUNTED(night->turns), rolled(),
         doubles       ? "doubles, so nobody acts"
         : squad_first ? SAY("the squad first")
                       : SAY("the werewolves first"));
    Mask goes_first = squad_first & has_work;
    update(here, night->squad_die, only(goes_first | under(squad_die, wolf_die), squad_die));
    update(here, night->wolves_to_act, look_up_word(&night->model->pack.acting_on, wolf_die));
    TELL(here & ~doubles & lacks(night->wolves_to_act, wolves_on_board(night)),
         SAY("  No werewolf has the Rep to act."));
    update(here, night->after_squad, choose(squad_first, WEREWOLVES_GO, TURN));
    go_to(&night->trials, here & ~doubles, choose(goes_first, SQUAD_GO, WEREWOLVES_GO));
    bite_spreads(night, only(doubles, with(night, BITTEN) & living_on_board(night)));
}

// With nobody left in play, those out of the fight count as dead.
PHASE finish(Night *restrict night, Mask when) {
    const NightModel *model = night->model;
    Mask early = when & at_most(night->hours_begun, model->hours),
         nobody = early & none(in_play(night));
    Set left_behind = only(nobody, night->out_of_fight);
    change_state(night, left_behind, &night->dead);
    TELL(some(left_behind), "Nobody is left to protect %s.", WHO(left_behind));
    for (; any(some(left_behind)); left_behind &= left_behind - 1)
        record_death(night, first_of(left_behind), LEFT_BEHIND);
    Lanes outcome =
        choose(early & ~nobody, UNRESOLVED,
               choose(some(night->escaped), ESCAPED, choose(nobody, WIPED_OUT, SURVIVED)));
    record_hour(night, early, model->cells.endings);
    tally(&night->trials, when & is(outcome, WIPED_OUT), model->cells.wiped_out,
          WIDE(this_hour(night)));
    record_ending(night, when, outcome);
}
