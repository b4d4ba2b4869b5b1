// What the squaddies do on their go, and when a werewolf comes in.
#pragma once

#include "games/night/melee.h"
#include "games/night/shooting.h"

// Whoever has the knack of being in the right place appears there, if he sees no werewolf himself.
PHASE come_in(Night *night, Mask here) {
    Set room = rooms_of_wolves(night, night->wolf), present = squaddies_in(night, room);
    TELL(here, "  %s comes into the %s.", WOLF(night->wolf), ROOM(room));
    Set helpers =
        only(here & has(present, living_on_board(night)),
             night->ready & with(night, RIGHT_PLACE_RIGHT_TIME) & able_to_move(night) & ~present);
    if (any(some(helpers))) {
        helpers &= ~squaddies_in(night, rooms_of_wolves(night, wolves_showing(night)));
        put_squaddies(night, helpers, room);
        TELL(some(helpers), "    Right place, right time: %s is there.", WHO(helpers));
    }
    update(here, night->watching, (present | helpers) & night->ready & ~night->squad_in_melee);
    go_to(&night->trials, here, choose(some(night->watching), IN_SIGHT, WEREWOLVES_GO));
}

// The next squaddie fires on pass 2 and snap fires on pass 1, while the werewolf is still there.
PHASE take_in_sight(Night *night, Mask here) {
    Set man = only(here & has(night->inside, night->wolf), first_of(night->watching));
    night->watching &= ~man;
    Lanes passed = react(night, some(man), man, IN_SIGHT_TEST);
    go_to(&night->trials, here & (none(man) | none(night->watching)), WEREWOLVES_GO);
    Mask fires = has(with_a_loaded_gun(night), man) & over(passed, 0);
    go_to_shoot(night, fires, man, night->wolf, is(passed, 1), IN_SIGHT);
    update(fires & none(night->watching), night->after_shot, WEREWOLVES_GO);
}

// Focus on pass 0: two dice for the biggest threat and one for each other; the highest is shot at.
INLINE Set roll_off_for_target(Night *night, Set targets, Set threat) {
    Set chosen = {0};
    Lanes best = {0};
    for (; any(some(targets)); targets &= targets - 1) {
        Set wolf = first_of(targets);
        Handful dice = shake(&night->trials.dice, some(wolf));
        Lanes score = next_die(&dice, some(wolf));
        score += only(has(threat, wolf), next_die(&dice, has(threat, wolf)));
        TELL(some(wolf), "    For %s: %s.", WOLF(wolf), rolled());
        update(some(wolf) & over(score, best), chosen, wolf);
        best = higher_of(best, score);
    }
    return chosen;
}

// Among several targets the Focus test decides.
INLINE Set choose_target(Night *night, Set man, Set targets) {
    Mask torn = several(targets);
    Set target = first_of(preferring(targets, ~night->wolves_stunned));
    if (!any(torn))
        return target;
    Lanes passed = react(night, torn, man, FOCUS);
    Mask closest = torn & is(passed, 1), flustered = torn & is(passed, 0);
    if (any(closest))
        update(closest, target,
               pick_at_random(&night->trials.dice, closest, targets, night->model->pack.count));
    update(flustered, target, roll_off_for_target(night, only(flustered, targets), target));
    return target;
}

INLINE void reload(Night *night, Set squaddies) {
    Set empty = {0};
    for (int gun = 0; gun < MAX_GUNS; gun++) {
        Set carriers = squaddies & night->model->squad.has_gun[gun];
        empty |= carriers & ~night->loaded[gun];
        night->loaded[gun] |= carriers;
    }
    TELL(some(empty), "  Reloading: %s.", WHO(empty));
    (void)empty;
}

// A squaddie acts if the highest Rep still in play in his room is at least the squad's die.
INLINE void settle_who_acts(Night *night, Mask when) {
    Set leaders = in_play(night) & those_at_least(night->rep, night->squad_die);
    update(when, night->squad_to_act,
           in_play(night) & squaddies_in(night, rooms_of(night, leaders)));
    update(when, night->squad_die, 0);
}

INLINE void rally(Night *night, Set man) {
    Set rallied = only(over(react(night, some(man), man, RALLY), 0), man);
    change_state(night, rallied, &night->ready);
    TELL(some(rallied), "    %s is ready again.", WHO(man));
}

// The next active squaddie with something to do does the first thing that applies. Those before
// him have nothing to shoot at or with, and reload.
PHASE squad_go(Night *night, Mask here) {
    if (any(here & some(night->squad_die)))
        settle_who_acts(night, here & some(night->squad_die));
    Set targets = wolves_showing(night) & ~night->wolves_in_melee;
    Set shooters = night->ready & with_a_loaded_gun(night) &
                   squaddies_in(night, rooms_of_wolves(night, targets));
    Set to_act = only(here, night->squad_to_act & in_play(night));
    Set man = first_of(to_act & (~night->ready | night->squad_in_melee | shooters));
    reload(night, to_act & (man - 1));
    update(here, night->squad_to_act, to_act & -man & ~man);

    Mask fights = has(night->squad_in_melee, man), fires = has(shooters, man) & ~fights;
    if (any(has(~night->ready, man))) {
        Set rises = man & night->stunned;
        rally(night, only(~fights, man & night->retired));
        change_state(night, rises, &night->ready);
        TELL(some(rises), "  %s gets up.", WHO(man));
    }
    if (any(fights)) {
        TELL(fights, "  %s fights on.", WHO(man));
        prepare_melee(night, fights, man, first_of(foes_of(night, man)), SQUAD_GO);
        go_to(&night->trials, fights, MELEE);
    }
    if (any(fires)) {
        TELL(fires, "  %s takes aim.", WHO(man));
        targets = preferring(only(fires, targets & wolves_at(night, rooms_of(night, man))),
                             night->inside);
        go_to_shoot(night, fires, man, choose_target(night, man, targets), NO_LANES, SQUAD_GO);
    }
    Mask done = here & ~(fights | fires) & none(night->squad_to_act);
    go_to(&night->trials, done, night->next_go);
    update(done, night->next_go, TURN);
}
