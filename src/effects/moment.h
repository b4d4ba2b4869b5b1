// A moment of a game in lanes: whom each of its effects holds for, and what using one costs.
// verbs.h does what they say.
//
// A game includes this after defining `Situation`, a small struct with all that its facts depend on
// (a pointer to its state, to begin with). It then defines the functions that are declared below.
#pragma once

#include "effects/state.h"

// Kept out of line, so that rules without such effects carry only the branch round them.
#define APART static __attribute__((noinline, unused))
#define seldom(condition) __builtin_expect(!!(condition), false)

// One figure, or none in lanes that do not take this moment.
typedef struct {
    Set figures;
    int group;
} Party;

// `self` may be several figures where the moment has nobody opposite and is not `one_by_one`.
typedef struct {
    Situation situation;
    Party self, other;
    int kind;
} Moment;

INLINE EffectState *effect_state(const Situation *situation);
INLINE Dice *effect_dice(const Situation *situation);
// Those of `who` for whom one of the game's facts holds.
INLINE Set fact_holds_for(const Situation *situation, const Party *who, const Party *opposite,
                          FactCheck fact);
// Those of `who` who are using a weapon with this attribute.
INLINE Set weapon_has(const Situation *situation, const Party *who, int attribute);
// Those of `who` who are on the board.
INLINE Set can_be_hit(const Situation *situation, const Party *who);
// The friends, or the enemies, in a group who are placed to affect a figure. `within` may be 0.
INLINE Set figures_near(const Situation *situation, const Party *who, int group, bool friends,
                        int within);

#ifdef LANES_TELLER
#include "effects/words.h"
static const char *party_names(const Situation *situation, Party who);
#endif

INLINE const Effects *effects_at(const Moment *moment) {
    return effect_state(&moment->situation)->effects;
}

INLINE const MomentEffects *summary_of(const Moment *moment) {
    return &effects_at(moment)->moments[moment->kind];
}

#define FOR_EACH_EFFECT_AT(effect, moment)                                                         \
    FOR_EACH_EFFECT (effect, effects_at(moment), (moment)->kind)

INLINE Bearers *bearers_in(const Moment *moment, int group) {
    return &effect_state(&moment->situation)->groups[EFFECT_GROUPS > 1 ? group : 0];
}

INLINE Standing *standing_of(const Moment *moment, const Effect *effect) {
    return &bearers_in(moment, moment->self.group)->standings[effect->place];
}

// Those of a party who have the attribute, themselves or on the weapon that they are using.
INLINE Set bearing(const Moment *moment, const Party *who, int attribute) {
    const Bearers *bearers = bearers_in(moment, who->group);
    Set those = who->figures & bearers->with[attribute];
    if (seldom(effects_at(moment)->on_weapons >> attribute & 1))
        those |= weapon_has(&moment->situation, who, attribute) & ~bearers->has_lost[attribute];
    return those;
}

// The moment's own figures for whom the fact is so, about themselves or about the one opposite.
INLINE Set is_so_for(const Moment *moment, FactCheck fact) {
    const Party *who = fact.of_other ? &moment->other : &moment->self;
    const Party *opposite = fact.of_other ? &moment->self : &moment->other;
    Set those = fact.fact != HAS_ATTRIBUTE
                    ? who->figures & fact_holds_for(&moment->situation, who, opposite, fact)
                : fact.argument == NOT_IN_PLAY ? SET(0)
                                               : bearing(moment, who, fact.argument);
    return fact.of_other ? only(some(those), moment->self.figures) : those;
}

// The moment's own figures for whom an effect takes this fact as false.
APART Set find_ignoring(const Moment *moment, FactCheck fact) {
    Set those = {0};
    FOR_EACH_EFFECT_AT (effect, moment)
        for (const FactCheck *one = effect->ignores; one < effect->ignores + effect->ignore_count;
             one++)
            if (one->fact == fact.fact && one->argument == fact.argument &&
                one->of_other == fact.of_other)
                those |= standing_of(moment, effect)->holds & standing_of(moment, effect)->decided;
    return those;
}

// `heeds_ignores` is false while the effects that ignore are themselves being decided.
APART Set meeting_conditions(const Moment *moment, const Effect *effect, Set figures,
                             bool heeds_ignores) {
    for (int i = 0; i < effect->condition_count; i++) {
        FactCheck fact = effect->conditions[i];
        Set is_so = is_so_for(moment, fact);
        if (heeds_ignores)
            is_so &= ~find_ignoring(moment, fact);
        figures &= fact.must_hold ? is_so : ~is_so;
    }
    return figures;
}

// The moment's own figures who bear the effect for themselves, with a use left.
INLINE Set own_bearers(const Moment *moment, const Effect *effect) {
    if (!(effect->whom & FOR_SELF))
        return SET(0);
    return bearing(moment, &moment->self, effect->attribute) &
           ~bearers_in(moment, moment->self.group)->uses[effect->used_up];
}

