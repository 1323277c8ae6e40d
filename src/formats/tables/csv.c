#include "formats/tables/csv.h"

int csv_split(Token line, char delimiter, Token *fields, int room) {
    int count = 0;
    bool quoted = false;
    const char *start = line.text;
    for (const char *next = start; next <= token_end(line); next++) {
        if (next < token_end(line) && (quoted || *next != delimiter)) {
            /* A quote in the middle of a bare field is only a character. */
            if (*next == '"' && start[strspn(start, " =")] == '"')
                quoted = !quoted;
            continue;
        }
        if (count < room)
            fields[count] = token_trim(token_between(start, next), " \t\"'=");
        count++;
        start = next + 1;
    }
    return count;
}

char csv_delimiter(Token line, const char *delimiters) {
    char best = '\0';
    for (int most = 1; *delimiters; delimiters++) {
        if (!memchr(line.text, *delimiters, (size_t)line.length))
            continue;
        const int count = csv_split(line, *delimiters, NULL, 0);
        if (count > most) {
            most = count;
            best = *delimiters;
        }
    }
    return best;
}
