find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

# No Qt. What needs it is handed in by main.cpp.
botscope_folder(cli USES core/base core/json core/file_type core/portability core/groot core/map core/nav core/level core/behavior core/map_io core/tree_xml
                core/tree_edit core/explain core/frame core/recording core/analysis core/logs core/live core/net core/sim
                core/run core/experiment core/avert core/tuning core/plugins LIBRARIES Boost::headers CLI11::CLI11 fmt::fmt APART command_line.cpp)
target_compile_definitions(botscope_app_cli PUBLIC BOTSCOPE_VERSION="${PROJECT_VERSION}")

if(NOT BOTSCOPE_WINDOW)
    add_executable(botscope headless_main.cpp)
    target_link_libraries(botscope PRIVATE botscope_app_cli)
    return()
endif()

botscope_folder(window QT USES core/base core/file_type core/nav core/map_io core/tree_xml core/tree_edit core/frame core/analysis
                core/run core/plugins widgets/common widgets/exporting widgets/report widgets/session widgets/canvas widgets/setup
                widgets/editor widgets/navigation widgets/inspector widgets/timeline widgets/tree widgets/tree_editor
                widgets/whatif widgets/network widgets/experiment)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(botscope_app_window manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
                 FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})

botscope_folder(pictures USES cli core/base widgets/common widgets/exporting widgets/report widgets/session widgets/canvas widgets/timeline widgets/tree widgets/experiment)

add_executable(botscope main.cpp)
target_link_libraries(botscope PRIVATE botscope_app_window botscope_app_pictures botscope_app_cli)

# The program that a build without Qt gives. It costs one more link, and the tests run it.
add_executable(botscope_headless headless_main.cpp)
target_link_libraries(botscope_headless PRIVATE botscope_app_cli)
