find_package(Qt6 6.4 REQUIRED COMPONENTS Test Network)

# botscope_tests(NAME FOLDERS folder... LIBRARIES library...)
#
# One executable for all *_test.cpp files in the folders, since linking one for each would be slow. CTest still runs
# each file as a test of its own.
function(botscope_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 TESTS "" "" "FOLDERS;LIBRARIES")
    list(TRANSFORM TESTS_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    set(suites "")
    foreach(source IN LISTS sources)
        if(source MATCHES "/([a-z_]+)_test\\.cpp$")
            set(suite ${CMAKE_MATCH_1})
            string(APPEND suites "SUITE(${suite})\n")
            add_test(NAME ${suite} COMMAND ${name} ${suite})
            set_tests_properties(${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
        endif()
    endforeach()
    configure_file(support/main.cpp.in ${name}_main.cpp @ONLY)
    add_executable(${name} ${sources} ${CMAKE_CURRENT_BINARY_DIR}/${name}_main.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE botscope_test_support ${TESTS_LIBRARIES})
    target_precompile_headers(${name} PRIVATE <QTest> <expected> <filesystem> <future> <ranges>)
endfunction()

# Shared with the benchmarks, and optimised, since it solves by brute force.
add_library(botscope_nav_cases STATIC support/nav_cases.cpp support/visibility_graph.cpp support/crowd_cases.cpp)
target_link_libraries(botscope_nav_cases PUBLIC botscope_core)
target_compile_definitions(botscope_nav_cases PUBLIC SOURCE_ROOT="${PROJECT_SOURCE_DIR}")

# Also shared with the benchmarks.
find_package(cppzmq REQUIRED)
add_library(botscope_robot STATIC support/groot_port.cpp support/robot.cpp)
target_link_libraries(botscope_robot PUBLIC botscope_core PRIVATE cppzmq)

find_package(PNG REQUIRED)
find_package(SQLite3 REQUIRED)
add_library(botscope_foreign_files STATIC support/foreign_files.cpp)
target_link_libraries(botscope_foreign_files PUBLIC botscope_core PRIVATE PNG::PNG SQLite::SQLite3)

add_library(botscope_fuzz_targets STATIC fuzz/targets.cpp)
target_link_libraries(botscope_fuzz_targets PUBLIC botscope_foreign_files)
if(BOTSCOPE_FUZZ)
    add_executable(botscope_fuzz fuzz/main.cpp)
    target_link_options(botscope_fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(botscope_fuzz OBJECT fuzz/main.cpp) # It is still compiled, and so checked.
endif()
target_link_libraries(botscope_fuzz PRIVATE botscope_fuzz_targets)

# Optimising the tests' own code would cost more than running it does.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

add_library(botscope_test_support STATIC support/support.cpp)
target_link_libraries(botscope_test_support PUBLIC botscope_nav_cases botscope_robot botscope_foreign_files Qt6::Test Qt6::Network)

add_subdirectory(record)
add_subdirectory(sdk)

set_target_properties(pinned_hashes PROPERTIES EXCLUDE_FROM_ALL OFF)
add_test(NAME pinned_hashes COMMAND pinned_hashes)

botscope_tests(core_tests FOLDERS core LIBRARIES botscope_fuzz_targets)
if(BOTSCOPE_WINDOW)
    add_library(botscope_window_driver STATIC support/window_driver.cpp)
    target_link_libraries(botscope_window_driver PUBLIC botscope_test_support botscope_app_window)

    # The third game brings its own list of games, so it has its own programs.
    add_library(botscope_third_game OBJECT third_game/harvest.cpp third_game/registration.cpp)
    target_link_libraries(botscope_third_game PUBLIC botscope_core)
    target_compile_definitions(botscope_third_game PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
    add_executable(botscope_with_harvest $<TARGET_OBJECTS:botscope>)
    target_link_libraries(botscope_with_harvest PRIVATE botscope_third_game botscope_app_window botscope_app_pictures)
    botscope_tests(third_game_tests FOLDERS third_game/suite LIBRARIES botscope_third_game botscope_window_driver)
    add_dependencies(third_game_tests botscope botscope_with_harvest)

    botscope_tests(app_tests FOLDERS widgets app LIBRARIES botscope_window_driver)
    target_compile_definitions(app_tests PRIVATE BUILD_ROOT="${PROJECT_BINARY_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}"
                               PLUGIN_SUFFIX="${CMAKE_SHARED_MODULE_SUFFIX}")

    # A test builds the example plugin again, against the installed package. Here it is held to the warnings.
    add_library(example_plugin MODULE ${PROJECT_SOURCE_DIR}/examples/plugin/kiting.cpp)
    foreach(plugin odd_plugin future_plugin entryless_plugin)
        add_library(${plugin} MODULE plugins/odd_plugin.cpp)
    endforeach()
    target_compile_definitions(future_plugin PRIVATE FROM_THE_FUTURE)
    target_compile_definitions(entryless_plugin PRIVATE WITHOUT_ENTRY)
    foreach(plugin example_plugin odd_plugin future_plugin entryless_plugin)
        target_link_libraries(${plugin} PRIVATE botscope_plugin)
        set_target_properties(${plugin} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    endforeach()
    # Built with the header of the first release.
    add_library(version1_plugin MODULE plugins/version1_plugin.cpp)
    target_include_directories(version1_plugin SYSTEM PRIVATE fixtures/version1-plugin)
    set_target_properties(version1_plugin PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    add_executable(example_guard ${PROJECT_SOURCE_DIR}/examples/log/guard.cpp)
    add_dependencies(app_tests botscope botscope_headless odd_plugin future_plugin entryless_plugin version1_plugin
                     example_guard)
endif()

if(BOTSCOPE_WINDOW)
    find_package(benchmark REQUIRED)
    find_library(BOTSCOPE_RECAST Recast REQUIRED)
    find_library(BOTSCOPE_DETOUR Detour REQUIRED)
    find_library(BOTSCOPE_DETOUR_CROWD DetourCrowd REQUIRED)
    file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(botscope_bench ${benchmarks})
    # Google Benchmark's macros use __COUNTER__, which Clang 22 calls an extension.
    if(NOT MSVC)
        target_compile_options(botscope_bench PRIVATE $<$<CONFIG:Release>:-O2> -Wno-pedantic)
    endif()
    target_link_libraries(botscope_bench PRIVATE botscope_core botscope_app_window botscope_nav_cases botscope_robot
                          botscope_foreign_files Qt6::Network benchmark::benchmark ${BOTSCOPE_RECAST} ${BOTSCOPE_DETOUR}
                          ${BOTSCOPE_DETOUR_CROWD})
endif()
