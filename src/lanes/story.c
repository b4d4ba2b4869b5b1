#include "lanes/story.h"

#include <Random123/philox.h>
#include <stdarg.h>
#include <string.h>

_Thread_local Story *story;

int story_roll(int rolled, int sides, bool is_die) {
    if (story->script_used < story->script_length) {
        int scripted = story->script[story->script_used++];
        if (scripted >= 1 && scripted <= sides)
            rolled = scripted;
        else if (!story->misfit) {
            story->misfit = story->script_used;
            story->misfit_sides = sides;
        }
    }
    char *dice = story->untold.dice;
    size_t length = strlen(dice);
    if (is_die && story->out)
        snprintf(dice + length, sizeof story->untold.dice - length, "%s%d", length ? " " : "",
                 rolled);
    return rolled;
}

bool story_low_half(bool is_low) {
    philox4x32_ctr_t counter = {{(uint32_t)story->faces, (uint32_t)(story->faces >> 32)}};
    story->faces++;
    int face = (int)(philox4x32(counter, (philox4x32_key_t){{0}}).v[0] % 3);
    return story_roll((is_low ? 1 : 4) + face, 6, true) <= 3;
}

const char *rolled(void) {
    const char *dice = arena_format(&story->scratch, "[%s]", story->untold.dice);
    story->untold.dice[0] = '\0';
    return dice;
}

void story_note(const char *note) {
    char *notes = story->untold.notes;
    size_t length = strlen(notes), room = sizeof story->untold.notes - length;
    if (strlen(note) + 2 < room)
        snprintf(notes + length, room, ", %s", note);
}

bool has_notes(void) {
    return story->untold.notes[0];
}

const char *effects_noted(void) {
    const char *notes = arena_copy(&story->scratch, story->untold.notes);
    story->untold.notes[0] = '\0';
    return notes;
}

Untold set_dice_aside(void) {
    Untold others = story->untold;
    story->untold = (Untold){0};
    return others;
}

void take_dice_back(const Untold *others) {
    story->untold = *others;
}

const char *story_names(const char *const *names, uint32_t members) {
    const char *list = "";
    for (; members; members &= members - 1)
        list = arena_format(&story->scratch, "%s%s%s", list, *list ? ", " : "",
                            names[__builtin_ctz(members)]);
    return list;
}

const char *story_words(char words[STORY_WORDS], const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, STORY_WORDS, format, arguments);
    va_end(arguments);
    return words;
}

void story_tell(const char *format, ...) {
    if (!story->out)
        return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(story->out, format, arguments);
    va_end(arguments);
    fputc('\n', story->out);
    arena_free(&story->scratch);
}
