#include "base/text.h"
#include "report/estimates.h"
#include "report/study_view.h"
#include "study/contrast.h"

#include <math.h>

enum { MAIN_SIGNS = 12, MAIN_OF_A_TOPIC = 4, MOST_STEPS_PRINTED = 12, MOST_LINES = 500 };

static const Array *sign_array(const Study *study, const char *name) {
    return find_array(study, "/signs", name);
}

static Interval interval_in(const Study *study, const char *group, const char *name, int index) {
    return (Interval){number_in(find_array(study, group, name), index),
                      number_in(find_array(study, group, "low"), index),
                      number_in(find_array(study, group, "high"), index)};
}

// An edited file may have no number there.
static int64_t count_in(const Array *array, int index) {
    return array->type == OF_COUNTS && index < array->size ? array->counts[index] : 0;
}

static Interval share_of_sign(const Study *study, int sign, int group) {
    return share_interval(count_in(sign_array(study, "count"), sign * GROUPS + group),
                          count_in(sign_array(study, "of"), sign * GROUPS + group));
}

static bool is_clear(const Study *study, int sign) {
    return count_in(sign_array(study, "is_clear"), sign) == 1;
}

static int topic_of(const Study *study, int sign) {
    return find_name(text_in(sign_array(study, "topic"), sign), topic_names, TOPICS);
}

static Interval share_of_these(const Study *study) {
    const Array *trials = find_array(study, "/outcomes", "trials");
    double all = number_in(trials, THESE) + number_in(trials, THE_REST);
    return share_interval(count_in(trials, THESE), fabs(all) <= MAX_TRIALS ? (int64_t)all : 0);
}

// The losses that mark these trials: of a side that loses more in them, if there is one. Or -1.
static int onset_of(const Study *study) {
    int onset = -1;
    for (int sign = sign_array(study, "gap")->size - 1; sign >= 0; sign--)
        if (topic_of(study, sign) == OF_LOSSES && is_clear(study, sign) &&
            (number_in(sign_array(study, "gap"), sign) > 0 ||
             !(number_in(sign_array(study, "gap"), onset) > 0)))
            onset = sign;
    return onset;
}

static const char *answer_of(Arena *arena, const Study *study) {
    const char *noun = fact_text(study, "trial_noun"), *phrase = fact_text(study, "phrase");
    const char *share = format_share(arena, share_of_these(study));
    const char *answer = *phrase ? arena_format(arena, "%s in %s of %s.", phrase, share, noun)
                                 : arena_format(arena, "%s of %s end with %s.", share, noun,
                                                fact_text(study, "measure"));
    int onset = onset_of(study);
    return onset < 0
               ? answer
               : arena_format(
                     arena,
                     "%s It starts to show when %s: that is so in %s of these, and %s of the rest.",
                     answer, text_in(sign_array(study, "sentence"), onset),
                     format_share(arena, share_of_sign(study, onset, THESE)),
                     format_share(arena, share_of_sign(study, onset, THE_REST)));
}

static Section *begin_signs(Page *page, const char *title, Audience audience) {
    Section *section = add_section(page, title, "<>>><", audience);
    grid_row(&section->table, "sign", "these", "the rest", "gap", "95% interval");
    return section;
}

static void add_sign(Arena *arena, Section *section, const Study *study, int sign) {
    Interval gap = interval_in(study, "/signs", "gap", sign);
    const char *sentence = text_in(sign_array(study, "sentence"), sign);
    grid_row(&section->table, sentence, format_share(arena, share_of_sign(study, sign, THESE)),
             format_share(arena, share_of_sign(study, sign, THE_REST)),
             format_difference(arena, gap, true), format_difference_range(arena, gap, true));
    if (section->chart) {
        add_chart_label(section, sentence);
        add_chart_point(section, 0, gap);
    }
}

// No one topic may crowd out the others.
static void add_signs(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Section *best = begin_signs(page, "What tells them apart best", FOR_ALL), *others = NULL;
    begin_chart(best, "ranges", "points", "sign");
    add_chart_series(best, "gap");
    add_chart_mark(best, 0);
    name_chart_values(best, "its share of these, less its share of the rest");
    int shown = 0, by_topic[1 + TOPICS] = {0};
    for (int sign = 0; sign < sign_array(study, "gap")->size; sign++) {
        if (is_clear(study, sign) && shown < MAIN_SIGNS &&
            by_topic[1 + topic_of(study, sign)]++ < MAIN_OF_A_TOPIC) {
            add_sign(arena, best, study, sign);
            shown++;
        } else {
            others = others ? others : begin_signs(page, "Other signs", FOR_DETAIL);
            add_sign(arena, others, study, sign);
        }
    }
    best->note =
        shown ? arena_format(arena,
                             "These are signs, not causes: a bad start can bring on a sign as well "
                             "as follow from it. To "
                             "see what a change is worth, use compare or advise. A gap is in "
                             "percentage points. A side's "
                             "first loss is a share of the %s in which it had one.",
                             fact_text(study, "trial_noun"))
              : "No sign differs by more than luck would make it. More --trials may find some.";
}

