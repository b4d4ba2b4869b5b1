# Only src/import/battlescribe_xml.c knows of libxml2. Without it, `import` says what is missing.
option(DAYBREAK_XML "Read BattleScribe catalogues if libxml2 is installed" ON)
if(DAYBREAK_XML)
  pkg_check_modules(LIBXML2 IMPORTED_TARGET libxml-2.0)
endif()
if(DAYBREAK_XML AND LIBXML2_FOUND)
  set_property(SOURCE src/import/battlescribe_xml.c APPEND PROPERTY COMPILE_DEFINITIONS DAYBREAK_XML)
  target_link_libraries(daybreak_needs INTERFACE PkgConfig::LIBXML2)
endif()
