# The C writer, its adapter for BehaviorTree.CPP, and the example game. None of them needs Botscope's own code.

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
include_directories(${PROJECT_SOURCE_DIR}/include)

add_library(record_implementation STATIC implementation.c)
target_link_libraries(record_implementation PUBLIC Threads::Threads)

add_executable(record_test record_test.c)
target_link_libraries(record_test PRIVATE record_implementation $<IF:$<BOOL:${WIN32}>,ws2_32,m>)
add_test(NAME record COMMAND record_test)

add_executable(record_disabled_test disabled_test.c)
add_test(NAME record_disabled COMMAND record_disabled_test)

add_executable(record_behaviortree_cpp_test behaviortree_cpp_test.cpp)
find_package(behaviortree_cpp QUIET)
if(behaviortree_cpp_FOUND)
    target_compile_definitions(record_behaviortree_cpp_test PRIVATE WITH_BEHAVIORTREE_CPP)
    target_link_libraries(record_behaviortree_cpp_test PRIVATE record_implementation BT::behaviortree_cpp)
endif()
add_test(NAME record_behaviortree_cpp COMMAND record_behaviortree_cpp_test)
set_tests_properties(record_behaviortree_cpp PROPERTIES SKIP_RETURN_CODE 77)

# The tutorial rests on the bug's biting early, and on its mend.
add_test(NAME stealth_has_its_bug COMMAND example_stealth --seconds 15 --log stealth.jsonl)
set_tests_properties(stealth_has_its_bug PROPERTIES PASS_REGULAR_EXPRESSION "caught 1,")
add_test(NAME stealth_is_mended COMMAND example_stealth --seconds 60 --fixed --log stealth_mended.jsonl)
set_tests_properties(stealth_is_mended PROPERTIES PASS_REGULAR_EXPRESSION "caught 0,")

set_tests_properties(record record_behaviortree_cpp PROPERTIES TIMEOUT 300)
