#include "games/night/load/words.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define PLURAL "Its plural, if that is not the regular one."

// The first of these are in pairs, singular and plural.
enum { PAIRS = 5 };
const Setting word_settings[NOUN_COUNT + 1] = {
    {"squaddie", SETTING_TEXT, "One of the defenders."},
    {"squaddies", SETTING_TEXT, PLURAL},
    {"werewolf", SETTING_TEXT, "One of the attackers."},
    {"werewolves", SETTING_TEXT, PLURAL},
    {"night", SETTING_TEXT, "A whole game."},
    {"nights", SETTING_TEXT, PLURAL},
    {"hour", SETTING_TEXT, "One attack."},
    {"hours", SETTING_TEXT, PLURAL},
    {"howl", SETTING_TEXT, "A call for more attackers."},
    {"howls", SETTING_TEXT, "The same, as in 'it howls'."},
    {"squad", SETTING_TEXT, "All the defenders."},
    {"pack", SETTING_TEXT, "All the attackers."},
    {"house", SETTING_TEXT, "What is defended."},
    {"barricade", SETTING_TEXT, "What holds an opening shut."},
    {"yard", SETTING_TEXT, "The open ground outside."},
    {"woods", SETTING_TEXT, "Where the attackers come from."},
    {"shed", SETTING_TEXT, "The place across the yard."},
    {"land_rover", SETTING_TEXT, "The vehicle."},
    {"petrol", SETTING_TEXT, "Bombs of any kind, as a cause of losses."},
    {0},
};

void validate_words(const Node *given, Problems *problems) {
    FOR_EACH_CHILD (word, given)
        if (same_name(word->text, "") || strchr(word->text, '%') ||
            strcmp(word->text, printable(problems->arena, word->text, MAX_NAME_LENGTH)) != 0)
            mistake(problems, word->at,
                    "words.%s takes a noun of 1 to %d characters, on one line and without '%%'.",
                    word->key, MAX_NAME_LENGTH);
}

static bool is_vowel(char letter) {
    return letter && strchr("aeiouAEIOU", letter);
}

static const char *plural_of(Arena *arena, const char *noun) {
    int stem = (int)strlen(noun) - 1;
    char last = noun[stem], before = (char)(stem ? noun[stem - 1] : 'a');
    if (last == 'y' && !is_vowel(before))
        return arena_format(arena, "%.*sies", stem, noun);
    bool hisses = strchr("sxz", last) || (last == 'h' && strchr("cs", before));
    return arena_format(arena, "%s%s", noun, hisses ? "es" : "s");
}

void build_words(const Node *given, Nouns *nouns, Arena *arena) {
    for (int i = 0; i < NOUN_COUNT; i++) {
        const Node *word = node_at(given, word_settings[i].key);
        if (word)
            nouns->own[i] = word->text;
        else if (i < 2 * PAIRS && i % 2 && nouns->own[i - 1])
            nouns->own[i] = plural_of(arena, nouns->own[i - 1]);
    }
}

// The noun that the user has replaced and that stands as a whole word here, or -1.
static int noun_at(Arena *arena, const Nouns *nouns, const char *at) {
    for (int i = 0; i < NOUN_COUNT; i++) {
        size_t length = strlen(word_settings[i].key);
        if (nouns->own[i] && !strncasecmp(at, spoken(arena, word_settings[i].key), length) &&
            !isalpha(at[length]))
            return i;
    }
    return -1;
}

const char *in_own_words(Arena *arena, const Nouns *nouns, const char *text) {
    const char *said = "", *copied = text;
    for (const char *at = text; *at; at++) {
        int noun = at == text || !isalpha(at[-1]) ? noun_at(arena, nouns, at) : -1;
        if (noun < 0)
            continue;
        const char *own = nouns->own[noun];
        bool needs_an = is_vowel(*own) && at - text >= 3 && !strncmp(at - 3, " a ", 3);
        said = arena_format(arena, "%s%.*s%s%c%s", said, (int)(at - copied) - needs_an, copied,
                            needs_an ? "n " : "",
                            at == text && isupper(*at) && islower(*own) ? toupper(*own) : *own,
                            own + 1);
        copied = at + strlen(word_settings[noun].key);
        at = copied - 1;
    }
    return arena_format(arena, "%s%s", said, copied);
}
