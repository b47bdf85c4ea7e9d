/// Small maps, written out for one test.
#ifndef TESTS_ENGINE_MAPS_H
#define TESTS_ENGINE_MAPS_H

#include <string.h>

#include "fixture.h"

#define PROPERTY(name, type, value) \
    "<properties><property name='" name "' type='" type "' value='" value "'/></properties>"
#define SOLID PROPERTY("solid", "bool", "true")

/// Tile 1 is solid, 2 is ice, and 3 and 4 say nothing.
#define TILESET                                                                              \
    "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' tilecount='4' columns='2'>" \
    "<image source='absent.png'/><tile id='0'>" SOLID                                        \
    "</tile><tile id='1'>" PROPERTY("block", "string", "ice") "</tile></tileset>"

#define MAP_TAG "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>"

/// A row of three tiles. The content begins on line 2.
#define MAP(content) MAP_TAG TILESET "\n" content "</map>"
#define LAYER_WITH(fields, content) \
    "<layer name='L' width='3' height='1' " fields ">" content "</layer>"
#define CSV(ids) "<data encoding='csv'>" ids "</data>"
#define LAYER(ids) LAYER_WITH("", CSV(ids))
#define OBJECT(fields, content) \
    "<objectgroup><object id='7' " fields ">" content "</object></objectgroup>"

#define LOAD_SIDE "world:load_map('m.tmx', { view = 'side', solid = 'stone' })"

/// The blocks of that row, as a side view puts them.
#define ROW "(world:block(0, 0, 0)), (world:block(1, 0, 0)), (world:block(2, 0, 0))"

/// Takes the warnings, which must hold some text.
#define expect_warning(part)                                     \
    do {                                                         \
        const char *all = take_warnings();                       \
        ck_assert_msg(strstr(all, part), "warned: %.900s", all); \
    } while (0)

#endif
