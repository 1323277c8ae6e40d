/* A comparison as a page. */
#include "comparison/cactus.h"
#include "report/page.h"

static const char table_style[] =
    "h2{margin-top:2rem}p{margin:.25rem 0}\n"
    ".wide{overflow-x:auto}table{font-size:.875rem}td,th{padding-block:.2rem}\n"
    "td.number{white-space:nowrap}tbody th{font-weight:400}tbody tr:hover{background:var(--tint)}\n"
    ".best{color:var(--good);font-weight:700}.bad{color:var(--bad);font-weight:700}\n";

/* Adds a paragraph, or another element, with what `words` holds, and empties that. */
static void flush_element(Text *text, const char *tag, Text *words) {
    page_element(text, tag, text_view(words));
    text_add_char(text, '\n');
    text->failed |= words->failed;
    text_free(words);
}

static const char *emphasis(Figure figure, double value) {
    if (figure > FIGURE_SOLVED && figure <= FIGURE_WRONG && value > 0)
        return " bad";
    return figure == FIGURE_RANK && value == 1 ? " best" : "";
}

static void write_row(const Summary *summary, const Line *line, const bool *shown, Text *text) {
    text_add(text, "<tr>");
    for (int column = 0; column < summary->label_count; column++)
        page_element(text, "th", line_label(line, column));
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        if (!shown[figure])
            continue;
        const double value = line->figures[figure];
        text_printf(text, "<td class=\"number%s\">", emphasis(figure, value));
        page_escape(text, figure_name(figure, value, summary->comparison->limit).text);
        text_add(text, "</td>");
    }
    text_add(text, "</tr>\n");
}

static void write_section(const Summary *summary, const Section *section, Text *text) {
    page_element(text, "h2", section->title);
    text_add(text, "\n<p class=\"note\">");
    page_escape(text, section->note);
    text_add_char(text, ' ');
    page_escape(text, section->first == FIGURE_SOLVED ? summary_caution(summary) : "");
    text_add(text, "</p>\n<div class=\"wide\"><table>\n<thead><tr>");
    for (int column = 0; column < summary->label_count; column++)
        page_element(text, "th", label_headings[column]);
    bool shown[FIGURE_COUNT] = {0};
    for (Figure figure = section->first; figure < section->end; figure++) {
        shown[figure] = summary_shows(summary, figure);
        if (shown[figure])
            text_printf(text, "<th class=\"number\">%s</th>", figure_kinds[figure].heading);
    }
    text_add(text, "</tr></thead>\n<tbody>\n");
    for (size_t i = 0; i < summary->count; i++)
        write_row(summary, &summary->lines[i], shown, text);
    text_add(text, "</tbody></table></div>\n");
}

static void write_problems(const Summary *summary, Text *text) {
    bool any = false;
    for (size_t i = 0; i < summary->count; i++) {
        const Line *line = &summary->lines[i];
        if (!line->problem)
            continue;
        text_add(text, any ? "" : "<h2>What went wrong</h2>\n<ul>\n");
        any = true;
        Text words = {0};
        line_describe(line, &words);
        text_printf(&words, ": %s", line->problem);
        flush_element(text, "li", &words);
    }
    text_add(text, any ? "</ul>\n" : "");
}

static void write_page(const Summary *summary, Text *text) {
    static const char title[] = "Encodings and engines compared";
    Text words = {0};
    text_printf(&words, "%s%s", table_style, cactus_style);
    page_begin(text, title, text_view(&words));
    text->failed |= words.failed;
    text_free(&words);

    page_element(text, "h1", title);
    summary_describe_runs(summary, &words);
    flush_element(text, "p", &words);
    summary_describe_machine(summary, &words);
    flush_element(text, "p", &words);
    write_problems(summary, text);
    if (summary->count && summary->comparison->puzzle_count) {
        text_add(text, "<h2>Cactus plot</h2>\n<p class=\"note\">Each line is one configuration's "
                       "puzzles, from its quickest to its slowest. Lower and further right is "
                       "better. Pale lines belong to the other panels, if any.</p>\n");
        cactus_write(summary, text);
    }
    for (const Section *section = sections; section < sections + SECTION_COUNT; section++)
        if (summary_shows_section(summary, section))
            write_section(summary, section, text);
    page_end(text);
}

char *cluecore_comparison_html(const Comparison *comparison, cluecore_error **error) {
    return summary_report(comparison, write_page, error);
}
