/* SVG documents: a grid between a heading and a caption. */
#include <cluecore/pictures.h>

#include "pictures/fix_scenes.h"
#include "pictures/key.h"
#include "puzzle/names.h"
#include "report/findings.h"
#include "report/page.h"

#include <string.h>

/* Lengths are for a 9x9, and grow with the grid so that words stay legible when it is shrunk. */
enum { USUAL_WIDTH = 560, PADDING = 14, HEADING_FONT = 21, NOTE_FONT = 15, MOST_LINES = 4 };

typedef struct {
    Text body;
    int width;
    int abreast; /* how many grids share that width */
    int bottom;
} Sheet;

static int scaled(const Sheet *sheet, int length) {
    const int width = sheet->width / sheet->abreast;
    return width > USUAL_WIDTH ? length * (width / 10) / (USUAL_WIDTH / 10) : length;
}

/* How many bytes of `words` fit a line of so many letters. Other scripts count double. */
static size_t line_length(const char *words, int letters) {
    size_t length = 0;
    size_t last_space = 0;
    for (; words[length]; length++) {
        const unsigned char byte = (unsigned char)words[length];
        if (byte == ' ')
            last_space = length;
        letters -= byte < 0x80 ? 1 : byte >= 0xe0 ? 2 : byte >= 0xc0;
        if (letters < 0)
            return last_space ? last_space : length;
    }
    return length;
}

static void add_words(Sheet *sheet, Font font, const char *words) {
    font.height = scaled(sheet, font.height);
    const int letters = sheet->width * 100 / (font.height * (font.bold ? 58 : 50));
    for (int line = 1; *words && line <= MOST_LINES; line++) {
        const size_t length = line_length(words, letters);
        Text part = {0};
        text_add_bytes(&part, words, length);
        words += length + strspn(words + length, " ");
        text_add(&part, *words && line == MOST_LINES ? "\xe2\x80\xa6" : "");
        svg_label(&sheet->body, (Point){sheet->width / 2, sheet->bottom + font.height * 7 / 10},
                  font, text_view(&part));
        sheet->bottom += font.height * 14 / 10;
        sheet->body.failed |= part.failed;
        text_free(&part);
    }
}

/* Takes the words out of `text`. */
static void add_text(Sheet *sheet, Font font, Text *text) {
    add_words(sheet, font, text_view(text));
    sheet->body.failed |= text->failed;
    text_free(text);
}

static void add_heading(Sheet *sheet, const Puzzle *puzzle, const char *headline) {
    const char *name = puzzle->title ? puzzle->title : headline ? puzzle->source : "";
    Text text = {0};
    text_printf(&text, "%s%s%s", name, name[0] && headline ? ": " : "", headline ? headline : "");
    add_text(sheet, (Font){HEADING_FONT, INK, true}, &text);
    if (puzzle->author)
        text_printf(&text, "by %s", puzzle->author);
    add_text(sheet, (Font){NOTE_FONT, QUIET_INK, false}, &text);
}

static void add_grid(Sheet *sheet, const Drawing *drawing, const Result *result) {
    const Stage stage = {drawing, &sheet->body, NULL};
    const int gap = scaled(sheet, 6);
    text_printf(&sheet->body, "<g transform=\"translate(%d %d)\">\n",
                (sheet->width - drawing->width) / 2, sheet->bottom + (sheet->bottom ? gap : 0));
    if (result)
        show_diagnosis(stage, result);
    else
        show_puzzle(stage);
    svg_end_group(&sheet->body);
    sheet->bottom += drawing->height + (sheet->bottom ? 2 * gap : 0);
}

static void add_key(Sheet *sheet, const Drawing *drawing) {
    const Font font = {NOTE_FONT, QUIET_INK, false};
    Text text = {0};
    key_list_unseen_rules(&text, drawing->puzzle);
    add_text(sheet, font, &text);
    key_list_letters(&text, &drawing->display);
    add_text(sheet, font, &text);
    key_list_undrawn(&text, &drawing->display);
    add_text(sheet, font, &text);
}

static void add_notes(Sheet *sheet, const Result *result) {
    const Puzzle *puzzle = result->puzzle;
    Text text = {0};
    add_words(sheet, (Font){NOTE_FONT, QUIET_INK, false}, diagnosis_caption(result));
    if (puzzle->warning_count)
        add_words(sheet, (Font){NOTE_FONT, tone_pen(TONE_OPEN).stroke, true},
                  "Part of the input was ignored.");
    name_units(puzzle, result->diagnosis->core.units, result->diagnosis->core.unit_count, &text);
    add_text(sheet, (Font){NOTE_FONT, tone_pen(TONE_BAD).stroke, true}, &text);
    if (result->diagnosis->fix_count)
        text_printf(&text, "Likeliest fix: %s", result->diagnosis->fixes[0].text);
    add_text(sheet, (Font){NOTE_FONT, tone_pen(TONE_GOOD).stroke, true}, &text);
}

enum { PAIR_GAP = 24, CLOSE_UP_PERCENT = 75 };

/* Opens a group for one of two pictures abreast, which is `width` wide once it is scaled. */
static void begin_half(Sheet *sheet, bool after, int width, int percent) {
    const Font font = {scaled(sheet, NOTE_FONT), tone_pen(after ? TONE_GOOD : TONE_BAD).stroke,
                       true};
    const int left = sheet->width / 2 + (after ? PAIR_GAP / 2 : -PAIR_GAP / 2 - width);
    svg_label(&sheet->body, (Point){left + width / 2, sheet->bottom + font.height}, font,
              after ? "After" : "Before");
    text_printf(&sheet->body, "<g transform=\"translate(%d %d) scale(%d.%02d)\">\n", left,
                sheet->bottom + 2 * font.height, percent / 100, percent % 100);
}

