// The quick way with effects. Most do one thing, at one step of their moment, and so need no
// Standing and no call. A file that defines QUICK_EFFECTS first plays only moments that are
// `is_quick`, but for those that go through pass_each_through.
//
// It rolls the same dice as the full way. Replays are never quick, so the tests that compare them
// with counted trials hold the two ways together.
#pragma once

#include "effects/moment.h"

#if defined(QUICK_EFFECTS) && !defined(LANES_TELLER)
enum { ONLY_QUICK = true };
#else
enum { ONLY_QUICK = false };
#endif

// All for whom one of the Vocabulary's `quick_facts` holds. A game with a quick build defines it.
#ifdef QUICK_EFFECTS
INLINE Set quick_fact(const Situation *situation, int fact);
#define QUICK_FACT quick_fact
#else
#define QUICK_FACT(situation, fact) SET(0)
#endif

INLINE Set quickly_so_for(const Moment *moment, FactCheck fact) {
    const Party *who = fact.of_other ? &moment->other : &moment->self;
    Set those = fact.fact != HAS_ATTRIBUTE
                    ? who->figures & QUICK_FACT(&moment->situation, fact.fact)
                : fact.argument == NOT_IN_PLAY ? SET(0)
                                               : bearing(moment, who, fact.argument);
    return fact.of_other ? only(some(those), moment->self.figures) : those;
}

// Those who are lent the effect by a friend, an enemy or the figure opposite.
INLINE Set quickly_lent_to(const Moment *moment, const Effect *effect) {
    const Situation *situation = &moment->situation;
    const Party *self = &moment->self;
    Set with = bearers_in(moment, self->group)->with[effect->attribute], lent = {0};
    if (effect->whom & FOR_FRIENDS) {
        Set friends = with & figures_near(situation, self, self->group, true, effect->within);
        lent = only(some(friends), ~only(~several(friends), friends));
    }
    if (effect->whom & FOR_OTHER)
        lent |= only(some(bearing(moment, &moment->other, effect->attribute)), ~SET(0));
    return lent & self->figures;
}

// As holding_for, but for several figures of one side at once, and before their uses are looked at.
INLINE Set quickly_holding(const Moment *moment, const Effect *effect) {
    if (effect->is_simply_held)
        return moment->self.figures &
               bearers_in(moment, moment->self.group)->with[effect->attribute];
    Set figures =
        effect->whom & FOR_SELF ? bearing(moment, &moment->self, effect->attribute) : SET(0);
    if (effect->whom != FOR_SELF)
        figures |= quickly_lent_to(moment, effect);
#pragma GCC unroll 1
    for (const FactCheck *fact = effect->conditions;
         fact < effect->conditions + effect->condition_count; fact++)
        figures &= quickly_so_for(moment, *fact) ^ (fact->must_hold ? SET(0) : ~SET(0));
    return figures;
}

// False if no effect of the moment can work for its figures. It asks no facts, to be quick.
INLINE bool may_be_affected(const Moment *moment) {
    if (summary_of(moment)->lends || effects_at(moment)->on_weapons)
        return true;
    const Bearers *bearers = bearers_in(moment, moment->self.group);
    Set bearing = {0};
    FOR_EACH_EFFECT_AT (effect, moment)
        bearing |= bearers->with[effect->attribute] & ~bearers->uses[effect->used_up];
    return any(has(bearing, moment->self.figures));
}

// As pay_for. Only a change may need an extra die.
INLINE Set pay_quickly(const Moment *moment, const Effect *effect, Set figures, bool may_roll) {
    Bearers *bearers = bearers_in(moment, moment->self.group);
    figures &= ~bearers->uses[effect->used_up];
    if (may_roll && effect->lowest_face)
        figures &= ~roll_extra_die(moment, effect, figures);
    if (effect->uses)
        bearers->uses[effect->used_up] |= figures;
    count_effect(effect_state(&moment->situation), effect, figures);
    return figures;
}

INLINE Set use_quickly(const Moment *moment, const Effect *effect, Set wanting) {
    return pay_quickly(moment, effect, wanting & quickly_holding(moment, effect), false);
}

// The changes of a moment that is taken `count` times over, as for each die of a volley. Each time
// has its own results, as sets of figures.
INLINE void change_quickly(const Moment *moment, Set results[][MAX_RESULTS], int count) {
    FOR_EACH_EFFECT_AT (effect, moment) {
        if (!effect->change_count)
            continue;
        Set *used_up = &bearers_in(moment, moment->self.group)->uses[effect->used_up];
        Set holds = quickly_holding(moment, effect) & ~*used_up;
        int from = effect->changes[0].from, to = effect->changes[0].to;
        if (effect->change_count == 1 && !effect->lowest_face && effect->row < 0) {
            Set once = effect->uses ? ~SET(0) : SET(0), could = holds;
#pragma GCC unroll 3
            for (int i = 0; i < count; i++) {
                Set works = holds & results[i][from];
                results[i][from] ^= works;
                results[i][to] |= works;
                holds &= ~(works & once);
            }
            *used_up |= could & ~holds;
            continue;
        }
        Change last = effect->changes[effect->change_count - 1];
#pragma GCC unroll 1
        for (int i = 0; i < count; i++) {
            Set *now = results[i], wanting = holds & (now[from] | now[last.from]);
            if (!any(some(wanting)))
                continue;
            Set works = pay_quickly(moment, effect, wanting, true), moved = works & now[from];
            now[from] ^= moved;
            now[last.from] ^= works ^ moved;
            now[last.to] |= works ^ moved;
            now[to] |= moved;
        }
    }
}
