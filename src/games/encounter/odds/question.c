#include "games/encounter/odds/question.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdarg.h>

// Without its number, the name of several alike is the first of them that is not `taken`.
static int find_figure(OddsQuestion *question, const char *name, uint32_t taken,
                       DaybreakError *error) {
    const char *const *names = question->encounter->rules.names;
    int count = question->encounter->figure_count, figure = find_name(name, names, count);
    for (int copy = MAX_SIDE; copy > 0; copy--) {
        int found = find_name(arena_format(&question->arena, "%s#%d", name, copy), names, count);
        figure = found >= 0 && (figure < 0 || !(taken >> found & 1)) ? found : figure;
    }
    if (figure < 0)
        fail(error, DAYBREAK_BAD_INPUT, "There is no figure '%s'. %s",
             printable(&question->arena, name, 80),
             suggest_name(&question->arena, name, names, count));
    else if (taken >> figure & 1)
        fail(error, DAYBREAK_BAD_INPUT,
             "%s is named twice. Shots left over go on the first target.", names[figure]);
    return figure < 0 || taken >> figure & 1 ? -1 : figure;
}

static bool are_enemies(const Encounter *encounter, int a, int b) {
    return (encounter->side[0] >> a ^ encounter->side[0] >> b) & 1;
}

bool read_question(OddsQuestion *question, const Encounter *encounter, const char *const *words,
                   const OddsOptions *options, DaybreakError *error) {
    const char *const *names = encounter->rules.names;
    *question = (OddsQuestion){encounter, options->melee, .assumptions = allocated(json_array())};
    if (!words[0] || !words[1] || (options->melee && words[2]))
        return fail(error, DAYBREAK_BAD_INPUT, "Name an attacker and %s, as in: %s %s",
                    options->melee ? "one opponent" : "its targets", names[0],
                    names[encounter->figure_count - 1]);
    if ((question->attacker = find_figure(question, *words, 0, error)) < 0)
        return false;
    uint32_t taken = 1U << question->attacker;
    while (*++words) {
        int target = find_figure(question, *words, taken, error);
        if (target < 0)
            return false;
        if (!are_enemies(encounter, question->attacker, target) ||
            question->target_count == MAX_SIDE)
            return fail(error, DAYBREAK_BAD_INPUT, "%s cannot attack %s. Name at most %d enemies.",
                        names[question->attacker], names[target], MAX_SIDE);
        taken |= 1U << target;
        question->targets[question->target_count++] = target;
    }
    for (int i = 0; i < encounter->footnote_count; i++)
        if (taken >> encounter->footnotes[i].figure & 1)
            assume(question, "%s has the Rep of its class list, and not that of the footnote.",
                   names[encounter->footnotes[i].figure]);
    return true;
}

void forget_question(void *question) {
    json_decref(((OddsQuestion *)question)->assumptions);
    arena_free(&((OddsQuestion *)question)->arena);
}

bool check_targets(const OddsQuestion *question, int most, DaybreakError *error) {
    const char *name = question->encounter->rules.names[question->attacker];
    if (!most)
        return fail(error, DAYBREAK_BAD_INPUT, "%s has no gun. Try --melee.", name);
    return question->target_count <= most ||
           fail(error, DAYBREAK_BAD_INPUT, "The Targets of %s's gun is %d. Name no more than that.",
                name, most);
}

void assume(OddsQuestion *question, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *line = json_vsprintf(format, arguments);
    va_end(arguments);
    json_array_append_new(question->assumptions, allocated(line));
}

static json_t *figure_json(const OddsQuestion *question, const Endings *endings, int figure) {
    static const char *const names[ENDINGS] = {"dead", "out_of_fight", "ducked", "standing"};
    json_t *results = json_object();
    for (int i = 0; i < ENDINGS; i++)
        json_object_set_new(results, names[i], json_real(endings->of[figure][i]));
    return json_pack("{ss so}", "name", question->encounter->rules.names[figure], "results",
                     results);
}

// A shooter is listed only if it can come to harm.
json_t *answer_question(OddsQuestion *question, const Endings *endings) {
    const char *const *names = question->encounter->rules.names;
    const double *own = endings->of[question->attacker];
    json_t *figures = json_array();
    if (question->is_melee || own[ENDS_DEAD] + own[ENDS_OUT_OF_FIGHT] + own[ENDS_DUCKED] > 0)
        json_array_append_new(figures, figure_json(question, endings, question->attacker));
    const char *targets = "";
    for (int i = 0; i < question->target_count; i++) {
        json_array_append_new(figures, figure_json(question, endings, question->targets[i]));
        targets = arena_format(&question->arena, "%s%s%s", targets, i ? ", " : "",
                               names[question->targets[i]]);
    }
    assume(question, question->is_melee
                         ? "The charge has got home, and the melee is fought to its end."
                         : "This is one volley, before any return fire.");
    assume(question,
           "It is the first attack of the fight, and the attacker's side won the Action test.");
    const char *title = arena_format(&question->arena, "%s %s %s:", names[question->attacker],
                                     question->is_melee ? "charges" : "shoots at", targets);
    return allocated(json_pack("{ss sO so}", "title", title, "assumptions", question->assumptions,
                               "figures", figures));
}
