#include "report/estimates.h"
#include "report/study_view.h"

#include <math.h>
#include <string.h>

enum {
    MAX_ROWS = 400,
    MAX_PRINTED_MAPS = 24,
    MAX_OPEN_MAPS = 12,
    MAX_MAPS = 500,
    MAX_PRINTED_COLUMNS = 12
};

// The outcomes that must be seen beside any other.
static const struct {
    const char *outcome, *word;
} undecided[] = {{"draw", "drawn"}, {"unresolved", "unresolved"}};

static const Array *cells_of(const Study *study) {
    return find_array(study, "/outcomes", "trials");
}

static const char *label_at(Arena *arena, const Array *cells, int cell, int which) {
    for (int i = cells->rank - 1; i > which; i--)
        cell /= cells->axes[i].size;
    return axis_label(arena, &cells->axes[which], cell % cells->axes[which].size);
}

// A cell's first so many settings.
static const char *settings_of(Arena *arena, const Array *cells, int cell, int count) {
    const char *text = "";
    for (int i = 0; i < count; i++)
        text = arena_format(arena, "%s%s%s=%s", text, i ? ", " : "", cells->axes[i].name,
                            label_at(arena, cells, cell, i));
    return text;
}

static const char *illegal_at(const Study *study, int cell) {
    return text_in(find_array(study, "/cells", "illegal"), cell);
}

static int count_illegal(const Study *study) {
    int count = 0;
    for (int cell = 0; cell < find_array(study, "/cells", "illegal")->size; cell++)
        count += *illegal_at(study, cell) != 0;
    return count;
}

// With a star if the cell is not legal.
static const char *marked_level(Arena *arena, const Study *study, const Focus *focus, int cell) {
    return arena_format(arena, "%s%s", *illegal_at(study, cell) ? "*" : "",
                        format_level(arena, level_at(focus, cell), focus->is_share));
}

// It goes by the legal cells, if there are any.
static const char *answer_of(Arena *arena, const Study *study, const Focus *focus) {
    const Array *cells = cells_of(study);
    bool has_legal = count_illegal(study) < cells->size;
    int least = -1, most = -1;
    for (int cell = 0; cell < cells->size; cell++) {
        double value = has_legal && *illegal_at(study, cell) ? NAN : level_at(focus, cell).value;
        if (!isnan(value) && (least < 0 || value < level_at(focus, least).value))
            least = cell;
        if (!isnan(value) && (most < 0 || value > level_at(focus, most).value))
            most = cell;
    }
    if (least < 0)
        return arena_format(arena, "No cell has %s.", focus->name);
    const char *low = format_level(arena, level_at(focus, least), focus->is_share);
    const char *high = format_level(arena, level_at(focus, most), focus->is_share);
    if (least == most)
        return arena_format(arena, "%s in every %scell.", say_level(arena, focus, low),
                            has_legal && count_illegal(study) ? "legal " : "");
    return arena_format(arena, "%s: least with %s, and most with %s.",
                        say_level(arena, focus, arena_format(arena, "%s to %s", low, high)),
                        settings_of(arena, cells, least, cells->rank),
                        settings_of(arena, cells, most, cells->rank));
}

// What must be read with a cell's figure, or NULL.
static const char *aside_at(Arena *arena, const Study *study, int cell) {
    Texts parts = {0};
    if (*illegal_at(study, cell))
        add_text(arena, &parts, "not legal");
    for (int i = 0; i < COUNT_OF(undecided); i++) {
        Interval share = share_named(study, cell, undecided[i].outcome);
        if (share.value > 0)
            add_text(arena, &parts,
                     arena_format(arena, "%s %s", format_share(arena, share), undecided[i].word));
    }
    return parts.count ? join_texts(arena, parts, ", ") : NULL;
}

// The last two settings, from this cell on.
static Section *add_map(Page *page, const Study *study, const Focus *focus, int first,
                        bool prints) {
    Arena *arena = &page->arena;
    const Array *cells = cells_of(study);
    Axis rows = cells->axes[cells->rank - 2], columns = cells->axes[cells->rank - 1];
    Section *section =
        add_section(page,
                    arena_format(arena, "%s, by %s (down) and %s (across)%s%s",
                                 *focus->phrase ? focus->phrase : focus->name, rows.name,
                                 columns.name, cells->rank > 2 ? ", with " : "",
                                 settings_of(arena, cells, first, cells->rank - 2)),
                    "<>", prints ? FOR_ALL : FOR_REPORT);
    Interval *values =
        arena_alloc(arena, sizeof *values * (size_t)rows.size * (size_t)columns.size);
    const char **asides =
        arena_alloc(arena, sizeof *asides * (size_t)rows.size * (size_t)columns.size);
    for (int i = 0; i < rows.size * columns.size; i++) {
        values[i] = level_at(focus, first + i);
        asides[i] = aside_at(arena, study, first + i);
    }
    section->heat =
        (HeatMap){rows, columns, values, focus->is_share, asides, name_levels(arena, focus)};
    for (int row = -1; prints && row < rows.size; row++) {
        Grid *table = &section->table;
        grid_cell(table, "%s", row < 0 ? "" : axis_label(arena, &rows, row));
        for (int column = 0, i = row * columns.size; column < columns.size; column++, i++)
            if (row < 0)
                grid_cell(table, "%s", axis_label(arena, &columns, column));
            else if (asides[i])
                grid_cell(table, "%s (%s)", marked_level(arena, study, focus, first + i),
                          asides[i]);
            else
                grid_cell(table, "%s", marked_level(arena, study, focus, first + i));
        grid_end_row(table);
    }
    return section;
}

