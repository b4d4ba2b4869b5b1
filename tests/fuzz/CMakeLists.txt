# The fuzzers link the sanitized build's own objects. Of the rules, only the narrating build reports
# its coverage, so that the others run no slower in the tests.
foreach(target daybreak_core daybreak lanes_teller)
  target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

set(main ${PROJECT_SOURCE_DIR}/src/cli/main.c)
set_source_files_properties(${main} PROPERTIES COMPILE_OPTIONS "-Dmain=daybreak_main;-Wno-missing-prototypes")
add_library(daybreak_fuzz STATIC fuzz.c file_edits.c program.c ${main}
            "$<FILTER:$<TARGET_OBJECTS:daybreak>,EXCLUDE,/main\\.c\\.o$>")
target_link_libraries(daybreak_fuzz PUBLIC daybreak_properties $<TARGET_PROPERTY:daybreak,LINK_LIBRARIES>)

foreach(name scenario options result sheet catalogue)
  add_executable(fuzz_${name} fuzz_${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE daybreak_fuzz)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_test(NAME fuzz_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:fuzz_${name}> -seed=1 -runs=300 -use_cmp=0)
endforeach()
