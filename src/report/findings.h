/* A diagnosis in words, apart from any layout, so that every report says the same. */
#ifndef REPORT_FINDINGS_H
#define REPORT_FINDINGS_H

#include "report/finding_list.h"
#include "result/result.h"

/* Free the findings in any case. They borrow from the result, which must be a diagnosis. */
bool findings_init(Findings *findings, const Result *result, cluecore_error **error);

/* Only those up to a milestone, for a diagnosis that is still going on. Later milestones add to the
 * end. */
bool findings_init_until(Findings *findings, const Result *result, Milestone settled,
                         cluecore_error **error);
void findings_free(Findings *findings);

#endif
