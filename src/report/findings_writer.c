#include "report/findings_writer.h"

#include "puzzle/names.h"

void finding_begin(FindingsWriter *writer, ItemStyle style, int room) {
    Findings *findings = writer->findings;
    findings->items[findings->count++] =
        (Finding){.lead = text_keep(&writer->text, &findings->arena),
                  .style = style,
                  .items = arena_new(&findings->arena, (size_t)room, sizeof(const char *))};
}

void finding_add_item(FindingsWriter *writer) {
    Finding *finding = &writer->findings->items[writer->findings->count - 1];
    const char *item = text_keep(&writer->text, &writer->findings->arena);
    if (finding->items)
        finding->items[finding->item_count++] = item;
}

void finding_say(FindingsWriter *writer, const char *words) {
    text_add(&writer->text, words);
    finding_begin(writer, ITEMS_LINES, 0);
}

void finding_list_clues(FindingsWriter *writer, ClueList clues) {
    const Puzzle *puzzle = writer->puzzle;
    bool only_givens = true;
    for (int i = 0; i < clues.count; i++)
        only_givens &= clue_is_given(&puzzle->clues[clues.items[i]]);
    finding_begin(writer, only_givens ? ITEMS_WORDS : ITEMS_LINES, clues.count);
    for (int i = 0; i < clues.count; i++) {
        text_add(&writer->text, name_clue(puzzle, &puzzle->clues[clues.items[i]]).text);
        finding_add_item(writer);
    }
}

const char *stop_phrase(Stop stop) {
    static const char *const phrases[] = {
        [STOP_NONE] = "the search stopped",
        [STOP_EFFORT] = "the effort ran out",
        [STOP_TIME_LIMIT] = "the time limit was reached",
        [STOP_INTERRUPTION] = "the search was interrupted",
        [STOP_SOLVER] = "the solver gave up",
    };
    return phrases[stop];
}

void name_rules(const Puzzle *puzzle, Rules rules, Text *text) {
    const char *phrases[MAX_RULES + 1];
    size_t count = 0;
    if (rules.regions)
        phrases[count++] = puzzle->box_height ? "the boxes" : "the regions";
    FOR_EACH_RULE (rule, rules.set)
        phrases[count++] = rule_at(rule)->phrase;
    for (size_t i = 0; i < count; i++) {
        text_separate(text, i, count, "and");
        text_add(text, phrases[i]);
    }
}
