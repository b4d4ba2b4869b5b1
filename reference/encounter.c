#include "encounter.h"

#include "tally.h"

#include <limits.h>
#include <stddef.h>

#ifndef WITH_EFFECTS
#define WITH_EFFECTS false
#endif

enum { DEFAULT_MAX_ACTIVATIONS = 200, CLASS_ROWS = 5, MAX_TARGETS = A_3 };

// Outcomes 0 and 1 are the sides' wins.
enum { DRAW = 2, UNRESOLVED, UNDECIDED };

typedef enum { STANDING, DUCKED, OUT_OF_FIGHT, DEAD, LEFT, STATUS_COUNT } Status;

typedef struct {
    Status status;
    int rep;
    int shots;           // 0 without a gun
    unsigned attributes; // those that work once are removed when spent
    bool melee_weapon, leader;
    bool stood_up, picked, returned_fire; // in this activation
} Figure;

typedef struct {
    ReferenceClass class;
    int size, on_board;
    bool in_cover, won_first_action;
    Figure figures[MAX_FIGURES];
} Side;

typedef struct {
    const ReferenceEncounterRulings *rulings;
    ReferenceDice *dice;
    Side sides[2];
    int activations;
} Fight;

// A figure rolled from this row is one Rep lower on a die of `lower_on` or less.
typedef struct {
    int rep;
    ReferenceWeapon weapon;
    int lower_on;
} ClassRow;

static const ClassRow class_lists[][CLASS_ROWS] = {
    [CITIZEN] = {{4, P_1, 0}, {4, P_1, 4}, {3, UNARMED, 0}, {3, UNARMED, 0}, {3, UNARMED, 0}},
    [GANGER] = {{5, A_3, 3}, {4, A_3, 0}, {4, BAP_2, 0}, {4, BAP_2, 3}, {3, BAP_2, 0}},
    [POLICE] = {{5, BAP_2, 2}, {4, BAP_2, 0}, {4, A_3, 0}, {4, BAP_2, 0}, {4, BAP_2, 0}},
    [MERCENARY] = {{5, A_3, 2}, {4, A_3, 0}, {4, A_3, 0}, {4, BAP_2, 2}, {3, BAP_2, 0}},
    [MILITARY] = {{5, A_3, 2}, {4, A_3, 0}, {4, A_3, 0}, {4, A_3, 2}, {3, A_3, 0}},
};

static const unsigned class_attributes[] = {
    [CITIZEN] = SLOW_TO_REACT,    [GANGER] = TOUGH,        [POLICE] = NERVES_OF_STEEL,
    [MERCENARY] = QUICK_REFLEXES, [MILITARY] = CRACK_SHOT,
};

// Figures and sides

static bool has(const Figure *figure, unsigned attribute) {
    return (figure->attributes & attribute) != 0;
}

static bool has_own(const Figure *figure, unsigned attribute) {
    return WITH_EFFECTS && has(figure, attribute);
}

// Uses up an attribute that works once, and says whether the figure still had it.
static bool spend(Figure *figure, unsigned attribute) {
    bool had = has(figure, attribute);
    figure->attributes &= ~attribute;
    return had;
}

static bool is_on_board(const Figure *figure) {
    return figure->status == STANDING || figure->status == DUCKED;
}

static void remove_figure(Side *side, Figure *figure, Status fate) {
    figure->status = fate;
    side->on_board--;
}

static int roll_passes(Fight *fight, int count, int rep) {
    return count_at_most(fight->dice, count, highest_pass(rep, fight->rulings->six_always_fails));
}

// The side must have somebody on the board.
static const Figure *find_leader(const Side *side) {
    int leader = 0, best_rep = INT_MIN;
    for (int i = 0; i < side->size; i++) {
        const Figure *figure = &side->figures[i];
        if (!is_on_board(figure))
            continue;
        if (figure->leader)
            return figure;
        if (figure->rep > best_rep) {
            leader = i;
            best_rep = figure->rep;
        }
    }
    return &side->figures[leader];
}