// What a reader might otherwise miss, where the maps are too many or too large for a terminal.
static const char *note_on_maps(Arena *arena, const Study *study, int maps) {
    Texts notes = {0};
    Interval most = {0};
    for (int cell = 0; cell < cells_of(study)->size; cell++)
        if (share_named(study, cell, "draw").value > most.value)
            most = share_named(study, cell, "draw");
    if (most.value > 0)
        add_text(arena, &notes,
                 arena_format(arena, "Up to %s of a cell's %s are drawn.",
                              format_share(arena, most), fact_text(study, "trial_noun")));
    if (maps > MAX_MAPS)
        add_text(arena, &notes,
                 arena_format(arena,
                              "Only the first %d of %s maps are here. 'daybreak show FILE --csv' "
                              "gives every cell.",
                              MAX_MAPS, format_count(arena, maps)));
    else if (maps > MAX_OPEN_MAPS)
        add_text(arena, &notes,
                 arena_format(arena, "There are %d maps. Those after the first %d are folded.",
                              maps, MAX_OPEN_MAPS));
    return notes.count ? join_texts(arena, notes, " ") : NULL;
}

// A map for each combination of the other settings, all on one colour scale. Returns whether a
// terminal shows them.
static bool add_maps(Page *page, const Study *study, const Focus *focus) {
    const Array *cells = cells_of(study);
    int columns = cells->axes[cells->rank - 1].size,
        per_map = columns * cells->axes[cells->rank - 2].size,
        maps = per_map ? cells->size / per_map : 0;
    bool prints =
        cells->size <= MAX_ROWS && columns <= MAX_PRINTED_COLUMNS && maps <= MAX_PRINTED_MAPS;
    double least = NAN, most = NAN;
    for (int cell = 0; cell < cells->size; cell++) {
        least = fmin(least, level_at(focus, cell).value);
        most = fmax(most, level_at(focus, cell).value);
    }
    for (int i = 0; i < maps && i < MAX_MAPS; i++) {
        Section *section = add_map(page, study, focus, i * per_map, prints);
        section->heat.least = least;
        section->heat.most = most;
        section->is_folded = i >= MAX_OPEN_MAPS;
        section->note = i || prints ? NULL : note_on_maps(&page->arena, study, maps);
    }
    return prints;
}

static void add_line_chart(Arena *arena, Section *section, const Study *study, const Focus *focus) {
    const Axis *axis = cells_of(study)->axes;
    bool are_numbers = axis->size > 1;
    for (int cell = 0; cell < axis->size; cell++) {
        json_t *value = typed_json(axis_label(arena, axis, cell));
        are_numbers &= json_is_number(value);
        json_decref(value);
    }
    begin_chart(section, are_numbers ? "curve" : "ranges", focus->is_share ? "share" : "number",
                axis->name);
    name_chart_values(section, name_levels(arena, focus));
    add_chart_series(section, focus->name);
    for (int cell = 0; cell < axis->size; cell++) {
        add_chart_label(section, axis_label(arena, axis, cell));
        if (*illegal_at(study, cell))
            flag_chart_label(section);
        add_chart_point(section, 0, level_at(focus, cell));
    }
    for (int i = 0, series = 0; focus->is_share && i < COUNT_OF(undecided); i++) {
        bool happens = false;
        for (int cell = 0; cell < axis->size; cell++)
            happens |= share_named(study, cell, undecided[i].outcome).value > 0;
        if (!happens || !strcmp(focus->name, undecided[i].outcome))
            continue;
        add_chart_series(section, arena_format(arena, "share %s", undecided[i].word));
        series++;
        for (int cell = 0; cell < axis->size; cell++)
            add_chart_point(section, series, share_named(study, cell, undecided[i].outcome));
    }
}

static void add_cell_row(Arena *arena, Grid *table, const Study *study, const Focus *focus,
                         int cell) {
    const Array *cells = cells_of(study);
    for (int i = 0; i < cells->rank; i++)
        grid_cell(table, "%s", cell < 0 ? cells->axes[i].name : label_at(arena, cells, cell, i));
    Interval level = level_at(focus, cell);
    grid_cell(table, "%s", cell < 0 ? focus->name : marked_level(arena, study, focus, cell));
    grid_cell(table, "%s",
              cell < 0 ? "95% interval" : format_level_range(arena, level, focus->is_share));
    add_outcome_cells(table, study, focus, cell);
    grid_end_row(table);
}

