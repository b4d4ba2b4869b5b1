cmake_minimum_required(VERSION 3.21)
project(daybreak VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Monte Carlo balance analyzer for tabletop skirmish games")

option(DAYBREAK_TESTS "Build the tests, which need cmocka and pytest" OFF)
option(DAYBREAK_WERROR "Treat warnings as errors" OFF)
option(DAYBREAK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(OpenMP REQUIRED)
find_package(Threads REQUIRED)
find_package(GSL REQUIRED)
# Debian's shared HDF5 loads some thirty network libraries, which is most of a short run's time.
# Other builds of HDF5 may have no static library.
find_program(H5CC h5cc HINTS ${HDF5_ROOT} ENV HDF5_ROOT PATH_SUFFIXES bin)
set(hdf5_is_debians OFF)
if(H5CC STREQUAL /usr/bin/h5cc AND EXISTS /etc/debian_version)
  set(hdf5_is_debians ON)
endif()
option(HDF5_USE_STATIC_LIBRARIES "Link HDF5 statically" ${hdf5_is_debians})
find_package(HDF5 1.10 REQUIRED COMPONENTS C HL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.11)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(POPT REQUIRED IMPORTED_TARGET popt)
find_library(GLPK_LIBRARY glpk REQUIRED)
find_path(GLPK_INCLUDE_DIR glpk.h REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)

add_compile_definitions(_GNU_SOURCE DAYBREAK_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -Wno-missing-field-initializers -Wno-psabi)
if(DAYBREAK_WERROR)
  add_compile_options(-Werror)
endif()
if(DAYBREAK_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
  set_property(SOURCE src/base/arena.c PROPERTY COMPILE_DEFINITIONS DAYBREAK_SANITIZE)
endif()
include_directories(include src)
include_directories(SYSTEM ${RANDOM123_INCLUDE_DIR} ${GLPK_INCLUDE_DIR})

include(cmake/generate.cmake)
include(cmake/lanes.cmake)

# Everything below the command line. Files named play*.c are built for each instruction set.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.c)
set(lane_sources ${core_sources})
set(cli_sources ${core_sources})
list(FILTER lane_sources INCLUDE REGEX "/play[^/]*\\.c$")
list(FILTER cli_sources INCLUDE REGEX "/src/cli/(commands/)?[^/]*$")
list(REMOVE_ITEM core_sources ${lane_sources} ${cli_sources})
list(FILTER core_sources EXCLUDE REGEX "/src/workbench/[^/]*$")

build_for_each_isa(lane_objects ${lane_sources})
embed_stock_files(stock_source)
file(GLOB game_files CONFIGURE_DEPENDS src/games/*/game.c)
list(TRANSFORM game_files REPLACE "/game\\.c$" "")
generate_registry(games_source games/game.h Game game ${game_files})

add_library(daybreak_core STATIC ${core_sources} ${lane_objects} ${stock_source} ${games_source})
target_include_directories(daybreak_core SYSTEM PUBLIC ${HDF5_INCLUDE_DIRS})
# The shared library links these too, so a part that needs another library adds it here.
add_library(daybreak_needs INTERFACE)
target_link_libraries(daybreak_needs INTERFACE OpenMP::OpenMP_C Threads::Threads GSL::gsl
                      PkgConfig::YAML PkgConfig::JANSSON PkgConfig::UTF8PROC ${GLPK_LIBRARY} m)
target_link_libraries(daybreak_core PUBLIC ${HDF5_HL_LIBRARIES} ${HDF5_LIBRARIES} daybreak_needs)

# The plain simulators. The tests link them, and `bench` runs them as a program of their own.
file(GLOB reference_sources CONFIGURE_DEPENDS reference/*.c)
list(FILTER reference_sources EXCLUDE REGEX "/main\\.c$")
add_library(daybreak_reference STATIC ${reference_sources})
target_include_directories(daybreak_reference INTERFACE .)
target_link_libraries(daybreak_reference PUBLIC GSL::gsl m)
add_executable(daybreak-reference reference/main.c)
target_link_libraries(daybreak-reference PRIVATE daybreak_reference)

file(GLOB command_files CONFIGURE_DEPENDS src/cli/commands/*.c)
generate_registry(commands_source cli/command.h Command command ${command_files})
add_executable(daybreak ${cli_sources} ${commands_source})
target_link_libraries(daybreak PRIVATE daybreak_core PkgConfig::POPT)
add_dependencies(daybreak daybreak-reference)

add_executable(survival examples/survival.c)
target_link_libraries(survival PRIVATE daybreak_core)

# Optional parts, each in a file of its own.
file(GLOB parts CONFIGURE_DEPENDS cmake/parts/*.cmake)
foreach(part ${parts})
  include(${part})
endforeach()

if(DAYBREAK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
