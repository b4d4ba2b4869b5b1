#include "games/night/load/description.h"

#include "games/night/load/model.h"

static bool is_given(const Node *node) {
    return node && node->author == BY_USER;
}

// A map merges with the stock one, which surprises someone who meant to replace it.
static const char *describe_additions(const Node *root, const char *key, const char *noun,
                                      int in_all, Arena *arena) {
    int added = 0, stock = 0;
    FOR_EACH_CHILD (entry, node_at(root, key)) {
        added += entry->added;
        stock += !entry->added;
    }
    if (!added || !stock)
        return "";
    return arena_format(arena,
                        "There are %d %s: yours were added to the stock ones (%d). For yours "
                        "alone, write '%s: !replace'.\n",
                        in_all, noun, stock, key);
}

// What the scenario leaves as it was at dusk, though the night starts later.
static const char *describe_late_start(const Node *root, const NightModel *model, Arena *arena) {
    if (!number_at(root, "start.hour"))
        return "";
    const char *text =
        arena_format(arena, "The night starts at %s, with %d of its %d hours to go.\n",
                     model->names.hours[0], model->hours, node_count(node_at(root, "hours")));
    FOR_EACH_CHILD (man, node_at(root, "squad"))
        if ((set_at(man, "attributes") >> BITTEN & 1) && number_at(man, "state") < DEAD &&
            !is_given(node_at(man, "rep")))
            text = arena_format(arena, "%sAssumed: %s is still Rep %d (squad.%s.rep).\n", text,
                                man->key, number_at(man, "rep"), man->key);
    if (model->plan.search_count && !is_given(node_at(root, "start.searched")))
        text =
            arena_format(arena, "%sAssumed: no room has been searched (start.searched).\n", text);
    if (!node_at(root, "pack")->removed && !model->pack.regenerated_at_first)
        text = arena_format(arena, "%sAssumed: the whole pack is left, and unhurt (pack).\n", text);
    return text;
}

const char *describe_night(const Node *root, const void *memory, Arena *arena) {
    const NightModel *model = memory;
    int turning = __builtin_popcount(model->squad.with[BITTEN]);
    return arena_format(
        arena, "%s%s%s%s%s",
        describe_additions(root, "squad", "squaddies", model->squad.count, arena),
        describe_additions(root, "pack", "werewolves", model->pack.count - turning, arena),
        describe_additions(root, "house", "rooms", model->house.rooms, arena),
        describe_additions(root, "hours", "hours", node_count(node_at(root, "hours")), arena),
        describe_late_start(root, model, arena));
}
