/* A page of diagnoses. Its table comes first but is known last, so the sections wait in a file. */
#include <cluecore/pictures.h>

#include "base/memory.h"
#include "pictures/scenes.h"
#include "pictures/section.h"
#include "puzzle/names.h"
#include "report/findings_writer.h"
#include "report/page.h"

#include <errno.h>
#include <stdlib.h>

/* A page that stays below this needs no temporary file. */
enum { MOST_BYTES_HELD = 1 << 20 };

/* Entries are tallied by their verdict, and these after those. */
enum { ERRORS = CLUECORE_IMPOSSIBLE + 1, WRONG_KEYS, UNREADABLE_KEYS, TALLIES };

typedef struct cluecore_page {
    size_t count;
    size_t tallies[TALLIES];
    Text title; /* of the first entry, for a page that has no other */
    Text rows;
    Text sections; /* those that are not yet in the file */
    FILE *file;
    int file_error; /* the errno value of its first failure */
} Page;

Page *cluecore_page_new(cluecore_error **error) {
    Page *page = memory_new(1, sizeof *page);
    if (!page)
        error_no_memory(error);
    return page;
}

void cluecore_page_free(Page *page) {
    if (!page)
        return;
    text_free(&page->title);
    text_free(&page->rows);
    text_free(&page->sections);
    if (page->file)
        fclose(page->file);
    free(page);
}

static bool is_whole(const Page *page, cluecore_error **error) {
    if (page->file_error)
        return error_from_system(error, "cannot use a temporary file for the page",
                                 page->file_error);
    return !(page->title.failed || page->rows.failed || page->sections.failed) ||
           error_no_memory(error);
}

static void note_file_error(Page *page) {
    page->file_error = errno ? errno : EIO;
}

static void move_sections_to_file(Page *page) {
    if (!page->file)
        page->file = tmpfile();
    if (!page->file || fseek(page->file, 0, SEEK_END) != 0 ||
        fputs(text_view(&page->sections), page->file) == EOF || fflush(page->file) != 0)
        note_file_error(page);
    text_free(&page->sections);
}

static void begin_row(Page *page, size_t tally, const char *name) {
    page->tallies[tally]++;
    if (page->count++ == 0)
        text_printf(&page->title, "Diagnosis%s%s", name[0] ? " of " : "", name);
    text_printf(&page->rows, "<tr><td class=\"number\">%zu</td><td>", page->count);
}

static size_t tally_of(const Result *result) {
    if (result_misses_intended(result))
        return WRONG_KEYS;
    return result->verdict == CLUECORE_UNIQUE && result->puzzle->key_problem ? UNREADABLE_KEYS
                                                                             : result->verdict;
}

static void add_remarks(Text *row, const Result *result) {
    const Puzzle *puzzle = result->puzzle;
    const Value *meant = result->diagnosis->key.grid;
    if (puzzle->warning_count)
        text_add(row, "<span class=\"note\">part of the input was ignored</span>");
    if (puzzle->intended && !(meant && grids_agree_on_canvas(puzzle, meant, puzzle->intended)))
        text_add(row, "<span class=\"note\">the key has typos or blanks</span>");
    if (meant && result->verdict == CLUECORE_UNIQUE &&
        !grids_agree_on_canvas(puzzle, meant, result->solutions[0]))
        text_add(row, "<span class=\"note\">not the intended one</span>");
}

static void add_likeliest_repair(Text *row, const Result *result) {
    const Diagnosis *diagnosis = result->diagnosis;
    const Fix *first = diagnosis->fix_count ? diagnosis->fixes : NULL;
    if (result_key_blames_rules(result) && !(first && first->fits_key)) {
        text_add(row, "<td>check ");
        name_rules(result->puzzle, diagnosis->key.broken_rules, row);
        text_add(row, ", which the key breaks</td>");
    } else {
        page_element(row, "td", first ? first->text : "");
    }
}

static void add_row(Page *page, const Result *result, const Findings *findings) {
    const Puzzle *puzzle = result->puzzle;
    Text *row = &page->rows;
    begin_row(page, tally_of(result), puzzle->title ? puzzle->title : puzzle->source);
    text_printf(row, "<a href=\"#p%zu\">", page->count);
    if (puzzle->title || !puzzle->source[0]) {
        page_escape(row, puzzle->title ? puzzle->title : "Puzzle");
        text_add(row, "</a><span class=\"note\">");
        section_add_place(row, puzzle->source, puzzle->sheet, puzzle->line);
        text_add(row, "</span>");
    } else {
        section_add_place(row, puzzle->source, puzzle->sheet, puzzle->line);
        text_add(row, "</a>");
    }
    text_add(row, "</td><td>");
    section_add_outcome(row, result, findings);
    add_remarks(row, result);
    text_add(row, "</td>");
    add_likeliest_repair(row, result);
    text_add(row, "</tr>\n");
}

