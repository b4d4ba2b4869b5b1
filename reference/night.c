// The hours and turns of a night, and what each active figure does.
#include "night_state.h"
#include "tally.h"

#include <limits.h>
#include <stddef.h>

enum { HOURS = 10, HOURS_BEFORE_MIDNIGHT = 4, DEFAULT_MAX_TURNS = 500, TURNING_REP = 5 };

// Nobody escapes under `hold`, but the outcome is reported all the same.
typedef enum { SURVIVED, ESCAPED, WIPED_OUT, UNRESOLVED } Outcome;

// The house

enum {
    FRONT_DOOR,
    FRONT_DOOR_WINDOW,
    LOO_WINDOW,
    KITCHEN_DOOR,
    KITCHEN_DOOR_WINDOW,
    KITCHEN_FRONT_WINDOW,
    MASTER_BEDROOM_WINDOW,
    SECOND_BEDROOM_WINDOW,
};

static const ReferenceRoom room_behind[OPENING_COUNT] = {
    [FRONT_DOOR] = LIVING_ROOM,
    [FRONT_DOOR_WINDOW] = LIVING_ROOM,
    [LOO_WINDOW] = LIVING_ROOM,
    [KITCHEN_DOOR] = KITCHEN,
    [KITCHEN_DOOR_WINDOW] = KITCHEN,
    [KITCHEN_FRONT_WINDOW] = KITCHEN,
    [MASTER_BEDROOM_WINDOW] = MASTER_BEDROOM,
    [SECOND_BEDROOM_WINDOW] = SECOND_BEDROOM,
};

static const int opening_attacked_on[13] = {
    [2] = MASTER_BEDROOM_WINDOW, [3] = MASTER_BEDROOM_WINDOW, [4] = LOO_WINDOW,
    [5] = KITCHEN_FRONT_WINDOW,  [6] = KITCHEN_DOOR_WINDOW,   [7] = FRONT_DOOR,
    [8] = FRONT_DOOR_WINDOW,     [9] = SECOND_BEDROOM_WINDOW, [10] = KITCHEN_DOOR,
    [11] = KITCHEN_DOOR,         [12] = KITCHEN_DOOR,
};

// Where a howl in each room is answered: its first opening, or that of the room that it joins.
static const int opening_for_howl[ROOM_COUNT] = {
    [LIVING_ROOM] = FRONT_DOOR,
    [KITCHEN] = KITCHEN_DOOR,
    [MASTER_BEDROOM] = MASTER_BEDROOM_WINDOW,
    [SECOND_BEDROOM] = SECOND_BEDROOM_WINDOW,
    [LOO] = FRONT_DOOR,
    [CLOSET] = FRONT_DOOR,
    [PANTRY] = KITCHEN_DOOR,
};

static ReferenceRoom step_towards(ReferenceRoom from, ReferenceRoom to) {
    if (rooms_adjoin(from, to))
        return to;
    return from == LIVING_ROOM ? inner_room(to) : inner_room(from);
}

static int distance(ReferenceRoom from, ReferenceRoom to) {
    int steps = 0;
    for (; from != to; steps++)
        from = step_towards(from, to);
    return steps;
}

static bool is_at_open_opening(const Night *night, const Werewolf *werewolf) {
    return werewolf->place == OUTSIDE && night->open[werewolf->opening];
}

// The werewolves' go

// NULL when the pool is empty.
static Werewolf *draw_from_pool(Night *night) {
    Werewolf *pool[MAX_WEREWOLVES] = {NULL};
    int count = 0;
    for (int i = 0; i < night->pack_size; i++)
        if (night->pack[i].place == IN_POOL)
            pool[count++] = &night->pack[i];
    return pool[pick(night->dice, count)];
}

static void arrive(Night *night, Werewolf *werewolf, int opening) {
    werewolf->place = OUTSIDE;
    werewolf->opening = opening;
    werewolf->room = room_behind[opening];
    night->werewolves_on_board++;
}

static void tear_down_barricade(Night *night, const Werewolf *werewolf) {
    if (roll_passes(night, 1, werewolf->rep) == 1)
        night->open[werewolf->opening] = true;
}

static bool sees_werewolf(const Night *night, const Squaddie *squaddie) {
    for (int i = 0; i < night->pack_size; i++) {
        const Werewolf *werewolf = &night->pack[i];
        if (werewolf->room == squaddie->room &&
            (werewolf->place == INSIDE || is_at_open_opening(night, werewolf)))
            return true;
    }
    return false;
}

