add_executable(sweep_example examples/sweep.c)
target_link_libraries(sweep_example PRIVATE daybreak_core)
