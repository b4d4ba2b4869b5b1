// S.P.E.C.I.A.L. Tests, and what a player may spend: Fatigue, chems and Ploys.
#pragma once

#include "games/factions/rules/choices.h"
#include "games/factions/rules/consequences.h"

RULE void take_fatigue(Match *match, int model, int fatigue) {
    match->wounds[model].fatigue = clamped(match->wounds[model].fatigue + fatigue, 0, EXHAUSTED);
    SHOW(draw_model(match, model));
}

// A chem for an attack works through Attack.chems. Any other lends the model its attribute.
RULE void take_chem(Match *match, int model, const Chem *chem) {
    int side = side_of(match, model), index = (int)(chem - match->rules->chems);
    match->players[side].doses[index]--;
    count_use(match, side, USE_CHEM + index);
    SAY("%s takes %s.", who(match, model), chem->name);
    if (chem->purpose == FOR_ATTACK)
        return;
    Profile *profile = &match->profiles[model];
    AttributeBits attribute = (AttributeBits)1 << chem->attribute;
    if (!(profile->own.has & attribute))
        profile->own.x[chem->attribute] = (int8_t)chem->x;
    *(chem->lasts_a_turn ? &profile->changes.for_the_turn : &profile->changes.for_the_round) |=
        attribute;
    match->dosed |= bit(model);
    refit(match, model);
    count_standing(match, attribute);
    Scene scene = {match, {model, NOBODY}};
    Steps steps;
    gather(&scene, AT_DOSE, &steps);
    for (int i = 0; i < steps.count; i++)
        if (match->rules->effects.list[steps.at[i].place].attribute == chem->attribute)
            take_plain_step(match, &scene, steps.at[i]);
}

RULE void end_chems(Match *match, int model, bool ends_round) {
    Changes *changes = &match->profiles[model].changes;
    if (!changes->for_the_turn && !(ends_round && changes->for_the_round))
        return;
    changes->for_the_turn = 0;
    changes->for_the_round = ends_round ? 0 : changes->for_the_round;
    refit(match, model);
}

RULE void enact(Match *match, int side, Ploy ploy) {
    match->players[side].ploy_tokens--;
    if (ploy != LUCKY_BREAK)
        match->players[side].ploys &= ~bit(ploy);
    count_use(match, side, USE_PLOY + ploy);
    SAY("%s enacts %s.", crew_name(match, side),
        ((const char *[]){"Teamwork", "Second Wind", "Lucky Break"})[ploy]);
}

// Applies the first steps of a list, which are those on the pool, and keeps the ones that worked.
RULE Pool make_pool_with(Match *match, Pool pool, Steps *steps) {
    int kept = 0;
    for (int i = 0; i < steps->count; i++)
        if (match->rules->verbs[steps->at[i].place].stage != ON_THE_POOL) {
            steps->at[kept++] = steps->at[i];
        } else if (passes_extra_die(match, steps->at[i])) {
            change_pool(match->rules, steps->at[i], &pool);
            steps->at[kept++] = steps->at[i];
        }
    steps->count = kept;
    return pool;
}

#ifdef LANES_TELLER
// As ", +2 Storm, +1 stat for Steady".
RULE const char *pool_changes(const Match *match, const Steps *steps, bool takes_bonus) {
    const char *words = "";
    for (const Step *step = steps->at; step < steps->at + steps->count; step++) {
        const Effect *effect = &match->rules->effects.list[step->place];
        const Verbs *verbs = &match->rules->verbs[step->place];
        const char *title = title_at(match, *step);
        int dice = step->times * (effect->dice + takes_bonus * verbs->bonus_dice);
        if (dice)
            words = WORDS("%s, %+d %s", words, dice, title);
        if (effect->rep)
            words = WORDS("%s, %+d stat for %s", words, step->times * effect->rep, title);
        if (verbs->luck && verbs->stage == ON_THE_POOL)
            words = WORDS("%s, %+d Luck for %s", words, step->times * verbs->luck, title);
        if (step->against < step->times * verbs->bonus_needs_strength)
            words = WORDS("%s, no Bonus Dice for %s", words, title);
        if (effect->reroll || effect->ignore_count)
            words = WORDS("%s, %s", words, title);
    }
    return words;
}
#endif

RULE int roll_hits(Match *match, int dice, int stat) {
    int hits = 0;
    for (; dice; dice--)
        hits += roll_d10(match) <= hitting_faces(stat);
    return hits;
}

// The Hits of some dice once those that effects name have been rolled again.
RULE int reroll_hits(Match *match, Pool pool, int dice, int hits) {
    int lost = is_in(pool.rerolls, REROLL_PASSED) ? hits : 0;
    int duds = is_in(pool.rerolls, REROLL_FAILED) ? dice - hits : 0;
    return hits - lost + roll_hits(match, lost + duds, pool.stat);
}

// Rolls the Luck dice and then the others. Leaves the Duds in `duds`, and adds the Hits and the
// dice that Fortune Smiles has earned to `earned`.
RULE void roll_pool(Match *match, Pool *duds, Pool *earned) {
    int lucky = roll_hits(match, duds->luck, duds->stat);
    int plain = roll_hits(match, duds->dice - duds->luck, duds->stat);
    SAY("  %s against %d, %s: %s. %s.", counted(duds->dice, "die", "dice"), duds->stat,
        duds->luck ? WORDS("the first %d for Luck", duds->luck) : "none for Luck", rolled(),
        counted(lucky + plain, "Hit", "Hits"));
    if ((is_in(duds->rerolls, REROLL_PASSED) && lucky + plain) ||
        (is_in(duds->rerolls, REROLL_FAILED) && lucky + plain < duds->dice)) {
        lucky = reroll_hits(match, *duds, duds->luck, lucky);
        plain = reroll_hits(match, *duds, duds->dice - duds->luck, plain);
        SAY("  Rerolled: %s. %s.", rolled(), counted(lucky + plain, "Hit", "Hits"));
    }
    *duds = (Pool){duds->dice - lucky - plain, duds->luck - lucky, duds->stat};
    earned->hits = (int8_t)(earned->hits + lucky + plain);
    earned->dice = (int8_t)(earned->dice + lucky);
    earned->critical |= lucky > 0;
}

// Takes a pool that is ready to roll, and returns one with no dice left in it.
RULE Pool take_test(Match *match, int model, Pool pool, Stakes stakes) {
    int side = side_of(match, model);
    Pool earned = {.stat = pool.stat, .denied = NO_MORE_CHANGES};
    roll_pool(match, &pool, &earned);
    if (may_enact(match, side, LUCKY_BREAK) && pool.dice &&
        wants_lucky_break(match, model, &stakes, pool, earned)) {
        enact(match, side, LUCKY_BREAK);
        roll_pool(match, &pool, &earned);
    }
    if (earned.dice) {
        earned.hits = (int8_t)(earned.hits + roll_hits(match, earned.dice, pool.stat));
        earned.dice = 0;
        SAY("  Fortune Smiles: %s. %s in all.", rolled(), counted(earned.hits, "Hit", "Hits"));
    }
    return earned;
}
