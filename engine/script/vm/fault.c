#include "script/vm/fault.h"

#include "base/ascii.h"
#include "base/decimal.h"
#include "base/digest.h"
#include "base/maths.h"
#include "script/vm/hints.h"
#include "script/vm/vm.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_FRAMES_SHOWN = 12, MOST_FRAMES_READ = 100 };

// Text that does not fit is cut.
MW_PRINTF(3, 4) static void append(char *text, size_t size, const char *format, ...)
{
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text + length, size - length, format, arguments);
    va_end(arguments);
}

static const char *file_of(const lua_Debug *frame)
{
    return frame->source + 1; // Past the @ or =. Unlike short_src, it is never cut.
}

// Lists the frames that are the user's, and writes the innermost's "file:line" in `location`.
static void write_traceback(lua_State *L, mw_faults *faults, char *location, size_t location_size)
{
    int shown = 0;
    lua_Debug frame;
    for (int level = 0; level < MOST_FRAMES_READ && lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sln", &frame);
        if (frame.currentline < 0 || strncmp(frame.source, "=prelude", 8) == 0)
            continue;
        if (shown == 0)
            append(location, location_size, "%s:%d", file_of(&frame), frame.currentline);
        if (shown++ == MOST_FRAMES_SHOWN) {
            append(faults->traceback, MW_FAULT_TEXT, "\n    ...");
            return;
        }
        append(faults->traceback, MW_FAULT_TEXT,
               "%s\n    %s:%d: ", shown == 1 ? "\n  stack traceback:" : "", file_of(&frame),
               frame.currentline);
        if (frame.linedefined == 0)
            append(faults->traceback, MW_FAULT_TEXT, "at the top level");
        else if (frame.name && strcmp(frame.name, "?") != 0)
            append(faults->traceback, MW_FAULT_TEXT, "in '%s'", frame.name);
        else
            append(faults->traceback, MW_FAULT_TEXT, "in the function at line %d",
                   frame.linedefined);
    }
}

static bool names_a_line(const char *message)
{
    for (const char *colon = strchr(message, ':'); colon; colon = strchr(colon + 1, ':')) {
        size_t digits = strspn(colon + 1, "0123456789");
        if (digits > 0 && colon[digits + 1] == ':')
            return true;
    }
    return false;
}

static void begin_fault(mw_faults *faults)
{
    faults->message[0] = faults->traceback[0] = '\0';
    faults->captured = true;
    faults->costly = false;
}

// Lua cuts the start off a long file name. Writes the whole name if a frame on the stack has it,
// and returns the rest of the text.
static const char *restore_file_name(lua_State *L, mw_faults *faults, const char *text)
{
    lua_Debug frame;
    for (int level = 0; level < MOST_FRAMES_READ && lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "S", &frame);
        size_t length = strlen(frame.short_src);
        if (strncmp(text, frame.short_src, length) == 0 && text[length] == ':' &&
            mw_is_digit(text[length + 1])) {
            append(faults->message, MW_FAULT_TEXT, "%s", file_of(&frame));
            return text + length;
        }
    }
    return text;
}

static void set_message(mw_faults *faults, const char *location, const char *text)
{
    if (location[0] && !names_a_line(text))
        append(faults->message, MW_FAULT_TEXT, "%s: ", location);
    append(faults->message, MW_FAULT_TEXT, "%s", text);
    faults->location = mw_digest_text(0, location[0] ? location : text);
}

// Pushes the text of the error on the top of the stack, or something else if it has none.
static void push_error_text(lua_State *L)
{
    bool can_tell = lua_istable(L, -1) && luaL_getmetafield(L, -1, "__tostring") != LUA_TNIL;
    lua_pushvalue(L, can_tell ? -2 : -1);
    if (can_tell)
        (void)lua_pcall(L, 1, 1, 0); // If it fails, its own error is the one to tell.
}

// The error itself cannot say this, since a script could keep it.
static void tell_removal_tick(mw_script *script, const char *message)
{
    const char *number = strrchr(message, '#');
    if (!number || !strstr(number, " was removed; check alive()"))
        return;
    int64_t tick = script->state->tick;
    bool known =
        mw_entities_removal_tick(&script->state->entities, strtoull(number + 1, NULL, 10), &tick);
    append(script->faults.traceback, MW_FAULT_TEXT, "\n  it was removed %s tick %lld",
           known ? "at" : "by", (long long)tick);
}

static void capture(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    mw_faults *faults = &script->faults;
    // A condemned call raises again and again as it unwinds. The first says where it was.
    bool condemned = mw_guard_has_condemned(&script->guard);
    if (condemned && faults->captured && faults->costly)
        return;
    begin_fault(faults);
    char location[MW_FAULT_TEXT / 2] = "", text[64] = "", advice[MW_HINT_TEXT];
    bool is_text = lua_type(L, -1) == LUA_TSTRING;
    const char *hint = is_text ? mw_hint_for(L, lua_tostring(L, -1), advice) : NULL;
    if (hint)
        append(faults->traceback, MW_FAULT_TEXT, "\n  hint: %s", hint);
    if (is_text)
        tell_removal_tick(script, lua_tostring(L, -1));
    write_traceback(L, faults, location, sizeof location);
    if (lua_type(L, -1) == LUA_TNUMBER)
        mw_decimal_write(text, sizeof text, "%.14g", mw_plain_nan(lua_tonumber(L, -1)));
    else
        append(text, sizeof text, "error raised with a %s value", luaL_typename(L, -1));
    set_message(faults, location,
                is_text ? restore_file_name(L, faults, lua_tostring(L, -1)) : text);
    faults->costly = condemned || strstr(faults->message, "stack overflow") != NULL;
}

