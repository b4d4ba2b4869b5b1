#include "games/tabletop/ai/decisions.h"

#include "games/encounter/ai/decisions.h"

void tabletop_decisions(Decisions *decisions) {
    decide_among(decisions, decisions->side_path, decisions->side_settings, "tactic",
                 WORDINGS({"adaptive", "Weigh range, cover and who sees whom first at each move"},
                          {"advance", "Advance through cover, to a range that suits your weapons"},
                          {"hold", "Hold your ground near where you start"},
                          {"melee", "Close in and charge"}));
    decide_among(decisions, decisions->side_path, decisions->side_settings, "entry",
                 WORDINGS({"by_tactic", "Enter wherever suits your tactic"},
                          {"left", "Enter on your left"}, {"middle", "Enter in the middle"},
                          {"right", "Enter on your right"}));
    decide_withdrawal(decisions);
}
