// The verbs that follow a moment: `hit`, `gain` and `lose`.
#pragma once

#include "effects/moment.h"

// The game deals it later, when the table that is being read is done.
INLINE void add_hit(EffectState *state, Mask when, const Party *victim, const Party *cause) {
    when &= some(victim->figures) & under(state->hit_count, MAX_CHAINED_HITS);
    for (int i = 0; any(when & at_least(state->hit_count, i)); i++) {
        Mask here = when & is(state->hit_count, i);
        Hit *hit = &state->hits[i];
        update(here, hit->victim, victim->figures);
        update(here, hit->cause, cause->figures);
        update(here, hit->victim_group, victim->group);
        update(here, hit->cause_group, cause->group);
    }
    state->hit_count += only(when, 1);
}

// The figures of a group who would gain or lose by the effect.
INLINE Set receivers_in(const Moment *moment, const Effect *effect, int group) {
    const Party *named = effect->receiver == TO_OTHER ? &moment->other : &moment->self;
    Set figures = group == named->group ? named->figures : SET(0), altered = {0};
    if (effect->receiver == TO_BEARER) {
        // The last use may have gone on another verb of this effect.
        figures &= effect->whom & FOR_SELF ? bearing(moment, named, effect->attribute) : SET(0);
        figures |= lenders_in(moment, effect, group);
    }
    const Bearers *bearers = bearers_in(moment, group);
    FOR_EACH_ATTRIBUTE (attribute, effect->gain)
        altered |= figures & ~bearers->with[attribute];
    FOR_EACH_ATTRIBUTE (attribute, effect->lose)
        altered |= bearing(moment, &(Party){figures, group}, (int)attribute);
    return altered;
}

INLINE void gain_and_lose(const Moment *moment, const Effect *effect, Party who) {
    Bearers *bearers = bearers_in(moment, who.group);
    FOR_EACH_ATTRIBUTE (attribute, effect->gain)
        bearers->with[attribute] |= who.figures;
    FOR_EACH_ATTRIBUTE (attribute, effect->lose) {
        bearers->with[attribute] &= ~who.figures;
        bearers->has_lost[attribute] |= who.figures;
    }
    TELL(some(who.figures), "    %s: %s %s.", title_of(effects_at(moment), effect),
         party_names(&moment->situation, who), gains_and_losses(effects_at(moment), effect));
}

// An effect that also rerolls or changes a result has consequences only where it did so: a shield
// breaks when it stops a blow.
APART void have_consequences(const Moment *moment, const Effect *effect) {
    const Situation *situation = &moment->situation;
    const Standing *standing = standing_of(moment, effect);
    Set wanting = standing->holds;
    if (effect->reroll || effect->change_count)
        wanting &= standing->decided;
    if (!any(some(wanting)))
        return;
    Party self = {can_be_hit(situation, &moment->self), moment->self.group};
    Party other = {can_be_hit(situation, &moment->other), moment->other.group};
    Mask hits_self = whenever(effect->hit & HIT_SELF) & some(self.figures);
    Mask hits_other = whenever(effect->hit & HIT_OTHER) & some(other.figures);
    Mask alters = hits_self | hits_other;
    Set receivers[EFFECT_GROUPS];
    for (int group = 0; group < EFFECT_GROUPS; group++)
        alters |= some(receivers[group] = receivers_in(moment, effect, group));

    Mask works = some(use_effect(moment, effect, only(alters, wanting)));
    for (int group = 0; group < EFFECT_GROUPS; group++)
        gain_and_lose(moment, effect, (Party){only(works, receivers[group]), group});
    TELL(works & hits_other, "    %s: a hit on %s.", title_of(effects_at(moment), effect),
         party_names(situation, other));
    add_hit(effect_state(situation), works & hits_other, &other, &moment->self);
    TELL(works & hits_self, "    %s: a hit on %s.", title_of(effects_at(moment), effect),
         party_names(situation, self));
    add_hit(effect_state(situation), works & hits_self, &self, &moment->other);
}