static bool holds_living_squaddie(const Night *night, ReferenceRoom room) {
    for (int i = 0; i < night->squad_size; i++)
        if (night->squad[i].room == room && is_alive(&night->squad[i]))
            return true;
    return false;
}

static void come_into_room(Night *night, Werewolf *werewolf, ReferenceRoom room) {
    werewolf->place = INSIDE;
    werewolf->room = room;
    if (!holds_living_squaddie(night, room))
        return;

    Squaddie *leader = night->leader;
    if (leader && leader->room != room && leader->condition == READY &&
        !sees_werewolf(night, leader))
        leader->room = room;

    // In Sight can lead only to a shot, so a squaddie with no loaded gun need not roll.
    for (int i = 0; i < night->squad_size && werewolf->place == INSIDE; i++) {
        Squaddie *squaddie = &night->squad[i];
        if (!is_free_to_react(squaddie, room) || loaded_gun(squaddie) < 0)
            continue;
        int passed = roll_passes(night, 2, squaddie->rep);
        if (passed > 0)
            reference_fire(night, squaddie, werewolf, passed == 1);
    }
}

// One of the least beset squaddies on their feet in the room, or NULL.
static Squaddie *pick_prey(Night *night, ReferenceRoom room) {
    Squaddie *tied[MAX_SQUAD] = {NULL};
    int count = 0, fewest = INT_MAX;
    for (int i = 0; i < night->squad_size; i++) {
        Squaddie *squaddie = &night->squad[i];
        if (squaddie->room != room || !is_on_feet(squaddie))
            continue;
        if (squaddie->attackers < fewest) {
            fewest = squaddie->attackers;
            count = 0;
        }
        if (squaddie->attackers == fewest)
            tied[count++] = squaddie;
    }
    return tied[pick(night->dice, count)];
}

static Squaddie *first_in_room(Night *night, ReferenceRoom room, Condition condition) {
    for (int i = 0; i < night->squad_size; i++)
        if (night->squad[i].room == room && night->squad[i].condition == condition)
            return &night->squad[i];
    return NULL;
}

static void take_wanting_to_charge(Night *night, Werewolf *werewolf, Squaddie *prey) {
    if (roll_passes(night, 2, werewolf->rep) > 0)
        reference_charge(night, werewolf, prey);
    else if (werewolf->howled_on == 0)
        werewolf->howled_on = night->turns;
}

// Without finishing off, those out of the fight draw no werewolf: it would stand over them forever.
static void hunt(Night *night, Werewolf *werewolf) {
    ReferenceRoom goal = werewolf->room;
    int nearest = INT_MAX;
    for (int i = 0; i < night->squad_size; i++) {
        const Squaddie *squaddie = &night->squad[i];
        if (!(night->rulings->no_finishing_off ? is_up(squaddie) : is_alive(squaddie)))
            continue;
        int steps = distance(werewolf->room, squaddie->room);
        if (steps < nearest || (steps == nearest && squaddie->room < goal)) {
            nearest = steps;
            goal = squaddie->room;
        }
    }
    come_into_room(night, werewolf, step_towards(werewolf->room, goal));
}

static void prowl(Night *night, Werewolf *werewolf) {
    bool finishes_off = !night->rulings->no_finishing_off;
    Squaddie *prey = pick_prey(night, werewolf->room);
    if (!prey)
        prey = first_in_room(night, werewolf->room, STUNNED);
    if (!prey && finishes_off)
        prey = first_in_room(night, werewolf->room, OUT_OF_FIGHT);

    if (!prey)
        hunt(night, werewolf);
    else if (finishes_off && !is_on_feet(prey))
        reference_put_down(night, prey, DEAD);
    else
        take_wanting_to_charge(night, werewolf, prey);
}

static void activate_werewolf(Night *night, Werewolf *werewolf) {
    if (werewolf->stunned)
        werewolf->stunned = false;
    else if (is_at_open_opening(night, werewolf))
        come_into_room(night, werewolf, werewolf->room);
    else if (werewolf->place == OUTSIDE)
        tear_down_barricade(night, werewolf);
    else if (werewolf->opponent)
        reference_fight_round(night, werewolf, false);
    else
        prowl(night, werewolf);
}

