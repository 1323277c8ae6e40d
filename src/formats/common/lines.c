#include "formats/common/lines.h"

#include "formats/common/grid_text.h"

#include <string.h>

/* A buffer up to this size is kept for the next line in its slot. */
enum { KEPT_BYTES = 2048 };

/* Bounds the work on a line that is full of them. */
enum { MAX_NUMBER_SIGNS = 16 };

static unsigned char is_unprintable(char character) {
    return ((unsigned char)(character - ' ') > '~' - ' ') & (character != '\t');
}

/* Every line passes through here, and a compiler vectorises blocks of a fixed length. */
static bool is_printable(const Text *text) {
    enum { BLOCK = 16 };
    const char *next = text->data;
    const char *end = next + text->length;
    unsigned char in_blocks[BLOCK] = {0};
    for (; end - next >= BLOCK; next += BLOCK)
        for (int i = 0; i < BLOCK; i++)
            in_blocks[i] |= is_unprintable(next[i]);
    unsigned char others = 0;
    for (int i = 0; i < BLOCK; i++)
        others |= in_blocks[i];
    for (; next < end; next++)
        others |= is_unprintable(*next);
    return !others;
}

/* Page breaks, and the mark with which DOS ended a file. */
static bool is_spacing_control(uint32_t code) {
    return code == '\f' || code == '\v' || code == 0x1a;
}

/* The length of a terminal's colour code at the start of `text`, or 0. */
static size_t colour_length(const char *text) {
    if (text[0] != '\x1b' || text[1] != '[')
        return 0;
    const size_t end = 2 + strspn(text + 2, "0123456789;");
    return text[end] == 'm' ? end + 1 : 0;
}

/* Takes each byte that is not part of valid UTF-8 as Windows-1252, which includes Latin-1. */
static void make_utf8(Lines *lines, Text *text) {
    Text valid = {0};
    const char *end = text->data + text->length;
    for (const char *next = text->data; next < end;) {
        const char *start = next;
        if (unicode_next(&next) != REPLACEMENT_CHARACTER || next > start + 1)
            text_add_bytes(&valid, start, (size_t)(next - start));
        else if (!decoder_add(&lines->windows_1252, "WINDOWS-1252", start, 1, &valid))
            unicode_add(&valid, REPLACEMENT_CHARACTER);
    }
    text_free(text);
    *text = valid;
}

static void fold(Lines *lines, Line *line) {
    make_utf8(lines, &line->text);
    if (line->text.failed)
        return;
    Text valid = {0};
    const char *end = line->text.data + line->text.length;
    for (const char *next = line->text.data; next < end && !line->fault;) {
        if (colour_length(next)) {
            next += colour_length(next);
            continue;
        }
        const uint32_t code = unicode_next(&next);
        if (code == 0xfeff && !valid.length)
            continue;
        unicode_add(&valid, is_spacing_control(code) ? ' ' : code);
        if (code >= 0x80)
            text_add(&line->folded, unicode_fold(code));
        else if (code >= ' ' || code == '\t')
            text_add_char(&line->folded, (char)code);
        else if (is_spacing_control(code))
            text_add_char(&line->folded, ' ');
        else
            line->fault = LINE_BINARY;
    }
    text_add(&valid, "");
    text_add(&line->folded, "");
    text_free(&line->text);
    line->text = valid;
    line->plain = line->folded.data;
    line->length = line->folded.length;
}

/* The # of "#2" before a puzzle starts no comment, so the readers must not see one. */
static void hide_number_signs(Line *line) {
    size_t from = 0;
    for (int signs = 0; signs < MAX_NUMBER_SIGNS; signs++) {
        const char *sign = strchr(line->plain + from, '#');
        if (!sign || !sign_is_label(line->plain, sign))
            return;
        from = (size_t)(sign - line->plain);
        if (line->plain != line->folded.data)
            text_add_bytes(&line->folded, line->plain, line->length);
        if (line->folded.failed)
            return;
        line->folded.data[from] = FOREIGN[0];
        line->plain = line->folded.data;
    }
}

static void empty(Text *text) {
    if (text->capacity > KEPT_BYTES)
        text_free(text);
    text->length = 0;
}

/* Returns the line's number, or 0 if there is none. */
static uint64_t take_text(Lines *lines, Text *text) {
    if (lines->read_row)
        return source_is_cancelled(&lines->source) ? 0 : lines->read_row(lines->sheet, text);
    return source_read_line(&lines->source, text) ? lines->lines_read + 1 : 0;
}

