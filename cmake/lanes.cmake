# Builds rule code once for each instruction set. lanes/isa.c picks among them at run time, so one
# binary serves a cluster of mixed CPUs.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(vector_sets sse4 avx2 avx512)
  set(lane_flags_sse4 -msse4.2 -mpopcnt)
  set(lane_flags_avx2 -mavx2 -mbmi -mbmi2)
  set(lane_flags_avx512 ${lane_flags_avx2} -mavx512bw -mavx512dq -mavx512vl)
  if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    # Each is worth 3 to 5%: load constants, rather than rebuild each from a scalar register; leave
    # neighbouring tallies scalar; and, in the encounter alone, interleave independent work.
    set(tuning -mtune-ctrl=^inter_unit_moves_to_vec -fno-tree-slp-vectorize)
    list(APPEND lane_flags_avx2 ${tuning})
    list(APPEND lane_flags_avx512 ${tuning})
    set_property(SOURCE src/games/encounter/play.c PROPERTY COMPILE_OPTIONS
                 "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,lanes_avx512>:-fschedule-insns;-fsched-pressure>")
  endif()
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(vector_sets neon)
endif()

set(DAYBREAK_SKIP_ISAS "" CACHE STRING "Vector sets to leave out, for a quicker build: sse4;avx512")
list(REMOVE_ITEM vector_sets "" ${DAYBREAK_SKIP_ISAS})
foreach(isa ${vector_sets})
  string(TOUPPER ${isa} upper)
  add_compile_definitions(BUILT_FOR_${upper})
endforeach()

# Few machines play the one-lane and SSE4 builds, so some of their kernels are compiled for a short
# build and not for speed: those that few scenarios need, and beside the tests all that they can spare.
set(unhurried encounter/play_wide.c encounter/play_any_effects.c campaign/play_any_effects.c)
if(DAYBREAK_TESTS)
  list(APPEND unhurried encounter/play.c campaign/play.c night/play.c night/play_narrow.c factions/play.c)
endif()
list(TRANSFORM unhurried PREPEND src/games/)
set(seldom_played "$<IN_LIST:$<TARGET_PROPERTY:NAME>,lanes_scalar$<SEMICOLON>lanes_sse4>")
set_property(SOURCE ${unhurried} APPEND PROPERTY COMPILE_OPTIONS
             "$<${seldom_played}:-O1>" "$<${seldom_played}:-DLANES_UNHURRIED>")

if(DAYBREAK_SANITIZE)
  add_compile_definitions(LANES_UNHURRIED)
endif()

function(build_for_each_isa objects_variable)
  foreach(isa teller scalar ${vector_sets})
    string(TOUPPER ${isa} upper)
    add_library(lanes_${isa} OBJECT ${ARGN})
    target_compile_definitions(lanes_${isa} PRIVATE LANES_${upper})
    target_compile_options(lanes_${isa} PRIVATE ${lane_flags_${isa}})
    list(APPEND objects $<TARGET_OBJECTS:lanes_${isa}>)
  endforeach()
  # Narration needs no speed, and compiles much sooner so.
  target_compile_options(lanes_teller PRIVATE -O1)
  # Sanitizers are slow to compile. The narrating build has both for the same rules, so one lane needs
  # neither, and the vectors only the one that checks addresses.
  if(DAYBREAK_SANITIZE)
    target_compile_options(lanes_scalar PRIVATE -fno-sanitize=all)
    foreach(isa ${vector_sets})
      target_compile_options(lanes_${isa} PRIVATE -fno-sanitize=undefined)
    endforeach()
  endif()
  set(${objects_variable} ${objects} PARENT_SCOPE)
endfunction()
