#include "effects/summary.h"

// A lower Rep is not plain: it can leave a test that nobody passes, which a game must guard
// against.
static bool is_plain(const Effect *effect) {
    return effect->is_bare && effect->rep >= 0 && !effect->reroll && !effect->ignore_count &&
           !effect->change_count && !effect->has_consequences;
}

static bool is_asked_at(const Effects *effects, int moment, int fact) {
    FOR_EACH_EFFECT (effect, effects, moment)
        for (int i = 0; i < effect->condition_count; i++)
            if (effect->conditions[i].fact == fact)
                return true;
    return false;
}

static bool asks_quick_facts(const Effect *effect, int quick_facts) {
    for (int i = 0; i < effect->condition_count; i++)
        if (effect->conditions[i].fact >= quick_facts)
            return false;
    return !effect->ignore_count ||
           (effect->ignores[0].fact >= 0 && effect->ignores[0].fact < quick_facts);
}

// It has numbers, or changes one or two results, or ignores one fact that only the table reads.
static bool is_quick(const Effects *effects, int moment, const Effect *effect) {
    int verbs = effect->has_numbers + (effect->change_count + 1) / 2 + effect->ignore_count;
    return verbs <= 1 && !effect->reroll && !effect->has_consequences &&
           !(effect->whom & FOR_ENEMIES) && effect->uses <= (effect->whom == FOR_SELF) &&
           (!effect->lowest_face || effect->change_count) &&
           !(effect->ignore_count && is_asked_at(effects, moment, effect->ignores[0].fact));
}

void summarise_moment(Effects *effects, int moment, int quick_facts) {
    enum { MOST_SUMMED = 6 }; // so that their numbers fit in a byte
    MomentEffects *all = &effects->moments[moment];
    all->is_plain = all->is_quick = all->asks_quick_facts = true;
    int summed = 0, extra_dice = 0;
    FOR_EACH_EFFECT (effect, effects, moment) {
        summed += effect->has_numbers;
        extra_dice += effect->lowest_face > 0;
        all->is_plain &= is_plain(effect) && summed <= MOST_SUMMED;
        all->asks_quick_facts &= asks_quick_facts(effect, quick_facts);
        // Two extra dice would be rolled in another order.
        all->is_quick &= is_quick(effects, moment, effect) && all->asks_quick_facts &&
                         summed <= MOST_SUMMED && extra_dice <= 1;
        all->has_ignores |= effect->ignore_count > 0;
        all->lends |= effect->whom != FOR_SELF;
        all->has_changes |= effect->change_count > 0;
        all->acts_after_roll |= effect->reroll || effect->change_count || effect->has_consequences;
        all->one_by_one |=
            effect->whom != FOR_SELF || effect->lowest_face || effect->has_consequences;
        effects->has_hits |= effect->hit != 0;
        effects->changes_attributes |= effect->gain || effect->lose;
    }
    // A fact that is ignored changes who meets a condition.
    all->asks_quick_facts &= !all->has_ignores;
}
