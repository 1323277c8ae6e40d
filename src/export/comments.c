#include "export/comments.h"

#include "base/printable.h"
#include "encodings/encoder.h"
#include "puzzle/geometry.h"
#include "puzzle/names.h"
#include "puzzle/variables.h"

#include <cluecore/formats.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void write_order(const Export *export, const char *mark) {
    for (int i = 0; i < export->interchange.count; i++) {
        const ValueClass *class = &export->interchange.classes[i];
        fprintf(export->stream, "%s symmetry: along %s these values rise:", mark,
                name_unit(export->task->puzzle, class->unit->name).text);
        FOR_EACH_VALUE (value, class->values)
            fprintf(export->stream, " %d", value);
        fputc('\n', export->stream);
    }
}

static void write_blocked(const Export *export, const char *mark) {
    const Puzzle *puzzle = export->task->puzzle;
    const int width = puzzle->canvas.grid_columns;
    for (int cell = 0; export->blocked && cell < puzzle->cell_count; cell++) {
        const bool ends_line = (cell + 1) % width == 0 || cell + 1 == puzzle->cell_count;
        if (cell % width == 0)
            fprintf(export->stream, "%s " COMMENT_BLOCKED, mark);
        fprintf(export->stream, "%d%c", export->blocked[cell], ends_line ? '\n' : ' ');
    }
}

void comments_write_numbers(const Export *export, const char *mark) {
    const int excess = puzzle_number(export->task->puzzle, 0);
    if (excess)
        fprintf(export->stream, "%s map: value v is the number v %c %d\n", mark,
                excess < 0 ? '-' : '+', abs(excess));
}

void comments_write_groups(const Export *export, const char *mark) {
    const Puzzle *puzzle = export->task->puzzle;
    for (int i = 0; i < puzzle->group_count; i++) {
        const VariableGroup *group = &puzzle->groups[i];
        fprintf(export->stream, "%s map: $%s, off the grid, is the cells from k = %d to %d\n", mark,
                group->name, group->first, group->first + group->count - 1);
    }
}

static void write_map(const Export *export, const char *mark) {
    const Puzzle *puzzle = export->task->puzzle;
    const int values = puzzle->value_count;
    fprintf(export->stream, "%s map: value v (from 1) in ", mark);
    if (geometry_is_square(puzzle))
        fprintf(export->stream, "row r and column c (from 0) is variable (r*%d + c)*%d + v\n",
                values, values);
    else
        fprintf(export->stream, COMMENT_CELL_K " is variable k*%d + v\n", values);
    comments_write_numbers(export, mark);
    comments_write_groups(export, mark);
    fprintf(export->stream, "%s map: any variable above %d is auxiliary\n", mark,
            puzzle->cell_count * values);
}

/* Only a title or the like can hold a control character, so the text still reads as the puzzle. */
static char *printable_puzzle(Task *task) {
    char *raw = cluecore_puzzle_format(task->puzzle, "text", &task->error);
    if (!raw)
        return NULL;
    Text text = {0};
    text_add_printable(&text, raw, true);
    cluecore_string_free(raw);
    return text_finish(&text, &task->error);
}

void comments_write(const Export *export, const char *mark, const char *encoding) {
    FILE *stream = export->stream;
    char *text = printable_puzzle(export->task);
    if (!text)
        return;
    fprintf(stream, "%s " COMMENT_SIGNATURE COMMENT_VERSION "\n", mark);
    fprintf(stream, "%s question: is there a solution%s?\n", mark,
            export->blocked ? " but the blocked one" : "");
    fprintf(stream, "%s encoding: %s\n", mark, encoding);
    write_map(export, mark);
    write_order(export, mark);
    for (size_t start = 0, length = 0; text[start]; start += length) {
        length = strcspn(text + start, "\n") + 1;
        fprintf(stream, "%s " COMMENT_PUZZLE, mark);
        fwrite(text + start, 1, length, stream);
    }
    write_blocked(export, mark);
    cluecore_string_free(text);
}

void comments_write_options(const Export *export, const char *mark, bool has_clauses) {
    const Settings *settings = export->task->settings;
    const Recipe *recipe = &export->recipe;
    FILE *stream = export->stream;
    const Presolve presolve = recipe->candidates ? settings->presolve : PRESOLVE_NONE;
    fprintf(stream, "%s options: --to %s", mark, export->format);
    if (has_clauses)
        fprintf(stream, " --model %s --amo %s --sums %s%s", recipe->model->name, amo_label(recipe),
                recipe->sums->name, recipe->dedupe ? " --dedupe" : "");
    fprintf(stream, " --implied-sums %s --presolve %s", export->has_implied_sums ? "on" : "off",
            cluecore_option_choice("presolve", (size_t)(presolve - PRESOLVE_NONE)));
    if (settings->break_symmetry)
        fputs(" --break-symmetry", stream);
    if (settings->block_solution)
        fprintf(stream, " --block-solution --seed %" PRIu64, settings->seed);
    fputc('\n', stream);
}

void comments_write_projection(FILE *stream, int count) {
    fputs("c p show", stream);
    for (int variable = 1; variable <= count; variable++)
        fprintf(stream, " %d", variable);
    fputs(" 0\n", stream);
}

void comments_name_clue(Text *text, const Puzzle *puzzle, int clue) {
    text_add_printable(text, name_clue(puzzle, &puzzle->clues[clue]).text, false);
}
