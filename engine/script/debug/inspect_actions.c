// Says where a tree of actions has got to.
#include "ai/action.h"
#include "script/debug/inspect.h"
#include "script/program/program.h"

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
        return mw_action_names[nodes[index].type];
    if (nodes[index].type != MW_ACT_SEQUENCE && nodes[index].type != MW_ACT_FALLBACK)
        return text;
    return mw_report_format(r->report, "%s %d of %d: %s",
                            nodes[index].type == MW_ACT_SEQUENCE ? "step" : "choice", current,
                            count, text);
}

static int line_of(const reader *r, mw_ref function)
{
    lua_Debug info;
    mw_push_ref(r->script->L, function);
    lua_getinfo(r->script->L, ">S", &info);
    return info.linedefined;
}

static const char *describe_node(const reader *r, int index)
{
    const mw_action_node *node = &r->run->action->nodes[index];
    const mw_progress *progress = &r->run->progress[index];
    const char *text = mw_action_names[node->type];
    if (node->size > 1)
        return describe_children(r, index);
    if (node->type == MW_ACT_NAVIGATE) // Its `length` is no time.
        return text;
    if (node->type == MW_ACT_ANIMATE && r->mob->extras->clip)
        text = mw_report_join(r->report, text, " ", r->mob->extras->clip);
    if (node->type == MW_ACT_WAIT_UNTIL && node->arguments[0].function)
        text = mw_report_format(r->report, "%s (line %d)", text,
                                line_of(r, node->arguments[0].function));
    if (progress->length < 0)
        return text;
    int64_t left = progress->begun + progress->length - r->script->state->tick;
    return mw_report_format(r->report, "%s, %s left", text, mw_report_ticks(r->report, left));
}

const char *mw_script_describe_run(mw_script *script, mw_report *report, const mw_body *mob,
                                   const mw_run *run)
{
    if (!run)
        return NULL;
    return run->progress[0].running ? describe_node(&(reader){script, report, mob, run}, 0)
                                    : "about to begin";
}
