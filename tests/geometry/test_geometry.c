// The geometry at one lane, against plain arithmetic. test_geometry_wide.c repeats it at 32.
#include "geometry/paths.h"
#include "geometry/sight.h"
#include "unit.h"

#include <math.h>

static int random_below(unsigned *seed, int limit) {
    return rand_r(seed) % limit;
}

// Often at the very edge, where products are largest.
static Point random_point(unsigned *seed) {
    return (Point){clamped(random_below(seed, LONGEST_TABLE + 60) - 30, 0, LONGEST_TABLE),
                   clamped(random_below(seed, LONGEST_TABLE + 60) - 30, 0, LONGEST_TABLE)};
}

static Box random_box(unsigned *seed, int longest) {
    Point corner = random_point(seed);
    Point far = {corner.x + 1 + random_below(seed, longest),
                 corner.y + 1 + random_below(seed, longest)};
    far = nearest_in((Box){0, 0, LONGEST_TABLE + 1, LONGEST_TABLE + 1}, far);
    return (Box){corner.x, corner.y, far.x, far.y};
}

static Points random_points(unsigned *seed) {
    Points points = {0};
    for (int count = 1 + random_below(seed, MAX_POINTS); points.count < count;)
        add_point(&points, random_point(seed));
    return points;
}

// Clips the line to the box, one axis at a time.
static bool plainly_crosses(Point a, Point b, Box box) {
    double enter = 0, leave = 1;
    int axes[2][4] = {{a.x, b.x - a.x, box.left, box.right}, {a.y, b.y - a.y, box.top, box.bottom}};
    for (int i = 0; i < 2; i++) {
        double start = axes[i][0], step = axes[i][1], low = axes[i][2], high = axes[i][3];
        if (step == 0 && (start <= low || start >= high))
            return false;
        if (step != 0) {
            enter = fmax(enter, fmin((low - start) / step, (high - start) / step));
            leave = fmin(leave, fmax((low - start) / step, (high - start) / step));
        }
    }
    return enter < leave && !same_point(a, b);
}

static void every_distance_is_the_same_in_lanes(void **unused) {
    (void)unused;
    for (int across = 0; across <= LONGEST_TABLE; across++)
        for (int down = 0; down <= across; down++) {
            Points points = {0};
            int16_t lengths[MAX_POINTS];
            add_point(&points, (Point){across, down});
            distances_to(&points, (Point){0, 0}, lengths);
            assert_int_equal(lengths[0], distance_between(point_at(&points, 0), (Point){0, 0}));
        }
}

static void distances_and_crossings_are_exact(void **unused) {
    (void)unused;
    unsigned seed = 1;
    for (int round = 0; round < 3000; round++) {
        Points points = random_points(&seed);
        Point from = random_point(&seed);
        Boxes boxes = {0};
        add_box(&boxes, grown(random_box(&seed, 90), random_below(&seed, 2 * INCH)));
        int reach = random_below(&seed, 300);
        int16_t lengths[MAX_POINTS];
        distances_to(&points, from, lengths);
        Bits within = points_within(&points, from, reach);
        Bits behind = points_behind(&points, from, &boxes);
        for (int i = 0; i < points.count; i++) {
            Point to = point_at(&points, i);
            int length = (int)ceil(sqrt(squared_distance(from, to)));
            assert_int_equal(lengths[i], length);
            assert_int_equal(distance_between(from, to), length);
            assert_int_equal(within >> i & 1, length <= reach);
            assert_int_equal(behind >> i & 1, plainly_crosses(from, to, box_at(&boxes, 0)));
            assert_int_equal(boxes_crossed(&boxes, to, from), behind >> i & 1);
        }
    }
}

static void a_base_screens_what_is_behind_it(void **unused) {
    (void)unused;
    unsigned seed = 2;
    for (int round = 0; round < 3000; round++) {
        Points figures = random_points(&seed);
        Point a = random_point(&seed), b = random_point(&seed);
        Bits crossed = bases_crossed(&figures, a, b, 5);
        assert_int_equal(crossed, bases_crossed(&figures, b, a, 5));
        double length = sqrt(squared_distance(a, b));
        for (int i = 0; i < figures.count && length > 20; i++) {
            int x = figures.x[i] - a.x, y = figures.y[i] - a.y;
            int along = x * (b.x - a.x) + y * (b.y - a.y);
            double aside = abs(x * (b.y - a.y) - y * (b.x - a.x)) / length;
            if (fabs(aside - 2.5) > 0.2)
                assert_int_equal(crossed >> i & 1,
                                 aside < 2.5 && along > 0 && along < squared_distance(a, b));
        }
    }
}

