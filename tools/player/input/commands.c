#include "player/input/commands.h"

#include "player/inspect/probe.h"
#include "player/ui/menus.h"
#include "player/ui/scrub_bar.h"

static void toggle_menu(window *self, menu chosen)
{
    self->open_menu = self->open_menu == chosen ? MENU_NONE : chosen;
    self->highlighted = session_scene_index(self->game);
    controls_release(&self->bound, session_world(self->game));
}

static void toggle_help(window *self)
{
    toggle_menu(self, MENU_HELP);
}

static void toggle_picker(window *self)
{
    toggle_menu(self, MENU_SCENES);
}

static void toggle_pause(window *self)
{
    self->pace.paused = !self->pace.paused;
}

static void single_step(window *self)
{
    pacer_single_step(&self->pace);
}

static void cycle_speed(window *self)
{
    pacer_cycle_speed(&self->pace);
}

static void restart(window *self)
{
    bool started = session_start(self->game) == MW_OK;
    window_begin_scene(self);
    if (started)
        window_toast(self, "Restarted");
}

static void zoom_in(window *self)
{
    self->view->zoom_steps++;
}

static void zoom_out(window *self)
{
    self->view->zoom_steps--;
}

static void toggle_sound(window *self)
{
    self->muted = !self->muted;
    sound_reset(self->audio);
}

static void go_back(window *self)
{
    if (self->open_menu == MENU_NONE && self->lens.open)
        probe_toggle_inspector(self);
    else
        self->closing = self->open_menu == MENU_NONE;
    self->open_menu = MENU_NONE;
}

static const command COMMANDS[] = {
    {{SDLK_F1, SDLK_h}, false, "This help", toggle_help},
    {{SDLK_TAB}, false, "Choose a scene", toggle_picker},
    {{SDLK_F5, SDLK_r}, false, "Restart", restart},
    {{SDLK_p}, false, "Pause", toggle_pause},
    {{SDLK_PERIOD}, true, "Step one tick", single_step},
    {{SDLK_COMMA}, false, "Slow motion", cycle_speed},
    {{SDLK_LEFTBRACKET, SDLK_BACKSPACE, SDLK_PAGEUP}, false, "Rewind (hold it)", rewind_back},
    {{SDLK_RIGHTBRACKET, SDLK_PAGEDOWN}, false, "Wind forward", rewind_forward},
    {{SDLK_SLASH}, true, "Go back one tick", rewind_one_tick},
    {{SDLK_HOME}, false, "Go to the first moment", rewind_to_first},
    {{SDLK_END}, false, "Go to the last", rewind_to_last},
    {{SDLK_RETURN, 0, SDLK_KP_ENTER}, false, "Take the controls", rewind_take_over},
    {{SDLK_F6}, false, "Quick-save", rewind_quick_save},
    {{SDLK_F9}, false, "Quick-load", rewind_quick_load},
    {{SDLK_PLUS, SDLK_EQUALS, SDLK_KP_PLUS}, false, "Zoom in (or the wheel)", zoom_in},
    {{SDLK_MINUS, 0, SDLK_KP_MINUS}, false, "Zoom out", zoom_out},
    {{SDLK_F2, SDLK_i}, false, "Inspector (or Ctrl-click a mob)", probe_toggle_inspector},
    {{SDLK_n}, true, "Inspect the next mob", probe_next_mob},
    {{SDLK_F3}, false, "Profiler", probe_toggle_profiler},
    {{SDLK_F4, SDLK_BACKQUOTE}, false, "Lua console", probe_toggle_console},
    {{SDLK_m}, false, "Mute", toggle_sound},
    {{SDLK_ESCAPE}, false, "Close the inspector, else quit", go_back},
};

const command *commands_list(size_t *count)
{
    *count = SDL_arraysize(COMMANDS);
    return COMMANDS;
}

static void run_command(window *self, SDL_Keycode key, bool repeated)
{
    for (size_t i = 0; i < SDL_arraysize(COMMANDS); i++)
        for (size_t j = 0; j < SDL_arraysize(COMMANDS[i].keys); j++)
            if (key != 0 && COMMANDS[i].keys[j] == key && (!repeated || COMMANDS[i].repeats))
                COMMANDS[i].run(self);
}

