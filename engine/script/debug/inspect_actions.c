// Says where a tree of actions has got to.
#include "ai/action_kinds.h"
#include "ai/task.h"
#include "script/debug/inspect.h"
#include "script/vm/vm.h"

typedef struct reader {
    mw_script *script;
    mw_report *report;
    const mw_body *mob;
    const mw_run *run;
} reader;

static const char *describe_node(const reader *r, int index);

// A sequence or a fallback has one running child, and says which. The others may have several.
static const char *describe_children(const reader *r, int index)
{
    const mw_action_node *nodes = r->run->action->nodes;
    const char *text = "";
    int count = 0, current = 0;
    for (int child = index + 1; child < index + nodes[index].size; child += nodes[child].size) {
        count++;
        if (r->run->progress[child].running) {
            current = count;
            text = mw_report_join(r->report, text, " | ", describe_node(r, child));
        }
    }
    if (!current)
        return nodes[index].kind->name;
    if (!nodes[index].kind->child_noun)
        return text;
    return mw_report_format(r->report, "%s %d of %d: %s", nodes[index].kind->child_noun, current,
                            count, text);
}

static int line_of(const reader *r, mw_ref function)
{
    lua_Debug info;
    mw_push_ref(r->script->L, function);
    lua_getinfo(r->script->L, ">S", &info);
    return info.linedefined;
}

static const char *with_time_left(const reader *r, const char *text, const mw_progress *progress)
{
    if (progress->length < 0 || progress->length == MW_FOR_EVER)
        return text;
    int64_t left = progress->begun + progress->length - r->script->state->tick;
    return mw_report_format(r->report, "%s, %s left", text, mw_report_ticks(r->report, left));
}

static const char *describe_wait(const reader *r, const mw_task *task)
{
    static const char *const calls[] = {
        [MW_WAIT_TIME] = "wait",          [MW_WAIT_UNTIL] = "wait_until",
        [MW_WAIT_JOURNEY] = "go_to",      [MW_WAIT_CLIP] = "play",
        [MW_WAIT_SIGNAL] = "wait_signal", [MW_WAIT_PERFORMANCE] = "perform",
    };
    const char *text = calls[task->type];
    if (!task->wait)
        return mw_report_format(r->report, "%s, about to go on", text);
    if (task->type == MW_WAIT_PERFORMANCE)
        return mw_report_format(r->report, "%s %s: %s", text, task->wait->action->name,
                                mw_script_describe_run(r->script, r->report, r->mob, task->wait));
    const char *name =
        task->type == MW_WAIT_CLIP && !task->other ? r->mob->extras->clip : task->name;
    if (name)
        text = mw_report_join(r->report, text, " ", name);
    const mw_run *wait = task->wait;
    return wait->action->nodes->kind->is_timed ? with_time_left(r, text, wait->progress) : text;
}

static const char *describe_node(const reader *r, int index)
{
    const mw_action_node *node = &r->run->action->nodes[index];
    const mw_progress *progress = &r->run->progress[index];
    const char *text = node->kind->name;
    if (node->size > 1)
        return describe_children(r, index);
    if (progress->task)
        return mw_report_join(r->report,
                              mw_script_locate_task(r->script, r->report, progress->task), ": ",
                              describe_wait(r, progress->task));
    const mw_argument *first = node->arguments;
    if (first->type == MW_VALUE_NAME && r->mob->extras->clip)
        text = mw_report_join(r->report, text, " ", r->mob->extras->clip);
    if (first->type == MW_VALUE_CALLBACK)
        text = mw_report_format(r->report, "%s (line %d)", text, line_of(r, first->function));
    return node->kind->is_timed ? with_time_left(r, text, progress) : text;
}

const char *mw_script_describe_run(mw_script *script, mw_report *report, const mw_body *mob,
                                   const mw_run *run)
{
    if (!run)
        return NULL;
    return run->progress[0].running ? describe_node(&(reader){script, report, mob, run}, 0)
                                    : "about to begin";
}