static void sweep_page(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    const Array *cells = cells_of(study);
    bool by_score = fact_number(study, "measure_is_default") && score_differs(study);
    Focus focus = by_score ? score_focus(study) : focus_of(study);
    page->answer = answer_of(arena, study, &focus);
    if (!strcmp(focus.name, "score"))
        page->answer = arena_format(arena, "%s %s", page->answer, explain_score(arena, study));
    bool maps_print = cells->rank > 1 && add_maps(page, study, &focus);

    Section *section =
        add_section(page, "Each cell", arena_format(arena, "%.*s>", cells->rank, "<<<<<<<<<"),
                    maps_print ? FOR_DETAIL : FOR_ALL);
    section->is_folded = cells->rank > 1;
    if (cells->rank == 1)
        add_line_chart(arena, section, study, &focus);
    int shown = cells->size <= MAX_ROWS ? cells->size : 20, empty = 0;
    for (int cell = -1; cell < shown; cell++)
        add_cell_row(arena, &section->table, study, &focus, cell);
    if (shown < cells->size)
        section->note = arena_format(
            arena, "These are the first %d cells. 'daybreak show FILE --csv' gives them all.",
            shown);
    double widest = 0;
    for (int cell = 0; cell < cells->size; cell++) {
        empty += number_in(cells, cell) == 0;
        widest = fmax(widest, half_width(level_at(&focus, cell)) * (focus.is_share ? 100 : 1));
    }
    page->provenance = arena_format(
        arena, "%sEach cell is good to %.*f%s (95%%). %s of %s%s on the same dice",
        empty ? arena_format(arena, "%s blank: %s. ",
                             format_counted(arena, empty, "cell is", "cells are"),
                             study->is_partial ? "it was stopped first"
                                               : "those settings are not legal together")
              : "",
        decimals_for(widest) + 1, widest, focus.is_share ? " points" : "",
        format_counted(arena, cells->size, "cell", NULL),
        fact_number(study, "precision") > 0 ? "up to " : "",
        say_trials_of(arena, study, fact_number(study, "trials")));
}

static void sweep_warn(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    const Array *cells = cells_of(study);
    int worst = 0, first_illegal = -1, unresolved = 0;
    Interval most = {0};
    for (int cell = cells->size - 1; cell >= 0; cell--) {
        Interval share = share_named(study, cell, "unresolved");
        unresolved += share.value > 0;
        if (share.value >= most.value)
            most = share, worst = cell;
        first_illegal = *illegal_at(study, cell) ? cell : first_illegal;
    }
    if (unresolved)
        warn_of_unresolved(
            page, study, most,
            arena_format(arena, " with %s%s", settings_of(arena, cells, worst, cells->rank),
                         unresolved > 1 ? arena_format(arena, ", and no more in %s",
                                                       format_counted(arena, unresolved - 1,
                                                                      "other cell", NULL))
                                        : ""));
    if (first_illegal >= 0)
        warn_of_illegal(
            page,
            arena_format(arena, "%s past the game's limits, and marked with *. %s",
                         format_counted(arena, count_illegal(study), "cell is", "cells are"),
                         settings_of(arena, cells, first_illegal, cells->rank)),
            arena_format(arena, "%.*s", (int)strcspn(illegal_at(study, first_illegal), "\n"),
                         illegal_at(study, first_illegal)));
}

static void sweep_json(json_t *json, const Study *study) {
    const Array *cells = cells_of(study);
    json_t *axes = json_object();
    for (const Axis *axis = cells->axes; axis < cells->axes + cells->rank; axis++) {
        json_t *values = json_array();
        for (int i = 0; axis->labels && i < axis->size; i++)
            json_array_append_new(values, typed_json(axis->labels[i]));
        json_object_set_new(axes, axis->name, values);
    }
    json_object_set_new(json, "axes", axes);
}

static json_t *cell_json(const Study *study, int cell) {
    const Array *cells = cells_of(study);
    if (cell >= cells->size)
        return NULL;
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    json_t *settings = json_object();
    for (int i = 0; i < cells->rank; i++)
        json_object_set_new(settings, cells->axes[i].name,
                            typed_json(label_at(&arena, cells, cell, i)));
    json_t *json = json_pack("{so sI}", "settings", settings, "trials",
                             (json_int_t)fmax(0, number_in(cells, cell)));
    if (*illegal_at(study, cell))
        json_object_set_new(json, "illegal", json_string(illegal_at(study, cell)));
    set_levels(json, study, cell);
    return json;
}

const StudyView sweep_view = {&sweep_study,
                              sweep_page,
                              sweep_warn,
                              sweep_json,
                              cell_json,
                              {"/outcomes", "/metrics", "/score", "/cells"},
                              {"/outcomes", "trials"}};
