// The rotation of encounters, their PEFs, and the fights and Interactions that these lead to.
#pragma once

#include "games/campaign/rules/clues.h"
#include "games/campaign/rules/interaction.h"

#ifdef LANES_TELLER
static const char *const kind_words[] = {"Chillin'", "Raid", "Defend", "Confrontation", "Cruisin'"};
#endif

// A Confrontation rolls again for cover. At the end of a cruise, another is a Confrontation too.
INLINE Lanes roll_involuntary(Campaign *campaign, Mask when, Mask cruised) {
    const CampaignModel *model = campaign->model;
    Lanes kind = look_up(&model->tables.involuntary, roll_half_die(campaign, when));
    Mask fights = when & (is(kind, CONFRONTATION) | (is(kind, CRUISIN) & cruised));
    update(fights, kind, look_up(&model->tables.confrontation, roll_half_die(campaign, fights)));
    return kind;
}

INLINE Lanes roll_pefs(Campaign *campaign, Mask when, Lanes kind) {
    const CampaignModel *model = campaign->model;
    Lanes roll = roll_half_die(campaign, when);
    return choose(is_a_fight(kind), look_up(&model->tables.pefs_in_a_fight, roll),
                  look_up(&model->tables.pefs_at_peace, roll));
}

// The whole band begins an encounter fresh, and has met nobody.
INLINE void muster_band(Campaign *campaign, Mask here) {
    Fight *fight = &campaign->fight;
    update(here, campaign->result, WON);
    update(here, campaign->able, campaign->members);
    update(here, campaign->dead, 0);
    update(here, campaign->out_of_fight, 0);
    update(here, fight->withdrew, 0);
    update(here, fight->size[BAND], count_of(campaign->members));
    update(here, fight->named_leaders, campaign->leader);
    begin_encounter(fight, only(here, campaign->members));
    update(here, fight->side[ENEMY], 0);
    update(here, fight->size[ENEMY], 0);
    assemble_band(campaign, here);
}

// Every second encounter is voluntary, from the first. A cruise and its destination count as one.
PHASE next_encounter(Campaign *campaign, Mask here) {
    const CampaignModel *model = campaign->model;
    Mask cruised = here & is(campaign->kind, CRUISIN), fresh = here & ~cruised;
    restart_dice(dice_of(campaign), fresh);
    update(fresh, campaign->encounters, campaign->encounters + 1);
    update(fresh, campaign->rep_dice, 0);
    Mask voluntary = here & is(campaign->encounters & 1, 1);
    TELL(fresh, "\n== Encounter %d, %s. Campaign Morale %d to %d. The band: %s.",
         campaign->encounters, voluntary ? "voluntary" : "involuntary",
         campaign->campaign_morale[BAND], campaign->campaign_morale[ENEMY], WHO(campaign->members));
    EVENT(fresh, NEXT_STEP, ENCOUNTER_CLOCK, campaign->encounters);

    muster_band(campaign, here);
    locate_target(campaign, voluntary);
    Lanes kind = choose_encounter(campaign, voluntary);
    Mask at_target = voluntary & is(kind, THE_TARGET);
    update(at_target, kind, model->clues.target);
    update(~voluntary, kind, roll_involuntary(campaign, here & ~voluntary, cruised));
    TELL(voluntary, "  The band %s: %s.", at_target ? "goes to its target" : "chooses",
         kind_words[kind]);
    TELL(here & ~voluntary, "  %s %s: %s.", cruised ? "Destination" : "Encounter", rolled(),
         kind_words[kind]);

    update(here, campaign->kind, kind);
    update(here, campaign->at_target, only(at_target, 1));
    place_pefs(&campaign->pefs, here, roll_pefs(campaign, here, kind));
    TELL(here, "  PEFs %s: %d.", rolled(), campaign->pefs.left);
    go_to(&campaign->trials, here, NEXT_PEF);
}

// On to the next PEF or, with none left, to the end of the cruise or of the encounter.
INLINE void move_on(Campaign *campaign, Mask when) {
    go_to(&campaign->trials, when,
          choose(over(campaign->pefs.left, 0), NEXT_PEF,
                 choose(is(campaign->kind, CRUISIN), NEXT_ENCOUNTER, AFTER_ENCOUNTER)));
}

// Resolves PEFs until one is a contact. In Chillin' each one is.
PHASE next_pef(Campaign *campaign, Mask here) {
    const CampaignModel *model = campaign->model;
    Fight *fight = &campaign->fight;
    Pefs *pefs = &campaign->pefs;
    Mask contact = here & is(campaign->kind, CHILLIN);
    update(contact, pefs->left, pefs->left - 1);
    TELL(contact, "  PEF: Contact!");
    for (Mask looks = here & ~contact; any(looks); looks &= ~contact & over(pefs->left, 0))
        contact |= resolve_pef(
            moment_between(campaign, looks, AT_PEF, leader_of(fight, campaign->able), SET(0)), pefs,
            looks, model->tables.pef);
    move_on(campaign, here & ~contact);
    create_contact(campaign, contact);

    Mask fights = contact & is_a_fight(campaign->kind);
    go_to(&campaign->trials, contact & ~fights, INTERACTION);
    if (!any(fights))
        return;
    update(fights, fight->side[BAND], campaign->able);
    update(fights, fight->in_cover,
           only(is(campaign->kind, RAID), CONTACT_PLACES) |
               only(is(campaign->kind, DEFEND), BAND_PLACES));
    begin_fight(fight, fights);
}

PHASE interaction(Campaign *campaign, Mask here) {
    interact(campaign, here);
    assemble_band(campaign, here);
    move_on(campaign, here);
}

// The band's losses carry over to the next fight. Any result but a win ends the encounter.
PHASE after_fight(Campaign *campaign, Mask here) {
    const Fight *fight = &campaign->fight;
    Set band = only(here, fight->side[BAND]), contact = fight->side[ENEMY];
    campaign->dead |= band & fight->dead;
    campaign->out_of_fight |= band & fight->out_of_fight;
    campaign->able &= ~band | on_board(fight);
    update(here, campaign->result, lower_of(fight_outcome(fight), DRAWN));
    Mask won = here & is(campaign->result, WON);
    add_to_total(campaign, ENEMY_DEAD, here, count_of(contact & fight->dead));
    add_to_total(campaign, ENEMY_OUT_OF_FIGHT, here, count_of(contact & fight->out_of_fight));
    EVENT(here & ~won & is(campaign->totals[FIGHTS], 0), HAPPENED, 0, FIRST_FIGHT_LOST);
    add_to_total(campaign, FIGHTS, here, LANES(1));
    add_to_total(campaign, FIGHTS_WON, won, LANES(1));
    TELL(won, "\n  The band holds the board, with %s.", WHO(campaign->able));
    TELL(here & ~won, "\n  %s.",
         campaign->result == LOST ? "The enemy holds the board" : "The fight has no victor");
    update(here & ~won, campaign->pefs.left, 0);
    assemble_band(campaign, here);
    move_on(campaign, here);
}