bool cluecore_page_add_result(Page *page, const Result *result, cluecore_error **error) {
    if (!is_whole(page, error) || !require_diagnosis(result, error))
        return false;
    Findings findings;
    if (findings_init(&findings, result, NULL) &&
        section_add(&page->sections, result, &findings, page->count + 1, NULL))
        add_row(page, result, &findings);
    else
        page->sections.failed = true;
    findings_free(&findings);
    if (page->sections.length > MOST_BYTES_HELD && !page->sections.failed)
        move_sections_to_file(page);
    return is_whole(page, error);
}

bool cluecore_page_add_error(Page *page, const cluecore_error *cause, const char *source,
                             uint64_t line, cluecore_error **error) {
    const char *title = cluecore_error_title(cause);
    if (cluecore_error_source(cause)) {
        source = cluecore_error_source(cause);
        line = cluecore_error_line(cause);
    }
    source = source ? source : "";
    begin_row(page, ERRORS, title ? title : source);
    if (title) {
        page_escape(&page->rows, title);
        text_add(&page->rows, "<span class=\"note\">");
    }
    section_add_place(&page->rows, source, cluecore_error_sheet(cause), line);
    text_add(&page->rows, title ? "</span>" : "");
    text_add(&page->rows, "</td><td colspan=\"2\">");
    section_add_verdict(&page->rows, "error", "error:");
    text_add_char(&page->rows, ' ');
    page_escape(&page->rows, cluecore_error_message(cause));
    text_add(&page->rows, "</td></tr>\n");
    return is_whole(page, error);
}

static void add_tallies(const Page *page, Text *text) {
    static const struct {
        size_t tally;
        const char *words;
    } lines[] = {
        {CLUECORE_UNIQUE, "sound"},
        {WRONG_KEYS, "with a wrong key"},
        {UNREADABLE_KEYS, "with an unreadable key"},
        {CLUECORE_IMPOSSIBLE, "with no solution"},
        {CLUECORE_MULTIPLE, "with several solutions"},
        {CLUECORE_UNKNOWN, "undecided"},
        {ERRORS, "with an error"},
    };
    const char *separator = "";
    text_add(text, "<p>");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (page->tallies[lines[i].tally]) {
            text_printf(text, "%s%zu %s", separator, page->tallies[lines[i].tally], lines[i].words);
            separator = ", ";
        }
    }
    text_add(text, "</p>\n");
}

/* A lone diagnosis needs no table. An error has nothing else. */
static bool has_table(const Page *page) {
    return page->count != 1 || page->tallies[ERRORS];
}

static void add_opening(const Page *page, Text *text) {
    const Name heading = name_printf("Diagnosis of %zu puzzles", page->count);
    const char *title = page->count == 1 ? text_view(&page->title) : heading.text;
    section_begin_page(text, title);
    if (!has_table(page)) {
        text_add(text, "<h1 class=\"single\">Diagnosis</h1>\n");
        return;
    }
    page_element(text, "h1", title);
    add_tallies(page, text);
    text_add(text, "<table>\n<thead><tr><th class=\"number\">No.</th><th>Puzzle</th>"
                   "<th>Verdict</th><th>Likeliest repair</th></tr></thead>\n<tbody>\n");
}

static void copy_file(Page *page, FILE *stream) {
    char block[1 << 14];
    size_t length = 0;
    rewind(page->file);
    while (!ferror(stream) && (length = fread(block, 1, sizeof block, page->file)) > 0)
        fwrite(block, 1, length, stream);
    if (ferror(page->file))
        note_file_error(page);
}

bool cluecore_page_write(Page *page, FILE *stream, cluecore_error **error) {
    Text opening = {0};
    Text ending = {0};
    add_opening(page, &opening);
    page_end(&ending);
    const bool ready =
        is_whole(page, error) && (!(opening.failed || ending.failed) || error_no_memory(error));
    if (ready) {
        fputs(text_view(&opening), stream);
        if (has_table(page)) {
            fputs(text_view(&page->rows), stream);
            fputs("</tbody>\n</table>\n", stream);
        }
        if (page->file)
            copy_file(page, stream);
        fputs(text_view(&page->sections), stream);
        fputs(text_view(&ending), stream);
    }
    text_free(&opening);
    text_free(&ending);
    if (ready && (fflush(stream) != 0 || ferror(stream)))
        return error_from_system(error, "cannot write the page", errno ? errno : EIO);
    return ready && is_whole(page, error);
}
