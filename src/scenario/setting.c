// Single values: what each type accepts.
#include "scenario/setting.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

static int add_fields(const Setting *group, const Setting **fields, int count) {
    for (const Setting *field = group->fields; field->type != SETTING_END; field++)
        if (field->type == SETTING_INCLUDE)
            count = add_fields(field, fields, count);
        else if (count < MAX_FIELDS)
            fields[count++] = field;
    return count;
}

int setting_fields(const Setting *group, const Setting *fields[MAX_FIELDS]) {
    return add_fields(group, fields, 0);
}

int setting_choice_count(const Setting *setting) {
    int count = 0;
    while (setting->choices && setting->choices[count])
        count++;
    return count;
}

static const char *range_of_one(Arena *arena, const Setting *setting) {
    switch (setting->type) {
    case SETTING_INTEGER:
        return arena_format(arena, "%d to %d", setting->low, setting->high);
    case SETTING_NAMED:
        return setting->low == setting->high
                   ? arena_format(arena, "%d entries", setting->low)
                   : arena_format(arena, "%d to %d entries", setting->low, setting->high);
    case SETTING_BOOLEAN:
        return "true | false";
    case SETTING_CHANCE:
        return "true | false | 0 to 1";
    case SETTING_TEXT:
        return "text";
    case SETTING_GROUP:
        return "keys and values";
    default:
        break;
    }
    const char *range =
        setting->refers_to ? arena_format(arena, "a name in %s", setting->refers_to) : "";
    for (int i = 0; i < setting_choice_count(setting); i++)
        range = arena_format(arena, "%s%s%s", range, *range ? " | " : "", setting->choices[i]);
    return range;
}

const char *setting_range(Arena *arena, const Setting *setting) {
    const char *range = range_of_one(arena, setting);
    return setting->list_of ? arena_format(arena, "up to %d of: %s", setting->list_of, range)
                            : range;
}

const char *typing_advice(const char *text) {
    static const char *const quotes[] = {"\u201C", "\u201D", "\u2018", "\u2019", "\u201E"};
    if (*text >= 'A' && *text <= 'z')
        return "";
    for (int i = 0; i < COUNT_OF(quotes); i++)
        if (!strncmp(text, quotes[i], 3))
            return "It starts with a curly quote: use straight quotes, or none. ";
    if (!strncmp(text, "\u00A0", 2))
        return "It starts with a non-breaking space: retype the line with plain spaces. ";
    if (strchr(text, ',') && !text[strspn(text, "0123456789,%")])
        return "It has a comma: write decimals with a point, and thousands with nothing. ";
    if (has_thousands_points(text))
        return "Its point could mark thousands or decimals: write thousands with nothing. ";
    return "";
}

static bool read_boolean(const char *text, int *value) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    int index = find_name(text, words, COUNT_OF(words));
    *value = index % 2;
    return index >= 0;
}

static bool read_chance(Arena *arena, Node *node) {
    double chance;
    size_t length = strlen(node->text);
    if (read_boolean(node->text, &node->number))
        chance = node->number;
    else if (length && node->text[length - 1] == '%' &&
             parse_number(arena_format(arena, "%.*s", (int)length - 1, node->text), &chance))
        chance /= 100;
    else if (!parse_number(node->text, &chance))
        return false;
    if (chance < 0 || chance > 1)
        return false;
    node->number = (int)lround(chance * CERTAIN);
    char *decimal = arena_copy(arena, "0.000000"), *end = decimal + 2;
    for (int rest = node->number % CERTAIN; rest; rest = rest * 10 % CERTAIN)
        *end++ = (char)('0' + rest * 10 / CERTAIN);
    *end = '\0';
    node->text = node->number == CERTAIN ? "true" : node->number ? decimal : "false";
    return true;
}

static bool read_integer(Arena *arena, Node *node) {
    double number;
    if (!parse_whole_number(node->text, &number) || number < node->setting->low ||
        number > node->setting->high)
        return false;
    node->number = (int)number;
    if (node->text[1]) // one digit is as it should be written
        node->text = arena_format(arena, "%d", node->number);
    return true;
}

bool check_value(Node *node, const char *path, Problems *problems) {
    Arena *arena = problems->arena;
    const Setting *setting = node->setting;
    const char *text = node->text, *fix = NULL;
    switch (setting->type) {
    case SETTING_INTEGER:
        if (!read_integer(arena, node))
            fix = arena_format(arena, "Give a whole number from %d to %d.", setting->low,
                               setting->high);
        break;
    case SETTING_BOOLEAN:
        if (!read_boolean(text, &node->number))
            fix = "Give true or false.";
        node->text = node->number ? "true" : "false";
        break;
    case SETTING_CHANCE:
        if (!read_chance(arena, node))
            fix = "Give true, false or a probability from 0 to 1.";
        break;
    case SETTING_CHOICE:
        node->number = find_name(text, setting->choices, setting_choice_count(setting));
        if (node->number < 0)
            fix = suggestion(problems, text, setting->choices, setting_choice_count(setting));
        else
            node->text = setting->choices[node->number];
        break;
    default:
        if (strcmp(text, printable(arena, text, 200)) != 0)
            fix = "Give one line of at most 200 characters.";
    }
    if (fix)
        mistake(problems, node->at, "%s cannot be '%s'. %s%s", path, printable(arena, text, 80),
                typing_advice(text), fix);
    return !fix;
}
