/* Strict DIMACS and two of its kin: comments, an exact header, then a clause on each line. In the
 * kin each clue has a selector, which gcnf turns into a group and wcnf into a soft clause. */
#include "backends/clauses.h"
#include "encodings/encoder.h"
#include "export/comments.h"
#include "export/formula.h"
#include "puzzle/names.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct Printer Printer;
struct Printer {
    Sink sink;
    const Export *export;
    void (*print)(const Printer *printer, const Literal *literals, int count);
    int placements;
    int selectors;
    int variables;
    uint64_t clauses;
    bool writing; /* the header needs the counts, so a first pass only counts */
};

static bool take_clause(Sink *sink, const Literal *literals, int count) {
    Printer *printer = (Printer *)sink;
    if (printer->writing)
        printer->print(printer, literals, count);
    return ++printer->clauses % 4096 || !export_stopped(printer->export);
}

static Name name_encoding(const Export *export) {
    const Recipe *recipe = &export->recipe;
    const Name name =
        name_printf("model %s, at-most-one %s", recipe->model->name, amo_label(recipe));
    for (int i = 0; i < export->network->constraint_count; i++)
        if (export->network->constraints[i].kind == CONSTRAINT_SUM)
            return name_printf("%s, sums %s", name.text, recipe->sums->name);
    return name;
}

/* Counts, and writes the comments. Returns whether to go on with the header. */
static bool begin(Printer *printer) {
    const Export *export = printer->export;
    Task *task = export->task;
    printer->sink.add = take_clause;
    printer->placements = task->puzzle->cell_count * task->puzzle->value_count;
    printer->selectors = export->recipe.selector_count;
    FormulaSize size;
    if (!encode_measure(export->network, &export->recipe, task->settings->max_clauses, &size,
                        &task->error) ||
        !formula_send(export, &printer->sink, &printer->variables) || task_stopped(task))
        return false;
    comments_write(export, "c", name_encoding(export).text);
    comments_write_options(export, "c", true);
    return !task->error;
}

static void write_clauses(Printer *printer) {
    int variables = 0;
    printer->writing = true;
    formula_send(printer->export, &printer->sink, &variables);
}

static void name_clues(const Export *export, const char *noun, int first) {
    const Puzzle *puzzle = export->task->puzzle;
    Text name = {0};
    for (int i = 0; i < puzzle->clue_count; i++) {
        name.length = 0;
        comments_name_clue(&name, puzzle, i);
        fprintf(export->stream, "c %s%d: %s\n", noun, first + i, text_view(&name));
    }
    if (name.failed)
        error_no_memory(&export->task->error);
    text_free(&name);
}

static void print_plain(const Printer *printer, const Literal *literals, int count) {
    clause_print(printer->export->stream, literals, count);
}

void export_dimacs(const Export *export) {
    Printer printer = {.export = export, .print = print_plain};
    if (!begin(&printer))
        return;
    comments_write_projection(export->stream, printer.placements);
    fprintf(export->stream, "p cnf %d %" PRIu64 "\n", printer.variables, printer.clauses);
    write_clauses(&printer);
}

/* There is no implied constraint here, so a clause has one selector at most, and that comes first.
 */
static void print_grouped(const Printer *printer, const Literal *literals, int count) {
    FILE *stream = printer->export->stream;
    const int first = count ? abs(literals[0]) - printer->placements : 0;
    const int group = first > 0 && first <= printer->selectors ? first : 0;
    fprintf(stream, "{%d} ", group);
    for (int i = group > 0; i < count; i++) {
        const int gap = abs(literals[i]) > printer->placements ? printer->selectors : 0;
        fprintf(stream, "%d ", literals[i] > 0 ? literals[i] - gap : literals[i] + gap);
    }
    fputs("0\n", stream);
}

void export_gcnf(const Export *export) {
    Printer printer = {.export = export, .print = print_grouped};
    if (!begin(&printer))
        return;
    name_clues(export, COMMENT_GROUP, 1);
    fprintf(export->stream, "p gcnf %d %" PRIu64 " %d\n", printer.variables - printer.selectors,
            printer.clauses, printer.selectors);
    write_clauses(&printer);
}

static void print_hard(const Printer *printer, const Literal *literals, int count) {
    fprintf(printer->export->stream, "%d ", printer->selectors + 1);
    print_plain(printer, literals, count);
}

static void print_marked_hard(const Printer *printer, const Literal *literals, int count) {
    fputs("h ", printer->export->stream);
    print_plain(printer, literals, count);
}

static void write_wcnf(const Export *export, bool has_header) {
    Printer printer = {.export = export, .print = has_header ? print_hard : print_marked_hard};
    if (!begin(&printer))
        return;
    name_clues(export, "selector ", printer.placements + 1);
    const uint64_t clauses = printer.clauses + (uint64_t)printer.selectors;
    if (has_header)
        fprintf(export->stream, "p wcnf %d %" PRIu64 " %d\n", printer.variables, clauses,
                printer.selectors + 1);
    else
        fprintf(export->stream, "c " COMMENT_CLAUSES "%" PRIu64 "\n", clauses);
    write_clauses(&printer);
    for (int i = 1; i <= printer.selectors; i++)
        fprintf(export->stream, "1 %d 0\n", printer.placements + i);
}

void export_wcnf(const Export *export) {
    write_wcnf(export, true);
}

void export_wcnf2022(const Export *export) {
    write_wcnf(export, false);
}
