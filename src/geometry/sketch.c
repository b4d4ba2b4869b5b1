#include "geometry/sketch.h"

#include "base/memory.h"

#include <jansson.h>

static json_t *pair(Point point) {
    return json_pack("[ii]", point.x, point.y);
}

void sketch_table(int width, int depth, int base, const char *first_side, const char *second_side) {
    sketch_start("table", first_side, second_side);
    json_object_update_new(sketch->whole,
                           allocated(json_pack("{si si si si s[]}", "inch", INCH, "width", width,
                                               "depth", depth, "base", base, "terrain")));
}

void sketch_terrain(TerrainLook look, Box box, const char *label) {
    static const char *const looks[] = {"woods",    "hill", "crest", "road",
                                        "building", "door", "low"};
    sketch_append(sketch->whole, "terrain",
                  json_pack("{ss s[iiii] ss}", "look", looks[look], "box", box.left, box.top,
                            box.right, box.bottom, "label", label));
}

void sketch_figure(int side, const char *name) {
    sketch_append(sketch->whole, "figures", json_pack("{si ss}", "side", side, "name", name));
}

void sketch_place(int figure, Point at, Pose pose, const char *note) {
    sketch_append(sketch->frame, "places",
                  json_pack("{si so ss ss}", "figure", figure, "at", pair(at), "pose",
                            pose_name(pose), "note", note));
}

void sketch_name(int figure, const char *name) {
    sketch_append(sketch->frame, "places", json_pack("{si ss}", "figure", figure, "name", name));
}

void sketch_facing(int figure, Point toward) {
    sketch_append(sketch->frame, "places",
                  json_pack("{si so}", "figure", figure, "toward", pair(toward)));
}

void sketch_token(int number, Point at, int radius, const char *label) {
    sketch_append(sketch->frame, "tokens",
                  json_pack("{si so si ss?}", "number", number, "at", pair(at), "radius", radius,
                            "label", label));
}

void sketch_move(int figure, const Path *path) {
    json_t *move = json_pack("{si}", "figure", figure);
    for (int i = 0; i < path->count; i++)
        sketch_append(move, "path", pair(path->at[i]));
    sketch_append(sketch->frame, "moves", move);
}

void sketch_attack(Point from, Point to, bool hits) {
    sketch_append(sketch->frame, "attacks",
                  json_pack("{so so sb}", "from", pair(from), "to", pair(to), "hits", hits));
}

void sketch_blast(Point at, int radius) {
    sketch_append(sketch->frame, "blasts", json_pack("{so si}", "at", pair(at), "radius", radius));
}
