#include "report/findings.h"

#include "puzzle/names.h"
#include "report/findings_writer.h"

#include <inttypes.h>

static const char *stop_phrase(Stop stop) {
    static const char *const phrases[] = {
        [STOP_NONE] = "the search stopped",
        [STOP_EFFORT] = "the effort ran out",
        [STOP_TIME_LIMIT] = "the time limit was reached",
        [STOP_INTERRUPTION] = "the search was interrupted",
        [STOP_SOLVER] = "the solver gave up",
    };
    return phrases[stop];
}

static void list_cores(FindingsWriter *writer, ClueLists cores) {
    finding_begin(writer, ITEMS_STEPS, cores.count);
    for (const ClueList *core = cores.items; core < cores.items + cores.count; core++) {
        for (int i = 0; i < core->count; i++)
            text_printf(&writer->text, "%s%s", i ? ", " : "",
                        name_clue(writer->puzzle, &writer->puzzle->clues[core->items[i]]).text);
        finding_add_item(writer);
    }
}

/* Whether one wrong or missing dot can change what these rules forbid, and so be in no core. */
static bool dots_shape_rules(const Puzzle *puzzle, RuleSet rules) {
    bool has_dots = false;
    for (int i = 0; i < puzzle->clue_count; i++)
        has_dots |= puzzle->clues[i].kind->negative_rule != NULL;
    return rules_any(rules_negative(rules)) && has_dots;
}

static void write_rule_core(FindingsWriter *writer, const Core *core) {
    const bool is_negative = dots_shape_rules(writer->puzzle, core->rules);
    text_printf(&writer->text,
                "%sThese rules allow no grid at all%s:", is_negative ? "" : "No clue is at fault. ",
                core->rules_minimal ? " (each is needed)" : "");
    finding_begin(writer, ITEMS_LINES, rule_count + 1);
    if (core->unit_count) {
        name_units(writer->puzzle, core->units, core->unit_count, &writer->text);
        finding_add_item(writer);
    }
    FOR_EACH_RULE (rule, core->rules) {
        text_add(&writer->text, rule_at(rule)->phrase);
        finding_add_item(writer);
    }
}

static void write_core(FindingsWriter *writer, const Core *core) {
    Text *text = &writer->text;
    if (core->clues.count == 1)
        text_add(text, "This clue cannot be right");
    else if (core->clues.count == writer->puzzle->clue_count)
        text_printf(text, "Its %d clues cannot %s be right", core->clues.count,
                    core->clues.count == 2 ? "both" : "all");
    else
        text_printf(text, "These %d of its %d clues cannot %s be right", core->clues.count,
                    writer->puzzle->clue_count, core->clues.count == 2 ? "both" : "all");
    if (!core->minimal)
        text_printf(text, " (%s, and some may be innocent)", stop_phrase(core->stop));
    else if (!core->minimum && core->lower_bound < 2)
        text_add(text, " (each is needed; a smaller set may conflict too)");
    else if (!core->minimum)
        text_printf(text, " (each is needed; a smaller set of %d or more may conflict too)",
                    core->lower_bound);
    else if (core->clues.count > 1)
        text_add(text, " (no smaller set conflicts)");
    text_add_char(text, ':');
    finding_list_clues(writer, core->clues);

    const Sentences why = writer->diagnosis->why;
    text_add(text, "Why:");
    finding_begin(writer,
                  why.count > 1 && writer->diagnosis->why_is_chain ? ITEMS_STEPS : ITEMS_LINES,
                  why.count);
    for (int i = 0; i < why.count; i++) {
        text_add(text, why.items[i]);
        finding_add_item(writer);
    }
}

static int count_single_edits(const Diagnosis *diagnosis) {
    int count = 0;
    for (int i = 0; i < diagnosis->repair_count; i++)
        count += diagnosis->repairs[i].edit_count == 1;
    return count;
}

/* Where no one clue explains the conflicts: whether no one rule, region or swap does either. */
static bool proves_several_mistakes(const FindingsWriter *writer) {
    const Diagnosis *diagnosis = writer->diagnosis;
    return diagnosis->suspect_rules_complete && !diagnosis->suspect_rule_count &&
           diagnosis->repairs_complete && !count_single_edits(diagnosis);
}

