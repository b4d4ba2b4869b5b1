#include "fuzz/fuzz.h"

#include "base/text.h"
#include "properties/properties.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void require(bool holds, const char *format, ...) {
    if (holds)
        return;
    va_list arguments;
    va_start(arguments, format);
    dprintf(STDERR_FILENO, "FAULT: ");
    vdprintf(STDERR_FILENO, format, arguments);
    dprintf(STDERR_FILENO, "\n");
    va_end(arguments);
    abort();
}

void require_plain_text(const char *text) {
    Arena arena = {0};
    for (char *rest = arena_copy(&arena, text), *line; (line = strsep(&rest, "\n"));) {
        const char *shown = printable(&arena, line, INT_MAX);
        require(!strcmp(line, shown), "This line is not plain text: %s", shown);
    }
    arena_free(&arena);
}

void require_refusal(DaybreakError *error) {
    require(error->status == DAYBREAK_BAD_INPUT && error->message, "A refusal gives no reason.");
    require_plain_text(error->message);
    daybreak_error_clear(error);
}

void require_properties(const DaybreakScenario *scenario) {
    require_plain_text(daybreak_scenario_warnings(scenario));
    const char *broken = broken_property(scenario, 1, scenario->game->batch_trials > 1000 ? 3 : 1);
    require(!broken, "%s", broken);
}

gsl_rng *seeded(unsigned seed) {
    static gsl_rng *rng;
    if (!rng)
        rng = gsl_rng_alloc(gsl_rng_taus2);
    gsl_rng_set(rng, seed);
    return rng;
}

size_t give_text(const char *text, uint8_t *data, size_t room) {
    size_t size = strnlen(text, room);
    memcpy(data, text, size);
    return size;
}
