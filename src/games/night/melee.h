// The Melee Combat table.
#pragma once

#include "games/night/harm.h"

INLINE void prepare_melee(Night *night, Mask when, Set man, Set wolf, Lanes then) {
    update(when, night->man, man);
    update(when, night->wolf, wolf);
    update(when, night->after_melee, then);
}

// A figure divides its dice among its enemies, rounding down, and always has one.
INLINE Lanes share_dice(Lanes dice, Set enemies) {
    static const ByteTable in_256ths = {
        {0, 0, 128, 86, 64, 52, 43, 37, 32, 29, 26, 24, 22, 20, 19, 18}};
    Words part = words_of(look_up(&in_256ths, lower_of(count_of(enemies), 15)));
    Lanes share =
        lanes_of(product_high(product_low(words_of(higher_of(dice, 0)), part), word_factor(256)));
    return higher_of(choose(several(enemies), share, dice), 1);
}

// Both roll and keep their successes, and roll those again until at most one has any. Returns the
// squaddie's margin, which is negative if he loses.
INLINE Lanes roll_melee(Night *night, Mask when, Lanes man_dice, Lanes wolf_dice) {
    do {
        Halves halves = shake_halves(&night->trials.dice, when);
        update(when, man_dice, count_low_halves(halves.first, when, man_dice));
        TELL(when, "    %s rolls %s and keeps %d.", WHO(night->man), rolled(), man_dice);
        update(when, wolf_dice, count_low_halves(halves.second, when, wolf_dice));
        TELL(when, "    %s rolls %s and keeps %d.", WOLF(night->wolf), rolled(), wolf_dice);
        when &= over(man_dice, 0) & over(wolf_dice, 0);
    } while (!night->model->rulings.single_roll && any(when));
    return man_dice - wolf_dice;
}

// Rep, with the table's modifiers. He always has his own melee weapon, but may hold a better one.
INLINE Lanes fight_with(Night *night, Mask when, Set man, Set weapon, Set wolf) {
    const NightModel *model = night->model;
    Lanes impact = choose(some(weapon), look_up(&model->items.impact, index_of(weapon)),
                          look_up(&model->squad.melee_impact, index_of(man)));
    Lanes wolf_impact = look_up(&model->pack.impact, index_of(wolf));
    Mask prone = has(night->stunned, man) | some(night->caught_fleeing);
    Lanes man_dice = rep_of(night, man) + only(has(with(night, BRAWLER), man), 2) -
                     only(under(impact, wolf_impact), 1) - only(prone, 2) -
                     only(has(night->carriers, man), 2);
    Lanes wolf_dice = rep_of_wolf(night, wolf) + 2 - only(under(wolf_impact, impact), 1) -
                      only(has(night->wolves_stunned, wolf), 2) -
                      only(has(night->blinded, wolf), 2);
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
    Mask wins = when & over(margin, 0), loses = when & under(margin, 0);
    TELL(when & is(margin, 0), "    Evenly matched.");
    TELL(wins, "    %s wins by %d.", WHO(man), margin);
    TELL(loses, "    %s wins by %d.", WOLF(wolf), -(int16_t)margin);
    update(when, night->evenly_matched, (night->evenly_matched & ~man) | only(is(margin, 0), man));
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
        harm_wolf(night, shake(&night->trials.dice, wins & ~stabs), wins & ~stabs, wolf,
                  lower_of(margin, 3), BY_MELEE);
    if (any(loses))
        harm_squaddie(night, loses, man, lower_of(-margin, 3), IN_MELEE);
}

// One round, unless the werewolf was charging, and was stopped on its way in.
PHASE melee(Night *restrict night, Mask here) {
    Set man = night->man, wolf = night->wolf;
    Set stopped = only(~is(night->after_melee, SQUAD_GO), reeling(night));
    if (!night->model->rulings.camera_stops_charge)
        stopped &= night->wolves_stunned | ~night->blinded;
    Mask fights = here & has(night->at_large & ~stopped, wolf);
    relate(night->foes, night->model->squad.count, only(fights, man), foes_of(night, man) | wolf);
    night->squad_in_melee |= only(fights, man);
    night->wolves_in_melee |= only(fights, wolf);
    fight_a_round(night, fights, man, wolf);
    end_melees(night, night->stunned, night->wolves_stunned);
    update(here, night->caught_fleeing, 0);
    carry_on(night, here, night->after_melee);
}
