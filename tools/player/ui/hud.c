#include "player/ui/hud.h"

#include <math.h>
#include <stdio.h>

#include "player/draw/figure.h"

enum {
    PORTRAIT = 26,
    HEALTH_WIDTH = 96,
    CORNER_WIDTH = HUD_MARGIN + PORTRAIT + HEALTH_WIDTH + 8, ///< Kept clear at the top, each side.
    MOST_TURNS = 8,
    TURN_SPACING = 40,
    MOST_THREATS = 12,
};

/// Draws the head of an entity's first frame in a square.
static void draw_portrait(const moment *now, const mw_entity_view *entity, pixel at,
                          SDL_Color border)
{
    SDL_Rect square = {at.x, at.y, PORTRAIT, PORTRAIT};
    paint_panel(now->renderer, square, faded(SLATE, 0.9), border);
    sheet *source = art_for_entity(now->sheets, now->eye->view, entity);
    pixel feet = {at.x + PORTRAIT / 2, at.y + SDL_max(source->stature + 3, PORTRAIT - 3)};
    picture placed = picture_standing(&source->first, feet, false);
    SDL_Rect inside = {at.x + 1, at.y + 1, PORTRAIT - 2, PORTRAIT - 2}, shown;
    if (!SDL_IntersectRect(&placed.target, &inside, &shown))
        return;
    placed.source = (SDL_Rect){placed.source.x + shown.x - placed.target.x,
                               placed.source.y + shown.y - placed.target.y, shown.w, shown.h};
    placed.target = shown;
    paint_picture(now->renderer, sheet_texture(source, LOOK_PLAIN), &placed, ALL_ROWS, WHITE);
}

static void draw_health(const moment *now, const actor *hero)
{
    const mw_entity_view *view = &hero->view;
    draw_portrait(now, view, (pixel){HUD_MARGIN, HUD_MARGIN}, INK);
    double share = view->health / view->max_health;
    SDL_Color colour = share > 0.5 ? GREEN : GOLD;
    SDL_Rect bar = {HUD_MARGIN + PORTRAIT + 3, HUD_MARGIN + 2, HEALTH_WIDTH, 10};
    paint_bar(now->renderer, bar, share, hero->recent_health / view->max_health,
              share > 0.25 ? colour : RED);
    char text[48];
    snprintf(text, sizeof text, "%g / %g", ceil(fmax(view->health, 0)), ceil(view->max_health));
    font_draw(now->letters, (pixel){bar.x + 1, bar.y + bar.h + 3}, WHITE, text);
}

/// Draws the coming turns in a row, soonest first. Returns the height that they take.
static int draw_turns(const moment *now, pixel screen)
{
    mw_turn_view turns[MOST_TURNS];
    int room = SDL_clamp((screen.x - 2 * CORNER_WIDTH) / TURN_SPACING, 1, MOST_TURNS);
    int count = (int)mw_world_turns(now->world, turns, (size_t)room);
    for (int i = 0; i < count; i++) {
        mw_entity_view entity;
        if (mw_entity_describe(now->world, turns[i].entity, &entity) != MW_OK)
            continue;
        int centre = (screen.x + (2 * i + 1 - count) * TURN_SPACING) / 2;
        draw_portrait(now, &entity, (pixel){centre - PORTRAIT / 2, HUD_MARGIN},
                      team_colour(now, &entity));
        char time[24];
        snprintf(time, sizeof time, "%lld", (long long)turns[i].time);
        font_draw_centred(now->letters, (pixel){centre, HUD_MARGIN + PORTRAIT + 2},
                          i == 0 ? GOLD : MIST, time);
    }
    return count > 0 ? PORTRAIT + LINE_HEIGHT + HUD_PADDING : 0;
}

static void draw_caption(const moment *now, pixel screen, int top)
{
    int widest = screen.x - 2 * (HUD_MARGIN + HUD_PADDING);
    pixel size = font_measure(now->scene.caption, widest);
    if (size.x == 0)
        return;
    if (size.x > screen.x - 2 * CORNER_WIDTH)
        top = SDL_max(top, 2 * HUD_MARGIN + PORTRAIT);
    SDL_Rect box = {(screen.x - size.x) / 2, top + 4, widest, SDL_min(size.y, screen.y / 2)};
    SDL_Rect panel = {box.x - HUD_PADDING, top, size.x + 2 * HUD_PADDING, box.h + 6};
    paint_panel(now->renderer, panel, faded(INK, 0.6), faded(INK, 0.6));
    font_draw_wrapped(now->letters, box, WHITE, now->scene.caption);
}

/// Marks the edge of the screen toward each mob beyond it that is after the hero.
static void draw_threats(const moment *now, pixel screen)
{
    const camera *eye = now->eye;
    int drawn = 0;
    for (size_t i = 0; i < now->actors->count && drawn < MOST_THREATS; i++) {
        const actor *who = &now->actors->actors[i];
        if (who->view.target != now->scene.hero || !who->view.alive || who->view.projectile)
            continue;
        mw_vec3 centre = actor_position(who, now->blend);
        centre.y += who->view.height / 2;
        pixel at = camera_pixel(eye, centre);
        if (camera_sees(eye, at, HUD_MARGIN))
            continue;
        point offset = {(double)at.x / eye->width - 0.5, (double)at.y / eye->height - 0.5};
        double beyond = 2 * fmax(fabs(offset.x), fabs(offset.y));
        const int inset = 2 * (HUD_MARGIN + 2);
        pixel mark =
            nearest_pixel((point){screen.x / 2.0 + offset.x / beyond * (screen.x - inset),
                                  screen.y / 2.0 + offset.y / beyond * (screen.y - inset)});
        paint_panel(now->renderer, (SDL_Rect){mark.x - 5, mark.y - 6, 11, 13},
                    who->view.flaming ? EMBER : RED, INK);
        font_draw_centred(now->letters, (pixel){mark.x + 1, mark.y - 4}, WHITE, "!");
        drawn++;
    }
}

void hud_draw(const moment *now, pixel screen)
{
    const actor *hero = cast_find(now->actors, now->scene.hero);
    if (hero) {
        draw_threats(now, screen);
        draw_health(now, hero);
    }
    int used = draw_turns(now, screen);
    if (now->scene.caption)
        draw_caption(now, screen, HUD_MARGIN + used);
}
