// How rules narrate, and take scripted dice, in the one build that does.
#pragma once

#include "lanes/lanes.h"

// TELL adds a line to a replay, and EVENT passes an Event to its witness. Only the narrating build
// evaluates their arguments.
#ifdef LANES_TELLER
#include "lanes/story.h"
#define IS_TELLING true
#define TELL(when, ...) (any(when) && story->out ? story_tell(__VA_ARGS__) : (void)0)
#define EVENT(when, ...)                                                                           \
    (any(when) && story->witness ? story->witness(story->witness_context, (Event){__VA_ARGS__})    \
                                 : (void)0)
// Words that a later TELL will use. They last until the end of the block.
#define TOLD_AS(...) (story->out ? story_words((char[STORY_WORDS]){0}, __VA_ARGS__) : "")
#define NOTE(when, note) (any(when) ? story_note(note) : (void)0)
#define SCRIPTED(when, roll, sides, is_die) (any(when) ? story_roll(roll, sides, is_die) : (roll))
#define COUNT_DRAWS(when, count) (story->draws += any(when) ? (uint64_t)(count) : 0)
#else
#define IS_TELLING false
#define COUNT_DRAWS(when, count) ((void)0)
#define TELL(when, ...) ((void)(when))
#define EVENT(when, ...) ((void)0)
#define TOLD_AS(...) ""
#define NOTE(when, note) ((void)(when))
#define SCRIPTED(when, roll, sides, is_die) ((void)(when), (roll))
#endif
