// The Melee Combat table.
#pragma once

#include "games/night/rules/harm.h"
#include "lanes/divide.h"

INLINE void prepare_melee(Night *night, Mask when, Set man, Set wolf, Lanes then) {
    update(when, night->man, man);
    update(when, night->wolf, wolf);
    update(when, night->after_melee, then);
}

// A figure divides its dice among its enemies, rounding down, and always has one.
INLINE Lanes share_dice(Lanes dice, Set enemies) {
    return higher_of(divide(lower_of(higher_of(dice, 0), MAX_MELEE_DICE), count_of(enemies)), 1);
}

// Rolls the dice one at a time, and counts those at or under `target`.
RARE Lanes count_successes(Night *night, Mask when, Lanes dice, Lanes target) {
    Handful handful = {0};
    Lanes successes = {0};
    for (int i = 0; any(when &= over(dice, i)); i++)
        successes +=
            only(when & at_most(die_in_turn(&night->trials.dice, &handful, i, when), target), 1);
    return successes;
}

// Up to eight dice that succeed on 1 to 3 are read from `halves`, which is far quicker.
INLINE Lanes keep_successes(Night *night, Mask when, Lanes dice, Lanes halves) {
    Mask is_usual = at_most(dice, 8) & whenever(TABLE(melee.success_on) == 3);
    Lanes kept = count_low_halves(halves, when & is_usual, dice);
    if (__builtin_expect(any(when & ~is_usual), false))
        update(~is_usual, kept,
               count_successes(night, when & ~is_usual, dice, LANES(TABLE(melee.success_on))));
    return kept;
}

// Both roll and keep their successes, and roll those again until at most one has any. Returns the
// squaddie's margin, which is negative if he loses.
INLINE Lanes roll_melee(Night *night, Mask when, Lanes man_dice, Lanes wolf_dice) {
    do {
        Halves halves = shake_halves(&night->trials.dice, when);
        update(when, man_dice, keep_successes(night, when, man_dice, halves.first));
        TELL(when, "    %s rolls %s and keeps %d.", WHO(night->man), rolled(), man_dice);
        update(when, wolf_dice, keep_successes(night, when, wolf_dice, halves.second));
        TELL(when, "    %s rolls %s and keeps %d.", WOLF(night->wolf), rolled(), wolf_dice);
        when &= over(man_dice, 0) & over(wolf_dice, 0);
    } while (!night->model->rulings.single_roll && any(when));
    return man_dice - wolf_dice;
}

// Rep, with the table's modifiers. He always has his own melee weapon, but may hold a better one.
INLINE Lanes fight_with(Night *night, Mask when, Set man, Set weapon, Set wolf) {
    const NightModel *model = night->model;
    Lanes impact = choose(some(weapon), look_up(&model->items.weapons.impact, index_of(weapon)),
                          look_up(&model->squad.melee_impact, index_of(man)));
    Lanes wolf_impact = look_up(&model->pack.impact, index_of(wolf));
    Mask prone = has(night->stunned, man) | some(night->caught_fleeing);
    Lanes man_dice = rep_of(night, man) + only(has(with(night, BRAWLER), man), 2) +
                     only(under(impact, wolf_impact), TABLE(melee.lower_impact)) +
                     only(prone, TABLE(melee.prone)) +
                     only(has(night->carriers, man), TABLE(melee.carrying));
    Lanes wolf_dice = rep_of_wolf(night, wolf) + LANES(TABLE(melee.werewolf)) +
                      only(under(wolf_impact, impact), TABLE(melee.lower_impact)) +
                      only(has(night->wolves_stunned, wolf), TABLE(melee.prone)) +
                      only(has(night->blinded, wolf), TABLE(melee.blinded));
    man_dice = share_dice(man_dice, foes_of(night, man));
    wolf_dice = share_dice(wolf_dice, foes_of_wolf(night, wolf));
    TELL(when, "    Melee: %s has %dd6%s%s, and %s %dd6.", WHO(man), man_dice,
         weapon ? " with the " : "", ITEM(weapon), WOLF(wolf), wolf_dice);
    return roll_melee(night, when, man_dice, wolf_dice);
}

// Silver kills on any won round.
INLINE void fight_a_round(Night *night, Mask when, Set man, Set wolf) {
    const Items *items = &night->model->items;
    Set weapon = only(when, items_of(night, man) & night->in_hand & of_kind(night, BLADE));
    Lanes margin = fight_with(night, when, man, weapon, wolf);
    Lanes harm = look_up(&TABLE(harm_by_margin), lower_of(higher_of(margin, -margin), 15));
    Mask tied = is(harm, UNHARMED);
    Mask wins = when & ~tied & over(margin, 0), loses = when & ~tied & under(margin, 0);
    TELL(when & tied, "    Evenly matched.");
    TELL(wins, "    %s wins by %d.", WHO(man), margin);
    TELL(loses, "    %s wins by %d.", WOLF(wolf), -(int16_t)margin);
    update(when, night->evenly_matched, (night->evenly_matched & ~man) | only(tied, man));
    night->used |= weapon;
    if (any(has(weapon, items->one_round)))
        use_up(night, weapon & SET(items->one_round));

    Mask stabs = wins & has(weapon, items->silver);
    if (any(stabs)) {
        TELL(stabs, "    Silver kills it.");
        take_off_board(night, only(stabs, wolf), ALL_LANES);
        record_removal(night, stabs, BY_SILVER, ALL_LANES);
        end_melees(night, SET(0), only(stabs, wolf));
    }
    if (any(wins & ~stabs))
        harm_wolf(night, shake(&night->trials.dice, wins & ~stabs), wins & ~stabs, wolf, harm,
                  BY_MELEE);
    if (any(loses))
        harm_squaddie(night, loses, man, harm, IN_MELEE);
}

// One round, unless the werewolf was charging, and was stopped on its way in.
PHASE melee(Night *restrict night, Mask here) {
    Set man = night->man, wolf = night->wolf;
    Set stopped = only(~is(night->after_melee, SQUAD_GO), reeling(night));
    Mask fights = here & has(night->at_large & ~stopped, wolf);
    relate(night->foes, night->model->squad.count, only(fights, man), foes_of(night, man) | wolf);
    night->squad_in_melee |= only(fights, man);
    night->wolves_in_melee |= only(fights, wolf);
    fight_a_round(night, fights, man, wolf);
    end_melees(night, night->stunned, night->wolves_stunned);
    update(here, night->caught_fleeing, 0);
    carry_on(night, here, night->after_melee);
}
