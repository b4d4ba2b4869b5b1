#include "geometry/sketch_figures.h"

#include "lanes/story.h"

#include <jansson.h>

_Thread_local Sketch *sketch;

void sketch_append(json_t *object, const char *key, json_t *value) {
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_array());
    json_array_append_new(json_object_get(object, key), allocated(value));
}

const char *pose_name(Pose pose) {
    static const char *const poses[] = {"standing", "down", "fallen", "unknown", "absent"};
    return poses[pose];
}

// The frame under way is the sketch's "last", and "shown" has what was last said of each thing.
static void begin_frame(void) {
    json_t *frame = allocated(json_object());
    if (json_object_set_new(sketch->whole, "last", frame))
        out_of_memory();
    sketch->frame = frame;
}

void sketch_start(const char *view, const char *first_side, const char *second_side) {
    sketch->whole = allocated(json_pack("{ss s[ss] s[] s[] s{}}", "view", view, "sides", first_side,
                                        second_side, "figures", "frames", "shown"));
    begin_frame();
}

static json_t *members_json(uint32_t set) {
    json_t *list = json_array();
    for (; set; set &= set - 1)
        json_array_append_new(list, json_integer(__builtin_ctz(set)));
    return list;
}

static json_t *member_json(uint32_t set) {
    return set ? json_integer(__builtin_ctz(set)) : json_null();
}

void sketch_room(const char *name, const char *kind, uint32_t joins) {
    sketch_append(
        sketch->whole, "rooms",
        json_pack("{ss ss so}", "name", name, "kind", kind, "joins", members_json(joins)));
}

void sketch_opening(const char *name, int room, bool is_door) {
    sketch_append(sketch->whole, "openings",
                  json_pack("{ss si sb}", "name", name, "room", room, "door", is_door));
}

// Adds to one of the frame's lists, unless the same was last said of that thing.
static void append_if_new(const char *list, int thing, json_t *value) {
    json_t *shown = json_object_get(sketch->whole, "shown");
    char key[32];
    snprintf(key, sizeof key, "%s %d", list, thing);
    bool is_new = !json_equal(allocated(value), json_object_get(shown, key));
    if (json_object_set_new(shown, key, value))
        out_of_memory();
    if (is_new)
        sketch_append(sketch->frame, list, json_incref(value));
}

void sketch_look(int figure, FigureLook look) {
    json_t *figures = json_object_get(sketch->whole, "figures");
    bool is_known = json_object_size(json_array_get(figures, (size_t)figure));
    if (!is_known && look.pose == POSE_ABSENT && !*look.note)
        return;
    while (json_array_size(figures) <= (size_t)figure)
        if (json_array_append_new(figures, json_null()))
            out_of_memory();
    if (!is_known)
        json_array_set_new(figures, (size_t)figure,
                           json_pack("{si ss}", "side", look.side, "name", look.name));
    append_if_new("places", figure,
                  json_pack("{si ss ss ss ss so so}", "figure", figure, "name", look.name, "pose",
                            pose_name(look.pose), "note", look.note, "detail", look.detail, "room",
                            member_json(look.room), "opening", member_json(look.opening)));
}

void sketch_side_note(int side, const char *note) {
    append_if_new("notes", side, json_pack("{si ss}", "side", side, "note", note));
}

void sketch_breaches(uint32_t openings) {
    append_if_new("breaches", 0, members_json(openings));
}

void sketch_blows(BlowLook blow, uint32_t attackers, uint32_t targets, uint32_t hit) {
    static const char *const kinds[] = {"shot", "charge", "melee", "item"};
    for (; attackers; attackers &= attackers - 1)
        for (uint32_t left = targets; left; left &= left - 1)
            sketch_append(sketch->frame, "blows",
                          json_pack("{ss si si sb}", "kind", kinds[blow], "figure",
                                    __builtin_ctz(attackers), "target", __builtin_ctz(left), "hits",
                                    (hit >> __builtin_ctz(left) & 1) != 0));
}

void sketch_frame(void) {
    sketch->told = ftell(story->out);
    json_object_set_new(sketch->frame, "told", json_integer(sketch->told));
    sketch_append(sketch->whole, "frames", json_incref(sketch->frame));
    begin_frame();
}

void sketch_frame_if_changed(void) {
    if (json_object_size(sketch->frame) && ftell(story->out) > sketch->told)
        sketch_frame();
}
