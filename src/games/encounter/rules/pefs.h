// The PEF Resolution table, for the games in which a band does not know what it will meet.
#pragma once

#include "games/encounter/rules/fight.h"

// The PEFs of one encounter.
typedef struct {
    Lanes left;
    Lanes something_out_there, had_contact; // each 0 or 1
} Pefs;

INLINE void place_pefs(Pefs *pefs, Mask when, Lanes count) {
    update(when, pefs->left, count);
    update(when, pefs->something_out_there, 0);
    update(when, pefs->had_contact, 0);
}

// Removes one PEF, and returns where it was a contact. The roll is counted in a table at `cells`,
// by dice rolled (2 or 3) and dice passed (0 to 2).
INLINE Mask resolve_pef(Fight *fight, Pefs *pefs, Mask when, int pef_rep, int cells) {
    update(when, pefs->left, pefs->left - 1);
    Mask wary = when & is(pefs->something_out_there, 1);
    Lanes rep = to_pass(fight, LANES(pef_rep));
    Handful dice = shake(&fight->trials.dice, when);
    Lanes passed = lower_of(add_pass(pass_two(&dice, when, rep), &dice, wary, rep), 2);
    tally(&fight->trials, when, cells, only(wary, 3) + passed);

    Mask last_chance = is(pefs->left, 0) & is(pefs->had_contact, 0);
    Mask contact = when & (is(passed, 2) | last_chance);
    update(when & is(passed, 1), pefs->something_out_there, 1);
    update(contact, pefs->had_contact, 1);
    TELL(when, "  PEF %s against %d: pass %d. %s", rolled(), rep, passed,
         contact ? (passed == 2 ? "Contact!" : "The last one, and nothing so far: Contact!")
                 : (passed == 1 ? "Something's out there." : "Nothing."));
    return contact;
}
