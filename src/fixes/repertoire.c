#include "fixes/repertoire.h"

#include "base/tuning.h"

#include <string.h>

static int letter_of(char byte) {
    const int lower = byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
    return (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9') ? lower : 0;
}

/* Compares letters alone, so that "Anti-Knight" starts with "antiknight". A cue ends at a bar. */
static bool starts_with(const char *prose, const char *cue) {
    for (; *cue && *cue != '|'; cue++) {
        if (!letter_of(*cue))
            continue;
        while (*prose == ' ' || *prose == '-')
            prose++;
        if (letter_of(*prose++) != letter_of(*cue))
            return false;
    }
    return true;
}

static bool has_cue(const char *prose, const char *cue) {
    for (const char *at = prose; at && *at; at++)
        if (letter_of(*at) && (at == prose || !letter_of(at[-1])) && starts_with(at, cue))
            return true;
    return false;
}

/* Whether a word of the title or the prose starts with one of the cues, which may be NULL. */
static bool prose_has(const Puzzle *puzzle, const char *cues) {
    for (const char *cue = cues; cue; cue = strchr(cue, '|') ? strchr(cue, '|') + 1 : NULL)
        if (has_cue(puzzle->title, cue) || has_cue(puzzle->ruleset, cue))
            return true;
    return false;
}

bool prose_names_kind(const Puzzle *puzzle, const ClueKind *kind) {
    return prose_has(puzzle, kind->word) || prose_has(puzzle, kind->noun) ||
           prose_has(puzzle, kind->usual_noun);
}

static bool are_alike(const Clue *a, const Clue *b) {
    return a->kind == b->kind && a->definition == b->definition &&
           (!kind_has_set_numbers(a->kind) || a->value == b->value);
}

static void add_model(Repertoire *repertoire, Clue clue, Familiarity familiarity) {
    for (Model *model = repertoire->models; model < repertoire->models + repertoire->count;
         model++) {
        if (!are_alike(&model->clue, &clue))
            continue;
        /* It has a number if any of them has. */
        if (model->clue.value == NO_VALUE)
            model->clue.value = clue.value;
        return;
    }
    if (repertoire->count < MAX_MODELS)
        repertoire->models[repertoire->count++] = (Model){clue, familiarity};
}

static Familiarity familiarity_of(const Repertoire *repertoire, const Puzzle *puzzle,
                                  const ClueKind *kind) {
    for (int i = 0; i < repertoire->count; i++)
        if (repertoire->models[i].clue.kind == kind)
            return FAMILIAR_USED;
    /* A negative rule speaks of its dots. */
    FOR_EACH_RULE (rule, puzzle->rules)
        if (rule_whole(rule_at(rule)) == kind->negative_rule)
            return FAMILIAR_NAMED;
    if (prose_names_kind(puzzle, kind))
        return FAMILIAR_NAMED;
    return kind->is_common ? FAMILIAR_COMMON : FAMILIAR_RARE;
}

static void add_models_of(Repertoire *repertoire, const Puzzle *puzzle, const ClueKind *kind) {
    const Familiarity familiarity = familiarity_of(repertoire, puzzle, kind);
    Clue clue = {.kind = kind, .value = kind->usual_number ? kind->usual_number(puzzle) : NO_VALUE};
    if (!kind->number_names)
        add_model(repertoire, clue, familiarity);
    for (const NumberName *name = kind->number_names; name && name->letter; name++) {
        clue.value = name->number;
        add_model(repertoire, clue, familiarity);
    }
}

Repertoire repertoire_of(const Puzzle *puzzle, Arena *arena) {
    Repertoire repertoire = {.models = arena_new(arena, MAX_MODELS, sizeof(Model))};
    if (!repertoire.models)
        return repertoire;
    for (int i = 0; i < puzzle->clue_count; i++)
        add_model(&repertoire, puzzle->clues[i], FAMILIAR_USED);
    for (size_t i = 0; clue_kind_at(i); i++)
        if (!clue_kind_at(i)->compile)
            add_models_of(&repertoire, puzzle, clue_kind_at(i));
    for (Rule rule = 0; rule < rule_count; rule++)
        if (prose_has(puzzle, rule_at(rule)->word) || prose_has(puzzle, rule_at(rule)->cues))
            repertoire.named_rules = rules_union(repertoire.named_rules, rules_of(rule));
    return repertoire;
}