static void answer_howl(Night *night) {
    if (night->werewolves_on_board >= night->most_werewolves)
        return;
    for (int i = 0; i < night->pack_size; i++) {
        const Werewolf *howler = &night->pack[i];
        if (howler->howled_on > 0 && howler->howled_on < night->turns) {
            Werewolf *called = draw_from_pool(night);
            if (called)
                arrive(night, called, opening_for_howl[howler->room]);
            return;
        }
    }
}

static void play_werewolves_go(Night *night, int die) {
    for (int i = 0; i < night->pack_size && night->squaddies_up > 0; i++) {
        Werewolf *werewolf = &night->pack[i];
        if ((werewolf->place == OUTSIDE || werewolf->place == INSIDE) && werewolf->rep >= die)
            activate_werewolf(night, werewolf);
    }
    answer_howl(night);
}

// The squad's go

static int list_targets(Night *night, ReferenceRoom room, Werewolf *targets[]) {
    int count = 0;
    for (int i = 0; i < night->pack_size; i++) {
        Werewolf *werewolf = &night->pack[i];
        if (werewolf->room == room && werewolf->place == INSIDE && !werewolf->opponent)
            targets[count++] = werewolf;
    }
    if (count > 0)
        return count;
    for (int i = 0; i < night->pack_size; i++)
        if (night->pack[i].room == room && is_at_open_opening(night, &night->pack[i]))
            targets[count++] = &night->pack[i];
    return count;
}

static int biggest_threat(Werewolf *const targets[], int count) {
    for (int i = 0; i < count; i++)
        if (!targets[i]->stunned)
            return i;
    return 0;
}

// Returns the index of the target that he settles on.
static int take_focus_test(Night *night, const Squaddie *squaddie, Werewolf *const targets[],
                           int count) {
    int passed = take_starred_test(night, squaddie);
    if (passed == 1)
        return pick(night->dice, count);
    int threat = biggest_threat(targets, count);
    if (passed == 2)
        return threat;

    int chosen = 0, highest = 0;
    for (int i = 0; i < count; i++) {
        int score = d6(night->dice);
        if (i == threat)
            score += d6(night->dice);
        if (score > highest) {
            highest = score;
            chosen = i;
        }
    }
    return chosen;
}

static void reload(Squaddie *squaddie) {
    for (int i = 0; i < MAX_GUNS; i++)
        squaddie->empty[i] = false;
}

static void fire_or_reload(Night *night, Squaddie *squaddie) {
    Werewolf *targets[MAX_WEREWOLVES] = {NULL};
    int count = loaded_gun(squaddie) < 0 ? 0 : list_targets(night, squaddie->room, targets);
    if (count == 0) {
        reload(squaddie);
        return;
    }
    int chosen = count == 1 ? 0 : take_focus_test(night, squaddie, targets, count);
    reference_fire(night, squaddie, targets[chosen], false);
}

static void fight_first_attacker(Night *night, const Squaddie *squaddie) {
    for (int i = 0; i < night->pack_size; i++) {
        if (night->pack[i].opponent == squaddie) {
            reference_fight_round(night, &night->pack[i], false);
            return;
        }
    }
}

static void take_rally(Night *night, Squaddie *squaddie) {
    if (take_starred_test(night, squaddie) > 0)
        squaddie->condition = READY;
}

static void activate_squaddie(Night *night, Squaddie *squaddie) {
    if (squaddie->condition == STUNNED)
        squaddie->condition = READY;
    else if (squaddie->attackers > 0)
        fight_first_attacker(night, squaddie);
    else if (squaddie->condition == RETIRED)
        take_rally(night, squaddie);
    else
        fire_or_reload(night, squaddie);
}

static void play_squads_go(Night *night, int die) {
    int size = night->squad_size;
    bool room_acts[ROOM_COUNT] = {false};
    for (int i = 0; i < size; i++)
        if (is_up(&night->squad[i]) && night->squad[i].rep >= die)
            room_acts[night->squad[i].room] = true;

    // Settled first, because a squaddie may retire to another room before he acts.
    bool acts[MAX_SQUAD];
    for (int i = 0; i < size; i++)
        acts[i] = room_acts[night->squad[i].room];
    for (int i = 0; i < size; i++)
        if (acts[i] && is_up(&night->squad[i]))
            activate_squaddie(night, &night->squad[i]);
}

// Turns and hours

static void spread_bite(Night *night) {
    Squaddie *bitten = night->bitten;
    if (!bitten || !is_alive(bitten))
        return;
    bitten->rep++;
    if (bitten->rep < TURNING_REP)
        return;
    reference_put_down(night, bitten, TURNED);
    night->pack[night->pack_size++] =
        (Werewolf){.rep = TURNING_REP, .impact = 2, .place = INSIDE, .room = bitten->room};
    night->werewolves_on_board++;
}

