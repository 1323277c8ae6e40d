/* What a diagnosis says of the fixes. */
#include "report/findings_writer.h"

int count_single_fixes(const Diagnosis *diagnosis) {
    int count = 0;
    for (int i = 0; i < diagnosis->fix_count; i++)
        count += diagnosis->fixes[i].step_count == 1;
    return count;
}

bool fixes_come_early(const Diagnosis *diagnosis) {
    return diagnosis->fix_count > diagnosis->late_fix_count;
}

static void write_lead(FindingsWriter *writer, int count) {
    const Diagnosis *diagnosis = writer->diagnosis;
    const Stop stop = diagnosis->fixes_stop;
    int singles = 0;
    for (int i = 0; i < count; i++)
        singles += diagnosis->fixes[i].step_count == 1;
    Text *text = &writer->text;
    if (singles) {
        text_printf(text, "%s exactly one solution%s",
                    singles == count ? "One edit gives" : "Each of these gives",
                    count > 1 ? ", likeliest first" : "");
        if (!diagnosis->fixes_complete)
            text_printf(text, " (%s before all were tried)", stop_phrase(stop));
        text_add_char(text, ':');
    } else if (diagnosis->fixes_complete) {
        text_add(text, "No single edit gives exactly one solution.");
    } else {
        text_printf(text, "No single edit was found before %s%s.", stop_phrase(stop),
                    stop == STOP_EFFORT ? "; a larger --effort tries harder" : "");
    }
    if (!singles && count)
        text_add(text, " Several edits do:");
}

/* That is worth saying only of a fix that touches the givens. */
static bool mends_pattern(const Fix *fix) {
    const Replacement *first = fix->amendment.replacements;
    return fix->symmetric && fix->amendment.replacement_count &&
           clue_is_given(first->old == NO_CLUE ? &first->with : &fix->puzzle->clues[first->old]);
}

/* Beside fixes that undo one slip, the late ones would only distract. */
static void write_fixes(FindingsWriter *writer) {
    const Diagnosis *diagnosis = writer->diagnosis;
    const int count =
        diagnosis->fix_count - (fixes_come_early(diagnosis) ? diagnosis->late_fix_count : 0);
    write_lead(writer, count);
    finding_begin(writer, ITEMS_FIXES, count);
    for (int i = 0; i < count; i++) {
        const Fix *fix = &diagnosis->fixes[i];
        text_add(&writer->text, fix->text);
        if (fix->intended)
            text_add(&writer->text, " (gives the intended solution)");
        else if (fix->fits_key)
            text_add(&writer->text, " (gives the corrected key)");
        else if (mends_pattern(fix))
            text_add(&writer->text, " (leaves the pattern symmetric)");
        finding_add_item(writer);
    }
}

void findings_on_fixes(FindingsWriter *writer) {
    const Diagnosis *diagnosis = writer->diagnosis;
    if (diagnosis->key_awaits_fixes)
        findings_on_key(writer);
    if (diagnosis->core.clues.count || writer->result->verdict == CLUECORE_MULTIPLE ||
        diagnosis->fix_count)
        write_fixes(writer);
}
