add_executable(test_sheet test_sheet.c)
target_link_libraries(test_sheet PRIVATE mobwright::static third_party::check)
target_compile_definitions(test_sheet PRIVATE _GNU_SOURCE)
add_test(NAME formats.sheet COMMAND test_sheet)
