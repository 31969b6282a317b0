#include "apps/server/workbench/workbench.h"

void answer_workbench(const Edition *own, const cJSON *message, Reply *reply) {
    (void)own, (void)message;
    refuse(reply, REFUSE_BAD_REQUEST, "The workbench has no message of that `type`.");
}