static void muster(Fight *fight, Side *side, const ReferenceSide *plan,
                   bool situation_gives_cover) {
    unsigned usual = class_attributes[plan->class];
    side->class = plan->class;
    side->size = 0;
    for (int i = 0; i < plan->size; i++) {
        const ClassRow *row = &class_lists[plan->class][i < CLASS_ROWS ? i : CLASS_ROWS - 1];
        bool lower = row->lower_on > 0 && d6(fight->dice) <= row->lower_on;
        side->figures[side->size++] = (Figure){
            .rep = lower ? row->rep - 1 : row->rep, .shots = (int)row->weapon, .attributes = usual};
    }
    for (const ReferenceEntry *entry = plan->figures; entry->name; entry++) {
        int count = entry->count ? entry->count : 1;
        for (int i = 0; i < count; i++)
            side->figures[side->size++] = (Figure){
                .rep = entry->rep,
                .shots = (int)entry->weapon,
                .attributes = entry->attributes == CLASS_ATTRIBUTE ? usual : entry->attributes,
                .melee_weapon = entry->melee_weapon,
                .leader = entry->leader};
    }
    side->on_board = side->size;
    side->won_first_action = false;

    if (plan->cover == COVER_BY_SITUATION)
        side->in_cover = situation_gives_cover;
    else if (plan->cover == COVER_BY_CHANCE)
        side->in_cover = chance(fight->dice, plan->cover_chance);
    else
        side->in_cover = plan->cover == COVER_ALWAYS;
}

// Shooting

static int take_shooting_test(Fight *fight, const Side *side, Figure *shooter) {
    int rep = shooter->rep;
    if (spend(shooter, SLOW_TO_REACT) && side->won_first_action)
        rep--;
    int passed = roll_passes(fight, has(shooter, CRACK_SHOT) ? 3 : 2, rep);
    return passed > 2 ? 2 : passed;
}

static bool hits_first_target(int passed, const Side *shooters, const Figure *shooter,
                              const Side *targets) {
    return passed == 2 || (passed == 1 && shooters->class != CITIZEN &&
                           (!targets->in_cover || has_own(shooter, SNIPER)));
}

static bool armour_holds(Fight *fight, const Figure *figure) {
    return has_own(figure, BODY_ARMOUR) && d6(fight->dice) <= 3;
}

// `shooter` is NULL for acid.
static void roll_damage(Fight *fight, const Figure *shooter, Side *side, Figure *target,
                        int shots) {
    int bonus = WITH_EFFECTS && shooter && has(shooter, HEAVY_ROUNDS);
    int wounds = 0;
    for (int i = 0; i < shots; i++) {
        int die = d6(fight->dice) + bonus;
        if (die >= 6) {
            remove_figure(side, target, DEAD);
            return;
        }
        if (die >= target->rep && !armour_holds(fight, target))
            wounds++;
    }
    if (wounds > 0 && spend(target, RESILIENT))
        wounds--;
    if (wounds > 0)
        remove_figure(side, target, OUT_OF_FIGHT);
    else
        target->status = DUCKED;
}

static bool ducks_when_missed(const Figure *target, int passed) {
    return target->shots == 0 || (passed == 1 && target->returned_fire);
}

// The two trade volleys until one is hit or ducks.
static void return_fire(Fight *fight, Side *side, Figure *shooter, Side *enemy, Figure *target) {
    for (;;) {
        shooter->returned_fire = true;
        int passed = take_shooting_test(fight, side, shooter);
        if (hits_first_target(passed, side, shooter, enemy)) {
            roll_damage(fight, shooter, enemy, target, shooter->shots);
            return;
        }
        if (ducks_when_missed(target, passed)) {
            target->status = DUCKED;
            return;
        }
        Side *next_side = enemy;
        Figure *next_shooter = target;
        enemy = side;
        target = shooter;
        side = next_side;
        shooter = next_shooter;
    }
}

