#include "player/input/controls.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "session/heap.h"
#include "session/message.h"

/// The share of a stick's travel that counts as rest.
static const double DEAD_ZONE = 0.25;

/// In the order of SDL's numbers, which start at 1.
static const char *const MOUSE_BUTTONS[] = {"Left", "Middle", "Right"};

static input parse_mouse(const char *name)
{
    for (int i = 0; i < (int)SDL_arraysize(MOUSE_BUTTONS); i++)
        if (SDL_strcasecmp(name, MOUSE_BUTTONS[i]) == 0)
            return (input){.kind = INPUT_MOUSE, .code = SDL_BUTTON_LEFT + i};
    return (input){0};
}

static input parse_pad(const char *name)
{
    size_t length = strcspn(name, "+-");
    if (name[length] == '\0') {
        int button = SDL_GameControllerGetButtonFromString(name);
        return (input){.kind = button < 0 ? INPUT_NONE : INPUT_BUTTON, .code = button};
    }
    char axis_name[32];
    SDL_snprintf(axis_name, sizeof axis_name, "%.*s", (int)length, name);
    int axis = SDL_GameControllerGetAxisFromString(axis_name);
    if (axis < 0 || name[length + 1] != '\0')
        return (input){0};
    return (input){.kind = name[length] == '+' ? INPUT_AXIS_POSITIVE : INPUT_AXIS_NEGATIVE,
                   .code = axis};
}

/// Reads a binding. If it is unknown, `*expected` says what would do.
static input parse_binding(const char *text, const char **expected)
{
    if (SDL_strncasecmp(text, "mouse:", 6) == 0) {
        *expected = "\"mouse:left\", \"mouse:middle\" or \"mouse:right\"";
        return parse_mouse(text + 6);
    }
    if (SDL_strncasecmp(text, "pad:", 4) == 0) {
        *expected = "a button such as \"pad:a\" or \"pad:dpleft\", or half an axis such as "
                    "\"pad:leftx-\" or \"pad:righttrigger+\"";
        return parse_pad(text + 4);
    }
    *expected = "a key such as \"w\", \"space\" or \"left shift\", or \"mouse:\" or \"pad:\" and "
                "a button";
    SDL_Scancode key = SDL_GetScancodeFromName(text);
    return (input){.kind = key == SDL_SCANCODE_UNKNOWN ? INPUT_NONE : INPUT_KEY, .code = (int)key};
}

static bool same_input(input a, input b)
{
    return a.kind != INPUT_NONE && a.kind == b.kind && a.code == b.code;
}

static const input *find_binding(const controls *self, input wanted)
{
    for (size_t i = 0; i < MW_MAX_CONTROLS; i++)
        for (size_t j = 0; j < MW_MAX_BINDINGS; j++)
            if (same_input(self->bindings[i][j], wanted))
                return &self->bindings[i][j];
    return NULL;
}

/// Tells the world how far each control is held: as far as the furthest of its bindings.
static void send_values(const controls *self, mw_world *world)
{
    size_t count = 0;
    const mw_control *named = mw_world_controls(world, &count);
    for (size_t i = 0; i < count; i++) {
        double value = 0;
        for (size_t j = 0; j < MW_MAX_BINDINGS; j++)
            value = fmax(value, self->bindings[i][j].value);
        mw_world_set_input(world, named[i].name, value);
    }
}

static void report_unknown(controls *self, const char *control, const char *binding,
                           const char *expected)
{
    char *problem = heap_format("the control \"%s\" has an unknown binding \"%s\": expected %s",
                                control, binding, expected);
    message("%s", problem);
    if (self->problem)
        free(problem);
    else
        self->problem = problem;
}

void controls_bind(controls *self, mw_world *world)
{
    controls fresh = {0};
    size_t count = 0;
    const mw_control *named = mw_world_controls(world, &count);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < named[i].binding_count; j++) {
            const char *expected = NULL;
            input parsed = parse_binding(named[i].bindings[j], &expected);
            if (parsed.kind == INPUT_NONE)
                report_unknown(&fresh, named[i].name, named[i].bindings[j], expected);
            const input *held = find_binding(self, parsed);
            fresh.bindings[i][j] = held ? *held : parsed;
        }
    }
    controls_free(self);
    *self = fresh;
    send_values(self, world);
}

void controls_free(controls *self)
{
    free(self->problem);
    *self = (controls){0};
}

static bool set_input(controls *self, mw_world *world, input changed)
{
    if (!find_binding(self, changed))
        return false;
    for (size_t i = 0; i < MW_MAX_CONTROLS; i++)
        for (size_t j = 0; j < MW_MAX_BINDINGS; j++)
            if (same_input(self->bindings[i][j], changed))
                self->bindings[i][j] = changed;
    send_values(self, world);
    return true;
}

static bool set_axis(controls *self, mw_world *world, const SDL_ControllerAxisEvent *event)
{
    double travel = fabs((double)event->value / SDL_JOYSTICK_AXIS_MAX);
    double value = SDL_clamp((travel - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
    input negative = {INPUT_AXIS_NEGATIVE, event->axis, event->value < 0 ? value : 0};
    input positive = {INPUT_AXIS_POSITIVE, event->axis, event->value > 0 ? value : 0};
    bool bound = set_input(self, world, negative);
    return set_input(self, world, positive) || bound;
}

bool controls_handle(controls *self, mw_world *world, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return set_input(self, world,
                         (input){INPUT_KEY, (int)event->key.keysym.scancode, event->key.state});
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return set_input(self, world,
                         (input){INPUT_MOUSE, event->button.button, event->button.state});
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return set_input(self, world,
                         (input){INPUT_BUTTON, event->cbutton.button, event->cbutton.state});
    case SDL_CONTROLLERAXISMOTION:
        return set_axis(self, world, &event->caxis);
    default:
        return false;
    }
}

void controls_release(controls *self, mw_world *world)
{
    for (size_t i = 0; i < MW_MAX_CONTROLS; i++)
        for (size_t j = 0; j < MW_MAX_BINDINGS; j++)
            self->bindings[i][j].value = 0;
    send_values(self, world);
}

bool controls_use_key(const controls *self, SDL_Keycode key)
{
    return find_binding(self, (input){.kind = INPUT_KEY, .code = (int)SDL_GetScancodeFromKey(key)});
}

void input_describe(input binding, char *text, size_t size)
{
    if (binding.kind == INPUT_KEY)
        SDL_strlcpy(text, SDL_GetKeyName(SDL_GetKeyFromScancode(binding.code)), size);
    else if (binding.kind == INPUT_MOUSE)
        SDL_snprintf(text, size, "%s Click", MOUSE_BUTTONS[binding.code - SDL_BUTTON_LEFT]);
    else if (binding.kind == INPUT_BUTTON)
        SDL_snprintf(text, size, "pad %s", SDL_GameControllerGetStringForButton(binding.code));
    else if (binding.kind != INPUT_NONE)
        SDL_snprintf(text, size, "pad %s%c", SDL_GameControllerGetStringForAxis(binding.code),
                     binding.kind == INPUT_AXIS_POSITIVE ? '+' : '-');
    else
        SDL_strlcpy(text, "", size);
}
