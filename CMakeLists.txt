cmake_minimum_required(VERSION 3.25)
project(Botscope VERSION 0.1.0 LANGUAGES CXX)

option(BOTSCOPE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(BOTSCOPE_WINDOW "Build the widgets and the program; without them only core is built" ON)
option(BOTSCOPE_TESTS "Build the tests" ON)
option(BOTSCOPE_FUZZ "Link the fuzz targets with libFuzzer, which takes Clang" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Folders.cmake)

add_subdirectory(core)

if(BOTSCOPE_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport)
    add_subdirectory(widgets)
    add_subdirectory(app)
endif()

botscope_list_folders()
include(cmake/Install.cmake)

if(BOTSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
