/* Klieber and Kwon's commander. Three literals are parted pairwise and then stand behind one new
 * variable, true when any of them is, which joins the back of the queue. With k = n/2 - 1 of those,
 * rounded down, it takes 7k clauses, and 1 or 3 more for the two or three that are left. */
#include "base/tuning.h"
#include "encodings/amo/amo.h"

void amo_commander(Encoder *encoder, const Literal *literals, int count) {
    const Literal commanders = encoder->variables->count + 1;
    int back = count;
    for (int front = 0; front < back && !encoder->stopped;) {
        Literal group[COMMANDER_GROUP];
        int size = 0;
        for (; size < COMMANDER_GROUP && front < back; front++)
            group[size++] = front < count ? literals[front] : commanders + (front - count);
        amo_pairwise(encoder, group, size);
        if (front < back) {
            encoder_any(encoder, group, size);
            back++;
        }
    }
}
