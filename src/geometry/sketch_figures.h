// A drawing of one trial, made while it is told, for the replay viewers. It knows no game.
//
// A game starts the sketch, then says what changes, and ends a frame whenever there is something to
// see. A frame's words are all that was told since the frame before. These calls are for figures
// that have no measured positions, and sketch.h adds those for a table.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// SKETCH(sketch_frame()) draws only in the narrating build, and only if a picture was asked for.
#ifdef LANES_TELLER
#define SKETCH(...) (sketch ? (void)(__VA_ARGS__) : (void)0)
#else
#define SKETCH(...) ((void)0)
#endif

typedef enum { POSE_STANDING, POSE_DOWN, POSE_FALLEN, POSE_UNKNOWN, POSE_ABSENT } Pose;
typedef enum { BLOW_SHOT, BLOW_CHARGE, BLOW_MELEE, BLOW_ITEM } BlowLook;

typedef struct {
    struct json_t *whole; // NULL until the game starts it; the caller then owns it
    struct json_t *frame; // the changes since the last frame
    long told;            // the bytes of the story that earlier frames have
} Sketch;

// The sketch that this thread is drawing, or NULL.
extern _Thread_local Sketch *sketch;

// `view` names the viewer: "table", "house" or "bands".
void sketch_start(const char *view, const char *first_side, const char *second_side);

// Rooms and openings are numbered from 0 in the order of these calls. `joins` is a set of rooms,
// and `kind` is "room", "yard" or "outbuilding".
void sketch_room(const char *name, const char *kind, uint32_t joins);
void sketch_opening(const char *name, int room, bool is_door);

typedef struct {
    int side;
    const char *name;
    Pose pose;
    const char *note;   // a few words on its state
    const char *detail; // and on what it is, or carries
    // Sets of at most one. It is at the opening, outside the room, if it has both.
    uint32_t room, opening;
} FigureLook;

// These may be called when nothing has changed. Figures are numbered from 0, and start absent.
void sketch_look(int figure, FigureLook look);
void sketch_side_note(int side, const char *note);
void sketch_breaches(uint32_t openings);

// Shows for one frame. The arguments are sets of figures, and `hit` matters only for a shot.
void sketch_blows(BlowLook blow, uint32_t attackers, uint32_t targets, uint32_t hit);

void sketch_frame(void);
// Ends the frame only if it has both words and something to see.
void sketch_frame_if_changed(void);

// For sketch.c: adds to a list in an object, and takes the value over.
void sketch_append(struct json_t *object, const char *key, struct json_t *value);
const char *pose_name(Pose pose);
