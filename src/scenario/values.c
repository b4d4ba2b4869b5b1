#include "scenario/values.h"

#include "base/error.h"
#include "base/text.h"
#include "scenario/setting.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool refuse_value(const char *option, const char *text, const char *fix, DaybreakError *error) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    return fail(error, DAYBREAK_BAD_INPUT, "%s cannot be '%s'. %sGive %s.", option,
                printable(&arena, text, 80), typing_advice(text), fix);
}

bool read_count(const char *option, const char *text, uint64_t least, uint64_t most,
                uint64_t *count, DaybreakError *error) {
    if (!text)
        return true;
    double number;
    bool is_whole = parse_whole_number(text, &number) && number >= 0 && number < 1e19;
    if (is_whole)
        *count = text[strspn(text, "0123456789")] ? (uint64_t)number : strtoull(text, NULL, 10);
    if (is_whole && *count >= least && *count <= most)
        return true;
    char fix[100];
    snprintf(fix, sizeof fix, "a whole number from %" PRIu64 " to %" PRIu64, least, most);
    return refuse_value(option, text, fix, error);
}

bool parse_amount(const char *text, double *amount) {
    char number[64];
    size_t length = strlen(text);
    bool is_percent = length && text[length - 1] == '%';
    snprintf(number, sizeof number, "%.*s", (int)length - is_percent, text);
    if (length >= sizeof number || !parse_number(number, amount))
        return false;
    *amount /= is_percent ? 100 : 1;
    return true;
}

bool read_share(const char *option, const char *text, double *share, DaybreakError *error) {
    if (!text || (parse_amount(text, share) && *share > 0 && *share < 1))
        return true;
    return refuse_value(option, text, "a share between 0 and 1, such as 0.005 or 0.5%", error);
}
