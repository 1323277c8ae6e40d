/* What a diagnosis says of the repairs. */
#include "report/findings_writer.h"

int count_single_edits(const Diagnosis *diagnosis) {
    int count = 0;
    for (int i = 0; i < diagnosis->repair_count; i++)
        count += diagnosis->repairs[i].edit_count == 1;
    return count;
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
    finding_begin(writer, ITEMS_FIXES, diagnosis->repair_count);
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

void findings_on_repairs(FindingsWriter *writer) {
    const Diagnosis *diagnosis = writer->diagnosis;
    if (diagnosis->key_awaits_repairs)
        findings_on_key(writer);
    if (diagnosis->core.clues.count || writer->result->verdict == CLUECORE_MULTIPLE ||
        diagnosis->repair_count)
        write_repairs(writer);
}
