# Tells the test of the intervals' coverage where the known odds are, once tests/ has declared it.
if(DAYBREAK_TESTS)
  cmake_language(DEFER CALL target_compile_definitions test_coverage PRIVATE
                 CHECKS_FOLDER="${PROJECT_SOURCE_DIR}/tests/checks")
endif()
