// The Melee Combat table.
#pragma once

#include "games/night/rules/damage.h"
#include "lanes/divide.h"

INLINE void prepare_melee(Night *night, Mask when, Set man, Set wolf, Lanes then) {
    update(when, night->man, man);
    update(when, night->wolf, wolf);
    update(when, night->after_melee, then);
}

// Rolls the dice one at a time, and counts those at or under `target`.
RARE Lanes count_successes(Night *night, Mask when, Lanes dice, Lanes target) {
    Handful handful = {0};
    Lanes successes = {0};
    START_MERGING();
    for (int i = 0; any(when &= over(dice, i)); i++) {
        Lanes die = die_in_turn(&night->trials.dice, &handful, i, when);
        successes += only(when & at_most(die, target), 1);
        MERGE(i, successes);
    }
    return successes;
}

// One side of a round. `moment` is open, or NULL if there are no effects to play.
typedef struct {
    Lanes dice, success_on;
    Party who;
    const Moment *moment;
} Fighter;

// Up to eight dice that succeed on 1 to 3 are read from `halves`, which is far quicker.
INLINE Lanes keep_successes(Night *night, Mask when, Fighter fighter, Lanes halves) {
    Mask is_usual = at_most(fighter.dice, 8) & is(fighter.success_on, 3) & whenever(!IS_EXACT);
    Lanes kept = count_low_halves(halves, when & is_usual, fighter.dice);
    if (seldom(any(when & ~is_usual)))
        update(~is_usual, kept,
               count_successes(night, when & ~is_usual, fighter.dice, fighter.success_on));
    TELL(when, "    %s rolls %s and keeps %d.", party_names(&(Situation){night}, fighter.who),
         rolled(), kept);
    return kept;
}

INLINE Lanes reroll_melee_dice(Night *night, Fighter fighter, Lanes kept) {
    FOR_EACH_EFFECT_AT (effect, fighter.moment) {
        Mask rerolls = use_reroll(fighter.moment, effect, under(kept, fighter.dice), over(kept, 0));
        if (!any(rerolls))
            continue;
        Lanes standing = effect->reroll == REROLL_FAILED ? kept : LANES(0);
        Lanes again = effect->reroll == REROLL_FAILED ? fighter.dice - kept : kept;
        update(rerolls, kept,
               standing + count_successes(night, rerolls, again, fighter.success_on));
        TELL(rerolls, "    %s: %s rerolls %s and keeps %d.",
             title_of(effects_at(fighter.moment), effect),
             party_names(&(Situation){night}, fighter.who), rolled(), kept);
    }
    return kept;
}

// Both roll and keep their successes, and roll those again until at most one has any. Returns the
// squaddie's margin, which is negative if he loses.
INLINE Lanes roll_melee(Night *night, Mask when, Fighter man, Fighter wolf) {
    bool may_reroll = man.moment;
    START_MERGING();
    do {
        Halves halves = shake_halves(&night->trials.dice, when);
        Lanes his = keep_successes(night, when, man, halves.first);
        update(when, man.dice, may_reroll ? reroll_melee_dice(night, man, his) : his);
        Lanes its = keep_successes(night, when, wolf, halves.second);
        update(when, wolf.dice, may_reroll ? reroll_melee_dice(night, wolf, its) : its);
        may_reroll = false;
        MERGE(man.dice, wolf.dice);
        when &= over(man.dice, 0) & over(wolf.dice, 0);
    } while (!night->model->rulings.single_roll && any(when));
    return man.dice - wolf.dice;
}

// Rep, with what effects add.
INLINE Fighter new_fighter(const Night *night, Party who, const Moment *moment) {
    Fighter fighter = {rep_of_party(night, who), LANES(TABLE(melee.success_on)), who, moment};
    if (moment) {
        Numbers numbers = open_in_full(moment);
        fighter.dice += numbers.dice;
        fighter.success_on = lower_of(fighter.success_on + numbers.rep, 5); // or it might never end
    } else if (who.group == SQUAD) {
        fighter.dice += look_up(&night->model->attributes.melee_dice, index_of(who.figures));
    }
    return fighter;
}

INLINE void add_dice_for(Fighter *fighter, int fact, Mask applies, int dice) {
    fighter->dice += only(heeded(fighter->moment, fact, false, applies), dice);
}

// A figure divides its dice among its enemies, rounding down, and always has one.
INLINE void share_dice(Fighter *fighter, Set enemies) {
    Lanes parts =
        only(heeded(fighter->moment, IS_OUTNUMBERED, false, ALL_LANES), count_of(enemies));
    fighter->dice =
        higher_of(divide(lower_of(higher_of(fighter->dice, 0), MAX_MELEE_DICE), parts), 1);
}