static void write_other_cores(FindingsWriter *writer) {
    const Diagnosis *diagnosis = writer->diagnosis;
    const int needed = diagnosis->in_every_core.count;
    const bool cores_tell_all = !dots_shape_rules(writer->puzzle, writer->puzzle->rules);
    const bool several = proves_several_mistakes(writer);
    if (diagnosis->disjoint_cores.count) {
        text_add(&writer->text,
                 !cores_tell_all ? "These conflicts share no clue:"
                 : several ? "There is more than one mistake, since these conflicts share no clue:"
                           : "These conflicts share no clue, so no one wrong clue explains them:");
        list_cores(writer, diagnosis->disjoint_cores);
    } else if (needed && needed == diagnosis->core.clues.count) {
        finding_say(writer, "There is no other conflict.");
    } else if (needed) {
        text_printf(&writer->text, "Every conflict includes %s%s:", needed > 1 ? "these" : "this",
                    !diagnosis->in_every_core_complete ? ", and perhaps more"
                    : needed > 1 && cores_tell_all ? ", so a single wrong clue would be among them"
                    : needed > 1                   ? " clues"
                                                   : " clue");
        finding_list_clues(writer, diagnosis->in_every_core);
    } else if (diagnosis->in_every_core_complete && cores_tell_all) {
        text_add(&writer->text, "No clue is in every conflict, so ");
        finding_say(writer,
                    several ? "at least two are wrong." : "no one wrong clue explains them.");
    }
}

static void write_all_cores(FindingsWriter *writer) {
    const Diagnosis *diagnosis = writer->diagnosis;
    if (!diagnosis->all_cores.count)
        return;
    if (diagnosis->all_cores_complete)
        text_add(&writer->text, "All the");
    else if (diagnosis->all_cores_stop == STOP_NONE)
        text_add(&writer->text, "Up to a limit, the smallest");
    else
        text_printf(&writer->text, "Until %s, the smallest",
                    stop_phrase(diagnosis->all_cores_stop));
    text_printf(&writer->text, " minimal cores (%d):", diagnosis->all_cores.count);
    list_cores(writer, diagnosis->all_cores);
}

static void write_suspect_rules(FindingsWriter *writer) {
    const Diagnosis *diagnosis = writer->diagnosis;
    const int count = diagnosis->suspect_rule_count;
    if (!count)
        return;
    text_printf(&writer->text, "The mistake may be in the rules. Every conflict ends without%s:",
                count > 1 ? " any one of" : "");
    finding_begin(writer, ITEMS_LINES, count);
    for (int i = 0; i < count; i++) {
        const SuspectRule *suspect = &diagnosis->suspect_rules[i];
        name_rules(writer->puzzle, suspect->rules, &writer->text);
        text_printf(&writer->text, " (leaves %s)",
                    suspect->verdict == CLUECORE_UNIQUE     ? "exactly one solution"
                    : suspect->verdict == CLUECORE_MULTIPLE ? "several solutions"
                                                            : "a solution");
        finding_add_item(writer);
    }
}

/* In a killer whose cages all but tile the grid, a gap or an overlap is likely the slip. */
static void write_tiling(FindingsWriter *writer) {
    const Puzzle *puzzle = writer->puzzle;
    int covers[MAX_CELLS] = {0};
    int flaws = 0;
    for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++)
        for (int i = 0; clue->kind->tiles && i < clue->cell_count; i++)
            covers[clue->cells[i]]++;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        flaws += covers[cell] != 1;
    if (flaws == 0 || flaws > puzzle->value_count / 2)
        return;
    text_add(&writer->text, "Every cell is in exactly one cage, except that:");
    finding_begin(writer, ITEMS_LINES, flaws);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (covers[cell] == 1)
            continue;
        text_printf(&writer->text, "%s is in %s", name_cell(puzzle, cell).text,
                    covers[cell] ? "more than one" : "none");
        finding_add_item(writer);
    }
}

static void write_ambiguity(FindingsWriter *writer) {
    const Puzzle *puzzle = writer->puzzle;
    const Candidates *candidates = writer->diagnosis->true_candidates;
    int count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        count += candidates_count(candidates[cell]) > 1;
    text_printf(&writer->text, "%s%d cells are not forced, and can hold:",
                writer->diagnosis->true_candidates_complete ? "" : "At least ", count);
    finding_begin(writer, ITEMS_WORDS, count);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (candidates_count(candidates[cell]) < 2)
            continue;
        text_add(&writer->text, name_cell(puzzle, cell).text);
        FOR_EACH_VALUE (value, candidates[cell])
            text_printf(&writer->text, "%c%s",
                        value == candidates_lowest(candidates[cell]) ? '=' : '/',
                        name_value(puzzle, value).text);
        finding_add_item(writer);
    }
}

