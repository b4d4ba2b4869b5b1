pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
# Debian's own Python, which is the one that has its h5py and xarray.
find_program(TEST_PYTHON python3 HINTS /usr/bin REQUIRED)

# Tests run side by side, so idle threads must not spin. Clang 14's leak checker can crash while it
# tracks dynamic thread-local storage, and a small quarantine saves page faults.
set(environment OMP_WAIT_POLICY=passive ASAN_OPTIONS=intercept_tls_get_addr=0:quarantine_size_mb=8)

# Random scenarios and what must hold for them, which the fuzzers use too.
add_library(daybreak_properties STATIC properties/properties.c properties/random_change.c)
target_include_directories(daybreak_properties PUBLIC .)
target_link_libraries(daybreak_properties PUBLIC daybreak_core)
if(DAYBREAK_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL Clang)
  add_subdirectory(fuzz)
endif()

# Each test_*.c is a cmocka program.
file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE daybreak_properties daybreak_reference PkgConfig::CMOCKA)
  target_compile_definitions(${name} PRIVATE $<$<BOOL:${DAYBREAK_SANITIZE}>:SLOWDOWN=40>)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
# These hold all of a game's rules, and need no speed.
target_compile_options(test_factions PRIVATE -O1)
target_compile_definitions(test_coverage PRIVATE CHECKS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/checks")

# Plays a model with one build of the rules and no libraries: see widths/.
add_executable(dump_model widths/dump_model.c)
target_link_libraries(dump_model PRIVATE daybreak_core)

# Each folder of test_*.py is one pytest run of the program. Tests marked `heavy` add nothing under
# the sanitizers but time, and further cases of one test add little.
if(DAYBREAK_SANITIZE)
  set(selection -m "not heavy" --first-cases)
endif()
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
foreach(folder ${folders})
  file(GLOB files ${folder}/test_*.py)
  add_test(NAME ${folder} COMMAND ${TEST_PYTHON} -m pytest -q ${selection} ${files})
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT
                       "DAYBREAK=$<TARGET_FILE:daybreak>;PYTHONPATH=${PROJECT_BINARY_DIR}/python;${environment}")
  if(DAYBREAK_SANITIZE) # pytest exits with 5 when a folder is all heavy
    set_tests_properties(${folder} PROPERTIES SKIP_RETURN_CODE 5)
  endif()
endforeach()
# The longest start first.
set_tests_properties(study widths workbench cluster docs test_reference PROPERTIES COST 1)
