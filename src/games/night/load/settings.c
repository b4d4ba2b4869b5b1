#include "games/night/load/settings.h"

#include "games/night/load/plan.h"
#include "games/night/load/tables.h"

static const Setting squaddie[] = {
    {"rep", SETTING_INTEGER, "Reputation at the start: a die at or under it passes.", 1, 6,
     .required = true, .helps = 1},
    {"weapons", SETTING_NAME, "His own guns, in the order that he fires them.",
     .refers_to = "weapons", .list_of = MAX_GUNS, .repeats = true, .required = true},
    {"melee_weapon", SETTING_NAME, "What he always has for melee.", .fallback = "knife",
     .refers_to = "weapons"},
    ATTRIBUTES_SETTING("His attributes."),
    {"room", SETTING_NAME,
     "Where he lies until he can go to his post. The default is the first room.",
     .refers_to = "house"},
    {"state", SETTING_CHOICE,
     "How he starts. The retired and the stunned are ready once the hour begins.",
     .fallback = "ready",
     .choices = CHOICES("ready", "retired", "stunned", "out_of_fight", "dead", "turned")},
    {"luck_used", SETTING_BOOLEAN,
     "He has had his luck: his effects at wounded that have uses start with none left.",
     .fallback = "false"},
    {"items", SETTING_NAME, "Items that he starts with.", .fallback = "[]", .refers_to = "weapons",
     .list_of = MAX_ITEMS},
    {"count", SETTING_INTEGER,
     "How many such squaddies. Several are named NAME_1, NAME_2 and so on.", 0, MAX_SQUAD,
     .fallback = "1", .helps = 1},
    {0},
};

static const Setting werewolf[] = {
    {"rep", SETTING_INTEGER, "Reputation: a die at or under it passes.", 1, 6, .required = true,
     .helps = 1},
    {"impact", SETTING_INTEGER, "In melee, the lower Impact has one die fewer.", 1, 6,
     .required = true, .helps = 1},
    {"alpha", SETTING_BOOLEAN, "Only one Alpha is on the board at a time.", .fallback = "false"},
    {"regenerated", SETTING_BOOLEAN, "It starts hurt, having regenerated once.",
     .fallback = "false", .helps = -1},
    ATTRIBUTES_SETTING("Its attributes."),
    {"count", SETTING_INTEGER, "How many such werewolves.", 0, MAX_PACK, .fallback = "1",
     .helps = 1},
    {0},
};

static const Setting bite[] = {
    {"turns_at", SETTING_INTEGER, "The Rep at which a bitten squaddie turns.", 2, 7,
     .fallback = "5"},
    {"rep", SETTING_INTEGER, "His Rep as a werewolf.", 1, 6, .fallback = "5"},
    {"impact", SETTING_INTEGER, "His Impact as a werewolf.", 1, 6, .fallback = "2"},
    ATTRIBUTES_SETTING("His attributes as a werewolf."),
    {0},
};

static const Setting weapon[] = {
    {"kind", SETTING_CHOICE,
     "How it is used. flash is like the camera, flame the hair spray, and bomb the petrol. gear "
     "only gives its attributes to whoever carries it.",
     .fallback = "gun", .choices = CHOICES("gun", "melee", "flash", "flame", "bomb", "gear")},
    {"range", SETTING_INTEGER, "Inches, outdoors.", 1, 100, .fallback = "12", .helps = 1},
    {"targets", SETTING_INTEGER, "A gun's shots in a volley.", 1, 6, .fallback = "1", .helps = 1},
    {"impact", SETTING_INTEGER,
     "A damage die at or under it drives a werewolf off. In melee the lower Impact has one die "
     "fewer.",
     1, 6, .required = true, .helps = 1},
    {"hands", SETTING_INTEGER, "How many it takes.", 1, 2, .fallback = "2", .helps = -1},
    {"scatters", SETTING_BOOLEAN, "A shotgun, to which rulings.shotgun_dice applies.",
     .fallback = "false"},
    {"selective", SETTING_BOOLEAN, "A gun that can fire single shots.", .fallback = "false"},
    {"silver", SETTING_BOOLEAN, "A melee item that kills on any won round.", .fallback = "false",
     .helps = 1},
    {"one_round", SETTING_BOOLEAN, "A melee item that is gone after one round.",
     .fallback = "false", .helps = -1},
    ATTRIBUTES_SETTING("They hold for rolls made with it."),
    {"needs_light", SETTING_BOOLEAN,
     "A bomb that can only be thrown from a room with a stove or a flame in it.",
     .fallback = "true"},
    {"copies", SETTING_INTEGER,
     "How many there are of it as an item, if more than the squad starts with.", 1, MAX_ITEMS,
     .fallback = "1"},
    {0},
};

static const Setting opening[] = {
    {"attacked_on", SETTING_INTEGER, "The 2d6 scores that bring a werewolf here.", 2, 12,
     .fallback = "[]", .list_of = 11},
    {"door", SETTING_BOOLEAN, "A door, not a window.", .fallback = "false"},
    {"round", SETTING_INTEGER, "Inches round the house from the front door.", 0, 60,
     .fallback = "6"},
    {0},
};

static const Setting finds[] = {
    {"finds", SETTING_NAMED, "The items that a search may turn up.", 0, MAX_ITEMS,
     .refers_to = "weapons",
     .fields =
         FIELDS({"ITEM", SETTING_INTEGER, "The 2d6 scores that find it.", 2, 12, .list_of = 11})},
    {0},
};

