#include "base/text.h"

#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static locale_t utf8;

static void open_utf8(void) {
    utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

// Switches this thread to UTF-8. The caller passes what this returns to uselocale afterwards.
static locale_t use_utf8(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_utf8);
    return uselocale(utf8);
}

// Steps over one character. A broken one reads as a control character.
static wchar_t next_character(const char **text) {
    if ((unsigned char)**text < 0x80)
        return (unsigned char)*(*text)++;
    wchar_t character;
    size_t length = mbrtowc(&character, *text, strnlen(*text, 4), &(mbstate_t){0});
    *text += length > 4 ? 1 : length;
    return length > 4 || character > 0x10FFFF ? L'\1' : character;
}

// The next letter that counts in a name, or 0 at its end.
static wchar_t next_letter(const char **name) {
    while (**name) {
        wchar_t letter = (unsigned char)**name;
        if (letter < 0x80) { // nearly always, and a sweep compares millions of names
            ++*name;
            letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
        } else {
            locale_t before = use_utf8();
            letter = (wchar_t)towlower(towupper((wint_t)next_character(name)));
            uselocale(before);
        }
        bool is_dash = letter == '-' || (letter >= 0x2010 && letter <= 0x2015);
        if (!is_dash && letter != ' ' && letter != 0xA0 && letter != '_' && letter != '.')
            return letter;
    }
    return 0;
}

bool same_name(const char *a, const char *b) {
    size_t shared = 0; // bytes of whole characters, which need no folding
    while (a[shared] && a[shared] == b[shared])
        shared++;
    while (shared && (a[shared] & 0xC0) == 0x80)
        shared--;
    a += shared;
    b += shared;
    wchar_t from_a, from_b;
    do {
        from_a = next_letter(&a);
        from_b = next_letter(&b);
    } while (from_a && from_a == from_b);
    return from_a == from_b;
}

static int letters_of(const char *name, wchar_t letters[MAX_NAME_LENGTH]) {
    int count = 0;
    for (wchar_t letter; count < MAX_NAME_LENGTH && (letter = next_letter(&name));)
        letters[count++] = letter;
    return count;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

int name_distance(const char *a, const char *b) {
    wchar_t x[MAX_NAME_LENGTH], y[MAX_NAME_LENGTH];
    int rows = letters_of(a, x), columns = letters_of(b, y);
    uint8_t cost[MAX_NAME_LENGTH + 1][MAX_NAME_LENGTH + 1] = {{0}};
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (x[i - 1] != y[j - 1]));
            if (i > 1 && j > 1 && x[i - 1] == y[j - 2] && x[i - 2] == y[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}

int find_name(const char *name, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (same_name(name, names[i]))
            return i;
    return -1;
}

const char *suggest_name(Arena *arena, const char *name, const char *const *names, int count) {
    const char *nearest = NULL;
    int best = 2 + least((int)strlen(name), 12) / 4;
    for (int i = 0; i < count; i++) {
        int distance = name_distance(name, names[i]);
        if (distance < best) {
            best = distance;
            nearest = names[i];
        }
    }
    if (nearest)
        return arena_format(arena, "Did you mean '%s'?", printable(arena, nearest, 80));
    const char *list = "";
    for (int i = 0; i < least(count, 20); i++)
        list = arena_format(arena, "%s%s%s", list, i ? ", " : "", printable(arena, names[i], 80));
    return count ? arena_format(arena, "Choose from: %s%s.", list, count > 20 ? ", ..." : "")
                 : "There are none to choose from.";
}

// Copies up to `most` characters, which takes no more room than they had. Returns the copy's end.
static char *copy_printable(char *to, const char **text, size_t most, bool keeps_lines) {
    locale_t before = use_utf8();
    for (; **text && most > 0; most--) {
        const char *start = *text;
        if (iswcntrl((wint_t)next_character(text)) && !(keeps_lines && *start == '\n'))
            *to++ = '?';
        else
            while (start < *text)
                *to++ = *start++;
    }
    uselocale(before);
    return to;
}

const char *printable(Arena *arena, const char *text, int most) {
    char *shown = arena_alloc(arena, strnlen(text, 4 * (size_t)most) + 4);
    char *end = copy_printable(shown, &text, (size_t)most, false);
    if (*text)
        memcpy(end, "...", 4);
    return shown;
}

char *make_lines_printable(char *text) {
    *copy_printable(text, &(const char *){text}, SIZE_MAX, true) = '\0';
    return text;
}

int text_width(const char *text) {
    locale_t before = use_utf8();
    int width = 0;
    while (*text)
        width += abs(wcwidth(next_character(&text)));
    uselocale(before);
    return width;
}

const char *spoken(Arena *arena, const char *name) {
    char *text = arena_copy(arena, name);
    for (char *at = text; at && (at = strchr(at, '_'));)
        *at = ' ';
    return text;
}

const char *shell_word(Arena *arena, const char *text) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789_-+=.,/:@%";
    if (*text && !text[strspn(text, plain)])
        return text;
    char *word = arena_alloc(arena, 4 * strlen(text) + 3), *end = word;
    *end++ = '\'';
    for (; *text; text++)
        end = *text == '\'' ? stpcpy(end, "'\\''") : mempcpy(end, text, 1);
    *end = '\'';
    return word;
}

const char *with_commas(Arena *arena, uint64_t number) {
    if (number < 1000)
        return arena_format(arena, "%" PRIu64, number);
    return arena_format(arena, "%s,%03d", with_commas(arena, number / 1000), (int)(number % 1000));
}

bool parse_number(const char *text, double *number) {
    locale_t before = use_utf8();
    char *end;
    *number = strtod(text, &end);
    uselocale(before);
    return end != text && !*end && isfinite(*number) && !strpbrk(text, "xX");
}