// The table's modifiers. He always has his own melee weapon, but may hold a better one.
INLINE Lanes fight_with(Night *night, Mask when, Set weapon, const Moment *his, const Moment *its) {
    const NightModel *model = night->model;
    Set man = night->man, wolf = night->wolf;
    Lanes impact = choose(some(weapon), look_up(&model->items.weapons.impact, index_of(weapon)),
                          look_up(&model->squad.melee_impact, index_of(man)));
    Lanes wolf_impact = look_up(&model->pack.impact, index_of(wolf));

    Fighter he = new_fighter(night, squaddie(man), his);
    he.dice += only(under(impact, wolf_impact), TABLE(melee.lower_impact));
    add_dice_for(&he, IS_STUNNED, has(night->stunned, man) | some(night->caught_fleeing),
                 TABLE(melee.prone));
    add_dice_for(&he, IS_CARRYING, has(night->carriers, man), TABLE(melee.carrying));
    share_dice(&he, foes_of(night, man));
    const char *his_notes = TOLD_AS("%s", effects_noted());

    Fighter it = new_fighter(night, werewolf(wolf), its);
    it.dice +=
        LANES(TABLE(melee.werewolf)) + only(under(wolf_impact, impact), TABLE(melee.lower_impact));
    add_dice_for(&it, IS_STUNNED, has(night->wolves_stunned, wolf), TABLE(melee.prone));
    add_dice_for(&it, IS_DAZZLED, has(night->blinded, wolf), TABLE(melee.blinded));
    share_dice(&it, foes_of_wolf(night, wolf));
    TELL(when, "    Melee: %s has %dd6%s%s%s, and %s %dd6%s.", WHO(man), he.dice,
         weapon ? " with the " : "", ITEM(weapon), his_notes, WOLF(wolf), it.dice, effects_noted());
    (void)his_notes;
    SKETCH(sketch_blows(BLOW_MELEE, only(when, man), DRAWN(wolf), 0));
    return roll_melee(night, when, he, it);
}

RARE Lanes fight_with_effects(Night *night, Mask when, Set weapon) {
    Party man = squaddie(night->man), wolf = werewolf(night->wolf);
    Moment his = moment_of(night, BY_MELEE, AT_MELEE, when, man, wolf);
    Moment its = moment_of(night, BY_MELEE, AT_MELEE, when, wolf, man);
    Lanes margin = fight_with(night, when, weapon, &his, &its);
    close_moment(&his);
    close_moment(&its);
    return margin;
}

// A werewolf that is killed outright shakes no dice, just as it does without effects.
RARE void beat_with_effects(Night *night, Mask when, Lanes wound, Attack cause) {
    Set wolf = night->wolf;
    wound = take_wound(
        moment_of(night, cause, AT_WOUNDED, when, werewolf(wolf), squaddie(night->man)), wound);
    wound_wolf(night, shake(&night->trials.dice, when & under(wound, WOUND_KILLS)), when, wolf,
               wound, cause);
}

// Silver kills on any won round.
INLINE void fight_a_round(Night *night, Mask when, Set man, Set wolf) {
    const Items *items = &night->model->items;
    Set weapon = only(when, items_of(night, man) & night->in_hand & of_kind(night, BLADE));
    note_weapon(night, when, weapon, LANES(OWN_BLADE));
    Lanes margin = plays_effects(night, SQUAD, AT_MELEE) || plays_effects(night, PACK, AT_MELEE)
                       ? fight_with_effects(night, when, weapon)
                       : fight_with(night, when, weapon, NULL, NULL);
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
    TELL(stabs, "    Silver kills it.");
    wins &= ~stabs;
    if (plays_effects(night, PACK, AT_WOUNDED)) {
        beat_with_effects(night, stabs, LANES(WOUND_KILLS), BY_SILVER);
        beat_with_effects(night, wins, wound_of_wolf(harm), BY_MELEE);
    } else {
        if (any(stabs))
            kill_wolf(night, only(stabs, wolf), BY_SILVER);
        if (any(wins))
            harm_wolf(night, shake(&night->trials.dice, wins), wins, wolf, harm, BY_MELEE);
    }
    if (any(loses))
        harm_squaddie(night, loses, man, harm, IN_MELEE);
}

// One round, unless the werewolf was charging, and was stopped on its way in.
PHASE melee(Night *restrict night, Mask here) {
    Set man = night->man, wolf = night->wolf;
    Set stopped = only(~is(night->after_melee, SQUAD_GO), reeling(night));
    Mask fights = here & has(night->at_large & ~stopped, wolf);
    if (seldom(night->model->effects.has_hits)) // his own shot may have felled him
        fights &= has(in_play(night), man);
    relate(night->foes, night->model->squad.count, only(fights, man), foes_of(night, man) | wolf);
    night->squad_in_melee |= only(fights, man);
    night->wolves_in_melee |= only(fights, wolf);
    fight_a_round(night, fights, man, wolf);
    note_charge(night, here, NO_CHARGE);
    deal_hits(night, here);
    end_melees(night, night->stunned, night->wolves_stunned);
    update(here, night->caught_fleeing, 0);
    carry_on(night, here, night->after_melee);
}