// Picks up to `wanted` standing enemies, those not yet picked first, and says how many.
static int pick_targets(Side *enemy, int wanted, Figure *targets[]) {
    int count = 0;
    for (int i = 0; i < enemy->size && count < wanted; i++)
        if (enemy->figures[i].status == STANDING && !enemy->figures[i].picked)
            targets[count++] = &enemy->figures[i];
    for (int i = 0; i < enemy->size && count < wanted; i++)
        if (enemy->figures[i].status == STANDING && enemy->figures[i].picked)
            targets[count++] = &enemy->figures[i];
    for (int i = 0; i < count; i++)
        targets[i]->picked = true;
    return count;
}

static void shoot(Fight *fight, Side *side, Figure *shooter, Side *enemy) {
    Figure *targets[MAX_TARGETS];
    int count = pick_targets(enemy, shooter->shots, targets);
    if (count == 0)
        return;

    int passed = take_shooting_test(fight, side, shooter);
    for (int i = 0; i < count; i++) {
        if (i == 0 ? hits_first_target(passed, side, shooter, enemy) : passed == 2)
            roll_damage(fight, shooter, enemy, targets[i], i == 0 ? shooter->shots - count + 1 : 1);
        else if (ducks_when_missed(targets[i], passed))
            targets[i]->status = DUCKED;
    }
    // Any damage takes a figure off its feet, so those still standing were missed.
    for (int i = 0; i < count && shooter->status == STANDING; i++)
        if (targets[i]->status == STANDING)
            return_fire(fight, enemy, targets[i], side, shooter);
}

// Melee

// Rep is lost only for the length of a melee, so it is kept here and not on the figure.
typedef struct {
    Side *side;
    Figure *figure;
    int rep;
    int passed;
    bool doubles;
} Brawler;

static void roll_melee_dice(Fight *fight, Brawler *brawler) {
    const Figure *figure = brawler->figure;
    int count = 2 + has(figure, RAGE) + figure->melee_weapon - has(figure, RUNT);
    int limit = highest_pass(brawler->rep, fight->rulings->six_always_fails);
    int showing[7] = {0};
    for (int i = 0; i < count; i++)
        showing[d6(fight->dice)]++;

    int allowed = fight->rulings->melee_best_two ? 2 : count;
    brawler->passed = 0;
    brawler->doubles = false;
    for (int face = 1; face <= limit && face <= 6; face++) {
        int room = allowed - brawler->passed;
        int kept = showing[face] < room ? showing[face] : room;
        brawler->passed += kept;
        if (kept >= 2)
            brawler->doubles = true;
    }
}

static void lose_rep(Brawler *brawler) {
    if (--brawler->rep == 0)
        remove_figure(brawler->side, brawler->figure, OUT_OF_FIGHT);
}

static void lose_round(Fight *fight, Brawler *loser, const Brawler *winner) {
    bool routed = winner->passed - loser->passed >= 2;
    if (routed && winner->doubles)
        remove_figure(loser->side, loser->figure, DEAD);
    else if ((routed || d6(fight->dice) >= loser->rep) && !spend(loser->figure, RESILIENT) &&
             !armour_holds(fight, loser->figure))
        remove_figure(loser->side, loser->figure, OUT_OF_FIGHT);
    else
        lose_rep(loser);
}

static void fight_melee(Fight *fight, Side *side, Figure *charger, Side *enemy, Figure *target) {
    Brawler attacker = {.side = side, .figure = charger, .rep = charger->rep};
    Brawler defender = {.side = enemy, .figure = target, .rep = target->rep};
    while (is_on_board(charger) && is_on_board(target)) {
        roll_melee_dice(fight, &attacker);
        roll_melee_dice(fight, &defender);
        if (attacker.passed > defender.passed) {
            lose_round(fight, &defender, &attacker);
        } else if (defender.passed > attacker.passed) {
            lose_round(fight, &attacker, &defender);
        } else {
            lose_rep(&attacker);
            lose_rep(&defender);
        }
    }
    if (has_own(charger, ACID_BLOOD) && is_on_board(target))
        roll_damage(fight, NULL, enemy, target, 1);
    else if (has_own(target, ACID_BLOOD) && is_on_board(charger))
        roll_damage(fight, NULL, side, charger, 1);
}

