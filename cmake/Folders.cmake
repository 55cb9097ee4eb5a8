# Each source folder is one target, with its own list of the folders that it uses.

# botscope_precompile(NAME header...)
#
# Makes a target that only precompiles other people's headers, for all folders to share.
function(botscope_precompile target)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    target_precompile_headers(${target} PRIVATE ${BOTSCOPE_STANDARD_HEADERS} ${ARGN})
endfunction()

set(BOTSCOPE_STANDARD_HEADERS <algorithm> <charconv> <chrono> <cmath> <deque> <expected> <filesystem> <functional>
    <future> <map> <numeric> <ranges> <set> <unordered_map> <variant>)

# botscope_folder(NAME [USES folder...] [LIBRARIES library...] [APART file...] [QT])
#
# Makes a static library of the folder NAME: core/nav becomes botscope_core_nav.
#
#   USES       The folders whose headers it includes: a neighbour by its name, or any other by its path, as core/nav.
#              They must have been declared before, so there can be no cycle. `./dev lint` checks the list against the
#              includes.
#   LIBRARIES  Other people's libraries, which only its source files see.
#   APART      Source files to compile on their own, because they are slow, or bring macros or many names.
#   QT         It has widgets or other QObjects.
#
# All other source files of a folder are compiled as one. Most of the compiler's time goes into the templates of the
# standard library and of Qt, and this way it handles them once for each folder. In return, the names in a folder's
# anonymous namespaces must differ from file to file.
function(botscope_folder name)
    cmake_parse_arguments(PARSE_ARGV 1 FOLDER "QT" "" "USES;LIBRARIES;APART")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME top)
    string(REPLACE "/" "_" target botscope_${top}_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PRIVATE ${FOLDER_LIBRARIES})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    list(TRANSFORM FOLDER_APART PREPEND ${name}/)
    set_source_files_properties(${FOLDER_APART} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

    list(TRANSFORM FOLDER_USES PREPEND ${top}/ REGEX "^[^/]*$|^games/")
    foreach(used IN LISTS FOLDER_USES)
        string(REPLACE "/" "_" used_target botscope_${used})
        if(NOT TARGET ${used_target})
            message(FATAL_ERROR "${top}/${name} uses ${used}, which is not declared before it")
        endif()
        target_link_libraries(${target} PUBLIC ${used_target})
    endforeach()
    list(JOIN FOLDER_USES " " listed)
    set_property(GLOBAL APPEND_STRING PROPERTY BOTSCOPE_FOLDERS "${top}/${name} ${listed}\n")

    if(FOLDER_QT)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        # What moc generates joins the other sources, through a file that includes it.
        set(generated ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${generated} PROPERTIES HEADER_FILE_ONLY ON)
        file(CONFIGURE OUTPUT ${target}_mocs.cpp CONTENT "#include \"${generated}\"\n")
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_mocs.cpp)
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}_mocs.cpp PROPERTIES SKIP_AUTOGEN ON
                                    OBJECT_DEPENDS ${generated})
        target_precompile_headers(${target} REUSE_FROM botscope_qt_headers)
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        # Without the cast from ASCII, a string that is not marked for translation has to be marked as one that needs none.
        target_compile_definitions(${target} PRIVATE QT_NO_CAST_FROM_ASCII)
    elseif(top STREQUAL "core")
        target_precompile_headers(${target} REUSE_FROM botscope_standard_headers)
    endif()
endfunction()

# Writes folders.txt for the lint: a line for each folder, with its path and then those that it uses.
function(botscope_list_folders)
    get_property(lines GLOBAL PROPERTY BOTSCOPE_FOLDERS)
    file(WRITE ${PROJECT_BINARY_DIR}/folders.txt "${lines}")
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
