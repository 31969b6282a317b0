cmake_minimum_required(VERSION 3.21)
project(Icewright VERSION 0.1.0 DESCRIPTION "A card language and rules engine for Netrunner" LANGUAGES C)

option(ICEWRIGHT_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(ICEWRIGHT_INSTALL "Have rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(ICEWRIGHT_SERVER "Build `icewright serve`" ${PROJECT_IS_TOP_LEVEL})
option(ICEWRIGHT_STRICT "Treat warnings as errors" OFF)
option(ICEWRIGHT_ASSERTIONS "Keep assertions in an optimised build" OFF)
set(ICEWRIGHT_PYTHON "" CACHE FILEPATH "An interpreter, with cffi, to build the Python package for")
set(ICEWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The same objects serve the program and the libraries, which show only what their headers declare.
if(NOT WASI)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_compile_options($<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
add_compile_definitions(ICEWRIGHT_VERSION="${PROJECT_VERSION}")

# Structs are often started with their first fields and left zero for the rest.
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -Wno-missing-field-initializers $<$<BOOL:${ICEWRIGHT_STRICT}>:-Werror>)
add_compile_options($<$<BOOL:${ICEWRIGHT_ASSERTIONS}>:-UNDEBUG>)
set(sanitized 0)
if(ICEWRIGHT_SANITIZE)
  set(sanitized 1)
  add_compile_options(-fsanitize=${ICEWRIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${ICEWRIGHT_SANITIZE})
endif()
if(ICEWRIGHT_SANITIZE MATCHES fuzzer) # Following every comparison would take half of the time.
  add_compile_options(-fno-sanitize-coverage=trace-cmp)
endif()
include_directories(${PROJECT_SOURCE_DIR})

include(GNUInstallDirs)
find_package(BISON 3.6 REQUIRED)
find_package(FLEX 2.6 REQUIRED)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cjson REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET expat)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# A library of every C file under the folders given.
function(icewright_library name)
  list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  if(ICEWRIGHT_LEFT_OUT)
    list(FILTER sources EXCLUDE REGEX ${ICEWRIGHT_LEFT_OUT})
  endif()
  add_library(${name} STATIC ${sources})
endfunction()

# Adds each folder here that has a CMakeLists.txt.
function(icewright_add_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()

icewright_library(icewright_interp interp)
target_link_libraries(icewright_interp PRIVATE PkgConfig::utf8proc Iconv::Iconv)

icewright_library(icewright_engine engine)
target_link_libraries(icewright_engine PUBLIC icewright_interp
                      PRIVATE PkgConfig::cjson PkgConfig::expat PkgConfig::utf8proc Threads::Threads)
# So that the players choose alike on every machine, and need no library of mathematics.
target_compile_options(icewright_engine PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)

add_subdirectory(grammar)
add_subdirectory(toolkit)
add_subdirectory(apps)
include(apps/cmake/IcewrightCards.cmake) # For a project that adds this one to its own.

if(ICEWRIGHT_INSTALL)
  include(apps/cmake/install.cmake)
endif()

if(ICEWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
