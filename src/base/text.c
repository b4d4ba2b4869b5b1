#include "base/text.h"

#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

// An accent counts as a letter here, and one character folds to at most four.
enum { MAX_LETTERS = 4 * MAX_NAME_LENGTH };
enum { DOTLESS_I = 0x131, DOT_ABOVE = 0x307, ACUTE_ACCENT = 0xB4 };

// Steps over one character. A broken one reads as a control character.
static int32_t next_character(const char **text) {
    if ((unsigned char)**text < 0x80)
        return (unsigned char)*(*text)++;
    int32_t character;
    ssize_t length =
        utf8proc_iterate((const uint8_t *)*text, (ssize_t)strnlen(*text, 4), &character);
    *text += length < 0 ? 1 : length;
    return length < 0 ? '\1' : character;
}

static bool is_ignored(int32_t letter) {
    return letter == ' ' || letter == '-' || letter == '_' || letter == '.' || letter == '\'' ||
           letter == '`';
}

// The letters that count in a name: in one case, with accents apart from their letters, and with
// look-alikes such as curly apostrophes as ASCII. -1 if it is not UTF-8, or too long for a name.
static int fold_name(const char *name, int32_t letters[MAX_LETTERS]) {
    ssize_t length = utf8proc_decompose((const uint8_t *)name, 0, letters, MAX_LETTERS,
                                        UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD |
                                            UTF8PROC_LUMP | UTF8PROC_IGNORE);
    if (length < 0 || length > MAX_LETTERS)
        return -1;
    int count = 0;
    for (int i = 0; i < length; i++) {
        // Turkish pairs I with a dotless i, and i with a dotted I. All four match.
        bool is_dot_of_i = letters[i] == DOT_ABOVE && count && letters[count - 1] == 'i';
        if (!is_ignored(letters[i]) && letters[i] != ACUTE_ACCENT && !is_dot_of_i)
            letters[count++] = letters[i] == DOTLESS_I ? 'i' : letters[i];
    }
    return count;
}

__attribute__((noinline)) static bool same_when_folded(const char *a, const char *b) {
    int32_t x[MAX_LETTERS], y[MAX_LETTERS];
    int count = fold_name(a, x);
    return count >= 0 && fold_name(b, y) == count && !memcmp(x, y, sizeof *x * (size_t)count);
}

// Steps to the next byte that counts, and returns it in lower case.
static int next_byte(const char **name) {
    for (;; ++*name) {
        int byte = (unsigned char)**name;
        if (byte >= 'a' || !is_ignored(byte))
            return byte >= 'A' && byte <= 'Z' ? byte + 'a' - 'A' : byte;
    }
}

// Nearly all names are ASCII, which needs no library.
bool same_name_in_full(const char *a, const char *b) {
    size_t shared = 0; // bytes of whole characters, which need no folding
    while (a[shared] && a[shared] == b[shared])
        shared++;
    if (a[shared] == b[shared])
        return true;
    while (shared && (a[shared] & 0xC0) == 0x80)
        shared--;
    for (const char *x = a + shared, *y = b + shared;; x++, y++) {
        int from_a = next_byte(&x), from_b = next_byte(&y);
        if ((from_a | from_b) >= 0x80)
            return same_when_folded(a + shared, b + shared);
        if (from_a != from_b || !from_a)
            return from_a == from_b;
    }
}

static int least(int a, int b) {
    return a < b ? a : b;
}

int name_distance(const char *a, const char *b) {
    int32_t x[MAX_LETTERS], y[MAX_LETTERS];
    int rows = least(fold_name(a, x), MAX_NAME_LENGTH);
    int columns = least(fold_name(b, y), MAX_NAME_LENGTH);
    if (rows < 0 || columns < 0)
        return MAX_NAME_LENGTH;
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
    int nearest = -1, best = 2 + least((int)strlen(name), 12) / 4;
    for (int i = 0; i < count; i++) {
        int distance = name_distance(name, names[i]);
        if (distance < best) {
            best = distance;
            nearest = i;
        }
    }
    if (nearest >= 0)
        return arena_format(arena, "Did you mean '%s'?", printable(arena, names[nearest], 80));
    const char *list = "";
    for (int i = 0; i < least(count, 20); i++)
        list = arena_format(arena, "%s%s%s", list, i ? ", " : "", printable(arena, names[i], 80));
    return count ? arena_format(arena, "Choose from: %s%s.", list, count > 20 ? ", ..." : "")
                 : "There are none to choose from.";
}

static bool is_control(int32_t character) {
    enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };
    return character < ' ' || (character >= 0x7F && character < 0xA0) ||
           character == LINE_SEPARATOR || character == PARAGRAPH_SEPARATOR;
}

// Copies up to `most` characters, which takes no more room than they had. Returns the copy's end.
static char *copy_printable(char *to, const char **text, size_t most, bool keeps_lines) {
    for (; **text && most > 0; most--) {
        const char *start = *text;
        if (is_control(next_character(text)) && !(keeps_lines && *start == '\n'))
            *to++ = '?';
        else
            while (start < *text)
                *to++ = *start++;
    }
    return to;
}

const char *printable(Arena *arena, const char *text, int most) {
    char *shown = arena_alloc(arena, strnlen(text, 4 * (size_t)most) + 4);
    char *end = shown;
    for (; most > 0 && *text >= ' ' && *text < 0x7F; most--) // as nearly all of any text is
        *end++ = *text++;
    end = copy_printable(end, &text, (size_t)most, false);
    if (*text)
        memcpy(end, "...", 4);
    return shown;
}

char *make_lines_printable(char *text) {
    *copy_printable(text, &(const char *){text}, SIZE_MAX, true) = '\0';
    return text;
}

int text_width(const char *text) {
    int width = 0;
    while (*text) {
        int32_t character = next_character(&text);
        width += is_control(character) ? 1 : utf8proc_charwidth(character);
    }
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

static locale_t plain_locale;

static void open_plain_locale(void) {
    plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

bool parse_number(const char *text, double *number) {
    if (*text >= '0' && *text <= '9' && !text[1]) { // as most of a scenario's numbers are
        *number = *text - '0';
        return true;
    }
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_plain_locale);
    char *end;
    *number = strtod_l(text, &end, plain_locale);
    return end != text && !*end && isfinite(*number) && !strpbrk(text, "xX");
}

bool has_thousands_points(const char *text) {
    static const char digits[] = "0123456789";
    size_t lead = strspn(text, digits);
    if (lead < 1 || lead > 3 || *text == '0' || !text[lead])
        return false;
    for (text += lead; *text == '.' && strspn(text + 1, digits) == 3;)
        text += 4;
    return !*text;
}

bool parse_whole_number(const char *text, double *number) {
    return parse_number(text, number) && *number == floor(*number) && !has_thousands_points(text);
}
