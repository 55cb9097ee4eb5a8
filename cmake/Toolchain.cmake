# The language level, the warnings, and the flags that determinism rests on.

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(MSVC)
    add_compile_options(/W4 /fp:precise /utf-8)
else()
    # -O3 compiles slower and runs no faster here. Give no single file of the program -O0: the linker may take that
    # file's copies of the standard templates for all the others.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # A fused multiply-add rounds once instead of twice, which would change the state hash between machines.
    add_compile_options(-ffp-contract=off -fno-math-errno -fno-semantic-interposition)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        "$<$<COMPILE_LANGUAGE:CXX>:-Wnon-virtual-dtor;-Wold-style-cast>" -Wno-missing-field-initializers)
    # Without this, ccache cannot cache what uses a precompiled header.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 reports overlapping copies inside std::string that cannot happen (GCC bug 105329).
        add_compile_options(-Wno-restrict)
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        # Clang 22 reports a deprecated call inside the std::stable_sort of GCC 12's library.
        add_compile_options(-Wno-deprecated-declarations)
    endif()
endif()
if(WIN32)
    # <windows.h> must not define min and max, and Boost's headers must not ask for libraries that are not used.
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN BOOST_ALL_NO_LIB)
    # Windows 10, version 1709, is the first that can replace a file which is open.
    add_compile_definitions(_WIN32_WINNT=0x0A00 NTDDI_VERSION=0x0A000004)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${BOTSCOPE_WARNINGS_AS_ERRORS})

find_program(BOTSCOPE_CCACHE ccache)
if(BOTSCOPE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, clones in different folders share their cache entries.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${BOTSCOPE_CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold BOTSCOPE_HAS_MOLD)
if(BOTSCOPE_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# Told that the language is C++20 or later, Qt 6.4's moc reads <concepts> and fails to parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