static void end_pair(Sheet *sheet, int height) {
    sheet->bottom += 2 * scaled(sheet, NOTE_FONT) + height;
}

static bool add_close_ups(Sheet *sheet, const Drawing *drawing, const Fix *fix,
                          cluecore_error **error) {
    FixScenes scenes;
    const bool ready = fix_scenes_init(&scenes, (Stage){drawing, &sheet->body, NULL}, fix, error);
    const Crop crop = ready ? fix_crop(&scenes) : (Crop){0};
    if (crop.width) {
        const int fitting = (sheet->width - PAIR_GAP) * 50 / crop.width;
        const int percent = fitting < CLOSE_UP_PERCENT ? fitting : CLOSE_UP_PERCENT;
        for (int after = 0; after < 2; after++) {
            begin_half(sheet, after, crop.width * percent / 100, percent);
            show_close_up(&scenes, crop, after);
            svg_end_group(&sheet->body);
        }
        end_pair(sheet, crop.height * percent / 100);
    }
    fix_scenes_free(&scenes);
    return ready;
}

static char *finish(Sheet *sheet, const Puzzle *puzzle, cluecore_error **error) {
    const int padding = scaled(sheet, PADDING);
    const int width = sheet->width + 2 * padding;
    const int height = sheet->bottom + 2 * padding;
    Text svg = {.failed = sheet->body.failed};
    text_printf(&svg, "<svg %s viewBox=\"0 0 %d %d\" width=\"%d\" height=\"%d\">\n", svg_defaults,
                width, height, width, height);
    page_element(&svg, "title", puzzle->title ? puzzle->title : "Sudoku");
    text_printf(&svg,
                "\n<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n"
                "<g transform=\"translate(%d %d)\">\n%s</g>\n</svg>\n",
                width, height, padding, padding, text_view(&sheet->body));
    return text_finish(&svg, error);
}

/* Without a result and its headline, the puzzle is drawn as it would be published. */
static char *draw(const Puzzle *puzzle, const Result *result, const char *headline,
                  cluecore_error **error) {
    Drawing drawing;
    char *svg = NULL;
    if (drawing_init(&drawing, puzzle, result != NULL, error)) {
        Sheet sheet = {.abreast = 1,
                       .width =
                           result && drawing.width < USUAL_WIDTH ? USUAL_WIDTH : drawing.width};
        add_heading(&sheet, puzzle, headline);
        add_grid(&sheet, &drawing, result);
        add_key(&sheet, &drawing);
        if (result)
            add_notes(&sheet, result);
        if (!result || !result->diagnosis->fix_count ||
            add_close_ups(&sheet, &drawing, result->diagnosis->fixes, error))
            svg = finish(&sheet, puzzle, error);
        text_free(&sheet.body);
    }
    drawing_free(&drawing);
    return svg;
}

char *cluecore_puzzle_svg(const Puzzle *puzzle, cluecore_error **error) {
    return draw(puzzle, NULL, NULL, error);
}

char *cluecore_result_svg(const Result *result, cluecore_error **error) {
    if (!require_diagnosis(result, error))
        return NULL;
    Findings findings;
    char *svg = NULL;
    if (findings_init(&findings, result, error))
        svg = draw(result->puzzle, result, findings.headline, error);
    findings_free(&findings);
    return svg;
}

static void add_rule_changes(Sheet *sheet, RuleSet rules, const char *verb, Tone tone) {
    FOR_EACH_RULE (rule, rules) {
        Text text = {0};
        text_printf(&text, "%s %s: %s", verb, rule_at(rule)->phrase, rule_at(rule)->meaning);
        add_text(sheet, (Font){NOTE_FONT, tone_pen(tone).stroke, true}, &text);
    }
}

static void add_fix(Sheet *sheet, const FixScenes *scenes) {
    const Fix *fix = scenes->fix;
    const Drawing *larger = scenes->after.drawing;
    const int pair = 2 * larger->width + PAIR_GAP;
    sheet->width = pair < USUAL_WIDTH ? USUAL_WIDTH : pair;
    sheet->abreast = 2;
    add_heading(sheet, fix->puzzle, fix->text);
    begin_half(sheet, false, scenes->before.drawing->width, 100);
    show_before_fix(scenes);
    svg_end_group(&sheet->body);
    begin_half(sheet, true, larger->width, 100);
    show_after_fix(scenes, true);
    svg_end_group(&sheet->body);
    end_pair(sheet, larger->height + PADDING);
    add_rule_changes(sheet, fix->amendment.rules_off, "Now without", TONE_BAD);
    add_rule_changes(sheet, fix->amendment.rules_on, "Now with", TONE_GOOD);
    add_key(sheet, larger);
}

char *cluecore_fix_svg(const Fix *fix, cluecore_error **error) {
    Drawing drawing;
    FixScenes scenes = {0};
    Sheet sheet = {0};
    char *svg = NULL;
    if (drawing_init(&drawing, fix->puzzle, true, error) &&
        fix_scenes_init(&scenes, (Stage){&drawing, &sheet.body, NULL}, fix, error)) {
        add_fix(&sheet, &scenes);
        svg = finish(&sheet, fix->puzzle, error);
    }
    text_free(&sheet.body);
    fix_scenes_free(&scenes);
    drawing_free(&drawing);
    return svg;
}
