# C sources that the build writes.

# A file's bytes as the inside of a C array, ending in 0.
function(file_as_c_bytes variable path)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  set(${variable} "${bytes}0" PARENT_SCOPE)
endfunction()

# Everything under scenarios/, so that the program runs from any folder.
function(embed_stock_files source_variable)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/scenarios
       ${PROJECT_SOURCE_DIR}/scenarios/*.yaml)
  set(text "#include \"scenario/source.h\"\nconst StockFile stock_files[] = {\n")
  foreach(file ${files})
    file_as_c_bytes(bytes ${PROJECT_SOURCE_DIR}/scenarios/${file})
    string(REGEX REPLACE "\\.yaml$" "" name ${file})
    string(APPEND text "{\"${name}\", (const char *)(const unsigned char[]){${bytes}}},\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/stock_files.c CONTENT "${text}{0}};\n" @ONLY)
  set(${source_variable} ${PROJECT_BINARY_DIR}/generated/stock_files.c PARENT_SCOPE)
endfunction()

# `const WebFile ARRAY[]` (report/web_files.h), of the files that follow. Each goes by its own name,
# unless it is given as NAME=PATH.
function(embed_web_files source_variable array)
  set(text "#include \"report/web_files.h\"\nconst WebFile ${array}[] = {\n")
  foreach(path ${ARGN})
    get_filename_component(name ${path} NAME)
    if(path MATCHES "^([^/=][^=]*)=(.*)")
      set(name ${CMAKE_MATCH_1})
      set(path ${CMAKE_MATCH_2})
    endif()
    file_as_c_bytes(bytes ${path})
    string(APPEND text "{\"${name}\", (const char *)(const unsigned char[]){${bytes}}},\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/${array}.c CONTENT "${text}{0}};\n" @ONLY)
  set(${source_variable} ${PROJECT_BINARY_DIR}/generated/${array}.c PARENT_SCOPE)
endfunction()

# `const TYPE *const NOUNs[]`: the address of NAME_NOUN for each path that follows, then NULL.
function(generate_registry source_variable header type noun)
  foreach(path ${ARGN})
    get_filename_component(name ${path} NAME_WE)
    string(APPEND declarations "extern const ${type} ${name}_${noun};\n")
    string(APPEND entries "&${name}_${noun}, ")
  endforeach()
  file(CONFIGURE OUTPUT generated/${noun}s.c @ONLY CONTENT
       "#include \"${header}\"\n${declarations}const ${type} *const ${noun}s[] = {${entries}NULL};\n")
  set(${source_variable} ${PROJECT_BINARY_DIR}/generated/${noun}s.c PARENT_SCOPE)
endfunction()
