# Plain C++, no Qt. Each folder can use only those above it.

find_package(Boost 1.81 REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(simdjson REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(cppzmq REQUIRED)
find_package(PNG REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

botscope_precompile(botscope_standard_headers)

botscope_folder(base LIBRARIES Boost::headers fmt::fmt PkgConfig::xxhash Threads::Threads APART system_files.cpp)
botscope_folder(geometry USES base LIBRARIES Boost::headers APART clipping.cpp)
botscope_folder(json USES base geometry)
target_link_libraries(botscope_core_json PUBLIC nlohmann_json::nlohmann_json)

botscope_folder(file_type USES base json)

botscope_folder(map USES base geometry)
botscope_folder(nav USES base geometry json)
botscope_folder(steering USES base geometry)
botscope_folder(level USES base geometry map nav)
botscope_folder(behavior USES base geometry APART node_types.cpp)

botscope_folder(map_io USES base geometry json file_type map
                LIBRARIES Boost::headers pugixml::pugixml PkgConfig::zstd ZLIB::ZLIB PNG::PNG yaml-cpp
                APART grey_image.cpp)
botscope_folder(tree_xml USES base file_type behavior LIBRARIES pugixml::pugixml)
botscope_folder(tree_edit USES base file_type behavior tree_xml)
botscope_folder(explain USES base json behavior)
botscope_folder(portability USES base behavior tree_xml explain)

# The debugger. It stands above the simulation, so none of it can know a game.
botscope_folder(frame USES base geometry map nav steering behavior explain)
botscope_folder(recording USES base geometry json file_type behavior map_io tree_xml frame LIBRARIES PkgConfig::zstd)
botscope_folder(analysis USES base geometry behavior explain frame recording)
botscope_folder(logs USES base geometry json file_type steering behavior tree_xml explain frame recording analysis
                LIBRARIES simdjson::simdjson pugixml::pugixml SQLite::SQLite3)
botscope_folder(live USES base json frame recording analysis logs LIBRARIES Boost::headers Threads::Threads APART tcp_port.cpp)
target_link_libraries(botscope_core_live PRIVATE $<$<PLATFORM_ID:Windows>:ws2_32>)
botscope_folder(groot USES base json frame recording logs live LIBRARIES cppzmq Threads::Threads APART link.cpp)
botscope_folder(net USES base geometry frame recording LIBRARIES PkgConfig::enet PkgConfig::zstd APART endpoint.cpp)
target_link_libraries(botscope_core_net PRIVATE $<$<PLATFORM_ID:Windows>:ws2_32>)

botscope_folder(sim USES base geometry map nav steering level behavior explain frame)
botscope_folder(games/survival USES geometry map steering level behavior frame sim)
botscope_folder(games/domination USES base geometry map steering level behavior frame sim)
botscope_folder(run USES base map level behavior map_io tree_xml tree_edit portability frame recording analysis sim games/survival
                games/domination APART games.cpp)
botscope_folder(experiment USES base json file_type map_io tree_xml analysis logs sim run LIBRARIES Boost::headers
                APART child_process.cpp)
botscope_folder(avert USES analysis recording sim run experiment LIBRARIES fmt::fmt)
botscope_folder(tuning USES base json tree_edit sim run experiment)
botscope_folder(plugins USES base behavior sim run LIBRARIES Boost::headers ${CMAKE_DL_LIBS})

file(GLOB_RECURSE shipped CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/trees/*.xml
                                            ${PROJECT_SOURCE_DIR}/resources/maps/*.botmap)
botscope_embed(botscope_core_run shipped_files.inc ${shipped})

# All of it, for the tests.
add_library(botscope_core INTERFACE)
target_link_libraries(botscope_core INTERFACE botscope_core_groot botscope_core_net botscope_core_avert botscope_core_tuning
                                              botscope_core_plugins)
