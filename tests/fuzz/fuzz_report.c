// Any text is either refused with a reason, or is a balance report that can be merged and written.
#include "tests/fuzz/fuzzing.h"

#include "toolkit/sim/report.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = text_of(data, size);
    Text out = {0};
    Report *report = report_read_json(text.bytes, size, &out);
    if (!report && !out.length)
        give_up("a report was refused for no reason");
    if (report) {
        report_write_text(report, &out);
        report_write_csv(report, &out);
        report_write_html(report, &out);
        text_truncate(&text, 0);
        report_write_json(report, &text);
        Report *again = report_read_json(text.bytes, text.length, &out);
        if (!again)
            give_up("a report that was written could not be read");
        report_merge(report, again, &out);
        report_destroy(again);
    }
    report_destroy(report);
    text_destroy(&out);
    text_destroy(&text);
    return 0;
}
