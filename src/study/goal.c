#include "study/goal.h"

#include "base/error.h"
#include "base/text.h"
#include "scenario/values.h"

#include <math.h>
#include <string.h>

#define USUAL_TOLERANCE 0.01 // for a share; for a mean, twice this share of the target

const Option goal_options[] = {
    {"target", OPTION_VALUE, "the outcome and share to reach, or a metric and its mean",
     "NAME=VALUE"},
    {"even", OPTION_FLAG, "or give both sides the same score"},
    {"tolerance", OPTION_VALUE, "how near counts as close (default 1% for a share)", "T"},
    {"maximize", OPTION_OPTIONAL, "make the most of this instead (default: the first outcome)",
     "NAME"},
    {"minimize", OPTION_OPTIONAL, "or the least", "NAME"},
    {0}};

static bool read_target(Arena *arena, const Layout *layout, const char *target,
                        const char *tolerance, Goal *goal, DaybreakError *error) {
    const char *equals = strrchr(target, '=');
    const char *name = equals ? arena_format(arena, "%.*s", (int)(equals - target), target) : NULL;
    if (!read_measure(arena, layout, "--target", name, &goal->measure, error))
        return false;
    bool is_share = goal->measure.is_share;
    if (!parse_amount(equals ? equals + 1 : target, &goal->target) ||
        (is_share && (goal->target < 0 || goal->target > 1)))
        return fail(error, DAYBREAK_BAD_INPUT, "--target cannot be '%s'. Write it as %s=%s.",
                    printable(arena, target, 80), goal->measure.name,
                    is_share ? "0.5, or with 50%" : "2.5");
    goal->tolerance =
        is_share ? USUAL_TOLERANCE : USUAL_TOLERANCE * fmax(1, 2 * fabs(goal->target));
    if (is_share)
        return read_share("--tolerance", tolerance, &goal->tolerance, error);
    return !tolerance || (parse_number(tolerance, &goal->tolerance) && goal->tolerance > 0) ||
           fail(error, DAYBREAK_BAD_INPUT, "--tolerance cannot be '%s'. Give a number above 0.",
                printable(arena, tolerance, 80));
}

bool read_goal(Arena *arena, const Layout *layout, const Given *given, Goal *goal,
               DaybreakError *error) {
    bool most = is_given(given, "maximize"), least = is_given(given, "minimize"),
         even = is_given(given, "even");
    const char *target = given_text(given, "target");
    if (most + least + even + (target != NULL) != 1)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "Give one goal: --even, --target %s=50%%, --maximize or --minimize.",
                    layout->outcomes[0].name);
    *goal = (Goal){most ? MAXIMIZE : least ? MINIMIZE : HIT_TARGET, .is_even = even};
    if (target || even)
        return read_target(arena, layout, even ? "score=50%" : target,
                           given_text(given, "tolerance"), goal, error);
    const char *name = given_text(given, most ? "maximize" : "minimize");
    return read_measure(arena, layout, most ? "--maximize" : "--minimize", *name ? name : NULL,
                        &goal->measure, error);
}
