// The PEF Resolution table, for the games in which a band does not know what it will meet.
#pragma once

#include "games/encounter/rules/damage.h"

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

// Removes one PEF, and returns where it was a contact. The moment is the band's leader's.
INLINE Mask resolve_pef(Moment moment, Pefs *pefs, Mask when, PefTable table) {
    Fight *fight = moment.situation.fight;
    update(when, pefs->left, pefs->left - 1);
    Mask wary = when & is(pefs->something_out_there, 1);
    Handful dice = shake(&fight->trials.dice, when);
    Lanes count = choose(wary, table.wary_dice, table.dice);
    Lanes passed = take_test(moment, best_two_of(fight, when, &dice, HANDFUL, count,
                                                 LANES(table.rep), "  PEF"))
                       .passed;
    tally(&fight->trials, when, table.cells, only(wary, 3) + passed);

    Mask last_chance = is(pefs->left, 0) & is(pefs->had_contact, 0);
    Mask contact = when & (is(passed, 2) | last_chance);
    update(when & is(passed, 1), pefs->something_out_there, 1);
    update(contact, pefs->had_contact, 1);
    TELL(when, "    %s",
         contact ? (passed == 2 ? "Contact!" : "The last one, and nothing so far: Contact!")
                 : (passed == 1 ? "Something's out there." : "Nothing."));
    return contact;
}