static void bases_are_hidden_obscured_or_in_plain_view(void **unused) {
    (void)unused;
    Boxes tall = {0}, low = {0};
    add_box(&tall, (Box){40, 0, 50, 39});
    add_box(&low, (Box){18, 70, 30, 72});
    Points points = {{80, 80, 80, 20, 20}, {10, 40, 70, 75, 120}, 5};
    Sight sight = look_from((Point){20, 40}, &points, (Obstacles){&tall, &low, 2, INCH});
    assert_int_equal(sight.seen, 0x1E);
    assert_int_equal(sight.obscured, 0x1A);
    assert_int_equal(sight.viewer_obscured, 0x12);
}

static void sight_is_mutual(void **unused) {
    (void)unused;
    unsigned seed = 3;
    for (int round = 0; round < 200; round++) {
        Points points = random_points(&seed);
        Boxes tall = {0}, low = {0};
        for (int i = 0; i < 5; i++) {
            add_box(&tall, random_box(&seed, 40));
            add_box(&low, random_box(&seed, 20));
        }
        Sight first = look_from(point_at(&points, 0), &points, (Obstacles){&tall, &low, 2, INCH});
        for (int i = 1; i < points.count; i++) {
            Sight back =
                look_from(point_at(&points, i), &points, (Obstacles){&tall, &low, 2, INCH});
            assert_int_equal(first.seen >> i & 1, back.seen & 1);
            assert_int_equal(first.obscured >> i & 1, back.viewer_obscured & 1);
        }
    }
}

static void a_path_leaves_a_dead_end_by_the_shorter_side(void **unused) {
    (void)unused;
    Ground ground;
    clear_ground(&ground, 144, 144, 2);
    add_wall(&ground, (Box){40, 40, 100, 44});
    add_wall(&ground, (Box){40, 40, 44, 80});
    add_wall(&ground, (Box){96, 40, 100, 80});
    Path path;
    assert_true(find_path(&ground, (Point){58, 66}, (Point){38, 10}, &path));
    assert_int_equal(path.length, 20 + 8 + 72);
    add_wall(&ground, (Box){40, 80, 100, 84});
    assert_false(find_path(&ground, (Point){58, 66}, (Point){38, 10}, &path));
    assert_int_equal(path.count, 1);
}

static void no_path_goes_through_a_wall_or_too_far(void **unused) {
    (void)unused;
    unsigned seed = 4;
    int bent = 0;
    for (int round = 0; round < 600; round++) {
        Ground ground;
        clear_ground(&ground, LONGEST_TABLE, LONGEST_TABLE, 2);
        for (int i = random_below(&seed, MAX_BOXES + 1); i > 0; i--)
            add_wall(&ground, random_box(&seed, 30));
        Point from = nearest_in(ground.table, random_point(&seed));
        Point to = nearest_in(ground.table, random_point(&seed));
        Path path, back;
        if (!can_stand(&ground, from) || !find_path(&ground, from, to, &path))
            continue;
        assert_true(find_path(&ground, to, from, &back));
        assert_int_equal(path.length, back.length);
        bent += path.count > 2;
        int allowed = random_below(&seed, 200);
        Point end = cut_path(&ground, &path, allowed);
        assert_int_equal(same_point(end, to), allowed >= back.length);
        double walked = 0;
        for (int leg = 1; leg < path.count; leg++) {
            walked += sqrt(squared_distance(path.at[leg - 1], path.at[leg]));
            for (int i = 0; i < ground.walls.count; i++)
                assert_false(
                    plainly_crosses(path.at[leg - 1], path.at[leg], box_at(&ground.walls, i)));
        }
        assert_true(walked <= allowed && can_stand(&ground, end));
    }
    assert_true(bent > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_and_crossings_are_exact),
        cmocka_unit_test(every_distance_is_the_same_in_lanes),
        cmocka_unit_test(a_base_screens_what_is_behind_it),
        cmocka_unit_test(bases_are_hidden_obscured_or_in_plain_view),
        cmocka_unit_test(sight_is_mutual),
        cmocka_unit_test(a_path_leaves_a_dead_end_by_the_shorter_side),
        cmocka_unit_test(no_path_goes_through_a_wall_or_too_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
