#include "games/factions/rules/kits.h"

Kit kit_for(const Factions *rules, AttributeBits attributes) {
    Kit kit = {attributes};
    uint8_t count = 0;
    for (int moment = 0; moment < MOMENT_COUNT; moment++) {
        FOR_EACH_EFFECT (effect, &rules->effects, moment)
            if (holds_attribute(attributes, effect->attribute) || effect->whom != FOR_SELF)
                kit.places[count++] = (uint8_t)effect->place;
        kit.first[moment + 1] = count;
    }
    return kit;
}

AttributeBits attributes_asking(const Factions *rules, int fact) {
    AttributeBits asking = 0;
    for (int i = 0; i < rules->effects.effect_count; i++)
        if (rules->verbs[i].needed_facts & bit(fact))
            asking |= (AttributeBits)1 << rules->effects.list[i].attribute;
    return asking;
}

static void add_up_standing(const Factions *rules, const Profile *profile, const Weapon *weapon,
                            AttributeBits attributes, int sums[STANDING_VERBS]) {
    FOR_EACH_EFFECT (effect, &rules->effects, AT_ALL_TIMES) {
        const Verbs *verbs = &rules->verbs[effect->place];
        if (!holds_attribute(attributes, effect->attribute))
            continue;
        int times = verbs->per == PER_X ? x_of(profile, weapon, effect->attribute) : 1;
        for (int i = 0; i < STANDING_VERBS; i++)
            sums[i] += times * verbs->standing[i];
    }
}

static bool might_ask(const Factions *rules, const Kit *kit, int fact) {
    for (int i = kit->first[AT_SHOOTING]; i < kit->first[AT_WOUNDED]; i++)
        if (rules->verbs[kit->places[i]].needed_facts & bit(fact))
            return true;
    return false;
}

static bool is_plain(const Factions *rules, const Profile *profile, const Kit *kit,
                     int first_moment, int last_moment) {
    const Changes *changes = &profile->changes;
    for (int i = kit->first[first_moment]; i < kit->first[last_moment + 1]; i++)
        if (!rules->verbs[kit->places[i]].is_simple)
            return false;
    return !(changes->gained | changes->lost | changes->for_the_turn | changes->for_the_round);
}

static void apply_to_weapon(const Factions *rules, const Profile *profile, Weapon *weapon) {
    weapon->kit = kit_for(rules, profile->kit.has | (weapon->own.has & ~profile->changes.lost));
    weapon->kit.is_plain = is_plain(rules, profile, &weapon->kit, AT_SHOOTING, AT_CRITICAL);
    int sums[STANDING_VERBS] = {0};
    add_up_standing(rules, profile, weapon, weapon->kit.has, sums);
    bool shoots = weapon->type != MELEE_WEAPON;
    weapon->range = shoots ? clamped(weapon->printed_range + sums[MORE_RANGE], 1, MAX_RANGE) : 0;
    weapon->area = shoots ? clamped(sums[MORE_AREA], 0, MAX_X) : 0;
    weapon->sweeps = !shoots && sums[SWEEPS];
    weapon->cqb = sums[CQB];
    weapon->fast = sums[FAST];
    weapon->slow = sums[SLOW];
    weapon->irradiate = sums[IRRADIATES];
    weapon->one_and_done = sums[ONE_AND_DONE];
    weapon->is_usable = !sums[shoots ? CANNOT_SHOOT : CANNOT_BRAWL];
    weapon->can_aim = might_ask(rules, &weapon->kit, AIMED);
    weapon->is_better_close = shoots && might_ask(rules, &weapon->kit, CLOSE);
}

// What a weapon's attributes say of its bearer holds for as long as it is carried.
void apply_attributes(const Factions *rules, Profile *profile) {
    const Changes *changes = &profile->changes;
    AttributeBits counted = ((profile->own.has | changes->gained) & ~changes->lost) |
                            changes->for_the_turn | changes->for_the_round |
                            rules->effects.house_rules;
    profile->kit = kit_for(rules, counted);
    profile->kit.is_plain = is_plain(rules, profile, &profile->kit, AT_WOUNDED, AT_WOUNDED);
    int *sums = profile->standing;
    for (int i = 0; i < STANDING_VERBS; i++)
        sums[i] = 0;
    add_up_standing(rules, profile, NULL, counted, sums);
    for (Weapon *one = profile->weapons; one < profile->weapons + profile->weapon_count; one++) {
        apply_to_weapon(rules, profile, one);
        add_up_standing(rules, profile, one, one->kit.has & ~counted, sums);
        counted |= one->kit.has;
    }
    for (int i = 0; i < STAT_COUNT; i++)
        profile->stats[i] =
            clamped(profile->printed_stats[i] + sums[i], i != CHARISMA && i != LUCK, MAX_STAT);
    profile->harm_limit = clamped(rules->damage.harm_limit + sums[MORE_HARM_LIMIT], 1, MAX_HARM);
}