int mw_fault_capture(lua_State *L)
{
    push_error_text(L);
    capture(L);
    lua_pop(L, 1);
    return 1;
}

bool mw_fault_settle(mw_script *script, int status, int results)
{
    mw_faults *faults = &script->faults;
    mw_guard_judge(&script->guard);
    bool is_nested = mw_guard_is_in_call(&script->guard);
    if (!is_nested)
        mw_loading_end(script);
    bool condemned = mw_guard_has_condemned(&script->guard);
    bool failed = status != LUA_OK || condemned;
    if (failed && (!faults->captured || (status == LUA_ERRMEM && !condemned))) {
        char text[MW_FAULT_TEXT] = "stack overflow";
        if (status != LUA_ERRERR)
            mw_guard_explain(&script->guard, text, sizeof text);
        begin_fault(faults);
        set_message(faults, "", text);
    }
    if (!is_nested) // Or else it holds for the outer call too.
        script->guard.verdict = MW_VERDICT_NONE;
    if (!failed)
        return true;
    faults->costly |= condemned || status != LUA_ERRRUN;
    if (faults->costly) {
        faults->overruns++;
        memcpy(faults->last_overrun, faults->message, sizeof faults->message);
    }
    faults->captured = false;
    lua_pop(script->L, status == LUA_OK ? results : 1);
    return false;
}

void mw_fault_blame(mw_script *script, mw_ref culprit, const char *problem)
{
    lua_Debug function;
    char location[MW_FAULT_TEXT / 2] = "";
    mw_push_ref(script->L, culprit);
    lua_getinfo(script->L, ">S", &function);
    append(location, sizeof location, "%s:%d", file_of(&function), function.linedefined);
    begin_fault(&script->faults);
    set_message(&script->faults, location, problem);
    script->faults.captured = false;
}

void mw_fault_locate(mw_script *script, mw_ref callback)
{
    mw_faults *faults = &script->faults;
    if (faults->traceback[0] || names_a_line(faults->message))
        return;
    char problem[MW_FAULT_TEXT];
    memcpy(problem, faults->message, sizeof problem);
    bool costly = faults->costly;
    mw_fault_blame(script, callback, problem);
    faults->costly = costly;
}

void mw_fault_log(mw_faults *faults, const char *text)
{
    faults->any = true;
    if (!faults->first[0])
        append(faults->first, sizeof faults->first, "%s", text);
    if (faults->log)
        faults->log(faults->log_user, MW_LOG_ERROR, text);
}

static bool is_news(mw_faults *faults, uint64_t key)
{
    for (size_t i = 0; i < faults->seen_count; i++)
        if (faults->seen[i] == key)
            return false;
    if (faults->seen_count == MW_MAX_FAULTS)
        return false;
    faults->seen[faults->seen_count++] = key;
    return true;
}

bool mw_fault_report(mw_script *script, mw_site site)
{
    mw_faults *faults = &script->faults;
    faults->any = true;
    if (!is_news(faults,
                 mw_digest_text(mw_digest_text(faults->location, site.callback), site.goal)))
        return faults->costly;
    char text[sizeof faults->first] = "";
    append(text, sizeof text, "%s", faults->message);
    if (site.callback) {
        append(text, sizeof text, "\n  in %s%s", site.scene ? "the scene's " : "", site.callback);
        if (site.goal)
            append(text, sizeof text, " of goal \"%s\"", site.goal);
        if (site.body)
            append(text, sizeof text, " on %s #%" PRIu64, site.body->kind->name,
                   mw_handle_id(site.body->handle));
        append(text, sizeof text, " at tick %" PRId64, script->state->tick);
    }
    append(text, sizeof text, "%s", faults->traceback);
    mw_fault_log(faults, text);
    return faults->costly;
}

void mw_fault_warn_once(mw_faults *faults, const char *text)
{
    if (is_news(faults, mw_digest_text(0, text)) && faults->log)
        faults->log(faults->log_user, MW_LOG_WARNING, text);
}

void mw_faults_forget(mw_faults *faults)
{
    faults->seen_count = 0;
    faults->first[0] = '\0';
}

void mw_script_complain(mw_script *script, const char *what, mw_status status)
{
    begin_fault(&script->faults);
    append(script->faults.message, MW_FAULT_TEXT, "%s: %s", what, mw_status_text(status));
    script->faults.location = mw_digest_text(0, what);
    script->faults.captured = false;
    mw_fault_report(script, (mw_site){.callback = "an act"});
}

void mw_script_refuse(mw_script *script, const char *what, const char *cause)
{
    char text[MW_FAULT_TEXT] = "";
    append(text, sizeof text, "%s: %s", what, cause);
    mw_fault_log(&script->faults, text);
}

const char *mw_script_error(const mw_script *script)
{
    return script->faults.first[0] ? script->faults.first : NULL;
}
