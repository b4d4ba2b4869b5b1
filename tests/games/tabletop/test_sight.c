// Sight on seeded random tables.
#include "games/tabletop/rules/sight.h"
#include "unit.h"

static int below(unsigned *seed, int limit) {
    return rand_r(seed) % limit;
}

static void set_scene(Scene *scene, unsigned *seed) {
    *scene = (Scene){.distances = {.fringe = INCH,
                                   .sight = 7 * INCH + below(seed, TABLE),
                                   .woods_sight = 7 * INCH}};
    clear_terrain(&scene->terrain);
    for (int i = 0; i < 8; i++) {
        int left = below(seed, TABLE - SECTION), top = below(seed, TABLE - SECTION);
        int width = INCH + below(seed, SECTION - INCH), depth = INCH + below(seed, SECTION - INCH);
        lay_piece(&scene->terrain, (PieceKind)below(seed, PIECE_KINDS),
                  (Box){left, top, left + width, top + depth}, 2);
    }
    for (int i = 0; i < MAX_POINTS; i++) {
        int x = below(seed, TABLE), y = below(seed, TABLE);
        add_point(&scene->figures.at, (Point){x, y});
        locate_figure(scene, i);
        scene->figures.level[i] = scene->figures.building[i] ? below(seed, 2) : 0;
    }
}

static void sight_is_mutual(void **unused) {
    (void)unused;
    unsigned seed = 1;
    int seen = 0, pairs = 0;
    for (int round = 0; round < 100; round++) {
        Scene scene;
        set_scene(&scene, &seed);
        for (int i = 0; i < MAX_POINTS; i++)
            for (int j = 0; j < i; j++, pairs++) {
                SpotLanes a = one_spot(&scene.figures, i), b = one_spot(&scene.figures, j);
                BoxLanes line = spanning((BoxLanes){a.at.x, a.at.y, a.at.x, a.at.y}, b.at);
                Obstacles near = obstacles_in(&scene, line, ~0U);
                Obstacles all =
                    obstacles_in(&scene, one_box((Box){-1, -1, TABLE + 1, TABLE + 1}), ~0U);
                Mask sees = in_line_of_sight(&scene, a, b, near, ALL_LANES);
                assert_int_equal(sees, in_line_of_sight(&scene, b, a, all, ALL_LANES));
                seen += any(sees);
            }
    }
    assert_in_range(seen, pairs / 10, pairs * 9 / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sight_is_mutual)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
