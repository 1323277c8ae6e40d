/* Puzzles from and to text. */
#ifndef CLUECORE_FORMATS_H
#define CLUECORE_FORMATS_H

#include <cluecore/options.h>
#include <cluecore/puzzle.h>

#include <stdio.h>

/* Reads the puzzles of one input, one at a time, in constant memory. */
typedef struct cluecore_reader cluecore_reader;

typedef enum {
    CLUECORE_READ_END,
    CLUECORE_READ_PUZZLE,
    CLUECORE_READ_ERROR,
} cluecore_read_status;

/* Each of these makes a reader that the caller frees. The options are copied, and so is `name`,
 * which labels the input in results and errors. A stream or text must outlive its reader, and a
 * stream stays open. A pipe or terminal is read through its descriptor, so nothing may have been
 * read from it through stdio. The options' cancel callback ends the reading of a stream, with an
 * error of kind CLUECORE_ERROR_INTERRUPTED. */
CLUECORE_API cluecore_reader *
cluecore_reader_open(const char *path, const cluecore_options *options, cluecore_error **error);
CLUECORE_API cluecore_reader *cluecore_reader_from_stream(FILE *stream, const char *name,
                                                          const cluecore_options *options,
                                                          cluecore_error **error);
CLUECORE_API cluecore_reader *cluecore_reader_from_text(const char *text, size_t length,
                                                        const char *name,
                                                        const cluecore_options *options,
                                                        cluecore_error **error);

/* Reads the next puzzle into `*puzzle`, which the caller frees. After an error, call again: the
 * reader goes on with the next record, or reports the end if it cannot. An input with no record
 * at all gives one error. */
CLUECORE_API cluecore_read_status cluecore_reader_next(cluecore_reader *reader,
                                                       cluecore_puzzle **puzzle,
                                                       cluecore_error **error);

/* NULL is allowed. */
CLUECORE_API void cluecore_reader_free(cluecore_reader *reader);

/* Reads a text that holds exactly one puzzle. The caller frees it. */
CLUECORE_API cluecore_puzzle *
cluecore_puzzle_parse(const char *text, const cluecore_options *options, cluecore_error **error);

/* The puzzle as text that ends in a newline, for cluecore_string_free(). A format that cannot
 * hold all of the puzzle is an error. NULL picks the format nearest to the one that it was read
 * from, among those that can. */
CLUECORE_API char *cluecore_puzzle_format(const cluecore_puzzle *puzzle, const char *format,
                                          cluecore_error **error);

/* A sentence that names what that format has no room for, such as the title or the drawings, or ""
 * if nothing is left out. For cluecore_string_free(). */
CLUECORE_API char *cluecore_puzzle_losses(const cluecore_puzzle *puzzle, const char *format,
                                          cluecore_error **error);

/* The input that `puzzle` was read from under `options`, with the clues, rules and regions of
 * `mended` in place of its own and all else as it was. `*length` counts the bytes of `source`, and
 * on success those of the result, which may be UTF-16. Where that cannot be done, the result is
 * `mended` alone in the nearest format. `*warning` then says so; or that a bare grid has gained a
 * directive, or that the input's solution no longer fits. It is otherwise NULL. Both are for
 * cluecore_string_free(). */
CLUECORE_API char *cluecore_puzzle_patch(const cluecore_puzzle *puzzle,
                                         const cluecore_puzzle *mended, const char *source,
                                         size_t *length, const cluecore_options *options,
                                         char **warning, cluecore_error **error);

/* As cluecore_puzzle_format(), for a full grid, such as a solution, in the puzzle's own symbols.
 * The formats "line", "grid" and "sukaku" show the values alone; the others show the puzzle with
 * every cell given. NULL picks "line" for a puzzle that was one line of cells, a sukaku, a Solo
 * game ID or not read at all, and "grid" for any other. */
CLUECORE_API char *cluecore_grid_format(const cluecore_puzzle *puzzle, const uint8_t *grid,
                                        const char *format, cluecore_error **error);

/* The name of a format that can be written, or NULL past the last. The string is static. */
CLUECORE_API const char *cluecore_format_name(size_t index);

#endif
