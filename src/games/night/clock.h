// Dusk, hours and turns.
#pragma once

#include "games/night/record.h"
#include "games/night/squad.h"
#include "games/night/werewolves.h"

// Everything after the model is a vector, and a night starts with all of them 0.
PHASE begin(Night *night, Mask when) {
    const NightModel *model = night->model;
    const Squad *squad = &model->squad;
    for (Lanes *field = &night->ready; field < (Lanes *)(night + 1); field++)
        *field = only(~when, *field);
    update(when, night->ready, (1 << squad->count) - 1);
    update(when, night->still_lucky, squad->with[LUCKY]);
    update(when, night->pool, model->pack.at_dusk);
    for (int i = 0; i < REP_PLANES; i++)
        update(when, night->rep[i], squad->rep[i]);
    for (int i = 0; i < squad->count; i++)
        update(when, night->squad_room[i], squad->first_room[i]);
    go_to(&night->trials, when, HOUR);
}

// The barricades go back up, and all who can get ready, reload and go to their posts.
INLINE void take_posts(Night *night, Mask when) {
    const NightModel *model = night->model;
    update(when, night->torn_down, 0);
    Set ready = only(when, in_play(night)), moving = ready & able_to_move(night);
    change_state(night, ready, &night->ready);
    for (int gun = 0; gun < MAX_GUNS; gun++)
        night->loaded[gun] |= ready & model->squad.has_gun[gun];
    for (int i = 0; i < model->squad.count; i++)
        update(has(moving, 1 << i), night->squad_room[i],
               look_up_word(&model->plan.post[i], this_hour(night)));
    for (int room = 0; room < model->house.rooms; room++)
        TELL(when & has(living_on_board(night), squaddies_in(night, SET(1 << room))),
             "In the %s: %s.", ROOM(1U << room),
             WHO(living_on_board(night) & squaddies_in(night, SET(1 << room))));
}

// Each werewolf rolls for its opening, and has one try at the barricade.
INLINE void werewolves_arrive(Night *night, Mask when) {
    while (any(when &= has_room_for_more(night))) {
        Set wolf = draw_from_pool(night, when);
        Handful dice = shake(&night->trials.dice, when);
        Lanes score = next_die(&dice, when);
        score += next_die(&dice, when);
        Lanes opening = look_up(&night->model->house.opening_on, score);
        arrive_at(night, wolf, opening);
        TELL(when, "  %s comes to the %s %s.", WOLF(wolf), OPENING(bit_at(opening)), rolled());
        Mask tries = has(night->barred, wolf);
        if (night->model->rulings.try_on_arrival)
            tear_down_barricade(night, tries, wolf, bit_at(opening), next_die(&dice, tries));
    }
}

PHASE next_hour(Night *night, Mask here) {
    const NightModel *model = night->model;
    record_hour(night, here & some(night->hours_begun), model->cells.hours);
    update(here, night->hours_begun, night->hours_begun + 1);
    update(here, night->turns_this_hour, 0);
    Mask dawn = here & over(night->hours_begun, model->hours);
    TELL(dawn, "\n%s. The sun is up.", model->names.dawn);
    here &= ~dawn;
    TELL(here, "\n== %s ==", model->names.hours[this_hour(night)]);

    restart_dice(&night->trials.dice, here);
    take_posts(night, here);
    werewolves_arrive(night, here);
    TELL(here & none(wolves_on_board(night)), "A quiet hour.");
    carry_on(night, here, LANES(TURN));
    go_to(&night->trials, dawn, TRIAL_OVER);
}

// On doubles the bitten gain a Rep, even when out of the fight, until they turn.
INLINE void bite_spreads(Night *night, Set bitten) {
    const Squad *squad = &night->model->squad;
    for (; any(some(bitten)); bitten &= bitten - 1) {
        Set man = first_of(bitten);
        Lanes rep = rep_of(night, man) + 1;
        set_value(night->rep, man, rep);
        TELL(some(man), "  %s is now Rep %d.", WHO(man), rep);
        Mask turns = some(man) & at_least(rep, squad->turns_at_rep);
        if (!any(turns))
            continue;
        Set wolf = only(turns, bit_at(look_up(&squad->turns_into, index_of(man))));
        TELL(turns, "  %s turns into a werewolf.", WHO(man));
        change_state(night, only(turns, man), &night->turned);
        end_melees(night, only(turns, man), SET(0));
        put_wolves(night, wolf, rooms_of(night, man));
        night->inside |= wolf;
        record_turning(night, turns, man);
        carry_on(night, turns, LANES(TURN));
    }
}

// Each side rolls a die, and the higher goes first. On doubles nobody acts.
PHASE next_turn(Night *night, Mask here) {
    Mask too_long = here & at_least(night->turns_this_hour, night->model->rulings.max_turns);
    go_to(&night->trials, too_long, TRIAL_OVER);
    here &= ~too_long;
    update(here, night->turns, night->turns + 1);
    update(here, night->turns_this_hour, night->turns_this_hour + 1);

    Handful dice = shake(&night->trials.dice, here);
    Lanes squad_die = next_die(&dice, here), wolf_die = next_die(&dice, here);
    Mask doubles = here & is(squad_die, wolf_die), squad_first = over(squad_die, wolf_die);
    TELL(here, "Turn %d, squad and werewolves %s: %s.", night->turns, rolled(),
         doubles       ? "doubles, so nobody acts"
         : squad_first ? "the squad first"
                       : "the werewolves first");
    update(here, night->squad_die, squad_die);
    update(here, night->wolves_to_act, look_up_word(&night->model->pack.acting_on, wolf_die));
    update(here, night->next_go, choose(squad_first, WEREWOLVES_GO, SQUAD_GO));
    go_to(&night->trials, here & ~doubles, choose(squad_first, SQUAD_GO, WEREWOLVES_GO));
    bite_spreads(night, only(doubles, with(night, BITTEN) & living_on_board(night)));
}
