// The short cuts that a change takes give what reading and checking everything afresh would.
#include "unit.h"

#include "properties/random_change.h"
#include "scenario/source.h"
#include "scenario/tree_copy.h"
#include "scenario/yaml_plain.h"
#include "scenario/yaml_text.h"

#include <stdlib.h>
#include <string.h>

static void assert_same_text(const char *a, const char *b) {
    assert_string_equal(a ? a : "(none)", b ? b : "(none)");
}

static void assert_checked_alike(const Node *a, const Node *b) {
    for (; a && b; a = a->next, b = b->next) {
        assert_same_text(a->key, b->key);
        assert_same_text(a->text, b->text);
        assert_true(a->kind == b->kind && a->setting == b->setting && a->number == b->number);
        assert_true(a->author == b->author && a->removes_stock == b->removes_stock);
        assert_true(same_origin(a->at, b->at) && same_origin(a->key_at, b->key_at));
        assert_checked_alike(a->first, b->first);
        assert_checked_alike(a->removed, b->removed);
    }
    assert_ptr_equal(a, b);
}

// Each scenario is freed while the next, which was changed from it, is still to be read.
static void a_change_gives_what_loading_with_it_does(void **state) {
    (void)state;
    enum { STEPS = SLOWDOWN > 1 ? 4 : 20 };
    gsl_rng *rng = gsl_rng_alloc(gsl_rng_mt19937);
    int sound = 0, refused = 0;
    for (const StockFile *stock = stock_files; stock->name; stock++) {
        if (is_stock_data(stock))
            continue;
        Arena arena = {0};
        const char *changes[STEPS + 1] = {NULL};
        DaybreakScenario *scenario = daybreak_scenario_parse(stock->text, stock->name, NULL, NULL);
        for (int step = 0, count = 0; step < STEPS; step++) {
            changes[count] = random_change(&arena, scenario, rng);
            DaybreakError quickly = {0}, afresh = {0};
            DaybreakScenario *changed = daybreak_scenario_set(scenario, changes + count, &quickly);
            DaybreakScenario *loaded =
                daybreak_scenario_parse(stock->text, stock->name, changes, &afresh);
            assert_same_text(quickly.message, afresh.message);
            if (changed) {
                daybreak_scenario_free(scenario);
                scenario = changed;
                assert_checked_alike(changed->settings, loaded->settings);
                assert_same_text(changed->warnings, loaded->warnings);
                char *in_parts = daybreak_scenario_yaml(changed);
                char *whole = write_yaml(loaded->settings, false);
                assert_string_equal(in_parts, whole);
                free(in_parts);
                free(whole);
                count++;
            }
            ++*(changed ? &sound : &refused);
            daybreak_scenario_free(loaded);
            daybreak_error_clear(&quickly);
            daybreak_error_clear(&afresh);
        }
        daybreak_scenario_free(scenario);
        arena_free(&arena);
    }
    assert_true(sound > refused && refused > 0);
    gsl_rng_free(rng);
}

static void a_change_shares_what_it_leaves_alone(void **state) {
    (void)state;
    DaybreakScenario *fight = daybreak_scenario_load("firefight", NULL, NULL);
    DaybreakScenario *changed =
        daybreak_scenario_set(fight, CHOICES("sides.gang.figures.boss.rep=3"), NULL);
    assert_int_equal(number_at(changed->settings, "sides.gang.figures.boss.rep"), 3);
    assert_int_equal(number_at(fight->settings, "sides.gang.figures.boss.rep"), 5);
    assert_ptr_equal(node_at(changed->settings, "sides.gang.figures.runner.rep"),
                     node_at(fight->settings, "sides.gang.figures.runner.rep"));
    daybreak_scenario_free(changed);
    daybreak_scenario_free(fight);
}

// A space at the end changes nothing for libyaml, and is more than the plain reader takes.
static bool reads_as_libyaml_does(const char *text) {
    Arena arena = {0};
    Problems plain = {&arena}, full = {&arena};
    const Node *quick = read_plain_yaml(text, strlen(text), "option", &plain);
    if (quick) {
        const char *padded = arena_format(&arena, "%s ", text);
        assert_null(read_plain_yaml(padded, strlen(padded), "option", &full));
        const Node *slow = read_yaml(padded, strlen(padded), "option", true, &full);
        if (full.mistakes || !same_tree(quick, slow) || plain.nodes_read != full.nodes_read ||
            plain.bytes_read != full.bytes_read)
            fail_msg("libyaml reads '%s' otherwise.", text);
    }
    arena_free(&arena);
    return quick;
}

static void plain_values_are_read_as_libyaml_reads_them(void **state) {
    (void)state;
    assert_true(reads_as_libyaml_does("!replace {f 1: {rep: -4, of: [A-3, 0.5], x: Null}, b: {}}"));
    static const char *const parts[] = {"{a: ", "!replace {", "[",  "]",    "}", ", ", "b: ",   "a",
                                        "4",    "-",          ".",  "null", " ", ":",  ",",     "#",
                                        "'",    "_",          "<<", "}",    "]", "4",  ", b: 1"};
    gsl_rng *rng = gsl_rng_alloc(gsl_rng_mt19937);
    int read = 0;
    for (int i = 0; i < 200000 / SLOWDOWN; i++) {
        char text[100], *end = text;
        for (int left = 1 + i % 7; left; left--)
            end = stpcpy(end, parts[gsl_rng_uniform_int(rng, COUNT_OF(parts))]);
        read += reads_as_libyaml_does(text);
    }
    assert_true(read > 2000 / SLOWDOWN);
    gsl_rng_free(rng);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_gives_what_loading_with_it_does),
        cmocka_unit_test(a_change_shares_what_it_leaves_alone),
        cmocka_unit_test(plain_values_are_read_as_libyaml_reads_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
