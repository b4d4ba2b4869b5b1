// What effects do to a moment. Its steps come in this order, and a game takes those that it has:
//
//   open_moment      facts are ignored, and the numbers add up
//   (the game's roll)
//   rerolls          use_reroll for each effect
//   change_results   the results, as sets of figures
//   close_moment     hits, gains and losses
//
// take_test in tests.h is all of them for a test, and pass_each_through for a moment with no roll.
// Those two and open_moment cost one branch where nothing is to be done.
#pragma once

#include "effects/consequences.h"
#include "effects/quick.h"

enum { MAX_DICE = 12 }; // in one roll

typedef struct {
    Lanes dice, rep, score;
} Numbers;

// The sum stays within a byte.
INLINE Lanes add_modifier(Lanes sum, Mask when, int modifier) {
    return modifier ? higher_of(lower_of(sum + only(when, modifier), 60), -60) : sum;
}

// The next TELL of a roll names the effect, through effects_noted().
#define NOTE_EFFECT(when, moment, effect) NOTE(when, title_of(effects_at(moment), effect))

APART void decide_ignores(const Moment *moment) {
    FOR_EACH_EFFECT_AT (effect, moment) {
        if (!effect->ignore_count)
            continue;
        *standing_of(moment, effect) = (Standing){holding_for(moment, effect, false)};
        Set wanting = effect->has_numbers ? moment->self.figures : SET(0);
        for (int i = 0; i < effect->ignore_count; i++)
            wanting |= is_so_for(moment, effect->ignores[i]);
        Mask works = some(use_effect(moment, effect, wanting));
        NOTE_EFFECT(works, moment, effect);
    }
}

INLINE Numbers start_effects(const Moment *moment) {
    bool has_ignores = summary_of(moment)->has_ignores;
    if (has_ignores)
        decide_ignores(moment);
    Numbers sum = {0};
    FOR_EACH_EFFECT_AT (effect, moment) {
        if (!effect->ignore_count)
            *standing_of(moment, effect) = (Standing){holding_for(moment, effect, has_ignores)};
        if (!effect->has_numbers)
            continue;
        Mask works = some(use_effect(moment, effect, moment->self.figures));
        NOTE_EFFECT(works & whenever(!effect->ignore_count), moment, effect);
        sum.dice = add_modifier(sum.dice, works, effect->dice);
        sum.rep = add_modifier(sum.rep, works, effect->rep);
        sum.score = add_modifier(sum.score, works, effect->score);
    }
    return sum;
}

APART Numbers open_in_full(const Moment *moment) {
    return start_effects(moment);
}

// For a moment that `is_plain`, or in a quick build any.
INLINE Numbers plain_numbers(const Moment *moment) {
    const Bearers *bearers = bearers_in(moment, moment->self.group);
    Set figure = moment->self.figures;
    Numbers sum = {0};
    FOR_EACH_EFFECT_AT (effect, moment) {
        Mask works = has(bearers->with[effect->attribute], figure);
        if (ONLY_QUICK && seldom(!effect->is_bare)) {
            if (!effect->has_numbers)
                continue;
            works = some(use_quickly(moment, effect, figure));
        }
        NOTE_EFFECT(works & whenever(effect->has_numbers), moment, effect);
        sum.dice += only(works, effect->dice);
        sum.rep += only(works, effect->rep);
        sum.score += only(works, effect->score);
    }
    return sum;
}

INLINE Numbers open_moment(Moment moment) {
    if (ONLY_QUICK || !seldom(!summary_of(&moment)->is_plain))
        return plain_numbers(&moment);
    Moment copy = moment; // so that the plain way can keep its own in registers
    return open_in_full(&copy);
}

// The figures of an open moment for whom the table must take a fact as false. Ask once for each
// fact that it reads, before the game's state moves on.
INLINE Set ignoring(Moment moment, int fact, bool of_other) {
    if (!seldom(summary_of(&moment)->has_ignores))
        return SET(0);
    FactCheck ignored = {fact, 0, of_other};
    if (!ONLY_QUICK) {
        Moment copy = moment;
        return find_ignoring(&copy, ignored);
    }
    Set those = {0};
    FOR_EACH_EFFECT_AT (effect, &moment)
        if (effect->ignore_count && effect->ignores[0].fact == fact)
            those |= use_quickly(&moment, effect, quickly_so_for(&moment, ignored));
    return those;
}

INLINE Lanes dice_to_roll(Lanes dice) {
    return lower_of(higher_of(dice, 1), MAX_DICE);
}

// Returns where the effect rerolls, given where there are dice that failed and dice that passed.
INLINE Mask use_reroll(const Moment *moment, const Effect *effect, Mask any_failed,
                       Mask any_passed) {
    if (!effect->reroll)
        return NO_LANES;
    Mask would = effect->reroll == REROLL_FAILED ? any_failed : any_passed;
    return some(use_effect(moment, effect, only(would, moment->self.figures)));
}

// `results` holds, for each result, the figures that have it.
INLINE void change_results(const Moment *moment, Set *results) {
    FOR_EACH_EFFECT_AT (effect, moment) {
        if (!effect->change_count)
            continue;
        Set wanting = {0}, moved[MAX_RESULTS];
        for (int i = 0; i < effect->change_count; i++)
            wanting |= results[effect->changes[i].from];
        Set works = use_effect(moment, effect, wanting);
        for (int i = 0; i < effect->change_count; i++) {
            moved[i] = results[effect->changes[i].from] & works;
            results[effect->changes[i].from] &= ~works;
        }
        for (int i = 0; i < effect->change_count; i++) {
            results[effect->changes[i].to] |= moved[i];
            TELL(some(moved[i]), "    %s: %s for %s.", title_of(effects_at(moment), effect),
                 change_of(effect, i),
                 party_names(&moment->situation, (Party){moved[i], moment->self.group}));
        }
    }
}

INLINE void close_moment(const Moment *moment) {
    FOR_EACH_EFFECT_AT (effect, moment)
        if (effect->has_consequences)
            have_consequences(moment, effect);
}

// `results` may be NULL if the moment has none.
APART void pass_through(const Moment *moment, Set *results) {
    start_effects(moment);
#ifdef LANES_TELLER
    if (has_notes())
        story_tell("    For %s%s.", party_names(&moment->situation, moment->self), effects_noted());
#endif
    if (results)
        change_results(moment, results);
    close_moment(moment);
}

// Whether any effect might hold for any of the moment's figures, who may be several.
INLINE bool may_hold_for_any(const Moment *moment) {
    Set figures = {0};
    FOR_EACH_EFFECT_AT (effect, moment)
        figures |=
            effect->whom == FOR_SELF ? quickly_holding(moment, effect) : moment->self.figures;
    return any(some(figures));
}

// The same for several figures, in list order, with results that are shared among them.
INLINE void pass_each_through(Moment moment, Set *results) {
    if (!has_effects(effects_at(&moment), moment.kind))
        return;
    bool one_by_one = summary_of(&moment)->one_by_one;
    if (ONLY_QUICK && results && summary_of(&moment)->is_quick && !one_by_one) {
        change_quickly(&moment, (Set(*)[MAX_RESULTS])results, 1);
        return;
    }
    if (ONLY_QUICK && !results && summary_of(&moment)->asks_quick_facts &&
        !may_hold_for_any(&moment))
        return;
    Set left = moment.self.figures;
    do {
        Moment turn = moment;
        turn.self.figures = one_by_one ? first_of(left) : left;
        pass_through(&turn, results);
        left &= ~turn.self.figures;
    } while (one_by_one && any(some(left)));
}
