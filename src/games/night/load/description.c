#include "games/night/load/description.h"

#include "base/text.h"
#include "games/night/load/attributes.h"

#define SAY(text) in_own_words(arena, &model->names.nouns, text)

static bool is_given(const Node *node) {
    return node && node->author == BY_USER;
}

// A map merges with the stock one, which surprises someone who meant to replace it.
static const char *describe_additions(const Node *root, const char *key, const char *noun,
                                      int in_all, Arena *arena) {
    int added = 0, stock = 0;
    FOR_EACH_CHILD (entry, node_at(root, key)) {
        added += entry->author == BY_USER && entry->added;
        stock += entry->author == BY_RULEBOOK;
    }
    if (!added || !stock)
        return "";
    return arena_format(arena,
                        "There are %d %s, since yours were added to the stock ones. For yours "
                        "alone, write '%s: !replace', or 'stock: none'.\n",
                        in_all, noun, key);
}

// What the scenario leaves as it was at dusk, though the night starts later.
static const char *describe_late_start(const Node *root, const NightModel *model, Arena *arena) {
    if (!number_at(root, "start.hour"))
        return "";
    const char *text =
        arena_format(arena, SAY("The night starts at %s, with %d of its %d hours to go.\n"),
                     model->names.hours[0], model->hours, node_count(node_at(root, "hours")));
    FOR_EACH_CHILD (man, node_at(root, "squad"))
        if (has_trait(root, man, BITTEN) && number_at(man, "state") < DEAD &&
            !is_given(node_at(man, "rep")))
            text = arena_format(arena, "%sAssumed: %s is still Rep %d (squad.%s.rep).\n", text,
                                man->key, number_at(man, "rep"), man->key);
    if (model->plan.search_count && !is_given(node_at(root, "start.searched")))
        text =
            arena_format(arena, "%sAssumed: no room has been searched (start.searched).\n", text);
    if (!node_at(root, "pack")->removed && !model->pack.regenerated_at_first)
        text = arena_format(arena, SAY("%sAssumed: the whole pack is left, and unhurt (%s).\n"),
                            text, "pack");
    return text;
}

// Nobody wrote this plan, so the answer says what it is.
static const char *describe_plan(const Node *root, const NightModel *model, Arena *arena) {
    const Node *plan = node_at(root, "plan");
    if (!same_name(text_at(plan, "style"), "dig_in"))
        return "";
    const char *searched = "";
    FOR_EACH_CHILD (place, node_at(plan, "search"))
        searched = arena_format(arena, "%s%s%s", searched,
                                *searched ? ", " : ", and searches: ", place->text);
    return arena_format(arena, SAY("By the plan dig_in, the squad holds the %s%s.\n"),
                        text_at(plan, "post"), searched);
}

const char *describe_night(const Node *root, const void *memory, Arena *arena) {
    const NightModel *model = memory;
    int turning = __builtin_popcount(model->squad.with[BITTEN]);
    return arena_format(
        arena, "%s%s%s%s%s%s",
        describe_additions(root, "squad", SAY("squaddies"), model->squad.count, arena),
        describe_additions(root, "pack", SAY("werewolves"), model->pack.count - turning, arena),
        describe_additions(root, "house", "rooms", model->house.rooms, arena),
        describe_additions(root, "hours", SAY("hours"), node_count(node_at(root, "hours")), arena),
        describe_late_start(root, model, arena), describe_plan(root, model, arena));
}