static void write_repairs(FindingsWriter *writer) {
    const Diagnosis *diagnosis = writer->diagnosis;
    const Stop stop = diagnosis->repairs_stop;
    const int singles = count_single_edits(diagnosis);
    Text *text = &writer->text;
    if (singles) {
        text_printf(text, "%s exactly one solution%s",
                    singles == diagnosis->repair_count ? "One edit gives" : "Each of these gives",
                    diagnosis->repair_count > 1 ? ", likeliest first" : "");
        if (!diagnosis->repairs_complete)
            text_printf(text, " (%s before all were tried)", stop_phrase(stop));
        text_add_char(text, ':');
    } else if (diagnosis->repairs_complete) {
        text_add(text, "No single edit gives exactly one solution.");
    } else {
        text_printf(text, "No single edit was found before %s%s.", stop_phrase(stop),
                    stop == STOP_EFFORT ? "; a larger --effort tries harder" : "");
    }
    if (!singles && diagnosis->repair_count)
        text_add(text, " Several edits do:");
    finding_begin(writer, ITEMS_REPAIRS, diagnosis->repair_count);
    for (int i = 0; i < diagnosis->repair_count; i++) {
        const Repair *repair = &diagnosis->repairs[i];
        text_add(&writer->text, repair->text);
        if (repair->intended)
            text_add(&writer->text, " (gives the intended solution)");
        else if (repair->fits_key)
            text_add(&writer->text, " (gives the corrected key)");
        else if (repair->symmetric)
            text_add(&writer->text, " (leaves the pattern symmetric)");
        finding_add_item(writer);
    }
}

static void write_redundancy(FindingsWriter *writer) {
    const Diagnosis *diagnosis = writer->diagnosis;
    const int count = diagnosis->redundant.count;
    const bool key_is_wrong = result_misses_intended(writer->result) || writer->puzzle->key_problem;
    text_add(&writer->text,
             key_is_wrong ? "Apart from its key, the puzzle is valid" : "The puzzle is sound");
    if (count) {
        text_printf(&writer->text,
                    ". %s%d of its %d clues %s:", diagnosis->redundant_complete ? "" : "At least ",
                    count, writer->puzzle->clue_count,
                    count == 1 ? "is redundant" : "are redundant, and any one of them could go");
        finding_list_clues(writer, diagnosis->redundant);
    } else if (diagnosis->redundant_complete) {
        finding_say(writer, ", and minimal: every clue is needed.");
    } else {
        text_printf(&writer->text, ". No redundant clue was found before %s",
                    stop_phrase(diagnosis->stop == STOP_NONE ? STOP_EFFORT : diagnosis->stop));
        finding_say(writer, ".");
    }
}

static void write_stop(FindingsWriter *writer) {
    const Stop stop = writer->diagnosis->stop;
    if (stop == STOP_NONE)
        return;
    text_printf(&writer->text, "This diagnosis is not complete, because %s", stop_phrase(stop));
    finding_say(writer, stop == STOP_TIME_LIMIT ? "; a longer --timeout goes further." : ".");
}

static void write_headline(FindingsWriter *writer) {
    const Result *result = writer->result;
    if (result->verdict == CLUECORE_MULTIPLE)
        text_printf(&writer->text, "%s%" PRIu64 " solutions", result->exact ? "" : "at least ",
                    result->count);
    else if (result->verdict == CLUECORE_UNKNOWN)
        text_add(&writer->text, "stopped before the verdict was known");
    else
        text_add(&writer->text,
                 result->verdict == CLUECORE_UNIQUE ? "exactly one solution" : "no solution");
    writer->findings->headline = text_keep(&writer->text, &writer->findings->arena);
}

bool findings_init(Findings *findings, const Result *result, cluecore_error **error) {
    *findings = (Findings){0};
    FindingsWriter writer = {findings, result, result->puzzle, result->diagnosis, {0}};
    const Core *core = &result->diagnosis->core;
    const bool clues_conflict = result->verdict == CLUECORE_IMPOSSIBLE && core->clues.count;
    write_headline(&writer);
    if (clues_conflict) {
        write_core(&writer, core);
        write_other_cores(&writer);
        write_all_cores(&writer);
    } else if (result->verdict == CLUECORE_IMPOSSIBLE) {
        write_rule_core(&writer, core);
    } else if (result->verdict == CLUECORE_MULTIPLE) {
        write_ambiguity(&writer);
    } else if (result->verdict == CLUECORE_UNIQUE) {
        write_redundancy(&writer);
    }
    if (clues_conflict)
        write_tiling(&writer);
    if (result->verdict == CLUECORE_IMPOSSIBLE &&
        dots_shape_rules(result->puzzle, clues_conflict ? result->puzzle->rules : core->rules))
        finding_say(&writer,
                    "What a negative rule forbids depends on the dots and marks, so one of them "
                    "may be wrong or missing.");
    write_suspect_rules(&writer);
    findings_on_key(&writer);
    if (clues_conflict || result->verdict == CLUECORE_MULTIPLE || result->diagnosis->repair_count)
        write_repairs(&writer);
    write_stop(&writer);
    return !findings->arena.failed || error_no_memory(error);
}

void findings_free(Findings *findings) {
    arena_free(&findings->arena);
}
