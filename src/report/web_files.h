// The files of web/, and Chart.js as "chart.min.js", which cmake/parts/report.cmake builds into the
// program. In a build without Chart.js that one is "".
#pragma once

typedef struct {
    const char *name, *text;
} WebFile;

// It ends with a NULL name.
extern const WebFile report_files[];

// NULL if there is none of that name.
const char *web_file_text(const WebFile *files, const char *name);
