// What follows when an effect works: its use is spent and counted, and attributes and wounds
// change.
#pragma once

#include "games/factions/rules/moments.h"

#ifdef LANES_TELLER
#include "effects/words.h"

RULE const char *title_at(const Match *match, Step step) {
    return title_of(&match->rules->effects, &match->rules->effects.list[step.place]);
}
#endif

// Whether the step's `on_a`, if it has one, lets it work.
RULE bool passes_extra_die(Match *match, Step step) {
    const Effect *effect = &match->rules->effects.list[step.place];
    if (!effect->lowest_face)
        return true;
    int die = roll_d10(match);
    bool passes = die >= effect->lowest_face && die <= effect->highest_face;
    SAY("  %s: %s, needing %s: %s.", title_at(match, step), rolled(), faces_of(effect),
        passes ? "yes" : "no");
    return passes;
}

// How many times a step works, after any dice of `each_over`.
RULE int roll_each_over(Match *match, Step step) {
    if (!match->rules->verbs[step.place].rolls_each)
        return step.times;
    int count = 0;
    for (int i = 0; i < step.times; i++)
        count += roll_d10(match) > step.against;
    SAY("  %s: %s, %d over %d.", title_at(match, step), rolled(), count, step.against);
    return count;
}

// Only the user's own attributes have a row.
RULE void count_attribute(Match *match, int attribute) {
    const Effects *effects = &match->rules->effects;
    int row = effects->attributes[attribute].row;
    if (row < 0)
        return;
    add_count(match, effects->times_cells + row, 1);
    add_count(match, effects->trials_cells + row,
              !holds_attribute(match->came_into_play, attribute));
    match->came_into_play |= (AttributeBits)1 << attribute;
}

// After a change to a model's attributes.
RULE void refit(Match *match, int model) {
    apply_attributes(match->rules, &match->profiles[model]);
    match->edits[model]++;
}

// What `always` does has no moment, so it counts once for each model that comes to have it.
RULE void count_standing(Match *match, AttributeBits attributes) {
    FOR_EACH_EFFECT (effect, &match->rules->effects, AT_ALL_TIMES)
        if (holds_attribute(attributes, effect->attribute)) {
            attributes &= ~((AttributeBits)1 << effect->attribute);
            count_attribute(match, effect->attribute);
        }
}

RULE Bits receivers_of(const Scene *scene, Step step, Bits bearers) {
    Receiver receiver = scene->match->rules->effects.list[step.place].receiver;
    int model = scene->models[role_at(scene->match->rules->verbs[step.place].moment) !=
                              (receiver == TO_OTHER)];
    return receiver == TO_BEARER ? bearers : model == NOBODY ? 0 : bit(model);
}

// Those of them for whom `gain` and `lose` would alter something.
RULE Bits altered_among(const Match *match, const Effect *effect, Bits among) {
    FOR_EACH_BIT (model, among) {
        const Profile *profile = profile_of(match, model);

        if (!(effect->gain & ~profile->kit.has) && !(effect->lose & all_attributes(profile)))
            among &= ~bit(model);
    }
    return among;
}

// Spends the use of a step that has worked, and does its `gain` and `lose`. Where every bearer
// gains, every bearer pays. Returns false if that was all it had to do, and it altered nothing.
RULE bool spend_step(Match *match, const Scene *scene, Step step) {
    const Effect *effect = &match->rules->effects.list[step.place];
    const Verbs *verbs = &match->rules->verbs[step.place];
    if (!effect->uses && !effect->gain && !effect->lose)
        return true;
    Bits bearers = bearers_of(scene, step.place);
    Bits receivers = altered_among(match, effect, receivers_of(scene, step, bearers));
    if (!receivers && !verbs->does_more && !effect->ignore_count)
        return false;
    Bits payers = receivers && effect->receiver == TO_BEARER ? receivers
                  : bearers ? bit(first_bearer(scene, verbs->moment, bearers))
                            : 0;
    FOR_EACH_BIT (model, effect->uses ? payers : 0) {
        match->profiles[model].changes.uses_spent[verbs->use_slot]++;
        match->edits[model]++;
    }
    FOR_EACH_BIT (model, receivers) {
        Changes *changes = &match->profiles[model].changes;
        changes->gained = (changes->gained | effect->gain) & ~effect->lose;
        changes->lost = (changes->lost & ~effect->gain) | effect->lose;
        changes->for_the_turn &= ~effect->lose;
        changes->for_the_round &= ~effect->lose;
        refit(match, model);
        SAY("  %s: %s %s.", title_at(match, step), who(match, model),
            gains_and_losses(&match->rules->effects, effect));
    }
    return true;
}

