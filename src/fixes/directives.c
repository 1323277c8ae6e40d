#include "fixes/directives.h"

#include "formats/writers.h"

typedef struct {
    const Puzzle *puzzle;
    Arena *arena;
    Sentences lines;
    Text text;
} Listing;

static void end_line(Listing *listing) {
    listing->lines.items[listing->lines.count++] = text_keep(&listing->text, listing->arena);
}

static void list_clue(Listing *listing, const Clue *clue) {
    write_clue(&listing->text, listing->puzzle, clue);
    end_line(listing);
}

static void list_rules(Listing *listing, RuleSet rules) {
    FOR_EACH_RULE (rule, rules) {
        text_printf(&listing->text, "rules %s", rule_at(rule)->word);
        end_line(listing);
    }
}

static void list_region(Listing *listing, Cell cell, Region region) {
    if (region == NO_REGION)
        return;
    text_printf(&listing->text, "region %d %s", region + 1, name_cell(listing->puzzle, cell).text);
    end_line(listing);
}

static Listing listing_new(const Fix *fix, RuleSet rules, Arena *arena) {
    int most = fix->amendment.replacement_count + fix->amendment.transfer_count;
    FOR_EACH_RULE (rule, rules)
        most++;
    return (Listing){.puzzle = fix->puzzle,
                     .arena = arena,
                     .lines.items = arena_new(arena, (size_t)most, sizeof(const char *))};
}

void fix_write_directives(Fix *fix, Arena *arena) {
    const Amendment *amendment = &fix->amendment;
    Listing removed = listing_new(fix, amendment->rules_off, arena);
    Listing added = listing_new(fix, amendment->rules_on, arena);
    if (arena->failed)
        return;
    for (int i = 0; i < amendment->replacement_count; i++) {
        const Replacement *replacement = &amendment->replacements[i];
        if (replacement->old != NO_CLUE)
            list_clue(&removed, &fix->puzzle->clues[replacement->old]);
        if (replacement->with.kind)
            list_clue(&added, &replacement->with);
    }
    list_rules(&removed, amendment->rules_off);
    list_rules(&added, amendment->rules_on);
    for (int i = 0; i < amendment->transfer_count; i++) {
        const Transfer transfer = amendment->transfers[i];
        list_region(&removed, transfer.cell, fix->puzzle->regions[transfer.cell]);
        list_region(&added, transfer.cell, transfer.region);
    }
    fix->removed = removed.lines;
    fix->added = added.lines;
}
