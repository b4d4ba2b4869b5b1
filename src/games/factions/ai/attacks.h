// How the AI chooses an attack, and what to spend on it.
#pragma once

#include "games/factions/ai/appraisal.h"
#include "games/factions/rules/legal.h"

// The attack as it falls once the target's player has chosen whether a crew mate in the way takes
// it. A random player never screens.
RULE Attack after_screening(const Match *match, Attack attack) {
    attack.worth = attack_worth(match, &attack);
    Bits screens = possible_screens(match, &attack);
    if (!screens || is_random(match, side_of(match, first_in(screens))))
        return attack;
    FOR_EACH_BIT (mate, screens) {
        Attack instead = screened_by(match, attack, mate);
        if ((instead.worth = attack_worth(match, &instead)) < attack.worth)
            attack = instead;
    }
    return attack;
}

RULE void keep_better(Attack *best, const Attack *attack) {
    if (attack->worth > best->worth)
        *best = *attack;
}

// Between each two enemies that one blast could catch, and near the thrower for Reinforcements.
RULE void try_points(const Match *match, int model, int index, Attack *best) {
    const Weapon *weapon = weapon_of(match, model, index);
    Point from = place_of(match, model);
    int spread = 2 * from_base(match, weapon->area * INCH), reach = effective_reach(match, weapon);
    Bits enemies =
        enemies_of(match, model) & (weapon->cqb ? models_within(match, from, reach + spread) : ~0U);
    Points points = {0};
    FOR_EACH_BIT (one, enemies)
        FOR_EACH_BIT (other, enemies & first_bits(one) &
                                 models_within(match, place_of(match, one), spread)) {
            Point a = place_of(match, one), b = place_of(match, other);
            if (points.count < MAX_POINTS / 2)
                add_point(&points, (Point){(a.x + b.x) / 2, (a.y + b.y) / 2});
        }
    if (reserves_for(match, model, weapon))
        FOR_EACH_BIT (enemy, enemies_of(match, model))
            add_point(&points, step_toward(from, place_of(match, enemy), reach / 2));
    FOR_EACH_BIT (i, first_bits(points.count) & ~points_behind(&points, from, &match->large)) {
        Attack attack = blast_at(match, model, index, point_at(&points, i));
        attack.worth =
            weapon->cqb && is_in(attack.facts, BEYOND_RANGE) ? 0 : attack_worth(match, &attack);
        keep_better(best, &attack);
    }
}

// Those of the targets whose rough worth in the notes is near the best.
RULE Bits likely_targets(const Match *match, int model, Bits targets) {
    int rough[MAX_MODELS], most = 0;
    FOR_EACH_BIT (target, targets) {
        rough[target] = (uint16_t)match->ai->attacks[target][model] * worth_of(match, target);
        most = greater(most, rough[target]);
    }
    FOR_EACH_BIT (target, targets)
        targets &= ~((Bits)(rough[target] < most - most / 4) << target);
    return targets;
}

// The best attack from where it stands. Its worth is for each Fatigue, and 0 if there is none.
RULE Attack best_attack(const Match *match, int model) {
    Attack best = {model};
    FOR_EACH_BIT (index, ready_weapons(match, model)) {
        const Weapon *weapon = weapon_of(match, model, index);
        Bits targets = targets_for(match, model, weapon);
        if (!weapon->area && !weapon->sweeps)
            targets = likely_targets(match, model, targets);
        FOR_EACH_BIT (target, targets) {
            Attack attack = attack_on(match, model, index, target);
            attack.worth = after_screening(match, attack).worth;
            keep_better(&best, &attack);
            if (may_aim(match, model, weapon)) {
                attack.facts |= bit(AIMED);
                attack.worth = after_screening(match, attack).worth / (weapon->slow ? 1 : 2);
                keep_better(&best, &attack);
            }
        }
        if (weapon->area)
            try_points(match, model, index, &best);
    }
    return best;
}

// Roughly, of its best attack from where it stands.
RULE int standing_worth(const Match *match, int model) {
    return match->ai->best_attack[model];
}

// Takes the richer attack if it gains more than it costs. Returns the profit.
RULE int buy(const Match *match, Attack *attack, Attack richer, int price) {
    int profit =
        after_screening(match, richer).worth - after_screening(match, *attack).worth - price;
    if (profit <= 0)
        return 0;
    *attack = richer;
    return profit;
}

// A friend supports when its die adds more than its own best attack would. Returns the profit.
RULE int call_support(const Match *match, Attack *attack, Bits among) {
    int profit = 0, charisma = profile_of(match, attack->model)->stats[CHARISMA];
    FOR_EACH_BIT (other, among) {
        if (attack->helpers == charisma || !can_support(match, other, first_in(attack->targets)))
            continue;
        Attack richer = *attack;
        richer.supporters |= bit(other);
        richer.helpers++;
        if (attack_worth(match, &richer) > attack_worth(match, attack))
            profit += buy(match, attack, richer, standing_worth(match, other));
    }
    return profit;
}

// Whether the attack has a chem of the same attribute, or could have a stronger one.
RULE bool is_outdone(const Match *match, const Attack *attack, const Chem *chem) {
    for (int i = 0; i < match->rules->chem_count; i++) {
        const Chem *other = &match->rules->chems[i];
        if (other->attribute == chem->attribute &&
            (is_in(attack->chems, i) ||
             (other->x > chem->x && may_take(match, attack->model, other))))
            return true;
    }
    return false;
}

// Adds the chems and the Supporting Fire that pay.
RULE void boost_attack(const Match *match, Attack *attack) {
    int model = attack->model;
    FOR_EACH_BIT (i, chems_held(match, side_of(match, model))) {
        const Chem *chem = &match->rules->chems[i];
        if (chem->purpose != FOR_ATTACK || !may_take(match, model, chem) ||
            is_outdone(match, attack, chem))
            continue;
        Attack richer = *attack;
        richer.chems |= bit(i);
        buy(match, attack, richer, price_of(match, chem));
    }
    const Weapon *weapon = weapon_of(match, model, attack->weapon);
    if (weapon->type == MELEE_WEAPON || weapon->area)
        return;
    Bits near = controlled_by(match, model, 0);
    call_support(match, attack, near);
    Attack richer = *attack;
    if ((richer.control_chem = chem_for(match, model, FOR_CONTROL)) &&
        call_support(match, &richer,
                     controlled_by(match, model, richer.control_chem->amount) & ~near) >
            price_of(match, richer.control_chem) / 2)
        *attack = richer;
}
