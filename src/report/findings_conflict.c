/* What a diagnosis says of a puzzle that has no solution. */
#include "report/findings_writer.h"

#include "puzzle/names.h"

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
    if (writer->result->clash.kind == FAULT_SIZES) {
        text_add(&writer->text, "No clue is at fault, but the regions are: ");
        fault_describe(writer->puzzle, &writer->result->clash, &writer->text);
        finding_say(writer, ".");
        return;
    }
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
    text_add(text, rules_any(core->rules) ? " under " : "");
    name_rules(writer->puzzle, (Rules){.set = core->rules}, text);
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
}

static void write_why(FindingsWriter *writer) {
    Text *text = &writer->text;
    const Sentences why = writer->diagnosis->why;
    text_add(text, "Why:");
    finding_begin(writer,
                  why.count > 1 && writer->diagnosis->why_is_chain ? ITEMS_STEPS : ITEMS_LINES,
                  why.count);
    writer->findings->items[writer->findings->count - 1].is_reason = true;
    for (int i = 0; i < why.count; i++) {
        text_add(text, why.items[i]);
        finding_add_item(writer);
    }
}

/* Where no one clue explains the conflicts: whether no one rule, region or other slip does. */
static bool proves_several_mistakes(const FindingsWriter *writer) {
    const Diagnosis *diagnosis = writer->diagnosis;
    return diagnosis->suspect_rules_complete && !diagnosis->suspect_rule_count &&
           diagnosis->fixes_complete && !count_single_fixes(diagnosis);
}

/* If they are the whole core, which no smaller one can then replace, that says it all. */
static void write_in_every_core(FindingsWriter *writer) {
    const Diagnosis *diagnosis = writer->diagnosis;
    const int needed = diagnosis->in_every_core.count;
    const bool cores_tell_all = !dots_shape_rules(writer->puzzle, writer->puzzle->rules);
    if (!needed || needed == diagnosis->core.clues.count)
        return;
    text_printf(&writer->text, "Every conflict includes %s%s:", needed > 1 ? "these" : "this",
                !diagnosis->in_every_core_complete ? ", and perhaps more"
                : needed > 1 && cores_tell_all     ? ", so a single wrong clue would be among them"
                : needed > 1                       ? " clues"
                                                   : " clue");
    finding_list_clues(writer, diagnosis->in_every_core);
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
    } else if (!needed && diagnosis->in_every_core_complete && cores_tell_all) {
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

static void write_negative_rule(FindingsWriter *writer, RuleSet rules) {
    if (dots_shape_rules(writer->puzzle, rules))
        finding_say(writer,
                    "What a negative rule forbids depends on the dots and marks, so one of them "
                    "may be wrong or missing.");
}

void findings_on_conflict(FindingsWriter *writer, Milestone settled) {
    const Diagnosis *diagnosis = writer->diagnosis;
    const Core *core = &diagnosis->core;
    const bool fixes_are_early = fixes_come_early(diagnosis);
    if (settled >= MILESTONE_SUSPECTS && core->clues.count) {
        write_in_every_core(writer);
        write_tiling(writer);
        write_negative_rule(writer, writer->puzzle->rules);
    }
    if (settled >= MILESTONE_SINGLE_EDITS && fixes_are_early)
        findings_on_fixes(writer);
    if (settled >= MILESTONE_RULES)
        write_suspect_rules(writer);
    writer->findings->grid_position =
        settled >= MILESTONE_CORE ? writer->findings->count : NO_GRID_YET;
    if (settled >= MILESTONE_CORE && core->clues.count)
        write_core(writer, core);
    if (settled >= MILESTONE_WHY && core->clues.count) {
        write_why(writer);
        write_other_cores(writer);
        write_all_cores(writer);
    } else if (settled >= MILESTONE_WHY) {
        write_rule_core(writer, core);
        if (diagnosis->why.count)
            write_why(writer);
        write_negative_rule(writer, core->rules);
    }
    if (settled == MILESTONE_ALL && !fixes_are_early)
        findings_on_fixes(writer);
}