static void start_highlighted(window *self)
{
    session_switch(self->game, self->highlighted);
    self->open_menu = MENU_NONE;
    self->pace = (pacer){0};
    self->view->zoom_steps = 0;
    window_begin_scene(self);
}

/// The key that a controller's button stands for, where the scene does not use it.
static SDL_Keycode key_for_button(Uint8 button)
{
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
        return SDLK_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
        return SDLK_DOWN;
    case SDL_CONTROLLER_BUTTON_A:
        return SDLK_RETURN;
    case SDL_CONTROLLER_BUTTON_Y:
        return SDLK_LEFTBRACKET;
    case SDL_CONTROLLER_BUTTON_B:
        return SDLK_RIGHTBRACKET;
    case SDL_CONTROLLER_BUTTON_BACK:
        return SDLK_TAB;
    case SDL_CONTROLLER_BUTTON_START:
        return SDLK_p;
    default:
        return 0;
    }
}

static SDL_Keycode pressed_key(const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERBUTTONDOWN)
        return key_for_button(event->cbutton.button);
    return event->type == SDL_KEYDOWN ? event->key.keysym.sym : 0;
}

/// Returns whether the picker has used the event.
static bool handle_picker(window *self, const SDL_Event *event)
{
    size_t count = session_scene_count(self->game);
    SDL_Keycode key = pressed_key(event);
    int wheel = event->type == SDL_MOUSEWHEEL ? event->wheel.y : 0;
    if (key == SDLK_UP || key == SDLK_w || wheel > 0) {
        self->highlighted = (self->highlighted + count - 1) % count;
    } else if (key == SDLK_DOWN || key == SDLK_s || wheel < 0) {
        self->highlighted = (self->highlighted + 1) % count;
    } else if (key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_SPACE) {
        start_highlighted(self);
    } else if (event->type == SDL_MOUSEMOTION) {
        menus_scene_under_mouse(self, &self->highlighted);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        if (menus_scene_under_mouse(self, &self->highlighted))
            start_highlighted(self);
    } else {
        return false;
    }
    return true;
}

/// On a dense display the window and its renderer count in different pixels.
static void move_mouse(window *self, int x, int y)
{
    pixel size = {1, 1}, output = {1, 1};
    SDL_GetWindowSize(self->handle, &size.x, &size.y);
    SDL_GetRendererOutputSize(self->renderer, &output.x, &output.y);
    self->mouse = (point){(x + 0.5) * output.x / size.x, (y + 0.5) * output.y / size.y};
    self->aiming = !probe_has_mouse(self);
}

static void track_devices(window *self, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        self->holds_ctrl = event->key.keysym.mod & KMOD_CTRL;
        break;
    case SDL_MOUSEMOTION:
        move_mouse(self, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        move_mouse(self, event->button.x, event->button.y);
        break;
    case SDL_WINDOWEVENT:
        self->aiming &= event->window.event != SDL_WINDOWEVENT_LEAVE;
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        self->aiming = false;
        break;
    case SDL_CONTROLLERAXISMOTION:
        self->aiming &= SDL_abs(event->caxis.value) < SDL_JOYSTICK_AXIS_MAX / 2;
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        break;
    case SDL_RENDER_DEVICE_RESET:
        stage_reload_art(self->view);
        break;
    case SDL_QUIT:
        self->closing = true;
        break;
    default:
        break;
    }
}

void commands_handle(window *self, const SDL_Event *event)
{
    track_devices(self, event);
    if (self->open_menu == MENU_SCENES && handle_picker(self, event))
        return;
    if (self->open_menu == MENU_NONE &&
        (scrub_bar_handle(self, event) || probe_handle(self, event)))
        return;
    bool is_control = self->open_menu == MENU_NONE &&
                      controls_handle(&self->bound, session_world(self->game), event);
    rewind_notice(self, event, is_control);
    // In the past a click strikes no one, so it may as well choose a mob to inspect.
    if (is_control && !(self->past.active && event->type == SDL_MOUSEBUTTONDOWN))
        return;
    if (event->type == SDL_MOUSEWHEEL)
        self->view->zoom_steps += SDL_clamp(event->wheel.y, -1, 1);
    else if (event->type == SDL_MOUSEBUTTONDOWN && self->open_menu == MENU_NONE)
        probe_select(self);
    else
        run_command(self, pressed_key(event), event->type == SDL_KEYDOWN && event->key.repeat);
}
