#include "games/night/settings.h"

#include "games/night/model.h"

static const Setting squaddie[] = {
    {"rep", SETTING_INTEGER, "Reputation at the start: a die at or under it passes.", 1, 6,
     .required = true, .helps = 1},
    {"weapons", SETTING_NAME, "His guns, in the order that he fires them.", .refers_to = "weapons",
     .list_of = MAX_GUNS, .repeats = true, .required = true},
    {"melee_weapon", SETTING_NAME, "What he always has for melee.", .fallback = "knife",
     .refers_to = "weapons"},
    {"attributes", SETTING_CHOICE,
     "star: passes starred tests. leader: adds a die to (Ldr) tests in his room. "
     "right_place_right_time: appears where a werewolf comes in. brawler: two more dice in melee. "
     "lucky: only stunned, once. bitten: cannot move, gains Rep on doubles, and turns.",
     .fallback = "[]",
     .choices = CHOICES("star", "leader", "right_place_right_time", "brawler", "lucky", "bitten"),
     .list_of = ATTRIBUTE_COUNT, .helps = 1, .drawbacks = CHOICES("bitten")},
    {"room", SETTING_NAME,
     "Where he lies until he can go to his post. The default is the first room.",
     .refers_to = "house"},
    {0},
};

static const Setting werewolf[] = {
    {"rep", SETTING_INTEGER, "Reputation: a die at or under it passes.", 1, 6, .required = true,
     .helps = 1},
    {"impact", SETTING_INTEGER, "In melee, the lower Impact has one die fewer.", 1, 6,
     .required = true, .helps = 1},
    {"alpha", SETTING_BOOLEAN, "Only one Alpha is on the board at a time.", .fallback = "false"},
    {0},
};

static const Setting bite[] = {
    {"turns_at", SETTING_INTEGER, "The Rep at which a bitten squaddie turns.", 2, 7,
     .fallback = "5"},
    {"rep", SETTING_INTEGER, "His Rep as a werewolf.", 1, 6, .fallback = "5"},
    {"impact", SETTING_INTEGER, "His Impact as a werewolf.", 1, 6, .fallback = "2"},
    {0},
};

static const Setting weapon[] = {
    {"kind", SETTING_CHOICE, "How it is used.", .fallback = "gun",
     .choices = CHOICES("gun", "melee")},
    {"targets", SETTING_INTEGER, "A gun's shots in a volley.", 1, 6, .fallback = "1", .helps = 1},
    {"impact", SETTING_INTEGER, "A damage die at or under it drives a werewolf off.", 1, 6,
     .required = true, .helps = 1},
    {"scatters", SETTING_BOOLEAN, "A shotgun, to which rulings.shotgun_dice applies.",
     .fallback = "false"},
    {0},
};

static const Setting opening[] = {
    {"attacked_on", SETTING_INTEGER, "The 2d6 scores that bring a werewolf here.", 2, 12,
     .fallback = "[]", .list_of = 11},
    {0},
};

static const Setting room[] = {
    {"joins", SETTING_NAME, "Rooms next to it. Saying so in either room is enough.",
     .fallback = "[]", .refers_to = "house", .list_of = MAX_ROOMS},
    {"openings", SETTING_NAMED, "Its outside doors and windows.", 0, MAX_OPENINGS,
     .fields = FIELDS({"OPENING", SETTING_GROUP, .fields = opening})},
    {0},
};

static const Setting plan[] = {
    {"style", SETTING_CHOICE, "The plan.", .fallback = "hold", .choices = CHOICES("hold")},
    {"posts", SETTING_NAMED, "Where each squaddie starts an hour.", 0, MAX_SQUAD,
     .refers_to = "squad",
     .fields = FIELDS(
         {"SQUADDIE", SETTING_NAME, "His room. The default is the first.", .refers_to = "house"})},
    {0},
};

static const Setting rulings[] = {
    {"six_always_fails", SETTING_BOOLEAN, "A 6 fails a test or a barricade even at Rep 6.",
     .fallback = "false"},
    {"shotgun_dice", SETTING_CHOICE,
     "6 rolls twice the dice and keeps the best half; all count for ammunition.", .fallback = "3",
     .choices = CHOICES("3", "6")},
    {"wells_can_move", SETTING_BOOLEAN, "A bitten squaddie can move from Rep 2.",
     .fallback = "false"},
    {"star_power", SETTING_BOOLEAN, "Stars roll their Rep in dice against harm.",
     .fallback = "false"},
    {"try_on_arrival", SETTING_BOOLEAN, "A werewolf tries its barricade as the hour starts.",
     .fallback = "true"},
    {"finish_off", SETTING_BOOLEAN, "A werewolf alone with the helpless kills one without a roll.",
     .fallback = "true"},
    {"melee", SETTING_CHOICE, "reroll rolls successes again until at most one side has any.",
     .fallback = "reroll", .choices = CHOICES("reroll", "single_roll")},
    {"max_turns", SETTING_INTEGER,
     "An hour still going after this many leaves the night unresolved.", 1, 1000,
     .fallback = "500"},
    {0},
};

const Setting night_settings[] = {
    GAME_SETTING,
    {"plan", SETTING_GROUP, .fields = plan},
    {"squad", SETTING_NAMED, "The squaddies, in list order.", 1, MAX_SQUAD,
     .fields = FIELDS({"SQUADDIE", SETTING_GROUP, .fields = squaddie})},
    {"pack", SETTING_NAMED, "The werewolves, in list order.", 0, MAX_PACK,
     .fields = FIELDS({"WEREWOLF", SETTING_GROUP, .fields = werewolf})},
    {"bite", SETTING_GROUP, .fields = bite},
    {"weapons", SETTING_NAMED, "The weapons.", 0, 64,
     .fields = FIELDS({"WEAPON", SETTING_GROUP, .fields = weapon})},
    {"house", SETTING_NAMED, "The rooms, in map order.", 1, MAX_ROOMS,
     .fields = FIELDS({"ROOM", SETTING_GROUP, .fields = room})},
    {"hours", SETTING_NAMED, "The hours of the night, in order.", 1, MAX_HOURS,
     .fields = FIELDS({"HOUR", SETTING_INTEGER, "The most werewolves on the board.", 0, MAX_PACK})},
    {"dawn", SETTING_TEXT, "What the end of the last hour is called.", .fallback = "dawn"},
    {"rulings", SETTING_GROUP, .fields = rulings},
    {0},
};
