/* What a diagnosis says of the answer key. */
#include "report/findings_writer.h"

#include "base/printable.h"
#include "puzzle/names.h"

/* Lists either the typos or the blanks. */
static void write_corrections(FindingsWriter *writer, bool blanks) {
    const Puzzle *puzzle = writer->puzzle;
    const Value *key = puzzle->intended;
    const Value *meant = writer->diagnosis->key.grid;
    int count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        count += key[cell] != meant[cell] && !key[cell] == blanks;
    if (!count)
        return;
    const char *noun = blanks ? "blank" : "typo";
    if (count == 1)
        text_printf(&writer->text, "The key has a %s", noun);
    else
        text_printf(&writer->text, "The key has %d %ss", count, noun);
    text_add(&writer->text, blanks ? ", likely for:" : ":");
    finding_begin(writer, blanks ? ITEMS_WORDS : ITEMS_LINES, count);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (key[cell] == meant[cell] || !key[cell] != blanks)
            continue;
        text_add(&writer->text, name_cell(puzzle, cell).text);
        if (!blanks)
            text_printf(&writer->text, " is %s, and should likely be ",
                        name_value(puzzle, key[cell]).text);
        text_printf(&writer->text, "%s%s", blanks ? "=" : "", name_value(puzzle, meant[cell]).text);
        finding_add_item(writer);
    }
}

static void write_unusable(FindingsWriter *writer) {
    const Fault fault = result_key_fault(writer->result);
    text_add(&writer->text, "The key was not used. It is not a valid grid, as ");
    fault_describe(writer->puzzle, &fault, &writer->text);
    finding_say(writer, ", and what it should be could not be told.");
}

static void write_broken(FindingsWriter *writer, const char *subject) {
    const KeyReview *key = &writer->diagnosis->key;
    const bool breaks_rules = key->fault.kind != FAULT_NONE;
    Text *text = &writer->text;
    /* The sizes of regions are nothing that the key says. */
    if (breaks_rules && key->fault.kind != FAULT_SIZES) {
        text_printf(text, "In the %s, ", subject);
        fault_describe(writer->puzzle, &key->fault, text);
        finding_say(writer, ".");
    }
    if (key->broken_clues.count) {
        text_printf(text, "The %s breaks", subject);
        if (breaks_rules) {
            text_add_char(text, ' ');
            name_rules(writer->puzzle, key->broken_rules, text);
            text_add(text, ", and");
        }
        text_add_char(text, ':');
        finding_list_clues(writer, key->broken_clues);
        return;
    }
    text_printf(text, "The %s meets every clue", subject);
    if (breaks_rules) {
        text_add(text, result_key_blames_rules(writer->result) ? ", so the mistake is likely in "
                                                               : ", but breaks ");
        name_rules(writer->puzzle, key->broken_rules, text);
    }
    finding_say(writer, ".");
}

void findings_on_key(FindingsWriter *writer) {
    const Puzzle *puzzle = writer->puzzle;
    const Result *result = writer->result;
    const Value *meant = writer->diagnosis->key.grid;
    if (puzzle->key_problem) {
        text_add(&writer->text, "The key could not be read: ");
        text_add_printable(&writer->text, puzzle->key_problem, false);
        finding_say(writer, ".");
    }
    if (puzzle->intended && !meant)
        write_unusable(writer);
    if (!puzzle->intended || !meant)
        return;
    write_corrections(writer, false);
    write_corrections(writer, true);
    if (result->verdict == CLUECORE_UNIQUE &&
        !grids_agree_on_canvas(puzzle, meant, result->solutions[0]))
        finding_say(writer, "Its solution is not the intended one.");
    write_broken(writer, grids_agree_on_canvas(puzzle, meant, puzzle->intended)
                             ? "intended solution"
                             : "corrected key");
}
