#include "games/campaign/load/events.h"

#include "games/event_names.h"

// A place in the band is held by one figure after another, so figures have no names. What happens
// in one fight or another tells nothing about a campaign, so that has none either.
void name_campaign_events(const void *model, const Layout *layout, EventNames *names) {
    (void)model;
    (void)layout;
    names->sides[0] = "the band";
    names->sides[1] = "the enemy";
    names->loss = "Campaign Morale";
    names->clock = ENCOUNTER_CLOCK;
    name_fight_causes(names);
    names->happenings = (NameList){TARGET_TAKEN + 1,
                                   {[FIRST_FIGHT_LOST] = "the band does not win its first fight",
                                    [FOUNDER_LOST] = "the band loses its first leader",
                                    [MEMBER_CAPTURED] = "a member of the band is captured",
                                    [RECRUIT_JOINS] = "a recruit joins the band",
                                    [CLUE_FOUND] = "a Clue is found",
                                    [TARGET_TAKEN] = "a target is taken"}};
}
