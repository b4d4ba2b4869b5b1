# The Python package: its sources, the public headers that cffi reads, and the shared library.
# Nothing is compiled for it, so building needs no Python.
if(NOT TARGET daybreak_shared)
  return()
endif()
file(GLOB python_files CONFIGURE_DEPENDS src/python/daybreak/*.py src/python/daybreak/py.typed
     include/daybreak/*.h)
set(library_name libdaybreak.so.${PROJECT_VERSION_MAJOR})

# In the build folder it is all links, so an edit needs no rebuild.
set(package ${PROJECT_BINARY_DIR}/python/daybreak)
file(REMOVE_RECURSE ${package})
file(MAKE_DIRECTORY ${package})
foreach(file ${python_files})
  get_filename_component(name ${file} NAME)
  file(CREATE_LINK ${file} ${package}/${name} SYMBOLIC)
endforeach()
file(CREATE_LINK ../../${library_name} ${package}/${library_name} SYMBOLIC)

if(SKBUILD) # pip's wheel has a copy of the library
  install(FILES ${python_files} DESTINATION daybreak COMPONENT wheel)
  install(PROGRAMS $<TARGET_FILE:daybreak_shared> RENAME ${library_name} DESTINATION daybreak
          COMPONENT wheel)
else()
  set(DAYBREAK_PYTHON_DIR "" CACHE STRING
      "Where the Python package goes, under the prefix (default: where python3 looks)")
  configure_file(packaging/install-python.cmake.in install-python.cmake @ONLY)
  install(SCRIPT ${PROJECT_BINARY_DIR}/install-python.cmake)
endif()
