#include "report/map_page.h"

#include "games/layout.h"

#include <jansson.h>
#include <string.h>

// Gives each frame its part of the story, and makes a last frame of what is left.
static void add_words(json_t *map, const char *told) {
    json_t *frames = json_object_get(map, "frames"), *frame;
    json_array_append(frames, json_object_get(map, "last"));
    json_object_del(map, "last");
    size_t index, start = 0;
    json_array_foreach (frames, index, frame) {
        json_t *told_so_far = json_object_get(frame, "told");
        size_t end = told_so_far ? (size_t)json_integer_value(told_so_far) : strlen(told);
        json_object_set_new(frame, "words", json_stringn(told + start, end - start));
        json_object_del(frame, "told");
        start = end;
    }
}

void write_map_page(FILE *out, const json_t *drawn, const char *told, const char *title) {
    json_t *map = allocated(json_deep_copy(drawn));
    RELEASE_AT_END(release_json, map);
    add_words(map, told);
    json_object_set_new(map, "title", json_string(title));
    char *data = allocated(json_dumps(map, JSON_COMPACT));
    fprintf(out, "%s<script id=\"trial\" type=\"application/json\">", map_page_start);
    for (const char *at = data; *at; at++) // so that no name can end the script
        if (*at == '<')
            fputs("\\u003c", out);
        else
            fputc(*at, out);
    fprintf(out, "</script>\n<script>\n%s</script>\n</body>\n</html>\n", map_page_script);
    free(data);
}
