// How `require` finds modules, and what it gives.
#include "fixture.h"

TEST(a_folder_with_an_init_file_is_a_module)
{
    write_file("pack/init.lua", "return { name = ..., part = require 'pack.part' }");
    write_file("pack/part.lua", "return 'old'");
    load(" ");
    run("held = require 'pack'");
    expect("held.name, held.part", "pack old");
    move_house();
    write_file("pack/part.lua", "return 'new'");
    ck_load(mw_world_reload(world));
    expect("held.part", "new");
}

TEST(a_file_comes_before_a_folder_of_the_same_name)
{
    write_file("pack/init.lua", "return 'folder'");
    load("require 'pack'");
    write_file("pack.lua", "return 'file'");
    ck_assert_uint_ne(mw_world_source_changes(world), 0);
    ck_load(mw_world_reload(world));
    expect("require 'pack'", "file");
}

TEST(a_missing_module_is_told_with_both_of_its_paths)
{
    load(" ");
    expect_refusal("require 'a.b'", "no module 'a.b': there is no a/b.lua or a/b/init.lua");
}

TEST(a_module_that_returns_nothing_gives_true_unless_it_defines_something)
{
    write_file("quiet.lua", "print 'once'");
    write_file("forgetful.lua", "require('mobwright').goal('idle', {})\n");
    load(" ");
    expect("require 'quiet', require 'quiet'", "true true");
    expect_printed("0:once");
    expect_refusal("require 'forgetful'", "forgetful.lua:2: the module returned nothing");
}

TEST(the_standard_libraries_are_modules)
{
    load(" ");
    expect("require 'string' == string, require 'table' == table, require 'math' == math",
           "true true true");
}

TEST(a_first_line_that_begins_with_a_hash_is_skipped)
{
    write_file("tool.lua", "\xef\xbb\xbf#!/usr/bin/env lua\r\nerror 'here'");
    load(" ");
    expect_refusal("require 'tool'", "tool.lua:2: here");
}
