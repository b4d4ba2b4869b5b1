#include "geometry/sketch.h"

#include "lanes/story.h"

#include <jansson.h>

_Thread_local Sketch *sketch;

static void append(json_t *object, const char *key, json_t *value) {
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_array());
    json_array_append_new(json_object_get(object, key), allocated(value));
}

static json_t *pair(Point point) {
    return json_pack("[ii]", point.x, point.y);
}

void sketch_table(int width, int depth, int base, const char *first_side, const char *second_side) {
    sketch->whole = allocated(json_pack("{si si si si s[ss] s[] s[] s[]}", "inch", INCH, "width",
                                        width, "depth", depth, "base", base, "sides", first_side,
                                        second_side, "terrain", "figures", "frames"));
    sketch->frame = json_object();
    json_object_set_new(sketch->whole, "last", sketch->frame);
}

void sketch_terrain(TerrainLook look, Box box, const char *label) {
    static const char *const looks[] = {"woods",    "hill", "crest", "road",
                                        "building", "door", "low"};
    append(sketch->whole, "terrain",
           json_pack("{ss s[iiii] ss}", "look", looks[look], "box", box.left, box.top, box.right,
                     box.bottom, "label", label));
}

void sketch_figure(int side, const char *name) {
    append(sketch->whole, "figures", json_pack("{si ss}", "side", side, "name", name));
}

void sketch_place(int figure, Point at, Pose pose, const char *note) {
    static const char *const poses[] = {"standing", "down", "fallen", "unknown", "absent"};
    append(sketch->frame, "places",
           json_pack("{si so ss ss}", "figure", figure, "at", pair(at), "pose", poses[pose], "note",
                     note));
}

void sketch_facing(int figure, Point toward) {
    append(sketch->frame, "places", json_pack("{si so}", "figure", figure, "toward", pair(toward)));
}

void sketch_token(int number, Point at, int radius, const char *label) {
    append(sketch->frame, "tokens",
           json_pack("{si so si ss?}", "number", number, "at", pair(at), "radius", radius, "label",
                     label));
}

void sketch_move(int figure, const Path *path) {
    json_t *move = json_pack("{si}", "figure", figure);
    for (int i = 0; i < path->count; i++)
        append(move, "path", pair(path->at[i]));
    append(sketch->frame, "moves", move);
}

void sketch_attack(Point from, Point to, bool hits) {
    append(sketch->frame, "attacks",
           json_pack("{so so sb}", "from", pair(from), "to", pair(to), "hits", hits));
}

void sketch_blast(Point at, int radius) {
    append(sketch->frame, "blasts", json_pack("{so si}", "at", pair(at), "radius", radius));
}

// `told` is how many bytes of the story there are so far.
void sketch_frame(void) {
    json_object_set_new(sketch->frame, "told", json_integer(ftell(story->out)));
    append(sketch->whole, "frames", json_incref(sketch->frame));
    sketch->frame = json_object();
    json_object_set_new(sketch->whole, "last", sketch->frame);
}
