find_package(QCustomPlotQt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(botscope_widgets STATIC ${sources})
set_target_properties(botscope_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(botscope_widgets PUBLIC botscope_core Qt6::Widgets
                      PRIVATE Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
# Without the cast from ASCII, a string that is not marked for translation has to be marked as one that needs none.
target_compile_definitions(botscope_widgets PRIVATE QT_NO_CAST_FROM_ASCII)
botscope_precompile_qt(botscope_widgets)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(botscope_widgets icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(botscope_widgets translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