// The other figures of a group who bear it for the moment's figure, with a use left.
APART Set lenders_in(const Moment *moment, const Effect *effect, int group) {
    const Bearers *bearers = bearers_in(moment, group);
    const Party *self = &moment->self;
    Set near = {0};
    if (effect->whom & FOR_FRIENDS && group == self->group)
        near |=
            figures_near(&moment->situation, self, group, true, effect->within) & ~self->figures;
    if (effect->whom & FOR_ENEMIES)
        near |= figures_near(&moment->situation, self, group, false, effect->within);
    Set lenders = near & bearers->with[effect->attribute];
    if (effect->whom & FOR_OTHER && group == moment->other.group)
        lenders |= bearing(moment, &moment->other, effect->attribute);
    return only(some(self->figures), lenders & ~bearers->uses[effect->used_up]);
}

// To ignore `has.NAME` is also to ignore what that attribute does for the figure.
INLINE Set ignoring_attribute(const Moment *moment, const Effect *effect) {
    FactCheck own = {HAS_ATTRIBUTE, effect->attribute},
              theirs = {HAS_ATTRIBUTE, effect->attribute, true};
    return (effect->whom & FOR_SELF ? find_ignoring(moment, own) : SET(0)) |
           (effect->whom & FOR_OTHER ? find_ignoring(moment, theirs) : SET(0));
}

// The moment's own figures for whom the effect holds, if its extra die allows. It changes nothing,
// so an AI may ask too.
INLINE Set holding_for(const Moment *moment, const Effect *effect, bool heeds_ignores) {
    Set figures = own_bearers(moment, effect);
    for (int group = 0; seldom(effect->whom != FOR_SELF) && group < EFFECT_GROUPS; group++)
        figures |= only(some(lenders_in(moment, effect, group)), moment->self.figures);
    if (heeds_ignores)
        figures &= ~ignoring_attribute(moment, effect);
    if (seldom(effect->condition_count))
        figures = meeting_conditions(moment, effect, figures, heeds_ignores);
    return figures;
}

INLINE void spend_use(Bearers *bearers, const Effect *effect, Set payers) {
    Set *spent = &bearers->uses[effect->used_up + 1];
    if (!seldom(effect->use_planes)) {
        bearers->uses[effect->used_up] |= payers;
        return;
    }
    bearers->uses[effect->used_up] |=
        payers & column_at_least(spent, effect->use_planes, LANES(effect->uses - 1));
    column_add_one(spent, effect->use_planes, payers);
}

// A figure's own use goes before a lender's. Where every bearer gains by it, every bearer pays.
APART void spend_lenders_use(const Moment *moment, const Effect *effect, Set own, Mask when) {
    bool all_pay = effect->receiver == TO_BEARER && (effect->gain || effect->lose);
    if (!all_pay)
        when &= none(own);
    for (int group = 0; group < EFFECT_GROUPS; group++) {
        Set lenders = only(when, lenders_in(moment, effect, group));
        spend_use(bearers_in(moment, group), effect, all_pay ? lenders : first_of(lenders));
        if (!all_pay)
            when &= none(lenders);
    }
}

// Counts that one of the user's attributes came into play for these figures.
INLINE void count_effect(EffectState *state, const Effect *effect, Set figures) {
    if (effect->row < 0)
        return;
    state->came_into_play[effect->attribute] |= figures;
    do
        state->cells[state->effects->times_cells + effect->row] += lane_count(some(figures));
    while (seldom(any(some(figures &= figures - 1))));
}

// Returns the figure if its extra die fails.
INLINE Set roll_extra_die(const Moment *moment, const Effect *effect, Set figure) {
#ifdef LANES_TELLER
    Untold others = set_dice_aside();
#endif
    Lanes die = roll_die(effect_dice(&moment->situation), some(figure));
    Mask fails = under(die, effect->lowest_face) | over(die, effect->highest_face);
    TELL(some(figure), "    %s, for %s: %s, needing %s: %s.", title_of(effects_at(moment), effect),
         party_names(&moment->situation, moment->self), rolled(), faces_of(effect),
         fails ? "no" : "yes");
#ifdef LANES_TELLER
    take_dice_back(&others);
#endif
    return only(fails, figure);
}

// Takes the effect's extra die and one of its uses, for figures for whom it holds and would alter
// something. Returns those for whom it works.
INLINE Set pay_for(const Moment *moment, const Effect *effect, Set figures) {
    if (seldom(effect->lowest_face) && any(some(figures)))
        figures &= ~roll_extra_die(moment, effect, figures);
    if (effect->uses) {
        Set own = figures;
        if (seldom(effect->whom != FOR_SELF)) {
            own &= own_bearers(moment, effect);
            spend_lenders_use(moment, effect, own, some(figures));
        }
        spend_use(bearers_in(moment, moment->self.group), effect, own);
    }
    count_effect(effect_state(&moment->situation), effect, figures);
    return figures;
}

// Returns those of `wanting` for whom an effect of an open moment works. They are the figures for
// whom it would alter something now. It is paid for once in the moment, however many verbs it has.
INLINE Set use_effect(const Moment *moment, const Effect *effect, Set wanting) {
    Standing *standing = standing_of(moment, effect);
    Set fresh = wanting & standing->holds & ~standing->decided;
    standing->decided |= fresh;
    standing->holds &= ~fresh | pay_for(moment, effect, fresh);
    return wanting & standing->holds;
}
