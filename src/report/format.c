#include "report/format.h"

#include "base/text.h"

#include <math.h>

int decimals_for(double uncertainty) {
    return uncertainty > 0 ? (int)fmin(15, fmax(0, -floor(log10(uncertainty)))) : 0;
}

static Interval in_percent(Interval share) {
    return (Interval){100 * share.value, 100 * share.low, 100 * share.high};
}

static int percent_decimals(Interval percent) {
    double to_edge = fmin(percent.value, 100 - percent.value);
    return decimals_for(to_edge > 0 ? fmin(half_width(percent), to_edge) : half_width(percent));
}

static const char *format_percent(Arena *arena, double percent, int decimals) {
    return arena_format(arena, "%.*f%%", percent == 0 || percent == 100 ? 0 : decimals, percent);
}

static Interval round_outwards(Interval interval, int decimals) {
    double scale = pow(10, decimals);
    return (Interval){interval.value, floor(interval.low * scale) / scale + 0.0,
                      ceil(interval.high * scale) / scale + 0.0};
}

const char *format_share(Arena *arena, Interval share) {
    Interval percent = in_percent(share);
    return isnan(share.value) ? "-"
                              : format_percent(arena, percent.value, percent_decimals(percent));
}

const char *format_share_range(Arena *arena, Interval share) {
    int decimals = percent_decimals(in_percent(share));
    Interval percent = round_outwards(in_percent(share), decimals);
    return arena_format(arena, "%s to %s", format_percent(arena, percent.low, decimals),
                        format_percent(arena, percent.high, decimals));
}

const char *format_number(Arena *arena, double number, int decimals) {
    bool rounds_to_zero = fabs(number) * pow(10, decimals) <= 0.5;
    return arena_format(arena, "%.*f", decimals, rounds_to_zero ? 0 : number);
}

static const char *format_mean(Arena *arena, Interval mean) {
    return format_number(arena, mean.value, decimals_for(half_width(mean)));
}

const char *format_mean_range(Arena *arena, Interval mean) {
    int decimals = decimals_for(half_width(mean));
    mean = round_outwards(mean, decimals);
    return arena_format(arena, "%.*f to %.*f", decimals, mean.low, decimals, mean.high);
}

const char *format_level(Arena *arena, Interval level, bool is_share) {
    return isnan(level.value) ? "-" : (is_share ? format_share : format_mean)(arena, level);
}

const char *format_level_range(Arena *arena, Interval level, bool is_share) {
    return isnan(level.value) ? "-"
                              : (is_share ? format_share_range : format_mean_range)(arena, level);
}

static const char *with_sign(Arena *arena, double number, int decimals) {
    return round(number * pow(10, decimals)) == 0 ? "0"
                                                  : arena_format(arena, "%+.*f", decimals, number);
}

const char *format_difference(Arena *arena, Interval difference, bool of_shares) {
    difference = of_shares ? in_percent(difference) : difference;
    return isnan(difference.value)
               ? "-"
               : with_sign(arena, difference.value, decimals_for(half_width(difference)));
}

// An end near 0 gets the digits that show on which side of 0 it lies.
static const char *format_end(Arena *arena, double end, int decimals, double (*outwards)(double)) {
    if (outwards(end * pow(10, decimals)) == 0)
        decimals = decimals_for(fabs(end));
    return with_sign(arena, outwards(end * pow(10, decimals)) / pow(10, decimals), decimals);
}

const char *format_difference_range(Arena *arena, Interval difference, bool of_shares) {
    difference = of_shares ? in_percent(difference) : difference;
    int decimals = decimals_for(half_width(difference));
    return isnan(difference.value)
               ? "-"
               : arena_format(arena, "%s to %s", format_end(arena, difference.low, decimals, floor),
                              format_end(arena, difference.high, decimals, ceil));
}

const char *format_count(Arena *arena, double count) {
    return count >= 0 && count < 1e19 ? with_commas(arena, (uint64_t)count) : "-";
}

const char *format_counted(Arena *arena, double count, const char *one, const char *several) {
    return arena_format(arena, "%s %s%s", format_count(arena, count),
                        count == 1 || !several ? one : several, count == 1 || several ? "" : "s");
}

const char *format_duration(Arena *arena, double seconds) {
    if (!(seconds >= 60))
        return arena_format(arena, "%.*f s",
                            seconds >= 10    ? 0
                            : seconds >= 1   ? 1
                            : seconds >= 0.1 ? 2
                                             : 3,
                            seconds);
    if (seconds < 3600)
        return arena_format(arena, "%.0f min %.0f s", floor(seconds / 60),
                            floor(fmod(seconds, 60)));
    return arena_format(arena, "%.0f h %.0f min", floor(seconds / 3600),
                        floor(fmod(seconds / 60, 60)));
}
