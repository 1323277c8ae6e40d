/* What a format has no room for, though it holds every rule and clue. */
#include <cluecore/formats.h>

#include "base/memory.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/grids/headers.h"
#include "formats/iss/iss.h"
#include "formats/sudokumaker/sudokumaker.h"
#include "formats/writers.h"

/* Whether there is a header besides those that give the title and author. */
static bool has_other_headers(const Puzzle *puzzle) {
    for (const char *line = puzzle->headers; line && *line; line = strchr(line, '\n') + 1)
        if (!(line[1] == 'A' && puzzle->author) && !(line[1] == 'D' && puzzle->title))
            return true;
    return false;
}

Extras document_extras(const Puzzle *puzzle) {
    return puzzle->document_is_maker ? maker_extras(puzzle) : fpuzzles_extras(puzzle);
}

char *cluecore_puzzle_losses(const Puzzle *puzzle, const char *format, cluecore_error **error) {
    const Writer *writer = writer_for(puzzle, format, error);
    if (!writer)
        return NULL;
    const bool json =
        writer == &writer_fpuzzles || writer == &writer_link || writer_is_maker(writer);
    const bool iss = writer_is_iss(writer);
    const bool grid = writer == &writer_grid;
    const bool bare = !json && writer != &writer_text;
    const bool keeps_document = json && writer_is_maker(writer) == puzzle->document_is_maker;
    const Name extras = keeps_document ? (Name){""} : name_extras(document_extras(puzzle));
    const struct {
        const char *name;
        bool lost;
    } parts[] = {
        {"title", puzzle->title && bare && !(grid && headers_can_hold(puzzle->title))},
        {"author", puzzle->author && bare && !(grid && headers_can_hold(puzzle->author))},
        {"ruleset", puzzle->ruleset && bare},
        {"solution", puzzle->intended && bare},
        {"headers", has_other_headers(puzzle) && !grid && writer != &writer_text},
        {"symbols", puzzle->symbols[0] && (json || iss)},
        {"names of some clues", iss && iss_drops_names(puzzle->clues, puzzle->clue_count)},
        {"numbering of the regions, on which a clue may depend",
         iss && iss_renumbers(puzzle, puzzle->clues, puzzle->clue_count)},
        {extras.text, extras.text[0] != '\0'},
    };
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        count += parts[i].lost;
    Text text = {0};
    text_add(&text, "");
    if (count)
        text_printf(&text, "the %s format leaves out the ", writer->name);
    for (size_t i = 0, listed = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].lost) {
            text_separate(&text, listed++, count, "and");
            text_add(&text, parts[i].name);
        }
    }
    return text_finish(&text, error);
}
