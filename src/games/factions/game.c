// `game: factions`: from checked settings to what its rules play.
#include "games/game.h"
#include "base/text.h"
#include "games/factions/load/counts.h"
#include "games/factions/load/legality.h"
#include "games/factions/load/roster.h"
#include "games/factions/load/settings.h"
#include "games/places.h"

// Reinforcements can be removed again and again, so scores then get this many times the room.
enum { ROOM_FOR_RETURNS = 4 };

static int length_at(const Node *root, const char *path) {
    return number_at(root, path) * INCH;
}

static Pieces read_pieces(const Node *pieces) {
    return (Pieces){number_at(pieces, "least"), number_at(pieces, "most"),
                    length_at(pieces, "shortest"), length_at(pieces, "longest")};
}

static Board read_table(const Node *entry) {
    Board table = {
        .width = length_at(entry, "width"),
        .depth = length_at(entry, "depth"),
        .base = number_at(entry, "base"),
        .is_terrain_drawn = node_at(entry, "pieces"),
        .are_tokens_drawn = node_at(entry, "tokens"),
        .large_pieces = read_pieces(node_at(entry, "large_pieces")),
        .small_pieces = read_pieces(node_at(entry, "small_pieces")),
    };
    FOR_EACH_CHILD (piece, node_at(entry, "pieces"))
        add_box(number_at(piece, "kind") ? &table.small : &table.large, entry_box(piece));
    FOR_EACH_CHILD (token, node_at(entry, "tokens"))
        add_point(number_at(token, "kind") ? &table.radiation_tokens : &table.search_tokens,
                  entry_point(token));
    return table;
}

static Mission read_mission(const Node *entry) {
    return (Mission){
        .goal = (Goal)number_at(entry, "goal"),
        .rounds = number_at(entry, "rounds"),
        .zone = length_at(entry, "zone"),
        .search_tokens = number_at(entry, "search_tokens"),
        .token_spacing = length_at(entry, "token_spacing"),
        .points_for = {number_at(entry, "score.grunt"), number_at(entry, "score.champion"),
                       number_at(entry, "score.leader")},
        .points_for_fled = number_at(entry, "score.fled"),
    };
}

static void add_crew(Factions *factions, Crew *crew, const Node *root, const Node *side,
                     Arena *arena) {
    *crew = (Crew){
        .ai = (Ai)number_at(side, "ai"),
        .ploys = set_at(side, "ploys"),
        .tier = number_at(side, "tier"),
        .retreats = number_at(side, "retreats"),
        .name = side->key,
    };
    FOR_EACH_CHILD (doses, node_at(side, "chems"))
        crew->doses[node_index(node_at(root, "chems"), doses->key)] = doses->number;
    FOR_EACH_CHILD (entry, node_at(side, "models")) {
        Profile profile = read_profile(arena, root, entry);
        for (int count = number_at(entry, "count"), i = 1; i <= count; i++) {
            int index = factions->model_count++;
            profile.name = count > 1 ? arena_format(arena, "%s.%s#%d", side->key, entry->key, i)
                                     : arena_format(arena, "%s.%s", side->key, entry->key);
            factions->profiles[index] = profile;
            crew->models |= 1U << index;
            crew->rating += profile.rating;
        }
    }
}

static int most_points(const Factions *factions) {
    const Mission *mission = &factions->mission;
    int most = 1;
    for (int side = 0; side < 2; side++) {
        int points = 0, room = 1;
        FOR_EACH_BIT (model, factions->crews[side].models) {
            const Profile *profile = &factions->profiles[model];
            points += greater(mission->points_for[profile->rank], mission->points_for_fled);
            for (int i = 0; i < profile->weapon_count; i++)
                room = profile->weapons[i].reinforcements ? ROOM_FOR_RETURNS : room;
        }
        most = greater(most, points * room);
    }
    return most;
}

static int attacker_of(const Factions *factions, const Node *attacker) {
    int first = factions->crews[0].rating, second = factions->crews[1].rating;
    if (attacker->number >= 0 || same_name(attacker->text, "lot") || first == second)
        return attacker->number;
    return second < first;
}

