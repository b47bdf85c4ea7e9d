add_executable(test_sheet test_sheet.c)
target_link_libraries(test_sheet PRIVATE mobwright::static mobwright_scratch)
add_test(NAME formats.sheet COMMAND test_sheet)
