# What `cmake --install` and `cpack` give: the program, the library, and the files around them.
if(DAYBREAK_SANITIZE)
  return()
endif()
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The shared library is the core again, with only the public header's names visible. A static HDF5
# is seldom built to go in one.
foreach(library ${HDF5_HL_LIBRARIES} ${HDF5_LIBRARIES})
  string(REGEX REPLACE "(hdf5[^/]*)\\.a$" "\\1.so" shared ${library})
  if(EXISTS ${shared})
    set(library ${shared})
  endif()
  list(APPEND shared_hdf5 ${library})
endforeach()
add_library(daybreak_shared SHARED src/base/error.c)
add_dependencies(daybreak_shared daybreak_core)
set_target_properties(daybreak_shared PROPERTIES OUTPUT_NAME daybreak EXPORT_NAME daybreak
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(daybreak_shared INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_options(daybreak_shared PRIVATE LINKER:--no-undefined
                    LINKER:--version-script=${PROJECT_SOURCE_DIR}/packaging/exports.map)
# Naming each public function draws it out of the archive.
file(GLOB public_headers CONFIGURE_DEPENDS include/daybreak/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${public_headers})
foreach(header ${public_headers})
  file(READ ${header} text)
  string(REGEX MATCHALL "daybreak_[a-z_]+\\(" functions "${text}")
  list(TRANSFORM functions REPLACE "(.*)\\(" "LINKER:--undefined=\\1")
  target_link_options(daybreak_shared PRIVATE ${functions})
endforeach()
target_link_libraries(daybreak_shared PRIVATE $<TARGET_FILE:daybreak_core> ${shared_hdf5} daybreak_needs)

add_custom_command(OUTPUT daybreak.1 scenario.schema.json DEPENDS daybreak packaging/make-manual
                   COMMAND ${PROJECT_SOURCE_DIR}/packaging/make-manual $<TARGET_FILE:daybreak> > daybreak.1
                   COMMAND daybreak settings --schema > scenario.schema.json)
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_target(documents ALL DEPENDS daybreak.1 scenario.schema.json)
endif()

file(RELATIVE_PATH pkgconfig_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/daybreak.pc.in daybreak.pc @ONLY)
write_basic_package_version_file(daybreak-config-version.cmake COMPATIBILITY AnyNewerVersion)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/daybreak)
set(data_folder ${CMAKE_INSTALL_DATADIR}/daybreak)
install(TARGETS daybreak daybreak-reference)
install(TARGETS daybreak_shared EXPORT daybreak)
install(EXPORT daybreak FILE daybreak-config.cmake NAMESPACE daybreak:: DESTINATION ${cmake_folder})
install(FILES ${PROJECT_BINARY_DIR}/daybreak-config-version.cmake DESTINATION ${cmake_folder})
install(FILES ${PROJECT_BINARY_DIR}/daybreak.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(DIRECTORY include/daybreak TYPE INCLUDE)
install(DIRECTORY scenarios DESTINATION ${data_folder})
install(FILES ${PROJECT_BINARY_DIR}/scenario.schema.json DESTINATION ${data_folder} OPTIONAL)
install(FILES ${PROJECT_BINARY_DIR}/daybreak.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 OPTIONAL)
install(FILES packaging/completion.bash RENAME daybreak
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Daybreak authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3-cffi, python3-matplotlib, python3-pandas, python3-xarray")
set(CPACK_STRIP_FILES ON)
include(CPack)
