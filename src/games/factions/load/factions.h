// A game of Factions as its rules read it. In this game a "model" is always a miniature.
// The models of both crews are numbered together, the
// first side's first. Lengths here are in the geometry's units.
#pragma once

#include "games/factions/load/profile.h"
#include "games/factions/load/weights.h"
#include "games/fall_map.h"
#include "games/presence.h"
#include "geometry/shapes.h"

enum {
    MAX_CREW = 16,
    MAX_MODELS = 2 * MAX_CREW,
    MAX_RATING = 200, // of one model
    MAX_WEAPON_SETS = 32,
    MAX_HELD = 16, // attributes in the list of a weapon, a class or a model
    MAX_MOVE = 36, // inches, with any effects
    MAX_CHEMS = 12,
    MAX_ROUNDS = 100,
    MAX_TABLE = LONGEST_TABLE / INCH,
    MAX_LARGE_PIECES = 8,
    MAX_SMALL_EACH = 4,
    MAX_DRAWN = MAX_BOXES,
    MAX_DRAWN_TOKENS = 16,
};

typedef enum { RANDOM_AI, GREEDY_AI, EXPERT_AI, MASTER_AI } Ai;
typedef enum { TEAMWORK, SECOND_WIND, LUCKY_BREAK, PLOY_COUNT } Ploy;
typedef enum { FOR_POINTS, TO_THE_LAST_MODEL } Goal;
typedef enum { LEVEL_IS_A_DRAW, ATTACKER_WINS_LEVEL, DEFENDER_WINS_LEVEL } LevelPoints;

typedef enum { GET_MOVING, OPEN_FIRE, PATCH_UP, RUMMAGE, BACK_OFF, BRAWL, NO_ACTION } Action;

// What the crews do is counted by these. The Actions come first, and the chems follow the last.
enum {
    USE_LONG_MOVE = NO_ACTION,
    USE_ORDER,
    USE_SUPPORT,
    USE_SCREEN,
    USE_AIM,
    USE_AREA,
    USE_BLADED,
    USE_FAST,
    USE_IRRADIATE,
    USE_REINFORCEMENTS,
    USE_STORM,
    USE_WIND_UP,
    USE_CRITICAL, // the seven that the sheet and the 2024 edition print
    USE_PLOY = USE_CRITICAL + 7,
    USE_CHEM = USE_PLOY + PLOY_COUNT,
};

enum { FIRST_SIDE_WINS, SECOND_SIDE_WINS, DRAW, UNRESOLVED };

enum { KEEPS_ITS_HEAD, TAKES_FATIGUE, FLEES, CONFUSION_RESULTS };
enum { ATTACKS_MADE, DAMAGE_DONE, USEFUL_DAMAGE, KILLS_MADE, WEAPON_MEASURES };

// The metrics are these, and then each side's.
enum { ROUNDS_PLAYED, SCORE_MARGIN, GAME_METRICS };
enum { SCORED, LOST, FLED, RETREATED, ATTACKED, CAPS_FOUND, PARTS_FOUND, SIDE_METRICS };

typedef struct {
    int least, most, shortest, longest;
} Pieces;

typedef struct {
    int width, depth, base;
    bool is_terrain_drawn, are_tokens_drawn;
    Pieces large_pieces, small_pieces;
    Boxes large, small;
    Points search_tokens, radiation_tokens;
} Board;

typedef struct {
    Goal goal;
    int rounds, zone, search_tokens, token_spacing;
    int points_for[RANK_COUNT], points_for_fled;
    int most_points; // a score stops here, which only Reinforcements can bring about
} Mission;

// When a player would want a chem.
typedef enum { FOR_DEFENCE, FOR_RADIATION, FOR_CONTROL, FOR_HARM, FOR_FATIGUE, FOR_ATTACK } Purpose;

// A dose lends a model an attribute.
typedef struct {
    int attribute, x, cost;
    bool is_rare, lasts_a_turn;
    Purpose purpose;
    int amount; // of inches, Harm or Fatigue, for those purposes
    const char *name;
} Chem;

typedef struct {
    int harm_limit, harm, injuries, incapacitating_multiple, hit;
    bool pierce_lowers_doubling, maim_can_injure, poison_injures_once;
} DamageRules;

typedef struct {
    int harm, clear_shot, supporter, charge, friend_in_brawl;
} BonusRules;

typedef struct {
    Ai ai;
    int effort, weights[WEIGHT_COUNT];
    Bits models, ploys;
    int tier, rating;
    bool retreats;
    int doses[MAX_CHEMS];
    const char *name;
} Crew;

typedef struct {
    DamageRules damage;
    BonusRules bonus_dice;
    int move, long_move, back_off, patch_up, confusion_range, confusion_dice, radiation_range;
    int radiation_penalty, reinforcements_range, keep_away, rummage_range, radiation_face;
    int rare_chem_total, most_doses;
    bool fire_into_melee, traits_need_a_hit, no_retreat_in_first_round;
    LevelPoints level_points;

    Board table;
    Mission mission;
    int attacker; // a side, or -1 to draw lots
    Crew crews[2];
    int chem_count;
    Chem chems[MAX_CHEMS];

    Effects effects;
    Verbs verbs[MAX_EFFECTS];
    Kit every_effect;

    int model_count;
    Profile profiles[MAX_MODELS];

    // Where tables start in the cells; counts.c gives their axes.
    int fate_cells, confusion_cells, shaken_cells, use_cells;
    int weapon_cells[WEAPON_MEASURES];
    int use_of[MAX_IN_PLAY]; // the row that counts a printed attribute, or 0
    Presence presence;
    FallMap falls;
} Factions;
