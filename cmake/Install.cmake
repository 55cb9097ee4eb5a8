# What is installed: the program with its desktop files and manual, and the package that plugins are built against.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_library(botscope_plugin INTERFACE)
set_target_properties(botscope_plugin PROPERTIES EXPORT_NAME Plugin)
target_include_directories(botscope_plugin INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                     $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(botscope_plugin INTERFACE cxx_std_17)
# A fused multiply-add in a plugin would make a run differ from one machine to the next.
target_compile_options(botscope_plugin INTERFACE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/Botscope)
write_basic_package_version_file(BotscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(TARGETS botscope_plugin EXPORT Botscope)
install(EXPORT Botscope NAMESPACE Botscope:: FILE BotscopeConfig.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/BotscopeConfigVersion.cmake DESTINATION ${package_folder})
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES sdk/botscope.py sdk/botscope.mjs DESTINATION ${CMAKE_INSTALL_DATADIR}/botscope/sdk)
install(TARGETS botscope example_stealth)

if(NOT BOTSCOPE_WINDOW)
    return()
endif()

set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATADIR}/doc/botscope)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES resources/desktop/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(UNIX AND NOT APPLE)
    install(FILES resources/desktop/org.botscope.Botscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/desktop/org.botscope.Botscope.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES resources/desktop/botscope-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME botscope.xml)
    install(FILES resources/icons/botscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/botscope.1.gz PATHS ${PROJECT_SOURCE_DIR}/resources/desktop/botscope.1
         FORMAT raw COMPRESSION GZip)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS resources/desktop/botscope.1)
    install(FILES ${PROJECT_BINARY_DIR}/botscope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME botscope)
set(CPACK_PACKAGE_CONTACT "The Botscope project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "map editor and time-travel debugger for 2D game AI")
set(CPACK_PACKAGE_DESCRIPTION "Draw a map, run behavior trees on it, rewind to any frame and read why an\nagent chose its action.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while it runs, and so cannot be read off the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
