// Giving a figure its Rep, its gun and its attributes.
#pragma once

#include "games/campaign/rules/campaign.h"

typedef struct {
    Lanes rep, targets, weapon;
} Profile;

INLINE Profile profile_in(const ProfileTable *table, Lanes index) {
    return (Profile){look_up(&table->rep, index), look_up(&table->targets, index),
                     look_up(&table->weapon, index)};
}

INLINE void give_gun_attributes(Campaign *campaign, Set figure, Lanes weapon) {
    const CampaignModel *model = campaign->model;
    FOR_EACH_ATTRIBUTE (attribute, model->gun_attributes) {
        Mask has_it = NO_LANES;
        for (uint64_t weapons = model->weapons_with[attribute]; weapons; weapons &= weapons - 1)
            has_it |= is(weapon, 1 + __builtin_ctzll(weapons));
        Set *guns = &campaign->fight.guns_with[attribute];
        *guns = (*guns & ~figure) | only(has_it, figure);
    }
}

INLINE void give_profile(Campaign *campaign, Set figure, Profile profile) {
    Fight *fight = &campaign->fight;
    set_value(fight->rep, figure, profile.rep);
    set_value(fight->targets, figure, profile.targets);
    fight->armed = (fight->armed & ~figure) | only(over(profile.targets, 0), figure);
    give_gun_attributes(campaign, figure, profile.weapon);
}

INLINE Bearers *bearers_of(Campaign *campaign) {
    return campaign->fight.effects.groups;
}

// The next three take away whatever attributes the figures had.
INLINE void give_attributes(Campaign *campaign, Set figures, AttributeBits attributes) {
    FOR_EACH_ATTRIBUTE (attribute, campaign->model->figure_attributes)
        give_attribute(bearers_of(campaign), (int)attribute, figures,
                       attributes >> attribute & 1 ? figures : SET(0));
}

INLINE void give_class_attributes(Campaign *campaign, Set figures, Lanes class) {
    FOR_EACH_ATTRIBUTE (attribute, campaign->model->figure_attributes)
        give_attribute(bearers_of(campaign), (int)attribute, figures,
                       only(has(bit_at(class), campaign->model->classes.with[attribute]), figures));
}

// With those of its gun.
INLINE void copy_attributes(Campaign *campaign, Set figure, Set from) {
    Bearers *bearers = bearers_of(campaign);
    FOR_EACH_ATTRIBUTE (attribute, campaign->model->figure_attributes)
        give_attribute(bearers, (int)attribute, figure,
                       only(has(bearers->born_with[attribute], from), figure));
    Set *guns_with = campaign->fight.guns_with;
    FOR_EACH_ATTRIBUTE (attribute, campaign->model->gun_attributes)
        guns_with[attribute] =
            (guns_with[attribute] & ~figure) | only(has(guns_with[attribute], from), figure);
}

// Adds one from the Random Attribute table.
INLINE void roll_attribute(Campaign *campaign, Set figure) {
    const CampaignModel *model = campaign->model;
    Lanes drawn =
        look_up(&model->tables.random_attribute, roll_die(dice_of(campaign), some(figure)));
    FOR_EACH_ATTRIBUTE (attribute, model->figure_attributes)
        give_attribute(bearers_of(campaign), (int)attribute, SET(0),
                       only(is(drawn, (int)attribute), figure));
    TELL(some(figure), "      Random attribute %s: %s.", rolled(),
         model->rules.effects.attributes[drawn].name);
}