static void play_turn(Night *night) {
    night->turns++;
    int squads_die = d6(night->dice);
    int werewolves_die = d6(night->dice);
    if (squads_die == werewolves_die) {
        spread_bite(night);
    } else if (squads_die > werewolves_die) {
        play_squads_go(night, squads_die);
        play_werewolves_go(night, werewolves_die);
    } else {
        play_werewolves_go(night, werewolves_die);
        play_squads_go(night, squads_die);
    }
}

static void start_hour(Night *night, int hour) {
    for (int i = 0; i < OPENING_COUNT; i++)
        night->open[i] = false;
    for (int i = 0; i < night->squad_size; i++) {
        Squaddie *squaddie = &night->squad[i];
        if (!is_up(squaddie))
            continue;
        squaddie->condition = READY;
        reload(squaddie);
        if (can_move(night, squaddie))
            squaddie->room = squaddie->is->post;
    }

    night->most_werewolves = hour < HOURS_BEFORE_MIDNIGHT ? 3 : 5;
    while (night->werewolves_on_board < night->most_werewolves) {
        Werewolf *werewolf = draw_from_pool(night);
        if (!werewolf)
            break;
        int score = d6(night->dice);
        score += d6(night->dice);
        arrive(night, werewolf, opening_attacked_on[score]);
        if (!night->rulings->no_try_on_arrival && !night->open[werewolf->opening])
            tear_down_barricade(night, werewolf);
    }
}

static void start_night(Night *night, const ReferenceNight *setup, ReferenceDice *dice) {
    *night = (Night){.rulings = &setup->rulings,
                     .dice = dice,
                     .squad_size = setup->squad_size,
                     .squaddies_up = setup->squad_size,
                     .pack_size = setup->pack_size};
    for (int i = 0; i < setup->squad_size; i++) {
        const ReferenceSquaddie *is = &setup->squad[i];
        night->squad[i] =
            (Squaddie){.is = is, .rep = is->rep, .room = is->bitten ? MASTER_BEDROOM : is->post};
        if (is->bitten)
            night->bitten = &night->squad[i];
        if (is->leader)
            night->leader = &night->squad[i];
    }
    for (int i = 0; i < setup->pack_size; i++)
        night->pack[i] = (Werewolf){.rep = setup->pack[i].rep, .impact = setup->pack[i].impact};
}

static Outcome play_night(Night *night) {
    int limit = night->rulings->max_turns ? night->rulings->max_turns : DEFAULT_MAX_TURNS;
    for (int hour = 0; hour < HOURS; hour++) {
        start_hour(night, hour);
        for (int turn = 0; night->werewolves_on_board > 0; turn++) {
            if (turn == limit)
                return UNRESOLVED;
            play_turn(night);
            if (night->squaddies_up == 0)
                return WIPED_OUT;
        }
    }
    return SURVIVED;
}

void reference_play_nights(const ReferenceNight *setup, uint64_t trials, ReferenceDice *dice,
                           ReferenceResult *result) {
    declare_outcome(result, "survived");
    declare_outcome(result, "escaped");
    declare_outcome(result, "wiped_out");
    declare_outcome(result, "unresolved");
    declare_metric(result, "turns", "");
    declare_metric(result, "werewolves_removed", "");
    for (int i = 0; i < setup->squad_size; i++) {
        if (setup->squad[i].bitten)
            declare_metric(result, setup->squad[i].name, ".turned");
        declare_metric(result, setup->squad[i].name, ".alive");
    }

    for (uint64_t trial = 0; trial < trials; trial++) {
        Night night;
        start_night(&night, setup, dice);
        Outcome outcome = play_night(&night);
        int removed = 0;
        for (int i = 0; i < night.pack_size; i++)
            if (night.pack[i].place == REMOVED)
                removed++;

        tally(&result->outcomes[outcome], 1);
        ReferenceValue *metric = result->metrics;
        tally(metric++, night.turns);
        tally(metric++, removed);
        for (int i = 0; i < setup->squad_size; i++) {
            const Squaddie *squaddie = &night.squad[i];
            if (setup->squad[i].bitten)
                tally(metric++, squaddie->condition == TURNED);
            tally(metric++, outcome != WIPED_OUT && is_alive(squaddie));
        }
    }
}
