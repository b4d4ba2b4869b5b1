#include "games/factions/load/legality.h"

#include "base/text.h"
#include "games/factions/load/names.h"
#include "games/factions/load/roster.h"

typedef struct {
    const Node *root, *side;
    Arena *arena;
    Problems *problems; // or NULL
    const char *reasons;
    int rating, ranks[RANK_COUNT];
} Audit;

static void report(Audit *audit, Origin at, const char *reason) {
    if (audit->problems)
        illegal(audit->problems, at, "side '%s' is not a legal crew: %s.", audit->side->key,
                reason);
    audit->reasons =
        audit->reasons ? arena_format(audit->arena, "%s; %s", audit->reasons, reason) : reason;
}

#define FAULT(audit, at, ...) report(audit, at, arena_format((audit)->arena, __VA_ARGS__))

// A model with a rating of its own may carry anything.
static void audit_weapons(Audit *audit, const Node *model) {
    if (node_at(model, "rating") || weapon_set_of(audit->arena, audit->root, model))
        return;
    const Node *class = class_of(audit->root, model);
    const char *sets = "";
    FOR_EACH_CHILD (set, node_at(class, "weapon_sets"))
        sets = arena_format(audit->arena, "%s%s%s", sets, *sets ? ", " : "", set->key);
    FAULT(audit, node_at(model, "weapons")->at,
          "'%s' does not carry a weapon set of class %s (%s) and has no rating of its own, so it "
          "is rated %d",
          model->key, class->key, *sets ? sets : "it has none",
          rating_of(audit->arena, audit->root, model));
}

static void audit_models(Audit *audit) {
    const char *gang = "";
    FOR_EACH_CHILD (model, node_at(audit->side, "models")) {
        int count = number_at(model, "count");
        if (!count)
            continue;
        const Node *class = class_of(audit->root, model);
        audit->ranks[number_at(class, "rank")] += count;
        audit->rating += count * rating_of(audit->arena, audit->root, model);
        audit_weapons(audit, model);
        const char *own = text_at(class, "gang");
        if (!*gang)
            gang = own;
        else if (*own && !same_name(own, gang))
            FAULT(audit, model->key_at, "'%s' is of the %s, not the %s", model->key, own, gang);
    }
}

static void audit_crew(Audit *audit) {
    audit_models(audit);
    const Node *limits = node_at(audit->root, "limits");
    Origin at = audit->side->key_at;
    int grunts = audit->ranks[GRUNT], champions = audit->ranks[CHAMPION] + audit->ranks[LEADER];
    int most_grunts = champions * number_at(limits, "grunts_per_champion");
    if (audit->rating > number_at(limits, "rating"))
        FAULT(audit, at, "it rates %d, and the most is %d", audit->rating,
              number_at(limits, "rating"));
    if (audit->ranks[LEADER] != 1)
        FAULT(audit, at, "it has %d Leaders, and needs just one", audit->ranks[LEADER]);
    if (champions > number_at(limits, "champions"))
        FAULT(audit, at, "it has %d Champions, counting the Leader, and the most is %d", champions,
              number_at(limits, "champions"));
    if (grunts > most_grunts)
        FAULT(audit, at, "it has %d Grunt%s, and its Champions allow %d", grunts,
              grunts == 1 ? "" : "s", most_grunts);
    FOR_EACH_CHILD (doses, node_at(audit->side, "chems"))
        if (doses->number > number_at(limits, "doses"))
            FAULT(audit, doses->at, "it has %d dose%s of %s, and the most is %d", doses->number,
                  doses->number == 1 ? "" : "s", doses->key, number_at(limits, "doses"));
}

void check_legality(const Node *root, const Node *side, Problems *problems) {
    audit_crew(&(Audit){root, side, problems->arena, problems});
}

const char *legality_in_words(const Node *root, const Node *side, Arena *arena) {
    Audit audit = {root, side, arena};
    audit_crew(&audit);
    if (audit.reasons)
        return arena_format(arena, "not legal: %s", audit.reasons);
    return arena_format(arena, "legal, %d of %d", audit.rating, number_at(root, "limits.rating"));
}

static const char *gang_of(const Node *root, const Node *side) {
    FOR_EACH_CHILD (model, node_at(side, "models"))
        if (number_at(model, "count") && *text_at(class_of(root, model), "gang"))
            return text_at(class_of(root, model), "gang");
    return "";
}

static Hire hire_of(const Node *root, const Node *class, const Node *set, Arena *arena) {
    Node *settings = node_new(arena, NODE_MAP, NULL, set->at);
    node_imply(arena, settings, "class", class->key);
    Node *weapons = node_imply(arena, settings, "weapons", NULL);
    weapons->first = split_weapon_set(arena, set->key, set->key_at)->first;
    FOR_EACH_CHILD (name, weapons) {
        const Node *weapon = find_weapon(arena, node_at(root, "weapons"), name->text);
        name->text = weapon ? weapon->key : name->text;
    }
    Rank rank = (Rank)number_at(class, "rank");
    bool is_champion = rank == CHAMPION || rank == LEADER;
    int grunts_allowed = is_champion * number_at(root, "limits.grunts_per_champion");
    return (Hire){arena_format(arena, "%s (weapons: %s)", class->key, set->key),
                  class->key,
                  settings,
                  set->number,
                  {rank == LEADER, is_champion, (rank == GRUNT) - grunts_allowed}};
}

void list_hires(const Node *root, const Node *side, Arena *arena, ArmyList *list) {
    const Node *classes = node_at(root, "classes");
    int champions = number_at(root, "limits.champions"),
        grunts = number_at(root, "limits.grunts_per_champion");
    *list = (ArmyList){
        arena_alloc(arena, sizeof(Hire) * MAX_WEAPON_SETS * (size_t)node_count(classes)),
        .limit_count = 3,
        .limits = {{"one Leader", 1, 1},
                   {arena_format(arena, "Champions up to %d, counting the Leader", champions), 0,
                    champions},
                   {arena_format(arena, "Grunts up to %d for each", grunts), -grunts * MAX_CREW,
                    0}},
        .points_path = "limits.rating",
        .cost_key = "rating",
        .ready_key = "crew"};
    const char *gang = gang_of(root, side);
    FOR_EACH_CHILD (class, classes)
        if (!*text_at(class, "gang") || same_name(text_at(class, "gang"), gang))
            FOR_EACH_CHILD (set, node_at(class, "weapon_sets"))
                list->hires[list->hire_count++] = hire_of(root, class, set, arena);
}