static void charge(Fight *fight, Side *side, Figure *charger, Side *enemy) {
    Figure *target = NULL;
    pick_targets(enemy, 1, &target);
    for (int i = 0; i < enemy->size && !target; i++)
        if (enemy->figures[i].status == DUCKED)
            target = &enemy->figures[i];
    if (!target)
        return;

    bool fires = target->status == STANDING && target->shots > 0;
    if (fires && take_shooting_test(fight, enemy, target) == 2)
        roll_damage(fight, target, side, charger, target->shots);
    else
        fight_melee(fight, side, charger, enemy, target);
}

// Will to Fight

// The lowest rank leaves first. Reps are single digits, so each term outweighs those after it.
static int leaving_rank(const Figure *figure) {
    int nerve = has(figure, COWARD) ? 0 : has(figure, NERVES_OF_STEEL) ? 2 : 1;
    return 100 * nerve + (figure->status == STANDING ? 10 : 0) + figure->rep;
}

// NULL when nobody but `except` is on the board.
static Figure *pick_leaver(Fight *fight, Side *side, const Figure *except) {
    Figure *tied[MAX_FIGURES] = {NULL};
    int count = 0, lowest = INT_MAX;
    for (int i = 0; i < side->size; i++) {
        Figure *figure = &side->figures[i];
        if (!is_on_board(figure) || figure == except)
            continue;
        int rank = leaving_rank(figure);
        if (rank < lowest) {
            lowest = rank;
            count = 0;
        }
        if (rank == lowest)
            tied[count++] = figure;
    }
    return tied[pick(fight->dice, count)];
}

static void leave(Side *side, Figure *figure) {
    if (spend(figure, TOUGH))
        figure->status = DUCKED;
    else
        remove_figure(side, figure, LEFT);
}

static bool is_inspired(const Side *side) {
    for (int i = 0; WITH_EFFECTS && i < side->size; i++)
        if (has(&side->figures[i], INSPIRING) && is_on_board(&side->figures[i]))
            return true;
    return false;
}

static void take_will_to_fight(Fight *fight, Side *side) {
    int passed = roll_passes(fight, 2 + is_inspired(side), find_leader(side)->rep);
    if (WITH_EFFECTS && passed > 2)
        passed = 2;
    if (passed == 2 && 2 * (side->size - side->on_board) > side->size)
        passed = 1;

    if (passed == 0 || (passed == 1 && side->class == CITIZEN)) {
        for (int i = 0; i < side->size; i++)
            if (is_on_board(&side->figures[i]))
                leave(side, &side->figures[i]);
    } else if (passed == 1) {
        Figure *first = pick_leaver(fight, side, NULL);
        Figure *second = side->class == GANGER ? pick_leaver(fight, side, first) : NULL;
        if (first)
            leave(side, first);
        if (second)
            leave(side, second);
    }
}

// Flow

// Returns the side that becomes active.
static int take_action_test(Fight *fight, int advantage) {
    int passed[2];
    for (int s = 0; s < 2; s++) {
        const Figure *leader = find_leader(&fight->sides[s]);
        passed[s] = roll_passes(fight, 2, leader->rep + has(leader, QUICK_REFLEXES));
    }
    if (passed[0] == passed[1])
        return advantage;
    return passed[0] > passed[1] ? 0 : 1;
}

static bool can_act(const Figure *figure) {
    return figure->status == STANDING && !figure->stood_up;
}