static bool read_line(Lines *lines, Line *line) {
    empty(&line->text);
    empty(&line->folded);
    line->number = take_text(lines, &line->text);
    if (!line->number)
        return false;
    text_add(&line->text, "");
    lines->lines_read++;
    line->plain = line->text.data;
    line->length = line->text.length;
    line->fault = LINE_SOUND;
    if (lines->source.overlong)
        line->fault = memchr(line->plain, 0, line->length) ? LINE_BINARY : LINE_TOO_LONG;
    else if (!line->text.failed && !is_printable(&line->text))
        fold(lines, line);
    if (!line->fault && !line->text.failed && !line->folded.failed)
        hide_number_signs(line);
    lines->out_of_memory = line->text.failed || line->folded.failed;
    if (line->fault) {
        text_free(&line->text);
        line->plain = FOREIGN;
        line->length = 1;
    }
    return !lines->out_of_memory;
}

static Line *slot(Lines *lines, int index) {
    return &lines->ring[(lines->first + index) % MAX_LOOKAHEAD];
}

/* Each line is asked for many times and read once, so this stays out of lines_peek(). */
__attribute__((noinline)) static const Line *read_up_to(Lines *lines, int index) {
    while (lines->count <= index) {
        Line *line = slot(lines, lines->count);
        if (lines->count == MAX_LOOKAHEAD || lines->bytes > 2 * (size_t)MAX_RECORD_BYTES ||
            lines->out_of_memory || !read_line(lines, line))
            return NULL;
        lines->bytes += line->text.length;
        lines->count++;
    }
    return slot(lines, index);
}

const Line *lines_peek(Lines *lines, int index) {
    return index < lines->count ? slot(lines, index) : read_up_to(lines, index);
}

void lines_drop(Lines *lines, int count) {
    for (; count > 0 && lines->count > 0; count--) {
        Line *line = slot(lines, 0);
        lines->bytes -= line->text.length;
        empty(&line->text);
        empty(&line->folded);
        lines->first = (lines->first + 1) % MAX_LOOKAHEAD;
        lines->count--;
    }
}

void lines_read_rows(Lines *lines, RowReader *read_row, void *sheet) {
    lines_drop(lines, lines->count);
    lines->read_row = read_row;
    lines->sheet = sheet;
    lines->lines_read = 0;
}

bool lines_would_wait(Lines *lines, int index) {
    return index >= lines->count && !lines->read_row && source_would_wait(&lines->source);
}

const Line *lines_find(const Lines *lines, const char *place) {
    for (int i = 0; i < lines->count; i++) {
        const Line *line = &lines->ring[(lines->first + i) % MAX_LOOKAHEAD];
        if ((uintptr_t)place - (uintptr_t)line->plain <= line->length)
            return line;
    }
    return NULL;
}

bool lines_check(const Lines *lines, cluecore_error **error) {
    return lines->out_of_memory ? error_no_memory(error) : source_check(&lines->source, error);
}

void lines_free(Lines *lines) {
    for (int i = 0; i < MAX_LOOKAHEAD; i++) {
        text_free(&lines->ring[i].text);
        text_free(&lines->ring[i].folded);
    }
    source_free(&lines->source);
    decoder_free(&lines->windows_1252);
}

const char *line_original(const Line *line, const char *place) {
    const char *original = text_view(&line->text);
    for (const char *plain = line->plain; *original;) {
        const char *next = original;
        const uint32_t code = unicode_next(&next);
        plain += code < 0x80 ? 1 : strlen(unicode_fold(code));
        if (plain > place)
            break;
        original = next;
    }
    return original;
}

uint64_t line_column(const Line *line, const char *place) {
    uint64_t column = 1;
    const char *original = line_original(line, place);
    for (const char *next = text_view(&line->text); next < original; column++)
        unicode_next(&next);
    return column;
}

const char *line_start(const Line *line) {
    const char *start = line->plain;
    while (*start == ' ' || *start == '\t')
        start++;
    return start;
}

bool line_is_empty(const Line *line) {
    const char *start = line_start(line);
    return !*start || *start == '#' || strncmp(start, "// ", 3) == 0 ||
           strncmp(start, "```", 3) == 0;
}
