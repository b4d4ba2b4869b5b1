#include "report/web_files.h"

#include <string.h>

const char *web_file_text(const WebFile *files, const char *name) {
    while (files->name && strcmp(files->name, name) != 0)
        files++;
    return files->text;
}