static void activate(Fight *fight, Side *side, Side *enemy) {
    for (int i = 0; i < enemy->size; i++) {
        enemy->figures[i].picked = false;
        enemy->figures[i].returned_fire = false;
    }
    for (int i = 0; i < side->size; i++) {
        Figure *figure = &side->figures[i];
        figure->returned_fire = false;
        figure->stood_up = figure->status == DUCKED;
        if (figure->stood_up)
            figure->status = STANDING;
    }
    for (int i = 0; i < side->size; i++)
        if (side->figures[i].shots > 0 && can_act(&side->figures[i]))
            shoot(fight, side, &side->figures[i], enemy);
    for (int i = 0; i < side->size; i++)
        if (side->figures[i].shots == 0 && can_act(&side->figures[i]))
            charge(fight, side, &side->figures[i], enemy);
}

static int judge(const Fight *fight) {
    bool first = fight->sides[0].on_board > 0, second = fight->sides[1].on_board > 0;
    if (first && second)
        return UNDECIDED;
    if (first || second)
        return first ? 0 : 1;
    return DRAW;
}

static int settle_advantage(Fight *fight, ReferenceAdvantage advantage) {
    if (advantage == ADVANTAGE_ROLLED)
        return d6(fight->dice) <= 3 ? 0 : 1;
    return advantage == ADVANTAGE_FIRST ? 0 : 1;
}

static int play_encounter(Fight *fight, const ReferenceEncounter *encounter) {
    const ReferenceEncounterRulings *rulings = fight->rulings;
    Side *sides = fight->sides;
    int limit = rulings->max_activations ? rulings->max_activations : DEFAULT_MAX_ACTIVATIONS;
    muster(fight, &sides[0], encounter->sides[0], encounter->situation == DEFEND);
    muster(fight, &sides[1], encounter->sides[1], encounter->situation == RAID);

    int advantage = settle_advantage(fight, encounter->advantage);
    int active = take_action_test(fight, advantage);
    sides[active].won_first_action = true;

    for (fight->activations = 1;; fight->activations++) {
        activate(fight, &sides[active], &sides[1 - active]);
        if (judge(fight) != UNDECIDED)
            return judge(fight);

        if (!rulings->only_inactive_side_tests)
            take_will_to_fight(fight, &sides[active]);
        take_will_to_fight(fight, &sides[1 - active]);
        if (judge(fight) != UNDECIDED)
            return judge(fight);
        if (fight->activations == limit)
            return UNRESOLVED;

        if (rulings->cover_after_first_activation)
            sides[0].in_cover = sides[1].in_cover = true;
        if (rulings->action_every_activation && !rulings->advantage_once)
            advantage = settle_advantage(fight, encounter->advantage);
        active = rulings->action_every_activation ? take_action_test(fight, advantage) : 1 - active;
    }
}

void reference_play_encounters(const ReferenceEncounter *encounter, uint64_t trials,
                               ReferenceDice *dice, ReferenceResult *result) {
    declare_metric(result, "activations", "");
    for (int s = 0; s < 2; s++) {
        const char *name = encounter->sides[s]->name;
        declare_outcome(result, name);
        declare_metric(result, name, ".dead");
        declare_metric(result, name, ".out_of_fight");
        declare_metric(result, name, ".left");
    }
    declare_outcome(result, "draw");
    declare_outcome(result, "unresolved");

    Fight fight = {.rulings = &encounter->rulings, .dice = dice};
    for (uint64_t trial = 0; trial < trials; trial++) {
        tally(&result->outcomes[play_encounter(&fight, encounter)], 1);
        ReferenceValue *metric = result->metrics;
        tally(metric++, fight.activations);
        for (int s = 0; s < 2; s++) {
            int count[STATUS_COUNT] = {0};
            for (int i = 0; i < fight.sides[s].size; i++)
                count[fight.sides[s].figures[i].status]++;
            tally(metric++, count[DEAD]);
            tally(metric++, count[OUT_OF_FIGHT]);
            tally(metric++, count[LEFT]);
        }
    }
}
