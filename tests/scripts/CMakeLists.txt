# Each spec file under this folder is one test: mobs/blaze_spec.lua is scripts.mobs.blaze.
file(GLOB_RECURSE specs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_spec.lua)
foreach(spec ${specs})
  string(REGEX REPLACE "_spec\\.lua$" "" name ${spec})
  string(REPLACE "/" "." name ${name})
  # The longer limit is for builds with sanitizers.
  add_test(NAME scripts.${name} COMMAND mobwright test tests/scripts/${spec} --timeout 600
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  # Specs are honest scripts, so a warning about one is either a slip in it or a false alarm.
  set_tests_properties(scripts.${name} PROPERTIES FAIL_REGULAR_EXPRESSION "mobwright: warning:")
endforeach()
