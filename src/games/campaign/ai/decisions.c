#include "games/campaign/ai/decisions.h"

#include "games/encounter/ai/decisions.h"

void campaign_decisions(Decisions *decisions) {
    encounter_decisions(decisions);
    if (decisions->side)
        return;
    const Node *plan = node_at(decisions->root, "plan");
    decide_among(decisions, "plan", plan, "style",
                 WORDINGS({"steady", "Keep to a plan between fights"}));
    decide_among(decisions, "plan", plan, "encounter",
                 WORDINGS({"chillin", "Go Chillin' when the choice is yours"},
                          {"raid", "Raid when the choice is yours"},
                          {"defend", "Defend when the choice is yours"},
                          {"confrontation", "Seek a Confrontation when the choice is yours"}));
    decide_among(decisions, "plan", plan, "chill_when_short",
                 WORDINGS({"0", "Never go Chillin' just to recruit"},
                          {"1", "Go Chillin' to recruit as soon as you are one short"},
                          {"2", "Go Chillin' to recruit once you are two short"},
                          {"3", "Go Chillin' to recruit once you are three short"},
                          {"4", "Go Chillin' to recruit once you are four short"}));
    decide_among(decisions, "plan", plan, "go_to_target",
                 WORDINGS({"true", "Go to the target once it is located"},
                          {"false", "Do not go to the target when it is located"}));
    decide_among(
        decisions, "plan", plan, "further_interaction",
        WORDINGS({"after_favourable", "Try a Further Interaction only after a favourable result"},
                 {"always", "Always try a Further Interaction"},
                 {"never", "Never try a Further Interaction"}));
    decide_among(decisions, "plan", plan, "replacements",
                 WORDINGS({"class_list", "Take replacements from the class list"},
                          {"individual_table", "Roll replacements on the individual table"},
                          {"none", "Take no replacements"}));
}
