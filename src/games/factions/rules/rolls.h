// S.P.E.C.I.A.L. Tests, and what a player may spend: Fatigue, chems and Ploys.
#pragma once

#include "games/factions/rules/choices.h"

RULE void take_fatigue(Match *match, int model, int fatigue) {
    match->wounds[model].fatigue = clamped(match->wounds[model].fatigue + fatigue, 0, EXHAUSTED);
    SKETCH(draw_model(match, model));
}

RULE void recover_harm(Match *match, int model, int harm) {
    match->wounds[model].harm = greater(match->wounds[model].harm - harm, 0);
    SKETCH(draw_model(match, model));
}

// The chems that change a Dice Pool do so through the attack's Situation.
RULE void take_chem(Match *match, int model, const Chem *chem) {
    int side = side_of(match, model), index = (int)(chem - match->rules->chems);
    match->players[side].doses[index]--;
    count_use(match, side, USE_CHEM + index);
    SAY("%s takes %s.", who(match, model), chem->name);
    if (chem->effect == RESIST_RADIATION)
        match->resisting_radiation |= bit(model);
    else if (chem->effect == CONTROL_AREA)
        match->turn.extra_control = chem->amount;
    else if (chem->effect == RECOVER_HARM)
        recover_harm(match, model, chem->amount);
    else if (chem->effect == RECOVER_FATIGUE)
        take_fatigue(match, model, -chem->amount);
}

RULE void enact(Match *match, int side, Ploy ploy) {
    match->players[side].ploy_tokens--;
    if (ploy != LUCKY_BREAK)
        match->players[side].ploys &= ~bit(ploy);
    count_use(match, side, USE_PLOY + ploy);
    SAY("%s enacts %s.", crew_name(match, side),
        ((const char *[]){"Teamwork", "Second Wind", "Lucky Break"})[ploy]);
}

RULE int roll_hits(Match *match, int dice, int stat) {
    int hits = 0;
    for (; dice; dice--)
        hits += roll_d10(match) <= hitting_faces(stat);
    return hits;
}

// Rolls the Luck dice and then the others. Leaves the Duds in `duds`, and adds the Hits and the
// dice that Fortune Smiles has earned to `earned`.
RULE void roll_pool(Match *match, Pool *duds, Pool *earned) {
    int lucky = roll_hits(match, duds->lucky, duds->stat);
    int plain = roll_hits(match, duds->plain, duds->stat);
    SAY("  %s against %d, %s: %s. %s.", counted(duds->lucky + duds->plain, "die", "dice"),
        duds->stat, duds->lucky ? WORDS("the first %d for Luck", duds->lucky) : "none for Luck",
        rolled(), counted(lucky + plain, "Hit", "Hits"));
    duds->lucky -= lucky;
    duds->plain -= plain;
    earned->hits += lucky + plain;
    earned->plain += lucky;
    earned->critical |= lucky > 0;
}

// Returns a pool with no dice left in it.
RULE Pool take_test(Match *match, int model, Pool pool, Stakes stakes) {
    int side = side_of(match, model);
    Pool earned = {pool.stat};
    roll_pool(match, &pool, &earned);
    if (may_enact(match, side, LUCKY_BREAK) &&
        wants_lucky_break(match, model, &stakes, pool, earned)) {
        enact(match, side, LUCKY_BREAK);
        roll_pool(match, &pool, &earned);
    }
    if (earned.plain) {
        earned.hits += roll_hits(match, earned.plain, pool.stat);
        earned.plain = 0;
        SAY("  Fortune Smiles: %s. %s in all.", rolled(), counted(earned.hits, "Hit", "Hits"));
    }
    return earned;
}
