# Only src/cli/ranks.c knows of MPI, so the library does not depend on it.
option(DAYBREAK_MPI "Use MPI if it is installed" ON)
if(DAYBREAK_MPI)
  find_package(MPI COMPONENTS C)
endif()
if(DAYBREAK_MPI AND MPI_C_FOUND)
  set_property(SOURCE src/cli/ranks.c APPEND PROPERTY COMPILE_DEFINITIONS DAYBREAK_MPI)
  target_link_libraries(daybreak PRIVATE MPI::MPI_C)
endif()