static const Setting room[] = {
    {"joins", SETTING_NAME, "Rooms next to it. Saying so in either room is enough.",
     .fallback = "[]", .refers_to = "house", .list_of = MAX_ROOMS},
    {"openings", SETTING_NAMED, "Its outside doors and windows.", 0, MAX_OPENINGS,
     .fields = FIELDS({"OPENING", SETTING_GROUP, .fields = opening})},
    {.type = SETTING_INCLUDE, .fields = finds},
    {"stove", SETTING_BOOLEAN, "Petrol can be lit here without a lighter.", .fallback = "false"},
    {0},
};

static const Setting shed[] = {
    {"distance", SETTING_INTEGER, "Inches from the front door.", 1, 60, .fallback = "12"},
    {.type = SETTING_INCLUDE, .fields = finds},
    {0},
};

static const Setting outdoors[] = {
    {"woods", SETTING_INTEGER, "Inches from the house to the woods.", 1, 60, .fallback = "12"},
    {"squad_move", SETTING_INTEGER, "A squaddie's move in inches.", 3, 30, .fallback = "8",
     .helps = 1},
    {"werewolf_move", SETTING_INTEGER, "A werewolf's move in inches.", 1, 30, .fallback = "12"},
    {0},
};

static const Setting start[] = {
    {"hour", SETTING_NAME, "The hour to start at. The default is the first.", .refers_to = "hours"},
    {"searched", SETTING_NAME, "Places that have been searched already.", .fallback = "[]",
     .choices = CHOICES("shed"), .refers_to = "house", .list_of = MAX_PLACES},
    {"bottles", SETTING_INTEGER, "How many someone has who starts with petrol.", 1, 9,
     .fallback = "2"},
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
    {"right_place", SETTING_CHOICE,
     "When right_place_right_time works: as a werewolf comes into a room, or as it charges too.",
     .fallback = "entering", .choices = CHOICES("entering", "charging_too")},
    {"camera_stops_charge", SETTING_BOOLEAN,
     "The camera may be used in reaction, as the spray may. The supplement does not grant that.",
     .fallback = "false"},
    {"volley_damage", SETTING_CHOICE,
     "worst: only a volley's lowest damage die counts. every_hit: each counts, worst first.",
     .fallback = "worst", .choices = CHOICES("worst", "every_hit")},
    {"change_hands", SETTING_CHOICE,
     "When an active squaddie may change what he holds. With before_acting he is left holding what "
     "he fired or used.",
     .fallback = "any_time", .choices = CHOICES("any_time", "before_acting")},
    {"shed_roll", SETTING_CHOICE, "Who rolls for a werewolf in the shed.",
     .fallback = "every_entry", .choices = CHOICES("every_entry", "first_in")},
    {"max_turns", SETTING_INTEGER,
     "An hour still going after this many leaves the night unresolved.", 1, 1000,
     .fallback = "500"},
    {0},
};

const Setting night_settings[] = {
    GAME_SETTING,
    {"stock", SETTING_CHOICE,
     "none starts without the supplement's figures, rooms, hours, items, vehicle and plan.",
     .fallback = "dog_soldiers", .choices = CHOICES("dog_soldiers", "none")},
    {"words", SETTING_GROUP, .fields = word_settings, .optional = true},
    {"plan", SETTING_GROUP, .fields = plan_settings},
    {"tactic", SETTING_CHOICE, "How the werewolves hunt. A cunning pack gangs up on the weakest.",
     .fallback = "printed", .choices = CHOICES("printed", "cunning")},
    {"start", SETTING_GROUP, .fields = start},
    {"squad", SETTING_NAMED, "The squaddies, in list order.", 1, MAX_SQUAD,
     .fields = FIELDS({"SQUADDIE", SETTING_GROUP, .fields = squaddie})},
    {"pack", SETTING_NAMED, "The werewolves, in list order.", 0, MAX_PACK,
     .fields = FIELDS({"WEREWOLF", SETTING_GROUP, .fields = werewolf})},
    {"bite", SETTING_GROUP, .fields = bite},
    {"weapons", SETTING_NAMED, "The weapons.", 0, 64,
     .fields = FIELDS({"WEAPON", SETTING_GROUP, .fields = weapon})},
    {"house", SETTING_NAMED, "The rooms, in map order.", 1, MAX_ROOMS,
     .fields = FIELDS({"ROOM", SETTING_GROUP, .fields = room})},
    {"shed", SETTING_GROUP, .fields = shed},
    {"vehicle", SETTING_BOOLEAN,
     "There is a Land Rover in the shed. With neither that nor finds, there is no shed.",
     .fallback = "false"},
    {"outdoors", SETTING_GROUP, .fields = outdoors},
    {"boxcars", SETTING_NAME, "The item that a search finds on a double 6.",
     .refers_to = "weapons"},
    {"hours", SETTING_NAMED, "The hours of the night, in order.", 1, MAX_HOURS,
     .fields = FIELDS({"HOUR", SETTING_INTEGER, "The most werewolves on the board.", 0, MAX_PACK})},
    {"dawn", SETTING_TEXT, "What the end of the last hour is called.", .fallback = "dawn"},
    EFFECTS_SETTINGS(night_moments),
    {"tables", SETTING_GROUP, .fields = night_table_settings},
    {"rulings", SETTING_GROUP, .fields = rulings},
    {0},
};