static void add_losses(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    const Array *means = find_array(study, "/losses", "mean");
    if (means->rank != 3 || means->axes[1].size != 2 || means->axes[2].size != GROUPS)
        return;
    const Axis *steps = means->axes;
    const char *noun = fact_text(study, "step");
    Section *section = add_section(
        page,
        arena_format(arena, "%s by the end of each %s (means)", fact_text(study, "losses"), noun),
        "<>", FOR_ALL);
    section->folds_table = true;
    begin_chart(section, "curve", "number", noun);
    name_chart_values(section, "mean lost so far");
    grid_cells(&section->table, noun);
    for (int series = 0; series < 2 * GROUPS; series++) {
        const char *label =
            arena_format(arena, "%s: %s", axis_label(arena, &means->axes[1], series / GROUPS),
                         series % GROUPS == THESE ? "these" : "the rest");
        grid_cells(&section->table, label);
        add_chart_series(section, label);
    }
    grid_end_row(&section->table);
    for (int step = 0; step < steps->size; step++) {
        bool is_printed = step < MOST_STEPS_PRINTED - 1 || step == steps->size - 1;
        add_chart_label(section, axis_label(arena, steps, step));
        if (is_printed)
            grid_cells(&section->table, axis_label(arena, steps, step));
        for (int series = 0; series < 2 * GROUPS; series++) {
            Interval mean = interval_in(study, "/losses", "mean", step * 2 * GROUPS + series);
            add_chart_point(section, series, mean);
            if (is_printed)
                grid_cells(&section->table, format_number(arena, mean.value, 2));
        }
        if (is_printed)
            grid_end_row(&section->table);
    }
}

static void add_endings(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Estimates metrics = estimates_in(study, "/metrics", "mean");
    Section *section = add_section(page, "How they end (means)", "<>", FOR_DETAIL);
    grid_row(&section->table, "metric", "these", "the rest");
    for (int i = 0; i < metrics.measures->size; i++)
        grid_row(&section->table, axis_label(arena, metrics.measures, i),
                 format_level(arena, estimate_at(&metrics, THESE, i), false),
                 format_level(arena, estimate_at(&metrics, THE_REST, i), false));
}

static const char *story_of(const Study *study) {
    return text_in(find_array(study, "/example", "story"), 0);
}

static void add_example(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Texts lines = lines_of(arena, story_of(study));
    if (!lines.count)
        return;
    Section *command = add_section(page,
                                   arena_format(arena, "To read a short, typical one of these %s",
                                                fact_text(study, "trial_noun")),
                                   "<", FOR_ALL);
    grid_row(&command->table, fact_text(study, "example_command"));
    Section *story = add_section(page, "How that one goes", "<", FOR_REPORT);
    story->is_folded = true;
    grid_row(&story->table, "Dice are in [brackets].");
    for (int i = 0; i < lines.count && i < MOST_LINES; i++)
        grid_row(&story->table, lines.at[i]);
    story->note = lines.count > MOST_LINES ? "The command above tells the rest." : NULL;
}

static void why_page(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    const Array *trials = find_array(study, "/outcomes", "trials"),
                *watched = find_array(study, "/outcomes", "watched");
    page->answer = answer_of(arena, study);
    add_signs(page, study);
    add_losses(page, study);
    add_endings(page, study);
    add_example(page, study);
    page->provenance = arena_format(
        arena, "Signs were counted in %s of these and %s of the rest, out of %s",
        format_count(arena, number_in(watched, THESE)),
        format_count(arena, number_in(watched, THE_REST)),
        say_trials_of(arena, study, number_in(trials, THESE) + number_in(trials, THE_REST)));
}

static void why_warn(Page *page, const Study *study) {
    warn_of_unresolved(page, study, share_named(study, THE_REST, "unresolved"), " among the rest");
}

static json_t *sign_json(const Study *study, int sign) {
    return json_pack(
        "{ss ss so so so sb}", "sentence", text_in(sign_array(study, "sentence"), sign), "topic",
        text_in(sign_array(study, "topic"), sign), "these",
        mean_json(share_of_sign(study, sign, THESE)), "rest",
        mean_json(share_of_sign(study, sign, THE_REST)), "gap",
        mean_json(interval_in(study, "/signs", "gap", sign)), "is_clear", is_clear(study, sign));
}

static json_t *group_json(const Study *study, int group) {
    json_t *json = json_pack(
        "{sI sI}", "trials", (json_int_t)count_in(find_array(study, "/outcomes", "trials"), group),
        "watched", (json_int_t)count_in(find_array(study, "/outcomes", "watched"), group));
    set_levels(json, study, group);
    return json;
}

static void why_json(json_t *json, const Study *study) {
    json_t *signs = json_array();
    for (int sign = 0; sign < sign_array(study, "gap")->size; sign++)
        json_array_append_new(signs, sign_json(study, sign));
    int onset = onset_of(study);
    json_object_set_new(json, "share", mean_json(share_of_these(study)));
    json_object_set_new(json, "onset", onset < 0 ? json_null() : sign_json(study, onset));
    json_object_set_new(json, "signs", signs);
    json_object_set_new(json, "these", group_json(study, THESE));
    json_object_set_new(json, "rest", group_json(study, THE_REST));
    json_object_set_new(
        json, "example",
        *story_of(study)
            ? json_pack("{sO? ss ss}", "trial", json_object_get(study->facts, "example_trial"),
                        "command", fact_text(study, "example_command"), "story", story_of(study))
            : json_null());
}

const StudyView why_view = {
    &why_study, why_page, why_warn, why_json, .csv_groups = {"/signs"}, {"/signs", "gap"}};
