cmake_minimum_required(VERSION 3.25)
project(Botscope VERSION 0.1.0 LANGUAGES C CXX)

option(BOTSCOPE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(BOTSCOPE_WINDOW "Build the window and the pictures; without them the program needs no Qt" ON)
option(BOTSCOPE_TESTS "Build the tests, which need Qt Test" ${BOTSCOPE_WINDOW})
option(BOTSCOPE_FUZZ "Link the fuzz targets with libFuzzer, which takes Clang" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Folders.cmake)

add_subdirectory(core)

if(BOTSCOPE_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport)
    add_subdirectory(widgets)
endif()
add_subdirectory(app)

# The tutorial's game. It uses nothing of Botscope but the writer's header.
find_package(Threads REQUIRED)
add_executable(example_stealth examples/stealth/stealth.cpp)
set_target_properties(example_stealth PROPERTIES OUTPUT_NAME botscope-stealth)
target_include_directories(example_stealth PRIVATE include)
target_link_libraries(example_stealth PRIVATE Threads::Threads)
add_dependencies(botscope example_stealth)

botscope_list_folders()
include(cmake/Install.cmake)

# This test needs no Qt, so that `./dev hashes` can build it alone with a second compiler.
add_executable(pinned_hashes EXCLUDE_FROM_ALL tests/pinned_hashes.cpp)
target_link_libraries(pinned_hashes PRIVATE botscope_core_run)

if(BOTSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
