#include "games/factions/ai/decisions.h"

#include "base/text.h"
#include "games/factions/load/factions.h"

// A side may halve or double a few of its AI's weights: those that a player would call his style.
static void decide_style(Decisions *decisions) {
    static const struct {
        const char *weight, *less, *more;
    } styles[] = {
        {"caution", "Mind enemy fire less", "Keep out of enemy fire more"},
        {"out_of_range", "Be slower to close to your weapons' range",
         "Hurry into your weapons' range"},
        {"out_of_reach", "Be slower to close for a charge", "Hurry in to charge"},
    };
    Arena *arena = decisions->arena;
    const Node *side = decisions->side_settings,
               *level = node_at(decisions->root,
                                number_at(side, "ai") >= EXPERT_AI ? "expert" : "greedy");
    for (int i = 0; i < COUNT_OF(styles); i++) {
        const char *key = styles[i].weight;
        const Node *usual = node_at(level, key), *own = node_at(node_at(side, "weights"), key);
        int most = usual->setting->high, more = 2 * usual->number + 1;
        add_decision(
            decisions, arena_format(arena, "%s.weights", decisions->side_path), CHOICES(key),
            !own || own->number == usual->number
                ? arena_format(arena, "Go back to the AI's usual weight for %s", spoken(arena, key))
            : own->number < usual->number ? styles[i].less
                                          : styles[i].more);
        const int weights[] = {usual->number / 2, usual->number, more < most ? more : most};
        for (int j = 0; j < COUNT_OF(weights); j++)
            add_alternative(decisions, "{%s: %d}", key, weights[j]);
    }
}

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
    decide_style(decisions);
}