// A model that this incapacitates stays on the table until remove_fallen.
RULE void take_blow(Match *match, int model, const Blow *blow, int cause) {
    Wounds *wounds = &match->wounds[model];
    if (blow->wounds.injuries > wounds->injuries)
        match->last_injury = match->round;
    *wounds = wounds_after(*wounds, blow);
    if (wounds->injuries >= profile_of(match, model)->health) {
        match->falling |= bit(model);
        match->felled_by[model] = cause;
    }
    SAY("  %s: %s.", who(match, model),
        is_in(match->falling, model) ? "Incapacitated" : state_of(match, model));
    SHOW(draw_model(match, model));
}

RULE Bits still_standing(const Match *match) {
    return match->on_table & ~match->falling;
}

// The verb `hit`, which no effect changes.
RULE void deal_hit(Match *match, Step step, int model, int cause) {
    (void)step;
    if (model == NOBODY || !is_in(still_standing(match), model))
        return;
    const DamageRules *table = &match->rules->damage;
    Victim victim = as_victim(match, model);
    Blow blow = start_blow(&victim, 0, false);
    SAY("  %s: %d Damage to %s.", title_at(match, step), table->hit, who(match, model));
    suffer_damage(table, &victim, &blow, table->hit, victim.endurance);
    take_blow(match, model, &blow, cause);
}

// All that is left to do for a step that has worked. A hit on an attack's target is in its Blow.
RULE void finish_step(Match *match, const Scene *scene, Step step) {
    const Effect *effect = &match->rules->effects.list[step.place];
    const Verbs *verbs = &match->rules->verbs[step.place];
    if (!spend_step(match, scene, step))
        return;
    count_attribute(match, effect->attribute);
    count_standing(match, effect->gain);
    for (int role = 0; role < 2 - verbs->hits_target; role++)
        if (effect->hit & (role == role_at(verbs->moment) ? HIT_SELF : HIT_OTHER))
            deal_hit(match, step, scene->models[role], scene->models[!role]);
}

// A step's harm, injuries and fatigue outside an attack. Returns whether it altered anything.
RULE bool wound_by_step(Match *match, Step step, int model, int cause) {
    const Verbs *verbs = &match->rules->verbs[step.place];
    Victim victim = as_victim(match, model);
    Blow blow = start_blow(&victim, 0, false);
    step.against = statistic_of(match, model, verbs->against);
    suffer_wounds(&match->rules->damage, verbs, roll_each_over(match, step), &victim, &blow);
    Wounds before = match->wounds[model];
    if (blow.wounds.harm == before.harm && blow.wounds.injuries == before.injuries &&
        clamped(before.fatigue + blow.wounds.fatigue, 0, EXHAUSTED) == before.fatigue)
        return false;
    SAY("  %s, on %s.", title_at(match, step), who(match, model));
    take_blow(match, model, &blow, cause);
    return true;
}

// A step at a moment that has no roll of its own.
RULE void take_plain_step(Match *match, const Scene *scene, Step step) {
    const Verbs *verbs = &match->rules->verbs[step.place];
    const Effect *effect = &match->rules->effects.list[step.place];
    int self = scene->models[0], other = scene->models[1];
    if (!passes_extra_die(match, step))
        return;
    Bits victims = verbs->moment != AT_FALL ? bit(self)
                   : verbs->around          ? models_near(match, self, verbs->around)
                   : other != NOBODY        ? bit(other)
                                            : 0;
    if (verbs->inches)
        SAY("  %s: %+d inches for %s.", title_at(match, step), step.times * verbs->inches,
            who(match, self));
    bool alters = effect->has_consequences || effect->ignore_count || verbs->inches;
    if (verbs->harm || verbs->injuries || verbs->fatigue) {
        FOR_EACH_BIT (model, victims & still_standing(match))
            alters |= wound_by_step(match, step, model, verbs->moment == AT_FALL ? self : NOBODY);
    } else if (verbs->rolls_each) {
        step.against = statistic_of(match, victims ? first_in(victims) : self, verbs->against);
        alters &= roll_each_over(match, step) > 0;
    }
    if (alters)
        finish_step(match, scene, step);
}

RULE void take_moment(Match *match, int moment, int model, int opposite) {
    if (!has_effects(&match->rules->effects, moment))
        return;
    Scene scene = {match, {model, opposite}};
    Steps steps;
    gather(&scene, moment, &steps);
    for (int i = 0; i < steps.count; i++)
        take_plain_step(match, &scene, steps.at[i]);
}
