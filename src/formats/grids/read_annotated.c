/* What grids side by side mean: a full one is the answer key of its neighbour, and any other is a
 * puzzle of its own. */
#include "formats/grids/annotated.h"

#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/common/finish.h"
#include "formats/grids/marks.h"
#include "formats/text/keywords.h"

#include <stdlib.h>

typedef struct {
    Puzzle *puzzles[MAX_ABREAST];
    int count;
    int taken;
    uint64_t line;
} Abreast;

static void free_abreast(void *state) {
    Abreast *abreast = state;
    for (int i = abreast->taken; i < abreast->count; i++)
        cluecore_puzzle_free(abreast->puzzles[i]);
    free(abreast);
}

static Puzzle *next_abreast(Input *input, void *state, cluecore_error **error) {
    (void)error;
    Abreast *abreast = state;
    input->record.line = abreast->line;
    return abreast->taken < abreast->count ? abreast->puzzles[abreast->taken++] : NULL;
}

/* Cuts the line above the grids into a caption for each, if it has as many. */
static bool cut_captions(const char *text, int count, Token *captions) {
    int found = 0;
    for (text += strspn(text, " \t"); *text; text += strspn(text, " \t")) {
        const char *start = text;
        while (*text && *text != '\t' && strncmp(text, "  ", 2) != 0)
            text++;
        if (found == count)
            return false;
        captions[found++] = token_trim(token_between(start, text), " :");
    }
    return found == count;
}

static bool is_key(Input *input, const Annotated *rows, int grid, Token caption) {
    if (token_is(caption, "solution") || token_is(caption, "answer") || token_is(caption, "key"))
        return true;
    annotated_cut(input, rows, grid);
    for (int cell = 0; cell < rows->size * rows->size; cell++) {
        const Token word = input->cells[cell];
        const bool lettered = rows->size > 9 && word.length == 1 && is_one_of(*word.text, "0xX");
        if (input_class(input, *word.text) == CHAR_BLANK && !lettered)
            return false;
    }
    return !marks_are_cut(input, rows->size);
}

static Puzzle *read_grid(Input *input, const Annotated *rows, int grid, cluecore_error **error) {
    annotated_cut(input, rows, grid);
    const bool marks = marks_are_cut(input, rows->size);
    Puzzle *puzzle = marks ? marks_to_puzzle(input, rows->size, error)
                           : cells_to_puzzle(input, rows->size, rows->cut != CUT_WORDS, error);
    if (puzzle)
        puzzle->format = marks ? "text" : "grid";
    return puzzle;
}

static bool read_key(Input *input, const Annotated *rows, int grid, Puzzle *puzzle,
                     cluecore_error **error) {
    annotated_cut(input, rows, grid);
    return cells_to_solution(input, puzzle, puzzle->cell_count, error) &&
           record_take_key(input, puzzle, error);
}

static bool set_caption(Puzzle *puzzle, Token caption, cluecore_error **error) {
    if (!caption.length || token_is(caption, "puzzle"))
        return true;
    Text title = {0};
    text_add_bytes(&title, caption.text, (size_t)caption.length);
    puzzle->title = text_keep(&title, &puzzle->arena);
    return !puzzle->arena.failed || error_no_memory(error);
}

static bool read_abreast(Input *input, const Annotated *rows, Abreast *abreast,
                         cluecore_error **error) {
    Token captions[MAX_ABREAST] = {0};
    bool keys[MAX_ABREAST + 1] = {false};
    const bool captioned =
        rows->abreast > 1 && cut_captions(text_view(&input->title), rows->abreast, captions);
    if (!captioned)
        memset(captions, 0, sizeof captions);
    for (int grid = 0; grid < rows->abreast; grid++)
        keys[grid] = is_key(input, rows, grid, captions[grid]);
    for (int grid = 0; grid < rows->abreast; grid++) {
        const bool paired = grid + 1 < rows->abreast && keys[grid] != keys[grid + 1];
        const int own = grid + (paired && keys[grid]);
        Puzzle *puzzle = read_grid(input, rows, own, error);
        if (!puzzle)
            return false;
        abreast->puzzles[abreast->count++] = puzzle;
        if (!set_caption(puzzle, captions[own], error) ||
            (paired && !read_key(input, rows, own == grid ? grid + 1 : grid, puzzle, error)))
            return false;
        grid += paired;
    }
    if (captioned)
        text_free(&input->title);
    return true;
}

/* A verdict without a rule or clue that was written as a note would be wrong. */
static bool take_notes(Input *input, const Annotated *rows, Puzzle *puzzle,
                       cluecore_error **error) {
    for (int index = 0; index < rows->end; index++) {
        const Token note = annotated_note(input, rows, index);
        if (!note.length)
            continue;
        const Keyword keyword = directive_of(&(Line){.plain = note.text}).keyword;
        if (keyword == KEYWORD_CLUE || keyword == KEYWORD_RULES)
            return input_fail(input, note.text, error,
                              "found %s beside the grid, expected it on a line of its own below",
                              input_quote(input, note).text);
        if (!puzzle_warn(puzzle, error, "ignored %s beside the grid",
                         input_quote(input, note).text))
            return false;
    }
    return true;
}

Puzzle *annotated_read(Input *input, const Annotated *rows, cluecore_error **error) {
    Abreast *abreast = memory_new(1, sizeof *abreast);
    Puzzle *puzzle = NULL;
    if (!abreast) {
        error_no_memory(error);
    } else if (read_abreast(input, rows, abreast, error) &&
               take_notes(input, rows, abreast->puzzles[0], error)) {
        abreast->line = input->record.line;
        puzzle = next_abreast(input, abreast, error);
    }
    if (puzzle && abreast->count > 1)
        input->pending = (Pending){abreast, next_abreast, free_abreast};
    else if (abreast)
        free_abreast(abreast);
    lines_drop(&input->lines, rows->end);
    return puzzle;
}
