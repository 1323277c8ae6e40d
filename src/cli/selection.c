#include "selection.h"

#include "messages.h"

#include <stdlib.h>
#include <string.h>

bool selection_parse(Selection *selection, const char *text) {
    const char *colon = strrchr(text, ':');
    const char *number = colon ? colon + 1 : text;
    *selection = (Selection){.text = text,
                             .sheet_length = colon ? (size_t)(colon - text) : 0,
                             .line = strtoull(number, NULL, 10)};
    if (selection->line && !number[strspn(number, "0123456789")] && colon != text)
        return true;
    complain("--at is '%s', expected a line such as 14, or a sheet and row such as March:14", text);
    return false;
}

bool selection_picks(Selection *selection, const char *sheet, uint64_t line) {
    const size_t length = selection->sheet_length;
    const bool on_sheet =
        !length || (sheet && strlen(sheet) == length && !memcmp(sheet, selection->text, length));
    selection->records_seen++;
    if (!on_sheet || line != selection->line)
        return false;
    selection->position = selection->records_seen;
    return true;
}
