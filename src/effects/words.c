#include "effects/words.h"

#include "base/text.h"
#include "lanes/story.h"
#include "scenario/setting.h"

#include <string.h>

static bool is_small_word(const char *word) {
    static const char *const small[] = {"a ", "and ", "in ", "of ", "the ", "to "};
    for (int i = 0; i < COUNT_OF(small); i++)
        if (!strncmp(word, small[i], strlen(small[i])))
            return true;
    return false;
}

const char *titled(const char *name) {
    char *title = arena_copy(&story->scratch, spoken(&story->scratch, name));
    for (char *at = title; *at; at++)
        if (*at >= 'a' && *at <= 'z' && (at == title || (at[-1] == ' ' && !is_small_word(at))))
            *at += 'A' - 'a';
    return title;
}

const char *title_of(const Effects *effects, const Effect *effect) {
    return titled(effects->attributes[effect->attribute].name);
}

const char *faces_of(const Effect *effect) {
    return text_at(effect->source, "on_a");
}

const char *change_of(const Effect *effect, int index) {
    const char *const *results = node_first(node_at(effect->source, "change"))->setting->choices;
    Change change = effect->changes[index];
    return arena_format(&story->scratch, "%s becomes %s", titled(results[change.from]),
                        titled(results[change.to]));
}

static const char *listed(const Effects *effects, const char *verb, AttributeBits attributes) {
    const char *words = attributes ? verb : "";
    FOR_EACH_ATTRIBUTE (attribute, attributes)
        words = arena_format(&story->scratch, "%s%s %s", words, words == verb ? "" : ",",
                             titled(effects->attributes[attribute].name));
    return words;
}

const char *gains_and_losses(const Effects *effects, const Effect *effect) {
    return arena_format(&story->scratch, "%s%s%s", listed(effects, "gains", effect->gain),
                        effect->gain && effect->lose ? " and " : "",
                        listed(effects, "loses", effect->lose));
}
