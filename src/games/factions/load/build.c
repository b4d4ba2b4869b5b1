#include "games/factions/load/build.h"

#include "base/text.h"
#include "games/factions/load/attributes.h"
#include "games/factions/load/roster.h"
#include "games/factions/load/settings.h"
#include "games/factions/rules/attack.h"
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
                       number_at(entry, "score.leader"), number_at(entry, "score.grunt")},
        .points_for_fled = number_at(entry, "score.fled"),
    };
}

static void add_crew(Factions *factions, Crew *crew, const Node *root, const Node *side,
                     Arena *arena) {
    *crew = (Crew){
        .ai = (Ai)number_at(side, "ai"),
        .effort = number_at(side, "effort"),
        .ploys = set_at(side, "ploys"),
        .tier = number_at(side, "tier"),
        .retreats = number_at(side, "retreats"),
        .name = side->key,
    };
    read_weights(root, side, crew);
    FOR_EACH_CHILD (doses, node_at(side, "chems"))
        crew->doses[node_index(node_at(root, "chems"), doses->key)] = doses->number;
    FOR_EACH_CHILD (entry, node_at(side, "models")) {
        if (!number_at(entry, "count"))
            continue;
        Profile profile = read_profile(factions, root, class_of(root, entry), entry);
        profile.rating = rating_of(arena, root, entry);
        profile.entry = factions->model_count;
        for (int count = number_at(entry, "count"), i = 1; i <= count; i++) {
            int index = profile.listed = factions->model_count++;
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

static DamageRules read_damage_rules(const Node *rules, const Node *rulings) {
    return (DamageRules){
        .harm_limit = number_at(rules, "harm_limit"),
        .harm = number_at(rules, "damage.harm"),
        .injuries = number_at(rules, "damage.injuries"),
        .incapacitating_multiple = number_at(rules, "damage.incapacitating_multiple"),
        .hit = number_at(rules, "damage.hit"),
        .pierce_lowers_doubling = number_at(rulings, "pierce_lowers_doubling"),
        .maim_can_injure = number_at(rulings, "maim_can_injure"),
        .poison_injures_once = number_at(rulings, "poison_injures_once"),
    };
}

static BonusRules read_bonus_rules(const Node *each) {
    return (BonusRules){number_at(each, "harm"), number_at(each, "clear_shot"),
                        number_at(each, "supporter"), number_at(each, "charge"),
                        number_at(each, "friend_in_brawl")};
}

void load_rules(Factions *factions, const Vocabulary *vocabulary, const Node *root) {
    const Node *rules = node_at(root, "rules"), *rulings = node_at(root, "rulings");
    *factions = (Factions){
        .damage = read_damage_rules(rules, rulings),
        .bonus_dice = read_bonus_rules(node_at(rules, "bonus_dice")),
        .move = length_at(rules, "move"),
        .long_move = length_at(rules, "long_move"),
        .back_off = length_at(rules, "back_off"),
        .patch_up = number_at(rules, "patch_up"),
        .confusion_range = length_at(rules, "confusion_range"),
        .confusion_dice = number_at(rules, "confusion_dice"),
        .radiation_range = length_at(rules, "radiation_range"),
        .radiation_penalty = number_at(rules, "radiation_penalty"),
        .reinforcements_range = length_at(rules, "reinforcements_range"),
        .keep_away = length_at(rules, "keep_away"),
        .rummage_range = length_at(rules, "rummage_range"),
        .radiation_face = number_at(rules, "radiation_face"),
        .rare_chem_total = number_at(rules, "rare_chem_total"),
        .most_doses = number_at(root, "limits.doses"),
        .fire_into_melee = number_at(rulings, "fire_into_melee"),
        .traits_need_a_hit = number_at(rulings, "traits_need_a_hit"),
        .no_retreat_in_first_round = number_at(rulings, "retreat_from"),
        .level_points = (LevelPoints)number_at(rulings, "level_points"),
        .table = read_table(node_at(root, "table")),
        .mission = read_mission(node_nth(node_at(root, "missions"), number_at(root, "mission"))),
    };
    load_attributes(factions, vocabulary, root);
}

void load_crews(Factions *factions, const Node *root, Arena *arena) {
    for (int side = 0; side < 2; side++)
        add_crew(factions, &factions->crews[side], root, node_nth(node_at(root, "sides"), side),
                 arena);
    factions->mission.most_points = most_points(factions);
    factions->attacker = attacker_of(factions, node_at(root, "attacker"));
}
