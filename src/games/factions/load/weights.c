#include "base/text.h"
#include "games/factions/load/settings.h"

#define WEIGHT(key, least, most, help)                                                             \
    { key, SETTING_INTEGER, help, least, most }

const Setting greedy_weights[] = {
    [W_HARM] = WEIGHT("harm", 0, 400,
                      "What each Harm on a model of Health 1 is worth, in 1024ths of that model."),
    [W_FATIGUE] = WEIGHT("fatigue", 0, 400, "The same for each Fatigue that an attack causes."),
    [W_BLAST] = WEIGHT("blast", 16, 48,
                       "What it expects of an Area attack that is yet to come, in 16ths of its "
                       "worth on one model."),
    [W_ABILITY] =
        WEIGHT("ability", 0, 48, "How much a model's ability adds to its points, in 16ths."),
    [W_FIREPOWER] = WEIGHT("firepower", 0, 64, "The same for its firepower alone."),
    [W_SHOT] = WEIGHT("shot", 0, 32,
                      "The weight of its best shot from a place, for later Rounds, in 16ths."),
    [W_CONTACT] =
        WEIGHT("contact", 0, 48, "The same for a blow on an enemy with which it is engaged."),
    [W_TIE_UP] =
        WEIGHT("tie_up", 0, 32,
               "The weight of the shot that engaging an enemy denies it, less its blow, in 16ths."),
    [W_CAUTION] = WEIGHT("caution", 0, 32, "The weight of each enemy's shot at a place, in 16ths."),
    [W_CHARGE_CAUTION] = WEIGHT("charge_caution", 0, 16, "The same for its charge."),
    [W_REACH_CAUTION] =
        WEIGHT("reach_caution", 0, 32,
               "The weight of each enemy's shot after a move, in 128ths. It counts in full at a "
               "place that three enemies see, and not at all where none does."),
    [W_LULL] = WEIGHT("lull", 0, 16,
                      "How much of all that caution is left once the enemy has passed, in 16ths."),
    [W_DISTRACTION] =
        WEIGHT("distraction", 0, 24,
               "How much of an enemy's best attack on another model is taken off those, in 16ths."),
    [W_MOST_DANGER] = WEIGHT("most_danger", 4, 24,
                             "The most that danger can cost, in 16ths of the model's worth."),
    [W_CROWDING] =
        WEIGHT("crowding", 0, 60, "The cost of each friend whose fall would Confuse it."),
    [W_OUT_OF_RANGE] =
        WEIGHT("out_of_range", 0, 32,
               "The cost of each move that it is short of its range, in 16ths of its best shot."),
    [W_OUT_OF_REACH] = WEIGHT("out_of_reach", 0, 32,
                              "The same for each move that it is short of a charge, in 16ths of "
                              "what a charge gains on shooting."),
    [W_ONWARD] = WEIGHT("onward", 0, 32,
                        "How much of a first move's progress it expects of a second, in 16ths."),
    [W_MOVE] = WEIGHT("move", 0, 60, "The least gain for which it moves."),
    [W_ORDERS] = WEIGHT("orders", 0, 300, "The least gain for which it takes a Movement Order."),
    [W_RUMMAGE] = WEIGHT("rummage", 10, 120, "What a Rummage is worth."),
    [W_PLOY] = WEIGHT("ploy", 30, 300, "The price of a Ploy token."),
    [GREEDY_WEIGHTS] = {0},
};

#define TIMING(weight) [(weight)-GREEDY_WEIGHTS]

static const Setting timing_weights[] = {
    TIMING(W_READINESS) =
        WEIGHT("readiness", 0, 48,
               "How much each attack that a model is ready to make adds to its points, in 16ths."),
    TIMING(W_CAUTION_NOW) =
        WEIGHT("caution_now", 0, 32,
               "More caution, for each Action that the enemy has left in this Round."),
    TIMING(W_REACH_CAUTION_NOW) =
        WEIGHT("reach_caution_now", 0, 32, "More reach_caution, if it has both."),
    TIMING(W_ATTACK_FIRST) = WEIGHT(
        "attack_first", 0, 48,
        "In choosing who acts next, the weight of an attack that is there to be made, in 16ths."),
    TIMING(W_GAIN_FIRST) =
        WEIGHT("gain_first", 0, 32, "The same for all that a model's plan gains."),
    TIMING(W_DOOMED_FIRST) =
        WEIGHT("doomed_first", 0, 96, "The same for an attack that it may not live to make later."),
    TIMING(W_PATIENCE) = WEIGHT(
        "patience", 0, 200,
        "It keeps a second Action for a later Turn, unless that is an attack worth this much."),
    TIMING(W_ESCAPE) =
        WEIGHT("escape", 0, 120,
               "It makes its moves last, but for charges and those that cut its danger by more."),
    TIMING(W_TEMPO) =
        WEIGHT("tempo", 0, 100,
               "The most that an idle model gives up on a move that only puts those off."),
    TIMING(WEIGHT_COUNT) = {0},
};

const Setting expert_weights[] = {
    {.type = SETTING_INCLUDE, .fields = greedy_weights},
    {.type = SETTING_INCLUDE, .fields = timing_weights},
    {0},
};

static const char *key_of(Weight weight) {
    return weight < GREEDY_WEIGHTS ? greedy_weights[weight].key
                                   : timing_weights[weight - GREEDY_WEIGHTS].key;
}

// The table cannot require a level's weights, since a side's share it and may be left out.
static void validate_level(const Node *level, int count, Problems *problems) {
    if (!node_first(level)) {
        mistake(problems, level->key_at, "%s has no weights. Leave it out to keep the stock ones.",
                level->key);
        return;
    }
    for (int i = 0; i < count; i++) {
        if (node_at(level, key_of(i)))
            continue;
        const Node *null = level->removed;
        while (null && !same_name(null->key, key_of(i)))
            null = null->next;
        mistake(problems, (null ? null : level)->key_at,
                "%s.%s needs a number. Leave it out to keep the stock weight.", level->key,
                key_of(i));
    }
}

void validate_weights(const Node *root, Problems *problems) {
    validate_level(node_at(root, "greedy"), GREEDY_WEIGHTS, problems);
    validate_level(node_at(root, "expert"), WEIGHT_COUNT, problems);
}

void read_weights(const Node *root, const Node *side, Crew *crew) {
    bool is_expert = crew->ai >= EXPERT_AI;
    const Node *level = node_at(root, is_expert ? "expert" : "greedy");
    for (int i = 0; i < (is_expert ? WEIGHT_COUNT : GREEDY_WEIGHTS); i++) {
        const Node *own = node_at(node_at(side, "weights"), key_of(i));
        crew->weights[i] = own ? own->number : number_at(level, key_of(i));
    }
}
