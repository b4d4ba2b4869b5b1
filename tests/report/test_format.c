#include "report/format.h"
#include "unit.h"

static void digits_are_those_that_the_interval_supports(void **state) {
    (void)state;
    Arena arena = {0};
    assert_string_equal(format_share(&arena, share_interval(85, 100)), "85%");
    assert_string_equal(format_share(&arena, share_interval(853121, 1000000)), "85.31%");
    assert_string_equal(format_share_range(&arena, share_interval(853121, 1000000)),
                        "85.24% to 85.39%");
    assert_string_equal(format_share(&arena, share_interval(9997, 10000)), "99.97%");
    assert_string_equal(format_share_range(&arena, share_interval(0, 1000000)), "0% to 0.0004%");
    arena_free(&arena);
}

static void a_difference_shows_which_side_of_zero_it_ends(void **state) {
    (void)state;
    static const struct {
        Interval difference;
        const char *range;
    } cases[] = {{{-2, -3.7, -0.34}, "-4 to -0.3"},
                 {{2, 0.027, 3.7}, "+0.02 to +4"},
                 {{-2, -4.2, 0.2}, "-5 to +1"},
                 {{0, 0, 0}, "0 to 0"}};
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(format_difference_range(&arena, cases[i].difference, false),
                            cases[i].range);
    arena_free(&arena);
}

static void a_mean_is_never_minus_zero(void **state) {
    (void)state;
    Arena arena = {0};
    assert_string_equal(format_level(&arena, (Interval){-0.02, -0.3, 0.26}, false), "0.0");
    assert_string_equal(format_level(&arena, (Interval){-0.08, -0.3, 0.14}, false), "-0.1");
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digits_are_those_that_the_interval_supports),
        cmocka_unit_test(a_difference_shows_which_side_of_zero_it_ends),
        cmocka_unit_test(a_mean_is_never_minus_zero)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
