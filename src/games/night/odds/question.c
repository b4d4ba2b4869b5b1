#include "games/night/odds/question.h"

#include "base/error.h"
#include "base/text.h"
#include "games/night/odds/attack.h"
#include "games/scenario.h"

#define SAY(text) in_own_words(arena, &model->names.nouns, text)

// An entry with a count stands for the first of its figures.
static int find_figure(Arena *arena, const char *name, const char *const *names, int count) {
    int found = find_name(name, names, count);
    return found >= 0 ? found : find_name(arena_format(arena, "%s_1", name), names, count);
}

// The two may be named in either order.
static bool read_names(Arena *arena, const NightModel *model, const char *const *words,
                       AttackOdds *odds, DaybreakError *error) {
    const Names *names = &model->names;
    if (!words[0] || !words[1] || words[2])
        return fail(error, DAYBREAK_BAD_INPUT,
                    SAY("Name a squaddie and a werewolf, as in '%s %s'."), names->squad[0],
                    model->pack.count ? names->pack[0] : "NAME");
    bool is_reversed = find_figure(arena, words[0], names->squad, model->squad.count) < 0 &&
                       find_figure(arena, words[0], names->pack, model->pack.count) >= 0;
    const char *man = words[is_reversed], *wolf = words[!is_reversed];
    odds->man = find_figure(arena, man, names->squad, model->squad.count);
    odds->wolf = find_figure(arena, wolf, names->pack, model->pack.count);
    if (odds->man < 0)
        return fail(error, DAYBREAK_BAD_INPUT, SAY("'%s' is not in the squad. %s"),
                    printable(arena, man, 80),
                    suggest_name(arena, man, names->squad, model->squad.count));
    if (odds->wolf < 0)
        return fail(error, DAYBREAK_BAD_INPUT, SAY("'%s' is not in the pack. %s"),
                    printable(arena, wolf, 80),
                    suggest_name(arena, wolf, names->pack, model->pack.count));
    if (is_reversed && !odds->is_melee)
        return fail(error, DAYBREAK_BAD_INPUT, "%s cannot shoot. Add --melee, or name %s first.",
                    wolf, man);
    return true;
}

// What cannot happen is left out.
static json_t *figure_json(const char *name, const char *const *results, const double *chances,
                           int count) {
    json_t *possible = json_object();
    for (int i = 0; i < count; i++)
        if (chances[i] > 0)
            json_object_set_new(possible, results[i],
                                json_real(chances[i] < 1 - 1e-11 ? chances[i] : 1));
    return json_pack("{ss so}", "name", name, "results", possible);
}

static json_t *answer(Arena *arena, const NightModel *model, const AttackOdds *odds) {
    static const char *const of_man[MAN_RESULTS] = {"unharmed", "out_of_ammunition", "retired",
                                                    "stunned",  "out_of_fight",      "dead"};
    static const char *const of_wolf[WOLF_RESULTS] = {"unharmed", "stunned", "back_in_the_pool",
                                                      "out_of_the_game"};
    const char *man = model->names.squad[odds->man], *wolf = model->names.pack[odds->wolf];
    const char *with = odds->weapon ? arena_format(arena, " with the %s", odds->weapon) : "";
    const char *title = arena_format(arena,
                                     odds->is_melee ? "One round of melee between %s%s and %s:"
                                                    : "One volley by %s%s at %s:",
                                     man, with, wolf);
    return json_pack("{ss s[ss] s[oo]}", "title", title, "assumptions",
                     SAY("Both are on their feet and alone in his room, as the night starts."),
                     odds->is_melee
                         ? "Neither is charging. If both are unharmed, they stay in melee."
                         : "He is not snap firing, and it is not in cover.",
                     "figures", figure_json(wolf, of_wolf, odds->wolf_results, WOLF_RESULTS),
                     figure_json(man, of_man, odds->man_results, MAN_RESULTS));
}

json_t *night_odds(const DaybreakScenario *scenario, const char *const *words,
                   const OddsOptions *options, DaybreakError *error) {
    const NightModel *model = scenario->model;
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    AttackOdds odds = {.is_melee = options->melee};
    if (!read_names(&arena, model, words, &odds, error))
        return NULL;
    OddsStatus status = work_out_attack(model, scenario->layout.cell_count, &odds);
    if (status == HAS_NO_GUN)
        fail(error, DAYBREAK_BAD_INPUT, "%s has no gun. Add --melee.",
             model->names.squad[odds.man]);
    else if (status == TOO_MANY_WAYS)
        fail(error, DAYBREAK_BAD_INPUT,
             "These dice can fall in too many ways to work out exactly. Use run.");
    return status == ODDS_FOUND ? answer(&arena, model, &odds) : NULL;
}
