// Where figures come from: random characters, the class lists, the individual table, and who and
// how many a contact is.
#pragma once

#include "games/campaign/rules/equipment.h"

INLINE void tell_profile(const Campaign *campaign, Set figure, Profile profile) {
#ifdef LANES_TELLER
    const char *dice = rolled();
    TELL(some(figure), "    %s%s%s: Rep %d, %s.", WHO(figure), dice[1] == ']' ? "" : " ",
         dice[1] == ']' ? "" : dice, profile.rep, campaign->model->weapon_names[profile.weapon]);
#else
    (void)campaign, (void)figure, (void)profile;
#endif
}

INLINE Profile roll_individual(Campaign *campaign, Mask when) {
    return profile_in(&campaign->model->tables.individuals, roll_die(dice_of(campaign), when));
}

// A row of a class list, before its footnote is rolled.
typedef struct {
    Profile profile;
    Lanes else_on, else_rep;
} Row;

// `number` is from 0.
INLINE Row row_of(const Campaign *campaign, Lanes class, int number) {
    const ListRow *row = &campaign->model->classes.list[number];
    return (Row){profile_in(&row->profile, class), look_up(&row->else_on, class),
                 look_up(&row->else_rep, class)};
}

INLINE Profile roll_footnote(Campaign *campaign, Mask when, Row row) {
    when &= over(row.else_on, 0);
    if (any(when))
        update(when & footnote_applies(roll_die(dice_of(campaign), when), row.else_on),
               row.profile.rep, row.else_rep);
    return row.profile;
}

INLINE Profile take_from_list(Campaign *campaign, Mask when, Lanes class, int number) {
    return roll_footnote(campaign, when, row_of(campaign, class, number));
}

INLINE Profile roll_on_list(Campaign *campaign, Mask when, Lanes class) {
    Lanes die = roll_die(dice_of(campaign), when);
    Row row = row_of(campaign, class, 0);
    for (int face = 2; face <= FACES; face++) {
        Row other = row_of(campaign, class, face - 1);
        update(is(die, face), row.profile.rep, other.profile.rep);
        update(is(die, face), row.profile.targets, other.profile.targets);
        update(is(die, face), row.profile.weapon, other.profile.weapon);
        update(is(die, face), row.else_on, other.else_on);
        update(is(die, face), row.else_rep, other.else_rep);
    }
    return roll_footnote(campaign, when, row);
}

// Class belongs to a side: it gives the Will to Fight row, and says whether a pass 1 can hit.
INLINE void give_class(Campaign *campaign, Mask when, int side, Lanes class) {
    Fight *fight = &campaign->fight;
    Set places = only(when, side == BAND ? BAND_PLACES : CONTACT_PLACES);
    Mask untrained = over(look_up(&campaign->model->classes.untrained, class), 0);
    fight->untrained = (fight->untrained & ~places) | only(untrained, places);
    update(when, fight->leavers[side], look_up(&campaign->model->classes.leavers, class));
}

INLINE void create_member(Campaign *campaign, Mask when, int place) {
    const CampaignModel *model = campaign->model;
    const Member *member = &model->band.members[place];
    Fight *fight = &campaign->fight;
    Set figure = only(when, 1 << place);
    Profile profile = {LANES(member->rep), LANES(member->targets), LANES(member->weapon)};
    if (place >= model->band.listed) {
        profile = take_from_list(campaign, when, campaign->class, place);
    } else if (member->weapon == ROLLED) {
        profile = roll_individual(campaign, when);
        profile.rep = LANES(member->rep);
    }
    give_profile(campaign, figure, profile);
    tell_profile(campaign, figure, profile);

    if (member->has_class_attribute)
        give_class_attributes(campaign, figure, campaign->class);
    else
        give_attributes(campaign, figure, member->attributes);
    if (member->rolls_attribute)
        roll_attribute(campaign, figure);
    fight->melee_weapon |= only(whenever(member->melee_weapon), figure);
    fight->stars |= only(whenever(member->star), figure);
}

INLINE void create_band(Campaign *campaign, Mask when) {
    const CampaignModel *model = campaign->model;
    Lanes class = LANES(model->class[BAND]);
    if (model->class[BAND] == ROLLED)
        class = index_of(pick_at_random(
            dice_of(campaign), when, SET((1 << model->classes.count) - 1), model->classes.count));
    update(when, campaign->class, class);
    give_class(campaign, when, BAND, class);
    TELL(when, "The band (%s):", model->class_names[class]);
    for (int place = 0; place < model->band.size; place++)
        create_member(campaign, when, place);
    update(when, campaign->members, (1 << model->band.size) - 1);
}

