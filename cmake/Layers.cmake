# botscope_layer(NAME [USES layer...] [LIBRARIES private-library...])
#
# Makes the static library botscope_NAME from the sources in the folder NAME. A layer links only the layers that it
# names, and `./dev lint` refuses an include of any later one.
function(botscope_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 LAYER "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(botscope_${name} STATIC ${sources})
    target_include_directories(botscope_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    list(TRANSFORM LAYER_USES PREPEND botscope_)
    target_link_libraries(botscope_${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_LIBRARIES})
endfunction()

# botscope_embed(TARGET OUTPUT FILE...)
#
# Writes OUTPUT into the target's private include folder, with a {"path", "text"} initialiser for each file under
# resources/. Core has no Qt, so it cannot use Qt's resource system.
function(botscope_embed target output)
    set(entries "")
    foreach(path IN LISTS ARGN)
        file(READ ${path} text)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/resources ${path})
        string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    endforeach()
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
    file(WRITE ${folder}/${output}.new "${entries}")
    file(COPY_FILE ${folder}/${output}.new ${folder}/${output} ONLY_IF_DIFFERENT)
    target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()

# Parsing Qt's headers is most of the time that a widget's source takes to compile.
function(botscope_precompile_qt target)
    target_precompile_headers(${target} PRIVATE <QApplication> <QPainter> <QWidget> <QAbstractItemView> <QBoxLayout>
                              <QMouseEvent> <expected> <filesystem> <future> <ranges>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE -fpch-preprocess) # Lets ccache see through the header.
    endif()
endfunction()
