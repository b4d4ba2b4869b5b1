// The `odds` command: the exact odds of attacks.
#include "report/odds.h"
#include "api/work.h"
#include "base/text_stream.h"

#include <errno.h>

static OddsOptions read_odds_options(const Given *given) {
    return (OddsOptions){
        .melee = is_given(given, "melee"),
        .table = is_given(given, "table"),
        .pool = given_text(given, "pool"),
        .stat = given_text(given, "stat"),
        .luck = given_text(given, "luck"),
        .visible = is_given(given, "visible"),
        .aim = is_given(given, "aim"),
        .close = is_given(given, "close"),
        .charge = is_given(given, "charge"),
        .unlucky = is_given(given, "unlucky"),
        .support = given_text(given, "support"),
        .bonus = given_text(given, "bonus"),
        .chems = given_list(given, "chem"),
        .attributes = given_list(given, "attribute"),
        .target_attributes = given_list(given, "target-attribute"),
        .harm = given_text(given, "harm"),
        .injuries = given_text(given, "injuries"),
        .health = given_text(given, "health"),
        .radiation = given_text(given, "radiation"),
    };
}

static bool answer_odds(DaybreakWork *work, DaybreakError *error) {
    DaybreakAnswer *answer = work->answer;
    OddsOptions options = read_odds_options(&work->given);
    const char **names = given_list(&work->given, "name");
    begin_json();
    answer->json =
        exact_odds(work->request->scenarios[0], names ? names : CHOICES(NULL), &options, error);
    if (errno == ENOMEM)
        out_of_memory();
    if (!answer->json)
        return false;
    TextStream stream = {0};
    RELEASE_AT_END(text_stream_release, &stream);
    print_odds(text_stream_open(&stream), answer->json);
    char *text = text_stream_take(&stream);
    RELEASE_AT_END(free, text);
    answer->text = arena_copy(&answer->arena, text);
    return true;
}

static const Option options[] = {
    {"melee", OPTION_FLAG, "outside Factions: a melee, in place of a volley"},
    {"table", OPTION_FLAG, "every weapon against each Endurance"},
    {"pool", OPTION_VALUE, "just a test of this many dice", "N"},
    {"stat", OPTION_VALUE, "the attacker's statistics (default: its own, or 4)", "N"},
    {"luck", OPTION_VALUE, "its Luck (default: its own, or 2)", "N"},
    {"visible", OPTION_FLAG, "the target is wholly visible"},
    {"aim", OPTION_FLAG, "use the weapon's Aim"},
    {"close", OPTION_FLAG, "within half its range, for Storm"},
    {"charge", OPTION_FLAG, "it has just moved into contact"},
    {"unlucky", OPTION_FLAG, "beyond Effective Range"},
    {"support", OPTION_VALUE, "supporters, or friends in the Brawl", "N"},
    {"bonus", OPTION_VALUE, "any other Bonus Dice", "N"},
    {"chem", OPTION_LIST, "psycho or steady; may be repeated", "NAME"},
    {"attribute", OPTION_LIST, "one more that the attacker has; may be repeated", "NAME"},
    {"target-attribute", OPTION_LIST, "the same for the target", "NAME"},
    {"harm", OPTION_VALUE, "Harm already on the target", "N"},
    {"injuries", OPTION_VALUE, "Injuries already on it", "N"},
    {"health", OPTION_VALUE, "its Health (default: its own, or 1)", "N"},
    {"radiation", OPTION_VALUE, "Radiation Tokens near it", "N"},
    {"name", OPTION_LIST, "an attacker, a weapon or the target, as an argument is", "WORD"},
    {0}};

static const Usage usage = {"odds",
                            35,
                            "Work out the exact odds of an attack",
                            "[ATTACKER] WEAPON... TARGET-or-ENDURANCE",
                            1,
                            "daybreak odds boss combat_rifle alpha --visible --harm 1\n"
                            "daybreak odds handmade_rifle 4 --stat 5 --luck 2\n"
                            "daybreak odds boss combat_rifle combat_rifle made_man syringer alpha\n"
                            "daybreak odds made_man --table\n"
                            "daybreak odds --pool 5 --stat 6 --luck 3\n"
                            "daybreak odds --scenario firefight army.sergeant gang.boss --melee\n"
                            "daybreak odds --scenario dog-soldiers cooper alpha",
                            options};

const Question odds_question = {&usage, answer_odds};