// Gives the band's first empty place to a newcomer, and returns it. His attributes are yet to give.
INLINE Set welcome(Campaign *campaign, Mask when, int total, Profile profile) {
    Fight *fight = &campaign->fight;
    Set figure = only(when, first_of(~campaign->members));
    campaign->members |= figure;
    campaign->able |= figure;
    give_profile(campaign, figure, profile);
    fight->melee_weapon &= ~figure;
    fight->stars &= ~figure;
    begin_encounter(fight, figure);
    add_to_total(campaign, total, when, LANES(1));
#ifdef LANES_TELLER
    if (any(when)) {
        char *name = campaign->newcomers[index_of(figure)];
        snprintf(name, sizeof *campaign->newcomers, "%s#%d",
                 total == RECRUITS ? "recruit" : "replacement", campaign->totals[total]);
        campaign->told_rules.names[index_of(figure)] = name;
    }
#endif
    return figure;
}

INLINE Lanes roll_how_many(Campaign *campaign, Mask when) {
    const CampaignModel *model = campaign->model;
    Lanes band = count_of(campaign->able);
    Lanes size = how_many(&model->tables.how_many, roll_die(dice_of(campaign), when), band);
    TELL(when, "    How many %s: %d.", rolled(), size);
    tally(&campaign->trials, when, model->cells.how_many, band * MAX_CONTACT + size - 1);
    return size;
}

INLINE Lanes roll_who(Campaign *campaign, Mask when) {
    const CampaignModel *model = campaign->model;
    Lanes class = LANES(model->class[ENEMY]);
    if (!model->rulings.contacts_from_class_table)
        return class;
    Lanes die = roll_die(dice_of(campaign), when);
    for (int face = 1; face <= FACES; face++)
        update(is(die, face), class, look_up(&model->classes.meets[face - 1], campaign->class));
    TELL(when, "    Who %s: %s.", rolled(), model->class_names[class]);
    return class;
}

// The first `size` rows of a class list. They are taken all at once, and then the footnotes rolled.
INLINE void list_contact(Campaign *campaign, Mask when, Lanes class, Lanes size) {
    const CampaignModel *model = campaign->model;
    Fight *fight = &campaign->fight;
    Set armed = {0};
    for (int i = 0; i < NUMBER_PLANES; i++) {
        update(when, fight->rep[i],
               (fight->rep[i] & BAND_PLACES) | look_up_word(&model->classes.rep[i], class));
        update(when, fight->targets[i],
               (fight->targets[i] & BAND_PLACES) | look_up_word(&model->classes.targets[i], class));
        armed |= fight->targets[i];
    }
    fight->armed = armed;
    for (int place = 0; place < MAX_CONTACT; place++) {
        Mask present = when & over(size, place);
        Set figure = only(present, 1 << (MAX_BAND + place));
        Row row = row_of(campaign, class, place);
        if (any(present & over(row.else_on, 0))) {
            row.profile = roll_footnote(campaign, present, row);
            set_value(fight->rep, figure, row.profile.rep);
        }
        give_gun_attributes(campaign, figure, row.profile.weapon);
        tell_profile(campaign, figure, row.profile);
    }
}

INLINE void roll_individuals(Campaign *campaign, Mask when, Lanes size) {
    for (int place = 0; any(when & over(size, place)); place++) {
        Set figure = only(when & over(size, place), 1 << (MAX_BAND + place));
        Profile profile = roll_individual(campaign, some(figure));
        give_profile(campaign, figure, profile);
        tell_profile(campaign, figure, profile);
    }
}

// Makes the contact the fight's second side.
INLINE void create_contact(Campaign *campaign, Mask when) {
    Fight *fight = &campaign->fight;
    Lanes size = roll_how_many(campaign, when), class = roll_who(campaign, when);
    Set contact = (Set)((bit_at(size & 15) - 1) << MAX_BAND);
    update(when, fight->side[ENEMY], contact);
    update(when, fight->size[ENEMY], size);
    give_class(campaign, when, ENEMY, class);
    give_class_attributes(campaign, only(when, contact), class);
    if (campaign->model->rulings.contact_figures == INDIVIDUAL_TABLE)
        roll_individuals(campaign, when, size);
    else
        list_contact(campaign, when, class, size);
    begin_encounter(fight, only(when, contact));
}