static void build(const Node *root, void *loaded, Layout *layout) {
    Factions *factions = loaded;
    const Node *rules = node_at(root, "rules"), *rulings = node_at(root, "rulings");
    *factions = (Factions){
        .damage = read_damage_rules(root),
        .move = length_at(rules, "move"),
        .long_move = length_at(rules, "long_move"),
        .back_off = length_at(rules, "back_off"),
        .patch_up = number_at(rules, "patch_up"),
        .confusion_range = length_at(rules, "confusion_range"),
        .confusion_dice = number_at(rules, "confusion_dice"),
        .radiation_range = length_at(rules, "radiation_range"),
        .rare_chem_total = number_at(rules, "rare_chem_total"),
        .most_doses = number_at(root, "limits.doses"),
        .fire_into_melee = number_at(rulings, "fire_into_melee"),
        .traits_need_a_hit = number_at(rulings, "traits_need_a_hit"),
        .no_retreat_in_first_round = number_at(rulings, "retreat_from"),
        .level_points = (LevelPoints)number_at(rulings, "level_points"),
        .table = read_table(node_at(root, "table")),
        .mission = read_mission(node_nth(node_at(root, "missions"), number_at(root, "mission"))),
    };
    FOR_EACH_CHILD (chem, node_at(root, "chems"))
        factions->chems[factions->chem_count++] =
            (Chem){(ChemKind)number_at(chem, "effect"), number_at(chem, "amount"),
                   number_at(chem, "cost"), number_at(chem, "rare"), chem->key};
    for (int side = 0; side < 2; side++)
        add_crew(factions, &factions->crews[side], root, node_nth(node_at(root, "sides"), side),
                 layout->arena);
    factions->mission.most_points = most_points(factions);
    factions->attacker = attacker_of(factions, node_at(root, "attacker"));
    declare_factions_counts(factions, layout);
}

static const char *describe(const Node *root, const void *loaded, Arena *arena) {
    const Factions *factions = loaded;
    const char *lines = "";
    for (int i = 0; i < 2; i++) {
        const Node *side = node_nth(node_at(root, "sides"), i);
        int size = __builtin_popcount(factions->crews[i].models);
        lines = arena_format(arena, "%s%s has %d model%s and the %s AI. Its crew is %s.\n", lines,
                             side->key, size, size == 1 ? "" : "s", text_at(side, "ai"),
                             legality_in_words(root, side, arena));
        int hurt = 0, gone = 0;
        FOR_EACH_BIT (model, factions->crews[i].models) {
            const Profile *profile = &factions->profiles[model];
            Wounds wounds = profile->start_wounds;
            gone += profile->start_fate != FATE_ON_TABLE;
            hurt += profile->start_fate == FATE_ON_TABLE &&
                    (wounds.harm || wounds.injuries || wounds.fatigue);
        }
        if (hurt || gone)
            lines = arena_format(arena,
                                 "%sAt the start it has %d hurt or tired, and %d gone, whose "
                                 "points the enemy has scored.\n",
                                 lines, hurt, gone);
    }
    return lines;
}

DECLARE_PER_ISA(Kernel, play_factions);

static Kernel *kernel(const void *loaded, Isa isa) {
    (void)loaded;
    static Kernel *const builds[ISA_COUNT] = BY_ISA(play_factions);
    return builds[isa];
}

const Game factions_game = {
    .name = "factions",
    .about = "Fallout: Factions, crew against crew",
    .revision = 2,
    .usual_trials = 10000,
    .batch_trials = 64,
    .settings = {.type = SETTING_GROUP, .fields = factions_settings},
    .bands = {"sides.*.models", "sides.*.models"},
    .has_limits = true,
    .prepare = prepare_factions,
    .validate = validate_factions,
    .model_size = sizeof(Factions),
    .build = build,
    .describe = describe,
    .kernel = kernel,
    .fold = fold_factions_counts,
};
