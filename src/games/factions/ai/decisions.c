#include "games/factions/ai/decisions.h"

#include "base/text.h"

void factions_decisions(Decisions *decisions) {
    Arena *arena = decisions->arena;
    decide_among(decisions, decisions->side_path, decisions->side_settings, "retreats",
                 WORDINGS({"true", "Be ready to Retreat"}, {"false", "Never Retreat"}));
    const Node *ploys = node_at(decisions->side_settings, "ploys");
    add_decision(decisions, decisions->side_path, CHOICES("ploys"),
                 node_first(ploys) ? arena_format(arena, "Spend your Ploy tokens on %s",
                                                  say_list(arena, ploys, spoken))
                                   : "Spend no Ploy tokens");
    for (const char *const *ploy = ploys->setting->choices; *ploy; ploy++) {
        add_alternative(decisions, "{ploys: [%s]}", *ploy);
        add_alternative(decisions, "{ploys: %s}", toggled(arena, ploys, *ploy));
    }
}
