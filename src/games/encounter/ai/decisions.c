#include "games/encounter/ai/decisions.h"

enum { MOST_LOSSES_TRIED = 8 };

void decide_withdrawal(Decisions *decisions) {
    int now = number_at(decisions->side_settings, "withdraw_after");
    add_decision(decisions, decisions->side_path, CHOICES("withdraw_after"),
                 now ? arena_format(decisions->arena, "Withdraw after losing %d figure%s", now,
                                    now == 1 ? "" : "s")
                     : "Never withdraw");
    for (int losses = 0; losses <= MOST_LOSSES_TRIED; losses++)
        add_alternative(decisions, "{withdraw_after: %d}", losses);
}

void encounter_decisions(Decisions *decisions) {
    decide_among(decisions, decisions->side_path, decisions->side_settings, "tactic",
                 WORDINGS({"spread", "Spread your shots over the enemy"},
                          {"focus", "Put all of a figure's shots into one enemy"},
                          {"leader_first", "Shoot at the enemy's leader first"},
                          {"weakest_first", "Shoot at the weakest enemy first"},
                          {"charge", "Charge, even with those who have guns"}));
    decide_withdrawal(decisions);
}
