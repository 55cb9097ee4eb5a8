# The views and their models. Each folder can use only those above it.

find_package(QCustomPlotQt6 REQUIRED)
find_package(GIF 5 REQUIRED)
set(charts QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)

botscope_precompile(botscope_qt_headers <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QHeaderView> <QLabel>
                    <QLineEdit> <QMenu> <QPainter> <QPushButton> <QTableView> <QTimer> <QToolBar> <QMouseEvent>)
target_link_libraries(botscope_qt_headers PRIVATE Qt6::Widgets)
target_compile_definitions(botscope_qt_headers PRIVATE QT_NO_CAST_FROM_ASCII)

botscope_folder(common QT USES core/base core/geometry core/map core/frame core/recording LIBRARIES Qt6::Svg)
botscope_folder(exporting QT USES common core/base core/geometry core/run LIBRARIES GIF::GIF)
botscope_folder(session QT USES common core/base core/file_type core/map core/behavior core/map_io core/tree_xml core/frame
                core/recording core/analysis core/logs core/run core/avert)
botscope_folder(canvas QT USES common session core/geometry core/map core/frame core/recording core/analysis)
botscope_folder(setup QT USES common session)
botscope_folder(editor QT USES common session canvas setup core/map core/level core/map_io core/run)
botscope_folder(navigation QT USES common session canvas core/base core/nav)
botscope_folder(inspector QT USES common session core/base core/geometry core/behavior core/explain core/frame core/recording core/analysis)
botscope_folder(timeline QT USES common session core/base core/recording core/analysis core/avert LIBRARIES ${charts})
botscope_folder(tree QT USES common session inspector core/base core/geometry core/behavior core/explain core/frame
                core/analysis core/portability core/run)
botscope_folder(tree_editor QT USES common session tree core/tree_xml core/tree_edit core/run)
botscope_folder(whatif QT USES common session canvas inspector core/recording core/analysis core/run core/avert)
botscope_folder(network QT USES common session core/live core/groot core/net)
botscope_folder(report QT USES common exporting canvas inspector timeline tree core/recording core/analysis)
botscope_folder(experiment QT USES common exporting session canvas timeline tree core/base core/frame core/recording core/run core/experiment
                core/avert core/tuning LIBRARIES ${charts})

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(botscope_widgets_common icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(botscope_widgets_common translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
